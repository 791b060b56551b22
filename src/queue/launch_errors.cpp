#include "queue/launch_errors.hpp"

#include <fmt/format.h>

namespace clade::detail {
namespace {

std::string launch_action(const LaunchPlan& plan) {
  return fmt::format("launch \"{}\" over {}", plan.kernel.signature.name, to_string(plan.grid));
}

[[noreturn]] void refuse_launch(const LaunchPlan& plan, std::string_view reason, Status status) {
  throw ArgumentError(fmt::format("{}: {}", launch_action(plan), reason), status);
}

void explain_uneven_groups(const LaunchPlan& plan, Status status) {
  for (std::size_t axis = 0; axis < plan.grid.rank(); ++axis) {
    const std::size_t global = plan.grid.global_sizes()[axis];
    if (global % plan.group[axis] == 0) continue;
    refuse_launch(plan,
                  fmt::format("{}local size {} does not divide global size {}; use "
                              "Grid::rounded_up (in the clade command, --round-up), and skip the "
                              "extra work-items in the kernel",
                              plan.grid.local_sizes().empty() ? "the kernel's required " : "",
                              plan.group[axis], global),
                  status);
  }
}

}  // namespace

void throw_not_the_required_group(const LaunchPlan& plan) {
  refuse_launch(plan,
                fmt::format("the kernel requires groups of {}",
                            fmt::join(plan.target.limits.required_work_group_size, "x")),
                Status::invalid_work_group_size);
}

void throw_group_too_long(const LaunchPlan& plan, std::size_t axis) {
  refuse_launch(
      plan,
      fmt::format("local size {} is over the device's limit of {} in dimension {}",
                  plan.group[axis], plan.target.device_limits.max_work_item_sizes[axis], axis),
      Status::invalid_work_item_size);
}

void throw_group_too_large(const LaunchPlan& plan) {
  const std::size_t items = item_count(plan.group);
  const std::size_t device_limit = plan.target.device_limits.max_work_group_size;
  const bool is_the_device = items > device_limit;
  refuse_launch(plan,
                fmt::format("a group of {} work-items is over {} limit of {}", items,
                            is_the_device ? "the device's" : "this kernel's",
                            is_the_device ? device_limit : plan.target.limits.max_work_group_size),
                Status::invalid_work_group_size);
}

void throw_ids_overflow(const LaunchPlan& plan, std::size_t axis) {
  refuse_launch(plan,
                fmt::format("with offset {}, the global ids overflow", plan.grid.offsets()[axis]),
                Status::invalid_global_offset);
}

void throw_too_much_local_memory(const LaunchPlan& plan, Status status) {
  const std::uint64_t needed = plan.local_memory_bytes();
  refuse_launch(plan,
                fmt::format("a group needs {} bytes of local memory ({} for its arguments), over "
                            "the device's limit of {}",
                            needed, needed - plan.target.limits.local_memory_bytes,
                            plan.target.device_limits.local_memory_bytes),
                status);
}

void throw_too_much_private_memory(const LaunchPlan& plan) {
  const std::size_t most = plan.most_items_on_stack();
  refuse_launch(
      plan,
      fmt::format(
          "each work-item has {:.0f} bytes of private memory, and the stack has room for {} "
          "in a group of {}; {}move the arrays to a buffer, or raise `ulimit -s`",
          plan.kernel.private_bytes, plan.target.driver.unchecked_stack_bytes,
          item_count(plan.group), most == 0 ? "" : fmt::format("use groups of at most {}, ", most)),
      Status::out_of_resources);
}

void throw_launch_refused(const LaunchPlan& plan, Status status) {
  if (status == Status::invalid_work_group_size && local_sizes(plan.group) != nullptr) {
    explain_uneven_groups(plan, status);
  }
  if (plan.local_memory_bytes() > plan.target.device_limits.local_memory_bytes) {
    throw_too_much_local_memory(plan, status);
  }
  // NVIDIA's driver answers `out_of_resources` when a group needs too many registers.
  if ((status == Status::invalid_work_group_size || status == Status::out_of_resources) &&
      item_count(plan.group) > plan.target.limits.max_work_group_size) {
    throw_group_too_large(plan);
  }
  raw::throw_status(status, launch_action(plan));
}

}  // namespace clade::detail
