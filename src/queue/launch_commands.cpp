#include <clade/queue/command_calls.hpp>

#include "base/counters.hpp"
#include "program/argument_access.hpp"
#include "queue/cross_queue.hpp"
#include "queue/enqueue.hpp"
#include "queue/kept_objects.hpp"
#include "queue/launch_errors.hpp"
#include "queue/launch_plan.hpp"
#include "queue/repeat_launch.hpp"
#include "queue/svm_use.hpp"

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

std::vector<const SvmState*> svm_blocks_used(const KernelState& kernel,
                                             std::span<const Argument> arguments) {
  std::vector<const SvmState*> blocks;
  for (const Argument& argument : arguments) {
    if (argument.kind() != Argument::Kind::svm) continue;
    blocks.push_back(ArgumentAccess::state<SvmState>(argument));
  }
  for (const AnySvm& block : kernel.indirect_svm) blocks.push_back(&state_of(block));
  return blocks;
}

KeptObjects keep_arguments(const Submission& submission, std::span<const Argument> arguments) {
  KeptObjects kept;
  for (const Argument& argument : arguments) {
    const Object* const object = ArgumentAccess::object(argument);
    if (object == nullptr) continue;
    keep_while_held_up(submission, *object);
    if (needs_keeping(*object)) kept.push_back(object->shared_from_this());
  }
  return kept;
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
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (const MemoryState* const memory = memory_in(arguments[index])) {
      note_use(queue_of(submission), *memory,
               use_through(kernel.signature.parameters[index], *memory));
    }
  }
  // Drivers have a shorter path for no offsets than for offsets of zero.
  const bool has_offsets = std::ranges::any_of(grid.offsets(), std::identity());
  const std::size_t* const offsets = has_offsets ? grid.offsets().data() : nullptr;
  return enqueue_on_svm(
      submission, svm_blocks_used(kernel, arguments), command, [&](const EnqueueSlots& slots) {
        const Status status = raw::enqueue_nd_range_kernel(
            slots.queue, kernel.slots.kernel(), static_cast<std::uint32_t>(grid.rank()), offsets,
            plan.grid.global_sizes().data(), local_sizes(plan.group), slots.wait_count,
            slots.wait_list, slots.event);
        if (status != Status::success) throw_launch_refused(plan, status);
        remember_launch(kernel, queue_of(submission), grid, plan, arguments);
        live_counters.launches.fetch_add(1, std::memory_order_relaxed);
        return status;
      });
}

}  // namespace

Event launch(const Submission& submission, const Kernel& kernel, const Grid& grid,
             std::span<const Argument> arguments) {
  KernelState& state = state_of(kernel);
  if (is_plain(submission) && repeat_launch(state, queue_of(submission), grid, arguments))
    return {};
  std::vector<Event> waits = mark_writers(queue_of(submission), arguments);
  Submission behind_writers = submission;
  if (!waits.empty()) {
    waits.insert(waits.end(), submission.wait_list.begin(), submission.wait_list.end());
    behind_writers.wait_list = waits;
  }
  keep_while_held_up(submission, state);
  return keeping(
      behind_writers, keep_arguments(submission, arguments),
      [&](const Submission& given) { return enqueue_launch(given, state, grid, arguments); });
}

}  // namespace clade::detail
