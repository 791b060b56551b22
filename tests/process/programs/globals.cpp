// Keeps everything in globals, and returns from main with work in flight.

#include <clade/clade.hpp>

#include <cstdlib>

using namespace clade;

namespace {

// NOLINTBEGIN(cert-err58-cpp): globals are what is under test.
Tensor assigned_later;
const Context context(default_device());
const Queue queue(context);
const Kernel kernel = [] {
  const Program program =
      Program::from_source(context, R"(kernel void churn(global uint* x, uint n) {
    for (uint i = 0; i < n; ++i) *x = *x * 3 + i; })");
  program.build();
  return program.kernel("churn");
}();
const Buffer<unsigned> buffer(context, std::vector{1U});
const Tensor tensor = ones({256});
// NOLINTEND(cert-err58-cpp)

}  // namespace

int main() {
  assigned_later = sum(tensor * 2);
  assigned_later.eval();
  // Oclgrind runs commands inside a flush, so there the last launch is sure to be left over.
  const bool is_simulated = context.device().platform().name() == "Oclgrind";
  for (unsigned steps = is_simulated ? 1U : 1U << 25U; steps != 0; steps *= 2) {
    const Event first = queue.launch_async(kernel, Grid{1}, buffer, steps);
    queue.read_async(buffer);
    queue.launch(kernel, Grid{1}, buffer, steps);
    if (is_simulated || !first.ready()) return EXIT_SUCCESS;
  }
  return EXIT_FAILURE;
}
