#include "ops/scan/operation.hpp"

namespace clade::ops {

void Scan::write_key(std::vector<std::int64_t>& key) const {
  add_to_key(key, axis_, combine_.kind, combine_.built_in, combine_.identity, !!combine_.function);
  if (combine_.function) combine_.function->write_key(key);
}

Routine Scan::plan(const Invocation& invocation, const Hardware& hardware) const {
  const Invocation::Array& input = invocation.operands[0];
  return plan_scan({.split = split_at(input.layout.shape, axis_),
                    .input = input.dtype,
                    .output = invocation.results[0].dtype,
                    .combine = combine_,
                    .fused = invocation.fused},
                   hardware);
}

}  // namespace clade::ops
