#include <clade/base/counters.hpp>
#include <clade/base/version.hpp>

#include "bindings.hpp"

namespace python = clade::python;
namespace nb = nanobind;

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro declares it.
NB_MODULE(_core, module) {
  // The package's own objects hold arrays and functions until the process ends.
  nb::set_leak_warnings(false);
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const clade::Error& error) {
      python::raise_in_python(error);
    }
  });
  python::install_blocking_hooks();

  module.def("version", [] { return std::string(clade::library_version()); });
  module.def("counters", [] {
    const auto [launches, builds, compilations] = clade::counters();
    return std::tuple(launches, builds, compilations);
  });
  module.def("introduce", [](nb::handle ndarray, const std::vector<nb::handle>& dtypes,
                             nb::handle as_dtype, nb::handle as_operand, nb::handle as_array) {
    for (const nb::handle each : dtypes) each.inc_ref();
    // Python's messages print this name, and a bare "ndarray" reads as NumPy's.
    reinterpret_cast<PyTypeObject*>(ndarray.ptr())->tp_name = "clade.ndarray";
    python::package() = {ndarray.inc_ref(), dtypes, as_dtype.inc_ref(), as_operand.inc_ref(),
                         as_array.inc_ref()};
  });

  python::bind_devices(module);
  python::bind_array(module);
  python::bind_views(module);
  python::bind_elementwise(module);
  python::bind_functions(module);
  python::bind_fft(module);
  python::bind_linalg(module);
  python::bind_ndimage(module);
  python::bind_random(module);
  python::bind_exchange(module);
  python::bind_files(module);
  python::bind_kernels(module);
  python::bind_autodiff(module);
}
