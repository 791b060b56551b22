#pragma once

#include <clade/device/event.hpp>

// Lets a language's runtime go on, and interrupt, while a stream builds or waits.
namespace clade::detail {

struct BlockingHooks {
  /// They are called in pairs, which may nest. A stream's lock is taken and freed only between
  /// them.
  void (*before)() noexcept;
  void (*after)() noexcept;
  /// Called between those two, about every 20 ms of a wait. It throws to give the wait up.
  void (*check_interrupt)();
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

/// `event.wait()`, which the hooks may interrupt. The command then goes on.
void wait_interruptibly(const Event& event);

}  // namespace clade::detail
