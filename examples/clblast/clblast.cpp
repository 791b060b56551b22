// Calls another OpenCL library on Clade's objects, without a copy: `native()` gives it a handle,
// and `adopt` takes over one that it made. Here CLBlast multiplies a matrix and a vector.

#include <clade/clade.hpp>

#include "example.hpp"

#include <clblast.h>

int main() {
  using namespace clade;
  const Context context(default_device());
  const Queue queue(context);

  constexpr std::size_t size = 3;
  const Buffer<float> matrix(context, std::vector<float>{2, 0, 0, 1, 4, 0, 3, 2, 1});
  const Buffer<float> x(context, std::vector<float>{1, 2, 3});
  const Buffer<float> y(context, std::vector<float>{1, 1, 1});

  cl_command_queue native_queue = queue.native();
  cl_event native_event = nullptr;
  const clblast::StatusCode status = clblast::Gemv(
      clblast::Layout::kRowMajor, clblast::Transpose::kNo, size, size, 1.0f, matrix.native(), 0,
      size, x.native(), 0, 1, 10.0f, y.native(), 0, 1, &native_queue, &native_event);
  if (status != clblast::StatusCode::kSuccess) return example::check(false, "CLBlast runs");

  // Its event orders Clade's commands, on any queue.
  const Event done = Event::adopt(native_event);
  const std::vector<float> result = Queue(context).after(done).read(y);
  return example::check(result == std::vector<float>{12, 19, 20}, "CLBlast gives A x + 10 y");
}
