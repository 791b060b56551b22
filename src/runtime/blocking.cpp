#include "runtime/blocking.hpp"

#include <chrono>
#include <future>
#include <thread>

#include "device/event_state.hpp"

namespace clade::detail {
namespace {

constinit const BlockingHooks* blocking_hooks = nullptr;
thread_local constinit int locks_held = 0;

constexpr std::chrono::milliseconds interrupt_period{20};

void poll_interruptibly(const Progress& progress) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  for (Clock::time_point checked = start; !progress.outcome();) {
    const Clock::time_point now = Clock::now();
    std::this_thread::sleep_for(polling_pause(now - start, std::chrono::milliseconds{1}));
    if (now - checked < interrupt_period) continue;
    blocking_hooks->check_interrupt(locks_held > 0);
    checked = now;
  }
}

// Waking a thread takes longer than most small commands, so this spins briefly first.
void sleep_interruptibly(const Progress& progress) {
  const auto until = std::chrono::steady_clock::now() + std::chrono::microseconds{100};
  for (; std::chrono::steady_clock::now() < until; std::this_thread::yield()) {
    if (progress.outcome()) return;
  }
  const auto ended = std::make_shared<std::promise<void>>();
  const std::future<void> end = ended->get_future();
  progress.when_ended([ended](Status /*status*/) { ended->set_value(); }, Urgency::high);
  while (end.wait_for(interrupt_period) != std::future_status::ready)
    blocking_hooks->check_interrupt(locks_held > 0);
}

}  // namespace

void set_blocking_hooks(const BlockingHooks* hooks) noexcept { blocking_hooks = hooks; }

bool has_blocking_hooks() noexcept { return blocking_hooks != nullptr; }

Blocking::Blocking() noexcept {
  if (blocking_hooks != nullptr) blocking_hooks->before();
}

Blocking::~Blocking() {
  if (blocking_hooks != nullptr) blocking_hooks->after();
}

BlockingLock::BlockingLock(std::mutex& mutex) : lock_(mutex) { ++locks_held; }

BlockingLock::~BlockingLock() { --locks_held; }

void wait_interruptibly(const Event& event) {
  const Blocking blocking;
  if (blocking_hooks != nullptr) {
    const Progress& progress = state_of(event).progress;
    progress.flush();
    progress.driver_spins ? poll_interruptibly(progress) : sleep_interruptibly(progress);
  }
  event.wait();
}

}  // namespace clade::detail
