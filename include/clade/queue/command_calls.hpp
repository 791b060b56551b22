#pragma once

#include <clade/memory/buffer.hpp>
#include <clade/memory/image.hpp>
#include <clade/memory/memory_object.hpp>
#include <clade/memory/region.hpp>
#include <clade/memory/svm.hpp>
#include <clade/program/argument.hpp>
#include <clade/program/kernel.hpp>
#include <clade/queue/command_buffer.hpp>
#include <clade/queue/download.hpp>
#include <clade/queue/grid.hpp>
#include <clade/queue/mapping.hpp>
#include <clade/queue/submission.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <utility>

namespace clade {

using raw::MemMigrationFlags;

}  // namespace clade

// The untyped functions that the members of `Commands` call.
namespace clade::detail {

// Kernel launches.

Event launch(const Submission& submission, const Kernel& kernel, const Grid& grid,
             std::span<const Argument> arguments);

// Buffers.

Event write_buffer(const Submission& submission, const AnyBuffer& to, std::size_t first,
                   const HostSource& from);
Event read_buffer(const Submission& submission, const AnyBuffer& from, std::size_t first,
                  const HostTarget& to);
Event fill_buffer(const Submission& submission, const BufferRange& to, const void* element);
Event copy_buffer(const Submission& submission, const BufferRange& from, const BufferRange& to);

// Rectangles in buffers.

/// Elements of a buffer that is seen as rows and slices.
struct BufferRect {
  const AnyBuffer& buffer;
  Region region;
  Pitch pitch;
};

/// The number of elements; throws unless they lie inside the buffer.
[[nodiscard]] std::size_t count_rect(const BufferRect& rect);

Event write_rect(const Submission& submission, const BufferRect& to, const HostSource& from,
                 Pitch host_pitch);
Event read_rect(const Submission& submission, const BufferRect& from, const HostTarget& to,
                Pitch host_pitch = {});
Event copy_rect(const Submission& submission, const BufferRect& from, const BufferRect& to);

// Images.

/// Pixels of an image; all of them if there is no region.
struct ImagePart {
  const Image& image;
  std::optional<Region> region;
};

/// How many values of `value_bytes` its pixels make; throws unless that is a whole number.
[[nodiscard]] std::size_t count_values(const ImagePart& part, std::size_t value_bytes);

Event write_image(const Submission& submission, const ImagePart& to, const HostSource& from,
                  Pitch pitch);
Event read_image(const Submission& submission, const ImagePart& from, const HostTarget& to,
                 Pitch pitch = {});
Event fill_image(const Submission& submission, const ImagePart& to, const void* color, DType lane);
Event copy_image(const Submission& submission, const ImagePart& from, const Image& to,
                 Position to_first);
Event copy_image_to_buffer(const Submission& submission, const ImagePart& from, const AnyBuffer& to,
                           std::size_t to_first);
Event copy_buffer_to_image(const Submission& submission, const AnyBuffer& from,
                           std::size_t from_first, const ImagePart& to);

// Shared virtual memory.

Event write_svm(const Submission& submission, const AnySvm& to, const HostSource& from);
Event read_svm(const Submission& submission, const AnySvm& from, const HostTarget& to);
Event fill_svm(const Submission& submission, const AnySvm& to, const void* element);
Event copy_svm(const Submission& submission, const AnySvm& from, const AnySvm& to);

// Mapping and migration.

/// A mapping, which may be used once the event has ended, or at once if that is empty.
struct StartedMapping {
  AnyMapping mapping;
  Event event;
};

StartedMapping map_buffer(const Submission& submission, const BufferRange& range, MapAccess access);
StartedMapping map_svm(const Submission& submission, const AnySvm& svm, MapAccess access);
StartedMapping map_image(const Submission& submission, const ImagePart& part, MapAccess access,
                         std::size_t value_bytes);

template <class Typed>
Future<Typed> when_mapped(StartedMapping started) {
  return chain(
      to_future(started.event),
      [mapping = std::move(started.mapping)]() mutable { return Typed(std::move(mapping)); },
      &Outcome::hand_over_when_ready);
}

Event migrate(const Submission& submission, const MemoryObject& memory, MemMigrationFlags flags);
Event migrate(const Submission& submission, const AnySvm& svm, MemMigrationFlags flags);

// Command buffers.

Event replay(const Submission& submission, const CommandBuffer& commands);

// Markers and barriers.

Event marker(const Submission& submission);
Event barrier(const Submission& submission);

}  // namespace clade::detail
