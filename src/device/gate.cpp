#include "device/gate.hpp"

#include "base/immortal.hpp"
#include "device/insist.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

namespace clade::detail {
namespace {

struct GateFailures {
  std::shared_mutex mutex;
  std::vector<SharedEvent> never_freed;
};

}  // namespace

std::int32_t execution_status(raw::cl_event event) {
  return ask_event<std::int32_t>(event, raw::EventInfo::command_execution_status);
}

std::int32_t Gate::status() const {
  // The commands behind it may end before the driver admits that the event has failed.
  const std::int32_t failure = failure_;
  return failure < 0 ? failure : execution_status(event_.get());
}

bool Gate::end(Status status) {
  std::unique_lock failing(immortal<GateFailures>().mutex, std::defer_lock);
  if (status == Status::success) {
    release_brake();
  } else {
    failing.lock();
  }
  std::unique_lock lock(mutex_);
  if (is_ending_ || !is_pending()) return false;
  is_ending_ = true;
  failure_ = static_cast<std::int32_t>(status);
  lock.unlock();
  const Status answer =
      insist(raw::set_user_event_status, event_.get(), static_cast<std::int32_t>(status));
  lock.lock();
  if (answer != Status::success) {
    // It still holds its commands up, so it must be possible to end it later.
    is_ending_ = false;
    failure_ = 0;
    raw::throw_status(answer, "end a user event");
  }
  has_ended_ = true;
  std::vector<std::shared_ptr<const void>> released = std::exchange(held_, {});
  const std::vector<SharedEvent> guarded = std::exchange(guarded_, {});
  lock.unlock();
  if (failing) {
    std::ranges::copy(guarded, std::back_inserter(immortal<GateFailures>().never_freed));
    std::ignore = complete_brake();  // What it holds back has been cancelled.
    failing.unlock();
  }
  for (std::shared_ptr<const void>& held : released) held.reset();  // The oldest first.
  return true;
}

void Gate::release_brake() {
  if (failure_ == 0) raw::check(complete_brake(), "end a user event");
}

Status Gate::complete_brake() {
  const std::scoped_lock lock(brake_mutex_);
  if (!brake_ || is_brake_released_) return Status::success;
  const Status answer = insist(raw::set_user_event_status, brake_.get(), 0);
  is_brake_released_ = answer == Status::success;
  return answer;
}

void Gate::guard_event(const SharedEvent& event, bool waits_for_others) {
  const std::scoped_lock lock(mutex_);
  if (!has_ended_ && (waits_for_others || !guarded_.empty())) guarded_.push_back(event);
}

void Gate::hold(std::shared_ptr<const void> object) {
  const std::scoped_lock lock(mutex_);
  if (!has_ended_) held_.push_back(std::move(object));
}

std::shared_lock<std::shared_mutex> Gate::put_off_failures() {
  return std::shared_lock(immortal<GateFailures>().mutex);
}

void merge_gates(Gates& gates, const Gates& more) {
  for (const std::shared_ptr<Gate>& gate : more) {
    if (std::ranges::find(gates, gate) == gates.end()) gates.push_back(gate);
  }
}

Status first_failure(const Gates& gates) {
  for (const std::shared_ptr<Gate>& gate : gates) {
    if (const std::int32_t status = gate->status(); status < 0) return Status{status};
  }
  return Status::success;
}

bool any_pending(const Gates& gates) { return std::ranges::any_of(gates, &Gate::is_pending); }

}  // namespace clade::detail
