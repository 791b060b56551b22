// A checkpoint's value comes from a copy of its graph. The backward pass uses the original, so the
// two share nothing but what lies before them.

#include <clade/autodiff/custom.hpp>

#include <algorithm>
#include <unordered_map>

#include "graph/build.hpp"
#include "runtime/stream_state.hpp"
#include "tensor/recording.hpp"

namespace clade::detail {
namespace {

using graph::NodePtr;
using graph::Op;

// Copies the nodes that were made in a scope and are not evaluated. Its caller holds their stream's
// lock.
class GraphCopier {
 public:
  explicit GraphCopier(std::uint64_t scope) : scope_(scope) {}

  NodePtr copy(const NodePtr& root) {
    for (std::vector<NodePtr> open{root}; !open.empty();) {
      const NodePtr node = open.back();
      const bool is_inside = node->scope() >= scope_ && !node->inputs().empty();
      for (const NodePtr& input : node->inputs()) {
        if (is_inside && !copies_.contains(input.get())) open.push_back(input);
      }
      if (open.back() != node) continue;
      open.pop_back();
      if (!copies_.contains(node.get()))
        copies_[node.get()] = is_inside ? copy_one(*node) : fenced(node);
    }
    return copies_.at(root.get());
  }

 private:
  // This keeps the rewrite pass from merging the copy with the original.
  static NodePtr fenced(const NodePtr& node) {
    return node->op() == Op::constant ? node : graph::identity(node, {.is_opaque = true});
  }

  NodePtr copy_one(const graph::Node& node) {
    std::vector<NodePtr> inputs;
    for (const NodePtr& input : node.inputs()) inputs.push_back(copies_.at(input.get()));
    if (node.op() == Op::composite) return inputs.front();
    const auto* call = std::get_if<graph::Call>(&node.attribute());
    if (call == nullptr || call->results.empty()) {
      return graph::make_node(node.op(), node.dtype(), node.shape(), std::move(inputs),
                              node.attribute(), node.function());
    }
    const std::vector<NodePtr> results = graph::call(*call, std::move(inputs));
    for (std::size_t i = 0; i < results.size(); ++i) {
      if (const NodePtr original = call->results[i].node.lock())
        copies_.try_emplace(original.get(), results[i]);
    }
    return results.front();
  }

  std::uint64_t scope_;
  std::unordered_map<const graph::Node*, NodePtr> copies_;
};

}  // namespace

Tensors call_as_checkpoint(const std::function<Tensors()>& function) {
  if (graph::DerivativeScope::current() == 0) return function();
  const graph::DerivativeScope scope;
  Tensors outputs = function();
  if (std::ranges::none_of(outputs, is_recorded)) return outputs;
  GraphCopier copier(graph::DerivativeScope::current());
  for (Tensor& output : outputs) {
    NodePtr copy;
    {
      const auto lock = StreamState::of(output.stream()).lock();
      copy = copier.copy(node_of(output));
    }
    output = recorded("identity", {output}, derive(output, copy));
  }
  return outputs;
}

}  // namespace clade::detail
