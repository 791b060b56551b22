#pragma once

#include <clade/base/dtype.hpp>

#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>

// The one rule by which a C++ number becomes a kernel's argument, a vector's lane or a fill value.
namespace clade::detail {

template <class T>
concept RealNumber = std::is_arithmetic_v<T> || std::same_as<T, Half> || std::same_as<T, BFloat16>;

/// The same value as a `std::int64_t`, a `std::uint64_t` or a `double`.
template <RealNumber Number>
constexpr auto widened(Number value) noexcept {
  using Integer = std::conditional_t<std::is_signed_v<Number>, std::int64_t, std::uint64_t>;
  return static_cast<std::conditional_t<std::integral<Number>, Integer, double>>(value);
}

/// Converts a number, or returns nothing if that would change its value. Only a conversion between
/// floating-point types may round, and it must not overflow to infinity.
template <RealNumber Target, RealNumber Number>
constexpr std::optional<Target> narrowed(Number number) noexcept {
  const auto value = widened(number);
  using Limits = std::numeric_limits<Target>;
  if constexpr (std::integral<Target> && std::integral<Number>) {
    const bool fits = std::cmp_greater_equal(value, widened(Limits::min())) &&
                      std::cmp_less_equal(value, widened(Limits::max()));
    return fits ? std::optional(static_cast<Target>(value)) : std::nullopt;
  } else if constexpr (std::integral<Target>) {
    // The maximum itself may not be a double, but the power of two above it is.
    constexpr double end = 2 * static_cast<double>(std::uint64_t{1} << (Limits::digits - 1));
    const bool fits = value >= static_cast<double>(Limits::min()) && value < end &&
                      static_cast<double>(static_cast<Target>(value)) == value;
    return fits ? std::optional(static_cast<Target>(value)) : std::nullopt;
  } else {
    constexpr auto is_infinite = [](double real) {
      constexpr double largest = std::numeric_limits<double>::max();
      return real > largest || real < -largest;
    };
    const auto rounded = static_cast<Target>(static_cast<double>(value));
    if constexpr (std::integral<Number>) {
      if (narrowed<Number>(rounded) != number) return std::nullopt;
    } else if (is_infinite(static_cast<double>(rounded)) && !is_infinite(value)) {
      return std::nullopt;
    }
    return rounded;
  }
}

[[noreturn]] void throw_does_not_fit(const char* action, std::int64_t value, DType target);
[[noreturn]] void throw_does_not_fit(const char* action, std::uint64_t value, DType target);
[[noreturn]] void throw_does_not_fit(const char* action, double value, DType target);

/// `value` as a `Target`. Throws `ArgumentError` for a number that `narrowed` refuses.
template <class Target, class Value>
constexpr Target checked_cast(const char* action, const Value& value) {
  if constexpr (RealNumber<Target> && RealNumber<Value> && !std::same_as<Target, Value>) {
    if (const std::optional<Target> held = narrowed<Target>(value)) return *held;
    throw_does_not_fit(action, widened(value), dtype_of<Target>);
  } else {
    return static_cast<Target>(value);
  }
}

}  // namespace clade::detail
