#pragma once

#include <clade/queue/submission.hpp>

#include "device/progress.hpp"

#include <atomic>
#include <cstdint>
#include <mutex>
#include <shared_mutex>
#include <span>
#include <vector>

namespace clade::detail {

struct QueueState;

/// How a command orders others in an out-of-order queue. Without a wait list, a marker or a
/// barrier follows all earlier commands; a barrier also precedes all later ones.
enum class Ordering : std::uint8_t { none, marker, barrier };

/// Knows which user events hold up the commands of one queue, and makes their failure behave alike
/// on every driver, which OpenCL does not: the commands that wait for the event fail with its
/// status, and later commands either work or say why they cannot.
///
/// `enqueue` calls `before` and `after` around the driver's call.
class UserEventTracker {
 public:
  /// What `before` has found out about a command. No user event can fail while this holds any.
  class Dependencies {
   public:
    /// Not success if an event in the wait list has failed, so that the driver must not be called.
    [[nodiscard]] Status failure() const noexcept { return failure_; }
    /// Whether a user event holds up the command or its queue. The command then needs an event.
    [[nodiscard]] bool is_held_up() const noexcept { return !in_queue_.empty(); }
    /// The wait list to pass to the driver.
    [[nodiscard]] std::span<const raw::cl_event> wait_list() const noexcept { return wait_list_; }

   private:
    friend UserEventTracker;

    Status failure_ = Status::success;
    Ordering order_ = Ordering::none;
    UserEventSet own_;           // Those that the command is known to wait for.
    UserEventSet in_queue_;      // Those, and all that hold up any command of its queue.
    UserEventSet among_others_;  // Those of `own_` that it waits for beside unfinished commands.
    std::vector<raw::cl_event> wait_list_;
    std::shared_lock<std::shared_mutex> no_failures_;
  };

  explicit UserEventTracker(QueueState& queue);

  /// If this is false, a command without a wait list needs neither `before` nor `after`.
  [[nodiscard]] bool is_active() const noexcept { return is_active_; }

  /// Throws if an earlier failure has stopped the queue for good.
  [[nodiscard]] Dependencies before(std::span<const Event> wait_list, Ordering order);
  /// Records the command that has been enqueued, and fills in the user events of its `progress`.
  void after(Dependencies dependencies, const Submission& submission, Progress& progress);

  /// Keeps an object that a command uses alive until the user events that hold the command up have
  /// ended. OpenCL leaves an earlier release undefined.
  void keep_alive(std::span<const Event> wait_list, const Object& object);

  /// Call this after the queue has been finished. It throws if a command that has no event has been
  /// cancelled since the last call, or if the queue has stopped for good.
  void report_cancellations();

  /// Enqueues a marker in a queue that is being destroyed. The user events that hold the marker up
  /// keep the driver's queue alive.
  [[nodiscard]] Progress enqueue_last_marker();

  /// The user events that hold up commands of this queue.
  [[nodiscard]] UserEventSet pending();

 private:
  [[nodiscard]] UserEventSet pending_in_barriers();
  [[nodiscard]] UserEventSet waited_for_among_others(std::span<const Event> wait_list,
                                                     const UserEventSet& own);
  void drop_ended_events();
  void recover_from_failure();

  QueueState& queue_;
  const DriverFacts& driver_;
  std::atomic<bool> is_active_{false};
  std::mutex mutex_;
  UserEventSet pending_;
  UserEventSet in_barriers_;  // These hold up every later command, even out of order.
  UserEventSet unreported_;   // These hold up commands whose caller has no event to ask.
  Status unrecovered_failure_ = Status::success;
  Status unreported_failure_ = Status::success;
};

}  // namespace clade::detail
