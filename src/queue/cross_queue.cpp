#include "queue/cross_queue.hpp"

#include <clade/queue/command_calls.hpp>

#include "device/event_state.hpp"

#include <algorithm>

namespace clade::detail {
namespace {

using User = MemoryUsers::User;

bool is_gone(const User& user) {
  const std::unique_lock lock(user.queue->mutex, std::try_to_lock);
  return lock && user.queue->queue == nullptr && user.queue->last.expired();
}

void require_none_pending(std::string_view action, const UserEventSet& user_events) {
  if (!user_events.any_pending()) return;
  throw ArgumentError(
      fmt::format("{}: another queue has used the memory, and a UserEvent holds that queue up; end "
                  "the event first, or use one queue, as Stream(queue) does",
                  action),
      Status::invalid_operation);
}

/// An event that ends with the queue's commands; empty if they have ended.
Event end_of(std::string_view action, QueueTail& tail) {
  const std::scoped_lock lock(tail.mutex);
  if (tail.queue == nullptr) {
    const std::shared_ptr<const Progress> last = tail.last.lock();
    if (!last) return {};
    require_none_pending(action, last->user_events);
    return make_handle<Event, EventState>(*last, Origin::current());
  }
  if (!tail.queue->activity.may_be_busy()) return {};
  require_none_pending(action, tail.queue->user_events.pending());
  return marker({.queue = *tail.queue, .wait_list = {}, .until = Until::flushed});
}

void follow_users(std::string_view action, QueueState& queue, MemoryUsers& users) {
  const std::shared_ptr<QueueTail>& own = queue.activity.tail();
  const std::scoped_lock lock(users.mutex);
  for (User& user : users.all) {
    if (user.queue == own || user.follower == own) continue;
    if (users.latest == user.queue.get()) users.latest = nullptr;
    if (const Event end = end_of(action, *user.queue)) {
      barrier({.queue = queue, .wait_list = {&end, 1}, .until = Until::flushed});
    }
    user.follower = own;
  }
}

}  // namespace

void add_user(MemoryUsers& users, const QueueState& queue) {
  const std::shared_ptr<QueueTail>& tail = queue.activity.tail();
  const std::scoped_lock lock(users.mutex);
  const auto known = std::ranges::find(users.all, tail, &User::queue);
  if (known != users.all.end()) {
    known->follower = nullptr;
  } else {
    users.latest = nullptr;
    std::erase_if(users.all, is_gone);
    users.all.push_back({tail});
  }
  users.latest.store(tail.get(), std::memory_order_relaxed);
}

void follow_other_queues(std::string_view action, const Queue& queue, const MemoryState& memory,
                         MemoryUse use) {
  follow_users(action, state_of(queue), memory.users(MemoryUse::write));
  if (use == MemoryUse::write) follow_users(action, state_of(queue), memory.users(MemoryUse::read));
}

}  // namespace clade::detail
