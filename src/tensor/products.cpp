#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/products.hpp>
#include <clade/tensor/rearranging.hpp>
#include <clade/tensor/reductions.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "graph/axes.hpp"
#include "ops/product/nodes.hpp"
#include "tensor/contraction.hpp"
#include "tensor/product_of.hpp"

namespace clade {

Tensor matmul(const Tensor& a, const Tensor& b, Precision precision) {
  return detail::product_of("matmul", a, b,
                            [&](const graph::NodePtr& left, const graph::NodePtr& right) {
                              return ops::matmul_node(left, right, precision);
                            });
}

Tensor vecdot(const Tensor& a, const Tensor& b, std::int64_t axis) {
  const Tensor left = moveaxis(a, graph::resolve_axis("vecdot", axis, a.shape()), -1);
  const Tensor right = moveaxis(b, graph::resolve_axis("vecdot", axis, b.shape()), -1);
  if (left.shape()[-1] != right.shape()[-1]) {
    throw ShapeError(fmt::format("vecdot: shapes {} and {} differ along axis {}",
                                 to_string(a.shape()), to_string(b.shape()), axis));
  }
  return detail::sum_of_products("vecdot", conj(left), right, -1);
}

Tensor outer(const Tensor& a, const Tensor& b) {
  return a.reshape({a.size(), 1}) * b.reshape({b.size()});
}

Tensor kron(const Tensor& a, const Tensor& b) {
  const std::size_t rank = std::max(a.rank(), b.rank());
  std::vector<std::int64_t> of_a(2 * rank, 1);
  std::vector<std::int64_t> of_b(2 * rank, 1);
  std::vector<std::int64_t> merged(rank);
  for (std::size_t axis = 0; axis < rank; ++axis) {
    if (axis + a.rank() >= rank) of_a[2 * axis] = a.shape()[axis + a.rank() - rank];
    if (axis + b.rank() >= rank) of_b[(2 * axis) + 1] = b.shape()[axis + b.rank() - rank];
    merged[axis] = graph::checked_element_count({of_a[2 * axis], of_b[(2 * axis) + 1]});
  }
  return (a.reshape(of_a) * b.reshape(of_b)).reshape(merged);
}

Tensor trace(const Tensor& x, std::int64_t offset) {
  graph::require_matrices("trace", x.shape());
  return sum(diagonal(x, offset), -1);
}

}  // namespace clade
