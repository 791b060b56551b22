#include "async/work_sharing.hpp"

#include "async/thread_pool.hpp"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <utility>

namespace clade::detail {
namespace {

// The threads that help with one call. One that starts after it has ended does nothing.
class Crew {
 public:
  void join_in(const std::function<void()>& work) {
    std::unique_lock lock(mutex_);
    if (is_dismissed_) return;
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
    someone_is_done_.notify_all();
  }

  void dismiss() {
    std::unique_lock lock(mutex_);
    is_dismissed_ = true;
    someone_is_done_.wait(lock, [this] { return working_ == 0; });
    // Or a late helper would free the exception, which TSan takes for a race with its reader.
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  }

 private:
  std::mutex mutex_;
  std::condition_variable someone_is_done_;
  bool is_dismissed_ = false;
  int working_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void share_among_threads(std::size_t threads, const std::function<void(std::size_t thread)>& work) {
  // Shared, since a helper may start after this has returned; it then touches nothing else.
  const auto crew = std::make_shared<Crew>();
  crew->join_in([&] {
    for (std::size_t thread = 1; thread < threads; ++thread) {
      thread_pool()->post([crew, &work, thread] { crew->join_in([&] { work(thread); }); });
    }
    work(0);
  });
  crew->dismiss();
}

}  // namespace clade::detail
