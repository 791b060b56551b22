#include "compiler/fusion/operands.hpp"

#include <optional>

#include "compiler/fusion/lower.hpp"

namespace clade::compiler {
namespace {

// Nothing if the position needs a division, or has made the builder split an axis.
std::optional<StridedOperand> as_strides(const IrBuilder& ir, const Graph& graph, int index,
                                         const Coordinates& at) {
  IndexForm position = ir.normalized(flatten(at, graph[index].shape));
  StridedOperand operand{buffer_owner(graph, index), position.constant(), {}};
  for (const IndexForm& axis : ir.root()) {
    const ValueId variable = axis.terms().empty() ? -1 : axis.terms().front().variable;
    operand.strides.push_back(position.coefficient(variable));
    position.substitute(variable, {});
  }
  return position.terms().empty() ? std::optional(operand) : std::nullopt;
}

}  // namespace

StridedOperand locate_operand(const Graph& graph, int index, graph::Access access,
                              const Target& target, const IsWorthStoring& is_worth_storing) {
  using graph::Access;
  const Node& view = graph[index];
  if (view.count.is_always(0)) return {buffer_owner(graph, index), 0, Extents(view.shape.size())};
  IrBuilder ir(view.shape);
  Coordinates at = ir.root();
  const StridedOperand dense = as_strides(ir, graph, index, at).value_or(StridedOperand());
  const auto is_allowed = [&](const StridedOperand& operand) {
    if (access == Access::strided) return true;
    const Size alignment = target.alignment_bytes;
    return operand.strides == dense.strides &&
           (access == Access::aligned ? operand.offset * size_of(view.dtype) % alignment == 0
                                      : operand.offset == 0);
  };
  const ValueId slot = ir.add({});
  ir.add({});  // For an imaginary part.
  const Request step_down = [&](int input, Coordinates in_input) {
    index = input;
    at = std::move(in_input);
    return slot;
  };
  StridedOperand best = dense;
  while (graph[index].op == graph::Op::strided || graph[index].op == graph::Op::reshape ||
         graph[index].op == graph::Op::windows) {
    lower_node(ir, graph, index, Coordinates(at), slot, step_down);
    const std::optional<StridedOperand> below = as_strides(ir, graph, index, at);
    if (below && is_allowed(*below) && is_worth_storing(index, graph[best.node].count))
      best = *below;
  }
  return best;
}

}  // namespace clade::compiler
