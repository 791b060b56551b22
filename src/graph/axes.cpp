#include "graph/axes.hpp"

#include <clade/base/error.hpp>

#include <fmt/format.h>

namespace clade::graph {

std::size_t resolve_axis(std::string_view action, std::int64_t axis, const Shape& shape,
                         std::size_t added) {
  const auto rank = static_cast<std::int64_t>(shape.rank() + added);
  if (shape.rank() + added > max_rank) {
    throw ShapeError(
        fmt::format("{}: a tensor has at most {} axes, but this makes {}", action, max_rank, rank));
  }
  if (axis < -rank || axis >= rank) {
    throw ShapeError(
        fmt::format("{}: axis {} is out of range for shape {}", action, axis, to_string(shape)));
  }
  return static_cast<std::size_t>(axis < 0 ? axis + rank : axis);
}

ReducedAxes resolve_axes(std::string_view action, const Axes& axes, const Shape& shape,
                         std::size_t added) {
  ReducedAxes resolved;
  for (const std::int64_t given : axes) {
    const std::size_t axis = resolve_axis(action, given, shape, added);
    if (resolved.contains(axis)) {
      throw ShapeError(fmt::format("{}: axes {} name axis {} of shape {} twice", action,
                                   to_string(axes), axis, to_string(shape)));
    }
    resolved.mask |= std::uint64_t{1} << axis;
  }
  return resolved;
}

Shape broadcast_shapes(std::string_view action, const Shape& a, const Shape& b) {
  if (b.empty() || a == b) return a;
  if (a.empty()) return b;
  const Shape& shorter = a.rank() < b.rank() ? a : b;
  ListBuilder extents(a.rank() < b.rank() ? b : a);
  const std::size_t skipped = extents.size() - shorter.rank();
  for (std::size_t axis = 0; axis < shorter.rank(); ++axis) {
    std::int64_t& extent = extents.entry(skipped + axis);
    if (extent == 1) {
      extent = shorter[axis];
    } else if (shorter[axis] != 1 && shorter[axis] != extent) {
      throw ShapeError(fmt::format(
          "{}: shapes {} and {} do not broadcast; counted from the last axis, extents must be "
          "equal or 1",
          action, to_string(a), to_string(b)));
    }
  }
  return extents;
}

std::vector<std::int64_t> extents_of(const Shape& shape) { return {shape.begin(), shape.end()}; }

void require_rank_one(std::string_view action, std::string_view name, const Shape& shape) {
  if (shape.rank() != 1) {
    throw ShapeError(
        fmt::format("{}: `{}` must have rank 1, but has shape {}", action, name, to_string(shape)));
  }
}

void require_matrices(std::string_view action, const Shape& shape) {
  if (shape.rank() < 2) {
    throw ShapeError(fmt::format("{}: it takes matrices in the last two axes, but the shape is {}",
                                 action, to_string(shape)));
  }
}

Axes matrix_transpose_order(const Shape& shape) {
  require_matrices("matrix_transpose", shape);
  const auto rank = static_cast<std::int64_t>(shape.rank());
  ListBuilder<Axes> order;
  for (std::int64_t axis = 0; axis < rank; ++axis)
    order.append(axis < rank - 2 ? axis : (2 * rank) - 3 - axis);
  return order;
}

Shape with_extent(const Shape& shape, std::size_t axis, std::int64_t extent) {
  ListBuilder extents(shape);
  extents.entry(axis) = extent;
  return extents;
}

Shape vector_shape(std::size_t rank, std::size_t axis, std::int64_t extent) {
  ListBuilder<Shape> extents;
  for (std::size_t each = 0; each < rank; ++each) extents.append(each == axis ? extent : 1);
  return extents;
}

Shape without_axes(const Shape& shape, ReducedAxes axes) {
  ListBuilder<Shape> extents;
  for (std::size_t axis = 0; axis < shape.rank(); ++axis) {
    if (!axes.contains(axis)) extents.append(shape[axis]);
  }
  return extents;
}

std::int64_t count_along(const Shape& shape, ReducedAxes axes) {
  std::int64_t count = 1;
  for (std::size_t axis = 0; axis < shape.rank(); ++axis) {
    if (axes.contains(axis)) count *= shape[axis];
  }
  return count;
}

}  // namespace clade::graph
