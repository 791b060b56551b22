#include <algorithm>
#include <array>

#include "autodiff/rules.hpp"
#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "tensor/access.hpp"

namespace clade::autodiff {
namespace {

using detail::derive;
using detail::node_of;
using graph::AxisMap;
using graph::AxisMaps;
using graph::AxisRange;
using graph::Op;

// A view picks a slice, reorders its axes, takes diagonals, and broadcasts along the axes left
// over.
void through_view(const Backward& step) {
  const auto& maps = step.node().attribute<AxisMaps>();
  graph::ReducedAxes repeated =
      graph::resolve_axes("view", detail::all_axes(step.output()), step.node().shape());
  AxisMaps back(step.node().shape().rank(), {.step = 0});
  std::vector<AxisRange> ranges;
  graph::ListBuilder<Shape> extents;
  for (const auto [from, start, stride] : maps) {
    if (stride != 0) {
      repeated.mask &= ~(std::uint64_t{1} << from);
      back[from] = {std::ssize(ranges), 0, 1};
    }
    ranges.push_back(
        {start, stride == 0 ? 1 : stride, stride == 0 ? 1 : step.node().shape()[from]});
    extents.append(ranges.back().count);
  }
  Tensor patch = step.cotangent();
  if (repeated.mask != 0) patch = sum(patch, axes_in(repeated), keepdims);
  if (maps.empty()) return step.add(0, patch.reshape({}));
  patch =
      derive(patch, graph::make_node(Op::strided, patch.dtype(), extents, {node_of(patch)}, back));
  for (std::int64_t axis = 0; axis < std::ssize(maps); ++axis) {
    if (maps[axis].step == 0 || back[maps[axis].from].from == axis) continue;
    patch =
        where(positions_along(patch, axis) == positions_along(patch, back[maps[axis].from].from),
              patch, 0);
  }
  step.add_slice(std::move(ranges), patch);
}

// What falls outside the base has been dropped.
void through_update_slice(const Backward& step) {
  const auto& placement = step.node().attribute<AxisMaps>();
  const Tensor cotangent = step.cotangent();
  const Shape& shape = step.input_shape(1);
  if (step.wants(0)) {
    step.add(0, derive(cotangent,
                       graph::update_slice(node_of(cotangent),
                                           graph::zeros(cotangent.dtype(), shape), placement)));
  }
  if (!step.wants(1)) return;
  std::vector<AxisRange> inside;
  std::vector<std::int64_t> before;
  std::vector<std::int64_t> after;
  for (std::size_t axis = 0; axis < shape.rank(); ++axis) {
    const AxisMap& map = placement[axis];
    const auto count_below = [&](std::int64_t bound) {
      return std::clamp<std::int64_t>((bound - map.start + map.step - 1) / map.step, 0,
                                      shape[axis]);
    };
    const std::int64_t first = count_below(0);
    const std::int64_t end = count_below(cotangent.shape()[axis]);
    if (first >= end) return;
    inside.push_back({map.start + (first * map.step), map.step, end - first});
    before.push_back(first);
    after.push_back(shape[axis] - end);
  }
  const Tensor visible = derive(cotangent, graph::slice(node_of(cotangent), inside));
  step.add(1, visible.shape() == shape ? visible : visible.pad(before, after));
}

void through_concatenate(const Backward& step) {
  const std::size_t axis = step.node().attribute<graph::IndexedAxis>().axis;
  std::int64_t start = 0;
  for (std::size_t input = 0; input < step.record().inputs.size(); ++input) {
    const std::int64_t end = start + step.input_shape(input)[axis];
    step.add(input, step.cotangent().slice(static_cast<std::int64_t>(axis), start, end));
    start = end;
  }
}

// The elements that a padding reads from `position` on, as far as they form one range.
AxisRange range_of_padding(Op op, std::int64_t position, std::int64_t extent) {
  if (extent == 1) return {0, 0, INT64_MAX};
  if (op == Op::pad_edge && position < 0) return {0, 0, -position};
  if (op == Op::pad_edge && position >= extent) return {extent - 1, 0, INT64_MAX};
  const std::int64_t skipped = op == Op::pad_reflect ? 1 : 0;
  const std::int64_t period = op == Op::pad_wrap ? extent : 2 * (extent - skipped);
  const std::int64_t phase = ((position % period) + period) % period;
  if (phase < extent) return {phase, 1, extent - phase};
  return {period - 1 + skipped - phase, -1, period - phase};
}

// Adds the borders along one axis to the elements that they repeat.
Tensor fold_borders(const Tensor& padded, Op op, std::size_t axis, std::int64_t start,
                    std::int64_t extent) {
  constexpr std::int64_t most_periods = 6;
  const std::int64_t length = padded.shape()[axis];
  const auto along = static_cast<std::int64_t>(axis);
  if (op == Op::pad_wrap && length == extent) return roll(padded, start, along);
  if (op != Op::pad_edge && length > most_periods * extent) {
    const Tensor sources =
        derive(padded, graph::extend(op, graph::position({extent}), {start}, {length}));
    return add_at_positions(padded, sources.reshape(positions_along(padded, along).shape()), along,
                            extent);
  }
  const Shape shape = graph::with_extent(padded.shape(), axis, extent);
  Cotangent folded;
  for (std::int64_t done = 0; done < length;) {
    const AxisRange range = range_of_padding(op, start + done, extent);
    const std::int64_t count = std::min(range.count, length - done);
    const Tensor part = padded.slice(along, done, done + count);
    std::vector<AxisRange> ranges = graph::whole_ranges(shape);
    ranges[axis] =
        range.step == 0 ? AxisRange{range.start, 1, 1} : AxisRange{range.start, range.step, count};
    folded.add(std::move(ranges), range.step == 0 ? sum(part, along, keepdims) : part);
    done += count;
  }
  return folded.total(shape);
}

void through_padding(const Backward& step) {
  Tensor folded = step.cotangent();
  for (std::size_t axis = 0; axis < folded.rank(); ++axis) {
    const std::int64_t start = step.node().attribute<AxisMaps>()[axis].start;
    const std::int64_t extent = step.input_shape()[axis];
    if (start != 0 || extent != folded.shape()[axis])
      folded = fold_borders(folded, step.node().op(), axis, start, extent);
  }
  step.add(0, folded);
}

void through_resample(const Backward& step) {
  Tensor total = step.cotangent();
  for (std::int64_t axis = 0; axis < std::ssize(step.input_shape()); ++axis) {
    const std::int64_t extent = step.input_shape()[axis];
    const std::int64_t length = total.shape()[axis];
    if (length == extent) continue;
    total =
        length % extent == 0
            ? sum(total.windows(axis, length / extent, length / extent), -1)
            : add_at_positions(
                  total,
                  floor_divide(positions_along(total, axis).astype(DType::i64) * extent, length),
                  axis, extent);
  }
  step.add(0, total);
}

// `out[m] = sum over i + j = m of x[i, j]`, for an axis and the one after it.
Tensor sum_antidiagonals(Tensor x, std::int64_t axis) {
  if (x.shape()[axis] < x.shape()[axis + 1]) x = moveaxis(x, axis, axis + 1);
  const std::int64_t terms = x.shape()[axis + 1];
  if (terms == 1) return x.squeeze(axis + 1);
  const Tensor sheared = padded_along(x, axis, terms - 1, terms - 1).windows(axis, terms).flip(-1);
  return sum(derive(x, graph::merge_axes(node_of(sheared), axis + 1, x.rank())), axis + 1);
}

// Overlap-add. Each window is split into blocks of one step, and block j of window i lands on block
// i + j.
void through_windows(const Backward& step) {
  const auto axis = static_cast<std::int64_t>(step.node().attribute<graph::Windows>().axis);
  const Tensor windows = moveaxis(step.cotangent(), -1, axis + 1);
  const std::int64_t size = windows.shape()[axis + 1];
  const std::int64_t stride = step.node().attribute<graph::Windows>().step;
  const std::int64_t blocks = (size + stride - 1) / stride;
  std::vector<std::int64_t> extents = graph::extents_of(windows.shape());
  extents[axis + 1] = stride;
  extents.insert(extents.begin() + axis + 1, blocks);
  const Tensor added = sum_antidiagonals(
      padded_along(windows, axis + 1, 0, (blocks * stride) - size).reshape(extents), axis);
  const std::int64_t extent = step.input_shape()[axis];
  const std::int64_t length = added.shape()[axis] * stride;
  const Tensor line = added.reshape(graph::with_extent(step.input_shape(), axis, length));
  step.add(0, length >= extent ? line.slice(axis, 0, extent)
                               : padded_along(line, axis, 0, extent - length));
}

// Each number is a block of `re im` over `-im re`.
void through_real_matrix(const Backward& step) {
  const auto entry = [&](std::int64_t row, std::int64_t column) {
    return step.cotangent().select(-3, row).select(-1, column);
  };
  step.add(0, make_complex(entry(0, 0) + entry(1, 1), entry(0, 1) - entry(1, 0)));
}

template <graph::NodePtr (*Inverse)(graph::NodePtr)>
void through_inverse(const Backward& step) {
  const Tensor cotangent = step.cotangent();
  step.add(0, derive(cotangent, Inverse(node_of(cotangent))));
}

constexpr auto rules_of_views = std::to_array<Rule>({
    {"reshape",
     [](const Backward& step) { step.add(0, step.cotangent().reshape(step.input_shape())); }},
    {"view", through_view},
    {"scale", through_resample},
    {"windows", through_windows},
    {"pad_edge", through_padding},
    {"pad_reflect", through_padding},
    {"pad_symmetric", through_padding},
    {"pad_wrap", through_padding},
    {"parts", through_inverse<graph::from_parts>},
    {"from_parts", through_inverse<graph::parts>},
    {"real_matrix", through_real_matrix},
    {"update_slice", through_update_slice},
    {"concatenate", through_concatenate},
});

}  // namespace

std::span<const Rule> view_rules() { return rules_of_views; }

}  // namespace clade::autodiff
