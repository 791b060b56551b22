#include "gl/copying.hpp"

#include "gl/formats.hpp"

#include <fmt/core.h>

#include <vector>

namespace clade::gl {
namespace {

/// Makes pixel transfers plain while it lives: host memory, without padding.
class PlainPixels {
 public:
  PlainPixels() {
    for (std::size_t i = 0; i < settings.size(); ++i) {
      saved_[i] = integer_state(settings[i]);
      glPixelStorei(settings[i], i < alignments ? 1 : 0);
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
  }
  PlainPixels(const PlainPixels&) = delete;
  PlainPixels& operator=(const PlainPixels&) = delete;
  ~PlainPixels() {
    for (std::size_t i = 0; i < settings.size(); ++i) glPixelStorei(settings[i], saved_[i]);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, pack_buffer_);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, unpack_buffer_);
  }

 private:
  static constexpr std::size_t alignments = 2;
  static constexpr std::array<GLenum, 14> settings{
      GL_PACK_ALIGNMENT,    GL_UNPACK_ALIGNMENT,    GL_PACK_ROW_LENGTH,  GL_UNPACK_ROW_LENGTH,
      GL_PACK_IMAGE_HEIGHT, GL_UNPACK_IMAGE_HEIGHT, GL_PACK_SKIP_PIXELS, GL_UNPACK_SKIP_PIXELS,
      GL_PACK_SKIP_ROWS,    GL_UNPACK_SKIP_ROWS,    GL_PACK_SKIP_IMAGES, GL_UNPACK_SKIP_IMAGES,
      GL_PACK_SWAP_BYTES,   GL_UNPACK_SWAP_BYTES};

  std::array<GLint, settings.size()> saved_{};
  GLint pack_buffer_ = integer_state(GL_PIXEL_PACK_BUFFER_BINDING);
  GLint unpack_buffer_ = integer_state(GL_PIXEL_UNPACK_BUFFER_BINDING);
};

/// The pixels of a texture's level, or of a render buffer, which are reached through a texture.
class Pixels {
 public:
  Pixels(const ObjectName& object, const Storage& storage)
      : texture_(object), extent_(storage.extent), format_(*pixel_format(storage.internal_format)) {
    if (object.kind != ObjectName::Kind::renderbuffer) return;
    renderbuffer_ = object.name;
    // Not glTextureStorage2D, which refuses a format without a size, such as GL_RGBA.
    const GLint bound = integer_state(GL_TEXTURE_BINDING_2D);
    glGenTextures(1, &texture_.name);
    glBindTexture(GL_TEXTURE_2D, texture_.name);
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(storage.internal_format), extent_[0],
                 extent_[1], 0, format_.channels, format_.type, nullptr);
    // With the default filters it would be incomplete, and could not be copied.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glBindTexture(GL_TEXTURE_2D, bound);
  }
  Pixels(const Pixels&) = delete;
  Pixels& operator=(const Pixels&) = delete;
  ~Pixels() {
    if (renderbuffer_ != 0) glDeleteTextures(1, &texture_.name);
  }

  [[nodiscard]] std::vector<std::byte> read() const {
    if (renderbuffer_ != 0) copy(renderbuffer_, GL_RENDERBUFFER, texture_.name, GL_TEXTURE_2D);
    const auto [x, y, z] = extent_;
    std::vector<std::byte> bytes(format_.image.pixel_bytes() * x * y * z);
    // Only glGetTextureSubImage can pick a face, but it counts the bytes in an `int`.
    if (bytes.size() > INT32_MAX) {
      throw Unsupported(fmt::format("copy {}: it has 2 GiB or more", to_string(texture_)));
    }
    glGetTextureSubImage(texture_.name, texture_.level, 0, 0, texture_.face().value_or(0), x, y, z,
                         format_.channels, format_.type, static_cast<GLsizei>(bytes.size()),
                         bytes.data());
    return bytes;
  }

  void write(const std::vector<std::byte>& bytes) const {
    const auto& [kind, name, target, level] = texture_;
    const auto& [image_format, channels, type] = format_;
    const auto [x, y, z] = extent_;
    if (target == GL_TEXTURE_1D) {
      glTextureSubImage1D(name, level, 0, x, channels, type, bytes.data());
    } else if (target == GL_TEXTURE_3D || target == GL_TEXTURE_2D_ARRAY || texture_.face()) {
      glTextureSubImage3D(name, level, 0, 0, texture_.face().value_or(0), x, y, z, channels, type,
                          bytes.data());
    } else {
      glTextureSubImage2D(name, level, 0, 0, x, y, channels, type, bytes.data());
    }
    if (renderbuffer_ != 0) copy(name, GL_TEXTURE_2D, renderbuffer_, GL_RENDERBUFFER);
  }

 private:
  void copy(GLuint from, GLenum from_target, GLuint to, GLenum to_target) const {
    glCopyImageSubData(from, from_target, 0, 0, 0, 0, to, to_target, 0, 0, 0, 0, extent_[0],
                       extent_[1], 1);
  }

  PlainPixels plain_;
  ObjectName texture_;
  std::array<GLint, 3> extent_;
  PixelFormat format_;
  GLuint renderbuffer_ = 0;
};

void write_gl_buffer(GLuint buffer, std::span<const std::byte> bytes) {
  if ((buffer_state(buffer, GL_BUFFER_STORAGE_FLAGS) & GL_DYNAMIC_STORAGE_BIT) != 0) {
    return glNamedBufferSubData(buffer, 0, std::ssize(bytes), bytes.data());
  }
  // Such storage takes no data from the host, but does from another buffer.
  GLuint staging = 0;
  glCreateBuffers(1, &staging);
  glNamedBufferData(staging, std::ssize(bytes), bytes.data(), GL_STREAM_COPY);
  glCopyNamedBufferSubData(staging, buffer, 0, 0, std::ssize(bytes));
  glDeleteBuffers(1, &staging);
}

void checked_copy(const ObjectName& object, const std::function<void()>& copy) {
  if (const GLenum error = error_raised_by(copy); error != GL_NO_ERROR) {
    throw Error(fmt::format("copy {}: OpenGL raised error 0x{:04X}", to_string(object), error),
                Status::invalid_gl_object);
  }
}

}  // namespace

void copy_from_opengl(const Queue& queue, const detail::GlObjectState& state) {
  checked_copy(state.object, [&] {
    if (const Image& image = state.memory.image()) {
      return queue.write(image, Pixels(state.object, state.storage).read());
    }
    Mapping<std::byte> bytes =
        queue.map(state.memory.buffer().reinterpret<std::byte>(), MapAccess::write_invalidate);
    glGetNamedBufferSubData(state.object.name, 0, std::ssize(bytes), bytes.data());
    bytes.unmap();
  });
}

void copy_to_opengl(const Queue& queue, const detail::GlObjectState& state) {
  checked_copy(state.object, [&] {
    if (const Image& image = state.memory.image()) {
      return Pixels(state.object, state.storage).write(queue.read<std::byte>(image));
    }
    Mapping<std::byte> bytes =
        queue.map(state.memory.buffer().reinterpret<std::byte>(), MapAccess::read);
    write_gl_buffer(state.object.name, bytes.span());
    bytes.unmap();
  });
}

}  // namespace clade::gl
