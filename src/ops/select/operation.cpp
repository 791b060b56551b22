#include "ops/select/operation.hpp"

namespace clade::ops {
namespace {

Routine plan_picking(CompactProblem::Kind kind, const Invocation& invocation,
                     const Hardware& hardware) {
  const Invocation::Array& result = invocation.results[0];
  return plan_compact({kind, result.dtype, invocation.operands.back().count(), result.count()},
                      hardware);
}

}  // namespace

Routine Search::plan(const Invocation& invocation, const Hardware& hardware) const {
  const Invocation::Array& sorted = invocation.operands[0];
  return plan_search({sorted.dtype, sorted.count(), invocation.operands[1].count(), side_},
                     hardware);
}

Routine Histogram::plan(const Invocation& invocation, const Hardware& hardware) const {
  const Invocation::Array& values = invocation.operands[0];
  return plan_histogram(
      {values.dtype, invocation.operands[1].dtype, values.count(), invocation.results[0].count()},
      hardware);
}

Routine FlatNonzero::plan(const Invocation& invocation, const Hardware& hardware) const {
  return plan_picking(CompactProblem::Kind::positions, invocation, hardware);
}

Routine Compact::plan(const Invocation& invocation, const Hardware& hardware) const {
  return plan_picking(CompactProblem::Kind::masked, invocation, hardware);
}

}  // namespace clade::ops
