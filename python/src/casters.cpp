#include "casters.hpp"

#include <algorithm>
#include <complex>

#include "graph/promotion.hpp"

namespace clade::python {
namespace {

// An integer beyond 64 bits can still stand beside floats.
Scalar from_integer(nb::handle object) {
  int overflow = 0;
  const long long value = PyLong_AsLongLongAndOverflow(object.ptr(), &overflow);
  if (overflow == 0) return value;
  const unsigned long long large = PyLong_AsUnsignedLongLong(object.ptr());
  if (PyErr_Occurred() == nullptr) return large;
  PyErr_Clear();
  const double rounded = PyLong_AsDouble(object.ptr());
  if (PyErr_Occurred() != nullptr) nb::raise_python_error();
  return rounded;
}

std::optional<Scalar> plain_number(nb::handle object) {
  PyObject* const raw = object.ptr();
  if (PyFloat_Check(raw)) return PyFloat_AsDouble(raw);
  if (PyBool_Check(raw)) return raw == Py_True;
  if (PyLong_Check(raw)) return from_integer(object);
  if (PyComplex_Check(raw))
    return std::complex(PyComplex_RealAsDouble(raw), PyComplex_ImagAsDouble(raw));
  return std::nullopt;
}

nb::object device_of(nb::handle object) {
  const Array* const array = array_in(object);
  return array != nullptr ? nb::cast(array->stream()) : nb::none();
}

template <class Kind>
bool is_a(const Error& error) {
  return dynamic_cast<const Kind*>(&error) != nullptr;
}

const char* exception_name(const Error& error) {
  if (is_a<IndexError>(error)) return "OutOfRangeError";
  if (is_a<ShapeError>(error)) return "ShapeError";
  if (is_a<ArgumentError>(error)) return "ArgumentError";
  if (is_a<LinalgError>(error)) return "LinAlgError";
  if (is_a<BuildError>(error)) return "BuildError";
  if (is_a<Unsupported>(error)) return "Unsupported";
  return is_a<OutOfMemory>(error) ? "OutOfMemory" : "Error";
}

// The library's messages name cures in C++. Each of these has a case in the tests.
std::string in_pythons_terms(std::string message) {
  constexpr auto phrases = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"the tensors are on different streams", "the arrays are on different devices or queues"},
      {"to(stream), or pass the stream to", "to_device, or pass device= to"},
      {"linalg::OnFailure::nan", R"(on_failure="nan")"},
      {"linalg::reduced", "the reduced one"},
      {"this tensor; pass stop_gradient(tensor), or",
       "this array; use Clade's functions on it, make it a constant with clade.stop_gradient, or"},
      {"; to allow that, pass OutOfRange::zero, clamp or wrap", ""},
  });
  for (const auto& [from, to] : phrases) {
    if (const std::size_t at = message.find(from); at != std::string::npos)
      message.replace(at, from.size(), to);
  }
  return message;
}

}  // namespace

Package& package() noexcept {
  static Package objects;
  return objects;
}

Array* array_in(nb::handle object) noexcept {
  const bool is_array =
      object.is_valid() && (object.type().is(package().ndarray) || nb::isinstance<Array>(object));
  return is_array && nb::inst_ready(object) ? nb::inst_ptr<Array>(object) : nullptr;
}

nb::object to_python(Array array) {
  nb::object result = nb::inst_alloc(package().ndarray);
  std::construct_at(nb::inst_ptr<Array>(result), std::move(array));
  nb::inst_mark_ready(result);
  return result;
}

nb::object to_python(Tensor tensor) {
  const bool is_scalar = tensor.rank() == 0;
  return to_python(Array(std::move(tensor), is_scalar));
}

Scalar to_scalar(nb::handle object) {
  if (const std::optional<Scalar> number = plain_number(object)) return *number;
  if (nb::hasattr(object, "item")) {
    if (const std::optional<Scalar> number = plain_number(object.attr("item")())) return *number;
  }
  nb::raise_type_error("expected a number, but got %s", nb::inst_name(object).c_str());
}

Tensor to_tensor(nb::handle object, const Stream& stream) {
  if (const Array* const array = array_in(object)) return array->value();
  const nb::object converted = package().as_array(object, stream ? nb::cast(stream) : nb::none());
  return nb::cast<const Array&>(converted).value();
}

std::optional<Stream> first_stream(nb::handle objects) {
  for (const nb::handle each : objects) {
    if (const Array* const array = array_in(each)) return array->stream();
  }
  return std::nullopt;
}

std::vector<Tensor> to_tensors(nb::handle objects) {
  const nb::list all(objects);
  const Stream stream = first_stream(all).value_or(Stream());
  std::vector<Tensor> tensors;
  for (const nb::handle each : all) tensors.push_back(to_tensor(each, stream));
  return tensors;
}

DType to_dtype(nb::handle object) {
  const std::vector<nb::handle>& all = package().dtypes;
  auto found = std::ranges::find(all, object.ptr(), [](nb::handle each) { return each.ptr(); });
  if (found == all.end())
    found = std::ranges::find(all, package().as_dtype(object).ptr(),
                              [](nb::handle each) { return each.ptr(); });
  return static_cast<DType>(found - all.begin());
}

std::vector<std::int64_t> to_integers(nb::handle object) {
  const auto one = [](nb::handle each) {
    const Py_ssize_t value = PyNumber_AsSsize_t(each.ptr(), PyExc_OverflowError);
    if (value == -1 && PyErr_Occurred() != nullptr) nb::raise_python_error();
    return value;
  };
  if (PyLong_Check(object.ptr()) || PyObject_Length(object.ptr()) < 0) {
    PyErr_Clear();
    return {one(object)};
  }
  std::vector<std::int64_t> values;
  for (const nb::handle each : object) values.push_back(one(each));
  return values;
}

Value::Value(nb::handle object, nb::handle beside) {
  const auto take = [&](nb::handle source) {
    if (const Array* const array = array_in(source)) {
      tensor_ = array->value();
    } else {
      number_ = plain_number(source);
    }
  };
  take(object);
  if (is_empty()) take(package().as_operand(object, device_of(beside)));
  const Array* const other = array_in(beside);
  const bool is_huge = number_ && number_->dtype() == DType::f64 && PyLong_Check(object.ptr());
  if (is_huge && (other == nullptr || !graph::is_floating(other->dtype())))
    throw std::overflow_error("the integer does not fit in 64 bits");
}

Value::operator Operand() const {
  if (is_tensor()) return tensor_;
  if (number_) return *number_;
  throw nb::type_error("expected an array or a number");
}

void to_values(std::span<const nb::handle> objects, std::span<Value> values) {
  const auto first = std::ranges::find_if(objects, array_in);
  const nb::handle beside = first != objects.end() ? *first : nb::handle();
  std::ranges::transform(objects, values.begin(),
                         [&](nb::handle each) { return Value(each, beside); });
  if (!values.empty() && std::ranges::none_of(values, &Value::is_tensor))
    values.front() = Value(to_tensor(objects.front()));
}

void raise_in_python(const Error& error) {
  const std::string message = in_pythons_terms(error.what());
  // A compiler's log may have any bytes.
  const nb::object text =
      nb::steal(PyUnicode_DecodeUTF8(message.data(), std::ssize(message), "replace"));
  PyErr_SetObject(nb::module_::import_("clade._errors").attr(exception_name(error)).ptr(),
                  text.ptr());
}

nb::handle convert_result(const Tensor& tensor) noexcept {
  try {
    try {
      return to_python(tensor).release();
    } catch (const Error& error) {
      raise_in_python(error);
    }
  } catch (nb::python_error& error) {
    error.restore();
  } catch (const std::exception& error) {
    PyErr_SetString(PyExc_RuntimeError, error.what());
  }
  return {};
}

}  // namespace clade::python
