#include "compiler/gpu/running_maximum.hpp"

#include "compiler/gpu/schedule.hpp"

namespace clade::compiler::gpu {
namespace {

using graph::Op;

// The sum is not compensated, and is rounded each time that the maximum grows.
constexpr std::int64_t most_blocks_per_lane = 32;

// The maximum that a value sums the exponentials below, or -1.
ValueId find_maximum(const FusedKernel& kernel, ValueId id) {
  const auto below = [&](ValueId value, Op op, std::size_t operand) {
    return value >= 0 && kernel[value].op == op ? kernel[value].operands[operand] : -1;
  };
  if (kernel[id].dtype != DType::f32 && kernel[id].dtype != DType::f64) return -1;
  const ValueId difference = below(below(id, Op::sum, 0), Op::exp, 0);
  const ValueId maximum = below(difference, Op::subtract, 1);
  const ValueId element = below(maximum, Op::max, 0);
  return element >= 0 && element == below(difference, Op::subtract, 0) ? maximum : -1;
}

}  // namespace

std::optional<FusedKernel> with_running_maximum(const FusedKernel& kernel, const Target& target) {
  std::optional<FusedKernel> merged;
  for (ValueId id = 0; id < kernel.size(); ++id) {
    const ValueId maximum = find_maximum(kernel, id);
    if (maximum < 0) continue;
    if (!merged) merged = kernel;
    merged->values[maximum].operands.assign(2, kernel[maximum].operands[0]);
    merged->values[id] = {.kind = Kind::second, .dtype = kernel[id].dtype, .operands = {maximum}};
  }
  if (!merged || choose_schedule(ProgramWriter(kernel, target)).holds_rows) return std::nullopt;
  const ProgramWriter program(*merged, target);
  const Schedule schedule = choose_schedule(program);
  const Size steps_at_once = schedule.splits * schedule.row_lanes * schedule.block_steps;
  if (program.loops().row_steps() > most_blocks_per_lane * steps_at_once) return std::nullopt;
  return merged;
}

}  // namespace clade::compiler::gpu
