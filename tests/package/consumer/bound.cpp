#include "scale.hpp"

#include <cstdio>
#include <vector>

int main() {
  using namespace clade;
  const Context context(default_device());
  const Queue queue(context);
  const Buffer<int> x(context, std::vector{3});
  ScaleProgram(context).scale(queue, Grid{1}, x);
  std::printf("%d\n", queue.read(x).front());
}
