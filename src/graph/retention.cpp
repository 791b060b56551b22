#include "graph/retention.hpp"

#include <algorithm>

namespace clade::graph {
namespace {

constexpr int max_generations = 3;

bool is_update(Op op) { return op == Op::update_slice || op == Op::scatter; }

bool is_costly(Op op) {
  const OpClass op_class = info(op).op_class;
  return op_class == OpClass::reduction || op_class == OpClass::library;
}

bool is_free_leaf(const FlatGraph::Entry& entry) {
  const std::shared_ptr<Storage>& storage = entry.node->storage();
  return storage && !entry.is_held && storage.use_count() == 1 && storage->is_reusable();
}

}  // namespace

void hold_viewed_nodes(FlatGraph& graph) {
  for (int index = graph.size(); index-- > 0;) {
    const FlatGraph::Entry& entry = graph.entry(index);
    if (!entry.is_held || entry.is_output || entry.input_count != 1) continue;
    // `fusion_barrier` promises to keep nothing.
    if (is_view(entry.node->op()) && entry.node->op() != Op::barrier) {
      graph.entry(graph.inputs(index)[0]).is_held = true;
    }
  }
}

void Retention::apply(FlatGraph& graph, const Policy& policy) {
  states_.assign(graph.size(), {});
  hold_viewed_nodes(graph);
  add_outputs(graph, policy);
  donate(graph, policy);
}

void Retention::note_history(FlatGraph& graph, int index, bool keeps_at_once) {
  Node& node = *graph.entry(index).node;
  State& state = states_[index];
  const std::uint32_t age = node.marks().times_computed;
  state.repeats_work = (age > 0 || keeps_at_once) && is_costly(node.op());
  for (const int input : graph.inputs(index)) {
    if (graph.entry(input).input_count == 0) continue;
    const bool is_older = graph.node(input).marks().times_computed > age;
    state.generations =
        std::max(state.generations, states_[input].generations + (is_older ? 1 : 0));
    state.repeats_work |= states_[input].repeats_work && !graph.entry(input).is_output;
  }
  if (is_update(node.op())) {
    int base = graph.inputs(index)[0];
    while (graph.node(base).op() == Op::reshape && !graph.is_evaluated(base))
      base = graph.inputs(base)[0];
    states_[base].is_updated = true;
    state.updates_free_leaf = is_free_leaf(graph.entry(base)) ||
                              (states_[base].updates_free_leaf && !graph.entry(base).is_held);
  }
}

// Three kinds of node are kept if the user holds them:
//
//   x = step(x); print(sum(x));              each turn would compute all the turns before it again
//   h = matmul(a, b); for (...) f(h).eval(); each turn would compute the product again
//   c = c.with_slice(...); f(c).eval();      the update can be made in place only if it is kept
void Retention::add_outputs(FlatGraph& graph, const Policy& policy) {
  for (int index = 0; index < graph.size(); ++index) {
    FlatGraph::Entry& entry = graph.entry(index);
    if (entry.input_count == 0) continue;
    const Node& node = *entry.node;
    const State& state = states_[index];
    note_history(graph, index, policy.keeps_at_once);
    if (!entry.is_held || has_several_results(node)) continue;
    const bool saves_work =
        state.generations >= max_generations || (state.repeats_work && !is_view(node.op()));
    if (state.updates_free_leaf || (saves_work && node.byte_count() <= policy.most_bytes)) {
      entry.is_output = true;
    }
  }
}

void Retention::donate(FlatGraph& graph, const Policy& policy) {
  for (int index = graph.size(); index-- > 0;) {
    FlatGraph::Entry& entry = graph.entry(index);
    const State& state = states_[index];
    if (entry.is_output) continue;
    if (entry.is_held || state.is_reachable) {
      for (const int input : graph.inputs(index)) states_[input].is_reachable = true;
    } else if (entry.input_count == 0) {
      entry.is_donated =
          (state.is_updated || entry.node->byte_count() >= policy.least_reused_bytes) &&
          is_free_leaf(entry);
    }
  }
}

}  // namespace clade::graph
