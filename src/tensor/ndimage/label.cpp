#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/indexing.hpp>
#include <clade/tensor/ndimage.hpp>
#include <clade/tensor/scans.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "graph/build.hpp"
#include "ops/label/operation.hpp"
#include "tensor/access.hpp"

namespace clade::ndimage {
namespace {

using Steps = std::vector<std::int8_t>;

constexpr std::size_t most_labelled_axes = 8;

// The steps along each axis to the neighbours that come earlier in row-major order.
std::vector<Steps> earlier_neighbours(const Tensor& x) {
  if (x.rank() > most_labelled_axes)
    throw ShapeError(
        fmt::format("label: it takes at most {} axes, but got {}", most_labelled_axes, x.rank()));
  std::vector<Steps> all;
  for (Steps steps(x.rank(), -1); steps != Steps(x.rank());) {
    all.push_back(steps);
    auto step = steps.rbegin();
    for (; *step == 1; ++step) *step = -1;
    ++*step;
  }
  return all;
}

Labels label_components(const Tensor& x, std::vector<Steps> neighbours) {
  if (x.size() == 0) return {x.astype(DType::i32), zeros({}, DType::i32, x.stream())};
  // One element of background after each axis keeps its two ends apart.
  std::vector<std::int64_t> after(x.rank(), 1);
  if (!after.empty()) after.front() = 0;
  const Tensor is_set =
      x.astype(DType::boolean).pad(std::vector<std::int64_t>(x.rank()), after, false);
  if (is_set.size() > ops::ConnectedComponents::most_elements) {
    throw ShapeError(
        fmt::format("label: {} is too large; with one more element along each axis it may have {}",
                    to_string(x.shape()), ops::ConnectedComponents::most_elements));
  }
  const Tensor roots = detail::derive(
      x, graph::call(std::make_shared<const ops::ConnectedComponents>(std::move(neighbours)),
                     {detail::node_of(is_set)}, DType::i32, is_set.shape()));
  const Tensor is_root = roots.reshape({-1}) == arange(roots.size(), DType::i32, x.stream());
  const Tensor numbers = scan(is_root.astype(DType::i32), ReduceOp::sum, 0);
  Tensor own = roots;
  for (std::int64_t axis = 1; std::cmp_less(axis, x.rank()); ++axis) own = own.slice(axis, 0, -1);
  return {where(own < 0, 0, take(numbers, own, OutOfRange::clamp)), numbers.select(0, -1)};
}

}  // namespace

Labels label(const Tensor& x, std::int64_t connectivity) {
  if (connectivity < 1)
    throw ArgumentError(
        fmt::format("label: the connectivity must be at least 1, but is {}", connectivity));
  std::vector<Steps> neighbours = earlier_neighbours(x);
  std::erase_if(neighbours, [&](const Steps& steps) {
    return std::ssize(steps) - std::ranges::count(steps, 0) > connectivity;
  });
  return label_components(x, std::move(neighbours));
}

Labels label(const Tensor& x, const Tensor& structure) {
  const std::vector<Steps> all = earlier_neighbours(x);
  const Shape cube(std::vector<std::int64_t>(x.rank(), 3));
  if (structure.shape() != cube)
    throw ShapeError(fmt::format("label: the structure must be {}, but is {}", to_string(cube),
                                 to_string(structure.shape())));
  const std::vector<bool> marks = structure.astype(DType::boolean).to_vector<bool>();
  if (!std::equal(marks.begin(), marks.end(), marks.rbegin()))
    throw ArgumentError("label: the structure must be symmetric about its centre");
  std::vector<Steps> neighbours;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (marks[i]) neighbours.push_back(all[i]);
  }
  return label_components(x, std::move(neighbours));
}

}  // namespace clade::ndimage
