#include "base/exit.hpp"

#include "base/fork.hpp"
#include "base/log.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <exception>
#include <system_error>
#include <thread>

namespace clade::detail {
namespace {

constexpr auto exit_step_count = static_cast<std::size_t>(ExitStep::close_trace) + 1;

constinit std::array<std::atomic<void (*)()>, exit_step_count> exit_actions{};
constinit std::atomic<bool> exit_has_begun{false};
constinit std::atomic<bool> exit_has_ended{false};
std::atomic<std::thread::id> exiting_thread_id;

void run_exit_actions() {
  for (const auto& step : exit_actions) {
    try {
      if (const auto action = step.load()) action();
    } catch (const std::exception& error) {
      log(LogLevel::warning, "at exit: {}", error.what());
    }
  }
  exit_has_ended = true;
}

// A driver's compiler makes statics in the middle of a build, and those would be destroyed before
// a handler registered earlier. The main thread's own variables are destroyed before any static,
// so a handler registered at that moment runs first of all.
struct ExitHook {
  ~ExitHook() { std::atexit(run_exit_steps); }
};

[[maybe_unused]] const bool exit_hook_installed = [] {
  static thread_local const ExitHook hook;
  return true;
}();

}  // namespace

// The exiting thread has lost its thread-local variables, which Oclgrind and Intel's runtime use.
void run_exit_steps() {
  if (is_forked_child() || exit_has_begun.exchange(true)) return;
  exiting_thread_id = std::this_thread::get_id();
  if (std::ranges::none_of(exit_actions, [](const auto& step) { return step != nullptr; })) return;
  try {
    std::thread(run_exit_actions).join();
  } catch (const std::system_error&) {
    run_exit_actions();
  }
}

void at_exit(ExitStep step, void (*action)()) {
  watch_for_fork();
  exit_actions[static_cast<std::size_t>(step)] = action;
  std::atexit(run_exit_steps);  // For an `exit` on another thread.
}

std::thread::id exiting_thread() noexcept { return exiting_thread_id; }

bool have_exit_steps_ended() noexcept { return exit_has_ended; }

bool is_exiting() noexcept { return exit_has_begun || is_forked_child(); }

}  // namespace clade::detail
