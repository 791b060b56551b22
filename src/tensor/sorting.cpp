#include <clade/tensor/indexing.hpp>
#include <clade/tensor/sorting.hpp>

#include <fmt/format.h>

#include <array>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "ops/sort/operation.hpp"
#include "tensor/access.hpp"
#include "tensor/operands.hpp"

namespace clade {
namespace {

using detail::node_of;

std::shared_ptr<const ops::Sort> checked_sort(std::string_view action, const Tensor& x,
                                              std::int64_t axis, Order order,
                                              ops::Payload payload) {
  const std::size_t along = graph::resolve_axis(action, axis, x.shape());
  ops::require_sortable(action, x.dtype(), x.shape()[along]);
  return std::make_shared<const ops::Sort>(along, order, payload);
}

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
  const Stream& stream = detail::common_stream(action, std::array<Operand, 2>{keys, values});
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

}  // namespace clade
