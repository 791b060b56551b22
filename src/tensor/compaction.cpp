// Stream compaction: the elements that a mask picks, and their positions.

#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/indexing.hpp>
#include <clade/tensor/reductions.hpp>
#include <clade/tensor/sorting.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "graph/build.hpp"
#include "ops/select/operation.hpp"
#include "tensor/access.hpp"
#include "tensor/operands.hpp"

namespace clade {
namespace {

using detail::node_of;

std::int64_t count_picked(const Tensor& mask) { return sum(mask.eval()).item<std::int64_t>(); }

}  // namespace

Tensor compact(const Tensor& x, const Tensor& mask) {
  static_cast<void>(detail::common_stream("compact", std::array<Operand, 2>{x, mask}));
  if (mask.dtype() != DType::boolean) {
    throw ArgumentError(
        fmt::format("compact: the mask must be bool, but is {}", to_string(mask.dtype())));
  }
  if (mask.rank() > x.rank() ||
      !std::equal(mask.shape().begin(), mask.shape().end(), x.shape().begin())) {
    throw ShapeError(
        fmt::format("compact: the mask's shape {} is not that of the leading axes of {}",
                    to_string(mask.shape()), to_string(x.shape())));
  }
  if (mask.rank() < x.rank()) {
    std::vector<std::int64_t> extents{mask.size()};
    extents.insert(extents.end(), x.shape().begin() + mask.rank(), x.shape().end());
    return take(x.reshape(extents), flatnonzero(mask), 0, OutOfRange::clamp);
  }
  return detail::derive(
      x, graph::call(std::make_shared<const ops::Compact>(), {node_of(x), node_of(mask)}, x.dtype(),
                     {count_picked(mask)}));
}

Tensor flatnonzero(const Tensor& x) {
  const Tensor mask = x.astype(DType::boolean);
  return detail::derive(x, graph::call(std::make_shared<const ops::FlatNonzero>(), {node_of(mask)},
                                       DType::i64, {count_picked(mask)}));
}

std::vector<Tensor> nonzero(const Tensor& x) {
  if (x.rank() == 0) throw ShapeError("nonzero: a scalar has no axes; reshape it to {1}");
  Tensor rest = flatnonzero(x).eval();
  std::vector<Tensor> coordinates(x.rank());
  for (std::size_t axis = x.rank() - 1; axis > 0; --axis) {
    coordinates[axis] = rest % x.shape()[axis];
    rest = floor_divide(rest, x.shape()[axis]);
  }
  coordinates.front() = rest;
  return coordinates;
}

}  // namespace clade
