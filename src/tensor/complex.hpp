#pragma once

#include <clade/tensor/tensor.hpp>

#include <string_view>

#include "graph/op.hpp"

// Functions of complex tensors, written out on their real and imaginary parts. They throw
// `ArgumentError` for an operation that complex numbers lack.
namespace clade::detail {

[[nodiscard]] bool is_complex(const Operand& operand);
void refuse_complex(std::string_view action, const Tensor& x);

[[nodiscard]] Tensor complex_unary(graph::Op op, const Tensor& z);
/// One of the operands may be real.
[[nodiscard]] Tensor complex_binary(graph::Op op, const Operand& first, const Operand& second);

}  // namespace clade::detail
