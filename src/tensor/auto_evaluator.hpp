#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "graph/flat_graph.hpp"
#include "runtime/stream_state.hpp"

namespace clade::detail {

/// Keeps a stream's lazy graphs from growing without bound, in depth or in the memory that they
/// keep alive. Its caller holds the stream's lock.
class AutoEvaluator {
 public:
  /// Notes a deep node. If it is too deep, this gives the nodes to evaluate.
  [[nodiscard]] std::vector<graph::NodePtr> limit_depth(const graph::NodePtr& node,
                                                        std::size_t allowance);
  /// Whether evaluating a node would free more than `allowance` bytes, or the node keeps
  /// accumulating new data.
  [[nodiscard]] bool pins_too_much(const graph::NodePtr& node, std::size_t allowance);

 private:
  [[nodiscard]] std::vector<graph::NodePtr> live_deep_nodes();
  /// Replaces each node's estimates of its depth by what it will be once the outputs are evaluated.
  void correct_depths();
  [[nodiscard]] std::vector<graph::NodePtr> oldest_held_nodes(std::size_t allowance);

  graph::FlatGraph graph_;
  /// A loop's variables need not depend on each other, but must be evaluated together.
  std::vector<std::weak_ptr<graph::Node>> deep_nodes_;
  std::size_t prune_at_ = 0;
  /// A walk that has found nothing is repeated after this many nodes, or once much has been stored.
  int nodes_until_walk_ = 0;
  std::uint64_t clock_at_walk_ = 0;
};

/// Evaluates a graph that has grown too large. It is called, without the lock, on each new node
/// that the user gets.
void auto_evaluate(StreamState& stream, const graph::NodePtr& node);

}  // namespace clade::detail
