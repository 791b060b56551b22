#include "queue/user_event_tracker.hpp"

#include "device/device_state.hpp"
#include "device/event_state.hpp"
#include "queue/queue_state.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace clade::detail {
namespace {

// The status with which a new command ends, in a queue that is idle.
Status try_new_command(raw::cl_command_queue queue) {
  raw::cl_event marker = nullptr;
  Status status = raw::enqueue_marker_with_wait_list(queue, 0, nullptr, &marker);
  if (status != Status::success) return status;
  const auto kept = adopted(marker);
  status = raw::finish(queue);
  const std::int32_t own = execution_status(marker);
  return own < 0 ? Status{own} : status;
}

[[noreturn]] void throw_stopped_queue(Status cause) {
  throw Error(
      fmt::format("use a queue: the driver has stopped it for good, since a user event in "
                  "front of one of its commands {}failed with {}; make a new Queue or "
                  "Stream, or end such events with complete()",
                  cause == Status::invalid_event ? "was dropped, or " : "", to_string(cause)),
      cause);
}

// Oclgrind runs commands inside the flush, which would block until their user events have ended.
// So the thread that ends the last of those runs the command, by waiting for it.
void defer_flush(const UserEventSet& user_events, Progress& progress) {
  if (std::ranges::any_of(user_events, &TrackedUserEvent::is_foreign)) return;
  const std::shared_ptr<void> runner(nullptr, [event = progress.event](void*) {
    raw::cl_event native = event.get();
    std::ignore = raw::wait_for_events(1, &native);
  });
  for (const auto& user_event : user_events) user_event->hold(runner);
  progress.is_flush_deferred = true;
}

}  // namespace

UserEventTracker::UserEventTracker(QueueState& queue)
    : queue_(queue), driver_(driver_of(queue.device)) {}

UserEventTracker::Dependencies UserEventTracker::before(std::span<const Event> wait_list,
                                                        Ordering order) {
  Dependencies found;
  if (wait_list.empty() && !is_active_) return found;
  std::shared_lock no_failures = TrackedUserEvent::lock_out_failures();
  recover_from_failure();
  for (const Event& event : wait_list) {
    const Progress& progress = state_of(event).progress;
    found.wait_list_.push_back(progress.event.get());
    found.own_.insert(progress.user_events);
    const Status outcome = progress.outcome().value_or(progress.user_events.first_failure());
    if (outcome != Status::success) found.failure_ = outcome;
  }
  if (found.failure_ != Status::success) return found;

  found.own_.erase_if([](const auto& user_event) { return user_event->status() == 0; });
  found.in_queue_ = pending();
  found.in_queue_.insert(found.own_);
  if (!found.is_held_up()) return found;

  const bool is_in_order = queue_.options.is_in_order();
  const bool waits_for_all = order != Ordering::none && wait_list.empty();
  found.own_.insert(is_in_order || waits_for_all ? found.in_queue_ : pending_in_barriers());
  // Out of order, a marker or barrier waits for all earlier commands only while its list is empty.
  if (is_in_order || !waits_for_all) {
    for (const auto& user_event : found.own_) {
      if (auto* const guard = user_event->guard_event()) found.wait_list_.push_back(guard);
    }
  }
  if (driver_.uses_cancelled_events) {
    found.among_others_ = waited_for_among_others(wait_list, found.own_);
  }
  found.order_ = order;
  found.no_failures_ = std::move(no_failures);
  return found;
}

void UserEventTracker::after(Dependencies dependencies, const Submission& submission,
                             Progress& progress) {
  if (!dependencies.is_held_up()) return;
  progress.may_be_cancelled = true;
  progress.user_events = std::move(dependencies.own_);
  for (const auto& user_event : dependencies.in_queue_) user_event->hold(progress.event);
  for (const auto& user_event : progress.user_events) {
    user_event->note_dependent(progress.event, dependencies.among_others_.contains(user_event));
  }
  if (submission.until == Until::flushed && driver_.runs_commands_inside_flush) {
    defer_flush(dependencies.in_queue_, progress);
  }
  if (progress.user_events.empty()) return;

  const std::scoped_lock lock(mutex_);
  pending_.insert(progress.user_events);
  if (submission.until == Until::enqueued || submission.hides_event) {
    unreported_.insert(progress.user_events);
  }
  if (dependencies.order_ == Ordering::barrier) in_barriers_.insert(progress.user_events);
  is_active_ = true;
}

void UserEventTracker::keep_alive(std::span<const Event> wait_list, const Object& object) {
  UserEventSet user_events = pending();
  for (const Event& event : wait_list) user_events.insert(state_of(event).progress.user_events);
  for (const auto& user_event : user_events) {
    // Clade would not learn when a foreign one ends, and so would never release the object.
    if (!user_event->is_foreign()) user_event->hold(object.shared_from_this());
  }
}

void UserEventTracker::report_cancellations() {
  std::unique_lock lock(mutex_);
  drop_ended_events();
  const Status failure = std::exchange(unreported_failure_, Status::success);
  lock.unlock();
  raw::check(failure,
             "finish a queue: a launch was cancelled, since a user event before it failed");
  recover_from_failure();
}

Progress UserEventTracker::enqueue_last_marker() {
  const auto no_failures = TrackedUserEvent::lock_out_failures();
  raw::cl_event marker = nullptr;
  raw::check(raw::enqueue_marker_with_wait_list(queue_.native.get(), 0, nullptr, &marker),
             "mark its end");
  Progress last{.event = adopted(marker), .user_events = pending()};
  for (const auto& user_event : last.user_events) {
    user_event->hold(last.event);
    user_event->note_dependent(last.event, driver_.uses_cancelled_events);
    user_event->hold(queue_.native);
  }
  if (last.user_events.empty()) raw::check(raw::flush(queue_.native.get()), "flush it");
  return last;
}

UserEventSet UserEventTracker::pending() {
  if (!is_active_) return {};
  const std::scoped_lock lock(mutex_);
  drop_ended_events();
  return pending_;
}

UserEventSet UserEventTracker::pending_in_barriers() {
  const std::scoped_lock lock(mutex_);
  drop_ended_events();
  return in_barriers_;
}

// Those of `own` whose failure would cancel the command while another command that it waits for,
// and that is not cancelled with it, may still be running.
UserEventSet UserEventTracker::waited_for_among_others(std::span<const Event> wait_list,
                                                       const UserEventSet& own) {
  const UserEventSet ahead = queue_.options.is_in_order() ? pending() : UserEventSet();
  UserEventSet found = own;
  found.erase_if([&](const auto& user_event) {
    const auto is_over_by_then = [&](const Event& event) {
      const Progress& progress = state_of(event).progress;
      return progress.user_events.contains(user_event) || progress.outcome().has_value();
    };
    return (!queue_.activity.may_be_busy() || ahead.contains(user_event)) &&
           std::ranges::all_of(wait_list, is_over_by_then);
  });
  return found;
}

void UserEventTracker::drop_ended_events() {
  pending_.erase_if([this](const auto& user_event) {
    const std::int32_t status = user_event->status();
    if (status < 0 && driver_.cancelling_upsets_queue) unrecovered_failure_ = Status{status};
    return status <= 0;
  });
  in_barriers_.erase_if([](const auto& user_event) { return !user_event->is_pending(); });
  unreported_.erase_if([this](const auto& user_event) {
    const std::int32_t status = user_event->status();
    if (status < 0) unreported_failure_ = Status{status};
    return status <= 0;
  });
  is_active_ = !pending_.empty() || unrecovered_failure_ != Status::success;
}

// After a failure, waits until the driver treats new commands as usual again, and throws each time
// if it never will. Only `clFinish` shows that: a command may be cancelled even after a marker has
// succeeded. So nothing can be done while another user event holds the queue up.
void UserEventTracker::recover_from_failure() {
  if (!driver_.cancelling_upsets_queue || !is_active_) return;
  const std::scoped_lock lock(mutex_);
  drop_ended_events();
  if (unrecovered_failure_ == Status::success || !pending_.empty()) return;
  raw::cl_command_queue queue = queue_.native.get();
  // The first call may only report the cancellation, which the commands do for themselves.
  std::ignore = raw::finish(queue);
  std::ignore = raw::finish(queue);
  const Status status = try_new_command(queue);
  if (status != Status::success) {
    const bool may_pass =
        status == Status::out_of_host_memory || status == Status::out_of_resources;
    if (status == unrecovered_failure_ || !may_pass) throw_stopped_queue(unrecovered_failure_);
    raw::throw_status(status, "wait for cancelled commands");
  }
  unrecovered_failure_ = Status::success;
  is_active_ = false;
}

}  // namespace clade::detail
