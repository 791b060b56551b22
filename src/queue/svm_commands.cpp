#include <clade/queue/command_calls.hpp>

#include "queue/svm_use.hpp"
#include "queue/transfer.hpp"

#include <algorithm>
#include <array>

namespace clade::detail {
namespace {

void require_svm_size(const char* action, const AnySvm& svm, std::size_t bytes) {
  if (bytes <= svm.size_bytes()) return;
  throw ArgumentError(fmt::format("{}: {} elements do not fit an Svm<{}> of {}", action,
                                  bytes / svm.element_type().size(), to_string(svm.element_type()),
                                  svm.size()));
}

Event move_svm_bytes(const Submission& submission, std::span<const SvmState* const> blocks,
                     const CommandSpec& command, void* to, const void* from) {
  const auto [low, high] =
      std::minmax({reinterpret_cast<std::uintptr_t>(to), reinterpret_cast<std::uintptr_t>(from)});
  if (high - low < command.bytes) {
    throw ArgumentError(fmt::format("{}: the two sides overlap, since they start {} bytes apart; "
                                    "copy through other memory",
                                    describe(command), high - low),
                        Status::mem_copy_overlap);
  }
  return enqueue_on_svm(submission, blocks, command, [&](const EnqueueSlots& slots) {
    return raw::enqueue_svm_memcpy(slots.queue, slots.blocking, to, from, command.bytes,
                                   slots.wait_count, slots.wait_list, slots.event);
  });
}

}  // namespace

Event enqueue_on_svm(const Submission& submission, std::span<const SvmState* const> blocks,
                     const CommandSpec& command, DriverCall call) {
  for (const SvmState* block : blocks) {
    require_queue_context(submission, block->context, command, "SVM");
  }
  if (blocks.empty() || submission.until == Until::finished) {
    return enqueue(submission, command, call);
  }
  Event event = enqueue(with_event(submission), command, call);
  for (const SvmState* block : blocks) block->keep_until(event);
  return event;
}

Event write_svm(const Submission& submission, const AnySvm& to, const HostSource& from) {
  require_svm_size("write", to, from.size_bytes());
  require_queue_context(submission, to.context(), {.action = "write"}, "SVM");
  const HostSource::Kept kept = from.keep();
  return move_svm_bytes(submission, std::array{&state_of(to)},
                        host_transfer("write", from.size_bytes(), kept.owner), to.native(),
                        kept.address);
}

Event read_svm(const Submission& submission, const AnySvm& from, const HostTarget& to) {
  require_svm_size("read", from, to.bytes.size());
  return move_svm_bytes(submission, std::array{&state_of(from)},
                        host_transfer("read", to.bytes.size(), to.owner), to.bytes.data(),
                        from.native());
}

Event fill_svm(const Submission& submission, const AnySvm& to, const void* element) {
  const std::size_t element_size = to.element_type().size();
  if (!is_fill_pattern(element_size) ||
      reinterpret_cast<std::uintptr_t>(to.native()) % element_size != 0) {
    return write_svm(submission, to, Upload<void>(repeated(element, element_size, to.size())));
  }
  return enqueue_on_svm(submission, std::array{&state_of(to)},
                        device_transfer("fill", to.size_bytes()), [&](const EnqueueSlots& slots) {
                          return raw::enqueue_svm_mem_fill(
                              slots.queue, to.native(), element, element_size, to.size_bytes(),
                              slots.wait_count, slots.wait_list, slots.event);
                        });
}

Event copy_svm(const Submission& submission, const AnySvm& from, const AnySvm& to) {
  require_svm_size("copy", to, from.size_bytes());
  return move_svm_bytes(submission, std::array{&state_of(from), &state_of(to)},
                        host_transfer("copy", from.size_bytes()), to.native(), from.native());
}

}  // namespace clade::detail
