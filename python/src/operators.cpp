// The class of arrays: its attributes and its operators.

#include <clade/tensor.hpp>

#include <fmt/format.h>

#include <complex>

#include "bindings.hpp"
#include "graph/promotion.hpp"
#include "tensor/access.hpp"
#include "tensor/recording.hpp"

namespace clade::python {
namespace {

using Binary = Tensor (*)(const Operand&, const Operand&);

Tensor as_tensor(const Operand& operand) {
  const Tensor* const tensor = detail::TensorAccess::tensor(operand);
  if (tensor == nullptr) throw ShapeError("matmul: an operand is a number; use * to scale");
  return *tensor;
}

Tensor matrix_product(const Operand& a, const Operand& b) {
  return matmul(as_tensor(a), as_tensor(b));
}

nb::object apply_operator(Binary function, nb::handle self, nb::handle other, bool is_reflected) {
  const Value given(other, self);
  if (given.is_empty()) return nb::borrow(Py_NotImplemented);
  const Tensor own = array_in(self)->value();
  return to_python(is_reflected ? function(given, own) : function(own, given));
}

nb::object apply_in_place(Binary function, nb::handle self, nb::handle other) {
  const Array& array = *array_in(self);
  if (array.is_scalar()) return apply_operator(function, self, other, false);
  const Value given(other, self);
  if (given.is_empty()) return nb::borrow(Py_NotImplemented);
  array.modify([&](const Tensor& old) {
    return fitted_result(function(old, given), old.dtype(), old.shape());
  });
  return nb::borrow(self);
}

void bind_operator(nb::class_<Array>& type, const std::string& name, const auto& function) {
  const bool is_equality = name == "__eq__" || name == "__ne__";
  const std::string signature = fmt::format("def {}(self, other: {}, /) -> clade.ndarray", name,
                                            is_equality ? "object" : "clade._typing.ArrayLike");
  type.def(name.c_str(), function, nb::is_operator(), nb::sig(signature.c_str()));
}

void bind_operators(nb::class_<Array>& type) {
  using Self = nb::pointer_and_handle<Array>;
  const auto bind_plain = [&](std::string_view name, Binary function, bool is_reflected) {
    bind_operator(type, fmt::format("__{}{}__", is_reflected ? "r" : "", name),
                  [=](Self self, nb::handle other) {
                    return apply_operator(function, self.h, other, is_reflected);
                  });
  };
  const std::initializer_list<std::pair<std::string_view, Binary>> arithmetic{
      {"add", add},
      {"sub", subtract},
      {"mul", multiply},
      {"truediv", divide},
      {"floordiv", floor_divide},
      {"mod", remainder},
      {"pow", pow},
      {"matmul", matrix_product},
      {"and", bitwise_and},
      {"or", bitwise_or},
      {"xor", bitwise_xor},
      {"lshift", bitwise_left_shift},
      {"rshift", bitwise_right_shift}};
  for (const auto& [name, function] : arithmetic) {
    bind_plain(name, function, false);
    bind_plain(name, function, true);
    bind_operator(type, fmt::format("__i{}__", name), [function](Self self, nb::handle other) {
      return apply_in_place(function, self.h, other);
    });
  }
  const std::initializer_list<std::pair<std::string_view, Binary>> comparisons{
      {"eq", equal},      {"ne", not_equal}, {"lt", less},
      {"le", less_equal}, {"gt", greater},   {"ge", greater_equal}};
  for (const auto& [name, function] : comparisons) bind_plain(name, function, false);
  type.def("__neg__", [](const Array& x) { return -x.value(); })
      .def("__pos__", [](const Array& x) { return +x.value(); })
      .def("__invert__", [](const Array& x) { return ~x.value(); })
      .def("__abs__", [](const Array& x) { return abs(x.value()); });
}

nb::object only_element(const Array& array) {
  const Tensor x = array.value();
  if (x.size() != 1)
    throw ShapeError(
        fmt::format("an array of shape {} is no single number; use any(), all() or an index",
                    to_string(x.shape())));
  switch (kind_of(x.dtype())) {
    case DTypeKind::boolean: return nb::bool_(x.item<bool>());
    case DTypeKind::signed_integer: return nb::int_(x.item<std::int64_t>());
    case DTypeKind::unsigned_integer: return nb::int_(x.item<std::uint64_t>());
    case DTypeKind::real: return nb::float_(x.item<double>());
    case DTypeKind::complex: break;
  }
  const auto z = x.item<std::complex<double>>();
  return nb::steal(PyComplex_FromDoubles(z.real(), z.imag()));
}

nb::object item(const Array& array) {
  detail::refuse_recorded("convert an array to a Python number", array.value());
  return only_element(array);
}

}  // namespace

Tensor fitted_result(const Tensor& result, DType dtype, const Shape& shape) {
  if (result.shape() != shape) {
    throw ShapeError(fmt::format("a result of shape {} does not fit in place of shape {}",
                                 to_string(result.shape()), to_string(shape)));
  }
  const auto rank_of = [](DType type) {
    // In the order of `DTypeKind`. Signed integers take unsigned ones, but not the reverse.
    return std::array{0, 2, 1, 3, 4}.at(static_cast<std::size_t>(kind_of(type)));
  };
  if (rank_of(result.dtype()) > rank_of(dtype))
    nb::raise_type_error("%s", fmt::format("a result of {} does not fit in place of {}; use astype",
                                           to_string(result.dtype()), to_string(dtype))
                                   .c_str());
  return result.astype(dtype);
}

void bind_array(nb::module_& module) {
  nb::class_<Array> type(module, "Array");
  type.def("__init__", [](Array* self, const Tensor& value) { std::construct_at(self, value); })
      .def_prop_ro("_shape", &Array::shape)
      .def_prop_ro("_stream", &Array::stream)
      .def_prop_ro("_is_scalar", &Array::is_scalar)
      .def_prop_ro("dtype", &Array::dtype, "The type of the elements.")
      .def_prop_ro(
          "ndim", [](const Array& x) { return x.shape().rank(); }, "The number of axes.")
      .def_prop_ro(
          "size", [](const Array& x) { return x.shape().element_count(); },
          "The number of elements.")
      .def("_constant_item", only_element, nb::sig("def _constant_item(self) -> typing.Any"),
           "`item`, for a caller whose own result has no derivative.")
      .def("item", item, nb::sig("def item(self) -> typing.Any"),
           "The only element, as a Python number.")
      .def("__getitem__", get_item, nb::arg("key").none(),
           nb::sig("def __getitem__(self, key: typing.Any, /) -> clade.ndarray"))
      .def("__setitem__", set_item, nb::arg("key").none(), nb::arg("values").none(),
           nb::sig("def __setitem__(self, key: typing.Any, values: clade._typing.ArrayLike, /) -> "
                   "None"));
  bind_operators(type);
}

}  // namespace clade::python
