#include "tensor/access.hpp"

#include <numeric>

#include "graph/build.hpp"
#include "runtime/stream_state.hpp"
#include "tensor/auto_evaluator.hpp"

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

Axes all_axes(const Tensor& tensor) {
  std::vector<std::int64_t> axes(tensor.rank());
  std::iota(axes.begin(), axes.end(), 0);
  return axes;
}

}  // namespace clade::detail
