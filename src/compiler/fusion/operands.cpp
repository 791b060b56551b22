#include "compiler/fusion/operands.hpp"

#include <algorithm>
#include <optional>

#include "compiler/fusion/fuse.hpp"
#include "compiler/fusion/lower.hpp"

namespace clade::compiler {
namespace {

// Nothing if the position needs a division, or has made the draft split an axis.
std::optional<StridedOperand> as_strides(const Draft& draft, const graph::FlatGraph& graph,
                                         int index, const graph::Coordinates& at) {
  graph::IndexForm position = draft.normalized(flatten(at, graph.node(index).shape()));
  StridedOperand operand{buffer_owner(graph, index), position.constant(), {}};
  for (const graph::IndexForm& axis : draft.root()) {
    const ValueId variable = axis.terms().empty() ? -1 : axis.terms().front().variable;
    operand.strides.push_back(position.coefficient(variable));
    position.add(axis, -operand.strides.back());
  }
  return position.terms().empty() ? std::optional(operand) : std::nullopt;
}

}  // namespace

StridedOperand dense_operand(const graph::FlatGraph& graph, int index) {
  const Draft draft(graph.node(index).shape());
  return as_strides(draft, graph, index, draft.root()).value_or(StridedOperand());
}

StridedOperand strided_operand(const graph::FlatGraph& graph, int index) {
  StridedOperand best = dense_operand(graph, index);
  Draft draft(graph.node(index).shape());
  graph::Coordinates at = draft.root();
  const ValueId slot = draft.add({});
  const Request step_down = [&](int input, graph::Coordinates in_input) {
    index = input;
    at = std::move(in_input);
    return slot;
  };
  while (!graph.is_evaluated(index) && (graph.node(index).op() == graph::Op::strided ||
                                        graph.node(index).op() == graph::Op::reshape)) {
    lower_node(draft, graph, index, graph::Coordinates(at), slot, step_down);
    const std::optional<StridedOperand> below = as_strides(draft, graph, index, at);
    // What has yet to be computed is not worth computing whole for a slice of it.
    if (below && (graph.is_evaluated(below->node) ||
                  graph.node(index).element_count() <= graph.node(best.node).element_count())) {
      best = *below;
    }
  }
  return best;
}

}  // namespace clade::compiler
