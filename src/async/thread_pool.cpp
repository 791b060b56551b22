#include "async/thread_pool.hpp"

#include "base/exit.hpp"
#include "base/fork.hpp"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <set>
#include <system_error>
#include <thread>

namespace clade::detail {
namespace {

using namespace std::chrono_literals;

// Each thread beyond the core count exists because another one blocks, so the cap is generous.
constexpr std::size_t max_threads = 256;
constexpr auto idle_lifetime = 10s;

class ThreadPool final : public Executor {
 public:
  void post(Work work) override {
    refuse_if_forked("use", "the executor");
    const std::scoped_lock lock(mutex_);
    pending_.push_back(std::move(work));
    if (closed_) return;
    if (threads_.size() - running_ < pending_.size() && threads_.size() < max_threads) add_thread();
    work_posted_.notify_one();
  }

  /// Waits for the running work, and starts no more.
  void close() {
    std::unique_lock lock(mutex_);
    if (std::exchange(closed_, true)) return;
    const std::size_t own = threads_.count(exiting_thread());
    work_ended_.wait_for(lock, exit_grace, [&] { return running_ <= own; });
  }

  /// Destroys the work that will never run. Its destructors may post more.
  void drop_pending() {
    std::unique_lock lock(mutex_);
    while (!pending_.empty()) {
      std::deque<Work> dropped = std::exchange(pending_, {});
      lock.unlock();
      dropped.clear();
      lock.lock();
    }
  }

 private:
  void add_thread() {
    try {
      std::thread thread([this] { serve(); });
      threads_.insert(thread.get_id());
      thread.detach();
    } catch (const std::system_error&) {
      // The threads that exist will get to the work.
      if (threads_.empty()) throw;
    }
  }

  void serve() {
    std::unique_lock lock(mutex_);
    while (work_posted_.wait_for(lock, idle_lifetime,
                                 [this] { return !closed_ && !pending_.empty(); })) {
      ++running_;
      run_next(lock);
      lock.lock();
      --running_;
      work_ended_.notify_all();
    }
    threads_.erase(std::this_thread::get_id());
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
  std::set<std::thread::id> threads_;
  std::size_t running_ = 0;
  bool closed_ = false;
};

ThreadPool& started_pool() { return static_cast<ThreadPool&>(*thread_pool()); }

}  // namespace

const std::shared_ptr<Executor>& thread_pool() {
  // Never destroyed: its threads are detached, and drivers may post until the process is gone.
  static const auto* const pool = [] {
    at_exit(ExitStep::close_thread_pool, [] { started_pool().close(); });
    at_exit(ExitStep::drop_pending_work, [] { started_pool().drop_pending(); });
    return new std::shared_ptr<Executor>(std::make_shared<ThreadPool>());
  }();
  return *pool;
}

}  // namespace clade::detail
