#include "tensor/heavy.hpp"

#include <fmt/format.h>

#include "tensor/scan_and_sort_steps.hpp"

namespace clade::detail {

ops::Routine plan_heavy(const graph::FlatGraph& graph, const compiler::Step& step,
                        const ops::Hardware& hardware) {
  const graph::Node& node = graph.node(step.heavy.node);
  if (info(node.op()).op_class == graph::OpClass::heavy) return plan_scan_or_sort(node, hardware);
  throw Unsupported(fmt::format("eval: {} has no routine", info(node.op()).name));
}

}  // namespace clade::detail
