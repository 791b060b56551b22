#include <clade/queue/command_calls.hpp>
#include <clade/queue/mapping.hpp>

#include "base/exit.hpp"
#include "memory/memory_state.hpp"
#include "queue/mapped_state.hpp"
#include "queue/svm_use.hpp"

#include <array>

namespace clade {
namespace {

using detail::EnqueueSlots;
using detail::Until;

Event enqueue_unmap(const detail::MappedState& state, Until until) {
  const detail::Submission submission{
      .queue = *state.queue, .wait_list = {&state.mapped, state.mapped ? 1U : 0U}, .until = until};
  const detail::CommandSpec command{.action = "unmap", .is_empty = state.address == nullptr};
  if (state.memory->kind() == ObjectKind::svm) {
    const std::array block{static_cast<const detail::SvmState*>(state.memory.get())};
    return enqueue_on_svm(submission, block, command, [&](const EnqueueSlots& slots) {
      return raw::enqueue_svm_unmap(slots.queue, state.address, slots.wait_count, slots.wait_list,
                                    slots.event);
    });
  }
  raw::cl_mem memory = static_cast<const detail::MemoryState&>(*state.memory).native.get();
  return enqueue(submission, command, [&](const EnqueueSlots& slots) {
    return raw::enqueue_unmap_mem_object(slots.queue, memory, state.address, slots.wait_count,
                                         slots.wait_list, slots.event);
  });
}

void unmap_at_end_of_scope(const detail::MappedState& state) {
  if (!state.mapped) {
    enqueue_unmap(state, Until::finished);
    return;
  }
  enqueue_unmap(state, Until::flushed);
  const detail::Submission later{.queue = *state.queue, .wait_list = {}, .until = Until::flushed};
  // Nobody has the event, so nothing else keeps later commands behind the unmapping.
  if (!queue_of(later).options.is_in_order()) detail::barrier(later);
}

}  // namespace

AnyMapping::AnyMapping() noexcept = default;

AnyMapping::AnyMapping(std::unique_ptr<detail::MappedState> state,
                       detail::MappedLayout layout) noexcept
    : state_(std::move(state)), layout_(layout) {}

AnyMapping::AnyMapping(AnyMapping&& other) noexcept
    : state_(std::move(other.state_)), layout_(std::exchange(other.layout_, {})) {}

AnyMapping& AnyMapping::operator=(AnyMapping&& other) noexcept {
  AnyMapping taken(std::move(other));
  std::swap(state_, taken.state_);
  std::swap(layout_, taken.layout_);
  return *this;
}

AnyMapping::~AnyMapping() {
  try {
    // Some drivers abort if a static destructor enqueues a command.
    if (state_ && !detail::is_exiting()) unmap_at_end_of_scope(*state_);
  } catch (const std::exception& error) {
    log_message(LogLevel::warning, error.what());
  }
}

std::unique_ptr<detail::MappedState> AnyMapping::take_state() {
  if (!state_) throw ArgumentError("unmap: the mapping is empty; it was unmapped or moved from");
  layout_ = {};
  return std::move(state_);
}

void AnyMapping::unmap() { enqueue_unmap(*take_state(), Until::finished); }

Event AnyMapping::unmap_async() { return enqueue_unmap(*take_state(), Until::flushed); }

std::byte* AnyMapping::row_address(std::size_t y, std::size_t z) const {
  const auto& extent = layout_.region.extent();
  if (layout_.region.empty() || y >= extent[1] || z >= extent[2]) {
    throw ArgumentError(fmt::format("get row {} of slice {}: the mapping has {} pixels", y, z,
                                    to_string(layout_.region)));
  }
  return layout_.address + (y * layout_.pitch.row_bytes()) + (z * layout_.pitch.slice_bytes());
}

}  // namespace clade
