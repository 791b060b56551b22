#include "compiler/round_trip.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace clade::compiler {
namespace {

using graph::Op;

// The nodes that reach `top` through element-wise operations alone, each element at its own place.
std::set<int> formula_below(const Graph& graph, int top) {
  constexpr std::size_t most_nodes = 256;
  std::set<int> found;
  for (std::vector<int> open{top}; !open.empty() && found.size() < most_nodes;) {
    const int index = open.back();
    const Node& node = graph[index];
    open.pop_back();
    if (node.count != graph[top].count || !found.insert(index).second) continue;
    if (node.op == Op::reshape || info(node.op).op_class == graph::OpClass::elementwise)
      open.insert(open.end(), node.inputs.begin(), node.inputs.end());
  }
  return found;
}

// Whether `top` is the only node that is used outside the formula, among `first` and all that the
// formula computes from it.
bool is_enclosed(const Graph& graph, const std::set<int>& formula, int first, int top,
                 const std::vector<int>& consumer_counts) {
  std::map<int, int> consumers_within{{first, 0}};
  for (const int index : formula) {
    if (graph[index].op == Op::library) continue;
    for (const int input : graph[index].inputs) {
      if (!consumers_within.contains(input)) continue;
      ++consumers_within[input];
      consumers_within.try_emplace(index, 0);
    }
  }
  ++consumers_within[top];
  return std::ranges::all_of(consumers_within, [&](const auto& entry) {
    return !graph[entry.first].is_output && consumer_counts[entry.first] == entry.second;
  });
}

}  // namespace

void find_round_trips(Graph& graph) {
  const std::vector<int> consumer_counts = count_consumers(graph);
  for (Node& second : graph) {
    if (second.op != Op::library || second.inputs.size() != 1) continue;
    const int top = second.inputs[0];
    const std::set<int> formula = formula_below(graph, top);
    const auto first = std::ranges::find_if(formula, [&](int index) {
      const Node& node = graph[index];
      return node.op == Op::library && node.offered < 0 &&
             second.operation->can_follow(*node.operation) && node.dtype == graph[top].dtype &&
             node.shape == graph[top].shape &&
             is_enclosed(graph, formula, index, top, consumer_counts);
    });
    if (first == formula.end()) continue;
    second.inputs = {graph[*first].inputs[0], top};
    second.offered = *first;
  }
}

}  // namespace clade::compiler
