#include "graph/views.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"

namespace clade {
namespace {

using detail::derive;
using detail::node_of;

void require_one_for_each_axis(std::string_view action, const Offsets& offsets,
                               const Shape& shape) {
  if (offsets.size() != shape.rank()) {
    throw ShapeError(fmt::format("{}: {} needs one entry for each axis of shape {}", action,
                                 to_string(offsets), to_string(shape)));
  }
}

Shape padded_shape(const Shape& shape, const Offsets& before, const Offsets& after) {
  std::vector<std::int64_t> extents = graph::extents_of(shape);
  for (const Offsets* widths : {&before, &after}) {
    require_one_for_each_axis("pad", *widths, shape);
    for (std::size_t axis = 0; axis < shape.rank(); ++axis) {
      if ((*widths)[axis] < 0 || (*widths)[axis] > INT64_MAX - extents[axis]) {
        throw ShapeError(fmt::format("pad: widths {} for shape {} are negative or too large",
                                     to_string(*widths), to_string(shape)));
      }
      extents[axis] += (*widths)[axis];
    }
  }
  return extents;
}

// The tensor with its first element at `offsets`, in a field of padding.
Tensor place(std::string_view action, const Tensor& tensor, const Offsets& offsets,
             const Shape& shape, const Scalar& padding) {
  graph::AxisMaps placement = graph::identity_maps(shape.rank());
  for (std::size_t axis = 0; axis < shape.rank(); ++axis) {
    placement[axis].start = std::clamp(offsets[axis], -tensor.shape()[axis], shape[axis]);
  }
  return derive(tensor, graph::update_slice(graph::constant(action, padding, tensor.dtype(), shape),
                                            node_of(tensor), std::move(placement)));
}

}  // namespace

Tensor Tensor::reshape(const Shape& shape) const {
  return derive(*this, graph::reshape(node_of(*this), shape));
}

Tensor Tensor::permute(const Axes& order) const {
  return derive(*this, graph::permute(node_of(*this), order));
}

Tensor Tensor::transpose() const {
  const Axes axes = detail::all_axes(*this);
  return permute(
      std::vector(std::reverse_iterator(axes.end()), std::reverse_iterator(axes.begin())));
}

Tensor Tensor::matrix_transpose() const { return permute(graph::matrix_transpose_order(shape())); }

Tensor Tensor::broadcast(const Shape& shape) const {
  return derive(*this, graph::broadcast("broadcast", node_of(*this), shape));
}

Tensor Tensor::broadcast_leading(const Shape& shape) const {
  return derive(*this, graph::broadcast("broadcast_leading", node_of(*this), shape,
                                        graph::Alignment::first_axis));
}

Tensor Tensor::slice(std::int64_t axis, std::int64_t start, std::int64_t stop,
                     std::int64_t step) const {
  const std::size_t along = graph::resolve_axis("slice", axis, shape());
  return derive(
      *this,
      graph::slice(node_, along, graph::resolve_slice("slice", shape()[along], start, stop, step)));
}

Tensor Tensor::select(std::int64_t axis, std::int64_t position) const {
  const std::int64_t extent = shape()[graph::resolve_axis("select", axis, shape())];
  if (position < -extent || position >= extent) {
    throw ShapeError(fmt::format("select: position {} is out of range for axis {} of shape {}",
                                 position, axis, to_string(shape())));
  }
  const std::int64_t first = position < 0 ? position + extent : position;
  return slice(axis, first, first + 1).squeeze(axis);
}

Tensor Tensor::with_slice(std::int64_t axis, std::int64_t start, std::int64_t stop,
                          const Operand& values) const {
  return with_slice(axis, start, stop, 1, values);
}

Tensor Tensor::with_slice(std::int64_t axis, std::int64_t start, std::int64_t stop,
                          std::int64_t step, const Operand& values) const {
  constexpr std::string_view action = "with_slice";
  const Stream& stream = detail::common_stream(action, std::array{Operand(*this), values});
  const std::size_t along = graph::resolve_axis(action, axis, shape());
  std::vector<graph::AxisRange> ranges = graph::whole_ranges(shape());
  ranges[along] = graph::resolve_slice(action, shape()[along], start, stop, step);
  graph::NodePtr patch = graph::broadcast(action, detail::to_node(action, values, dtype()),
                                          graph::with_extent(shape(), along, ranges[along].count));
  return detail::TensorAccess::wrap(graph::replace_slice(node_, ranges, std::move(patch)), stream);
}

Tensor Tensor::flip() const { return flip(detail::all_axes(*this)); }

Tensor Tensor::flip(const Axes& axes) const {
  static_cast<void>(graph::resolve_axes("flip", axes, shape()));
  Tensor flipped = *this;
  for (const std::int64_t axis : axes) flipped = flipped.slice(axis, -1, INT64_MIN, -1);
  return flipped;
}

Tensor Tensor::pad(const Offsets& before, const Offsets& after, Scalar padding) const {
  return place("pad", *this, before, padded_shape(shape(), before, after), padding);
}

Tensor Tensor::pad(const Offsets& before, const Offsets& after, PadMode mode) const {
  using enum graph::Op;
  constexpr std::array ops{pad_edge, pad_reflect, pad_symmetric, pad_wrap};
  const Shape padded = padded_shape(shape(), before, after);
  if (size() == 0 && padded.element_count() != 0) {
    throw ShapeError(fmt::format("pad: shape {} has no element to repeat", to_string(shape())));
  }
  std::vector<std::int64_t> starts(rank());
  std::ranges::transform(before, starts.begin(), std::negate<>());
  return derive(*this,
                graph::extend(ops.at(static_cast<std::size_t>(mode)), node_, starts, padded));
}

Tensor Tensor::windows(std::int64_t axis, std::int64_t size, std::int64_t step) const {
  const std::size_t along = graph::resolve_axis("windows", axis, shape());
  if (size < 0 || size > shape()[along] || step < 1) {
    throw ShapeError(
        fmt::format("windows: size {} must fit axis {} of shape {}, and step {} must be at least 1",
                    size, axis, to_string(shape()), step));
  }
  std::vector<std::int64_t> extents = graph::extents_of(shape());
  extents[along] = ((extents[along] - size) / step) + 1;
  extents.push_back(size);
  return derive(*this, graph::make_node(graph::Op::windows, dtype(), extents, {node_},
                                        graph::Windows{along, extents[along] == 1 ? 1 : step}));
}

Tensor Tensor::translate(const Offsets& offsets, Scalar padding) const {
  require_one_for_each_axis("translate", offsets, shape());
  return place("translate", *this, offsets, shape(), padding);
}

Tensor Tensor::scale(const Shape& shape) const {
  return derive(*this, graph::resample(node_of(*this), shape));
}

std::vector<Tensor> Tensor::split(std::int64_t axis) const {
  const std::int64_t count = shape()[graph::resolve_axis("split", axis, shape())];
  std::vector<Tensor> parts;
  parts.reserve(static_cast<std::size_t>(count));
  for (std::int64_t i = 0; i < count; ++i) parts.push_back(select(axis, i));
  return parts;
}

Tensor Tensor::squeeze() const {
  std::vector<std::int64_t> extents = graph::extents_of(shape());
  std::erase(extents, 1);
  return reshape(extents);
}

Tensor Tensor::squeeze(const Axes& axes) const {
  const graph::ReducedAxes dropped = graph::resolve_axes("squeeze", axes, shape());
  if (graph::count_along(shape(), dropped) != 1) {
    throw ShapeError(fmt::format("squeeze: axes {} of shape {} must have extent 1", to_string(axes),
                                 to_string(shape())));
  }
  return reshape(graph::without_axes(shape(), dropped));
}

Tensor Tensor::expand_dims(const Axes& axes) const {
  const graph::ReducedAxes added = graph::resolve_axes("expand_dims", axes, shape(), axes.size());
  std::vector<std::int64_t> extents(rank() + axes.size(), 1);
  for (std::size_t axis = 0, next = 0; axis < extents.size(); ++axis) {
    if (!added.contains(axis)) extents[axis] = shape()[next++];
  }
  return reshape(extents);
}

}  // namespace clade
