#include "queue/transfer.hpp"

#include <clade/queue/command_calls.hpp>

#include "async/thread_pool.hpp"
#include "memory/overlap.hpp"
#include "memory/region.hpp"
#include "queue/cross_queue.hpp"

#include <bit>
#include <cstring>

namespace clade::detail {
namespace {

// Empty if the use is allowed.
std::string_view forbidding_access(HostAccess access, HostUse use) {
  if (use == HostUse::none || use == HostUse::copies_from) return {};
  switch (access) {
    case HostAccess::read_only: return use == HostUse::reads ? "" : "read_only";
    case HostAccess::write_only: return use == HostUse::writes ? "" : "write_only";
    case HostAccess::none: return "none";
    case HostAccess::read_write: break;
  }
  return {};
}

Region checked_region(const char* action, const ImagePart& part) {
  const ImageDescriptor& whole = state_of(part.image).descriptor;
  const Region region = part.region.value_or(whole.region());
  check_inside(action, region, whole.region(), to_string(whole.kind()));
  return region;
}

}  // namespace

HostOwner released_off_driver(HostOwner owner) {
  const void* const address = owner.get();
  return {address, [owner = std::move(owner)](const void*) mutable {
            if (!is_forked_child()) thread_pool()->post([owner = std::move(owner)] {});
          }};
}

HostSource::Kept HostSource::copy(const HostSource& source) {
  const auto owned =
      std::make_shared<std::vector<std::byte>>(source.bytes_.begin(), source.bytes_.end());
  return {owned->data(), owned};
}

raw::cl_mem usable_memory(const Submission& submission, const char* action,
                          const MemoryState& memory, HostUse use) {
  const std::string_view what = memory.kind() == ObjectKind::image ? "image" : "buffer";
  require_queue_context(submission, memory.context, {.action = action}, what);
  if (const std::string_view access = forbidding_access(memory.host_access, use); !access.empty()) {
    throw ArgumentError(
        fmt::format("{}: the {} was made with HostAccess::{}", action, what, access),
        Status::invalid_operation);
  }
  keep_while_held_up(submission, memory);
  if (submission.until != Until::finished) {
    const bool only_reads = use == HostUse::reads || use == HostUse::copies_from;
    note_use(queue_of(submission), memory, only_reads ? MemoryUse::read : MemoryUse::write);
  }
  return memory.native.get();
}

ByteRange checked_bytes(const Submission& submission, const char* action, const BufferRange& range,
                        HostUse use) {
  check_range(action, range);
  const std::size_t element_size = range.buffer.element_type().size();
  return {usable_memory(submission, action, state_of(range.buffer), use),
          range.first * element_size, range.count * element_size};
}

std::pair<ByteRange, ByteRange> checked_copy(const Submission& submission, const char* action,
                                             const BufferRange& from, const BufferRange& to) {
  ByteRange source = checked_bytes(submission, action, from, HostUse::copies_from);
  ByteRange target = checked_bytes(submission, action, to);
  const Footprint read = footprint_in(state_of(from.buffer), source.offset, source.size);
  const Footprint written = footprint_in(state_of(to.buffer), target.offset, target.size);
  const MemoryState& root = state_of(from.buffer).root();
  if (root.identity() == state_of(to.buffer).root().identity()) {
    // OpenCL does not define a copy between a buffer and its sub-buffer, but one within the buffer.
    source.memory = target.memory = root.native.get();
    source.offset += state_of(from.buffer).offset_in_parent;
    target.offset += state_of(to.buffer).offset_in_parent;
  }
  if (overlap(read, written)) {
    throw ArgumentError(
        fmt::format("{}: {} bytes from byte {} overlap those from byte {} of the same memory; copy "
                    "through another buffer",
                    action, source.size, source.offset, target.offset),
        Status::mem_copy_overlap);
  }
  return {source, target};
}

PixelRange checked_pixels(const Submission& submission, const char* action, const ImagePart& part,
                          HostUse use) {
  const ImageState& image = state_of(part.image);
  const Region region = checked_region(action, part);
  return {image, usable_memory(submission, action, image, use), region,
          item_count(region) * image.pixel_bytes};
}

std::size_t count_values(const ImagePart& part, std::size_t value_bytes) {
  const ImageState& image = state_of(part.image);
  if (image.pixel_bytes % value_bytes != 0) {
    throw ArgumentError(fmt::format("use pixels of {} as {}-byte values: a pixel has {} bytes",
                                    to_string(image.format), value_bytes, image.pixel_bytes));
  }
  return item_count(checked_region("use an image", part)) * (image.pixel_bytes / value_bytes);
}

CommandSpec device_transfer(const char* action, std::size_t bytes) {
  return {.action = action, .bytes = bytes, .is_empty = bytes == 0};
}

CommandSpec host_transfer(const char* action, std::size_t bytes, HostOwner owner) {
  CommandSpec command = device_transfer(action, bytes);
  command.can_block = true;
  command.host_owner = std::move(owner);
  return command;
}

bool is_fill_pattern(std::size_t element_size) noexcept {
  constexpr std::size_t max_pattern_bytes = 128;
  return std::has_single_bit(element_size) && element_size <= max_pattern_bytes;
}

std::vector<std::byte> repeated(const void* element, std::size_t element_size, std::size_t count) {
  std::vector<std::byte> copies(count * element_size);
  for (std::size_t offset = 0; offset < copies.size(); offset += element_size) {
    std::memcpy(&copies[offset], element, element_size);
  }
  return copies;
}

}  // namespace clade::detail
