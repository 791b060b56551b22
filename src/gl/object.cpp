#include "gl/object.hpp"

#include <clade/base/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace clade::gl {
namespace {

/// A target that makes an image, with the queries for what is bound to it and for its limit.
struct TextureTarget {
  GLenum name;
  ImageKind kind;
  GLenum binding;
  GLenum largest_extent = GL_MAX_TEXTURE_SIZE;
};

constexpr TextureTarget texture_targets[]{
    {GL_TEXTURE_1D, ImageKind::image1d, GL_TEXTURE_BINDING_1D},
    {GL_TEXTURE_1D_ARRAY, ImageKind::image1d_array, GL_TEXTURE_BINDING_1D_ARRAY},
    {GL_TEXTURE_2D, ImageKind::image2d, GL_TEXTURE_BINDING_2D},
    {GL_TEXTURE_RECTANGLE, ImageKind::image2d, GL_TEXTURE_BINDING_RECTANGLE},
    {GL_TEXTURE_2D_ARRAY, ImageKind::image2d_array, GL_TEXTURE_BINDING_2D_ARRAY},
    {GL_TEXTURE_3D, ImageKind::image3d, GL_TEXTURE_BINDING_3D, GL_MAX_3D_TEXTURE_SIZE}};
constexpr TextureTarget cube_map_target{GL_TEXTURE_CUBE_MAP, ImageKind::image2d,
                                        GL_TEXTURE_BINDING_CUBE_MAP, GL_MAX_CUBE_MAP_TEXTURE_SIZE};

const TextureTarget* find_target(const ObjectName& object) {
  if (object.face()) return &cube_map_target;
  const auto* found = std::ranges::find(texture_targets, object.target, &TextureTarget::name);
  return found == std::end(texture_targets) ? nullptr : found;
}

/// Queries one object, and throws if it cannot be shared.
class Examination {
 public:
  Examination(std::string_view verb, const ObjectName& object) : verb_(verb), object_(object) {}

  [[nodiscard]] Storage of_buffer() const {
    const GLuint name = object_.name;
    require(glIsBuffer(name) == GL_TRUE, "the current context has no such buffer");
    const GLint64 bytes = buffer_state(name, GL_BUFFER_SIZE);
    require(bytes > 0, "it has no storage; call glBufferData first");
    require(buffer_state(name, GL_BUFFER_MAPPED) == 0 ||
                (buffer_state(name, GL_BUFFER_ACCESS_FLAGS) & GL_MAP_PERSISTENT_BIT) != 0,
            "it is mapped; unmap it first");
    return {.buffer_bytes = static_cast<std::size_t>(bytes)};
  }

  [[nodiscard]] Storage of_texture() const {
    require(glIsTexture(object_.name) == GL_TRUE, "the current context has no such texture");
    const TextureTarget* target = find_target(object_);
    require(target != nullptr,
            "the target must be that of a 1D, 2D, 3D, array or rectangle texture, or one face of a "
            "cube map");
    require(binds_to(*target), "it was made for another target");
    // Asking about a level that no texture can have would raise an error in OpenGL.
    const auto largest = static_cast<unsigned>(integer_state(target->largest_extent));
    const int levels =
        target->name == GL_TEXTURE_RECTANGLE ? 1 : static_cast<int>(std::bit_width(largest));
    require(object_.level >= 0 && object_.level < levels && level_state(GL_TEXTURE_WIDTH) > 0,
            "that level has no storage", Status::invalid_mip_level);
    return {.internal_format = static_cast<GLenum>(level_state(GL_TEXTURE_INTERNAL_FORMAT)),
            .extent = {level_state(GL_TEXTURE_WIDTH), level_state(GL_TEXTURE_HEIGHT),
                       object_.face() ? 1 : level_state(GL_TEXTURE_DEPTH)}};
  }

  [[nodiscard]] Storage of_renderbuffer() const {
    require(glIsRenderbuffer(object_.name) == GL_TRUE,
            "the current context has no such render buffer");
    const auto state = [&](GLenum name) {
      GLint value = 0;
      glGetNamedRenderbufferParameteriv(object_.name, name, &value);
      return value;
    };
    require(state(GL_RENDERBUFFER_WIDTH) > 0 && state(GL_RENDERBUFFER_HEIGHT) > 0,
            "it has no storage; call glRenderbufferStorage first");
    require(state(GL_RENDERBUFFER_SAMPLES) == 0, "it is multisampled; blit it to one that is not");
    return {.internal_format = static_cast<GLenum>(state(GL_RENDERBUFFER_INTERNAL_FORMAT)),
            .extent = {state(GL_RENDERBUFFER_WIDTH), state(GL_RENDERBUFFER_HEIGHT), 1}};
  }

 private:
  void require(bool holds, std::string_view problem,
               Status status = Status::invalid_gl_object) const {
    if (!holds) {
      throw ArgumentError(fmt::format("{} {}: {}", verb_, to_string(object_), problem), status);
    }
  }

  // Mesa refuses to tell GL_TEXTURE_TARGET in the compatibility profile.
  [[nodiscard]] bool binds_to(const TextureTarget& target) const {
    const GLint bound = integer_state(target.binding);
    const GLenum error = error_raised_by([&] { glBindTexture(target.name, object_.name); });
    glBindTexture(target.name, bound);
    return error == GL_NO_ERROR;
  }

  [[nodiscard]] GLint level_state(GLenum name) const {
    GLint value = 0;
    glGetTextureLevelParameteriv(object_.name, object_.level, name, &value);
    return value;
  }

  std::string_view verb_;
  ObjectName object_;
};

}  // namespace

std::optional<GLint> ObjectName::face() const noexcept {
  if (target < GL_TEXTURE_CUBE_MAP_POSITIVE_X || target > GL_TEXTURE_CUBE_MAP_NEGATIVE_Z) return {};
  return static_cast<GLint>(target - GL_TEXTURE_CUBE_MAP_POSITIVE_X);
}

std::string to_string(const ObjectName& object) {
  if (object.kind == ObjectName::Kind::texture) {
    return fmt::format("level {} of OpenGL texture {}", object.level, object.name);
  }
  return fmt::format("OpenGL {}buffer {}", object.kind == ObjectName::Kind::buffer ? "" : "render ",
                     object.name);
}

Storage examine(std::string_view verb, const ObjectName& object) {
  const Examination examination(verb, object);
  switch (object.kind) {
    case ObjectName::Kind::buffer: return examination.of_buffer();
    case ObjectName::Kind::texture: return examination.of_texture();
    default: return examination.of_renderbuffer();
  }
}

ImageDescriptor image_descriptor(const ObjectName& object, const Storage& storage) {
  const auto [x, y, z] = storage.extent;
  switch (find_target(object)->kind) {
    case ImageKind::image1d: return ImageDescriptor::image1d(x);
    case ImageKind::image1d_array: return ImageDescriptor::image1d_array(x, y);
    case ImageKind::image2d_array: return ImageDescriptor::image2d_array(x, y, z);
    case ImageKind::image3d: return ImageDescriptor::image3d(x, y, z);
    default: return ImageDescriptor::image2d(x, y);
  }
}

}  // namespace clade::gl
