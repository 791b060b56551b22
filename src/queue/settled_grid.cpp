#include <clade/queue/settled_grid.hpp>
#include <clade/raw/generated/extension_functions.hpp>

#include "queue/launch_plan.hpp"
#include "queue/queue_state.hpp"

#include <algorithm>

namespace clade {

Grid settled_grid(const Queue& queue, const Kernel& kernel, const Grid& grid,
                  std::span<const Argument> arguments) {
  detail::KernelState& state = detail::state_of(kernel);
  const Device device = queue.device();
  const std::scoped_lock lock(state.launching);
  detail::LaunchPlan plan = plan_launch(state, device, grid, arguments);
  const bool is_empty = std::ranges::count(grid.global_sizes(), 0U) != 0;
  if (plan.group[0] == 0 && !is_empty && device.supports("cl_khr_suggested_local_work_size")) {
    raw::check(raw::Extensions(device.platform().native())
                   .get_kernel_suggested_local_work_size_khr(
                       detail::state_of(queue).native.get(), state.slots.kernel(),
                       static_cast<std::uint32_t>(grid.rank()), grid.offsets().data(),
                       grid.global_sizes().data(), plan.group.data()),
               "ask for the local size of \"{}\"", state.signature.name);
  }
  return plan.group[0] == 0 ? plan.grid : plan.grid_with_group();
}

}  // namespace clade
