#include "tensor/auto_evaluator.hpp"

#include <algorithm>

#include "graph/retention.hpp"
#include "tensor/evaluator.hpp"

namespace clade::detail {
namespace {

using graph::NodePtr;

constexpr std::uint32_t max_operations = 512;
constexpr std::uint32_t max_depth = max_operations * graph::operation_depth;
// A node is deep from here on. The distance to `max_depth` allows for one iteration of a loop. What
// lies above the evaluated nodes is walked again the next time.
constexpr std::uint32_t deep = max_depth - (192 * graph::operation_depth);
// Shallower nodes are left to `graph::Retention`, which applies to every evaluation.
constexpr std::uint32_t worth_keeping = 16 * graph::operation_depth;
// A loop such as `total += load(next)` keeps all that it has loaded. Evaluating it costs a pass
// over its result, which pays once it keeps as much as that, and at least this.
constexpr std::size_t max_accumulated_bytes = std::size_t{32} << 20U;

bool can_be_kept(const graph::Node& node) {
  return !is_view(node.op()) && !graph::has_several_results(node);
}

}  // namespace

std::vector<NodePtr> AutoEvaluator::live_deep_nodes() {
  std::vector<NodePtr> nodes;
  for (const std::weak_ptr<graph::Node>& weak : deep_nodes_) {
    NodePtr node = weak.lock();
    if (node && node->depth() >= deep) nodes.push_back(std::move(node));
  }
  deep_nodes_.assign(nodes.begin(), nodes.end());
  prune_at_ = (2 * nodes.size()) + max_operations;
  return nodes;
}

void AutoEvaluator::correct_depths() {
  for (int index = 0; index < graph_.size(); ++index) {
    std::uint32_t depth = 0;
    for (const int input : graph_.inputs(index)) {
      const std::uint32_t below = graph_.entry(input).is_output ? 0 : graph_.node(input).depth();
      depth = std::max(depth, below + graph_.node(index).own_depth());
    }
    graph_.node(index).correct_depth(depth);
  }
}

// In a loop, the user holds the last iteration's variables while the next is built. Materialising
// those, and not the newest node, adds no kernel and gives the same graph each time. So the graph
// has an old part, which ends at the first deep nodes that are held. This gives the nodes of the
// old part that the user or the new part needs.
std::vector<NodePtr> AutoEvaluator::oldest_held_nodes(std::size_t allowance) {
  std::vector<bool> is_new(graph_.size());
  for (int index = 0; index < graph_.size(); ++index) {
    is_new[index] = std::ranges::any_of(graph_.inputs(index), [&](int input) {
      const graph::Node& below = graph_.node(input);
      return is_new[input] ||
             (graph_.entry(input).is_held && below.depth() >= deep && can_be_kept(below));
    });
  }
  std::vector<bool> is_needed(graph_.size());
  std::vector<NodePtr> chosen;
  for (int index = graph_.size(); index-- > 0;) {
    const graph::Node& node = graph_.node(index);
    if (!(is_needed[index] || graph_.entry(index).is_held) || node.depth() < worth_keeping)
      continue;
    if (!is_new[index] && can_be_kept(node) && node.byte_count() <= allowance) {
      allowance -= node.byte_count();
      chosen.push_back(*graph_.entry(index).owner);
      continue;
    }
    for (const int input : graph_.inputs(index)) is_needed[input] = true;
  }
  std::ranges::reverse(chosen);
  return chosen;
}

std::vector<NodePtr> AutoEvaluator::limit_depth(const NodePtr& node, std::size_t allowance) {
  deep_nodes_.push_back(node);
  // A result that is itself huge, such as a broadcast product before its sum, is best left lazy.
  const bool may_be_too_deep = node->depth() >= max_depth && node->byte_count() <= allowance;
  if (!may_be_too_deep && deep_nodes_.size() < prune_at_) return {};
  const std::vector<NodePtr> roots = live_deep_nodes();
  if (!may_be_too_deep) return {};

  const graph::FlatGraph::Scope walk(graph_);
  graph_.assign(roots);
  for (int index = 0; index < graph_.size(); ++index) graph_.entry(index).is_output = false;
  // A node's own estimate misses later evaluations.
  correct_depths();
  if (node->depth() < max_depth) return {};
  hold_viewed_nodes(graph_);
  std::vector<NodePtr> chosen = oldest_held_nodes(allowance);
  if (std::ranges::none_of(chosen, [](const NodePtr& each) { return each->depth() >= deep / 2; })) {
    chosen.push_back(node);
  }
  // Spares the next node a walk.
  for (const NodePtr& each : chosen) graph_.entry(each->marks().index).is_output = true;
  correct_depths();
  return chosen;
}

bool AutoEvaluator::pins_too_much(const NodePtr& node, std::size_t allowance) {
  const std::size_t stored = graph::storage_clock() - clock_at_walk_;
  if (nodes_until_walk_-- > 0 && stored < std::min(max_accumulated_bytes, allowance) / 4)
    return false;

  const graph::FlatGraph::Scope walk(graph_);
  graph_.assign(std::span(&node, 1));
  graph_.entry(graph_.size() - 1).is_output = false;
  hold_viewed_nodes(graph_);
  std::size_t pinned = 0;
  std::size_t freed = 0;
  std::size_t accumulated = 0;
  for (int index = 0; index < graph_.size(); ++index) {
    if (!graph_.is_evaluated(index)) continue;
    const graph::Node& leaf = graph_.node(index);
    pinned += leaf.byte_count();
    if (graph_.entry(index).is_held) continue;
    freed += leaf.byte_count();
    if (leaf.newest_data() > node->oldest_operation()) accumulated += leaf.byte_count();
  }
  // A node's own estimate counts shared nodes twice.
  node->correct_pinned_bytes(pinned);
  const bool is_too_much =
      freed > allowance || accumulated >= std::max(max_accumulated_bytes, node->byte_count());
  nodes_until_walk_ = is_too_much ? 0 : graph_.size() / 2;
  clock_at_walk_ = graph::storage_clock();
  return is_too_much;
}

void auto_evaluate(StreamState& stream, const NodePtr& node) {
  const std::size_t allowance = stream.memory_limit() / 4;
  const bool may_pin_too_much =
      node->byte_count() <= allowance &&
      (node->pinned_bytes() > allowance ||
       (node->takes_in_late_data() && node->pinned_bytes() > max_accumulated_bytes));
  if (!may_pin_too_much && node->depth() < deep) return;
  const auto lock = stream.lock();
  Evaluator& evaluator = Evaluator::of(stream);
  if (node->depth() >= deep) {
    evaluator.evaluate(evaluator.automatic().limit_depth(node, allowance),
                       Evaluator::Reason::automatic);
  }
  if (may_pin_too_much && evaluator.automatic().pins_too_much(node, allowance)) {
    evaluator.evaluate(std::span(&node, 1), Evaluator::Reason::automatic);
  }
}

}  // namespace clade::detail
