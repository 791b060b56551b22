#include <clade/async/executor.hpp>
#include <clade/async/future_state.hpp>
#include <clade/base/error.hpp>

#include "async/thread_pool.hpp"
#include "base/exit.hpp"
#include "base/fork.hpp"

#include <fmt/core.h>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <tuple>
#include <vector>

namespace clade::detail {
namespace {

// The work is moved to the executor, so that its captures are destroyed there too.
Work posting(std::shared_ptr<Executor> target, Work work) {
  return [target = std::move(target), work = std::move(work)]() mutable {
    target->post(std::move(work));
  };
}

}  // namespace

struct Outcome::Waiters {
  std::atomic<bool> claimed{false};
  std::atomic<bool> ready{false};
  std::mutex mutex;
  std::condition_variable ended;
  std::exception_ptr error;
  std::vector<Work> continuations;
};

Outcome::Outcome() : waiters_(std::make_unique<Waiters>()) {}

Outcome::~Outcome() {
  // Destroying the condition variable would wait for threads that a forked child does not have.
  if (is_forked_child()) std::ignore = waiters_.release();
}

bool Outcome::claim() noexcept { return !waiters_->claimed.exchange(true); }

void Outcome::publish(std::exception_ptr error) noexcept {
  if (is_forked_child()) return;
  std::vector<Work> continuations;
  {
    const std::scoped_lock lock(waiters_->mutex);
    waiters_->error = std::move(error);
    waiters_->ready = true;
    continuations.swap(waiters_->continuations);
  }
  waiters_->ended.notify_all();
  for (const Work& work : continuations) work();
}

void Outcome::abandon() noexcept {
  if (!claim()) return;
  publish(std::make_exception_ptr(Error("await: the operation was dropped before it ended")));
}

// In a forked child nothing ends any more, so waiting throws at once.
bool Outcome::ready() const noexcept { return waiters_->ready || is_forked_child(); }

void Outcome::wait() const {
  if (!waiters_->ready) {
    refuse_if_forked("wait for", "a Future");
    std::unique_lock lock(waiters_->mutex);
    // A static destructor would otherwise wait for ever for work that the exit has dropped.
    while (!waiters_->ended.wait_for(lock, std::chrono::seconds(1), [this] { return ready(); })) {
      if (have_exit_steps_ended())
        throw Error("await: the operation was dropped, since the program is exiting");
    }
  }
  if (waiters_->error) std::rethrow_exception(waiters_->error);
}

void Outcome::drop_error() noexcept {
  if (ready()) waiters_->error = nullptr;
}

void Outcome::run_when_ready(Work work) {
  refuse_if_forked("wait for", "a Future");
  {
    const std::scoped_lock lock(waiters_->mutex);
    if (!ready()) {
      waiters_->continuations.push_back(std::move(work));
      return;
    }
  }
  work();
}

void Outcome::post_when_ready(Work work) { run_when_ready(posting(executor(), std::move(work))); }

void Outcome::hand_over_when_ready(Work work) {
  run_when_ready(posting(thread_pool(), std::move(work)));
}

void throw_empty_result(const char* type) {
  throw Error(fmt::format("use {}: it is empty, or its result has already been taken", type));
}

}  // namespace clade::detail
