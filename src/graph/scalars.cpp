#include "graph/scalars.hpp"

#include <clade/base/error.hpp>

#include <fmt/format.h>

#include <bit>
#include <cfloat>
#include <charconv>
#include <cmath>
#include <complex>
#include <cstring>

#include "base/host_type.hpp"
#include "graph/promotion.hpp"

namespace clade::graph {
namespace {

using detail::with_host_type;

template <class T>
T load_as(const std::byte* from) {
  T element;
  std::memcpy(static_cast<void*>(&element), from, sizeof element);
  return element;
}

template <class T>
void store_at(std::byte* to, T element) {
  std::memcpy(to, &element, sizeof element);
}

std::uint64_t float_bits(float value) { return std::bit_cast<std::uint32_t>(value); }

// The shortest decimal that rounds to a value of a real dtype.
double shortest_decimal(double value, DType dtype) {
  if (dtype == DType::f64) return value;
  for (int digits = 1; std::isfinite(value); ++digits) {
    // For a float, fmt finds the digits at once.
    const std::string text = dtype == DType::f32 ? fmt::to_string(static_cast<float>(value))
                                                 : fmt::format("{:.{}g}", value, digits);
    double decimal = 0;
    std::from_chars(text.data(), text.data() + text.size(), decimal);
    if (dtype == DType::f32 || neighbour(decimal, dtype).real() == value) return decimal;
  }
  return value;
}

std::string real_text(double value, DType dtype) {
  if (std::isnan(value)) return "nan";
  std::string text = fmt::to_string(shortest_decimal(value, dtype));
  if (text.find_first_not_of("-0123456789") == std::string::npos) text += ".0";
  return text;
}

}  // namespace

Scalar load_element(const std::byte* from, DType dtype) {
  if (dtype == DType::boolean) return *from != std::byte{0};
  if (dtype == DType::c64) return load_as<std::complex<float>>(from);
  if (dtype == DType::c128) return load_as<std::complex<double>>(from);
  return with_host_type(dtype, [&]<class T>(T /*type*/) { return Scalar(load_as<T>(from)); });
}

void store_element(const Scalar& value, DType dtype, std::byte* to) {
  if (is_complex(dtype)) {
    store_element(value.real(), part_dtype(dtype), to);
    return store_element(value.imag(), part_dtype(dtype), to + (size_of(dtype) / 2));
  }
  if (dtype == DType::boolean) return store_at(to, register_bits(value, dtype) != 0);
  with_host_type(dtype, [&]<class T>(T /*type*/) {
    if constexpr (std::integral<T>) {
      store_at(to, static_cast<T>(register_bits(value, dtype)));
    } else {
      store_at(to, static_cast<T>(value.real()));
    }
  });
}

std::uint64_t register_bits(const Scalar& value, DType dtype) noexcept {
  switch (dtype) {
    case DType::boolean: return value.real() != 0 || value.imag() != 0 ? UINT64_MAX : 0;
    case DType::f16: return float_bits(Half(value.real()));
    case DType::bf16: return float_bits(BFloat16(value.real()));
    case DType::f32: return float_bits(static_cast<float>(value.real()));
    case DType::f64: return std::bit_cast<std::uint64_t>(value.real());
    default: return wrapped(is_floating(value.dtype()) ? neighbour(value, dtype) : value);
  }
}

std::partial_ordering compare(const Scalar& a, const Scalar& b) noexcept {
  // Rounding keeps the order, so only a tie with an integer needs a second look.
  if (a.real() != b.real() || (is_floating(a.dtype()) && is_floating(b.dtype()))) {
    return a.real() <=> b.real();
  }
  // The one number that ties with an integer and is not whole is 2^64.
  if (!is_whole(a)) return std::partial_ordering::greater;
  if (!is_whole(b)) return std::partial_ordering::less;
  return static_cast<std::int64_t>(wrapped(a) - wrapped(b)) <=> 0;
}

bool is_whole(const Scalar& value) noexcept {
  return !is_floating(value.dtype()) ||
         (std::fabs(value.real()) < 0x1p64 && std::trunc(value.real()) == value.real());
}

std::uint64_t wrapped(const Scalar& whole) noexcept {
  if (!is_floating(whole.dtype())) return static_cast<std::uint64_t>(whole.integer());
  const auto magnitude = static_cast<std::uint64_t>(std::fabs(whole.real()));
  return whole.real() < 0 ? 0 - magnitude : magnitude;
}

Scalar lowest(DType dtype) noexcept {
  return is_floating(dtype) ? Scalar(-highest(dtype).real()) : Scalar(lowest_integer(dtype));
}

Scalar highest(DType dtype) noexcept {
  switch (dtype) {
    case DType::f16: return 65504.0;
    case DType::bf16: return 0x1.fep127;
    case DType::f32: return FLT_MAX;
    case DType::f64: return DBL_MAX;
    default: return highest_integer(dtype);
  }
}

Scalar neighbour(const Scalar& number, DType dtype) noexcept {
  return with_host_type(dtype, [&]<class T>(T /*type*/) -> Scalar {
    if constexpr (std::integral<T>) {
      if (std::isnan(number.real())) return T{0};
      if (compare(number, lowest(dtype)) < 0) return std::numeric_limits<T>::min();
      if (compare(number, highest(dtype)) > 0) return std::numeric_limits<T>::max();
      return static_cast<T>(wrapped(number));
    } else {
      return static_cast<T>(number.real());
    }
  });
}

Scalar as_written(const Scalar& number, DType dtype, double slack) {
  const double value = number.real();
  const bool is_exact_integer = is_whole(number) && std::fabs(value) <= 0x1p53;
  if (kind_of(dtype) != DTypeKind::real || !is_floating(number.dtype()) || is_exact_integer) {
    return number;
  }
  const Scalar element = neighbour(number, dtype);
  if (element.real() == value) return element;
  const double written = shortest_decimal(value, part_dtype(number.dtype()));
  return std::fabs(shortest_decimal(element.real(), dtype) - written) <= slack ? element : number;
}

bool fits(const Scalar& value, DType dtype) noexcept {
  if (dtype == DType::boolean || dtype == value.dtype()) return true;
  if (value.imag() != 0)
    return is_complex(dtype) && fits(value.real(), dtype) && fits(value.imag(), dtype);
  const Scalar held = neighbour(value, part_dtype(dtype));
  return is_floating(dtype) ? std::isinf(held.real()) == std::isinf(value.real())
                            : compare(held, value) == 0;
}

void throw_misfit(std::string_view action, const Scalar& value, DType dtype) {
  throw ArgumentError(fmt::format(
      "{}: {} does not fit {}; use a dtype that holds it, or astype to convert it all the same",
      action, to_text(value), to_string(dtype)));
}

std::string to_text(const Scalar& value) {
  switch (kind_of(value.dtype())) {
    case DTypeKind::boolean: return value.integer() != 0 ? "true" : "false";
    case DTypeKind::signed_integer: return std::to_string(value.integer());
    case DTypeKind::unsigned_integer: return std::to_string(wrapped(value));
    case DTypeKind::real: return real_text(value.real(), value.dtype());
    case DTypeKind::complex: break;
  }
  const std::string imag = real_text(value.imag(), part_dtype(value.dtype()));
  return fmt::format("{}{}{}j", real_text(value.real(), part_dtype(value.dtype())),
                     imag.starts_with('-') ? "" : "+", imag);
}

}  // namespace clade::graph
