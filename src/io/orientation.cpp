#include "io/orientation.hpp"

#include <libexif/exif-data.h>

#include <algorithm>
#include <memory>
#include <new>
#include <utility>
#include <vector>

namespace clade::detail {
namespace {

// How to find an upright pixel in the stored picture.
struct Orientation {
  bool swaps_axes;
  bool mirrors_x;
  bool mirrors_y;
};

// Exif's orientations 2 to 8; 1 is upright.
constexpr auto exif_orientations = std::to_array<Orientation>({
    {false, true, false},
    {false, true, true},
    {false, false, true},
    {true, false, false},
    {true, false, true},
    {true, true, true},
    {true, true, false},
});

std::size_t orientation_code(std::span<const std::uint8_t> exif) {
  if (exif.empty()) return 1;
  std::vector<std::uint8_t> block(exif_label.begin(), exif_label.end());
  block.insert(block.end(), exif.begin(), exif.end());
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
      exif_data_new_from_data(block.data(), static_cast<unsigned>(block.size())), exif_data_unref);
  if (!data) throw std::bad_alloc();
  const ExifEntry* const entry =
      exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (entry == nullptr || entry->components == 0) return 1;
  const ExifByteOrder order = exif_data_get_byte_order(data.get());
  // The standard asks for a short, but some programs write a long.
  if (entry->format == EXIF_FORMAT_LONG) return exif_get_long(entry->data, order);
  return entry->format == EXIF_FORMAT_SHORT ? exif_get_short(entry->data, order) : 1;
}

}  // namespace

Raster turn_upright(Raster stored, std::span<const std::uint8_t> exif) {
  const std::size_t code = orientation_code(exif);
  if (code < 2 || code > 8) return stored;
  const Orientation& orientation = exif_orientations[code - 2];

  Raster upright = stored;
  if (orientation.swaps_axes) std::swap(upright.width, upright.height);
  auto pixel = upright.bytes.begin();
  for (std::size_t row = 0; row < upright.height; ++row) {
    for (std::size_t column = 0; column < upright.width; ++column) {
      std::size_t x = orientation.swaps_axes ? row : column;
      std::size_t y = orientation.swaps_axes ? column : row;
      if (orientation.mirrors_x) x = stored.width - 1 - x;
      if (orientation.mirrors_y) y = stored.height - 1 - y;
      pixel = std::copy_n(&stored.bytes[(y * stored.width + x) * stored.pixel_bytes()],
                          stored.pixel_bytes(), pixel);
    }
  }
  return upright;
}

}  // namespace clade::detail
