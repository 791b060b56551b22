#include <clade/clade.hpp>

#include <vector>

int main() {
  using namespace clade;
  const Context context(default_device());
  const Queue queue(context);
  const Program program = Program::from_source(
      context, "kernel void scale(global int* x, int by) { x[get_global_id(0)] *= by; }");
  program.build();
  const Buffer<int> x(context, std::vector{1, 2, 3});
  queue.launch(program.kernel("scale"), Grid{x.size()}, x, 7);
  return queue.read(x) == std::vector{7, 14, 21} ? 0 : 1;
}
