#include "runtime/check_log.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <mutex>
#include <optional>
#include <utility>

#include "device/event_state.hpp"

namespace clade::detail {

// The checks between two clearings of the buffer.
class CheckLog::Page final : public FaultSource {
 public:
  struct Slot {
    std::uint32_t has_failed = 0;
    std::uint32_t gap = 0;
    std::array<std::byte, 8> culprit{};
  };

  Page(Queue queue, Buffer<std::byte> slots) : queue_(std::move(queue)), slots_(std::move(slots)) {}

  void watch(std::size_t slot, Complaint complaint) {
    const std::scoped_lock lock(mutex_);
    complaints_.resize(std::max(complaints_.size(), slot + 1));
    complaints_[slot] = std::move(complaint);
  }

  // Takes the last copy, and leaves the buffer to the next page.
  void close() {
    const std::scoped_lock lock(mutex_);
    note_arrival();
    if (slots_ && copied_count() < complaints_.size()) start_copy();
    slots_.reset();
  }

  State poll(const Parts& parts) override {
    const std::scoped_lock lock(mutex_);
    note_arrival();
    if ((parts & failed_).any()) return State::failed;
    return (parts >> known_count_).none() ? State::succeeded : State::unknown;
  }

  void request(const Parts& parts, Verdict& verdict) override {
    const std::scoped_lock lock(mutex_);
    if (slots_ && (parts >> copied_count()).any()) start_copy();
    if (arrival_) verdict.events.push_back(arrival_);
    for (std::size_t slot = 0; slot < copy_->size(); ++slot) {
      if (!parts[slot]) continue;
      verdict.findings.emplace_back([copy = copy_, slot, complaint = complaints_[slot]] {
        if ((*copy)[slot].has_failed != 0) complaint((*copy)[slot].culprit.data());
      });
    }
  }

 private:
  // The slots that are in a copy, or will be. One that failed is made again, while it can be.
  [[nodiscard]] std::size_t copied_count() const { return has_lost_copy_ ? 0 : copy_->size(); }

  void start_copy() {
    const auto copy = std::make_shared<std::vector<Slot>>(complaints_.size());
    const auto bytes = std::as_writable_bytes(std::span(*copy));
    arrival_ = read_buffer(
        {.queue = *HandleAccess::shared(queue_), .wait_list = {}, .until = Until::flushed}, slots_,
        0, {bytes, copy});
    copy_ = copy;
    has_lost_copy_ = false;
  }

  void note_arrival() {
    const std::optional<Status> outcome =
        arrival_ ? state_of(arrival_).progress.outcome() : std::nullopt;
    if (!outcome) return;
    has_lost_copy_ = outcome != Status::success;
    if (has_lost_copy_) return;
    arrival_.reset();
    for (; known_count_ < copy_->size(); ++known_count_) {
      failed_[known_count_] = (*copy_)[known_count_].has_failed != 0;
    }
  }

  std::mutex mutex_;
  Queue queue_;
  Buffer<std::byte> slots_;
  std::vector<Complaint> complaints_;
  std::shared_ptr<std::vector<Slot>> copy_ = std::make_shared<std::vector<Slot>>();
  Event arrival_;
  bool has_lost_copy_ = false;
  Parts failed_;
  std::size_t known_count_ = 0;
};

std::uint32_t CheckLog::reserve(std::size_t count) {
  assert(count <= Page::most_parts);
  if (!page_ || reserved_ + count > Page::most_parts) {
    if (!slots_) slots_ = {queue_.context(), Page::most_parts * sizeof(Page::Slot)};
    if (page_.use_count() > 1) page_->close();
    page_.reset();
    queue_.fill_async(slots_, std::byte{0});
    page_ = std::make_shared<Page>(queue_, slots_);
    reserved_ = 0;
  }
  return static_cast<std::uint32_t>(std::exchange(reserved_, reserved_ + count));
}

Faults CheckLog::watch(std::uint32_t slot, Complaint complaint) {
  page_->watch(slot, std::move(complaint));
  return {page_, Page::Parts().set(slot)};
}

}  // namespace clade::detail
