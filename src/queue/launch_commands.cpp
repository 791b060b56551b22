#include <clade/queue/launch_commands.hpp>

#include "base/counters.hpp"
#include "program/bind_arguments.hpp"
#include "queue/enqueue.hpp"
#include "queue/launch_errors.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace clade::detail {
namespace {

std::size_t items_per_group(const Grid& grid) {
  const std::span<const std::size_t> local = grid.local_sizes();
  if (local.empty()) return 0;
  return std::accumulate(local.begin(), local.end(), std::size_t{1}, std::multiplies());
}

}  // namespace

Event launch(const Submission& submission, const Kernel& kernel, const Grid& grid,
             std::span<const Argument> arguments) {
  KernelState& state = state_of(kernel);
  const CommandSpec command{.action = "launch",
                            .name = state.signature.name,
                            .is_empty = std::ranges::count(grid.global_sizes(), 0U) != 0};
  require_queue_context(submission, state.executable->context(), command, "kernel");

  const std::scoped_lock lock(state.launching);
  bind_arguments(state, arguments, items_per_group(grid));
  return enqueue(submission, command, [&](const EnqueueSlots& slots) {
    const Status status = raw::enqueue_nd_range_kernel(
        slots.queue, state.native.get(), static_cast<std::uint32_t>(grid.rank()),
        grid.offsets().data(), grid.global_sizes().data(),
        grid.local_sizes().empty() ? nullptr : grid.local_sizes().data(), slots.wait_count,
        slots.wait_list, slots.event);
    if (status != Status::success) {
      throw_launch_refused(state, queue_of(submission).device, grid, status);
    }
    live_counters.launches.fetch_add(1, std::memory_order_relaxed);
    return status;
  });
}

}  // namespace clade::detail
