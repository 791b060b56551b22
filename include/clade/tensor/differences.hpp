#pragma once

#include <clade/tensor/tensor.hpp>

#include <concepts>
#include <cstdint>
#include <optional>

// Differences between samples, and values between them.
namespace clade {

/// The differences between neighbours along an axis, taken `n` times; for bools, whether they
/// differ. `prepend` and `append` are first joined to the ends, and a scalar there is broadcast.
[[nodiscard]] Tensor diff(const Tensor& x, std::int64_t axis = -1, std::int64_t n = 1,
                          const Tensor& prepend = {}, const Tensor& append = {});

/// The slope along an axis, by central differences inside and one-sided ones at the ends. `spacing`
/// is the distance between samples, or a vector of their coordinates. Only a vector needs no axis.
[[nodiscard]] Tensor gradient(const Tensor& x);
[[nodiscard]] Tensor gradient(const Tensor& x, std::int64_t axis, const Operand& spacing = 1);
template <std::floating_point Spacing>
[[nodiscard]] Tensor gradient(const Tensor& x, Spacing spacing) {
  return gradient(x) / spacing;
}

/// Linear interpolation between the points (`xp`, `fp`), at `x`. Outside them it gives `left` and
/// `right`, or by default the nearest value. Reading the result throws if `xp` does not ascend.
[[nodiscard]] Tensor interp(const Operand& x, const Tensor& xp, const Tensor& fp,
                            std::optional<Scalar> left = {}, std::optional<Scalar> right = {});

}  // namespace clade
