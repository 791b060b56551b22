#include "async/run_on_threads.hpp"

#include "async/thread_pool.hpp"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <utility>

namespace clade::detail {
namespace {

// The threads that help with one call. One that starts after it has ended does nothing.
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
    // Or a late helper would free the exception, which TSan takes for a race with its reader.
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
  // Shared, since a helper may start after this has returned; it then touches nothing else.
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
