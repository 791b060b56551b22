#pragma once

namespace clade::test {

/// The OpenGL context of the tests; null if it could not be made.
struct CurrentGl {
  void* display = nullptr;
  void* context = nullptr;
};

/// Makes it current on the first call.
const CurrentGl& current_gl();

/// In a folder of its own, so that a unity build keeps Xlib's macros from the other files.
CurrentGl make_glx_context_current();

}  // namespace clade::test
