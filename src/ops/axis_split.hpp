#pragma once

#include <cstddef>
#include <span>

#include "ops/routine.hpp"

namespace clade::ops {

/// A row-major array seen as `[outer][length][inner]`, for work along its middle axis.
struct AxisSplit {
  Size outer = 1;
  Size length = 0;
  Size inner = 1;

  /// The lines along the axis.
  [[nodiscard]] Size rows() const { return outer * inner; }
  [[nodiscard]] Size count() const { return rows() * length; }
};

[[nodiscard]] inline AxisSplit split_at(std::span<const Size> shape, std::size_t axis) {
  if (product_of(shape).is_always(0)) return {.outer = 0, .length = shape[axis]};
  return {product_of(shape.first(axis)), shape[axis], product_of(shape.subspan(axis + 1))};
}

}  // namespace clade::ops
