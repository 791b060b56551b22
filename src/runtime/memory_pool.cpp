#include "runtime/memory_pool.hpp"
#include "base/fork.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace clade::detail {

Block::Block(std::shared_ptr<MemoryPool> pool, std::size_t bytes)
    : pool_(std::move(pool)), bytes_(pool_->size_class(bytes)) {
  buffer_ = pool_->take(bytes_);
}

Block::~Block() {
  if (pool_ && !is_forked_child()) pool_->give_back(std::move(buffer_), bytes_, reusable_);
}

MemoryPool::MemoryPool(Context context, const Device& device)
    : context_(std::move(context)),
      device_(device),
      max_allocation_(device.limits().max_allocation_bytes) {}

// Eight classes to each doubling, so that at most an eighth of a block is wasted. Each is a little
// above a round number, which leaves space for the padding of a tensor of that size.
std::size_t MemoryPool::size_class(std::size_t bytes) const {
  if (bytes > max_allocation_) {
    throw OutOfMemory(fmt::format("allocate {} bytes on \"{}\": its largest allocation is {} bytes",
                                  bytes, device_.name(), max_allocation_));
  }
  constexpr std::size_t least = 256;
  const std::size_t rest = bytes - std::min(bytes, least);
  const std::size_t grain = std::max(std::bit_floor(rest) / 8, least);
  return std::min(least + ((rest + grain - 1) / grain * grain), max_allocation_);
}

Buffer<std::byte> MemoryPool::take(std::size_t bytes) {
  const std::lock_guard lock(mutex_);
  Buffer<std::byte> buffer;
  if (std::vector<Buffer<std::byte>>& same_size = free_[bytes]; !same_size.empty()) {
    buffer = std::move(same_size.back());
    same_size.pop_back();
    usage_.pooled_bytes -= bytes;
  } else {
    buffer = allocate(bytes);
  }
  usage_.live_bytes += bytes;
  usage_.peak_bytes = std::max(usage_.peak_bytes, usage_.live_bytes);
  return buffer;
}

Buffer<std::byte> MemoryPool::allocate(std::size_t bytes) {
  const std::size_t needed = usage_.live_bytes + bytes;
  // Drivers allocate lazily, and CPU drivers without bound, so the limit is kept here.
  shrink_to(limits_.memory_bytes - std::min(needed, limits_.memory_bytes));
  if (needed > limits_.memory_bytes) {
    throw OutOfMemory(fmt::format(
        "allocate {} bytes on \"{}\": tensors hold {} already, and the stream's limit is {}", bytes,
        device_.name(), usage_.live_bytes, limits_.memory_bytes));
  }
  try {
    return {context_, bytes};
  } catch (const OutOfMemory&) {
    shrink_to(0);
    return {context_, bytes};
  }
}

void MemoryPool::give_back(Buffer<std::byte> buffer, std::size_t bytes, bool reusable) noexcept {
  const std::lock_guard lock(mutex_);
  usage_.live_bytes -= bytes;
  if (!reusable || bytes > limits_.pooled_bytes) return;
  shrink_to(limits_.pooled_bytes - bytes);
  free_[bytes].push_back(std::move(buffer));
  usage_.pooled_bytes += bytes;
}

// The largest go first: they free the most, and their allocation costs least beside their use.
void MemoryPool::shrink_to(std::size_t pooled_bytes) noexcept {
  for (auto entry = free_.rbegin(); usage_.pooled_bytes > pooled_bytes; ++entry) {
    auto& [bytes, buffers] = *entry;
    for (; !buffers.empty() && usage_.pooled_bytes > pooled_bytes; buffers.pop_back()) {
      usage_.pooled_bytes -= bytes;
    }
  }
}

void MemoryPool::set_limits(const StreamLimits& limits) {
  const std::lock_guard lock(mutex_);
  limits_ = limits;
  shrink_to(limits.pooled_bytes);
}

StreamUsage MemoryPool::usage() const {
  const std::lock_guard lock(mutex_);
  return usage_;
}

void MemoryPool::trim() {
  const std::lock_guard lock(mutex_);
  shrink_to(0);
}

void MemoryPool::reset_peak() {
  const std::lock_guard lock(mutex_);
  usage_.peak_bytes = usage_.live_bytes;
}

}  // namespace clade::detail
