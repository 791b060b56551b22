#include <clade/tensor/products.hpp>

#include <array>

#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "ops/product/nodes.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"

namespace clade {
namespace {

using graph::NodePtr;

// Promotes the operands, and leaves to `multiply` only the dtypes that have kernels.
template <class Multiply>
Tensor product_of(std::string_view action, const Tensor& left, const Tensor& right,
                  Multiply multiply) {
  const std::array<Operand, 2> operands{left, right};
  const Stream& stream = detail::common_stream(action, operands);
  const DType dtype = detail::common_dtype(action, operands);
  DType computed = dtype == DType::boolean ? DType::u32 : dtype;
  // An integer is not rounded to a 16-bit float.
  if (!detail::holds_exactly(dtype, left) || !detail::holds_exactly(dtype, right)) {
    computed = graph::widen_half(computed);
  }
  const NodePtr a = detail::to_node(action, left, computed);
  const NodePtr b = detail::to_node(action, right, computed);
  if (!graph::is_complex(dtype)) {
    return detail::TensorAccess::wrap(graph::cast(multiply(a, b), dtype), stream);
  }
  const std::array a_parts{graph::real_part(a), graph::imag_part(a)};
  const std::array b_parts{graph::real_part(b), graph::imag_part(b)};
  const auto part = [&](graph::Op combine, std::size_t of_b) {
    return graph::elementwise(
        combine, {multiply(a_parts[0], b_parts[of_b]), multiply(a_parts[1], b_parts[1 - of_b])});
  };
  return detail::TensorAccess::wrap(
      graph::complex(part(graph::Op::subtract, 0), part(graph::Op::add, 1)), stream);
}

}  // namespace

Tensor matmul(const Tensor& a, const Tensor& b, Precision precision) {
  return product_of("matmul", a, b, [&](const NodePtr& left, const NodePtr& right) {
    return ops::matmul_node(left, right, precision);
  });
}

Tensor conv2d(const Tensor& images, const Tensor& filters, const ConvOptions& options) {
  return product_of("conv2d", images, filters, [&](const NodePtr& left, const NodePtr& right) {
    return ops::conv2d_node(left, right, options);
  });
}

}  // namespace clade
