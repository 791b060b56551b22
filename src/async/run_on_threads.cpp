#include "async/run_on_threads.hpp"

#include "async/thread_pool.hpp"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <utility>

namespace clade::detail {
namespace {

// The threads that work on one call. A thread that starts after the group is closed does nothing.
class WorkerGroup {
 public:
  void run(const std::function<void()>& work) {
    std::unique_lock lock(mutex_);
    if (is_closed_) return;
    ++working_;
    lock.unlock();
    std::exception_ptr failure;
    try {
      work();
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    if (!failure_) failure_ = failure;
    --working_;
    worker_ended_.notify_all();
  }

  void close_and_wait() {
    std::unique_lock lock(mutex_);
    is_closed_ = true;
    worker_ended_.wait(lock, [this] { return working_ == 0; });
    // Moved out, or else a late worker would free the exception, which TSan reports as a race.
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  }

 private:
  std::mutex mutex_;
  std::condition_variable worker_ended_;
  bool is_closed_ = false;
  int working_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void run_on_threads(std::size_t threads, const std::function<void(std::size_t thread)>& work) {
  // It is shared because a worker may start after this has returned, and then touches only the
  // group.
  const auto workers = std::make_shared<WorkerGroup>();
  workers->run([&] {
    for (std::size_t thread = 1; thread < threads; ++thread) {
      thread_pool()->post([workers, &work, thread] { workers->run([&] { work(thread); }); });
    }
    work(0);
  });
  workers->close_and_wait();
}

}  // namespace clade::detail
