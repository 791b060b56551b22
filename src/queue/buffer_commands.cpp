#include <clade/queue/buffer_commands.hpp>

#include "memory/buffer_state.hpp"
#include "queue/enqueue.hpp"

#include <bit>
#include <cstring>

namespace clade::detail {
namespace {

constexpr std::size_t max_fill_pattern_bytes = 128;

/// A checked range, as the driver wants it.
struct ByteRange {
  raw::cl_mem memory;
  std::size_t offset;
  std::size_t size;
};

ByteRange checked_bytes(const Submission& submission, const char* action,
                        const BufferRange& range) {
  check_range(action, range);
  const BufferState& buffer = state_of(range.buffer);
  require_queue_context(submission, buffer.context, {.action = action}, "buffer");
  const std::size_t element_size = range.buffer.element_type().size();
  return {buffer.native.get(), range.first * element_size, range.count * element_size};
}

CommandSpec device_transfer(const char* action, const ByteRange& range) {
  return {.action = action, .bytes = range.size, .is_empty = range.size == 0};
}

CommandSpec host_transfer(const char* action, const ByteRange& range, HostOwner owner) {
  CommandSpec command = device_transfer(action, range);
  command.can_block = true;
  command.host_owner = std::move(owner);
  return command;
}

// For elements that OpenCL cannot take as a pattern.
Event fill_from_host(const Submission& submission, const BufferRange& to, const void* element) {
  const std::size_t element_size = to.buffer.element_type().size();
  const auto copies = std::make_shared<std::vector<std::byte>>(to.count * element_size);
  for (std::size_t offset = 0; offset < copies->size(); offset += element_size) {
    std::memcpy(&(*copies)[offset], element, element_size);
  }
  return write_buffer(submission, to, copies->data(), copies);
}

}  // namespace

Event write_buffer(const Submission& submission, const BufferRange& to, const void* from,
                   HostOwner owner) {
  const ByteRange range = checked_bytes(submission, "write", to);
  return enqueue(submission, host_transfer("write", range, std::move(owner)),
                 [&](const EnqueueSlots& slots) {
                   return raw::enqueue_write_buffer(slots.queue, range.memory, slots.blocking,
                                                    range.offset, range.size, from,
                                                    slots.wait_count, slots.wait_list, slots.event);
                 });
}

Event read_buffer(const Submission& submission, const BufferRange& from, void* to,
                  HostOwner owner) {
  const ByteRange range = checked_bytes(submission, "read", from);
  return enqueue(submission, host_transfer("read", range, std::move(owner)),
                 [&](const EnqueueSlots& slots) {
                   return raw::enqueue_read_buffer(slots.queue, range.memory, slots.blocking,
                                                   range.offset, range.size, to, slots.wait_count,
                                                   slots.wait_list, slots.event);
                 });
}

Event fill_buffer(const Submission& submission, const BufferRange& to, const void* element) {
  const ByteRange range = checked_bytes(submission, "fill", to);
  const std::size_t element_size = to.buffer.element_type().size();
  if (!std::has_single_bit(element_size) || element_size > max_fill_pattern_bytes) {
    return fill_from_host(submission, to, element);
  }
  return enqueue(submission, device_transfer("fill", range), [&](const EnqueueSlots& slots) {
    return raw::enqueue_fill_buffer(slots.queue, range.memory, element, element_size, range.offset,
                                    range.size, slots.wait_count, slots.wait_list, slots.event);
  });
}

Event copy_buffer(const Submission& submission, const BufferRange& from, const BufferRange& to) {
  const ByteRange source = checked_bytes(submission, "copy", from);
  const ByteRange target = checked_bytes(submission, "copy", to);
  return enqueue(submission, device_transfer("copy", source), [&](const EnqueueSlots& slots) {
    return raw::enqueue_copy_buffer(slots.queue, source.memory, target.memory, source.offset,
                                    target.offset, source.size, slots.wait_count, slots.wait_list,
                                    slots.event);
  });
}

}  // namespace clade::detail
