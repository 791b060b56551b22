#pragma once

#include <clade/runtime/stream.hpp>

#include <atomic>
#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

namespace clade::detail {

class MemoryPool;

/// Memory from a pool, to which it returns when this is destroyed.
///
/// A stream's queue runs in order, so a block is free as soon as its last reader is enqueued.
class Block {
 public:
  /// Memory that belongs to no pool.
  explicit Block(Buffer<std::byte> buffer) : buffer_(std::move(buffer)) {}
  /// Takes at least `bytes` from a pool. Throws `OutOfMemory`.
  Block(std::shared_ptr<MemoryPool> pool, std::size_t bytes);
  Block(const Block&) = delete;
  Block& operator=(const Block&) = delete;
  ~Block();

  [[nodiscard]] const Buffer<std::byte>& buffer() const noexcept { return buffer_; }

  /// Keeps the memory from ever being reused, since commands on other queues may refer to it.
  void leave_pool() noexcept { reusable_ = false; }
  /// Whether it would go back to the pool, and so may be overwritten once it has no reader.
  [[nodiscard]] bool is_reusable() const noexcept { return pool_ && reusable_; }

 private:
  Buffer<std::byte> buffer_;
  std::shared_ptr<MemoryPool> pool_;
  std::size_t bytes_ = 0;
  std::atomic<bool> reusable_ = true;
};

/// Keeps freed buffers by size class, because making one costs as much as dozens of launches.
class MemoryPool {
 public:
  MemoryPool(Context context, const Device& device);

  void set_limits(const StreamLimits& limits);
  /// Fills in the fields about memory.
  [[nodiscard]] StreamUsage usage() const;
  /// Frees all that is not in use.
  void trim();
  void reset_peak();

 private:
  friend class Block;

  [[nodiscard]] std::size_t size_class(std::size_t bytes) const;
  [[nodiscard]] Buffer<std::byte> take(std::size_t bytes);
  void give_back(Buffer<std::byte> buffer, std::size_t bytes, bool reusable) noexcept;
  [[nodiscard]] Buffer<std::byte> allocate(std::size_t bytes);
  void shrink_to(std::size_t pooled_bytes) noexcept;

  Context context_;
  Device device_;
  std::size_t max_allocation_;
  mutable std::mutex mutex_;
  StreamLimits limits_;
  StreamUsage usage_;
  std::map<std::size_t, std::vector<Buffer<std::byte>>> free_;
};

}  // namespace clade::detail
