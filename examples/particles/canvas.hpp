#pragma once

// Plain OpenGL: a picture in memory, in the place of a window from GLFW, SDL or Qt.

#define EGL_NO_X11
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>

#include <algorithm>
#include <vector>

namespace canvas {

constexpr int side = 128;

/// Makes a context current in which vertex attribute 0 is drawn in white. False if there is none.
inline bool open() {
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  eglInitialize(display, nullptr, nullptr);
  eglBindAPI(EGL_OPENGL_API);
  const EGLint version[]{EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5, EGL_NONE};
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
  if (context == EGL_NO_CONTEXT) return false;
  eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);

  GLuint pixels = 0;
  GLuint framebuffer = 0;
  glCreateRenderbuffers(1, &pixels);
  glNamedRenderbufferStorage(pixels, GL_R8, side, side);
  glCreateFramebuffers(1, &framebuffer);
  glNamedFramebufferRenderbuffer(framebuffer, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, side, side);

  const GLuint program = glCreateProgram();
  const auto attach = [&](GLenum stage, const char* source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  };
  attach(GL_VERTEX_SHADER,
         "#version 450\n layout(location = 0) in vec4 at; void main() { gl_Position = at; }");
  attach(GL_FRAGMENT_SHADER, "#version 450\n out vec4 color; void main() { color = vec4(1); }");
  glLinkProgram(program);
  glUseProgram(program);

  GLuint attributes = 0;
  glCreateVertexArrays(1, &attributes);
  glBindVertexArray(attributes);
  glEnableVertexAttribArray(0);
  return true;
}

/// The white pixels in the upper or the lower half.
inline std::ptrdiff_t count_lit(bool upper_half) {
  std::vector<GLubyte> half(side * side / 2);
  glReadPixels(0, upper_half ? side / 2 : 0, side, side / 2, GL_RED, GL_UNSIGNED_BYTE, half.data());
  return std::ranges::count(half, 255);
}

}  // namespace canvas
