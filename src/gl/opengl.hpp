#pragma once

#include <clade/device/properties.hpp>

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include <functional>
#include <string_view>

namespace clade::gl {

/// What names the current OpenGL context to an OpenCL driver. Throws if there is none.
[[nodiscard]] ContextProperties current_context(std::string_view action);

/// Throws unless the current context has the functions by which objects are examined and copied.
void require_direct_state_access(std::string_view action);

/// OpenGL's error after some calls. An error that was pending before them cannot be restored, so it
/// is logged.
[[nodiscard]] GLenum error_raised_by(const std::function<void()>& calls);

[[nodiscard]] inline GLint integer_state(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

}  // namespace clade::gl
