#pragma once

#include <clade/memory/image.hpp>

#include "memory/memory_state.hpp"

namespace clade::detail {

struct ImageState final : MemoryState {
  ImageState(Context owner, Owned<raw::cl_mem> memory, MemFlags flags, ImageFormat pixel,
             const ImageDescriptor& shape, Origin made_at)
      : MemoryState(ObjectKind::image, std::move(owner), std::move(memory), flags, made_at),
        format(pixel),
        descriptor(shape),
        pixel_bytes(ask<ImageInfo::element_size>(native.get())) {
    note_size(pixel_bytes * shape.width() * shape.height() * shape.depth() * shape.layers());
  }

  ImageFormat format;
  ImageDescriptor descriptor;
  std::size_t pixel_bytes;
};

inline ImageState& state_of(const Image& image) { return state_as<ImageState>(image); }

}  // namespace clade::detail
