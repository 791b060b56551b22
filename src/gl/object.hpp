#pragma once

#include <clade/memory/image_descriptor.hpp>

#include "gl/opengl.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string>

namespace clade::gl {

/// Which of OpenGL's objects is meant.
struct ObjectName {
  enum class Kind : std::uint8_t { buffer, texture, renderbuffer };

  Kind kind = Kind::buffer;
  GLuint name = 0;
  GLenum target = GL_TEXTURE_2D;  ///< Of a texture.
  GLint level = 0;

  /// The layer of a cube map that the target is, from 0.
  [[nodiscard]] std::optional<GLint> face() const noexcept;
};

/// "OpenGL buffer 3", "level 1 of OpenGL texture 2".
[[nodiscard]] std::string to_string(const ObjectName& object);

/// An object's storage.
struct Storage {
  std::size_t buffer_bytes = 0;
  GLenum internal_format = 0;
  std::array<GLint, 3> extent{1, 1, 1};

  friend bool operator==(const Storage&, const Storage&) = default;
};

/// Asks OpenGL. Throws, with a message that starts with `verb`, if the object cannot be shared now.
[[nodiscard]] Storage examine(std::string_view verb, const ObjectName& object);

/// Of a texture or a render buffer that has been examined.
[[nodiscard]] ImageDescriptor image_descriptor(const ObjectName& object, const Storage& storage);

[[nodiscard]] inline GLint64 buffer_state(GLuint buffer, GLenum name) {
  GLint64 value = 0;
  glGetNamedBufferParameteri64v(buffer, name, &value);
  return value;
}

}  // namespace clade::gl
