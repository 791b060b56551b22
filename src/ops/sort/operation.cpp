#include "ops/sort/operation.hpp"

namespace clade::ops {

std::string_view Sort::name() const {
  return payload_ == Payload::none      ? "sort"
         : payload_ == Payload::indices ? "argsort"
                                        : "sort_by_key";
}

double Sort::bound_magnitude(const graph::Node& node) const {
  const graph::Node& keys = *node.inputs().front();
  return payload_ == Payload::indices ? static_cast<double>(keys.element_count())
                                      : keys.max_magnitude();
}

Routine Sort::plan(const Invocation& invocation, const Hardware& hardware) const {
  const Invocation::Array& keys = invocation.operands.front();
  return plan_sort(
      {.split = split_at(keys.layout.shape, axis_),
       .kept = invocation.results.front().layout.shape[axis_],
       .key = keys.dtype,
       .order = order_,
       .writes_keys = payload_ != Payload::indices,
       .payload = payload_,
       .value_size = payload_ == Payload::values ? size_of(invocation.operands.back().dtype) : 0,
       .fused = invocation.fused},
      hardware);
}

}  // namespace clade::ops
