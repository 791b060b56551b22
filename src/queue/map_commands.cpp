#include <clade/queue/command_calls.hpp>

#include "device/feature.hpp"
#include "queue/mapped_state.hpp"
#include "queue/svm_use.hpp"
#include "queue/transfer.hpp"

#include <array>

namespace clade::detail {
namespace {

raw::MapFlags map_flags(MapAccess access) {
  switch (access) {
    case MapAccess::read: return raw::MapFlags::read;
    case MapAccess::write: return raw::MapFlags::write;
    case MapAccess::write_invalidate: return raw::MapFlags::write_invalidate_region;
    case MapAccess::read_write: break;
  }
  return raw::MapFlags::read | raw::MapFlags::write;
}

HostUse host_use_of(MapAccess access) {
  if (access == MapAccess::read_write) return HostUse::reads_and_writes;
  return access == MapAccess::read ? HostUse::reads : HostUse::writes;
}

StartedMapping started_mapping(const Submission& submission, std::shared_ptr<Object> memory,
                               const MappedLayout& layout, const Event& event) {
  auto state = std::make_unique<MappedState>(
      MappedState{submission.queue.shared_from_this(), std::move(memory), layout.address, event});
  return {AnyMapping(std::move(state), layout), event};
}

}  // namespace

StartedMapping map_buffer(const Submission& submission, const BufferRange& range,
                          MapAccess access) {
  const ByteRange bytes = checked_bytes(submission, "map", range, host_use_of(access));
  MappedLayout layout{.region = Region(range.count)};
  const Event event =
      enqueue(submission, host_transfer("map", bytes.size), [&](const EnqueueSlots& slots) {
        Status status{};
        layout.address = static_cast<std::byte*>(raw::enqueue_map_buffer(
            slots.queue, bytes.memory, slots.blocking, map_flags(access), bytes.offset, bytes.size,
            slots.wait_count, slots.wait_list, slots.event, &status));
        return status;
      });
  return started_mapping(submission, HandleAccess::shared(range.buffer), layout, event);
}

StartedMapping map_svm(const Submission& submission, const AnySvm& svm, MapAccess access) {
  MappedLayout layout{.region = Region(svm.size())};
  const Event event =
      enqueue_on_svm(submission, std::array{&state_of(svm)}, host_transfer("map", svm.size_bytes()),
                     [&](const EnqueueSlots& slots) {
                       layout.address = static_cast<std::byte*>(svm.native());
                       return raw::enqueue_svm_map(slots.queue, slots.blocking, map_flags(access),
                                                   svm.native(), svm.size_bytes(), slots.wait_count,
                                                   slots.wait_list, slots.event);
                     });
  return started_mapping(submission, HandleAccess::shared(svm), layout, event);
}

StartedMapping map_image(const Submission& submission, const ImagePart& part, MapAccess access,
                         std::size_t value_bytes) {
  const PixelRange pixels = checked_pixels(submission, "map", part, host_use_of(access));
  const std::size_t bytes = count_values(part, value_bytes) * value_bytes;
  MappedLayout layout{.region = pixels.region.at(Position()),
                      .item_bytes = pixels.image.pixel_bytes};
  std::size_t row = 0;
  std::size_t slice = 0;
  const Event event =
      enqueue(submission, host_transfer("map", bytes), [&](const EnqueueSlots& slots) {
        Status status{};
        layout.address = static_cast<std::byte*>(
            raw::enqueue_map_image(slots.queue, pixels.memory, slots.blocking, map_flags(access),
                                   pixels.first(), pixels.extent(), &row, &slice, slots.wait_count,
                                   slots.wait_list, slots.event, &status));
        return status;
      });
  const bool rows_are_layers = pixels.image.descriptor.kind() == ImageKind::image1d_array;
  layout.pitch = rows_are_layers && slice != 0 ? Pitch(slice) : Pitch(row, slice);
  return started_mapping(submission, HandleAccess::shared(part.image), layout, event);
}

Event migrate(const Submission& submission, const MemoryObject& memory, MemMigrationFlags flags) {
  const std::shared_ptr<MemoryState> state =
      memory.image() ? shared_state_of(memory.image()) : shared_state_of(memory.buffer());
  raw::cl_mem native = usable_memory(submission, "migrate", *state, HostUse::none);
  return enqueue(submission, {.action = "migrate", .is_empty = native == nullptr},
                 [&](const EnqueueSlots& slots) {
                   return raw::enqueue_migrate_mem_objects(slots.queue, 1, &native, flags,
                                                           slots.wait_count, slots.wait_list,
                                                           slots.event);
                 });
}

Event migrate(const Submission& submission, const AnySvm& svm, MemMigrationFlags flags) {
  require(queue_of(submission).device, Version{2, 1}, "migrate SVM");
  const void* address = svm.native();
  const std::size_t size = svm.size_bytes();
  return enqueue_on_svm(submission, std::array{&state_of(svm)}, device_transfer("migrate", size),
                        [&](const EnqueueSlots& slots) {
                          return raw::enqueue_svm_migrate_mem(slots.queue, 1, &address, &size,
                                                              flags, slots.wait_count,
                                                              slots.wait_list, slots.event);
                        });
}

}  // namespace clade::detail
