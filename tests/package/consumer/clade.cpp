#include <clade/clade.hpp>

#include <vector>

int main() {
  using namespace clade;
  const Context context(default_device());
  const Queue queue(context);
  const Program program = Program::from_source(
      context, "kernel void scale(global int* x, int by) { x[get_global_id(0)] *= by; }");
  program.build();
  const Buffer<int> x(context, std::vector{1, 2, 3, 7, 5, 6});
  queue.launch(program.kernel("scale"), Grid{x.size()}, x, 7);

  const Tensor rows = Tensor::from(x, {2, 3}, Stream(queue));
  const Tensor below_peak = max(rows, 1, keepdims) - rows;
  return below_peak.to_vector<int>() == std::vector{14, 7, 0, 0, 14, 7} ? 0 : 1;
}
