#pragma once

#include <clade/base/half.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string_view>
#include <type_traits>

namespace clade {

/// The element type of a tensor or a stored array. `c64` is a pair of `f32`.
enum class DType : std::uint8_t {
  boolean,
  i8,
  i16,
  i32,
  i64,
  u8,
  u16,
  u32,
  u64,
  f16,
  bf16,
  f32,
  f64,
  c64
};

/// The families of dtypes.
enum class DTypeKind : std::uint8_t { boolean, signed_integer, unsigned_integer, real, complex };

/// "bool", "i32", "f32" and so on.
[[nodiscard]] std::string_view to_string(DType dtype) noexcept;
std::ostream& operator<<(std::ostream& out, DType dtype);

/// The bytes that one element takes.
[[nodiscard]] constexpr std::size_t size_of(DType dtype) noexcept {
  switch (dtype) {
    case DType::boolean:
    case DType::i8:
    case DType::u8: return 1;
    case DType::i16:
    case DType::u16:
    case DType::f16:
    case DType::bf16: return 2;
    case DType::i32:
    case DType::u32:
    case DType::f32: return 4;
    default: return 8;
  }
}

/// The family that a dtype belongs to.
[[nodiscard]] DTypeKind kind_of(DType dtype) noexcept;

namespace detail {

// Recognises std::complex<float> without the weight of <complex>.
template <class T>
concept ComplexFloat = std::same_as<typename T::value_type, float> &&
                       sizeof(T) == 2 * sizeof(float) && requires(T value) { value.imag(); };

template <class T>
consteval DType integer_dtype() {
  constexpr bool is_signed = std::is_signed_v<T>;
  if (sizeof(T) == 1) return is_signed ? DType::i8 : DType::u8;
  if (sizeof(T) == 2) return is_signed ? DType::i16 : DType::u16;
  if (sizeof(T) == 4) return is_signed ? DType::i32 : DType::u32;
  return is_signed ? DType::i64 : DType::u64;
}

}  // namespace detail

/// A C++ type that has a dtype: `bool`, an integer, `Half`, `BFloat16`, `float`, `double` or
/// `std::complex<float>`.
template <class T>
concept Element =
    (std::integral<T> && sizeof(T) <= 8) || std::same_as<T, Half> || std::same_as<T, BFloat16> ||
    std::same_as<T, float> || std::same_as<T, double> || detail::ComplexFloat<T>;

/// The dtype that stores `T`.
template <Element T>
inline constexpr DType dtype_of = [] {
  // NOLINTBEGIN(bugprone-branch-clone): discarded branches all look alike to the check.
  if constexpr (std::same_as<T, bool>)
    return DType::boolean;
  else if constexpr (std::integral<T>)
    return detail::integer_dtype<T>();
  else if constexpr (std::same_as<T, Half>)
    return DType::f16;
  else if constexpr (std::same_as<T, BFloat16>)
    return DType::bf16;
  else if constexpr (std::same_as<T, float>)
    return DType::f32;
  else if constexpr (std::same_as<T, double>)
    return DType::f64;
  else
    return DType::c64;
  // NOLINTEND(bugprone-branch-clone)
}();

}  // namespace clade
