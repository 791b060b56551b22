#include "tensor/evaluator.hpp"

#include <algorithm>

#include "compiler/fusion/operands.hpp"
#include "ops/graph_plan.hpp"
#include "tensor/storage.hpp"

namespace clade::detail {
namespace {

bool are_evaluated(std::span<const graph::NodePtr> nodes) {
  return std::ranges::all_of(nodes, [](const graph::NodePtr& node) { return !!node->storage(); });
}

}  // namespace

Evaluator& Evaluator::of(StreamState& stream) {
  std::unique_ptr<StreamAttachment>& attachment = stream.evaluator();
  if (!attachment) attachment = std::make_unique<Evaluator>(stream);
  return static_cast<Evaluator&>(*attachment);
}

bool Evaluator::flatten(std::span<const graph::NodePtr> outputs) {
  graph_.assign(outputs);
  if (stream_.host_elements() == 0 || !host_run_.run(graph_, stream_.host_elements())) return true;
  graph_.assign(outputs);
  return !are_evaluated(outputs);
}

void Evaluator::retain(Reason reason) {
  retention_.apply(graph_, {.most_bytes = spare_bytes(stream_),
                            .least_reused_bytes =
                                ops::Executor::of(stream_).hardware().target.least_reused_bytes,
                            .keeps_at_once = reason == Reason::automatic});
}

void Evaluator::evaluate(std::span<const graph::NodePtr> outputs, Reason reason) {
  if (are_evaluated(outputs)) return;
  ops::Executor& executor = ops::Executor::of(stream_);
  executor.run_in_groups_that_fit([&] {
    const graph::FlatGraph::Scope walk(graph_);
    if (!flatten(outputs)) return;
    retain(reason);
    graph_.describe(description_);
    const ops::BuiltPlan& built = executor.find(description_.key, description_.sizes, [&] {
      return plan_graph(graph_, executor, stream_.queue().device());
    });
    run_.run(executor, built, graph_, description_.scalars);
  });
}

void Evaluator::evaluate_tiny(std::span<const graph::NodePtr> outputs) {
  const graph::FlatGraph::Scope walk(graph_);
  graph_.assign(outputs);
  host_run_.run(graph_, stream_.host_elements());
}

std::string Evaluator::explain(std::span<const graph::NodePtr> outputs, bool with_source) {
  const graph::FlatGraph::Scope walk(graph_);
  flatten(outputs);
  retain(Reason::requested);
  return explain_graph(graph_, ops::Executor::of(stream_), with_source);
}

void Evaluator::share_if_contiguous(const graph::NodePtr& node) {
  const graph::Node* below = node.get();
  while (!below->storage() &&
         (below->op() == graph::Op::strided || below->op() == graph::Op::reshape)) {
    below = below->inputs().front().get();
  }
  // A view of all the elements is a reshape, or else is not contiguous.
  if (!below->storage() || below->storage()->is_on_host() ||
      below->element_count() <= node->element_count())
    return;
  graph_.assign(std::span(&node, 1));
  const compiler::StridedOperand place = locate_operand(
      compiler::trace_graph(graph_), graph_.size() - 1, graph::Access::aligned,
      ops::Executor::of(stream_).hardware().target, [](int, compiler::Size) { return true; });
  if (!graph_.is_evaluated(place.node)) return;
  const auto offset = static_cast<std::size_t>(place.offset.value()) * size_of(node->dtype());
  node->keep(std::make_shared<DeviceStorage>(below->storage(), offset, node->byte_count()));
}

}  // namespace clade::detail
