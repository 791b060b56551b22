#pragma once

#include <clade/tensor/tensor.hpp>

#include <initializer_list>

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
  /// Makes a handle. It auto-evaluates the node if its graph has grown deep or keeps much memory
  /// alive.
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

/// Wraps the formula `written_out` in a composite node, as a function of `arguments`.
[[nodiscard]] Tensor as_composite(graph::Composite composite,
                                  std::initializer_list<Tensor> arguments,
                                  const Tensor& written_out);

/// All of a tensor's axes.
[[nodiscard]] Axes all_axes(const Tensor& tensor);

}  // namespace clade::detail
