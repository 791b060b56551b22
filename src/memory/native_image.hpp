#pragma once

#include <clade/memory/image_descriptor.hpp>
#include <clade/raw/generated/structs.hpp>

// Between descriptors and their native form.
namespace clade::detail {

[[nodiscard]] raw::MemObjectType to_native(ImageKind kind) noexcept;

/// `pitch` is the descriptor's, with its zeros filled in where there is memory that it describes.
[[nodiscard]] raw::ImageDesc to_native(const ImageDescriptor& descriptor, Pitch pitch) noexcept;

/// The two numbers that OpenCL takes for a pitch in an image of this kind.
[[nodiscard]] Pitch to_native(Pitch pitch, ImageKind kind) noexcept;

/// Asks the driver; throws if the object is not an image.
[[nodiscard]] ImageDescriptor read_descriptor(raw::cl_mem image);

}  // namespace clade::detail
