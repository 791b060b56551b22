#pragma once

#include <clade/tensor/tensor.hpp>

#include <span>
#include <string_view>

#include "graph/node.hpp"

namespace clade::detail {

/// The library's way into tensors and operands.
struct TensorAccess {
  /// Throws for an empty handle.
  [[nodiscard]] static const graph::NodePtr& node(const Tensor& tensor) {
    if (!tensor.node_) throw_empty();
    return tensor.node_;
  }
  [[noreturn]] static void throw_empty();
  [[nodiscard]] static bool share_stream(const Tensor& a, const Tensor& b) {
    return a.stream_ == b.stream_;
  }
  /// Evaluates the node unasked if its graph has grown deep or keeps much memory alive.
  [[nodiscard]] static Tensor wrap(graph::NodePtr node, const Stream& stream);
  /// Evaluates a tensor and enqueues the reading of its bytes, without waiting.
  [[nodiscard]] static Future<std::vector<std::byte>> read_async(const Tensor& tensor) {
    return tensor.read_async<std::byte>(tensor.dtype());
  }
  /// Null for a number.
  [[nodiscard]] static const Tensor* tensor(const Operand& operand) { return operand.tensor_; }
  [[nodiscard]] static const Scalar& scalar(const Operand& operand) { return operand.scalar_; }
};

[[nodiscard]] inline const graph::NodePtr& node_of(const Tensor& tensor) {
  return TensorAccess::node(tensor);
}

/// A new node on the stream of the tensor that it was made from.
[[nodiscard]] inline Tensor derive(const Tensor& from, graph::NodePtr node) {
  return TensorAccess::wrap(std::move(node), from.stream());
}

/// Marks `written_out` as a function of `arguments`.
[[nodiscard]] Tensor as_composite(graph::Composite composite,
                                  std::initializer_list<Tensor> arguments,
                                  const Tensor& written_out);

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

class DeviceStorage;
class HostStorage;

/// Evaluates a tensor. Once a node has its storage that never changes, so it needs no lock.
[[nodiscard]] DeviceStorage& evaluated_storage(const Tensor& tensor);

/// Whether so many elements are within `StreamLimits::host_elements`.
[[nodiscard]] bool fits_host(std::int64_t elements, const Stream& stream);
/// Evaluates a tensor if the host can do so by itself, and else gives null.
[[nodiscard]] const HostStorage* evaluated_on_host(const Tensor& tensor);

/// All of a tensor's axes.
[[nodiscard]] Axes all_axes(const Tensor& tensor);

}  // namespace clade::detail
