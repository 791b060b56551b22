#pragma once

#include <clade/graph/shape.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

#include "graph/node.hpp"

// Checks on shapes and axes. `action` names the operation in error messages.
namespace clade::graph {

/// A `Shape` or `Axes` that is being put together. Unlike a vector, a short one allocates nothing.
template <class List>
struct ListBuilder : List {
  ListBuilder() = default;
  explicit ListBuilder(const List& start) : List(start) {}
  using List::append;
  using List::entry;
};

/// Turns an axis of `shape`, which may count from the end, into an index. With `added`, it is an
/// axis of a result that has that many more axes than `shape`.
[[nodiscard]] std::size_t resolve_axis(std::string_view action, std::int64_t axis,
                                       const Shape& shape, std::size_t added = 0);

/// The same for a list of axes, none of which may repeat.
[[nodiscard]] ReducedAxes resolve_axes(std::string_view action, const Axes& axes,
                                       const Shape& shape, std::size_t added = 0);

/// The shape to which two shapes broadcast, aligned at their last axes.
[[nodiscard]] Shape broadcast_shapes(std::string_view action, const Shape& a, const Shape& b);

/// A shape's extents, to edit.
[[nodiscard]] std::vector<std::int64_t> extents_of(const Shape& shape);

/// Throws unless the argument of that name has one axis.
void require_rank_one(std::string_view action, std::string_view name, const Shape& shape);
/// Throws unless the shape has at least two axes.
void require_matrices(std::string_view action, const Shape& shape);

/// The order of axes in which the last two of `shape` are swapped.
[[nodiscard]] Axes matrix_transpose_order(const Shape& shape);

/// `shape` with one extent replaced.
[[nodiscard]] Shape with_extent(const Shape& shape, std::size_t axis, std::int64_t extent);

/// The shape of a vector that lies along one of `rank` axes: all other extents are 1.
[[nodiscard]] Shape vector_shape(std::size_t rank, std::size_t axis, std::int64_t extent);

/// `shape` without the given axes.
[[nodiscard]] Shape without_axes(const Shape& shape, ReducedAxes axes);

/// The product of the extents along the given axes.
[[nodiscard]] std::int64_t count_along(const Shape& shape, ReducedAxes axes);

}  // namespace clade::graph
