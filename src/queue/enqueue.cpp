#include "queue/enqueue.hpp"

#include "device/completion.hpp"
#include "device/context_state.hpp"

#include <vector>

namespace clade::detail {
namespace {

Status call_marker(const EnqueueSlots& slots) {
  return raw::enqueue_marker_with_wait_list(slots.queue, slots.wait_count, slots.wait_list,
                                            slots.event);
}

std::vector<raw::cl_event> native_wait_list(std::span<const Event> events) {
  std::vector<raw::cl_event> natives;
  natives.reserve(events.size());
  for (const Event& event : events) natives.push_back(event.native());
  return natives;
}

}  // namespace

Event enqueue(const Submission& submission, const CommandSpec& command, DriverCall call) {
  const QueueState& queue = queue_of(submission);
  const std::vector<raw::cl_event> wait_list = native_wait_list(submission.wait_list);
  const bool blocks = submission.until == Until::finished && command.can_block && !command.is_empty;
  const bool needs_event = submission.until != Until::enqueued && !blocks;

  raw::cl_event native_event = nullptr;
  const EnqueueSlots slots{.queue = queue.native.get(),
                           .blocking = blocks ? 1U : 0U,
                           .wait_count = static_cast<std::uint32_t>(wait_list.size()),
                           .wait_list = wait_list.empty() ? nullptr : wait_list.data(),
                           .event = needs_event ? &native_event : nullptr};
  // Drivers refuse empty commands; a marker honours the wait list in their place.
  raw::check(command.is_empty ? call_marker(slots) : call(slots),
             [&] { return describe(command); });
  if (!needs_event) return {};

  Event event = Event::adopt(native_event, queue.origin());
  if (submission.until == Until::finished) {
    event.wait();
    return {};
  }
  if (command.host_owner) keep_until_ended(event, command.host_owner);
  raw::check(raw::flush(slots.queue), [&] { return "flush " + describe(command); });
  return event;
}

Event marker(const Submission& submission) {
  return enqueue(submission, {.action = "marker"},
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
