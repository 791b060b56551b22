#include <clade/io/picture.hpp>

#include "io/decoders.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace clade {

Picture detail::allocate_picture(const InputFile& file, std::uint32_t width, std::uint32_t height) {
  const std::uint64_t pixels = std::uint64_t{width} * height;
  if (pixels > Picture::max_pixels) {
    file.fail<Unsupported>(
        fmt::format("it is {}x{}, but the limit is {} pixels", width, height, Picture::max_pixels));
  }
  Picture picture{width, height, {}};
  picture.pixels.reserve(pixels * Picture::channels);
  return picture;
}

std::uint8_t* detail::reach_row(Picture& picture, std::size_t row) {
  const std::size_t row_bytes = picture.width * Picture::channels;
  picture.pixels.resize(std::max(picture.pixels.size(), (row + 1) * row_bytes));
  return &picture.pixels[row * row_bytes];
}

Picture read_picture(const std::string& path) {
  const detail::InputFile file(path);
  if (file.starts_with("\x89PNG")) return detail::decode_png(file);
  if (file.starts_with("\xFF\xD8\xFF")) return detail::decode_jpeg(file);
  if (file.remaining() == 0) file.fail("the file is empty");
  file.fail<Unsupported>("it is neither a PNG nor a JPEG file; convert it to one of those");
}

}  // namespace clade
