#include "interpreter/places.hpp"

#include <algorithm>

namespace clade::interpreter {

std::vector<std::int64_t> strides_of(const Shape& shape) {
  std::vector<std::int64_t> strides(shape.rank(), 1);
  for (std::size_t axis = shape.rank(); axis-- > 1;)
    strides[axis - 1] = strides[axis] * shape[axis];
  return strides;
}

Places broadcast_places(const Shape& from, const Shape& to) {
  const std::vector<std::int64_t> strides = strides_of(from);
  const std::size_t added = to.rank() - from.rank();
  return places_of(to, [&](std::size_t axis, std::int64_t at) {
    return axis < added || from[axis - added] == 1 ? 0 : at * strides[axis - added];
  });
}

Array picked(const Array& source, const Shape& shape, const Places& places) {
  Array result(source.dtype, shape);
  for (std::int64_t i = 0; i < std::ssize(places); ++i) result.copy(i, source, places[i]);
  return result;
}

std::int64_t fold_into_axis(graph::Op padding, std::int64_t at, std::int64_t extent) {
  if (padding == graph::Op::pad_edge || extent == 1)
    return std::clamp<std::int64_t>(at, 0, extent - 1);
  const auto within = [&](std::int64_t period) { return ((at % period) + period) % period; };
  if (padding == graph::Op::pad_wrap) return within(extent);
  const std::int64_t repeated = padding == graph::Op::pad_symmetric ? 1 : 0;
  const std::int64_t period = 2 * (extent - 1 + repeated);
  return within(period) < extent ? within(period) : period - repeated - within(period);
}

}  // namespace clade::interpreter
