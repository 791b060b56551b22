#include <clade/tensor/combine.hpp>
#include <clade/tensor/linalg.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace clade::linalg {

Tensor cross(const Tensor& a, const Tensor& b, std::int64_t axis) {
  // Among tensors of one rank, an axis may be counted from the first too.
  const auto rank = static_cast<std::int64_t>(std::min(a.rank(), b.rank()));
  const std::int64_t along = axis >= 0 && a.rank() == b.rank() ? axis - rank : axis;
  if (along >= 0 || along < -rank || a.shape()[along] != 3 || b.shape()[along] != 3) {
    throw ShapeError(fmt::format(
        "cross: axis {} must have extent 3 in both {} and {}; if their ranks differ, count it from "
        "the last",
        axis, to_string(a.shape()), to_string(b.shape())));
  }
  const auto component = [&](std::int64_t first, std::int64_t second) {
    return a.select(along, first) * b.select(along, second) -
           a.select(along, second) * b.select(along, first);
  };
  return join({component(1, 2), component(2, 0), component(0, 1)}, along);
}

}  // namespace clade::linalg
