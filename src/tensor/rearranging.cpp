#include <clade/tensor/creation.hpp>
#include <clade/tensor/indexing.hpp>
#include <clade/tensor/rearranging.hpp>
#include <clade/tensor/scans.hpp>
#include <clade/tensor/sorting.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "graph/views.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"

namespace clade {
namespace {

// Each axis gets a new one beside it, along which the elements are repeated, and the two merge.
Tensor with_repeats(std::string_view action, const Tensor& x,
                    const std::vector<std::int64_t>& counts, bool repeats_whole) {
  std::vector<std::int64_t> apart;
  std::vector<std::int64_t> repeated;
  std::vector<std::int64_t> merged(counts.size());
  for (std::size_t axis = 0; axis < counts.size(); ++axis) {
    const std::int64_t extent = x.shape()[axis];
    if (counts[axis] < 0)
      throw ShapeError(fmt::format("{}: cannot repeat {} times", action, counts[axis]));
    merged[axis] = graph::checked_element_count({extent, counts[axis]});
    apart.push_back(extent);
    repeated.push_back(extent);
    if (counts[axis] == 1) continue;
    apart.insert(apart.end() - (repeats_whole ? 1 : 0), 1);
    repeated.insert(repeated.end() - (repeats_whole ? 1 : 0), counts[axis]);
  }
  return x.reshape(apart).broadcast(repeated).reshape(merged);
}

}  // namespace

Shape broadcast_shapes(const std::vector<Shape>& shapes) {
  Shape common;
  for (const Shape& shape : shapes) {
    static_cast<void>(shape.element_count());
    common = graph::broadcast_shapes("broadcast_shapes", common, shape);
  }
  return common;
}

std::vector<Tensor> broadcast_arrays(const std::vector<Tensor>& tensors) {
  Shape common;
  for (const Tensor& each : tensors)
    common = graph::broadcast_shapes("broadcast_arrays", common, each.shape());
  std::vector<Tensor> broadcast = tensors;
  for (Tensor& each : broadcast) each = each.broadcast(common);
  return broadcast;
}

Tensor moveaxis(const Tensor& x, const Axes& source, const Axes& destination) {
  constexpr std::string_view action = "moveaxis";
  if (source.size() != destination.size()) {
    throw ShapeError(fmt::format("moveaxis: axes {} need as many destinations, but got {}",
                                 to_string(source), to_string(destination)));
  }
  const graph::ReducedAxes moved = graph::resolve_axes(action, source, x.shape());
  const graph::ReducedAxes taken = graph::resolve_axes(action, destination, x.shape());
  std::vector<std::int64_t> order(x.rank());
  for (std::size_t i = 0; i < source.size(); ++i)
    order[graph::resolve_axis(action, destination[i], x.shape())] = source[i];
  for (std::size_t axis = 0, next = 0; axis < order.size(); ++axis) {
    if (taken.contains(axis)) continue;
    while (moved.contains(next)) ++next;
    order[axis] = static_cast<std::int64_t>(next++);
  }
  return x.permute(order);
}

Tensor roll(const Tensor& x, std::int64_t shift) {
  return roll(x.reshape({x.size()}), shift, 0).reshape(x.shape());
}

Tensor roll(const Tensor& x, const Offsets& shifts, const Axes& axes) {
  if (shifts.size() != 1 && shifts.size() != axes.size()) {
    throw ShapeError(fmt::format("roll: axes {} need one shift, or one each, but got {}",
                                 to_string(axes), to_string(shifts)));
  }
  std::vector<std::int64_t> starts(x.rank());
  for (std::size_t i = 0; i < axes.size(); ++i) {
    const std::size_t axis = graph::resolve_axis("roll", axes[i], x.shape());
    const std::int64_t extent = std::max<std::int64_t>(x.shape()[axis], 1);
    const std::int64_t shift = shifts[shifts.size() == 1 ? 0 : i] % extent;
    // The shorter way round, so that most elements stay inside.
    starts[axis] = ((starts[axis] - shift + (2 * extent) + (extent / 2)) % extent) - (extent / 2);
  }
  return detail::derive(x,
                        graph::extend(graph::Op::pad_wrap, detail::node_of(x), starts, x.shape()));
}

Tensor tile(const Tensor& x, const Shape& repetitions) {
  const std::size_t rank = std::max(x.rank(), repetitions.rank());
  const auto lengthened = [&](const Shape& shape) {
    std::vector<std::int64_t> extents = graph::extents_of(shape);
    extents.insert(extents.begin(), rank - shape.rank(), 1);
    return extents;
  };
  return with_repeats("tile", x.reshape(lengthened(x.shape())), lengthened(repetitions), true);
}

Tensor repeat(const Tensor& x, std::int64_t count) {
  return repeat(x.reshape({x.size()}), count, 0);
}

Tensor repeat(const Tensor& x, std::int64_t count, std::int64_t axis) {
  std::vector<std::int64_t> counts(x.rank(), 1);
  counts[graph::resolve_axis("repeat", axis, x.shape())] = count;
  return with_repeats("repeat", x, counts, false);
}

Tensor repeat(const Tensor& x, const Tensor& counts) {
  return repeat(x.reshape({x.size()}), counts, 0);
}

Tensor repeat(const Tensor& x, const Tensor& counts, std::int64_t axis) {
  const std::int64_t extent = x.shape()[graph::resolve_axis("repeat", axis, x.shape())];
  if (!graph::is_integer(counts.dtype())) {
    throw ArgumentError(
        fmt::format("repeat: counts must be integers, but are {}", to_string(counts.dtype())));
  }
  const Tensor each = detail::derive(
      counts, graph::broadcast("repeat", detail::to_node("repeat", counts, DType::i64), {extent}));
  if (extent == 0) return x;
  // With more, the total could wrap.
  const std::int64_t most = INT64_MAX / extent;
  const Tensor ends =
      cumsum(detail::checked(each, each < 0 || each > most, each, [](const Scalar& count) {
        throw ShapeError(fmt::format("repeat: cannot repeat {} times", graph::to_text(count)));
      })).eval();
  const auto total = ends.select(0, -1).item<std::int64_t>();
  return take(x, searchsorted(ends, arange(total, x.stream()), Side::right), axis,
              OutOfRange::clamp);
}

Tensor diagonal(const Tensor& x, std::int64_t offset) {
  graph::require_matrices("diagonal", x.shape());
  const std::int64_t above = std::clamp(offset, -x.shape()[-2], x.shape()[-1]);
  const std::int64_t top = std::max<std::int64_t>(-above, 0);
  const std::int64_t left = std::max<std::int64_t>(above, 0);
  const std::int64_t count = std::min(x.shape()[-2] - top, x.shape()[-1] - left);
  const Tensor square = x(ellipsis, Slice{top, top + count}, Slice{left, left + count});
  return detail::derive(x, graph::merge_axes(detail::node_of(square), x.rank() - 2, x.rank() - 1));
}

}  // namespace clade
