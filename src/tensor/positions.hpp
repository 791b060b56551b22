#pragma once

#include <clade/tensor/indexing.hpp>

#include <string_view>

// From the user's indices to positions along an axis.
namespace clade::detail {

/// The action of `x(...)` and `x.at(...)`, which take no `OutOfRange`.
inline constexpr std::string_view subscripting = "index a tensor";

struct ResolvedIndices {
  /// Kernels clamp these.
  Tensor positions;
  /// Only for `OutOfRange::zero`.
  Tensor valid{};
};

enum class Negative : std::uint8_t { counts_from_end, is_outside };

/// `action` must be a literal.
[[nodiscard]] ResolvedIndices resolve_indices(std::string_view action, const Tensor& indices,
                                              std::int64_t extent, OutOfRange outside,
                                              Negative negative = Negative::counts_from_end);

/// `valid` may be empty.
[[nodiscard]] Tensor zero_unless(const Tensor& valid, const Tensor& values);

/// The narrower of i32 and i64 that holds the positions along an axis.
[[nodiscard]] inline DType position_dtype(std::int64_t extent) {
  return extent > INT32_MAX ? DType::i64 : DType::i32;
}

}  // namespace clade::detail
