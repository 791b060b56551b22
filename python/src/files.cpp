#include <clade/io/tensor_files.hpp>

#include <nanobind/stl/map.h>

#include "bindings.hpp"
#include "runtime/blocking.hpp"

namespace clade::python {

void bind_files(nb::module_& module) {
  using Named = std::map<std::string, Tensor>;
  const auto named = [](const std::vector<std::string>& names, const std::vector<Tensor>& tensors) {
    Named all;
    for (std::size_t i = 0; i < names.size(); ++i) all[names[i]] = tensors.at(i);
    return all;
  };
  const auto path = [](const nb::bytes& encoded) {
    return std::string(encoded.c_str(), encoded.size());
  };
  const auto unblocked = [=](auto load) {
    return [=](const nb::bytes& file, const Stream& stream) {
      const std::string name = path(file);
      const detail::Blocking blocking;
      return load(name, stream);
    };
  };
  module.def("load_npy", unblocked(load_npy)).def("load_npz", unblocked(load_npz));
  module.def("load_safetensors", unblocked(load_safetensors));
  module.def("save_npy", [=](const nb::bytes& file, const Tensor& x) {
    const std::string name = path(file);
    const detail::Blocking blocking;
    save_npy(name, x);
  });
  module.def("save_npz", [=](const nb::bytes& file, const std::vector<std::string>& names,
                             const std::vector<Tensor>& tensors, bool compresses) {
    const std::string name = path(file);
    const detail::Blocking blocking;
    save_npz(name, named(names, tensors), compresses ? Compression::deflate : Compression::none);
  });
  module.def("save_safetensors", [=](const nb::bytes& file, const std::vector<std::string>& names,
                                     const std::vector<Tensor>& tensors,
                                     const std::map<std::string, std::string>& metadata) {
    const std::string name = path(file);
    const detail::Blocking blocking;
    save_safetensors(name, named(names, tensors), metadata);
  });
}

}  // namespace clade::python
