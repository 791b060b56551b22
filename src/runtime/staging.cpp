#include "runtime/staging.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <optional>
#include <thread>
#include <tuple>
#include <utility>

#include "async/work_sharing.hpp"
#include "device/event_state.hpp"

namespace clade::detail {
namespace {

// Smaller pieces cost more in commands than they gain in overlap, and so do more threads.
constexpr std::size_t piece_bytes = std::size_t{1} << 20U;

}  // namespace

class Staging::Pieces {
 public:
  struct Piece {
    std::size_t offset;
    std::size_t bytes;
  };

  Pieces(std::size_t total, std::size_t lanes) : total_(total), lanes_(lanes) {}

  /// Whether a lane may take one ahead without leaving another idle.
  [[nodiscard]] bool are_plenty() const { return lanes_ == 1 || total_ > lanes_ * piece_bytes; }

  [[nodiscard]] std::optional<Piece> take() {
    const std::size_t offset = next_.fetch_add(piece_bytes);
    if (offset >= total_) return std::nullopt;
    return Piece{offset, std::min(piece_bytes, total_ - offset)};
  }

 private:
  std::size_t total_;
  std::size_t lanes_;
  std::atomic<std::size_t> next_{0};
};

void Staging::reserve(Slot& slot) {
  if (slot.pinned) return;
  const Buffer<std::byte> pinned(queue_.context(), piece_bytes, MemoryOptions().pinned());
  // Dropping a mapping that was made this way does not wait for the queue.
  slot.memory = queue_.map_async(pinned).get();
  slot.pinned = pinned;
}

void Staging::share(std::size_t bytes, std::size_t most_lanes,
                    const std::function<void(Lane&, Pieces&)>& work) {
  if (bytes == 0) return;
  static const std::size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
  const std::size_t lanes =
      std::clamp<std::size_t>(bytes / piece_bytes, 1, std::min(most_lanes, cores));
  const std::scoped_lock lock(mutex_);
  for (Lane& lane : std::span(lanes_).first(lanes)) {
    for (Slot& slot : lane) reserve(slot);
  }
  Pieces pieces(bytes, lanes);
  share_among_threads(lanes, [&](std::size_t lane) { work(lanes_[lane], pieces); });
}

std::vector<Event> Staging::upload(std::span<const std::byte> from, const Buffer<std::byte>& to) {
  std::vector<Event> writes((from.size() + piece_bytes - 1) / piece_bytes);
  share(from.size(), max_lanes, [&](Lane& lane, Pieces& pieces) {
    while (const auto piece = pieces.take()) {
      std::swap(lane[0], lane[1]);
      Slot& slot = lane[0];
      // If it fails, that is for the reader of what it was to write.
      if (slot.in_use) std::ignore = state_of(slot.in_use).progress.wait();
      const std::span<std::byte> staged(slot.memory.data(), piece->bytes);
      std::memcpy(staged.data(), &from[piece->offset], staged.size());
      slot.in_use = queue_.write_async(to, borrow(staged), piece->offset);
      writes[piece->offset / piece_bytes] = slot.in_use;
    }
  });
  return writes;
}

// The queue is in order, so a slot's earlier upload ends before a read into it begins.
void Staging::read_pieces(const Buffer<std::byte>& from, Lane& lane, Pieces& pieces,
                          const Sink& sink) {
  const auto request = [&](Slot& slot) {
    const auto piece = pieces.take();
    if (piece) {
      const std::span<std::byte> staged(slot.memory.data(), piece->bytes);
      slot.in_use = queue_.read_into_async(from, borrow(staged), piece->offset);
    }
    return piece;
  };
  for (auto piece = request(lane[0]); piece; std::swap(lane[0], lane[1])) {
    const auto next = pieces.are_plenty() ? request(lane[1]) : std::nullopt;
    std::exchange(lane[0].in_use, {}).wait();
    sink(piece->offset, {lane[0].memory.data(), piece->bytes});
    piece = next ? next : request(lane[1]);
  }
}

void Staging::download(const Buffer<std::byte>& from, std::span<std::byte> to) {
  const Sink copy = [&](std::size_t offset, std::span<const std::byte> piece) {
    std::memcpy(&to[offset], piece.data(), piece.size());
  };
  share(to.size(), max_lanes,
        [&](Lane& lane, Pieces& pieces) { read_pieces(from, lane, pieces, copy); });
}

void Staging::download_in_order(const Buffer<std::byte>& from, std::size_t bytes,
                                const Sink& sink) {
  share(bytes, 1, [&](Lane& lane, Pieces& pieces) { read_pieces(from, lane, pieces, sink); });
}

void Staging::trim() {
  const std::scoped_lock lock(mutex_);
  lanes_ = {};
}

}  // namespace clade::detail
