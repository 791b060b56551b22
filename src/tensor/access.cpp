#include "tensor/access.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <optional>

#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "tensor/auto_evaluator.hpp"
#include "tensor/evaluator.hpp"
#include "tensor/storage.hpp"

namespace clade::detail {

void TensorAccess::throw_empty() { throw ArgumentError("use a Tensor: the handle is empty"); }

Tensor TensorAccess::wrap(graph::NodePtr node, const Stream& stream) {
  auto_evaluate(StreamState::of(stream), node);
  Tensor tensor;
  tensor.stream_ = stream;
  tensor.node_ = std::move(node);
  return tensor;
}

Tensor as_composite(graph::Composite composite, std::initializer_list<Tensor> arguments,
                    const Tensor& written_out) {
  composite.arguments.reserve(arguments.size());
  for (const Tensor& argument : arguments) composite.arguments.emplace_back(node_of(argument));
  return derive(written_out,
                graph::make_node(graph::Op::composite, written_out.dtype(), written_out.shape(),
                                 {node_of(written_out)}, std::move(composite)));
}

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

DeviceStorage& evaluated_storage(const Tensor& tensor) {
  tensor.eval();
  graph::Storage& storage = *node_of(tensor)->storage();
  if (HostStorage* const on_host = HostStorage::of(storage)) {
    StreamState& state = StreamState::of(tensor.stream());
    const auto lock = state.lock();
    on_host->upload(state);
  }
  return DeviceStorage::of(storage);
}

bool fits_host(std::int64_t elements, const Stream& stream) {
  const std::int64_t most = StreamState::of(stream).host_elements();
  return most > 0 && elements <= most;
}

const HostStorage* evaluated_on_host(const Tensor& tensor) {
  if (!fits_host(tensor.size(), tensor.stream())) return nullptr;
  StreamState& state = StreamState::of(tensor.stream());
  const auto lock = state.lock();
  const graph::NodePtr& node = node_of(tensor);
  if (!node->storage()) Evaluator::of(state).evaluate_tiny(std::span(&node, 1));
  return node->storage() ? HostStorage::of(*node->storage()) : nullptr;
}

Axes all_axes(const Tensor& tensor) {
  std::vector<std::int64_t> axes(tensor.rank());
  std::iota(axes.begin(), axes.end(), 0);
  return axes;
}

}  // namespace clade::detail
