// Launches without a local size, beside the same with the driver's choice.

#include <clade/queue.hpp>

#include <fmt/core.h>

#include <array>

#include "timing.hpp"

namespace {

using namespace clade;
using namespace bench;

constexpr std::string_view source = R"(
kernel void step_up(global float* y) {
  const size_t i = get_global_id(1) * get_global_size(0) + get_global_id(0);
  y[i] = y[i] * 0.5f + 1;
})";

void compare_on(const Queue& queue, const Program& program, const Grid& grid) {
  std::size_t items = 1;
  for (const std::size_t size : grid.global_sizes()) items *= size;
  const Buffer<float> y(queue.context(), std::vector<float>(items));
  const std::array grids{grid, grid.local_by_driver()};
  const std::array kernels{program.kernel("step_up"), program.kernel("step_up")};
  std::array<std::vector<double>, 2> seconds;
  constexpr int launches = 4;
  for (int round = 0; round < 51; ++round) {
    for (std::size_t way = 0; way < 2; ++way) {
      seconds[way].push_back(seconds_of([&] {
        for (int launch = 0; launch < launches; ++launch) queue.launch(kernels[way], grids[way], y);
        queue.finish();
      }));
    }
  }
  if (queue.read(y) != std::vector<float>(items, 2)) throw Error("a result is wrong");
  fmt::print("| {} | {:.1f} | {:.1f} | {:.2f} |\n", to_string(grid),
             1e6 * median(seconds[0]) / launches, 1e6 * median(seconds[1]) / launches,
             median(seconds[0]) / median(seconds[1]));
}

}  // namespace

int main() try {
  const Queue queue{Context(default_device())};
  const Program program = Program::from_source(queue.context(), source);
  program.build();
  fmt::print(
      "Device: {}\n\n| Grid | Default, us | The driver's choice, us | Ratio |\n|---|---|---|---|\n",
      queue.device().name());
  for (const Grid& grid :
       {Grid{1001}, Grid{999999}, Grid{1 << 20}, Grid{1001, 1001}, Grid{1920, 1080}})
    compare_on(queue, program, grid);

  const Kernel kernel = program.kernel("step_up");
  const Buffer<float> y(queue.context(), std::vector<float>(20000));
  const double sweep = seconds_of([&] {
    for (int items = 10000; items < 11000; ++items) queue.launch(kernel, Grid{items}, y);
    queue.finish();
  });
  fmt::print("\nOne launch each of 1,000 new sizes: {:.2f} s\n", sweep);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
