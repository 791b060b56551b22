#pragma once

#include "device/driver_facts.hpp"
#include "device/owned.hpp"

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <shared_mutex>
#include <vector>

// Drivers disagree on what becomes of the commands that wait for a user event when it fails. So
// each such command remembers its user events, and asks them. `UserEventTracker` finds them.
namespace clade::detail {

using SharedEvent = std::shared_ptr<std::remove_pointer_t<raw::cl_event>>;

/// Negative for a command that failed, 0 for one that succeeded, and positive until then.
[[nodiscard]] std::int32_t execution_status(raw::cl_event event);

/// A user event, as the commands that wait for it see it.
class TrackedUserEvent {
 public:
  /// Creates a user event.
  TrackedUserEvent(raw::cl_context context, const DriverFacts& driver);
  /// Tracks one that other code has created.
  explicit TrackedUserEvent(SharedEvent foreign) noexcept
      : event_(std::move(foreign)), is_foreign_(true) {}

  [[nodiscard]] const SharedEvent& event() const noexcept { return event_; }
  /// Whether other code created it, and so will end it without calling `end`.
  [[nodiscard]] bool is_foreign() const noexcept { return is_foreign_; }

  /// As `execution_status`.
  [[nodiscard]] std::int32_t status() const;
  [[nodiscard]] bool is_pending() const { return status() > 0; }

  /// Completes or fails the user event. Returns false if it had ended already.
  bool end(Status status);

  /// A second user event for the same commands to wait for, or null. It completes only after they
  /// have been cancelled, so that the driver cannot start one of them while it is cancelling it.
  [[nodiscard]] raw::cl_event guard_event() const noexcept { return guard_event_.get(); }
  /// Completes the guard event now. This is needed before other code gets the chance to end this.
  void release_guard_event();

  /// Notes a command that waits for this, for a driver that `uses_cancelled_events`. If this fails,
  /// their events are never freed, starting from the first that also waits for other commands.
  void note_dependent(const SharedEvent& event, bool waits_for_others);

  /// Keeps an object alive until this has ended. PoCL 3 crashes when it cancels a command whose
  /// event has been released, and Oclgrind blocks in the release of a queue that is held up.
  void hold(std::shared_ptr<const void> object);

  /// No user event can fail while this lock is held. PoCL 3 hangs on a command that is enqueued
  /// after its user event has failed.
  [[nodiscard]] static std::shared_lock<std::shared_mutex> lock_out_failures();

 private:
  Status complete_guard_event();

  SharedEvent event_;
  SharedEvent guard_event_;
  std::mutex guard_mutex_;
  bool is_guard_complete_ = false;
  bool is_foreign_ = false;
  std::atomic<std::int32_t> failure_{0};
  std::mutex mutex_;
  bool is_ending_ = false;
  bool has_ended_ = false;  ///< In the driver too.
  std::vector<std::shared_ptr<const void>> held_;
  std::vector<SharedEvent> dependents_;
};

/// The user events that a command, or a queue, waits for.
class UserEventSet {
 public:
  using Element = std::shared_ptr<TrackedUserEvent>;

  UserEventSet() = default;
  explicit UserEventSet(Element only) : events_{std::move(only)} {}

  [[nodiscard]] auto begin() const noexcept { return events_.begin(); }
  [[nodiscard]] auto end() const noexcept { return events_.end(); }
  [[nodiscard]] bool empty() const noexcept { return events_.empty(); }
  [[nodiscard]] bool contains(const Element& event) const;

  void insert(const UserEventSet& more);
  template <class Predicate>
  void erase_if(const Predicate& predicate) {
    std::erase_if(events_, predicate);
  }

  [[nodiscard]] bool any_pending() const;
  /// The status of the first one that has failed, or success.
  [[nodiscard]] Status first_failure() const;

 private:
  std::vector<Element> events_;
};

}  // namespace clade::detail
