#include "autodiff/cotangent.hpp"

#include <clade/tensor/combine.hpp>
#include <clade/tensor/creation.hpp>

#include <algorithm>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "tensor/access.hpp"

namespace clade::autodiff {
namespace {

std::int64_t end_of_run(graph::Run run) { return run.start + (run.step * (run.count - 1)) + 1; }

Tensor among_zeros(const Tensor& values, std::span<const graph::Run> runs, const Shape& shape) {
  if (values.shape() == shape) return values;
  return detail::derive(values, graph::replace_slice(graph::zeros(values.dtype(), shape), runs,
                                                     detail::node_of(values)));
}

}  // namespace

void Cotangent::add(std::vector<graph::Run> runs, const Tensor& values) {
  Patch patch{std::move(runs), values};
  for (std::int64_t axis = 0; axis < std::ssize(patch.runs); ++axis) {
    graph::Run& run = patch.runs[axis];
    if (run.step > 0) continue;
    run = {end_of_run(run) - 1, -run.step, run.count};
    patch.values = patch.values.flip(axis);
  }
  patches_.push_back(std::move(patch));
}

// An empty handle if the patches overlap along the axis.
Tensor Cotangent::side_by_side(const Shape& shape, std::size_t axis) {
  std::ranges::stable_sort(patches_, {}, [&](const Patch& each) { return each.runs[axis].start; });
  const auto overlap = [&](const Patch& first, const Patch& next) {
    return end_of_run(first.runs[axis]) > next.runs[axis].start;
  };
  if (std::ranges::adjacent_find(patches_, overlap) != patches_.end()) return {};
  std::vector<Tensor> pieces;
  std::int64_t done = 0;
  for (auto& [runs, values] : patches_) {
    const std::int64_t end = &runs == &patches_.back().runs ? shape[axis] : end_of_run(runs[axis]);
    runs[axis].start -= done;
    pieces.push_back(among_zeros(values, runs, graph::with_extent(shape, axis, end - done)));
    done = end;
  }
  return concatenate(pieces, static_cast<std::int64_t>(axis));
}

Tensor Cotangent::total(const Shape& shape) {
  for (std::size_t axis = 0; axis < shape.rank() && patches_.size() > 1; ++axis) {
    if (const Tensor joined = side_by_side(shape, axis); joined.has_value()) {
      add(joined);
      patches_.clear();
    }
  }
  for (const auto& [runs, values] : patches_) add(among_zeros(values, runs, shape));
  return whole_;
}

}  // namespace clade::autodiff
