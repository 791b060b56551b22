#pragma once

#include <clade/graph/shape.hpp>

#include <cstddef>
#include <cstdint>

namespace clade::ops {

/// A row-major array seen as `[outer][length][inner]`, for work along its middle axis.
struct AxisSplit {
  std::int64_t outer = 1;
  std::int64_t length = 0;
  std::int64_t inner = 1;

  /// The lines along the axis.
  [[nodiscard]] std::int64_t rows() const noexcept { return outer * inner; }
  [[nodiscard]] std::int64_t count() const noexcept { return rows() * length; }
};

[[nodiscard]] inline AxisSplit split_at(const Shape& shape, std::size_t axis) {
  // The other extents of an empty array may have no product that fits.
  if (shape.element_count() == 0) return {.outer = 0, .length = shape[axis]};
  AxisSplit split{.length = shape[axis]};
  for (std::size_t other = 0; other < shape.rank(); ++other) {
    if (other != axis) (other < axis ? split.outer : split.inner) *= shape[other];
  }
  return split;
}

}  // namespace clade::ops
