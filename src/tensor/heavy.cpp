#include "tensor/heavy.hpp"

#include <fmt/format.h>

namespace clade::detail {

ops::Routine plan_heavy(const graph::FlatGraph& graph, const compiler::Step& step,
                        const ops::Hardware& /*hardware*/) {
  const graph::Node& node = graph.node(step.heavy.node);
  throw Unsupported(fmt::format("eval: {} has no routine", info(node.op()).name));
}

}  // namespace clade::detail
