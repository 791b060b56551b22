#include <clade/queue/command_calls.hpp>

#include "queue/transfer.hpp"

namespace clade::detail {

Event write_buffer(const Submission& submission, const AnyBuffer& to, std::size_t first,
                   const HostSource& from) {
  const std::size_t count = from.size_bytes() / to.element_type().size();
  const ByteRange range = checked_bytes(submission, "write", {to, first, count}, HostUse::writes);
  const HostSource::Kept kept = from.keep();
  return enqueue(submission, host_transfer("write", range.size, kept.owner),
                 [&](const EnqueueSlots& slots) {
                   return raw::enqueue_write_buffer(slots.queue, range.memory, slots.blocking,
                                                    range.offset, range.size, kept.address,
                                                    slots.wait_count, slots.wait_list, slots.event);
                 });
}

Event read_buffer(const Submission& submission, const AnyBuffer& from, std::size_t first,
                  const HostTarget& to) {
  const std::size_t count = to.bytes.size() / from.element_type().size();
  const ByteRange range = checked_bytes(submission, "read", {from, first, count}, HostUse::reads);
  return enqueue(submission, host_transfer("read", range.size, to.owner),
                 [&](const EnqueueSlots& slots) {
                   return raw::enqueue_read_buffer(slots.queue, range.memory, slots.blocking,
                                                   range.offset, range.size, to.bytes.data(),
                                                   slots.wait_count, slots.wait_list, slots.event);
                 });
}

Event fill_bytes(const Submission& submission, const ByteRange& to,
                 std::span<const std::byte> pattern) {
  return enqueue(submission, device_transfer("fill", to.size), [&](const EnqueueSlots& slots) {
    return raw::enqueue_fill_buffer(slots.queue, to.memory, pattern.data(), pattern.size(),
                                    to.offset, to.size, slots.wait_count, slots.wait_list,
                                    slots.event);
  });
}

Event copy_bytes(const Submission& submission, const ByteRange& from, const ByteRange& to) {
  return enqueue(submission, device_transfer("copy", from.size), [&](const EnqueueSlots& slots) {
    return raw::enqueue_copy_buffer(slots.queue, from.memory, to.memory, from.offset, to.offset,
                                    from.size, slots.wait_count, slots.wait_list, slots.event);
  });
}

Event fill_buffer(const Submission& submission, const BufferRange& to, const void* element) {
  const ByteRange range = checked_bytes(submission, "fill", to);
  const ElementType type = to.buffer.element_type();
  if (is_fill_pattern(type.size())) {
    return fill_bytes(submission, range, {static_cast<const std::byte*>(element), type.size()});
  }
  // A copy rather than a write, which a buffer that the host may not write would refuse.
  const AnyBuffer copies(to.buffer.context(), repeated(element, type.size(), to.count), type,
                         MemoryAccess::read_only, submission.queue.origin());
  return copy_buffer(submission, {copies, 0, to.count}, to);
}

Event copy_buffer(const Submission& submission, const BufferRange& from, const BufferRange& to) {
  const auto [source, target] = checked_copy(submission, "copy", from, to);
  return copy_bytes(submission, source, target);
}

}  // namespace clade::detail
