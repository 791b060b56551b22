#include "gl/opengl.hpp"

#include <clade/base/error.hpp>

#include "base/log.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>

// GL/glx.h would bring in Xlib, which defines `Status` as a macro.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" void* glXGetCurrentContext();
extern "C" void* glXGetCurrentDisplay();
// NOLINTEND(readability-identifier-naming)

namespace clade::gl {
namespace {

std::string_view gl_text(const GLubyte* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

bool has_gl_extension(std::string_view name) {
  for (GLint index = integer_state(GL_NUM_EXTENSIONS); index-- > 0;) {
    if (gl_text(glGetStringi(GL_EXTENSIONS, index)) == name) return true;
  }
  return false;
}

}  // namespace

ContextProperties current_context(std::string_view action) {
  ContextProperties properties;
  if (EGLContext context = eglGetCurrentContext(); context != EGL_NO_CONTEXT) {
    return properties.add(ContextProperty::gl_context_khr, context)
        .add(ContextProperty::egl_display_khr, eglGetCurrentDisplay());
  }
  if (void* context = glXGetCurrentContext()) {
    return properties.add(ContextProperty::gl_context_khr, context)
        .add(ContextProperty::glx_display_khr, glXGetCurrentDisplay());
  }
  throw Error(fmt::format("{}: no OpenGL context is current on this thread; call eglMakeCurrent, "
                          "glXMakeCurrent or your toolkit's equivalent first",
                          action),
              Status::invalid_gl_sharegroup_reference_khr);
}

void require_direct_state_access(std::string_view action) {
  static_cast<void>(current_context(action));
  constexpr std::array extensions{"GL_ARB_direct_state_access", "GL_ARB_get_texture_sub_image",
                                  "GL_ARB_copy_image"};
  // The text starts with the version, except for OpenGL ES.
  const std::string_view version = gl_text(glGetString(GL_VERSION));
  if (!version.starts_with("OpenGL ES") &&
      (version >= "4.5" || (version >= "3" && std::ranges::all_of(extensions, has_gl_extension)))) {
    return;
  }
  throw Unsupported(
      fmt::format("{}: the context is \"{}\", but Clade needs desktop OpenGL 4.5, or {}, {} and {}",
                  action, version, extensions[0], extensions[1], extensions[2]));
}

GLenum error_raised_by(const std::function<void()>& calls) {
  if (const GLenum earlier = glGetError(); earlier != GL_NO_ERROR) {
    detail::log(LogLevel::warning, "an earlier OpenGL call of this program raised error 0x{:04X}",
                earlier);
  }
  calls();
  return glGetError();
}

}  // namespace clade::gl
