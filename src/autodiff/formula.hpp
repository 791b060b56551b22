#pragma once

#include <clade/tensor/tensor.hpp>

#include <cstddef>

#include "graph/op.hpp"

namespace clade::autodiff {

/// The partial derivative of `y = op(a, b)` by one operand, from its formula in the table of
/// operations. The formula's numbers take the precision of `a`.
[[nodiscard]] Tensor partial_derivative(graph::Op op, std::size_t operand, const Tensor& a,
                                        const Tensor& b, const Tensor& y);

}  // namespace clade::autodiff
