#include "async/thread_pool.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <deque>
#include <mutex>
#include <system_error>
#include <thread>

namespace clade::detail {
namespace {

using namespace std::chrono_literals;

// Each thread beyond the core count exists because another one blocks, so the cap is generous.
constexpr std::size_t max_threads = 256;
constexpr auto idle_lifetime = 10s;
// Long enough for a build, yet a coroutine that blocks for good cannot hold the process.
constexpr auto exit_grace = 5s;

thread_local bool is_pool_thread = false;

class ThreadPool final : public Executor {
 public:
  void post(Work work) override {
    const std::scoped_lock lock(mutex_);
    pending_.push_back(std::move(work));
    if (closed_) return;
    if (threads_ - running_ < pending_.size() && threads_ < max_threads) add_thread();
    work_posted_.notify_one();
  }

  /// Lets the work in hand end, and starts no more.
  void close() {
    std::unique_lock lock(mutex_);
    if (std::exchange(closed_, true)) return;
    const std::size_t own = is_pool_thread ? 1 : 0;
    work_ended_.wait_for(lock, exit_grace, [&] { return running_ <= own; });
  }

 private:
  void add_thread() {
    try {
      std::thread([this] { serve(); }).detach();
      ++threads_;
    } catch (const std::system_error&) {
      // The threads that exist will get to the work.
      if (threads_ == 0) throw;
    }
  }

  void serve() {
    is_pool_thread = true;
    std::unique_lock lock(mutex_);
    while (work_posted_.wait_for(lock, idle_lifetime,
                                 [this] { return !closed_ && !pending_.empty(); })) {
      ++running_;
      run_next(lock);
      lock.lock();
      --running_;
      work_ended_.notify_all();
    }
    --threads_;
  }

  // Returns unlocked: destroying the work may post more.
  void run_next(std::unique_lock<std::mutex>& lock) {
    const Work work = std::move(pending_.front());
    pending_.pop_front();
    lock.unlock();
    work();
  }

  std::mutex mutex_;
  std::condition_variable work_posted_;
  std::condition_variable work_ended_;
  std::deque<Work> pending_;
  std::size_t threads_ = 0;
  std::size_t running_ = 0;
  bool closed_ = false;
};

constinit std::atomic<ThreadPool*> started_pool{nullptr};

void close_started_pool() {
  if (ThreadPool* const pool = started_pool) pool->close();
}

// A driver's compiler makes statics in the middle of a build, and those would be destroyed before
// a handler registered earlier. The main thread's own variables are destroyed before any static,
// so a handler registered at that moment runs first of all.
struct ExitHook {
  ~ExitHook() { std::atexit(close_started_pool); }
};

[[maybe_unused]] const bool exit_hook_installed = [] {
  static thread_local const ExitHook hook;
  return true;
}();

}  // namespace

const std::shared_ptr<Executor>& thread_pool() {
  // Never destroyed: its threads are detached, and drivers may post until the process is gone.
  static const auto* const pool = [] {
    auto made = std::make_shared<ThreadPool>();
    started_pool = made.get();
    std::atexit(close_started_pool);  // For an `exit` on another thread.
    return new std::shared_ptr<Executor>(std::move(made));
  }();
  return *pool;
}

}  // namespace clade::detail
