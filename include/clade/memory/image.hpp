#pragma once

#include <clade/memory/any_buffer.hpp>
#include <clade/memory/host_range.hpp>
#include <clade/memory/image_descriptor.hpp>
#include <clade/memory/image_format.hpp>
#include <clade/memory/memory_handle.hpp>
#include <clade/memory/memory_options.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace clade {

/// Pixels in device memory, which kernels read through samplers. Needs `Feature::images`.
class Image : public MemoryHandle<ObjectKind::image> {
 public:
  Image() = default;

  /// An image with unspecified contents.
  Image(const Context& context, ImageFormat format, const ImageDescriptor& descriptor,
        const MemoryOptions& options = {}, Origin origin = Origin::current());

  /// A copy of any contiguous range, whose rows lie as the descriptor's pitch says.
  template <HostRange Range>
  Image(const Context& context, ImageFormat format, const ImageDescriptor& descriptor,
        const Range& pixels, const MemoryOptions& options = {}, Origin origin = Origin::current())
      : Image(copy_of(context, format, descriptor, detail::bytes_of(pixels), options, origin)) {}

  /// An image that keeps its pixels in the caller's memory; see `Buffer::wrap`.
  template <HostRange Range>
    requires std::ranges::borrowed_range<Range>
  [[nodiscard]] static Image wrap(const Context& context, ImageFormat format,
                                  const ImageDescriptor& descriptor, Range&& pixels,
                                  const MemoryOptions& options = {},
                                  Origin origin = Origin::current()) {
    return wrap_bytes(context, format, descriptor, detail::writable_bytes_of(pixels), options,
                      origin);
  }

  /// An `image1d_buffer`, or with `Feature::image_over_buffer` an `image2d`, that shares the memory
  /// and the access of a buffer.
  [[nodiscard]] static Image over(const AnyBuffer& buffer, ImageFormat format,
                                  const ImageDescriptor& descriptor,
                                  Origin origin = Origin::current());

  /// The pixels of an `image2d` in another channel order, such as `srgba` for `rgba`. Needs
  /// `Feature::image_over_image`.
  [[nodiscard]] static Image over(const Image& image, ChannelOrder order,
                                  Origin origin = Origin::current());

  [[nodiscard]] static Image retain(raw::cl_mem memory, Origin origin = Origin::current());
  [[nodiscard]] static Image adopt(raw::cl_mem memory, Origin origin = Origin::current());

  [[nodiscard]] ImageFormat format() const;
  [[nodiscard]] ImageDescriptor descriptor() const;
  /// The buffer or the image whose memory this one shares, if any.
  [[nodiscard]] MemoryObject parent() const;

  /// Asks the driver: `image.info<ImageInfo::row_pitch>()`.
  template <ImageInfo Query>
  [[nodiscard]] InfoType<Query> info() const {
    return detail::ask<Query>(native_for_query(Query == ImageInfo::buffer));
  }
  // Clang would let the overload above hide one that a using-declaration brought in.
  template <MemInfo Query>
  [[nodiscard]] InfoType<Query> info() const {
    return MemoryHandle::info<Query>();
  }

 private:
  static Image copy_of(const Context& context, ImageFormat format,
                       const ImageDescriptor& descriptor, std::span<const std::byte> pixels,
                       const MemoryOptions& options, Origin origin);
  static Image wrap_bytes(const Context& context, ImageFormat format,
                          const ImageDescriptor& descriptor, std::span<std::byte> pixels,
                          const MemoryOptions& options, Origin origin);
};

/// The formats that images of a kind may have in a context; none if it has no images.
[[nodiscard]] std::vector<ImageFormat> supported_image_formats(
    const Context& context, ImageKind kind, MemoryAccess access = MemoryAccess::read_write);

/// Those of the formats that one kernel may both read and write, as a `read_write` parameter.
[[nodiscard]] std::vector<ImageFormat> read_write_image_formats(const Context& context,
                                                                ImageKind kind);

}  // namespace clade
