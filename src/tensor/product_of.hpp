#pragma once

#include <array>
#include <string_view>

#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"

namespace clade::detail {

/// Promotes the operands to a dtype that has kernels, and calls `multiply` with their nodes.
template <class Multiply>
[[nodiscard]] Tensor product_of(std::string_view action, const Tensor& left, const Tensor& right,
                                Multiply multiply) {
  const std::array<Operand, 2> operands{left, right};
  const Stream& stream = common_stream(action, operands);
  const DType dtype = common_dtype(action, operands);
  DType computed = dtype == DType::boolean ? DType::u32 : dtype;
  // An integer is not rounded to a 16-bit float.
  if (!holds_exactly(dtype, left) || !holds_exactly(dtype, right)) {
    computed = graph::widen_half(computed);
  }
  const bool stays_real = !graph::is_complex(left.dtype());
  const graph::NodePtr a =
      to_node(action, left, stays_real ? graph::part_dtype(computed) : computed);
  const graph::NodePtr b = to_node(action, right, computed);
  return TensorAccess::wrap(graph::cast(multiply(a, b), dtype), stream);
}

}  // namespace clade::detail
