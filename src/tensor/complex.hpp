#pragma once

#include <clade/tensor/tensor.hpp>

#include "graph/op.hpp"

// Functions of complex tensors, written out on their real and imaginary parts. They throw
// `ArgumentError` for an operation that complex numbers lack.
namespace clade::detail {

[[nodiscard]] Tensor complex_unary(graph::Op op, const Tensor& z);
[[nodiscard]] Tensor complex_binary(graph::Op op, const Tensor& z, const Tensor& w);

}  // namespace clade::detail
