#pragma once

#include <clade/base/half.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string_view>
#include <type_traits>

namespace clade {

/// The element type of a tensor or a stored array. `c64` is a pair of `f32`, and `c128` of `f64`.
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
  c64,
  c128
};

/// The families of dtypes.
enum class DTypeKind : std::uint8_t { boolean, signed_integer, unsigned_integer, real, complex };

namespace detail {

struct DTypeRow {
  DType dtype;
  std::string_view name;
  std::uint8_t bytes;
  DTypeKind kind;
  DType part;                  ///< The dtype of a complex number's parts; else itself.
  DType in_registers;          ///< The dtype in which kernels compute a part.
  std::string_view stored_as;  ///< The OpenCL C type of a part in memory.
};

// clang-format off
/// In the order of `DType`.
inline constexpr DTypeRow dtype_rows[]{
    {DType::boolean, "bool", 1, DTypeKind::boolean,          DType::boolean, DType::i32, "uchar"},
    {DType::i8,      "i8",   1, DTypeKind::signed_integer,   DType::i8,      DType::i32, "char"},
    {DType::i16,     "i16",  2, DTypeKind::signed_integer,   DType::i16,     DType::i32, "short"},
    {DType::i32,     "i32",  4, DTypeKind::signed_integer,   DType::i32,     DType::i32, "int"},
    {DType::i64,     "i64",  8, DTypeKind::signed_integer,   DType::i64,     DType::i64, "long"},
    {DType::u8,      "u8",   1, DTypeKind::unsigned_integer, DType::u8,      DType::u32, "uchar"},
    {DType::u16,     "u16",  2, DTypeKind::unsigned_integer, DType::u16,     DType::u32, "ushort"},
    {DType::u32,     "u32",  4, DTypeKind::unsigned_integer, DType::u32,     DType::u32, "uint"},
    {DType::u64,     "u64",  8, DTypeKind::unsigned_integer, DType::u64,     DType::u64, "ulong"},
    {DType::f16,     "f16",  2, DTypeKind::real,             DType::f16,     DType::f32, "ushort"},
    {DType::bf16,    "bf16", 2, DTypeKind::real,             DType::bf16,    DType::f32, "ushort"},
    {DType::f32,     "f32",  4, DTypeKind::real,             DType::f32,     DType::f32, "float"},
    {DType::f64,     "f64",  8, DTypeKind::real,             DType::f64,     DType::f64, "double"},
    {DType::c64,     "c64",  8, DTypeKind::complex,          DType::f32,     DType::f32, "float"},
    {DType::c128,    "c128", 16, DTypeKind::complex,         DType::f64,     DType::f64, "double"},
};
// clang-format on

constexpr const DTypeRow& row_of(DType dtype) noexcept {
  return dtype_rows[static_cast<std::size_t>(dtype)];
}

}  // namespace detail

/// "bool", "i32", "f32" and so on.
[[nodiscard]] constexpr std::string_view to_string(DType dtype) noexcept {
  return detail::row_of(dtype).name;
}
std::ostream& operator<<(std::ostream& out, DType dtype);

/// The bytes that one element takes.
[[nodiscard]] constexpr std::size_t size_of(DType dtype) noexcept {
  return detail::row_of(dtype).bytes;
}

/// The family that a dtype belongs to.
[[nodiscard]] constexpr DTypeKind kind_of(DType dtype) noexcept {
  return detail::row_of(dtype).kind;
}

namespace detail {

// Recognises std::complex<Part> without the weight of <complex>.
template <class T, class Part>
concept ComplexOf = std::same_as<typename T::value_type, Part> && sizeof(T) == 2 * sizeof(Part) &&
                    requires(T value) { value.imag(); };

template <class T>
consteval DType integer_dtype() {
  constexpr bool is_signed = std::is_signed_v<T>;
  if (sizeof(T) == 1) return is_signed ? DType::i8 : DType::u8;
  if (sizeof(T) == 2) return is_signed ? DType::i16 : DType::u16;
  if (sizeof(T) == 4) return is_signed ? DType::i32 : DType::u32;
  return is_signed ? DType::i64 : DType::u64;
}

}  // namespace detail

/// A C++ type that has a dtype: `bool`, an integer, `Half`, `BFloat16`, `float`, `double`, or
/// a `std::complex` of the last two.
template <class T>
concept Element = (std::integral<T> && sizeof(T) <= 8) || std::same_as<T, Half> ||
                  std::same_as<T, BFloat16> || std::same_as<T, float> || std::same_as<T, double> ||
                  detail::ComplexOf<T, float> || detail::ComplexOf<T, double>;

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
  else if constexpr (detail::ComplexOf<T, float>)
    return DType::c64;
  else if constexpr (detail::ComplexOf<T, double>)
    return DType::c128;
  // NOLINTEND(bugprone-branch-clone)
}();

}  // namespace clade
