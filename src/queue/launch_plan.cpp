#include "queue/launch_plan.hpp"

#include "queue/group_choice.hpp"
#include "queue/launch_errors.hpp"

#include <algorithm>

namespace clade::detail {
namespace {

// The most work-items that a group can have, given the memory that each takes.
std::size_t most_group_items(const LaunchPlan& plan) {
  std::size_t most = plan.target.limits.max_work_group_size;
  if (plan.kernel.is_private_measured) most = std::min(most, plan.most_items_on_stack());
  if (plan.demand.per_item == 0) return most;
  const std::uint64_t offered = plan.target.device_limits.local_memory_bytes;
  const std::uint64_t left = offered - std::min(offered, plan.local_memory_bytes());
  return static_cast<std::size_t>(std::min<std::uint64_t>(most, left / plan.demand.per_item));
}

GroupSize settle_group(const LaunchPlan& plan, Runs runs) {
  const std::span<const std::size_t> given = plan.grid.local_sizes();
  if (!given.empty()) {
    return {given[0], given.size() > 1 ? given[1] : 1, given.size() > 2 ? given[2] : 1};
  }
  const GroupSize& required = plan.target.limits.required_work_group_size;
  if (required[0] != 0) return required;

  const GroupChoice choice(plan.grid.global_sizes(), plan.target.device_limits,
                           plan.target.device_width, most_group_items(plan));
  if (plan.grid.groups() == Grid::Groups::rounded_up) return choice.for_rounding();
  if (plan.demand.per_item != 0) return choice.from_short_list();
  // Work-items that share memory often count on a power of two, or on an array for 256 of them.
  if (plan.depends_on_history() && (runs == Runs::once || plan.local_memory_bytes() != 0))
    return choice.from_short_list();
  const bool overflows_stack =
      plan.kernel.is_private_measured &&
      plan.most_items_on_stack() < plan.target.device_limits.max_work_group_size;
  return overflows_stack ? choice.any_divisor() : GroupSize{};
}

// Only what is certain. Whether groups may be uneven, or larger than the kernel's reported limit
// (as on NVIDIA), is left to the driver, and `throw_launch_refused` explains its refusal.
void check_group(const LaunchPlan& plan) {
  const DeviceLimits& device = plan.target.device_limits;
  const GroupSize& required = plan.target.limits.required_work_group_size;
  if (required[0] != 0 && plan.group != required) throw_not_the_required_group(plan);
  for (std::size_t axis = 0; axis < plan.group.size(); ++axis) {
    if (axis >= plan.grid.rank() && plan.group[axis] > 1) throw_not_the_required_group(plan);
    if (plan.group[axis] > device.max_work_item_sizes[axis]) throw_group_too_long(plan, axis);
  }
  if (item_count(plan.group) > device.max_work_group_size) throw_group_too_large(plan);
}

// PoCL keeps the private arrays of a whole group on a thread's stack, and crashes beyond it.
void fit_group_on_stack(KernelState& kernel, LaunchPlan& plan, Runs runs) {
  const auto fits = [&] {
    const std::size_t items = local_sizes(plan.group) != nullptr
                                  ? item_count(plan.group)
                                  : plan.target.device_limits.max_work_group_size;
    return items <= plan.most_items_on_stack();
  };
  PrivateMemory& memory = kernel.executable->private_memory;
  if (!kernel.is_private_measured) {
    if (kernel.private_bytes == 0) kernel.private_bytes = memory.bound();
    if (fits()) return;
    kernel.private_bytes = memory.measure(kernel.signature.name);
    kernel.is_private_measured = true;
    plan.group = settle_group(plan, runs);
  }
  if (!fits()) throw_too_much_private_memory(plan);
}

void check_offsets(const LaunchPlan& plan) {
  for (std::size_t axis = 0; axis < plan.grid.rank(); ++axis) {
    const std::size_t first = plan.grid.offsets()[axis];
    if (first + plan.grid.global_sizes()[axis] < first) throw_ids_overflow(plan, axis);
  }
}

}  // namespace

std::size_t LaunchPlan::most_items_on_stack() const noexcept {
  if (target.driver.unchecked_stack_bytes == 0) return SIZE_MAX;
  return static_cast<std::size_t>(static_cast<double>(target.driver.unchecked_stack_bytes) /
                                  std::max(kernel.private_bytes, 1.0));
}

LaunchPlan plan_launch(KernelState& kernel, const Device& device, const Grid& grid,
                       std::span<const Argument> arguments, Runs runs) {
  // Setting these arguments may spoil what a launch like the last one relies on.
  kernel.last_launch.device = nullptr;
  LaunchPlan plan{.kernel = kernel,
                  .target = kernel.target(device),
                  .grid = grid,
                  .demand = bind_arguments(kernel, arguments)};
  if (plan.depends_on_history() && kernel.grids.repeats(grid.global_sizes()))
    runs = Runs::repeatedly;
  plan.group = settle_group(plan, runs);
  check_group(plan);
  if (plan.target.driver.unchecked_stack_bytes != 0) fit_group_on_stack(kernel, plan, runs);
  if (grid.groups() == Grid::Groups::rounded_up) plan.grid = plan.grid_with_group();
  check_offsets(plan);
  // Given too much, PoCL 3.1 aborts and 7.1 carries on. Others refuse, or have more than they say.
  if (plan.target.driver.overruns_local_memory &&
      plan.local_memory_bytes() > plan.target.device_limits.local_memory_bytes) {
    throw_too_much_local_memory(plan, Status::out_of_resources);
  }
  if (plan.demand.per_item != 0) bind_local_per_item(kernel, arguments, item_count(plan.group));
  return plan;
}

}  // namespace clade::detail
