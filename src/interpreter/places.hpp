#pragma once

#include "graph/op.hpp"
#include "interpreter/array.hpp"

// Index arithmetic on the host. A place is a row-major position in an array.
namespace clade::interpreter {

/// Row-major positions. A negative one lies outside its array.
using Places = std::vector<std::int64_t>;
/// What a coordinate adds to a place to put it outside.
inline constexpr std::int64_t outside = -(std::int64_t{1} << 48);

[[nodiscard]] std::vector<std::int64_t> strides_of(const Shape& shape);

/// For each point of a shape, the sum over its axes of `term(axis, coordinate)`.
template <class Term>
[[nodiscard]] Places places_of(const Shape& shape, const Term& term) {
  Places places(shape.element_count());
  std::int64_t filled = 1;
  for (std::size_t axis = shape.rank(); axis-- > 0 && !places.empty(); filled *= shape[axis]) {
    for (std::int64_t at = shape[axis]; at-- > 0;) {
      const std::int64_t added = term(axis, at);
      for (std::int64_t i = 0; i < filled; ++i) places[(at * filled) + i] = places[i] + added;
    }
  }
  return places;
}

/// For each point of `to`, its place in an array that broadcasts to it.
[[nodiscard]] Places broadcast_places(const Shape& from, const Shape& to);
/// An array of some shape, with the elements at these places.
[[nodiscard]] Array picked(const Array& source, const Shape& shape, const Places& places);

/// Where a padding operation finds a coordinate, which may lie outside its axis.
[[nodiscard]] std::int64_t fold_into_axis(graph::Op padding, std::int64_t at, std::int64_t extent);

/// An array seen as lines along one axis.
struct Lines {
  Lines(const Shape& shape, std::size_t axis)
      : length(shape[axis]),
        stride(strides_of(shape)[axis]),
        count(shape.element_count() / length) {}

  [[nodiscard]] std::int64_t place(std::int64_t line, std::int64_t at) const noexcept {
    return ((((line / stride) * length) + at) * stride) + (line % stride);
  }

  std::int64_t length;
  std::int64_t stride;
  std::int64_t count;
};

}  // namespace clade::interpreter
