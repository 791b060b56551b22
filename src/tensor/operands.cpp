#include "tensor/operands.hpp"

#include <fmt/format.h>

#include <optional>

#include "graph/promotion.hpp"

namespace clade::detail {

const Stream& common_stream(std::string_view action, std::span<const Operand> operands) {
  const Stream* common = nullptr;
  for (const Operand& operand : operands) {
    const Tensor* tensor = TensorAccess::tensor(operand);
    if (tensor == nullptr) continue;
    if (common != nullptr && *common != tensor->stream()) {
      throw ArgumentError(fmt::format(
          "{}: the tensors are on different streams (on \"{}\" and on \"{}\"); move one with "
          "to(stream), or pass the stream to the function that makes it, which else takes the "
          "default one",
          action, common->device().name(), tensor->stream().device().name()));
    }
    common = &tensor->stream();
  }
  return common != nullptr ? *common : default_stream();
}

DType common_dtype(std::string_view action, std::span<const Operand> operands) {
  return common_dtype(operands, common_stream(action, operands));
}

DType common_dtype(std::span<const Operand> operands, const Stream& stream) {
  std::optional<DType> common;
  for (const Operand& operand : operands) {
    if (const Tensor* tensor = TensorAccess::tensor(operand)) {
      common = graph::promote(common.value_or(DType::boolean), tensor->dtype());
    }
  }
  DType dtype = common.value_or(DType::boolean);
  for (const Operand& operand : operands) {
    if (TensorAccess::tensor(operand) != nullptr) continue;
    const Scalar& scalar = TensorAccess::scalar(operand);
    dtype = common
                ? graph::promote_with_scalar(dtype, scalar.dtype())
                : graph::promote(dtype, scalar.dtype() == DType::f64 ? DType::f32 : scalar.dtype());
  }
  if (!graph::is_floating(dtype) || (common && graph::is_floating(*common))) return dtype;
  return graph::promote(dtype, stream.default_float());
}

DType floating_dtype(DType dtype, const Stream& stream) {
  return graph::is_floating(dtype) ? dtype : stream.default_float();
}

Tensor widen_half(const Tensor& x) { return x.astype(graph::widen_half(x.dtype())); }

Tensor widened_to_float(const Tensor& x) { return x.astype(graph::widen_half(floating_dtype(x))); }

void require_real_float(std::string_view action, DType dtype) {
  if (kind_of(dtype) != DTypeKind::real) {
    throw ArgumentError(fmt::format("{}: the dtype must be f16, bf16, f32 or f64, but is {}",
                                    action, to_string(dtype)));
  }
}

}  // namespace clade::detail
