#pragma once

#include <clade/async/future.hpp>
#include <clade/queue/queue.hpp>

#include <cstddef>
#include <memory>
#include <vector>

namespace clade {

namespace detail {

class QueuePoolState;

}  // namespace detail

/// The sole use of one of a pool's queues. When the lease is destroyed or reset, the queue goes
/// back to the pool as soon as the commands enqueued in it have ended. Neither blocks.
class QueueLease {
 public:
  QueueLease() = default;
  QueueLease(QueueLease&&) noexcept = default;
  QueueLease& operator=(QueueLease other) noexcept;
  ~QueueLease() { reset(); }

  /// These throw for an empty lease.
  [[nodiscard]] const Queue& operator*() const;
  [[nodiscard]] const Queue* operator->() const { return &**this; }

  explicit operator bool() const noexcept { return pool_ != nullptr; }

  /// Ends the lease now.
  void reset() noexcept;

 private:
  friend class detail::QueuePoolState;

  std::shared_ptr<detail::QueuePoolState> pool_;
  Queue queue_;
};

/// Hands out queues whose earlier work has ended, so that no more jobs are in flight than it has
/// queues, and a faster device gets more of them. Copies share the pool.
class QueuePool {
 public:
  /// Makes queues on each of the context's devices.
  explicit QueuePool(const Context& context, std::size_t queues_per_device = 2,
                     const QueueOptions& options = {}, Origin origin = Origin::current());
  /// Takes any queues, of several contexts too.
  explicit QueuePool(const std::vector<Queue>& queues);

  /// The next idle queue. Requests are served in order; one whose future is dropped passes its
  /// turn.
  [[nodiscard]] Future<QueueLease> acquire_async() const;
  /// The same, blocking.
  [[nodiscard]] QueueLease acquire() const { return acquire_async().get(); }

  /// Ends once every queue is idle and back in the pool.
  [[nodiscard]] Future<void> finish_async() const;
  void finish() const { finish_async().wait(); }

  /// How many queues it has, and how many of them could be had at once.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::size_t available() const;

 private:
  [[nodiscard]] detail::QueuePoolState& state() const;

  std::shared_ptr<detail::QueuePoolState> state_;
};

}  // namespace clade
