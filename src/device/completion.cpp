#include "device/completion.hpp"

#include "device/event_state.hpp"
#include "device/query.hpp"

#include <algorithm>
#include <tuple>

namespace clade {
namespace {

using SharedPromise = std::shared_ptr<Promise<void>>;

void check_command_outcome(Status status) { raw::check(status, "wait for a command: it failed"); }

void settle(Promise<void>& promise, Status status) {
  promise.set_from([status] { check_command_outcome(status); });
}

void on_event_ended(raw::cl_event event, std::int32_t status, void* context) noexcept {
  const std::unique_ptr<SharedPromise> promise(static_cast<SharedPromise*>(context));
  // PoCL 7 passes success for an event that failed, so the event is asked too. Intel's runtime
  // refuses that once the last handle is gone, which leaves `status` as it was.
  if (status >= 0) {
    std::ignore = raw::get_event_info(event, raw::EventInfo::command_execution_status,
                                      sizeof(status), &status, nullptr);
  }
  settle(**promise, Status{std::min(status, 0)});
}

// Some drivers call back only for commands that have been flushed.
void flush_queue_of(raw::cl_event event) {
  auto* const queue = detail::query<raw::cl_command_queue>(raw::get_event_info, event,
                                                           raw::EventInfo::command_queue);
  if (queue != nullptr) raw::check(raw::flush(queue), "flush an event's queue");
}

void watch_event(detail::EventState& state) {
  state.promise = std::make_shared<Promise<void>>();
  state.future = state.promise->future();
  if (detail::execution_status(state.native.get()) > 0) flush_queue_of(state.native.get());
  // Oclgrind ends commands within the flush, and never calls back for one that has ended.
  if (const std::int32_t status = detail::execution_status(state.native.get()); status <= 0) {
    settle(*state.promise, Status{status});
    return;
  }
  auto context = std::make_unique<SharedPromise>(state.promise);
  constexpr auto when = static_cast<std::int32_t>(raw::ExecutionStatus::complete);
  raw::check(raw::set_event_callback(state.native.get(), when, on_event_ended, context.get()),
             "watch an event");
  std::ignore = context.release();  // The callback owns it now.
}

detail::EventState& watched_state(const Event& event) {
  detail::EventState& state = detail::state_of(event);
  std::call_once(state.watched, watch_event, state);
  return state;
}

}  // namespace

Future<void> to_future(const Event& event) { return watched_state(event).future; }

std::int32_t detail::execution_status(raw::cl_event event) {
  return query<std::int32_t>(raw::get_event_info, event, raw::EventInfo::command_execution_status);
}

void detail::wait_for(const Event& event) {
  raw::cl_event native = event.native();
  const Status waited = raw::wait_for_events(1, &native);
  // The event's own status says more than the wait's, and some drivers report only there.
  check_command_outcome(Status{std::min(execution_status(native), 0)});
  raw::check(waited, "wait for a command");
}

void detail::keep_until_ended(const Event& event, const std::shared_ptr<const void>& owner) {
  try {
    FutureAccess::outcome_of(watched_state(event).future).run_when_ready([owner] {});
  } catch (const Error&) {
    // Without a callback, the memory is safe only once the command has ended.
    wait_for(event);
  }
}

void detail::end_user_event(const UserEvent& event, Status status) {
  // A waiter that wakes may destroy the caller's handle.
  const UserEvent kept = event;  // NOLINT(performance-unnecessary-copy-initialization)
  const EventState& state = watched_state(kept);
  const Status set =
      raw::set_user_event_status(state.native.get(), static_cast<std::int32_t>(status));
  if (set == Status::invalid_operation) throw Error("end a user event: it has already ended", set);
  raw::check(set, "end a user event");
  // PoCL 3 never calls back for a user event that failed.
  settle(*state.promise, status);
}

}  // namespace clade
