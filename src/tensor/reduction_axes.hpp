#pragma once

#include <clade/tensor/reductions.hpp>

#include <string_view>

#include "graph/axes.hpp"

namespace clade::detail {

/// The axes of a reduction, checked against its input.
class ReductionAxes {
 public:
  ReductionAxes(std::string_view action, const Tensor& input, const Axes& axes)
      : axes_(axes),
        mask_(graph::resolve_axes(action, axes, input.shape())),
        count_(graph::count_along(input.shape(), mask_)) {}

  [[nodiscard]] const Axes& axes() const noexcept { return axes_; }
  [[nodiscard]] graph::ReducedAxes mask() const noexcept { return mask_; }
  /// The elements that go into each result.
  [[nodiscard]] std::int64_t count() const noexcept { return count_; }

  /// Drops the reduced axes from a result that has them, unless they are to be kept.
  [[nodiscard]] Tensor shaped(const Tensor& result, KeepDims keep) const {
    return keep ? result : result.reshape(graph::without_axes(result.shape(), mask_));
  }

 private:
  const Axes& axes_;
  graph::ReducedAxes mask_;
  std::int64_t count_;
};

/// `x - mean(x)` in at least f32, without rounding large integers first.
[[nodiscard]] Tensor deviation_from_mean(const Tensor& x, const ReductionAxes& over);

}  // namespace clade::detail
