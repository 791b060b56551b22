#include "gl/current_gl.hpp"

#include <GL/glx.h>

namespace clade::test {

// The context has the compatibility profile, where that of EGL has the core one.
CurrentGl make_glx_context_current() {
  Display* display = XOpenDisplay(nullptr);
  if (display == nullptr) return {};
  int count = 0;
  const int wanted[]{GLX_DRAWABLE_TYPE, GLX_PBUFFER_BIT, None};
  const GLXFBConfig* configs = glXChooseFBConfig(display, DefaultScreen(display), wanted, &count);
  if (count == 0) return {};
  const int size[]{GLX_PBUFFER_WIDTH, 1, GLX_PBUFFER_HEIGHT, 1, None};
  const GLXPbuffer surface = glXCreatePbuffer(display, *configs, size);
  GLXContext context = glXCreateNewContext(display, *configs, GLX_RGBA_TYPE, nullptr, True);
  if (glXMakeContextCurrent(display, surface, surface, context) == False) return {};
  return {display, context};
}

}  // namespace clade::test
