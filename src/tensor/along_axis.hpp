#pragma once

#include <clade/tensor/tensor.hpp>

#include <cstdint>

// Shorthands for formulas that work along one axis of a tensor of any rank.
namespace clade::detail {

/// `x` with zeros added at the two ends of an axis.
[[nodiscard]] Tensor padded_along(const Tensor& x, std::int64_t axis, std::int64_t before,
                                  std::int64_t after);

/// `x` with an axis truncated to `extent`, or padded to it with zeros at its end.
[[nodiscard]] Tensor resized(const Tensor& x, std::size_t axis, std::int64_t extent);

/// The positions 0, 1, 2... along an axis of `x`, in a shape that broadcasts with `x`.
[[nodiscard]] Tensor positions_along(const Tensor& x, std::int64_t axis);

}  // namespace clade::detail
