#include "device/tracked_user_event.hpp"

#include <clade/raw/generated/core_functions.hpp>

#include "base/immortal.hpp"
#include "device/query.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

namespace clade::detail {
namespace {

struct UserEventFailures {
  std::shared_mutex mutex;
  std::vector<SharedEvent> never_freed;
};

SharedEvent create_native_user_event(raw::cl_context context) {
  Status status{};
  Owned<raw::cl_event> event(raw::create_user_event(context, &status));
  raw::check(status, "create a user event");
  return event;
}

}  // namespace

std::int32_t execution_status(raw::cl_event event) {
  return query<std::int32_t>(raw::get_event_info, event, raw::EventInfo::command_execution_status);
}

TrackedUserEvent::TrackedUserEvent(raw::cl_context context, const DriverFacts& driver)
    : event_(create_native_user_event(context)),
      guard_event_(driver.races_while_cancelling ? create_native_user_event(context) : nullptr) {}

std::int32_t TrackedUserEvent::status() const {
  // The commands that wait for it may end before the driver reports that it has failed.
  const std::int32_t failure = failure_;
  return failure < 0 ? failure : execution_status(event_.get());
}

bool TrackedUserEvent::end(Status status) {
  std::unique_lock failing(immortal<UserEventFailures>().mutex, std::defer_lock);
  if (status == Status::success) {
    release_guard_event();
  } else {
    failing.lock();
  }
  std::unique_lock lock(mutex_);
  if (is_ending_ || !is_pending()) return false;
  is_ending_ = true;
  failure_ = static_cast<std::int32_t>(status);
  lock.unlock();
  const Status answer = raw::set_user_event_status(event_.get(), static_cast<std::int32_t>(status));
  lock.lock();
  if (answer != Status::success) {
    // It still holds its commands up, so it must be possible to end it later.
    is_ending_ = false;
    failure_ = 0;
    raw::throw_status(answer, "end a user event");
  }
  has_ended_ = true;
  std::vector<std::shared_ptr<const void>> released = std::exchange(held_, {});
  const std::vector<SharedEvent> dependents = std::exchange(dependents_, {});
  lock.unlock();
  if (failing) {
    std::ranges::copy(dependents, std::back_inserter(immortal<UserEventFailures>().never_freed));
    std::ignore = complete_guard_event();  // The commands that wait for it have been cancelled.
    failing.unlock();
  }
  for (std::shared_ptr<const void>& held : released) held.reset();  // The oldest first.
  return true;
}

void TrackedUserEvent::release_guard_event() {
  if (failure_ == 0) raw::check(complete_guard_event(), "end a user event");
}

Status TrackedUserEvent::complete_guard_event() {
  const std::scoped_lock lock(guard_mutex_);
  if (!guard_event_ || is_guard_complete_) return Status::success;
  const Status answer = raw::set_user_event_status(guard_event_.get(), 0);
  is_guard_complete_ = answer == Status::success;
  return answer;
}

void TrackedUserEvent::note_dependent(const SharedEvent& event, bool waits_for_others) {
  const std::scoped_lock lock(mutex_);
  if (!has_ended_ && (waits_for_others || !dependents_.empty())) dependents_.push_back(event);
}

void TrackedUserEvent::hold(std::shared_ptr<const void> object) {
  const std::scoped_lock lock(mutex_);
  if (!has_ended_) held_.push_back(std::move(object));
}

std::shared_lock<std::shared_mutex> TrackedUserEvent::lock_out_failures() {
  return std::shared_lock(immortal<UserEventFailures>().mutex);
}

bool UserEventSet::contains(const Element& event) const {
  return std::ranges::find(events_, event) != events_.end();
}

void UserEventSet::insert(const UserEventSet& more) {
  for (const Element& event : more) {
    if (!contains(event)) events_.push_back(event);
  }
}

bool UserEventSet::any_pending() const {
  return std::ranges::any_of(events_, &TrackedUserEvent::is_pending);
}

Status UserEventSet::first_failure() const {
  for (const Element& event : events_) {
    if (const std::int32_t status = event->status(); status < 0) return Status{status};
  }
  return Status::success;
}

}  // namespace clade::detail
