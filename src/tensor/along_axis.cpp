#include "tensor/along_axis.hpp"

#include <clade/tensor/creation.hpp>

#include "graph/axes.hpp"
#include "tensor/positions.hpp"

namespace clade::detail {

Tensor padded_along(const Tensor& x, std::int64_t axis, std::int64_t before, std::int64_t after) {
  if (before == 0 && after == 0) return x;
  const std::size_t along = graph::resolve_axis("pad", axis, x.shape());
  std::vector<std::int64_t> leading(x.rank());
  std::vector<std::int64_t> trailing(x.rank());
  leading[along] = before;
  trailing[along] = after;
  return x.pad(leading, trailing);
}

Tensor resized(const Tensor& x, std::size_t axis, std::int64_t extent) {
  const auto along = static_cast<std::int64_t>(axis);
  const std::int64_t missing = extent - x.shape()[axis];
  return missing < 0 ? x.slice(along, 0, extent) : padded_along(x, along, 0, missing);
}

Tensor positions_along(const Tensor& x, std::int64_t axis) {
  const std::int64_t extent = x.shape()[axis];
  return arange(extent, position_dtype(extent), x.stream())
      .reshape(graph::vector_shape(x.rank(), axis, extent));
}

}  // namespace clade::detail
