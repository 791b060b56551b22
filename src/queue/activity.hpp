#pragma once

#include <clade/device/device.hpp>

#include "device/progress.hpp"

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>

namespace clade::detail {

struct QueueState;
struct Track;
class UserEventTracker;

/// A way to wait for all commands of a queue. It outlives the queue, as they do.
struct QueueTail {
  /// Held to use `queue`, which is null once that is being destroyed.
  std::mutex mutex;
  QueueState* queue = nullptr;
  /// From then on, the marker behind its commands, until that has ended.
  std::weak_ptr<const Progress> last;
};

/// Counts the commands of one queue, and makes sure that they get some time to end
/// before the process does, even if the queue is destroyed first.
class QueueActivity {
 public:
  explicit QueueActivity(QueueState& owner);
  QueueActivity(const QueueActivity&) = delete;
  QueueActivity& operator=(const QueueActivity&) = delete;
  ~QueueActivity();

  [[nodiscard]] const SharedQueue& queue() const noexcept { return queue_; }
  [[nodiscard]] UserEventTracker& user_events() const noexcept { return user_events_; }
  [[nodiscard]] const std::shared_ptr<QueueTail>& tail() const noexcept { return tail_; }
  [[nodiscard]] bool driver_spins() const noexcept { return driver_spins_; }

  /// Counts a command.
  void note_command() noexcept { enqueued_.fetch_add(1, std::memory_order_relaxed); }
  [[nodiscard]] std::uint64_t commands_enqueued() const noexcept { return enqueued_; }
  /// Notes that this many commands, the first ones, have ended.
  void note_ended(std::uint64_t count) noexcept { ended_ = count; }
  [[nodiscard]] bool may_be_busy() const noexcept { return ended_ != enqueued_; }

  /// For the timeline, which guards it.
  std::shared_ptr<Track> track;

 private:
  void let_commands_end();

  SharedQueue queue_;
  UserEventTracker& user_events_;
  std::shared_ptr<QueueTail> tail_ = std::make_shared<QueueTail>();
  bool driver_spins_;
  std::atomic<std::uint64_t> enqueued_{0};
  std::atomic<std::uint64_t> ended_{0};
};

}  // namespace clade::detail
