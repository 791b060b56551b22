#include "tensor/heavy.hpp"

#include "ops/product/fused.hpp"
#include "tensor/scan_and_sort_steps.hpp"

namespace clade::detail {

ops::Routine plan_heavy(const graph::FlatGraph& graph, const compiler::Step& step,
                        const ops::Hardware& hardware) {
  const graph::Node& node = graph.node(step.heavy.node);
  return info(node.op()).op_class == graph::OpClass::product
             ? ops::plan_fused_product(graph, step, hardware)
             : plan_scan_or_sort(node, hardware);
}

}  // namespace clade::detail
