#include "queue/enqueue.hpp"

#include <clade/queue/command_calls.hpp>

#include "base/trace.hpp"
#include "device/context_state.hpp"
#include "device/device_state.hpp"
#include "device/event_state.hpp"
#include "queue/timeline.hpp"

#include <tuple>

namespace clade::detail {
namespace {

Status call_marker(const EnqueueSlots& slots) {
  return raw::enqueue_marker_with_wait_list(slots.queue, slots.wait_count, slots.wait_list,
                                            slots.event);
}

Origin origin_of(const Submission& submission) {
  return submission.origin.line() != 0 ? submission.origin : submission.queue.origin();
}

// Drivers hang on a command behind an event that has failed, or run it, so they never see one.
Event cancel(const Submission& submission, const CommandSpec& command, Status failure) {
  if (submission.until != Until::flushed || submission.hides_event) {
    raw::throw_status(failure, describe(command) + ": an event that it waits for has failed");
  }
  UserEvent failed(queue_of(submission).context, origin_of(submission));
  failed.fail(failure);
  return failed;
}

/// Waits for the commands in the queue, as Clade waits for an event.
Status wait_for_marker(QueueState& queue) {
  const Event last = marker({.queue = queue, .wait_list = {}, .until = Until::flushed});
  return state_of(last).progress.wait();
}

// A driver that spins does so inside a transfer call too, until the commands before it have ended.
void wait_for_turn(QueueState& queue, std::span<const Event> wait_list) {
  for (const Event& event : wait_list) event.wait();
  if (queue.options.is_in_order() && queue.activity.may_be_busy()) {
    std::ignore = wait_for_marker(queue);  // Each command reports its own failure.
  }
}

// Drivers refuse empty commands, so another honours the wait list in their place. Out of order,
// that cannot be a marker, which may wait for all earlier commands.
Status call_placeholder(QueueState& queue, const EnqueueSlots& slots) {
  if (queue.options.is_in_order()) return call_marker(slots);
  std::call_once(queue.placeholder_made, [&] {
    Status status{};
    queue.placeholder.reset(raw::create_buffer(queue.context.native(), {}, 1, nullptr, &status));
    raw::check(status, "enqueue an empty command");
  });
  constexpr std::byte zero{};
  return raw::enqueue_fill_buffer(slots.queue, queue.placeholder.get(), &zero, 1, 0, 1,
                                  slots.wait_count, slots.wait_list, slots.event);
}

/// Makes the driver call. The result is null unless `wants_event`.
SharedEvent call_driver(QueueState& queue, std::span<const raw::cl_event> wait_list,
                        const CommandSpec& command, DriverCall call, bool blocks,
                        bool wants_event) {
  raw::cl_event event = nullptr;
  const EnqueueSlots slots{.queue = queue.native.get(),
                           .blocking = blocks ? 1U : 0U,
                           .wait_count = static_cast<std::uint32_t>(wait_list.size()),
                           .wait_list = wait_list.empty() ? nullptr : wait_list.data(),
                           .event = wants_event ? &event : nullptr};
  raw::check(command.is_empty ? call_placeholder(queue, slots) : call(slots),
             [&] { return describe(command); });
  queue.activity.note_command();
  return wants_event ? SharedEvent(adopted(event)) : nullptr;
}

// Behind a user event, the driver's own wait could miss a failure.
bool blocks_in_driver(const Submission& submission, const CommandSpec& command,
                      const UserEventTracker::Dependencies& dependencies) {
  return submission.until == Until::finished && command.can_block && !command.is_empty &&
         !dependencies.is_held_up();
}

bool belongs_in_timeline(const CommandSpec& command) {
  return is_tracing() && !command.is_empty && (command.bytes != 0 || !command.name.empty());
}

/// Enqueues the command. Its event is null if it is not needed, or if the call has blocked.
Progress submit(const Submission& submission, const CommandSpec& command, DriverCall call,
                UserEventTracker::Dependencies dependencies) {
  QueueState& queue = queue_of(submission);
  const bool is_traced = belongs_in_timeline(command);
  const bool blocks = blocks_in_driver(submission, command, dependencies);
  const bool needs_event = submission.until != Until::enqueued && !blocks;

  const std::int64_t issued = is_traced ? trace_time() : 0;
  Progress progress{.event = call_driver(queue, dependencies.wait_list(), command, call, blocks,
                                         needs_event || dependencies.is_held_up() || is_traced),
                    .queue = queue.native,
                    .driver_spins = queue.activity.driver_spins(),
                    .callback_hides_failure = driver_of(queue.device).callback_hides_failure};
  queue.user_events.after(std::move(dependencies), submission, progress);
  // Intel's runtime ends the event of a blocking transfer later, perhaps after the trace has ended.
  if (is_traced && blocks) std::ignore = progress.wait();
  if (is_traced) record_command(queue, command, progress, issued);
  if (!needs_event) progress.event = nullptr;
  return progress;
}

}  // namespace

Event enqueue(const Submission& submission, const CommandSpec& command, DriverCall call) {
  refuse_if_forked("use", "Queue");
  QueueState& queue = queue_of(submission);
  if (is_plain(submission)) {
    call_driver(queue, {}, command, call, false, false);
    return {};
  }
  auto dependencies = queue.user_events.before(submission.wait_list, command.order);
  if (dependencies.failure() != Status::success) {
    return cancel(submission, command, dependencies.failure());
  }
  if (queue.activity.driver_spins() && blocks_in_driver(submission, command, dependencies)) {
    wait_for_turn(queue, submission.wait_list);
  }
  const std::uint64_t earlier_commands = queue.activity.commands_enqueued();
  Progress progress = submit(submission, command, call, std::move(dependencies));
  if (submission.until == Until::enqueued) return {};

  if (submission.until == Until::flushed && command.host_owner) {
    progress.when_ended([owner = command.host_owner](Status) {}, Urgency::low);
  }
  if (progress.event && !progress.is_flush_deferred) {
    // One that is held up and could not be sent is flushed again by whoever waits for it.
    const Status sent = progress.flush_or_wait(queue.native.get());
    if (!progress.may_be_cancelled) raw::check(sent, [&] { return "flush " + describe(command); });
  }
  if (submission.until == Until::flushed) {
    return make_handle<Event, EventState>(std::move(progress), origin_of(submission));
  }
  if (progress.event) raw::check(progress.wait(), [&] { return describe(command); });
  if (queue.options.is_in_order()) queue.activity.note_ended(earlier_commands + 1);
  return {};
}

void finish(QueueState& queue) {
  try {
    const bool by_marker = queue.activity.driver_spins() && queue.activity.may_be_busy();
    const std::uint64_t commands = queue.activity.commands_enqueued() + (by_marker ? 1 : 0);
    if (!by_marker || wait_for_marker(queue) != Status::success) {
      raw::check(raw::finish(queue.native.get()), "finish a queue");
    }
    queue.activity.note_ended(commands);
  } catch (const Error&) {
    // NVIDIA's driver and Mesa may report a cancellation themselves, but not its cause.
    queue.user_events.report_cancellations();
    throw;
  }
  queue.user_events.report_cancellations();
}

Event marker(const Submission& submission) {
  return enqueue(submission, {.action = "marker", .order = Ordering::marker},
                 [](const EnqueueSlots& slots) { return call_marker(slots); });
}

void require_queue_context(const Submission& submission, const Context& context,
                           const CommandSpec& command, std::string_view what) {
  if (state_of(context).native == state_of(queue_of(submission).context).native) return;
  throw ArgumentError(
      fmt::format("{}: the {} is from another context than the queue", describe(command), what),
      Status::invalid_context);
}

std::string describe(const CommandSpec& command) {
  if (!command.name.empty()) return fmt::format("{} \"{}\"", command.action, command.name);
  if (command.bytes != 0) return fmt::format("{} of {} bytes", command.action, command.bytes);
  return std::string(command.action);
}

}  // namespace clade::detail
