#include "tensor/scan_and_sort_steps.hpp"

#include "ops/scan/plan.hpp"
#include "ops/select/plan.hpp"
#include "ops/sort/plan.hpp"

namespace clade::detail {
namespace {

ops::ScanProblem scan_problem(const graph::Node& node) {
  const auto& along = node.attribute<graph::Scanned>();
  return {.split = ops::split_at(node.shape(), along.axis),
          .input = node.inputs().front()->dtype(),
          .output = node.dtype(),
          .kind = along.kind,
          .built_in = along.built_in,
          .function = node.function(),
          .identity = along.identity};
}

ops::SortProblem sort_problem(const graph::Node& node) {
  const auto& along = node.attribute<graph::Sorted>();
  const graph::Node& keys = *node.inputs().front();
  const bool writes_keys = node.op() == graph::Op::sort;
  return {.split = ops::split_at(keys.shape(), along.axis),
          .kept = node.shape()[along.axis],
          .key = keys.dtype(),
          .order = along.order,
          .writes_keys = writes_keys,
          .payload = writes_keys ? ops::Payload::none : ops::Payload::indices};
}

}  // namespace

ops::Routine plan_scan_or_sort(const graph::Node& node, const ops::Hardware& hardware) {
  using Kind = ops::CompactProblem::Kind;
  const graph::Node& first = *node.inputs().front();
  const graph::Node& last = *node.inputs().back();
  switch (node.op()) {
    case graph::Op::scan: return ops::plan_scan(scan_problem(node), hardware);
    case graph::Op::sort:
    case graph::Op::argsort: return ops::plan_sort(sort_problem(node), hardware);
    case graph::Op::searchsorted:
      return ops::plan_search(
          {first.dtype(), first.element_count(), last.element_count(), node.attribute<Side>()},
          hardware);
    case graph::Op::histogram:
      return ops::plan_histogram(
          {first.dtype(), last.dtype(), first.element_count(), node.element_count()}, hardware);
    default:
      return ops::plan_compact({node.op() == graph::Op::compact ? Kind::masked : Kind::positions,
                                node.dtype(), last.element_count(), node.element_count()},
                               hardware);
  }
}

}  // namespace clade::detail
