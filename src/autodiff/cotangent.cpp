#include "autodiff/cotangent.hpp"

#include <clade/tensor/combine.hpp>
#include <clade/tensor/creation.hpp>

#include <algorithm>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "tensor/access.hpp"

namespace clade::autodiff {
namespace {

std::int64_t end_of_range(graph::AxisRange range) {
  return range.start + (range.step * (range.count - 1)) + 1;
}

Tensor among_zeros(const Tensor& values, std::span<const graph::AxisRange> ranges,
                   const Shape& shape) {
  if (values.shape() == shape) return values;
  return detail::derive(values, graph::replace_slice(graph::zeros(values.dtype(), shape), ranges,
                                                     detail::node_of(values)));
}

}  // namespace

void Cotangent::add(std::vector<graph::AxisRange> ranges, const Tensor& values) {
  Patch patch{std::move(ranges), values};
  for (std::int64_t axis = 0; axis < std::ssize(patch.ranges); ++axis) {
    graph::AxisRange& range = patch.ranges[axis];
    if (range.step > 0) continue;
    range = {end_of_range(range) - 1, -range.step, range.count};
    patch.values = patch.values.flip(axis);
  }
  patches_.push_back(std::move(patch));
}

// An empty handle if the patches overlap along the axis.
Tensor Cotangent::side_by_side(const Shape& shape, std::size_t axis) {
  std::ranges::stable_sort(patches_, {},
                           [&](const Patch& each) { return each.ranges[axis].start; });
  const auto overlap = [&](const Patch& first, const Patch& next) {
    return end_of_range(first.ranges[axis]) > next.ranges[axis].start;
  };
  if (std::ranges::adjacent_find(patches_, overlap) != patches_.end()) return {};
  std::vector<Tensor> parts;
  std::int64_t done = 0;
  for (auto& [ranges, values] : patches_) {
    const std::int64_t end =
        &ranges == &patches_.back().ranges ? shape[axis] : end_of_range(ranges[axis]);
    ranges[axis].start -= done;
    parts.push_back(among_zeros(values, ranges, graph::with_extent(shape, axis, end - done)));
    done = end;
  }
  return concatenate(parts, static_cast<std::int64_t>(axis));
}

Tensor Cotangent::total(const Shape& shape) {
  for (std::size_t axis = 0; axis < shape.rank() && patches_.size() > 1; ++axis) {
    if (const Tensor joined = side_by_side(shape, axis); joined.has_value()) {
      add(joined);
      patches_.clear();
    }
  }
  for (const auto& [ranges, values] : patches_) add(among_zeros(values, ranges, shape));
  return whole_;
}

}  // namespace clade::autodiff
