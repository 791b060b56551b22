#pragma once

#include "casters.hpp"

// Each of these adds one part to the extension. Its functions mirror those of C++, and the package
// gives them the standard's names, keywords and docstrings.
namespace clade::python {

using Tensors = std::vector<Tensor>;

void bind_devices(nb::module_& module);
void bind_array(nb::module_& module);
void bind_views(nb::module_& module);
void bind_elementwise(nb::module_& module);
void bind_functions(nb::module_& module);
void bind_fft(nb::module_& module);
void bind_linalg(nb::module_& module);
void bind_ndimage(nb::module_& module);
void bind_random(nb::module_& module);
void bind_exchange(nb::module_& module);
void bind_files(nb::module_& module);
void bind_kernels(nb::module_& module);
void bind_autodiff(nb::module_& module);

/// `array[key]`, and `array[key] = values`.
[[nodiscard]] nb::object get_item(const Array& array, nb::handle key);
void set_item(nb::handle target, nb::handle key, nb::handle values);
/// As `add.at(array, key, values)`, which applies every value of an element that is picked twice.
using Update = Tensor (PickedElements::*)(const Operand&) const;
void update_item(nb::handle target, nb::handle key, nb::handle values, Update update);
/// `take` and `take_along_axis` check their indices at once too, where the host has them.
void check_known_indices(const Tensor& indices, std::int64_t axis, std::int64_t extent);

/// A result, converted for `out=` or `+=`. It must have the array's shape, and a dtype of no higher
/// kind.
[[nodiscard]] Tensor fitted_result(const Tensor& result, DType dtype, const Shape& shape);

/// Lets other threads run, and Ctrl-C through, while Clade builds or waits.
void install_blocking_hooks();

}  // namespace clade::python
