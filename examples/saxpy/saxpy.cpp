// y = a x + y, first with a kernel of your own and then as a tensor formula.

#include <clade/clade.hpp>

#include "example.hpp"

#include <vector>

int main() {
  using namespace clade;
  const std::vector<float> host_x{1, 2, 3, 4};
  const std::vector<float> host_y{10, 20, 30, 40};

  const Context context(default_device());
  const Queue queue(context);
  const Program program = Program::from_file(context, example::file("saxpy.cl"));
  program.build();
  const Buffer<float> x(context, host_x, MemoryAccess::read_only);
  const Buffer<float> y(context, host_y);
  queue.launch(program.kernel("saxpy"), Grid{x.size()}, 2.0f, x, y);
  const std::vector<float> by_kernel = queue.read(y);

  const Tensor by_formula = 2 * Tensor::from(host_x) + Tensor::from(host_y);
  std::cout << by_formula << '\n';

  const std::vector<float> expected{12, 24, 36, 48};
  return example::check(by_kernel == expected && by_formula.to_vector<float>() == expected,
                        "the kernel and the formula both give 2 x + y");
}
