#include "graph/views.hpp"

#include <clade/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"

namespace clade::graph {
namespace {

NodePtr view(Op op, NodePtr input, const Shape& shape, Attribute attribute = {}) {
  const DType dtype = input->dtype();
  return make_node(op, dtype, shape, {std::move(input)}, std::move(attribute));
}

}  // namespace

AxisRange resolve_slice(std::string_view action, std::int64_t extent, std::int64_t start,
                        std::int64_t stop, std::int64_t step) {
  if (step == 0) throw ShapeError(fmt::format("{}: the step must not be 0", action));
  const std::int64_t lowest = step > 0 ? 0 : -1;
  const auto clip = [&](std::int64_t bound) {
    return std::clamp(bound < 0 ? bound + extent : bound, lowest, extent + lowest);
  };
  const std::int64_t first = clip(start);
  const std::int64_t distance = clip(stop) - first;
  if (distance == 0 || (distance > 0) != (step > 0)) return {};
  const std::int64_t count = ((distance + (step > 0 ? -1 : 1)) / step) + 1;
  return {.start = first, .step = count == 1 ? 1 : step, .count = count};
}

AxisMaps identity_maps(std::size_t rank) {
  AxisMaps maps(rank);
  for (std::size_t axis = 0; axis < rank; ++axis) maps[axis].from = static_cast<std::int64_t>(axis);
  return maps;
}

Shape resolve_shape(std::string_view action, const Shape& from, const Shape& shape) {
  const std::int64_t count = from.element_count();
  Shape resolved = shape;
  if (std::ranges::count(shape, -1) == 1) {
    const auto axis = static_cast<std::size_t>(std::ranges::find(shape, -1) - shape.begin());
    const std::int64_t known = with_extent(shape, axis, 1).element_count();
    if (known == 0 || count % known != 0) {
      throw ShapeError(fmt::format("{}: no one extent in place of -1 makes shape {} into {}",
                                   action, to_string(from), to_string(shape)));
    }
    resolved = with_extent(shape, axis, count / known);
  }
  if (checked_element_count(resolved) != count) {
    throw ShapeError(fmt::format("{}: shape {} has {} elements, but {} has {}", action,
                                 to_string(from), count, to_string(resolved),
                                 resolved.element_count()));
  }
  return resolved;
}

NodePtr reshape(NodePtr input, const Shape& shape) {
  if (shape == input->shape()) return input;
  const Shape resolved = resolve_shape("reshape", input->shape(), shape);
  if (resolved == input->shape()) return input;
  return view(Op::reshape, std::move(input), resolved);
}

NodePtr permute(NodePtr input, const Axes& order) {
  const Shape& from = input->shape();
  if (order.size() != from.rank()) {
    throw ShapeError(fmt::format("permute: axes {} must name each axis of shape {} once",
                                 to_string(order), to_string(from)));
  }
  static_cast<void>(resolve_axes("permute", order, from));
  AxisMaps maps(from.rank());
  ListBuilder<Shape> extents;
  for (const std::int64_t given : order) {
    const std::size_t axis = resolve_axis("permute", given, from);
    maps[axis].from = std::ssize(extents);
    extents.append(from[axis]);
  }
  if (std::ranges::is_sorted(maps, {}, &AxisMap::from)) return input;
  return view(Op::strided, std::move(input), extents, std::move(maps));
}

NodePtr broadcast(std::string_view action, NodePtr input, const Shape& shape, Alignment alignment) {
  const Shape& from = input->shape();
  if (from == shape) return input;
  const bool leading = alignment == Alignment::first_axis;
  const std::size_t skipped = leading ? 0 : shape.rank() - from.rank();
  bool possible = from.rank() <= shape.rank();
  AxisMaps maps(from.rank());
  for (std::size_t axis = 0; possible && axis < from.rank(); ++axis) {
    possible = from[axis] == 1 || from[axis] == shape[skipped + axis];
    maps[axis] = {.from = static_cast<std::int64_t>(skipped + axis),
                  .step = from[axis] == 1 ? 0 : 1};
  }
  if (!possible) {
    throw ShapeError(fmt::format("{}: shape {} does not broadcast to {}, aligned at the {} axis",
                                 action, to_string(from), to_string(shape),
                                 leading ? "first" : "last"));
  }
  return view(Op::strided, std::move(input), shape, std::move(maps));
}

std::vector<AxisRange> whole_ranges(const Shape& shape) {
  std::vector<AxisRange> ranges;
  ranges.reserve(shape.rank());
  for (const std::int64_t extent : shape) ranges.push_back({.count = extent});
  return ranges;
}

NodePtr slice(NodePtr input, std::size_t axis, AxisRange range) {
  std::vector<AxisRange> ranges = whole_ranges(input->shape());
  ranges[axis] = range;
  return slice(std::move(input), ranges);
}

NodePtr slice(NodePtr input, std::span<const AxisRange> ranges) {
  AxisMaps maps = identity_maps(ranges.size());
  ListBuilder<Shape> extents;
  bool is_whole = true;
  for (std::size_t axis = 0; axis < ranges.size(); ++axis) {
    maps[axis].start = ranges[axis].start;
    maps[axis].step = ranges[axis].step;
    extents.append(ranges[axis].count);
    is_whole &= ranges[axis].step == 1 && ranges[axis].count == input->shape()[axis];
  }
  return is_whole ? input : view(Op::strided, std::move(input), extents, std::move(maps));
}

NodePtr replace_slice(NodePtr base, std::span<const AxisRange> ranges, NodePtr patch) {
  AxisMaps placement = identity_maps(ranges.size());
  for (std::size_t axis = 0; axis < ranges.size(); ++axis) {
    const auto [start, step, count] = ranges[axis];
    if (step < 0) patch = slice(std::move(patch), axis, {count - 1, -1, count});
    placement[axis].start = step < 0 ? start + (step * (count - 1)) : start;
    placement[axis].step = std::abs(step);
  }
  return update_slice(std::move(base), std::move(patch), std::move(placement));
}

NodePtr extend(Op op, NodePtr input, const Offsets& starts, const Shape& shape) {
  if (shape == input->shape() && std::ranges::count(starts, 0) == std::ssize(starts)) return input;
  AxisMaps maps = identity_maps(shape.rank());
  for (std::size_t axis = 0; axis < maps.size(); ++axis) maps[axis].start = starts[axis];
  return view(op, std::move(input), shape, std::move(maps));
}

NodePtr merge_axes(NodePtr input, std::size_t kept, std::size_t dropped) {
  const Shape shape = without_axes(input->shape(), {std::uint64_t{1} << dropped});
  AxisMaps maps(input->shape().rank());
  for (std::size_t axis = 0; axis < maps.size(); ++axis) {
    const std::size_t same = axis == dropped ? kept : axis;
    maps[axis].from = static_cast<std::int64_t>(same > dropped ? same - 1 : same);
  }
  return view(Op::strided, std::move(input), shape, std::move(maps));
}

NodePtr resample(NodePtr input, const Shape& shape) {
  const Shape& from = input->shape();
  const auto refuse = [&](std::string_view why) {
    return ShapeError(
        fmt::format("scale: from shape {} to {}: {}", to_string(from), to_string(shape), why));
  };
  if (shape.rank() != from.rank()) throw refuse("the ranks differ");
  if (input->element_count() == 0 && shape.element_count() != 0) throw refuse("nothing to scale");
  for (std::size_t axis = 0; axis < from.rank(); ++axis) {
    if (from[axis] != 0 && shape[axis] > (INT64_MAX / 4) / from[axis]) {
      throw refuse("the old and the new extent multiply to more than 2^61");
    }
  }
  if (shape == from) return input;
  return view(Op::resample, std::move(input), shape);
}

NodePtr update_slice(NodePtr base, NodePtr patch, AxisMaps placement) {
  if (patch->element_count() == 0) return base;
  const DType dtype = base->dtype();
  const Shape& shape = base->shape();
  return make_node(Op::update_slice, dtype, shape, {std::move(base), cast(std::move(patch), dtype)},
                   std::move(placement));
}

NodePtr concatenate(std::vector<NodePtr> inputs, std::size_t axis) {
  std::int64_t total = 0;
  for (const NodePtr& input : inputs) {
    if (__builtin_add_overflow(total, input->shape()[axis], &total)) {
      throw ShapeError("concatenate: the extents add up to more than 2^63");
    }
  }
  const DType dtype = inputs.front()->dtype();
  const Shape shape = with_extent(inputs.front()->shape(), axis, total);
  std::erase_if(inputs, [](const NodePtr& input) { return input->element_count() == 0; });
  if (inputs.size() == 1) return inputs.front();
  if (std::ssize(inputs) > max_fused_updates) {
    return make_node(Op::concatenate, dtype, shape, std::move(inputs), IndexedAxis{axis});
  }
  NodePtr whole = zeros(dtype, shape);
  AxisMaps placement = identity_maps(shape.rank());
  for (const NodePtr& input : inputs) {
    whole = update_slice(std::move(whole), input, placement);
    placement[axis].start += input->shape()[axis];
  }
  return whole;
}

NodePtr gather(NodePtr source, NodePtr indices, std::size_t axis) {
  const DType dtype = source->dtype();
  const Shape& shape = indices->shape();
  if (source->element_count() == 0) return zeros(dtype, shape);
  return make_node(Op::gather, dtype, shape, {std::move(source), std::move(indices)},
                   IndexedAxis{axis});
}

NodePtr scatter(NodePtr base, NodePtr indices, NodePtr updates, IndexedAxis how) {
  if (updates->element_count() == 0) return base;
  const DType dtype = base->dtype();
  const Shape& shape = base->shape();
  return make_node(Op::scatter, dtype, shape,
                   {std::move(base), std::move(indices), std::move(updates)}, how);
}

NodePtr parts(NodePtr input) {
  std::vector<std::int64_t> extents = extents_of(input->shape());
  extents.push_back(2);
  const DType dtype = part_dtype(input->dtype());
  return make_node(Op::parts, dtype, extents, {std::move(input)});
}

NodePtr from_parts(NodePtr input) {
  const Shape shape(std::span(input->shape().data(), input->shape().rank() - 1));
  const DType dtype = to_complex(input->dtype());
  return make_node(Op::from_parts, dtype, shape, {std::move(input)});
}

NodePtr real_matrix(NodePtr input) {
  std::vector<std::int64_t> blocks = extents_of(input->shape());
  std::vector<std::int64_t> doubled = blocks;
  blocks.insert(blocks.end() - 1, 2);
  blocks.push_back(2);
  doubled.end()[-2] *= 2;
  doubled.back() *= 2;
  const DType dtype = part_dtype(input->dtype());
  return reshape(make_node(Op::real_matrix, dtype, blocks, {std::move(input)}), doubled);
}

NodePtr barrier(NodePtr input) {
  const Shape& shape = input->shape();
  return view(Op::barrier, std::move(input), shape);
}

}  // namespace clade::graph
