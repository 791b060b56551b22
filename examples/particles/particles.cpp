// Kernels move particles in a vertex buffer, and OpenGL draws them.

#include <clade/clade.hpp>
#include <clade/gl.hpp>

#include "canvas.hpp"
#include "example.hpp"

#include <numbers>

int main() {
  using namespace clade;
  constexpr int count = 2000;
  constexpr int frames = 30;
  if (!canvas::open()) return example::skip("EGL offers no OpenGL 4.5 without a display");
  GLuint vertices = 0;
  glGenBuffers(1, &vertices);
  glBindBuffer(GL_ARRAY_BUFFER, vertices);
  glBufferData(GL_ARRAY_BUFFER, count * sizeof(Float3), nullptr, GL_DYNAMIC_DRAW);
  glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Float3), nullptr);

  const Context context = gl::make_context();
  const Queue queue(context);
  const Program program = Program::from_file(context, example::file("particles.cl"));
  program.build();
  const Kernel orbit = program.kernel("orbit");
  const gl::SharedBuffer<Float3> particles(context, vertices);
  std::cout << "The vertices are " << (particles.is_zero_copy() ? "shared" : "copied") << ".\n";

  for (int frame = 0; frame < frames; ++frame) {
    {
      const gl::Acquired held(queue, {particles});
      if (frame == 0) queue.launch(program.kernel("spawn"), Grid{count}, particles, 42);
      queue.launch(orbit, Grid{count}, particles, std::numbers::pi / 2 / frames);
    }
    glClear(GL_COLOR_BUFFER_BIT);
    glDrawArrays(GL_POINTS, 0, count);
  }
  return example::check(canvas::count_lit(true) > count / 2 && canvas::count_lit(false) == 0,
                        "after a quarter turn, the cloud is drawn above the centre");
}
