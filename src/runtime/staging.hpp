#pragma once

#include <clade/queue/queue.hpp>

#include <array>
#include <cstddef>
#include <functional>
#include <mutex>
#include <span>
#include <vector>

namespace clade::detail {

/// Moves bytes between ordinary host memory and a device that has memory of its own.
///
/// Such a device reads pinned memory several times faster than one thread can fill it. So a
/// transfer is cut into chunks, which several threads copy through pinned slots while earlier
/// chunks are on the bus.
class Staging {
 public:
  using Sink = std::function<void(std::size_t offset, std::span<const std::byte> chunk)>;

  explicit Staging(Queue queue) : queue_(std::move(queue)) {}

  /// Returns the events of the writes, which may still be running. `from` may be reused at once.
  [[nodiscard]] std::vector<Event> upload(std::span<const std::byte> from,
                                          const Buffer<std::byte>& to);
  void download(const Buffer<std::byte>& from, std::span<std::byte> to);
  /// Passes the chunks to `sink` in order, on this thread.
  void download_in_order(const Buffer<std::byte>& from, std::size_t bytes, const Sink& sink);

  /// Frees the pinned memory.
  void trim();

 private:
  struct Slot {
    Buffer<std::byte> pinned;
    Mapping<std::byte> memory;
    /// The last command that uses the memory.
    Event in_use;
  };
  /// What one thread works with: it fills or empties one slot while the other is on the bus.
  using DoubleBuffer = std::array<Slot, 2>;
  class Chunks;

  /// Runs `work` on this thread, and on others too if there is enough of it.
  void run_workers(std::size_t bytes, std::size_t worker_limit,
                   const std::function<void(DoubleBuffer&, Chunks&)>& work);
  void reserve(Slot& slot);
  void read_chunks(const Buffer<std::byte>& from, DoubleBuffer& slots, Chunks& chunks,
                   const Sink& sink);

  static constexpr std::size_t max_workers = 8;

  Queue queue_;
  std::mutex mutex_;
  std::array<DoubleBuffer, max_workers> buffers_;
};

}  // namespace clade::detail
