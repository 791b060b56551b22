#include "tensor/recording.hpp"

#include <fmt/format.h>

#include "graph/build.hpp"

namespace clade::detail {
namespace {

std::vector<graph::NodePtr> nodes_of_values(std::span<const Tensor> tensors) {
  std::vector<graph::NodePtr> nodes;
  for (const Tensor& tensor : tensors) {
    if (tensor.has_value()) nodes.push_back(node_of(tensor));
  }
  return nodes;
}

}  // namespace

void record(std::string_view function, std::span<const Tensor> inputs, std::span<Tensor> outputs,
            const std::any& settings) {
  if (std::ranges::none_of(inputs, is_recorded)) return;
  std::vector<graph::NodePtr> nodes = nodes_of_values(outputs);
  graph::record_function(function, nodes_of_values(inputs), nodes, settings);
  for (std::size_t i = 0; i < nodes.size(); ++i) outputs[i] = derive(outputs[i], nodes[i]);
}

Tensor detached(const Tensor& tensor) {
  return graph::is_recorded(*node_of(tensor)) ? derive(tensor, graph::identity(node_of(tensor)))
                                              : tensor;
}

void refuse_recorded(std::string_view action, const Tensor& tensor) {
  if (!is_recorded(tensor)) return;
  throw Unsupported(
      fmt::format("{}: it has no derivative, but one is being taken through this tensor; pass "
                  "stop_gradient(tensor), or give it a rule with custom_vjp",
                  action));
}

}  // namespace clade::detail
