// Keeps everything in globals, and returns from main with work in flight.

#include <clade/clade.hpp>

using namespace clade;

namespace {

// NOLINTBEGIN(cert-err58-cpp): globals are what is under test.
Tensor assigned_later;
const Context context(default_device());
const Queue queue(context);
const Kernel kernel = [] {
  const Program program = Program::from_source(context, R"(kernel void churn(global uint* x) {
    for (int i = 0; i < 100000; ++i) *x = *x * 3 + i; })");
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
  queue.launch(kernel, Grid{1}, buffer);
  queue.read_async(buffer);
  queue.launch(kernel, Grid{1}, buffer);
}
