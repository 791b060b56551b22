#include <clade/tensor/random.hpp>

#include "bindings.hpp"

namespace clade::python {

void bind_random(nb::module_& module) {
  using Draw = Tensor (*)(const Shape&, std::uint64_t, DType, const Stream&);
  module.def("random_uniform", Draw{random_uniform}).def("random_normal", Draw{random_normal});
  module.def("random_exponential", Draw{random_exponential});
  using DrawBy = Tensor (*)(const Shape&, std::uint64_t, const Tensor&);
  module.def("random_bernoulli", DrawBy{random_bernoulli})
      .def("random_gamma", DrawBy{random_gamma});
  module.def("random_poisson", DrawBy{random_poisson})
      .def("random_categorical", DrawBy{random_categorical});
  module.def("random_integers", random_integers).def("random_permutation", random_permutation);
}

}  // namespace clade::python
