#include <clade/queue/command_calls.hpp>

#include "memory/native_image.hpp"
#include "memory/region.hpp"
#include "queue/transfer.hpp"

namespace clade::detail {
namespace {

Pitch host_pixel_pitch(const char* action, const PixelRange& pixels, Pitch pitch,
                       std::size_t available) {
  return to_native(checked_pitch(action, pixels.region.at(Position()), pixels.image.pixel_bytes,
                                 pitch, available, "the host memory"),
                   pixels.image.descriptor.kind());
}

DType color_lane(ChannelType type) {
  switch (type) {
    case ChannelType::signed_int8:
    case ChannelType::signed_int16:
    case ChannelType::signed_int32: return DType::i32;
    case ChannelType::unsigned_int8:
    case ChannelType::unsigned_int16:
    case ChannelType::unsigned_int32:
    case ChannelType::unsigned_int10x6_ext:
    case ChannelType::unsigned_int12x4_ext:
    case ChannelType::unsigned_int14x2_ext: return DType::u32;
    default: return DType::f32;
  }
}

// The bytes of a buffer, from an element on, that the pixels go to or come from.
ByteRange bytes_for_pixels(const Submission& submission, const AnyBuffer& buffer, std::size_t first,
                           const PixelRange& pixels) {
  const std::size_t element_size = buffer.element_type().size();
  const std::size_t count = (pixels.size + element_size - 1) / element_size;
  return checked_bytes(submission, "copy", {buffer, first, count});
}

}  // namespace

Event write_image(const Submission& submission, const ImagePart& to, const HostSource& from,
                  Pitch pitch) {
  const PixelRange pixels = checked_pixels(submission, "write", to, HostUse::writes);
  pitch = host_pixel_pitch("write", pixels, pitch, from.size_bytes());
  const HostSource::Kept kept = from.keep();
  return enqueue(
      submission, host_transfer("write", pixels.size, kept.owner), [&](const EnqueueSlots& slots) {
        return raw::enqueue_write_image(slots.queue, pixels.memory, slots.blocking, pixels.first(),
                                        pixels.extent(), pitch.row_bytes(), pitch.slice_bytes(),
                                        kept.address, slots.wait_count, slots.wait_list,
                                        slots.event);
      });
}

Event read_image(const Submission& submission, const ImagePart& from, const HostTarget& to,
                 Pitch pitch) {
  const PixelRange pixels = checked_pixels(submission, "read", from, HostUse::reads);
  pitch = host_pixel_pitch("read", pixels, pitch, to.bytes.size());
  return enqueue(
      submission, host_transfer("read", pixels.size, to.owner), [&](const EnqueueSlots& slots) {
        return raw::enqueue_read_image(slots.queue, pixels.memory, slots.blocking, pixels.first(),
                                       pixels.extent(), pitch.row_bytes(), pitch.slice_bytes(),
                                       to.bytes.data(), slots.wait_count, slots.wait_list,
                                       slots.event);
      });
}

Event fill_image(const Submission& submission, const ImagePart& to, const void* color, DType lane) {
  const PixelRange pixels = checked_pixels(submission, "fill", to);
  if (const DType wanted = color_lane(pixels.image.format.type()); wanted != lane) {
    throw ArgumentError(fmt::format(
        "fill: an image of {} takes a color of {}, but got {}", to_string(pixels.image.format),
        to_string(ElementType(wanted, 4)), to_string(ElementType(lane, 4))));
  }
  return enqueue(submission, device_transfer("fill", pixels.size), [&](const EnqueueSlots& slots) {
    return raw::enqueue_fill_image(slots.queue, pixels.memory, color, pixels.first(),
                                   pixels.extent(), slots.wait_count, slots.wait_list, slots.event);
  });
}

Event copy_image(const Submission& submission, const ImagePart& from, const Image& to,
                 Position to_first) {
  const PixelRange source = checked_pixels(submission, "copy", from);
  const PixelRange target = checked_pixels(submission, "copy", {to, source.region.at(to_first)});
  if (source.image.format != target.image.format) {
    throw ArgumentError(fmt::format("copy: one image has {}, but the other {}",
                                    to_string(source.image.format), to_string(target.image.format)),
                        Status::image_format_mismatch);
  }
  return enqueue(submission, device_transfer("copy", source.size), [&](const EnqueueSlots& slots) {
    return raw::enqueue_copy_image(slots.queue, source.memory, target.memory, source.first(),
                                   target.first(), source.extent(), slots.wait_count,
                                   slots.wait_list, slots.event);
  });
}

Event copy_image_to_buffer(const Submission& submission, const ImagePart& from, const AnyBuffer& to,
                           std::size_t to_first) {
  const PixelRange source = checked_pixels(submission, "copy", from);
  const ByteRange target = bytes_for_pixels(submission, to, to_first, source);
  return enqueue(submission, device_transfer("copy", source.size), [&](const EnqueueSlots& slots) {
    return raw::enqueue_copy_image_to_buffer(slots.queue, source.memory, target.memory,
                                             source.first(), source.extent(), target.offset,
                                             slots.wait_count, slots.wait_list, slots.event);
  });
}

Event copy_buffer_to_image(const Submission& submission, const AnyBuffer& from,
                           std::size_t from_first, const ImagePart& to) {
  const PixelRange target = checked_pixels(submission, "copy", to);
  const ByteRange source = bytes_for_pixels(submission, from, from_first, target);
  return enqueue(submission, device_transfer("copy", target.size), [&](const EnqueueSlots& slots) {
    return raw::enqueue_copy_buffer_to_image(slots.queue, source.memory, target.memory,
                                             source.offset, target.first(), target.extent(),
                                             slots.wait_count, slots.wait_list, slots.event);
  });
}

}  // namespace clade::detail
