// Where values fall among ascending ones. No value is rounded on the way.

#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/sorting.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>

#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "ops/select/operation.hpp"
#include "ops/sort/plan.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/distribution.hpp"

namespace clade {
namespace {

using detail::node_of;

void require_rank_one(std::string_view action, std::string_view name, const Tensor& x) {
  if (x.rank() != 1) {
    throw ShapeError(fmt::format("{}: `{}` must have rank 1, but has shape {}", action, name,
                                 to_string(x.shape())));
  }
}

Tensor search_in_one_dtype(const Tensor& sorted, const Tensor& keys, Side side) {
  if (sorted.size() == 0) return zeros(keys.shape(), DType::i64, keys.stream());
  return detail::derive(sorted,
                        graph::call(std::make_shared<const ops::Search>(side),
                                    {node_of(sorted), node_of(keys)}, DType::i64, keys.shape()));
}

// A key that lies between two elements of the dtype is replaced by one of them. It goes to the
// left of an upper neighbour, and to the right of a lower one.
Tensor search_for_number(const Tensor& sorted, const Scalar& given, Side side) {
  const Scalar key = graph::as_written(given, sorted.dtype());
  const bool is_past_integers = std::isnan(key.real()) && !graph::is_floating(sorted.dtype());
  const Scalar near = graph::neighbour(is_past_integers ? Scalar(INFINITY) : key, sorted.dtype());
  if (graph::compare(near, key) > 0) side = Side::left;
  if (graph::compare(near, key) < 0 || is_past_integers) side = Side::right;
  return search_in_one_dtype(sorted, full({}, near, sorted.dtype(), sorted.stream()), side);
}

Tensor search_for_tensor(const Tensor& sorted, const Tensor& keys, Side side) {
  for (const DType dtype : {sorted.dtype(), keys.dtype()}) {
    if (detail::holds_exactly(dtype, sorted) && detail::holds_exactly(dtype, keys)) {
      return search_in_one_dtype(sorted.astype(dtype), keys.astype(dtype), side);
    }
  }
  const Tensor wide = sorted.astype(graph::widen_half(sorted.dtype()));
  const detail::Neighbours near = detail::neighbours(keys, wide.dtype());
  return where(side == Side::left ? near.is_below : !near.is_above,
               search_in_one_dtype(wide, near.values, Side::right),
               search_in_one_dtype(wide, near.values, Side::left));
}

Tensor count_in_bins(const Tensor& x, const Tensor& edges) {
  const Shape bins{edges.size() - 1};
  if (x.size() == 0) return zeros(bins, DType::i64, x.stream());
  return detail::derive(x, graph::call(std::make_shared<const ops::Histogram>(),
                                       {node_of(x), node_of(edges)}, DType::i64, bins));
}

// The value of an integer dtype, f32 or f64 that is nearest to `edge` on one side of it.
Scalar round_edge(const Scalar& edge, DType dtype, bool upwards) {
  if (graph::is_integer(dtype)) {
    return graph::neighbour(upwards ? std::ceil(edge.real()) : std::floor(edge.real()), dtype);
  }
  const Scalar near = graph::neighbour(edge, dtype);
  if (upwards ? near.real() >= edge.real() : near.real() <= edge.real()) return near;
  return std::nextafter(static_cast<float>(near.real()), upwards ? INFINITY : -INFINITY);
}

}  // namespace

Tensor searchsorted(const Tensor& sorted, const Operand& keys, Side side) {
  constexpr std::string_view action = "searchsorted";
  static_cast<void>(detail::common_stream(action, std::array{Operand(sorted), keys}));
  require_rank_one(action, "sorted", sorted);
  ops::require_ordered(action, sorted.dtype());
  ops::require_ordered(action, detail::dtype_of_operand(keys));
  const Tensor ordered = sorted.dtype() == DType::boolean ? sorted.astype(DType::u8) : sorted;
  const Tensor* tensor = detail::TensorAccess::tensor(keys);
  return tensor != nullptr ? search_for_tensor(ordered, *tensor, side)
                           : search_for_number(ordered, detail::TensorAccess::scalar(keys), side);
}

Tensor histogram(const Tensor& x, const Tensor& edges) {
  constexpr std::string_view action = "histogram";
  static_cast<void>(detail::common_stream(action, std::array<Operand, 2>{x, edges}));
  require_rank_one(action, "edges", edges);
  ops::require_edge_count(edges.size());
  ops::require_ordered(action, x.dtype());
  ops::require_ordered(action, edges.dtype());
  const Tensor numbers = edges.dtype() == DType::boolean ? edges.astype(DType::u8) : edges;
  const Tensor upper = numbers.slice(0, 1, edges.size());
  return detail::checked(
      count_in_bins(x, numbers), !(numbers.slice(0, 0, -1) <= upper), upper,
      [](const Scalar& edge) {
        throw ArgumentError(fmt::format(
            "histogram: the edges must ascend, but do not on the way to {}", graph::to_text(edge)));
      });
}

// The edges are worked out on the host, and rounded into their bins in a dtype that holds the
// values. That moves no value to another bin, and needs no doubles on the device.
Tensor histogram(const Tensor& x, std::int64_t bins, double low, double high) {
  if (bins < 1 || bins >= INT32_MAX || !std::isfinite(high - low) || low >= high) {
    throw ArgumentError(fmt::format(
        "histogram: it takes 1 to {} bins over a finite, rising range, but got {} from {} to {}",
        INT32_MAX - 1, bins, low, high));
  }
  ops::require_ordered("histogram", x.dtype());
  const DType dtype = x.dtype() == DType::boolean ? DType::u8 : graph::widen_half(x.dtype());
  const double width = (high - low) / static_cast<double>(bins);
  const double slack = 4 * DBL_EPSILON * std::max(std::fabs(low), std::fabs(high));
  const auto edge = [&](std::int64_t i) {
    return graph::as_written(i == bins ? high : low + (static_cast<double>(i) * width), x.dtype(),
                             slack);
  };
  // Integers have no edge past their range, so the bins there are left out.
  std::int64_t reached = bins;
  if (graph::is_integer(dtype)) {
    while (reached > 0 && graph::compare(edge(reached - 1), graph::highest(dtype)) > 0) --reached;
    if (reached == 0 || graph::compare(high, graph::lowest(dtype)) < 0) {
      return zeros({bins}, DType::i64, x.stream());
    }
  }
  const auto bytes =
      std::make_shared<detail::HostBytes>(static_cast<std::size_t>(reached + 1) * size_of(dtype));
  for (std::int64_t i = 0; i <= reached; ++i) {
    graph::store_element(round_edge(edge(i), dtype, i < reached), dtype,
                         &(*bytes)[static_cast<std::size_t>(i) * size_of(dtype)]);
  }
  const Tensor counts =
      count_in_bins(x, detail::start_upload(bytes, dtype, {reached + 1}, x.stream()));
  return reached == bins ? counts : counts.pad({0}, {bins - reached});
}

}  // namespace clade
