#include <clade/queue/command_calls.hpp>

#include "memory/overlap.hpp"
#include "memory/region.hpp"
#include "queue/transfer.hpp"

#include <algorithm>

namespace clade::detail {
namespace {

/// A checked rectangle, as the driver wants it: with x and the width in bytes.
struct ByteRect {
  std::array<std::size_t, 3> first;
  std::array<std::size_t, 3> extent;
  std::size_t row_pitch;
  std::size_t slice_pitch;

  [[nodiscard]] std::size_t size() const noexcept { return extent[0] * extent[1] * extent[2]; }
};

ByteRect checked_rect(const char* action, const Region& region, std::size_t element_size,
                      Pitch pitch, std::size_t available, std::string_view memory) {
  pitch = checked_pitch(action, region, element_size, pitch, available, memory);
  if (!region.empty() && pitch.slice_bytes() % pitch.row_bytes() != 0) {
    throw ArgumentError(fmt::format("{}: the slice pitch of {}, {}, is not whole rows of {} bytes",
                                    action, memory, pitch.slice_bytes(), pitch.row_bytes()));
  }
  ByteRect rect{region.first().axes(), region.extent(), pitch.row_bytes(), pitch.slice_bytes()};
  rect.first[0] *= element_size;
  rect.extent[0] *= element_size;
  return rect;
}

ByteRect buffer_side(const char* action, const BufferRect& rect) {
  return checked_rect(action, rect.region, rect.buffer.element_type().size(), rect.pitch,
                      rect.buffer.size_bytes(), "the buffer");
}

ByteRect host_side(const char* action, const BufferRect& rect, Pitch pitch, std::size_t available) {
  return checked_rect(action, rect.region.at(Position()), rect.buffer.element_type().size(), pitch,
                      available, "the host memory");
}

Footprint footprint_of(const AnyBuffer& buffer, const ByteRect& rect) {
  const std::array<std::size_t, 3> strides{1, rect.row_pitch, rect.slice_pitch};
  std::size_t first = 0;
  std::vector<Footprint::Axis> axes;
  for (std::size_t axis = 0; axis < strides.size(); ++axis) {
    first += rect.first[axis] * strides[axis];
    axes.push_back(
        {static_cast<std::int64_t>(rect.extent[axis]), static_cast<std::int64_t>(strides[axis])});
  }
  return footprint_in(state_of(buffer), 1, static_cast<std::int64_t>(first), std::move(axes));
}

}  // namespace

std::size_t count_rect(const BufferRect& rect) {
  return buffer_side("read_rect", rect).size() / rect.buffer.element_type().size();
}

Event write_rect(const Submission& submission, const BufferRect& to, const HostSource& from,
                 Pitch host_pitch) {
  constexpr const char* action = "write_rect";
  raw::cl_mem memory = usable_memory(submission, action, state_of(to.buffer), HostUse::writes);
  const ByteRect rect = buffer_side(action, to);
  const ByteRect host = host_side(action, to, host_pitch, from.size_bytes());
  const HostSource::Kept kept = from.keep();
  return enqueue(
      submission, host_transfer(action, rect.size(), kept.owner), [&](const EnqueueSlots& slots) {
        return raw::enqueue_write_buffer_rect(
            slots.queue, memory, slots.blocking, rect.first.data(), host.first.data(),
            rect.extent.data(), rect.row_pitch, rect.slice_pitch, host.row_pitch, host.slice_pitch,
            kept.address, slots.wait_count, slots.wait_list, slots.event);
      });
}

Event read_rect(const Submission& submission, const BufferRect& from, const HostTarget& to,
                Pitch host_pitch) {
  constexpr const char* action = "read_rect";
  raw::cl_mem memory = usable_memory(submission, action, state_of(from.buffer), HostUse::reads);
  const ByteRect rect = buffer_side(action, from);
  const ByteRect host = host_side(action, from, host_pitch, to.bytes.size());
  return enqueue(
      submission, host_transfer(action, rect.size(), to.owner), [&](const EnqueueSlots& slots) {
        return raw::enqueue_read_buffer_rect(
            slots.queue, memory, slots.blocking, rect.first.data(), host.first.data(),
            rect.extent.data(), rect.row_pitch, rect.slice_pitch, host.row_pitch, host.slice_pitch,
            to.bytes.data(), slots.wait_count, slots.wait_list, slots.event);
      });
}

Event copy_rect(const Submission& submission, const BufferRect& from, const BufferRect& to) {
  constexpr const char* action = "copy_rect";
  raw::cl_mem from_memory =
      usable_memory(submission, action, state_of(from.buffer), HostUse::copies_from);
  raw::cl_mem to_memory = usable_memory(submission, action, state_of(to.buffer), HostUse::none);
  if (from_memory != to_memory && (state_of(from.buffer).root().identity() == to_memory ||
                                   state_of(to.buffer).root().identity() == from_memory)) {
    throw ArgumentError(
        "copy_rect: OpenCL cannot copy between a buffer and its sub-buffer; pass the buffer twice");
  }
  ByteRect source = buffer_side(action, from);
  ByteRect target = buffer_side(action, to);
  if (overlap(footprint_of(from.buffer, source), footprint_of(to.buffer, target))) {
    throw ArgumentError(
        fmt::format(
            "copy_rect: the regions {} and {} overlap in memory; copy through another buffer",
            to_string(from.region), to_string(to.region)),
        Status::mem_copy_overlap);
  }
  // Within one buffer drivers want equal pitches, even those of slices that are not used.
  if (source.row_pitch == target.row_pitch && from.pitch.slice_bytes() == 0 &&
      to.pitch.slice_bytes() == 0 && source.first[2] + target.first[2] + source.extent[2] == 1) {
    source.slice_pitch = target.slice_pitch = std::max(source.slice_pitch, target.slice_pitch);
  }
  return enqueue(
      submission, device_transfer(action, source.size()), [&](const EnqueueSlots& slots) {
        return raw::enqueue_copy_buffer_rect(
            slots.queue, from_memory, to_memory, source.first.data(), target.first.data(),
            source.extent.data(), source.row_pitch, source.slice_pitch, target.row_pitch,
            target.slice_pitch, slots.wait_count, slots.wait_list, slots.event);
      });
}

}  // namespace clade::detail
