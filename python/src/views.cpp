// What the package needs to make views of arrays, and to convert, move and write them.

#include <clade/tensor/rearranging.hpp>

#include "bindings.hpp"

namespace clade::python {
namespace {

nb::list as_arrays(const nb::args& operands) {
  nb::list arrays;
  for (const nb::handle each : operands) {
    const bool stays = each.is_none() || array_in(each) != nullptr;
    arrays.append(stays ? nb::borrow(each) : package().as_array(each, first_stream(operands)));
  }
  return arrays;
}

}  // namespace

void bind_views(nb::module_& module) {
  module.def("permute",
             [](const Array& x, const Axes& order) { return PyArray(x.permuted(order)); });
  module.def("reshape_view", [](const Array& x, const Shape& shape) -> std::optional<PyArray> {
    const std::optional<Array> view = x.reshaped(shape);
    return view ? std::optional(PyArray(*view)) : std::nullopt;
  });
  module.def("part", [](const Array& z, int which) { return PyArray(z.part(which)); });
  module.def("broadcast", [](const Array& x, const Shape& shape) {
    return PyArray(x.read_only([shape](const Tensor& whole) { return whole.broadcast(shape); }));
  });
  module.def("diagonal", [](const Array& x, std::int64_t offset) {
    return PyArray(x.read_only([offset](const Tensor& whole) { return diagonal(whole, offset); }));
  });
  module.def("astype", [](const Array& x, DType dtype) {
    return PyArray(Array(x.value().astype(dtype), x.is_scalar()));
  });
  module.def("as_variable", [](const Tensor& x) { return PyArray(Array(x)); });
  module.def("as_number", [](const Scalar& x) { return std::tuple(x.real(), x.imag()); });
  module.def(
      "as_arrays", as_arrays,
      nb::sig("def as_arrays(*operands: clade._typing.ArrayLike | None) -> list[typing.Any]"),
      "The operands, with all but arrays and None made into arrays on the device of the first "
      "array.");
  module.def("place_of", [](const Array& x) {
    const std::optional<Layout> layout = x.layout();
    if (!layout) throw ShapeError("the array is a read-only view; write to a copy");
    return std::tuple(x.identity(), layout->offset, layout->strides);
  });
  module.def("as_result", [](const Tensor& x) { return x; });
  module.def("is_contiguous", [](const Array& x) {
    const std::optional<Layout> layout = x.layout();
    return layout && layout->is_dense(x.shape());
  });
  module.def("move", [](const Array& x, const Stream& stream) {
    return PyArray(Array(detach_from_shared(x.value()).to(stream), x.is_scalar()));
  });
  module.def("write_result", [](const Array& out, const Tensor& result) {
    const Tensor moved = detach_from_shared(result).to(out.stream());
    out.assign(fitted_result(moved.broadcast(out.shape()), out.dtype(), out.shape()));
  });
  module.def("rebind", [](Array& x, const Array& other) { x = other; });
}

}  // namespace clade::python
