#pragma once

#include <clade/io/picture.hpp>

#include "run/value.hpp"

// Pictures as arrays. Integers run from 0 to 255, and floats from 0 to 1.
namespace clade::cli {

/// An array of height x width x channels that serves a pointer to `type`: RGB for three lanes, else
/// RGBA. If `as_grey`, or for `int` and `uint`, which hold a whole pixel, it is height x width.
[[nodiscard]] HostArray to_samples(const Picture& picture, ElementType type, bool as_grey);

/// Whether `samples` numbers are grey, RGB or RGBA pixels of this size.
[[nodiscard]] bool is_picture_of(std::size_t samples, Extent extent);

/// The reverse of `to_samples`. Values out of range are clamped.
[[nodiscard]] Picture to_picture(const HostArray& samples, Extent extent, bool as_grey);

}  // namespace clade::cli
