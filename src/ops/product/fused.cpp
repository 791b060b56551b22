#include "ops/product/fused.hpp"

#include <fmt/format.h>

#include "compiler/emit/expressions.hpp"
#include "ops/product/plan.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view fused_finish_source =
#include "ops/product/cl/fused_finish.cl.inc"
    ;

Product describe_node(const graph::FlatGraph& graph, const compiler::HeavyCall& call) {
  const graph::Node& node = graph.node(call.node);
  const auto factor = [&](std::size_t input) {
    return Strided{graph.node(graph.inputs(call.node)[input]).shape(), call.operands[input].offset,
                   call.operands[input].strides};
  };
  if (node.op() == graph::Op::matmul) {
    return describe_matmul(node.dtype(), node.attribute<Precision>(), factor(0), factor(1), true);
  }
  return describe_conv2d(node.dtype(), *node.attribute<std::shared_ptr<const ConvOptions>>(),
                         factor(0), factor(1), node.shape());
}

}  // namespace

Routine plan_fused_product(const graph::FlatGraph& graph, const compiler::Step& step,
                           const Hardware& hardware) {
  const Product product = describe_node(graph, step.heavy);
  // A convolution's groups lie side by side in each row of its result.
  const std::int64_t batch_step = product.columns * (product.window ? 1 : product.rows);
  const std::int64_t row_step = product.columns * (product.window ? product.batch_count() : 1);
  return plan_product(
      product,
      {.library = step.library + step.kernels,
       .source = fmt::format("#define EPILOGUE_VALUE {}\n#define ONE_COLUMN {:d}\n{}",
                             compiler::in_registers({product.dtype}).name(), product.columns == 1,
                             fused_finish_source),
       .parameters = {Argument(batch_step), Argument(row_step), EpilogueArguments{}}},
      hardware);
}

}  // namespace clade::ops
