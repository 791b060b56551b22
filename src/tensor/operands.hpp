#pragma once

#include <clade/tensor/tensor.hpp>

#include <span>
#include <string_view>

#include "tensor/access.hpp"

// The stream and the dtype in which an operation takes its operands.
namespace clade::detail {

/// The stream that the operands' tensors share, or the default one if there are none.
[[nodiscard]] const Stream& common_stream(std::string_view action,
                                          std::span<const Operand> operands);

/// A tensor's dtype, or that of a number's C++ type.
[[nodiscard]] inline DType dtype_of_operand(const Operand& operand) {
  const Tensor* tensor = TensorAccess::tensor(operand);
  return tensor != nullptr ? tensor->dtype() : TensorAccess::scalar(operand).dtype();
}

/// The dtype to which operands are promoted.
[[nodiscard]] DType common_dtype(std::string_view action, std::span<const Operand> operands);
[[nodiscard]] DType common_dtype(std::span<const Operand> operands, const Stream& stream);

/// `dtype` if it is floating, and else the stream's default float.
[[nodiscard]] DType floating_dtype(DType dtype, const Stream& stream);
[[nodiscard]] inline DType floating_dtype(const Tensor& x) {
  return floating_dtype(x.dtype(), x.stream());
}

/// f16 and bf16 as f32, and any other dtype as it is.
[[nodiscard]] Tensor widen_half(const Tensor& x);
/// In the float type that statistics and formulas of several steps are computed in: at least f32.
[[nodiscard]] Tensor widened_to_float(const Tensor& x);

/// Throws unless a dtype that the user has asked for is f16, bf16, f32 or f64.
void require_real_float(std::string_view action, DType dtype);

}  // namespace clade::detail
