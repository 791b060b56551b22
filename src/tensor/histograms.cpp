// Counts and sums by bins. No value is rounded on its way into one.

#include <clade/tensor/combine.hpp>
#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/indexing.hpp>
#include <clade/tensor/reductions.hpp>
#include <clade/tensor/sorting.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "graph/views.hpp"
#include "ops/select/operation.hpp"
#include "ops/sort/plan.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/distribution.hpp"
#include "tensor/operands.hpp"

namespace clade {
namespace {

using detail::node_of;

Tensor count_in_bins(const Tensor& x, const Tensor& edges) {
  const Shape bins{edges.size() - 1};
  if (x.size() == 0) return zeros(bins, DType::i64, x.stream());
  return detail::derive(x, graph::call(std::make_shared<const ops::Histogram>(),
                                       {node_of(x), node_of(edges)}, DType::i64, bins));
}

Tensor weights_for(std::string_view action, const Tensor& x, const Tensor& weights) {
  static_cast<void>(detail::common_stream(action, std::array<Operand, 2>{x, weights}));
  return detail::derive(x, graph::broadcast(action, node_of(weights), x.shape()));
}

// Without weights it counts.
Tensor total_in_bins(const Tensor& x, const Tensor& edges, const Tensor& weights) {
  if (!weights.has_value()) return count_in_bins(x, edges);
  const std::int64_t bins = edges.size() - 1;
  const Tensor bin =
      where(x <= edges(-1), searchsorted(edges(Slice{0, -1}), x, Side::right), 0) - 1;
  return segment_sum(weights_for("histogram", x, weights), bin, bins, OutOfRange::zero);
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

Tensor between_edges(const Tensor& x, const Tensor& edges, const Tensor& weights) {
  constexpr std::string_view action = "histogram";
  static_cast<void>(detail::common_stream(action, std::array<Operand, 2>{x, edges}));
  graph::require_rank_one(action, "edges", edges.shape());
  ops::require_edge_count(edges.size());
  ops::require_ordered(action, x.dtype());
  ops::require_ordered(action, edges.dtype());
  const Tensor numbers = edges.dtype() == DType::boolean ? edges.astype(DType::u8) : edges;
  const Tensor upper = numbers.slice(0, 1, edges.size());
  return detail::checked(
      total_in_bins(x, numbers, weights), !(numbers.slice(0, 0, -1) <= upper), upper,
      [](const Scalar& edge) {
        throw ArgumentError(fmt::format(
            "histogram: the edges must ascend, but do not on the way to {}", graph::to_text(edge)));
      });
}

// The edges are worked out on the host, and rounded into their bins in a dtype that holds the
// values. That moves no value to another bin, and needs no doubles on the device.
Tensor in_even_bins(const Tensor& x, std::int64_t bins, double low, double high,
                    const Tensor& weights) {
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
      return zeros({bins}, weights.has_value() ? graph::summed_dtype(weights.dtype()) : DType::i64,
                   x.stream());
    }
  }
  const auto bytes =
      std::make_shared<detail::HostBytes>(static_cast<std::size_t>(reached + 1) * size_of(dtype));
  for (std::int64_t i = 0; i <= reached; ++i) {
    graph::store_element(round_edge(edge(i), dtype, i < reached), dtype,
                         &(*bytes)[static_cast<std::size_t>(i) * size_of(dtype)]);
  }
  const Tensor counts =
      total_in_bins(x, detail::start_upload(bytes, dtype, {reached + 1}, x.stream()), weights);
  return reached == bins ? counts : counts.pad({0}, {bins - reached});
}

Tensor over_own_range(const Tensor& x, std::int64_t bins, const Tensor& weights) {
  ops::require_ordered("histogram", x.dtype());
  if (x.size() == 0) return in_even_bins(x, bins, 0, 1, weights);
  const std::vector<double> ends = join({min(x.eval()), max(x)}).to_vector<double>();
  // An integer may have been rounded inwards, and equal ends need some width, as in NumPy.
  const double rounding =
      graph::is_integer(x.dtype()) ? std::max(-ends[0], ends[1]) * DBL_EPSILON : 0;
  const double margin = std::max(ends[0] == ends[1] ? 0.5 : 0, rounding >= 2 ? rounding : 0);
  return in_even_bins(x, bins, ends[0] - margin, ends[1] + margin, weights);
}

void require_bin_numbers(const Tensor& x, std::int64_t length) {
  if (!graph::is_integer(x.dtype()) && x.dtype() != DType::boolean)
    throw ArgumentError(
        fmt::format("bincount: it takes integers, but got {}", to_string(x.dtype())));
  if (length < 0 || length >= INT32_MAX || (length == 0 && x.size() != 0)) {
    throw ShapeError(fmt::format("bincount: the length must be from {} to {}, but is {}",
                                 x.size() == 0 ? 0 : 1, INT32_MAX - 1, length));
  }
}

Tensor if_all_are_bins(const Tensor& totals, const Tensor& x) {
  if (x.size() == 0) return totals;
  const std::int64_t length = totals.size();
  const Tensor least = min(x);
  const Tensor greatest = max(x);
  return detail::checked(
      totals, least < 0 || greatest >= length, where(least < 0, least, greatest),
      [length](const Scalar& number) {
        throw IndexError(fmt::format("bincount: {} is out of range for length {}",
                                     graph::to_text(number), length));
      });
}

}  // namespace

Tensor histogram(const Tensor& x, const Tensor& edges) { return between_edges(x, edges, {}); }

Tensor histogram(const Tensor& x, const Tensor& edges, const Tensor& weights) {
  return between_edges(x, edges, weights);
}

Tensor histogram(const Tensor& x, std::int64_t bins, double low, double high) {
  return in_even_bins(x, bins, low, high, {});
}

Tensor histogram(const Tensor& x, std::int64_t bins, double low, double high,
                 const Tensor& weights) {
  return in_even_bins(x, bins, low, high, weights);
}

Tensor histogram(const Tensor& x, std::int64_t bins) { return over_own_range(x, bins, {}); }

Tensor histogram(const Tensor& x, std::int64_t bins, const Tensor& weights) {
  return over_own_range(x, bins, weights);
}

Tensor bincount(const Tensor& x, std::int64_t length) {
  require_bin_numbers(x, length);
  return if_all_are_bins(count_in_bins(x, arange(length + 1, DType::i32, x.stream())), x);
}

Tensor bincount(const Tensor& x, std::int64_t length, const Tensor& weights) {
  require_bin_numbers(x, length);
  const Tensor ids = x.dtype() == DType::boolean ? x.astype(DType::u8) : x;
  return if_all_are_bins(
      segment_sum(weights_for("bincount", x, weights), ids, length, OutOfRange::zero), x);
}

}  // namespace clade
