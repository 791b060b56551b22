#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

namespace clade::detail {

struct QueueTail;

enum class MemoryUse : std::uint8_t { read, write };

/// The queues whose commands may still be using a memory object in one way. See
/// queue/cross_queue.hpp.
struct MemoryUsers {
  struct User {
    std::shared_ptr<QueueTail> queue;
    /// The last queue that was made to wait for `queue`; null if `queue` has used the memory since.
    std::shared_ptr<QueueTail> follower{};
  };

  /// One of `all` that has no follower, or null. Its next use need not be recorded.
  std::atomic<const QueueTail*> latest{nullptr};
  std::mutex mutex;
  std::vector<User> all;
};

}  // namespace clade::detail
