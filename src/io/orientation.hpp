#pragma once

#include "io/raster.hpp"

#include <array>
#include <cstdint>
#include <span>

namespace clade::detail {

/// What stands before the Exif block in a JPEG file.
inline constexpr std::array<std::uint8_t, 6> exif_label{'E', 'x', 'i', 'f', 0, 0};

/// Turns a picture as its Exif block says, which starts at the TIFF header. A block that is empty
/// or damaged leaves the picture as it is, as viewers do.
[[nodiscard]] Raster turn_upright(Raster stored, std::span<const std::uint8_t> exif);

}  // namespace clade::detail
