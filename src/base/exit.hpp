#pragma once

#include <chrono>
#include <cstdint>
#include <thread>

// Drivers crash if their statics are destroyed while they compile or run a kernel. So when the
// process exits, and before any static is destroyed, Clade lets its work end.
namespace clade::detail {

/// In the order in which they run.
enum class ExitStep : std::uint8_t {
  close_thread_pool,
  finish_queues,
  stop_polling,
  drop_pending_work,
  store_binaries,
  collect_timeline,
  close_trace
};

/// How long a step waits. It is enough for a build, but keeps endless work from blocking the exit.
inline constexpr std::chrono::seconds exit_grace{5};

/// Sets what a step does. The steps run on a thread of their own.
void at_exit(ExitStep step, void (*action)());

/// Runs the steps, unless they have begun. It is for the hooks that notice an exit.
void run_exit_steps();

/// Whether the steps have begun. Intel's runtime aborts if the exiting thread enqueues from now on.
/// It is also true in a forked child, whose destructors must not enqueue either.
[[nodiscard]] bool is_exiting() noexcept;

/// Whether the steps have ended, so that no more work will run.
[[nodiscard]] bool have_exit_steps_ended() noexcept;

/// The thread that has called `exit`, once the steps have begun.
[[nodiscard]] std::thread::id exiting_thread() noexcept;

}  // namespace clade::detail
