#pragma once

#include "device/driver_facts.hpp"
#include "device/tracked_user_event.hpp"

#include <atomic>
#include <chrono>
#include <functional>
#include <optional>

namespace clade::detail {

using SharedQueue = std::shared_ptr<std::remove_pointer_t<raw::cl_command_queue>>;

/// Whether the driver keeps a core busy while anybody waits, even for a callback, so that
/// Clade polls in its place. `CLADE_WAIT=poll` or `driver` decides it for all devices.
[[nodiscard]] bool driver_spins(const DriverFacts& driver);

/// How long to sleep before the next look at a command that has been waited for this long. Zero at
/// first, and never more than a small share of the wait.
[[nodiscard]] std::chrono::nanoseconds polling_pause(std::chrono::nanoseconds waited,
                                                     std::chrono::nanoseconds spin);

/// Is told how a command ended. It may be called on a driver's thread, and must not throw.
using EndHandler = std::function<void(Status)>;

/// Whether a thread or a coroutine is waiting, so that microseconds count.
enum class Urgency : std::uint8_t { low, high };

/// The event of a command, or a user event, with what is needed to learn its true outcome on any
/// driver.
struct Progress {
  SharedEvent event;
  /// Set for a command that Clade enqueued. If it has expired, releasing the queue has flushed it.
  std::optional<SharedQueue::weak_type> queue{};
  /// The user events that it waits for, and that had not ended when it was enqueued.
  UserEventSet user_events{};
  bool driver_spins = false;
  bool callback_hides_failure = false;
  /// PoCL 3 never calls back for a command that was cancelled.
  bool may_be_cancelled = false;
  /// It must not be flushed: the end of its last user event runs it.
  bool is_flush_deferred = false;
  /// Set if Clade's own part of the command, a native kernel, can fail where the driver sees none.
  std::shared_ptr<const std::atomic<Status>> host_outcome{};

  /// Nothing until the driver is done with the command.
  [[nodiscard]] std::optional<Status> outcome() const;

  /// Sends the command to its device, if it has not gone yet.
  void flush() const;
  /// The same for a caller that knows the queue. If the flush fails, this waits for the command, so
  /// that the caller may free its memory. If a user event holds it up, it returns the error
  /// instead.
  [[nodiscard]] Status flush_or_wait(raw::cl_command_queue through) const;

  /// Blocks until the end.
  [[nodiscard]] Status wait() const;

  /// Calls `handler` once: at the end, or now if that is past. It does not flush.
  void when_ended(EndHandler handler, Urgency urgency) const;
};

}  // namespace clade::detail
