#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace clade {

/// A picture in host memory.
struct Picture {
  /// The bytes of one pixel: red, green, blue and alpha, which is not premultiplied.
  static constexpr std::size_t channels = 4;
  /// The most pixels that a file may have: 16384 by 16384, or 1 GiB.
  static constexpr std::size_t max_pixels = std::size_t{1} << 28U;

  std::size_t width = 0;
  std::size_t height = 0;
  /// `width * height * channels` bytes, row by row from the top left.
  std::vector<std::uint8_t> pixels;
};

/// Reads any PNG or JPEG file, told apart by content, and turns it upright by its Exif orientation.
/// Throws `Unsupported` for other formats and beyond `max_pixels`, and `Error` for a damaged file.
[[nodiscard]] Picture read_picture(const std::string& path);

/// Writes an 8-bit RGBA PNG file. It replaces `path` whole or not at all.
void write_png(const std::string& path, const Picture& picture);

}  // namespace clade
