#include <clade/tensor/indexing.hpp>

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <ostream>

#include "tensor/host_scalar.hpp"

namespace clade {
namespace {

constexpr std::int64_t max_printed_in_full = 1000;
constexpr std::int64_t edge = 3;

// The double with the fewest digits that rounds to the same 16-bit float.
template <class T>
double shortest(double value) {
  for (int digits = 1; std::isfinite(value); ++digits) {
    const std::string text = fmt::format("{:.{}g}", value, digits);
    double rounded = 0;
    std::from_chars(text.data(), text.data() + text.size(), rounded);
    if (T(rounded).bits() == T(value).bits()) return rounded;
  }
  return value;
}

std::string format_real(double value, DType dtype) {
  if (std::isnan(value)) return "nan";
  if (dtype == DType::f16) value = shortest<Half>(value);
  if (dtype == DType::bf16) value = shortest<BFloat16>(value);
  std::string text =
      dtype == DType::f32 ? fmt::format("{}", static_cast<float>(value)) : fmt::format("{}", value);
  if (text.find_first_not_of("-0123456789") == std::string::npos) text += ".0";
  return text;
}

std::string format_element(const Scalar& value) {
  switch (kind_of(value.dtype())) {
    case DTypeKind::boolean: return value.integer() != 0 ? "true" : "false";
    case DTypeKind::signed_integer: return std::to_string(value.integer());
    case DTypeKind::unsigned_integer:
      return std::to_string(static_cast<std::uint64_t>(value.integer()));
    case DTypeKind::real: return format_real(value.real(), value.dtype());
    case DTypeKind::complex: break;
  }
  const std::string imag = format_real(value.imag(), DType::f32);
  return fmt::format("{}{}{}j", format_real(value.real(), DType::f32),
                     imag.starts_with('-') ? "" : "+", imag);
}

class Printer {
 public:
  explicit Printer(const Tensor& tensor) : whole_(tensor.shape()), shown_(tensor) {
    for (std::size_t axis = 0; axis < whole_.rank() && tensor.size() > max_printed_in_full;
         ++axis) {
      if (whole_[axis] <= 2 * edge) continue;
      shown_ = take(shown_, Tensor::from({0, 1, 2, -3, -2, -1}, tensor.stream()),
                    static_cast<std::int64_t>(axis));
    }
    bytes_.resize(static_cast<std::size_t>(shown_.size()) * size_of(shown_.dtype()));
    shown_.read_bytes_into(bytes_, shown_.dtype());
  }

  std::string text() && {
    print(0);
    return std::move(text_);
  }

 private:
  void print(std::size_t axis) {
    if (axis == whole_.rank()) {
      text_ += format_element(detail::load_element(&bytes_[next_], shown_.dtype()));
      next_ += size_of(shown_.dtype());
      return;
    }
    text_ += '[';
    for (std::int64_t i = 0; i < shown_.shape()[axis]; ++i) {
      if (i > 0) text_ += ',';
      // An empty tensor is not cut down first, but may still have a long axis.
      if (i == edge &&
          (shown_.shape()[axis] != whole_[axis] || whole_[axis] > max_printed_in_full)) {
        text_ += "...,";
        i = shown_.shape()[axis] - edge;
      }
      print(axis + 1);
    }
    text_ += ']';
  }

  const Shape& whole_;
  Tensor shown_;
  std::vector<std::byte> bytes_;
  std::size_t next_ = 0;
  std::string text_;
};

}  // namespace

std::string to_string(const Tensor& tensor) { return Printer(tensor).text(); }

std::ostream& operator<<(std::ostream& out, const Tensor& tensor) {
  return out << to_string(tensor);
}

}  // namespace clade
