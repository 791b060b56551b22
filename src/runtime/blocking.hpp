#pragma once

#include <clade/device/event.hpp>

#include <mutex>

// Hooks by which a language such as Python can run other threads, and handle interrupts, while a
// stream builds or waits.
namespace clade::detail {

struct BlockingHooks {
  /// They are called in pairs, which may nest. A stream's lock is taken and freed only between
  /// them.
  void (*before)() noexcept;
  void (*after)() noexcept;
  /// Called between those two, about every 20 ms of a wait. It throws to abandon the wait. While
  /// this thread holds a stream's lock, it must not use a stream.
  void (*check_interrupt)(bool holds_lock);
};

/// For the whole process, before any stream is used. They must stay valid.
void set_blocking_hooks(const BlockingHooks* hooks) noexcept;
[[nodiscard]] bool has_blocking_hooks() noexcept;

/// While one exists, this thread may block.
class Blocking {
 public:
  Blocking() noexcept;
  Blocking(const Blocking&) = delete;
  Blocking& operator=(const Blocking&) = delete;
  ~Blocking();
};

/// A stream's lock.
class BlockingLock {
 public:
  explicit BlockingLock(std::mutex& mutex);
  BlockingLock(const BlockingLock&) = delete;
  BlockingLock& operator=(const BlockingLock&) = delete;
  ~BlockingLock();

 private:
  Blocking blocking_;
  std::scoped_lock<std::mutex> lock_;
};

/// `event.wait()`, which the hooks may interrupt. The command then goes on.
void wait_interruptibly(const Event& event);

}  // namespace clade::detail
