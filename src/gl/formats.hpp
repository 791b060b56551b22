#pragma once

#include <clade/memory/image_format.hpp>

#include "gl/opengl.hpp"

#include <optional>

namespace clade::gl {

/// An image format, and the arguments with which OpenGL transfers pixels in it unchanged.
struct PixelFormat {
  ImageFormat image;
  GLenum channels = 0;
  GLenum type = 0;
};

/// The format that has the same pixels as one of OpenGL's internal formats, if there is one.
[[nodiscard]] std::optional<PixelFormat> pixel_format(GLenum internal_format);

}  // namespace clade::gl
