#pragma once

#include <clade/memory/region.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace clade {

/// The six kinds of image. A kernel's type for each is its name with `_t`.
enum class ImageKind : std::uint8_t {
  image1d,
  image1d_buffer,
  image1d_array,
  image2d,
  image2d_array,
  image3d
};

/// "image2d" and so on.
[[nodiscard]] std::string_view to_string(ImageKind kind) noexcept;

/// The kind and size of an image, in pixels: `ImageDescriptor::image2d(640, 480)`.
class ImageDescriptor {
 public:
  [[nodiscard]] static ImageDescriptor image1d(std::size_t width) noexcept {
    return {ImageKind::image1d, Region(width)};
  }
  /// For `Image::over` a buffer only.
  [[nodiscard]] static ImageDescriptor image1d_buffer(std::size_t width) noexcept {
    return {ImageKind::image1d_buffer, Region(width)};
  }
  [[nodiscard]] static ImageDescriptor image1d_array(std::size_t width,
                                                     std::size_t layers) noexcept {
    return {ImageKind::image1d_array, Region(width, layers)};
  }
  [[nodiscard]] static ImageDescriptor image2d(std::size_t width, std::size_t height) noexcept {
    return {ImageKind::image2d, Region(width, height)};
  }
  [[nodiscard]] static ImageDescriptor image2d_array(std::size_t width, std::size_t height,
                                                     std::size_t layers) noexcept {
    return {ImageKind::image2d_array, Region(width, height, layers)};
  }
  [[nodiscard]] static ImageDescriptor image3d(std::size_t width, std::size_t height,
                                               std::size_t depth) noexcept {
    return {ImageKind::image3d, Region(width, height, depth)};
  }

  /// The same, for host memory or a buffer whose rows or slices are padded.
  [[nodiscard]] ImageDescriptor pitched(Pitch pitch) const noexcept {
    ImageDescriptor padded = *this;
    padded.pitch_ = pitch;
    return padded;
  }

  [[nodiscard]] ImageKind kind() const noexcept { return kind_; }
  /// All of its pixels; see `Position` for where layers lie.
  [[nodiscard]] const Region& region() const noexcept { return region_; }
  [[nodiscard]] Pitch pitch() const noexcept { return pitch_; }

  /// Each is 1 for a kind that does not have it.
  [[nodiscard]] std::size_t width() const noexcept { return region_.extent()[0]; }
  [[nodiscard]] std::size_t height() const noexcept;
  [[nodiscard]] std::size_t depth() const noexcept;
  [[nodiscard]] std::size_t layers() const noexcept;

  friend bool operator==(const ImageDescriptor&, const ImageDescriptor&) = default;

 private:
  ImageDescriptor(ImageKind kind, Region region) noexcept : kind_(kind), region_(region) {}

  ImageKind kind_;
  Region region_;
  Pitch pitch_;
};

/// "image2d of 640x480".
[[nodiscard]] std::string to_string(const ImageDescriptor& descriptor);

}  // namespace clade
