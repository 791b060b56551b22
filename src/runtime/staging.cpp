#include "runtime/staging.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <condition_variable>
#include <cstring>
#include <exception>
#include <optional>
#include <thread>

#include "async/thread_pool.hpp"

namespace clade::detail {
namespace {

// Smaller pieces cost more in commands than they gain in overlap.
constexpr std::size_t least_piece_bytes = std::size_t{256} << 10U;
constexpr std::size_t most_piece_bytes = std::size_t{2} << 20U;
// Waking a thread takes about as long as copying this much.
constexpr std::size_t bytes_per_lane = std::size_t{1} << 20U;

// The threads that help with one transfer. One that starts after it has ended does nothing.
class Crew {
 public:
  void join_in(const std::function<void()>& work) {
    std::unique_lock lock(mutex_);
    if (is_dismissed_) return;
    ++working_;
    lock.unlock();
    std::exception_ptr failure;
    try {
      work();
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    if (!failure_) failure_ = failure;
    --working_;
    someone_is_done_.notify_all();
  }

  void dismiss() {
    std::unique_lock lock(mutex_);
    is_dismissed_ = true;
    someone_is_done_.wait(lock, [this] { return working_ == 0; });
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  std::mutex mutex_;
  std::condition_variable someone_is_done_;
  bool is_dismissed_ = false;
  int working_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

class Staging::Pieces {
 public:
  struct Piece {
    std::size_t offset;
    std::size_t bytes;
  };

  Pieces(std::size_t total, std::size_t each) : total_(total), each_(each) {}

  [[nodiscard]] std::optional<Piece> take() {
    const std::size_t offset = next_.fetch_add(each_);
    if (offset >= total_) return std::nullopt;
    return Piece{offset, std::min(each_, total_ - offset)};
  }

 private:
  std::size_t total_;
  std::size_t each_;
  std::atomic<std::size_t> next_{0};
};

void Staging::reserve(Slot& slot, std::size_t bytes) {
  if (slot.pinned && slot.pinned.size() >= bytes) return;
  if (slot.in_use) std::exchange(slot.in_use, {}).wait();
  slot = {};
  const Buffer<std::byte> pinned(queue_.context(), bytes, MemoryOptions().pinned());
  // Dropping a mapping that was made this way does not wait for the queue.
  slot.memory = queue_.map_async(pinned).get();
  slot.pinned = pinned;
}

void Staging::share(std::size_t bytes, const std::function<void(Lane&, Pieces&)>& work) {
  if (bytes == 0) return;
  static const std::size_t most_lanes =
      std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, max_lanes);
  const std::size_t lanes = std::clamp<std::size_t>(bytes / bytes_per_lane, 1, most_lanes);
  const std::size_t piece_bytes =
      std::clamp(std::bit_floor(bytes / lanes / 4), least_piece_bytes, most_piece_bytes);
  const std::scoped_lock lock(mutex_);
  for (Lane& lane : std::span(lanes_).first(lanes)) {
    for (Slot& slot : lane) reserve(slot, piece_bytes);
  }
  Pieces pieces(bytes, piece_bytes);
  if (lanes == 1) return work(lanes_[0], pieces);

  const auto crew = std::make_shared<Crew>();
  for (Lane& lane : std::span(lanes_).subspan(1, lanes - 1)) {
    thread_pool()->post(
        [crew, &work, &lane, &pieces] { crew->join_in([&] { work(lane, pieces); }); });
  }
  crew->join_in([&] { work(lanes_[0], pieces); });
  crew->dismiss();
}

void Staging::upload(std::span<const std::byte> from, const Buffer<std::byte>& to) {
  share(from.size(), [&](Lane& lane, Pieces& pieces) {
    while (const auto piece = pieces.take()) {
      std::swap(lane[0], lane[1]);
      Slot& slot = lane[0];
      if (slot.in_use) std::exchange(slot.in_use, {}).wait();
      const std::span<std::byte> staged(slot.memory.data(), piece->bytes);
      std::memcpy(staged.data(), &from[piece->offset], staged.size());
      slot.in_use = queue_.write_async(to, borrow(staged), piece->offset);
    }
  });
}

// The queue is in order, so a slot's earlier upload ends before a read into it begins.
void Staging::download(const Buffer<std::byte>& from, std::span<std::byte> to) {
  share(to.size(), [&](Lane& lane, Pieces& pieces) {
    const auto request = [&](Slot& slot) {
      const auto piece = pieces.take();
      if (piece) {
        slot.in_use = queue_.read_into_async(
            from, borrow(std::span(slot.memory.data(), piece->bytes)), piece->offset);
      }
      return piece;
    };
    for (auto piece = request(lane[0]); piece; std::swap(lane[0], lane[1])) {
      const auto next = request(lane[1]);
      std::exchange(lane[0].in_use, {}).wait();
      std::memcpy(&to[piece->offset], lane[0].memory.data(), piece->bytes);
      piece = next;
    }
  });
}

void Staging::trim() {
  const std::scoped_lock lock(mutex_);
  lanes_ = {};
}

}  // namespace clade::detail
