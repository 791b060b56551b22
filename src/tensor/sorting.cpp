#include <clade/ops/sort.hpp>
#include <clade/tensor/combine.hpp>
#include <clade/tensor/creation.hpp>
#include <clade/tensor/eval.hpp>
#include <clade/tensor/indexing.hpp>
#include <clade/tensor/reductions.hpp>
#include <clade/tensor/sorting.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "ops/select/plan.hpp"
#include "ops/sort/plan.hpp"
#include "tensor/access.hpp"
#include "tensor/storage.hpp"

namespace clade {
namespace {

using detail::node_of;
using graph::Op;

const Stream& stream_of_both(std::string_view action, const Operand& a, const Operand& b) {
  return detail::common_stream(action, std::array{a, b});
}

graph::Sorted checked_sort(std::string_view action, const Tensor& x, std::int64_t axis,
                           Order order) {
  const graph::Sorted along{graph::resolve_axis(action, axis, x.shape()), order};
  ops::require_sortable(action, x.dtype(), x.shape()[along.axis]);
  return along;
}

Tensor first_indices(const Tensor& x, graph::Sorted along, std::int64_t kept) {
  return detail::derive(
      x, graph::make_node(Op::argsort, DType::i64, graph::with_extent(x.shape(), along.axis, kept),
                          {node_of(x)}, along));
}

// A tensor like `model` whose elements are yet to be written.
Tensor allocate_like(const Tensor& model) {
  auto storage = std::make_shared<detail::DeviceStorage>(detail::StreamState::of(model.stream()),
                                                         node_of(model)->byte_count());
  return detail::derive(model, graph::data(model.dtype(), model.shape(), std::move(storage)));
}

AnyBuffer elements_of(const Tensor& evaluated) {
  return detail::DeviceStorage::of(*node_of(evaluated)->storage())
      .buffer()
      .reinterpret(evaluated.dtype());
}

void require_rank_one(std::string_view action, std::string_view name, const Tensor& x) {
  if (x.rank() != 1) {
    throw ShapeError(fmt::format("{}: `{}` must have rank 1, but has shape {}", action, name,
                                 to_string(x.shape())));
  }
}

std::int64_t count_picked(const Tensor& mask) { return sum(mask.eval()).item<std::int64_t>(); }

// A mask of the first element of each run.
Tensor starts_of_runs(const Tensor& sorted) {
  return sorted != sorted.translate({1}) || arange(sorted.size(), sorted.stream()) == 0;
}

Tensor sort_all(std::string_view action, const Tensor& x) {
  ops::require_sortable(action, x.dtype(), x.size());
  return sort(x.reshape({x.size()})).eval();
}

}  // namespace

Tensor sort(const Tensor& x, std::int64_t axis, Order order) {
  return detail::derive(x, graph::make_node(Op::sort, x.dtype(), x.shape(), {node_of(x)},
                                            checked_sort("sort", x, axis, order)));
}

Tensor argsort(const Tensor& x, std::int64_t axis, Order order) {
  const graph::Sorted along = checked_sort("argsort", x, axis, order);
  return first_indices(x, along, x.shape()[along.axis]);
}

SortedPairs sort_by_key(const Tensor& keys, const Tensor& values, std::int64_t axis, Order order) {
  constexpr std::string_view action = "sort_by_key";
  const Stream& stream = stream_of_both(action, keys, values);
  checked_sort(action, keys, axis, order);
  if (keys.shape() != values.shape()) {
    throw ShapeError(fmt::format("{}: the keys have shape {}, but the values {}", action,
                                 to_string(keys.shape()), to_string(values.shape())));
  }
  eval(keys, values);
  SortedPairs sorted{allocate_like(keys), allocate_like(values)};
  ops::sort_by_key(stream, elements_of(keys), elements_of(values), elements_of(sorted.keys),
                   elements_of(sorted.values),
                   ops::SortOptions().along(keys.shape(), axis).order(order));
  return sorted;
}

TopK top_k(const Tensor& x, std::int64_t k, std::int64_t axis, Order order) {
  const graph::Sorted along = checked_sort("top_k", x, axis, order);
  ops::require_k_within(k, x.shape()[along.axis]);
  const Tensor indices = first_indices(x, along, k);
  return {gather(x, indices, axis), indices};
}

Tensor searchsorted(const Tensor& sorted, const Operand& keys, Side side) {
  constexpr std::string_view action = "searchsorted";
  const Stream& stream = stream_of_both(action, sorted, keys);
  require_rank_one(action, "sorted", sorted);
  const DType dtype = detail::common_dtype(std::array<Operand, 2>{sorted, keys});
  ops::require_ordered(action, dtype);
  const graph::NodePtr sought = detail::to_node(action, keys, dtype);
  if (sorted.size() == 0) return zeros(sought->shape(), DType::i64, stream);
  return detail::derive(sorted, graph::make_node(Op::searchsorted, DType::i64, sought->shape(),
                                                 {node_of(sorted.astype(dtype)), sought}, side));
}

Tensor histogram(const Tensor& x, const Tensor& edges) {
  constexpr std::string_view action = "histogram";
  const Stream& stream = stream_of_both(action, x, edges);
  require_rank_one(action, "edges", edges);
  ops::require_edge_count(edges.size());
  const DType dtype = graph::promote(x.dtype(), edges.dtype());
  ops::require_ordered(action, dtype);
  const Shape bins{edges.size() - 1};
  if (x.size() == 0) return zeros(bins, DType::i64, stream);
  return detail::derive(x, graph::make_node(Op::histogram, DType::i64, bins,
                                            {node_of(x), node_of(edges.astype(dtype))}));
}

Tensor histogram(const Tensor& x, std::int64_t bins, double low, double high) {
  if (bins < 1 || bins >= INT32_MAX || !std::isfinite(high - low) || low >= high) {
    throw ArgumentError(fmt::format(
        "histogram: it takes 1 to {} bins over a finite, rising range, but got {} from {} to {}",
        INT32_MAX - 1, bins, low, high));
  }
  const DType dtype = graph::working_real(x.dtype());
  return histogram(x, linspace(low, high, bins + 1, dtype, x.stream()));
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
    return take(x.reshape(extents), flatnonzero(mask), 0);
  }
  return detail::derive(x, graph::make_node(Op::compact, x.dtype(), {count_picked(mask)},
                                            {node_of(x), node_of(mask)}));
}

Tensor flatnonzero(const Tensor& x) {
  const Tensor mask = x.astype(DType::boolean);
  return detail::derive(
      x, graph::make_node(Op::flatnonzero, DType::i64, {count_picked(mask)}, {node_of(mask)}));
}

Tensor unique(const Tensor& x) {
  const Tensor sorted = sort_all("unique", x);
  return compact(sorted, starts_of_runs(sorted)).eval();
}

UniqueCounts unique_counts(const Tensor& x) {
  const Tensor sorted = sort_all("unique_counts", x);
  const Tensor starts = flatnonzero(starts_of_runs(sorted));
  UniqueCounts found{take(sorted, starts), starts.translate({-1}, x.size()) - starts};
  eval(found.values, found.counts);
  return found;
}

}  // namespace clade
