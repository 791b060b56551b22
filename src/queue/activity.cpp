#include "queue/activity.hpp"

#include "base/exit.hpp"
#include "base/immortal.hpp"
#include "device/device_state.hpp"
#include "device/poller.hpp"
#include "queue/queue_state.hpp"

#include <future>
#include <set>
#include <thread>
#include <tuple>
#include <utility>

namespace clade::detail {
namespace {

class LiveQueues {
 public:
  LiveQueues() {
    at_exit(ExitStep::finish_queues, [] { immortal<LiveQueues>().finish_all(); });
  }

  void add(QueueActivity& queue) {
    const std::scoped_lock lock(mutex_);
    queues_.insert(&queue);
  }

  void remove(QueueActivity& queue) {
    const std::scoped_lock lock(mutex_);
    queues_.erase(&queue);
  }

 private:
  void finish_all() {
    std::vector<SharedQueue> busy;
    UserEventSet user_events;
    {
      const std::scoped_lock lock(mutex_);
      for (QueueActivity* queue : queues_) {
        if (!queue->may_be_busy()) continue;
        busy.push_back(queue->queue());
        user_events.insert(queue->user_events().pending());
      }
    }
    if (busy.empty()) return;
    // Another thread, so that this one need not wait for ever.
    std::packaged_task<void()> finish([busy = std::move(busy), user_events]() mutable {
      for (const auto& user_event : user_events) user_event->end(Status::invalid_operation);
      for (const SharedQueue& queue : busy) std::ignore = raw::finish(queue.get());
      busy.clear();
      user_events = {};
    });
    const std::future<void> finished = finish.get_future();
    std::thread worker(std::move(finish));
    if (finished.wait_for(exit_grace) == std::future_status::ready) {
      worker.join();
    } else {
      worker.detach();
    }
  }

  std::mutex mutex_;
  std::set<QueueActivity*> queues_;
};

}  // namespace

QueueActivity::QueueActivity(QueueState& owner)
    : queue_(owner.native),
      user_events_(owner.user_events),
      driver_spins_(detail::driver_spins(driver_of(owner.device))) {
  tail_->queue = &owner;
  immortal<LiveQueues>().add(*this);
}

QueueActivity::~QueueActivity() {
  immortal<LiveQueues>().remove(*this);
  const std::scoped_lock lock(tail_->mutex);
  tail_->queue = nullptr;
  try {
    if (may_be_busy() && !is_exiting()) let_commands_end();
  } catch (const std::exception& error) {
    log(LogLevel::warning, "release a queue: {}", error.what());
  }
}

// The poller waits at exit for what it watches, so it is given a last marker.
void QueueActivity::let_commands_end() {
  const Progress last = user_events_.enqueue_last_marker();
  if (last.outcome()) return;
  const auto watched = std::make_shared<const Progress>(last);
  tail_->last = watched;
  poll_in_background(last, [watched](Status) {}, Urgency::low);
}

}  // namespace clade::detail
