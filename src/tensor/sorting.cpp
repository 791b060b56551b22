#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/indexing.hpp>
#include <clade/tensor/reductions.hpp>
#include <clade/tensor/sorting.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "ops/select/operation.hpp"
#include "ops/sort/operation.hpp"
#include "tensor/access.hpp"

namespace clade {
namespace {

using detail::node_of;

const Stream& stream_of_both(std::string_view action, const Operand& a, const Operand& b) {
  return detail::common_stream(action, std::array{a, b});
}

std::shared_ptr<const ops::Sort> checked_sort(std::string_view action, const Tensor& x,
                                              std::int64_t axis, Order order,
                                              ops::Payload payload) {
  const std::size_t along = graph::resolve_axis(action, axis, x.shape());
  ops::require_sortable(action, x.dtype(), x.shape()[along]);
  return std::make_shared<const ops::Sort>(along, order, payload);
}

std::int64_t count_picked(const Tensor& mask) { return sum(mask.eval()).item<std::int64_t>(); }

}  // namespace

Tensor sort(const Tensor& x, std::int64_t axis, Order order) {
  const auto operation = checked_sort("sort", x, axis, order, ops::Payload::none);
  if (x.shape()[graph::resolve_axis("sort", axis, x.shape())] == 1) return x;
  return detail::derive(x, graph::call(operation, {node_of(x)}, x.dtype(), x.shape()));
}

Tensor argsort(const Tensor& x, std::int64_t axis, Order order) {
  return detail::derive(
      x, graph::call(checked_sort("argsort", x, axis, order, ops::Payload::indices), {node_of(x)},
                     DType::i64, x.shape()));
}

SortedPairs sort_by_key(const Tensor& keys, const Tensor& values, std::int64_t axis, Order order) {
  constexpr std::string_view action = "sort_by_key";
  const Stream& stream = stream_of_both(action, keys, values);
  auto operation = checked_sort(action, keys, axis, order, ops::Payload::values);
  if (keys.shape() != values.shape()) {
    throw ShapeError(fmt::format("{}: the keys have shape {}, but the values {}", action,
                                 to_string(keys.shape()), to_string(values.shape())));
  }
  if (keys.size() == 0) return {keys, values};
  const std::vector<graph::NodePtr> sorted = graph::call(
      {std::move(operation), {{keys.dtype(), keys.shape()}, {values.dtype(), values.shape()}}},
      {node_of(keys), node_of(values)});
  return {detail::TensorAccess::wrap(sorted[0], stream),
          detail::TensorAccess::wrap(sorted[1], stream)};
}

TopK top_k(const Tensor& x, std::int64_t k, std::int64_t axis, Order order) {
  const auto operation = checked_sort("top_k", x, axis, order, ops::Payload::indices);
  ops::require_k_within(k, x.shape()[operation->axis()]);
  const Tensor indices =
      detail::derive(x, graph::call(operation, {node_of(x)}, DType::i64,
                                    graph::with_extent(x.shape(), operation->axis(), k)));
  return {gather(x, indices, axis, OutOfRange::clamp), indices};
}

Tensor compact(const Tensor& x, const Tensor& mask) {
  stream_of_both("compact", x, mask);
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
