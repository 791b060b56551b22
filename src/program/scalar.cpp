#include "program/scalar.hpp"

#include "base/host_type.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstring>
#include <limits>
#include <type_traits>
#include <utility>

namespace clade::detail {
namespace {

template <std::integral Target, class Number>
std::optional<Target> narrowed(Number value) {
  if constexpr (std::integral<Number>) {
    if (!std::in_range<Target>(value)) return std::nullopt;
  } else {
    // The maximum itself may not be a double, but the power of two above it is.
    using Limits = std::numeric_limits<Target>;
    const bool in_range =
        value >= static_cast<double>(Limits::min()) && value < std::ldexp(1.0, Limits::digits);
    if (!in_range || std::trunc(value) != value) return std::nullopt;
  }
  return static_cast<Target>(value);
}

template <class Target, class Number>
  requires(!std::integral<Target>)
std::optional<Target> narrowed(Number value) {
  const auto wide = static_cast<double>(value);
  const auto rounded = static_cast<Target>(wide);
  if (std::isfinite(wide) && !std::isfinite(static_cast<double>(rounded))) return std::nullopt;
  if constexpr (std::integral<Number>) {
    if (narrowed<Number>(static_cast<double>(rounded)) != value) return std::nullopt;
  }
  return rounded;
}

}  // namespace

ScalarValue load_scalar(DType dtype, const std::byte* bytes) noexcept {
  return with_host_type(dtype, [bytes]<class T>(T value) -> ScalarValue {
    std::memcpy(static_cast<void*>(&value), bytes, sizeof(value));
    if constexpr (std::signed_integral<T>) {
      return std::int64_t{value};
    } else if constexpr (std::unsigned_integral<T>) {
      return std::uint64_t{value};
    } else {
      return static_cast<double>(value);
    }
  });
}

std::optional<ScalarBytes> convert_scalar(const ScalarValue& value, DType target) {
  return with_host_type(target, [&]<class T>(T /*type*/) -> std::optional<ScalarBytes> {
    const std::optional<T> result =
        std::visit([](auto number) { return narrowed<T>(number); }, value);
    if (!result) return std::nullopt;
    ScalarBytes bytes{};
    std::memcpy(bytes.data(), &*result, sizeof(T));
    return bytes;
  });
}

std::string scalar_text(const ScalarValue& value) {
  return std::visit([](auto number) { return fmt::to_string(number); }, value);
}

}  // namespace clade::detail
