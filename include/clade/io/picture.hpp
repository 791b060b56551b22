#pragma once

#include <clade/io/host_array.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace clade {

/// A picture of 8 bits a channel in host memory.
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
/// The array is height x width x 4, and holds the stored levels: as `u16` for a PNG file of 16 bits
/// a channel, else as `u8`. Throws `Unsupported` for other formats and beyond
/// `Picture::max_pixels`, and `Error` for a damaged file.
[[nodiscard]] HostArray read_pixels(const std::string& path);

/// The same as a `Picture`. That cannot hold 16 bits a channel, so such a file throws
/// `Unsupported`.
[[nodiscard]] Picture read_picture(const std::string& path);

/// Converts the result of `read_pixels` to a `Picture`, rounding 16 bits a channel to 8.
[[nodiscard]] Picture round_to_picture(const HostArray& pixels);

/// Writes an 8-bit RGBA PNG file. It replaces `path` whole or not at all.
void write_png(const std::string& path, const Picture& picture);

/// The same with 8 bits a channel for `u8`, and 16 for `u16`. The array is height x width for grey,
/// or has a last axis of 1 (grey), 2 (grey and alpha), 3 (RGB) or 4 (RGBA).
void write_png(const std::string& path, const HostArray& pixels);

}  // namespace clade
