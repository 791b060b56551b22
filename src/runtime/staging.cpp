#include "runtime/staging.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <optional>
#include <thread>
#include <tuple>
#include <utility>

#include "async/run_on_threads.hpp"
#include "device/event_state.hpp"

namespace clade::detail {
namespace {

// Smaller chunks cost more in commands than they gain in overlap, and so do more threads.
constexpr std::size_t chunk_bytes = std::size_t{1} << 20U;

}  // namespace

class Staging::Chunks {
 public:
  struct Chunk {
    std::size_t offset;
    std::size_t bytes;
  };

  Chunks(std::size_t total, std::size_t workers) : total_(total), workers_(workers) {}

  /// Whether a worker may take a chunk in advance without leaving another idle.
  [[nodiscard]] bool allow_prefetch() const {
    return workers_ == 1 || total_ > workers_ * chunk_bytes;
  }

  [[nodiscard]] std::optional<Chunk> take() {
    const std::size_t offset = next_.fetch_add(chunk_bytes);
    if (offset >= total_) return std::nullopt;
    return Chunk{offset, std::min(chunk_bytes, total_ - offset)};
  }

 private:
  std::size_t total_;
  std::size_t workers_;
  std::atomic<std::size_t> next_{0};
};

void Staging::reserve(Slot& slot) {
  if (slot.pinned) return;
  const Buffer<std::byte> pinned(queue_.context(), chunk_bytes, MemoryOptions().pinned());
  // Dropping a mapping that was made this way does not wait for the queue.
  slot.memory = queue_.map_async(pinned).get();
  slot.pinned = pinned;
}

void Staging::run_workers(std::size_t bytes, std::size_t worker_limit,
                          const std::function<void(DoubleBuffer&, Chunks&)>& work) {
  if (bytes == 0) return;
  static const std::size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
  const std::size_t workers =
      std::clamp<std::size_t>(bytes / chunk_bytes, 1, std::min(worker_limit, cores));
  const std::scoped_lock lock(mutex_);
  for (DoubleBuffer& slots : std::span(buffers_).first(workers)) {
    for (Slot& slot : slots) reserve(slot);
  }
  Chunks chunks(bytes, workers);
  run_on_threads(workers, [&](std::size_t worker) { work(buffers_[worker], chunks); });
}

std::vector<Event> Staging::upload(std::span<const std::byte> from, const Buffer<std::byte>& to) {
  std::vector<Event> writes((from.size() + chunk_bytes - 1) / chunk_bytes);
  run_workers(from.size(), max_workers, [&](DoubleBuffer& slots, Chunks& chunks) {
    while (const auto chunk = chunks.take()) {
      std::swap(slots[0], slots[1]);
      Slot& slot = slots[0];
      // A failure of the earlier write is reported to whoever reads its target, and not here.
      if (slot.in_use) std::ignore = state_of(slot.in_use).progress.wait();
      const std::span<std::byte> staged(slot.memory.data(), chunk->bytes);
      std::memcpy(staged.data(), &from[chunk->offset], staged.size());
      slot.in_use = queue_.write_async(to, borrow(staged), chunk->offset);
      writes[chunk->offset / chunk_bytes] = slot.in_use;
    }
  });
  return writes;
}

// The queue is in order, so a slot's earlier upload ends before a read into it begins.
void Staging::read_chunks(const Buffer<std::byte>& from, DoubleBuffer& slots, Chunks& chunks,
                          const Sink& sink) {
  const auto request = [&](Slot& slot) {
    const auto chunk = chunks.take();
    if (chunk) {
      const std::span<std::byte> staged(slot.memory.data(), chunk->bytes);
      slot.in_use = queue_.read_into_async(from, borrow(staged), chunk->offset);
    }
    return chunk;
  };
  for (auto chunk = request(slots[0]); chunk; std::swap(slots[0], slots[1])) {
    const auto next = chunks.allow_prefetch() ? request(slots[1]) : std::nullopt;
    std::exchange(slots[0].in_use, {}).wait();
    sink(chunk->offset, {slots[0].memory.data(), chunk->bytes});
    chunk = next ? next : request(slots[1]);
  }
}

void Staging::download(const Buffer<std::byte>& from, std::span<std::byte> to) {
  const Sink copy = [&](std::size_t offset, std::span<const std::byte> chunk) {
    std::memcpy(&to[offset], chunk.data(), chunk.size());
  };
  run_workers(to.size(), max_workers,
              [&](DoubleBuffer& slots, Chunks& chunks) { read_chunks(from, slots, chunks, copy); });
}

void Staging::download_in_order(const Buffer<std::byte>& from, std::size_t bytes,
                                const Sink& sink) {
  run_workers(bytes, 1,
              [&](DoubleBuffer& slots, Chunks& chunks) { read_chunks(from, slots, chunks, sink); });
}

void Staging::trim() {
  const std::scoped_lock lock(mutex_);
  buffers_ = {};
}

}  // namespace clade::detail
