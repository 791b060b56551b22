#include <clade/tensor/eval.hpp>
#include <clade/tensor/linalg.hpp>

#include "bindings.hpp"
#include "tensor/access.hpp"
#include "tensor/sharing.hpp"

namespace clade::python {

void bind_linalg(nb::module_& module) {
  using linalg::OnFailure;
  nb::enum_<OnFailure>(module, "OnFailure")
      .value("error", OnFailure::error)
      .value("nan", OnFailure::nan);
  module.def("cholesky", [](const Tensor& x, Flag is_upper, OnFailure on_failure) {
    return linalg::cholesky(x, is_upper.is_set, on_failure);
  });
  module.def("lu", [](const Tensor& x) {
    const auto [p, l, u] = linalg::lu(x);
    return Tensors{p, l, u};
  });
  module.def("qr", [](const Tensor& x, Flag is_complete) {
    const auto [q, r] = linalg::qr(x, is_complete.is_set);
    return Tensors{q, r};
  });
  module.def("eigh", [](const Tensor& x, OnFailure on_failure) {
    const auto [values, vectors] = linalg::eigh(x, on_failure);
    return Tensors{values, vectors};
  });
  module.def("svd", [](const Tensor& x, Flag is_complete, OnFailure on_failure) {
    const auto [u, s, vh] = linalg::svd(x, is_complete.is_set, on_failure);
    return Tensors{u, s, vh};
  });
  module.def("slogdet", [](const Tensor& x) {
    const auto [sign, logarithm] = linalg::slogdet(x);
    return Tensors{sign, logarithm};
  });
  module.def("eigvalsh", linalg::eigvalsh)
      .def("svdvals", linalg::svdvals)
      .def("solve", linalg::solve);
  module.def("inv", linalg::inv)
      .def("det", linalg::det)
      .def("matrix_power", linalg::matrix_power)
      .def("cross", linalg::cross);
  module.def("solve_triangular", [](const Tensor& a, const Tensor& b, Flag is_upper, Flag is_unit,
                                    OnFailure on_failure) {
    return linalg::solve_triangular(a, b, is_upper.is_set,
                                    is_unit ? linalg::Diagonal::unit : linalg::Diagonal::stored,
                                    on_failure);
  });
  module.def("lstsq", [](const Tensor& a, const Tensor& b, const std::optional<Tensor>& rtol,
                         OnFailure on_failure) {
    return rtol ? linalg::lstsq(a, b, *rtol, on_failure) : linalg::lstsq(a, b, on_failure);
  });
  module.def("pinv", [](const Tensor& x, const std::optional<Tensor>& rtol, OnFailure on_failure) {
    return rtol ? linalg::pinv(x, *rtol, on_failure) : linalg::pinv(x, on_failure);
  });
  module.def("matrix_rank", [](const Tensor& x, const std::optional<Tensor>& rtol) {
    return rtol ? linalg::matrix_rank(x, *rtol) : linalg::matrix_rank(x);
  });
  module.def("vector_norm", [](const Tensor& x, const std::optional<Axes>& axes, Flag keeps,
                               double order) {
    return linalg::vector_norm(x, axes.value_or(detail::all_axes(x)), keeps.is_set, order);
  });
  module.def("matrix_norm", [](const Tensor& x, Flag keeps, double order) {
    return linalg::matrix_norm(x, keeps.is_set, order);
  });
  module.def("named_matrix_norm", [](const Tensor& x, Flag keeps, bool is_nuclear) {
    return linalg::matrix_norm(x, keeps.is_set,
                               is_nuclear ? linalg::Norm::nuclear : linalg::Norm::frobenius);
  });
  module.def("raise_faults", [](const Tensors& results) {
    eval(results);
    for (const Tensor& result : results) detail::throw_faults(result);
  });
}

}  // namespace clade::python
