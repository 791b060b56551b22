#pragma once

#include "device/owned.hpp"

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <shared_mutex>
#include <vector>

namespace clade::detail {

using SharedEvent = std::shared_ptr<std::remove_pointer_t<raw::cl_event>>;

/// Negative for a command that failed, 0 for one that succeeded, and positive until then.
[[nodiscard]] std::int32_t execution_status(raw::cl_event event);

/// A user event, as the commands behind it see it. Drivers disagree on what becomes of those when
/// it fails, so each such command remembers its gates, and asks them.
class Gate {
 public:
  Gate(SharedEvent event, SharedEvent brake, bool is_foreign) noexcept
      : event_(std::move(event)), brake_(std::move(brake)), is_foreign_(is_foreign) {}

  /// Whether others made it, and so will end it without `end`.
  [[nodiscard]] bool is_foreign() const noexcept { return is_foreign_; }

  /// As `execution_status`.
  [[nodiscard]] std::int32_t status() const;
  [[nodiscard]] bool is_pending() const { return status() > 0; }

  /// Ends the user event. False if it had ended already.
  bool end(Status status);

  /// A second user event for the commands behind it to wait for, or null. It completes only once
  /// they have been cancelled, so that a driver cannot take one for ready while it cancels it.
  [[nodiscard]] raw::cl_event brake() const noexcept { return brake_.get(); }
  /// Completes that now, for a user event that others may end.
  void release_brake();

  /// For a driver that `uses_cancelled_events`: notes a command behind the gate. From the first
  /// one that also waits for other commands, their events are never freed if the gate fails.
  void guard_event(const SharedEvent& event, bool waits_for_others);

  /// Keeps an object until the gate has ended. PoCL 3 crashes when it cancels a command whose event
  /// has been released, and Oclgrind blocks in the release of a queue that is held up.
  void hold(std::shared_ptr<const void> object);

  /// While this is held, no gate fails: PoCL 3 hangs on a command given after its gate has failed.
  [[nodiscard]] static std::shared_lock<std::shared_mutex> put_off_failures();

 private:
  Status complete_brake();

  SharedEvent event_;
  SharedEvent brake_;
  std::mutex brake_mutex_;
  bool is_brake_released_ = false;
  bool is_foreign_;
  std::atomic<std::int32_t> failure_{0};
  std::mutex mutex_;
  bool is_ending_ = false;
  bool has_ended_ = false;  ///< In the driver too.
  std::vector<std::shared_ptr<const void>> held_;
  std::vector<SharedEvent> guarded_;
};

using Gates = std::vector<std::shared_ptr<Gate>>;

/// Adds those that are not there yet.
void merge_gates(Gates& gates, const Gates& more);

/// The status of the first one that has failed, or success.
[[nodiscard]] Status first_failure(const Gates& gates);

[[nodiscard]] bool any_pending(const Gates& gates);

}  // namespace clade::detail
