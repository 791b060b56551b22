// NumPy's square brackets.

#include <clade/tensor.hpp>

#include <fmt/format.h>

#include "bindings.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "graph/views.hpp"
#include "tensor/access.hpp"
#include "tensor/operands.hpp"
#include "tensor/storage.hpp"
#include "tensor/subscripts.hpp"

namespace clade::python {
namespace {

[[noreturn]] void throw_out_of_range(const Scalar& index, std::int64_t axis, std::int64_t extent) {
  throw IndexError(fmt::format("index {} is out of bounds for axis {} with size {}",
                               graph::to_text(index), axis, extent));
}

// This waits, unless the indices are on the host or cannot be out of range.
void check_indices(const Tensor& indices, std::int64_t axis, std::int64_t extent) {
  if (detail::node_of(indices)->max_magnitude() < static_cast<double>(extent)) return;
  const Tensor is_outside = indices >= extent || indices < -extent;
  if (!any(is_outside).item<bool>()) return;
  const Tensor culprit = compact(indices, is_outside)(0);
  throw_out_of_range(indices.dtype() == DType::u64 ? Scalar(culprit.item<std::uint64_t>())
                                                   : Scalar(culprit.item<std::int64_t>()),
                     axis, extent);
}

// One of the subscripts in a key.
struct KeyItem {
  enum class Kind : std::uint8_t { integer, slice, new_axis, ellipsis, indices, mask };

  KeyItem(nb::handle given, const Array& target) : object(given) {
    PyObject* const raw = given.ptr();
    const Array* const array = array_in(given);
    const bool is_integer =
        array != nullptr
            ? array->is_scalar() && graph::is_integer(array->dtype())
            : PyLong_CheckExact(raw) || (PyIndex_Check(raw) != 0 && !PyBool_Check(raw) &&
                                         PySequence_Check(raw) == 0 && !is_numpy_bool());
    if (is_integer) return;
    if (PySlice_Check(raw)) {
      kind = Kind::slice;
    } else if (given.is_none() || raw == Py_Ellipsis) {
      kind = given.is_none() ? Kind::new_axis : Kind::ellipsis;
    } else {
      take_tensor(target);
    }
  }

  [[nodiscard]] bool is_numpy_bool() const {
    return nb::inst_name(object).equal(nb::str("numpy.bool"));
  }

  void take_tensor(const Array& target) {
    is_from_host = array_in(object) == nullptr;
    const nb::object converted = package().as_operand(object, target.stream());
    if (!converted.is_none()) tensor = to_tensor(converted, target.stream());
    // An empty list has no dtype of its own.
    if (is_from_host && tensor.has_value() && tensor.size() == 0 &&
        tensor.dtype() != DType::boolean)
      tensor = tensor.astype(DType::i64);
    if (!tensor.has_value() || graph::is_floating(tensor.dtype())) {
      throw IndexError(
          "only integers, slices, `...`, None, and arrays of integers or bools are valid indices");
    }
    kind = tensor.dtype() == DType::boolean ? Kind::mask : Kind::indices;
  }

  [[nodiscard]] std::int64_t axes_taken() const {
    if (kind == Kind::mask) return static_cast<std::int64_t>(tensor.rank());
    return kind == Kind::new_axis || kind == Kind::ellipsis ? 0 : 1;
  }

  [[nodiscard]] std::int64_t position(std::int64_t axis, std::int64_t extent) const {
    const Py_ssize_t index = PyNumber_AsSsize_t(object.ptr(), PyExc_IndexError);
    if (index == -1 && PyErr_Occurred() != nullptr) nb::raise_python_error();
    if (index < -extent || index >= extent) throw_out_of_range(index, axis, extent);
    return index < 0 ? index + extent : index;
  }

  [[nodiscard]] graph::AxisRange range(std::int64_t extent) const {
    const auto [start, stop, step, count] = nb::borrow<nb::slice>(object).compute(extent);
    return {start, step, static_cast<std::int64_t>(count)};
  }

  nb::handle object;
  Kind kind = Kind::integer;
  Tensor tensor;
  bool is_from_host = false;
};

class Key {
 public:
  Key(nb::handle key, const Array& target) : shape_(target.shape()) {
    if (PyTuple_Check(key.ptr())) {
      items_.reserve(nb::len(nb::borrow<nb::tuple>(key)));
      for (const nb::handle each : nb::borrow<nb::tuple>(key)) items_.emplace_back(each, target);
    } else {
      items_.emplace_back(key, target);
    }
    std::int64_t taken = 0;
    for (const KeyItem& item : items_) taken += item.axes_taken();
    left_ = std::ssize(shape_) - taken;
    if (left_ < 0)
      throw IndexError(fmt::format("too many indices: the array has {} axes, but {} were indexed",
                                   shape_.rank(), taken));
    if (count(KeyItem::Kind::ellipsis) > 1) throw IndexError("an index can have only one `...`");
  }

  [[nodiscard]] bool is_basic() const {
    return count(KeyItem::Kind::indices) + count(KeyItem::Kind::mask) == 0;
  }
  [[nodiscard]] bool names_one_element() const {
    return left_ == 0 && count(KeyItem::Kind::integer) == std::ssize(items_);
  }

  [[nodiscard]] Window narrowed(const Window& window) const {
    Window::Narrowing narrowing(window);
    for_each([&](const KeyItem& item, std::int64_t axis) {
      if (item.kind == KeyItem::Kind::integer) {
        narrowing.pick(item.position(axis, shape_[axis]));
      } else if (item.kind == KeyItem::Kind::slice) {
        const auto [start, step, length] = item.range(shape_[axis]);
        narrowing.slice(start, step, length);
      } else if (item.kind == KeyItem::Kind::new_axis) {
        narrowing.add_axis();
      } else {
        for (std::int64_t i = 0; i < left_; ++i) narrowing.slice(0, 1, shape_[axis + i]);
      }
    });
    return narrowing.finish();
  }

  /// A write checks all indices at once, so that a bad one loses nothing.
  [[nodiscard]] std::vector<Subscript> subscripts(bool is_for_writing) const {
    std::vector<Subscript> all;
    for_each([&](const KeyItem& item, std::int64_t axis) {
      all.push_back(subscript(item, axis, is_for_writing));
    });
    return all;
  }

 private:
  [[nodiscard]] std::int64_t count(KeyItem::Kind kind) const {
    return std::ranges::count(items_, kind, &KeyItem::kind);
  }

  void for_each(const auto& visit) const {
    std::int64_t axis = 0;
    for (const KeyItem& item : items_) {
      visit(item, axis);
      axis += item.kind == KeyItem::Kind::ellipsis ? left_ : item.axes_taken();
    }
  }

  [[nodiscard]] Subscript subscript(const KeyItem& item, std::int64_t axis,
                                    bool is_for_writing) const {
    switch (item.kind) {
      case KeyItem::Kind::integer: return item.position(axis, shape_[axis]);
      case KeyItem::Kind::slice: {
        const auto [start, step, length] = item.range(shape_[axis]);
        if (length == 0) return Slice{0, 0};
        const std::int64_t last = start + (step * (length - 1));
        return step > 0    ? Slice{start, last + 1, step}
               : last == 0 ? Slice{start, {}, step}
                           : Slice{start, last - 1, step};
      }
      case KeyItem::Kind::new_axis: return new_axis;
      case KeyItem::Kind::ellipsis: return ellipsis;
      case KeyItem::Kind::indices:
        (is_for_writing || item.is_from_host ? check_indices : check_known_indices)(
            item.tensor, axis, shape_[axis]);
        break;
      case KeyItem::Kind::mask: return fitted_mask(item.tensor, axis);
    }
    return item.tensor;
  }

  // By the standard, an extent of 0 matches any.
  [[nodiscard]] Tensor fitted_mask(const Tensor& mask, std::int64_t axis) const {
    const Shape wanted(std::span(shape_.data() + axis, mask.rank()));
    const auto matches = [](std::int64_t own, std::int64_t other) {
      return own == other || own == 0;
    };
    if (!std::ranges::equal(mask.shape(), wanted, matches)) {
      throw IndexError(fmt::format("a mask of shape {} does not match shape {} from axis {} on",
                                   to_string(mask.shape()), to_string(shape_), axis));
    }
    return mask.size() == 0 ? zeros(wanted, DType::boolean, mask.stream()) : mask;
  }

  Shape shape_;
  std::vector<KeyItem> items_;
  /// The axes that no subscript takes.
  std::int64_t left_ = 0;
};

// Like NumPy, an assignment truncates floats, but refuses a number that is out of range or complex.
Tensor assigned_values(nb::handle values, nb::handle array) {
  const Array& target = *array_in(array);
  const DType dtype = target.dtype();
  if (PyList_Check(values.ptr()) || PyTuple_Check(values.ptr()))
    return to_tensor(package().as_array(values, target.stream(), dtype));
  const Value given(values, array);
  const DType from = detail::dtype_of_operand(given);
  if (graph::is_complex(from) && !graph::is_complex(dtype) && dtype != DType::boolean)
    throw nb::type_error("cannot assign complex numbers to a real array; take their `real` part");
  if (given.is_tensor()) {
    if (given.tensor().stream() == target.stream()) return given.tensor().astype(dtype);
    return detach_from_shared(given.tensor()).to(target.stream()).astype(dtype);
  }
  const Scalar number = detail::TensorAccess::scalar(given);
  const bool truncates = graph::is_floating(from) && graph::is_integer(dtype);
  return full({}, truncates ? std::trunc(number.real()) : number, dtype, target.stream());
}

}  // namespace

void check_known_indices(const Tensor& indices, std::int64_t axis, std::int64_t extent) {
  if (graph::is_integer(indices.dtype()) && detail::evaluated_on_host(indices) != nullptr)
    check_indices(indices, axis, extent);
}

nb::object get_item(const Array& array, nb::handle key) {
  const Key parsed(key, array);
  if (!parsed.is_basic()) {
    const std::vector<Subscript> subscripts = parsed.subscripts(false);
    return to_python(array.value()(std::span(subscripts)));
  }
  Array view = array.viewable().through(parsed.narrowed(array.window()));
  return parsed.names_one_element() ? to_python(view.value()) : to_python(std::move(view));
}

void set_item(nb::handle target, nb::handle key, nb::handle values) {
  const Array array = nb::cast<const Array&>(target);
  const Key parsed(key, array);
  if (!parsed.is_basic()) {
    const std::vector<Subscript> subscripts = parsed.subscripts(true);
    const Tensor given = assigned_values(values, target);
    return array.modify(
        [&](const Tensor& old) { return old.at(std::span(subscripts)).set(given); });
  }
  const Array view = array.through(parsed.narrowed(array.window()));
  // `a[1:] += b` ends by assigning the view to itself.
  if (const Array* const same = array_in(values); same != nullptr && same->is_same_view(view))
    return;
  view.assign(detail::broadcast_for_assignment("assign to an array",
                                               assigned_values(values, target), view.shape()));
}

void update_item(nb::handle target, nb::handle key, nb::handle values, Update update) {
  const Array array = nb::cast<const Array&>(target);
  const std::vector<Subscript> subscripts = Key(key, array).subscripts(true);
  Value given(values, target);
  if (given.is_tensor())
    given = Value(fitted_result(given.tensor(), array.dtype(), given.tensor().shape()));
  array.modify([&](const Tensor& old) { return (old.at(std::span(subscripts)).*update)(given); });
}

}  // namespace clade::python
