#include <clade/gl.hpp>

#include <string_view>

// Asking EGL and GLX for a context shows that both are linked.
int main() {
  try {
    static_cast<void>(clade::gl::make_context());
  } catch (const clade::Error& error) {
    return std::string_view(error.what()).find("no OpenGL context") == std::string_view::npos;
  }
  return 1;
}
