#include "gl/opengl_test.hpp"

#include "base/system.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

namespace clade::test {
namespace {

CurrentGl make_egl_context_current() {
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return {};
  eglBindAPI(EGL_OPENGL_API);
  const std::array<EGLint, 5> core{EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5,
                                   EGL_NONE};
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, core.data());
  if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE) return {};
  return {display, context};
}

}  // namespace

bool on_glx() { return detail::environment_variable("CLADE_TEST_GLX").has_value(); }

const CurrentGl& current_gl() {
  static const CurrentGl made = on_glx() ? make_glx_context_current() : make_egl_context_current();
  return made;
}

void OpenGlTest::SetUp() {
  ASSERT_NE(current_gl().context, nullptr) << "there is no OpenGL; `./dev deps` installs Mesa";
}

GLuint OpenGlTest::vertex_buffer(const std::vector<float>& values) {
  GLuint buffer = 0;
  glCreateBuffers(1, &buffer);
  glNamedBufferData(buffer, std::ssize(values) * 4, values.data(), GL_DYNAMIC_DRAW);
  return buffer;
}

std::vector<float> OpenGlTest::contents(GLuint buffer) {
  GLint bytes = 0;
  glGetNamedBufferParameteriv(buffer, GL_BUFFER_SIZE, &bytes);
  std::vector<float> values(bytes / sizeof(float));
  glGetNamedBufferSubData(buffer, 0, bytes, values.data());
  return values;
}

GLuint OpenGlTest::texture_2d(GLenum format, int width, int height) {
  GLuint texture = 0;
  glCreateTextures(GL_TEXTURE_2D, 1, &texture);
  glTextureStorage2D(texture, 2, format, width, height);
  return texture;
}

GLuint OpenGlTest::render_buffer(GLenum format, int width, int height, int samples) {
  GLuint buffer = 0;
  glCreateRenderbuffers(1, &buffer);
  glNamedRenderbufferStorageMultisample(buffer, samples, format, width, height);
  return buffer;
}

}  // namespace clade::test
