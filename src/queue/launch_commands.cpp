#include <clade/queue/launch_commands.hpp>
#include <clade/queue/order_commands.hpp>

#include "base/counters.hpp"
#include "memory/svm_state.hpp"
#include "program/argument_access.hpp"
#include "queue/enqueue.hpp"
#include "queue/launch_errors.hpp"
#include "queue/launch_plan.hpp"

#include <algorithm>
#include <vector>

namespace clade::detail {
namespace {

// A marker on each queue that writes an argument, unless the launch is behind its commands anyway.
std::vector<Event> mark_writers(const QueueState& queue, std::span<const Argument> arguments) {
  std::vector<Event> markers;
  const Object* last_marked = nullptr;
  for (const Argument& argument : arguments) {
    Object* const writer = ArgumentAccess::writer(argument);
    if (writer == nullptr || writer == last_marked) continue;
    if (writer->identity() == queue.identity() && queue.options.is_in_order()) continue;
    markers.push_back(marker({.queue = *writer, .wait_list = {}, .until = Until::flushed}));
    last_marked = writer;
  }
  return markers;
}

Event enqueue_launch(const Submission& submission, KernelState& kernel, const Grid& grid,
                     std::span<const Argument> arguments) {
  const CommandSpec command{.action = "launch",
                            .name = kernel.signature.name,
                            .grid = grid.global_sizes(),
                            .is_empty = std::ranges::count(grid.global_sizes(), 0U) != 0};
  require_queue_context(submission, kernel.executable->context(), command, "kernel");

  const std::scoped_lock lock(kernel.launching);
  const LaunchPlan plan = plan_launch(kernel, queue_of(submission).device, grid, arguments);
  return enqueue(submission, command, [&](const EnqueueSlots& slots) {
    const Status status = raw::enqueue_nd_range_kernel(
        slots.queue, kernel.native.get(), static_cast<std::uint32_t>(grid.rank()),
        grid.offsets().data(), grid.global_sizes().data(), plan.local_sizes(), slots.wait_count,
        slots.wait_list, slots.event);
    if (status != Status::success) throw_launch_refused(plan, status);
    live_counters.launches.fetch_add(1, std::memory_order_relaxed);
    return status;
  });
}

bool is_svm(const Argument& argument) { return argument.kind() == Argument::Kind::svm; }

// OpenCL does not keep SVM alive for a command, so such a launch always has an event.
Event launch_keeping_svm(const Submission& submission, KernelState& kernel, const Grid& grid,
                         std::span<const Argument> arguments) {
  if (std::ranges::none_of(arguments, is_svm)) {
    return enqueue_launch(submission, kernel, grid, arguments);
  }
  Submission with_event = submission;
  with_event.until = Until::flushed;
  Event launched = enqueue_launch(with_event, kernel, grid, arguments);
  for (const Argument& argument : arguments) {
    if (is_svm(argument)) ArgumentAccess::state<SvmState>(argument)->keep_until(launched);
  }
  return launched;
}

}  // namespace

Event launch(const Submission& submission, const Kernel& kernel, const Grid& grid,
             std::span<const Argument> arguments) {
  KernelState& state = state_of(kernel);
  std::vector<Event> waits = mark_writers(queue_of(submission), arguments);
  if (waits.empty()) return launch_keeping_svm(submission, state, grid, arguments);

  waits.insert(waits.end(), submission.wait_list.begin(), submission.wait_list.end());
  Submission behind_writers = submission;
  behind_writers.wait_list = waits;
  return launch_keeping_svm(behind_writers, state, grid, arguments);
}

}  // namespace clade::detail
