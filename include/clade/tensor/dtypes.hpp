#pragma once

#include <clade/tensor/tensor.hpp>

#include <array>
#include <cstdint>
#include <span>

// Questions about dtypes, under the names of the array API standard.
namespace clade {

/// The dtype in which these are combined; for tensors and numbers, as arithmetic combines them.
[[nodiscard]] DType result_type(std::span<const DType> dtypes);
[[nodiscard]] DType result_type(std::span<const Operand> operands);
template <std::same_as<DType>... More>
[[nodiscard]] DType result_type(DType first, More... more) {
  return result_type(std::array{first, more...});
}
template <std::convertible_to<Operand>... More>
[[nodiscard]] DType result_type(const Operand& first, const More&... more) {
  return result_type(std::array{first, Operand(more)...});
}

/// Whether promotion leads from one dtype to the other, which then holds all its values.
[[nodiscard]] bool can_cast(DType from, DType to);

/// Several kinds at once: integers of either sign, or all but `bool`.
enum class DTypeGroup : std::uint8_t { integral, numeric };

/// Whether a dtype is of a kind.
[[nodiscard]] bool isdtype(DType dtype, DTypeKind kind);
[[nodiscard]] bool isdtype(DType dtype, DTypeGroup group);

/// The limits of a real dtype.
struct FloatInfo {
  int bits;
  /// The distance from 1 to the next number.
  double eps;
  double max;
  double min;
  double smallest_normal;
  DType dtype;
};

/// The limits of a floating dtype; for a complex one, those of its parts. Throws for any other.
[[nodiscard]] FloatInfo finfo(DType dtype);

/// The limits of an integer dtype.
struct IntegerInfo {
  int bits;
  std::uint64_t max;
  std::int64_t min;
  DType dtype;
};

/// The limits of an integer dtype. Throws for any other.
[[nodiscard]] IntegerInfo iinfo(DType dtype);

}  // namespace clade
