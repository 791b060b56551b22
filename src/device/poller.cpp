#include "device/poller.hpp"

#include "base/exit.hpp"
#include "base/immortal.hpp"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <thread>
#include <utility>

namespace clade::detail {
namespace {

using namespace std::chrono_literals;

class Poller {
 public:
  Poller() {
    at_exit(ExitStep::stop_polling, [] { immortal<Poller>().stop(); });
  }

  void add(Progress progress, EndHandler handler, Urgency urgency) {
    const std::scoped_lock lock(mutex_);
    if (!is_running_) std::thread([this] { serve(); }).detach();
    is_running_ = true;
    added_.push_back({std::move(progress), std::move(handler)});
    if (urgency == Urgency::high) hurry();
    if (is_idle_) changed_.notify_all();
  }

  void wake() {
    const std::scoped_lock lock(mutex_);
    if (is_running_ && !is_idle_) hurry();
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Watch {
    Progress progress;
    EndHandler handler;
  };

  static constexpr std::chrono::nanoseconds spin = 200us;
  static constexpr auto idle_lifetime = 1s;

  void hurry() {
    hurried_ = Clock::now();
    changed_.notify_all();
  }

  void stop() {
    std::unique_lock lock(mutex_);
    deadline_ = Clock::now() + exit_grace;
    changed_.notify_all();
    changed_.wait_until(lock, *deadline_ + 1s, [this] { return !is_running_; });
  }

  /// True if the command has ended, or cannot be asked about.
  static bool report_if_ended(const Watch& watch) {
    std::optional<Status> status;
    try {
      status = watch.progress.outcome();
    } catch (const Error& error) {
      status = error.status();
    }
    if (status) watch.handler(*status);
    return status.has_value();
  }

  static bool is_held_up(const Watch& watch) {
    try {
      return watch.progress.user_events.any_pending();
    } catch (const Error&) {
      return true;
    }
  }

  void serve() {
    std::list<Watch> watches;
    std::unique_lock lock(mutex_);
    do {
      watches.splice(watches.end(), added_);
      lock.unlock();
      const auto start = Clock::now();
      watches.remove_if(report_if_ended);
      const auto sweep = Clock::now() - start;
      lock.lock();
      if (!watches.empty()) pause(lock, sweep);
    } while (has_more_to_do(lock, watches));
    // What is left may still be in use by the driver, and so is not destroyed.
    given_up_.splice(given_up_.end(), watches);
    is_running_ = false;
    changed_.notify_all();
  }

  void pause(std::unique_lock<std::mutex>& lock, std::chrono::nanoseconds sweep) {
    const auto length = polling_pause(Clock::now() - hurried_, spin);
    if (length == 0ns) {
      lock.unlock();
      std::this_thread::yield();
      lock.lock();
    } else {
      // However many commands there are, looking at them takes a small share of a core.
      changed_.wait_for(lock, std::clamp<std::chrono::nanoseconds>(16 * sweep, length, 20ms));
    }
  }

  bool has_more_to_do(std::unique_lock<std::mutex>& lock, const std::list<Watch>& watches) {
    if (watches.empty()) {
      is_idle_ = true;
      changed_.wait_for(lock, idle_lifetime, [this] { return !added_.empty() || deadline_; });
      is_idle_ = false;
    }
    if (!added_.empty()) return true;
    if (!deadline_) return !watches.empty();
    return Clock::now() < *deadline_ && !std::ranges::all_of(watches, is_held_up);
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::list<Watch> added_;
  std::list<Watch> given_up_;
  Clock::time_point hurried_;
  std::optional<Clock::time_point> deadline_;
  bool is_running_ = false;
  bool is_idle_ = false;
};

}  // namespace

void poll_in_background(Progress progress, EndHandler handler, Urgency urgency) {
  immortal<Poller>().add(std::move(progress), std::move(handler), urgency);
}

void wake_poller() { immortal<Poller>().wake(); }

}  // namespace clade::detail
