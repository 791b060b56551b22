#pragma once

#include <clade/program/signature.hpp>

#include "memory/memory_state.hpp"
#include "program/argument_access.hpp"
#include "queue/queue_state.hpp"

#include <string_view>

// Commands in different queues are not ordered. A user orders those that they enqueue with events,
// but Clade must order those that it enqueues for them, such as a tensor's. So memory knows which
// queues have used it.
namespace clade::detail {

void add_user(MemoryUsers& users, const QueueState& queue);

/// For a command that may still be pending when its call returns. On the queue of the last such
/// use, it is one comparison.
inline void note_use(const QueueState& queue, const MemoryState& memory, MemoryUse use) {
  MemoryUsers& users = memory.users(use);
  if (users.latest.load(std::memory_order_relaxed) != queue.activity.tail().get()) [[unlikely]] {
    add_user(users, queue);
  }
}

[[nodiscard]] inline MemoryUse use_through(const Parameter& parameter, const MemoryState& memory) {
  return parameter.is_const || memory.access == MemoryAccess::read_only ? MemoryUse::read
                                                                        : MemoryUse::write;
}

/// The memory that an argument is, or null.
[[nodiscard]] inline const MemoryState* memory_in(const Argument& argument) {
  const bool is_memory =
      argument.kind() == Argument::Kind::buffer || argument.kind() == Argument::Kind::image;
  return is_memory ? ArgumentAccess::state<MemoryState>(argument) : nullptr;
}

/// Puts the later commands of `queue` behind all that has been enqueued in the other queues that
/// have written the memory or, for a write, read it. The host does not wait.
///
/// It throws if a user event holds one of those up. The event may be for other commands, and its
/// owner may wait for `queue` before ending it.
void follow_other_queues(std::string_view action, const Queue& queue, const MemoryState& memory,
                         MemoryUse use);

}  // namespace clade::detail
