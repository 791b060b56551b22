#include "device/completion.hpp"

#include "base/exit.hpp"
#include "device/event_state.hpp"
#include "device/poller.hpp"

namespace clade {
namespace {

void check_command_outcome(Status status) {
  raw::check(status, "wait for a command: it failed, or an event before it did");
}

void settle(Promise<void>& promise, Status status) {
  promise.set_from([status] { check_command_outcome(status); });
}

// Any other command was flushed when it was enqueued, and its queue may be gone by now.
void flush_if_unsent(const detail::Progress& progress) {
  if (progress.may_be_cancelled) progress.flush();
}

detail::EventState& watched_state(const Event& event) {
  detail::EventState& state = detail::state_of(event);
  std::call_once(state.watched, [&] {
    state.promise = std::make_shared<Promise<void>>();
    state.future = state.promise->future();
    state.progress.when_ended(
        [promise = state.promise](Status status) { settle(*promise, status); },
        detail::Urgency::high);
  });
  return state;
}

}  // namespace

Future<void> to_future(const Event& event) {
  const detail::EventState& state = watched_state(event);
  // Some drivers call back only for commands that have been flushed.
  if (!state.future.ready()) flush_if_unsent(state.progress);
  return state.future;
}

void detail::wait_for(const Event& event) {
  const Progress& progress = state_of(event).progress;
  flush_if_unsent(progress);
  check_command_outcome(progress.wait());
}

void detail::release_after(const Event& event, Work holder) {
  if (event.ready()) return;
  // In this order, so that a flush that fails releases nothing.
  const EventState& state = watched_state(event);
  FutureAccess::outcome_of(state.future).hand_over_when_ready(std::move(holder));
  flush_if_unsent(state.progress);
}

void detail::end_user_event(const UserEvent& event, Status status) {
  // A waiter that wakes may destroy the caller's handle.
  const UserEvent kept = event;  // NOLINT(performance-unnecessary-copy-initialization)
  if (!state_of(kept).user_event->end(status)) {
    if (is_exiting()) return;  // Clade has failed it, to let its queues end.
    throw Error("end a user event: it has already ended");
  }
  settle(*watched_state(kept).promise, status);
  wake_poller();
}

}  // namespace clade
