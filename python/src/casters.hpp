#pragma once

#include <clade/tensor/tensor.hpp>

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <array>

#include "array.hpp"

// Conversions between Python's objects and Clade's.
namespace clade::python {

namespace nb = nanobind;

/// What the package gives the extension once it has been loaded. They are never freed.
struct Package {
  nb::handle ndarray;
  /// In the order of `DType`.
  std::vector<nb::handle> dtypes;
  /// From anything that names a dtype, to one of those.
  nb::handle as_dtype;
  /// From an object and a device or None, to an array, a number, or None if it is neither.
  nb::handle as_operand;
  /// From the same, and perhaps a dtype, to an array.
  nb::handle as_array;
};
[[nodiscard]] Package& package() noexcept;

/// Null unless the object is an array.
[[nodiscard]] Array* array_in(nb::handle object) noexcept;
[[nodiscard]] nb::object to_python(Array array);
/// A result with no axes stands for a scalar.
[[nodiscard]] nb::object to_python(Tensor tensor);

/// What the stubs call the objects that these take and give.
class PyArray : public nb::object {
  NB_OBJECT_DEFAULT(PyArray, nb::object, "clade.ndarray", array_in)
  PyArray(Array array) : nb::object(to_python(std::move(array))) {}
};
// NOLINTBEGIN(readability-identifier-naming): nanobind sets these names.
class PyOperand : public nb::handle {
 public:
  using nb::handle::handle;
  PyOperand(nb::handle any) : nb::handle(any) {}
  static constexpr auto Name = nb::detail::const_name("clade._typing.ArrayLike");
  static bool check_(nb::handle /*any*/) { return true; }
};
// NOLINTEND(readability-identifier-naming)

/// A number of Python's or NumPy's, or the one element of an array.
[[nodiscard]] Scalar to_scalar(nb::handle object);
/// The stream of the first array in a sequence, if it has one.
[[nodiscard]] std::optional<Stream> first_stream(nb::handle objects);
/// On `stream`, unless it is an array; with an empty handle, on the current device.
[[nodiscard]] Tensor to_tensor(nb::handle object, const Stream& stream = {});
/// A sequence of those, on the device of its first array.
[[nodiscard]] std::vector<Tensor> to_tensors(nb::handle objects);
[[nodiscard]] DType to_dtype(nb::handle object);
/// From an integer or a sequence of them.
[[nodiscard]] std::vector<std::int64_t> to_integers(nb::handle object);

/// A parameter that takes any object by its truth value, as NumPy's `keepdims=1` does.
struct Flag {
  explicit operator bool() const noexcept { return is_set; }
  bool is_set = false;
};

/// An array or a number.
class Value {
 public:
  Value() = default;
  /// Whatever has to become an array does so on the device of `beside`, if that is an array. It is
  /// left empty for an object that is no kind of array.
  Value(nb::handle object, nb::handle beside);
  explicit Value(Tensor tensor) : tensor_(std::move(tensor)) {}

  [[nodiscard]] bool is_empty() const noexcept { return !is_tensor() && !number_; }
  [[nodiscard]] bool is_tensor() const noexcept { return tensor_.has_value(); }
  [[nodiscard]] const Tensor& tensor() const noexcept { return tensor_; }
  /// Throws `TypeError` if it is empty.
  operator Operand() const;

 private:
  Tensor tensor_;
  std::optional<Scalar> number_;
};

/// The operands of one function, of which at least one is then a tensor.
void to_values(std::span<const nb::handle> objects, std::span<Value> values);
template <class... Handles>
[[nodiscard]] auto values_of(const Handles&... objects) {
  std::array<Value, sizeof...(Handles)> values;
  to_values(std::array{nb::handle(objects)...}, values);
  return values;
}

/// An argument that is converted only once the call has been chosen, so that it can throw.
template <class T>
class LateCaster {
 public:
  using Value = T;
  template <class>
  using Cast = T;
  template <class>
  static constexpr bool can_cast() {
    return true;
  }

  bool from_python(nb::handle object, std::uint32_t /*flags*/,
                   nb::detail::cleanup_list* /*cleanup*/) noexcept {
    object_ = object;
    return true;
  }

 protected:
  [[nodiscard]] nb::handle object() const noexcept { return object_; }

 private:
  nb::handle object_;
};

/// Sets Python's error for one of Clade's.
void raise_in_python(const Error& error);
/// `to_python`, which sets Python's error where it would throw.
[[nodiscard]] nb::handle convert_result(const Tensor& tensor) noexcept;

}  // namespace clade::python

// NOLINTBEGIN(readability-identifier-naming): nanobind sets these names.
namespace nanobind::detail {

template <>
struct type_caster<clade::Tensor> : clade::python::LateCaster<clade::Tensor> {
  static constexpr auto Name = io_name("clade._typing.ArrayLike", "clade.ndarray");
  explicit operator clade::Tensor() const { return clade::python::to_tensor(object()); }
  static handle from_cpp(const clade::Tensor& tensor, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    return clade::python::convert_result(tensor);
  }
};

template <>
struct type_caster<clade::Scalar> : clade::python::LateCaster<clade::Scalar> {
  static constexpr auto Name = const_name("clade._typing.ArrayLike");
  explicit operator clade::Scalar() const { return clade::python::to_scalar(object()); }
};

template <>
struct type_caster<clade::python::Flag> : clade::python::LateCaster<clade::python::Flag> {
  static constexpr auto Name = const_name("bool");
  explicit operator clade::python::Flag() const {
    const int truth = PyObject_IsTrue(object().ptr());
    if (truth < 0) raise_python_error();
    return {truth != 0};
  }
};

template <>
struct type_caster<clade::DType> : clade::python::LateCaster<clade::DType> {
  static constexpr auto Name = io_name("clade._typing.DTypeLike", "clade.dtype");
  explicit operator clade::DType() const { return clade::python::to_dtype(object()); }
  static handle from_cpp(clade::DType dtype, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    return clade::python::package().dtypes[static_cast<std::size_t>(dtype)].inc_ref();
  }
};

template <class List>
struct type_caster<List, std::enable_if_t<std::derived_from<List, clade::detail::IntegerList>, int>>
    : clade::python::LateCaster<List> {
  static constexpr auto Name = io_name("clade._typing.Integers", "tuple[int, ...]");
  explicit operator List() const { return clade::python::to_integers(this->object()); }
  static handle from_cpp(const List& list, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    PyObject* const result = PyTuple_New(std::ssize(list));
    for (Py_ssize_t i = 0; result != nullptr && i < std::ssize(list); ++i)
      PyTuple_SetItem(result, i, PyLong_FromLongLong(list.data()[i]));
    return result;
  }
};

template <class T>
struct late_optional_caster : clade::python::LateCaster<std::optional<T>> {
  static constexpr auto Name = optional_name(make_caster<T>::Name);
  explicit operator std::optional<T>() const {
    if (this->object().is_none()) return std::nullopt;
    make_caster<T> inner;
    inner.from_python(this->object(), 0, nullptr);
    return inner.operator T();
  }
};
template <>
struct type_caster<std::optional<clade::Tensor>> : late_optional_caster<clade::Tensor> {};
template <>
struct type_caster<std::optional<clade::Scalar>> : late_optional_caster<clade::Scalar> {};
template <>
struct type_caster<std::optional<clade::DType>> : late_optional_caster<clade::DType> {};
template <>
struct type_caster<std::optional<clade::Axes>> : late_optional_caster<clade::Axes> {};
template <>
struct type_caster<std::optional<clade::Shape>> : late_optional_caster<clade::Shape> {};

template <>
struct type_caster<std::vector<clade::Tensor>>
    : clade::python::LateCaster<std::vector<clade::Tensor>> {
  static constexpr auto Name =
      io_name("collections.abc.Sequence[clade._typing.ArrayLike]", "list[clade.ndarray]");
  explicit operator Value() const { return clade::python::to_tensors(object()); }
  static handle from_cpp(const Value& tensors, rv_policy policy, cleanup_list* cleanup) noexcept {
    return list_caster<Value, clade::Tensor>::from_cpp(tensors, policy, cleanup);
  }
};

}  // namespace nanobind::detail
// NOLINTEND(readability-identifier-naming)
