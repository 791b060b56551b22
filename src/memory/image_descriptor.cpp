#include <clade/device/info.hpp>
#include <clade/memory/image_descriptor.hpp>

#include "memory/native_image.hpp"

#include <fmt/core.h>

namespace clade {

std::string_view to_string(ImageKind kind) noexcept {
  switch (kind) {
    case ImageKind::image1d: return "image1d";
    case ImageKind::image1d_buffer: return "image1d_buffer";
    case ImageKind::image1d_array: return "image1d_array";
    case ImageKind::image2d: return "image2d";
    case ImageKind::image2d_array: return "image2d_array";
    case ImageKind::image3d: return "image3d";
  }
  return "image";
}

std::size_t ImageDescriptor::height() const noexcept {
  return kind_ == ImageKind::image1d_array ? 1 : region_.extent()[1];
}

std::size_t ImageDescriptor::depth() const noexcept {
  return kind_ == ImageKind::image3d ? region_.extent()[2] : 1;
}

std::size_t ImageDescriptor::layers() const noexcept {
  if (kind_ == ImageKind::image1d_array) return region_.extent()[1];
  return kind_ == ImageKind::image2d_array ? region_.extent()[2] : 1;
}

std::string to_string(const ImageDescriptor& descriptor) {
  return fmt::format("{} of {}", to_string(descriptor.kind()), to_string(descriptor.region()));
}

MemObjectType detail::to_native(ImageKind kind) noexcept {
  switch (kind) {
    case ImageKind::image1d: return MemObjectType::image1d;
    case ImageKind::image1d_buffer: return MemObjectType::image1d_buffer;
    case ImageKind::image1d_array: return MemObjectType::image1d_array;
    case ImageKind::image2d: return MemObjectType::image2d;
    case ImageKind::image2d_array: return MemObjectType::image2d_array;
    case ImageKind::image3d: break;
  }
  return MemObjectType::image3d;
}

Pitch detail::to_native(Pitch pitch, ImageKind kind) noexcept {
  // OpenCL calls the layers of a 1D array slices, but some drivers step through them as rows.
  if (kind == ImageKind::image1d_array) return Pitch(pitch.row_bytes(), pitch.row_bytes());
  const bool has_slices = kind == ImageKind::image2d_array || kind == ImageKind::image3d;
  return has_slices ? pitch : Pitch(pitch.row_bytes());
}

raw::ImageDesc detail::to_native(const ImageDescriptor& descriptor, Pitch pitch) noexcept {
  raw::ImageDesc native;
  native.image_type = to_native(descriptor.kind());
  native.image_width = descriptor.width();
  native.image_height = descriptor.height();
  native.image_depth = descriptor.depth();
  native.image_array_size = descriptor.layers();
  native.image_row_pitch = to_native(pitch, descriptor.kind()).row_bytes();
  native.image_slice_pitch = to_native(pitch, descriptor.kind()).slice_bytes();
  return native;
}

ImageDescriptor detail::read_descriptor(raw::cl_mem image) {
  const auto width = [image] { return ask<ImageInfo::width>(image); };
  const auto height = [image] { return ask<ImageInfo::height>(image); };
  const auto layers = [image] { return ask<ImageInfo::array_size>(image); };
  switch (const MemObjectType type = ask<MemInfo::type>(image)) {
    case MemObjectType::image1d: return ImageDescriptor::image1d(width());
    case MemObjectType::image1d_buffer: return ImageDescriptor::image1d_buffer(width());
    case MemObjectType::image1d_array: return ImageDescriptor::image1d_array(width(), layers());
    case MemObjectType::image2d: return ImageDescriptor::image2d(width(), height());
    case MemObjectType::image2d_array:
      return ImageDescriptor::image2d_array(width(), height(), layers());
    case MemObjectType::image3d:
      return ImageDescriptor::image3d(width(), height(), ask<ImageInfo::depth>(image));
    default:
      throw ArgumentError(fmt::format("wrap a native image: it is a {}", to_string(type)),
                          Status::invalid_mem_object);
  }
}

}  // namespace clade
