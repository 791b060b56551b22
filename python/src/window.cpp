#include "window.hpp"

#include <algorithm>

#include "graph/build.hpp"
#include "graph/views.hpp"
#include "interpreter/places.hpp"
#include "tensor/access.hpp"

namespace clade::python {
namespace {

// A window as a slice, whose axes are then put in another order.
struct SlicePlan {
  SlicePlan(const Offsets& starts, const Offsets& steps, const Axes& sources, const Shape& shape) {
    ranges.reserve(starts.size());
    for (const std::int64_t start : starts) ranges.push_back({start, 1, 1});
    graph::ListBuilder<Axes> long_axes;
    for (std::size_t axis = 0; axis < shape.rank(); ++axis) {
      if (shape[axis] == 1) continue;
      ranges[sources[axis]].step = steps[sources[axis]];
      ranges[sources[axis]].count = shape[axis];
      long_axes.append(sources[axis]);
    }
    // Axes of extent 1 stay where they are.
    const std::int64_t* next = long_axes.begin();
    for (std::int64_t axis = 0; axis < std::ssize(ranges); ++axis)
      order.append(ranges[axis].count == 1 ? axis : *next++);
  }

  std::vector<graph::AxisRange> ranges;
  graph::ListBuilder<Axes> order;
};

}  // namespace

Layout Layout::dense(const Shape& shape) { return {0, interpreter::strides_of(shape)}; }

bool Layout::is_dense(const Shape& shape) const {
  const Layout wanted = dense(shape);
  for (std::size_t axis = 0; axis < shape.rank(); ++axis) {
    if (shape[axis] > 1 && strides[axis] != wanted.strides[axis]) return false;
  }
  return true;
}

// From the last axis on, each new one takes its elements from a run of old ones that lie end to
// end.
std::optional<Layout> Layout::reshaped(const Shape& from, const Shape& to) const {
  Layout result = dense(to);
  result.offset = offset;
  if (to.element_count() == 0) return result;
  std::size_t old_axis = from.rank();
  std::int64_t left = 1;
  std::int64_t stride = 1;
  for (std::size_t axis = to.rank(); axis-- > 0;) {
    while (left % to[axis] != 0) {
      if (from[--old_axis] == 1) continue;
      if (left == 1) stride = strides[old_axis];
      if (strides[old_axis] != stride * left) return std::nullopt;
      left *= from[old_axis];
    }
    result.strides[axis] = stride;
    stride *= to[axis];
    left /= to[axis];
  }
  return result;
}

Window::Window(const Shape& whole) : shape_(whole) {
  for (std::int64_t axis = 0; axis < std::ssize(whole); ++axis) {
    starts_.append(0);
    steps_.append(1);
    sources_.append(axis);
  }
}

Window Window::permuted(const Axes& order) const {
  Window result = *this;
  for (std::size_t axis = 0; axis < order.size(); ++axis) {
    result.sources_.entry(axis) = sources_[order[axis]];
    result.shape_.entry(axis) = shape_[order[axis]];
  }
  return result;
}

Layout Window::within(const Layout& whole) const {
  Layout layout{whole.offset, {}};
  for (std::size_t axis = 0; axis < starts_.size(); ++axis)
    layout.offset += starts_[axis] * whole.strides[axis];
  for (const std::int64_t source : sources_)
    layout.strides.push_back(source == added ? 0 : steps_[source] * whole.strides[source]);
  return layout;
}

Tensor Window::read(const Tensor& whole) const {
  if (std::ranges::count(shape_, 0) > 0)
    return detail::derive(whole, graph::zeros(whole.dtype(), shape_));
  const SlicePlan plan(starts_, steps_, sources_, shape_);
  graph::NodePtr part = graph::slice(detail::node_of(whole), plan.ranges);
  if (!std::ranges::is_sorted(plan.order)) part = graph::permute(std::move(part), plan.order);
  return detail::derive(whole, graph::reshape(std::move(part), shape_));
}

Tensor Window::written(const Tensor& whole, const Tensor& values) const {
  if (values.size() == 0) return whole;
  const SlicePlan plan(starts_, steps_, sources_, shape_);
  graph::ListBuilder<Shape> permuted_counts;
  graph::ListBuilder<Axes> inverse(plan.order);
  for (std::int64_t axis = 0; axis < std::ssize(plan.order); ++axis) {
    permuted_counts.append(plan.ranges[plan.order[axis]].count);
    inverse.entry(plan.order[axis]) = axis;
  }
  graph::NodePtr patch = graph::reshape(detail::node_of(values), permuted_counts);
  if (!std::ranges::is_sorted(inverse)) patch = graph::permute(std::move(patch), inverse);
  // If nothing of the old value is left, each range is whole or reversed, and so is its own
  // inverse.
  return detail::derive(
      whole, values.size() == whole.size()
                 ? graph::slice(std::move(patch), plan.ranges)
                 : graph::replace_slice(detail::node_of(whole), plan.ranges, std::move(patch)));
}

void Window::Narrowing::pick(std::int64_t position) {
  const std::int64_t source = from_.sources_[axis_++];
  if (source != added) to_.starts_.entry(source) += position * from_.steps_[source];
}

void Window::Narrowing::slice(std::int64_t start, std::int64_t step, std::int64_t count) {
  const std::int64_t source = from_.sources_[axis_];
  pick(count == 0 ? 0 : start);
  if (source != added && count > 1) to_.steps_.entry(source) *= step;
  to_.sources_.append(source);
  to_.shape_.append(count);
}

void Window::Narrowing::add_axis() {
  to_.sources_.append(added);
  to_.shape_.append(1);
}

Window Window::Narrowing::finish() {
  while (axis_ < from_.shape_.rank()) slice(0, 1, from_.shape_[axis_]);
  static_cast<void>(graph::checked_element_count(to_.shape_));
  return std::move(to_);
}

}  // namespace clade::python
