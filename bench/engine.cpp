// What the tensor engine costs the host: building graphs, running known plans, and updates.

#include <clade/clade.hpp>

#include <CL/cl.h>
#include <fmt/core.h>

#include "timing.hpp"

#include <functional>
#include <stdexcept>

namespace {

using clade::Tensor;

constexpr int rounds = 41;

// The median, over rounds of `turns` calls. The device is idle as each begins.
double microseconds_of(int turns, const std::function<void(int turn)>& work, bool waits = true) {
  std::vector<double> times;
  for (int round = -2; round < rounds; ++round) {
    clade::synchronize();
    const double seconds = bench::seconds_of([&] {
      for (int turn = 0; turn < turns; ++turn) work(((round + 2) * turns) + turn);
      if (waits) clade::synchronize();
    });
    if (round >= 0) times.push_back(seconds * 1e6 / turns);
  }
  return bench::median(times);
}

void require(bool holds) {
  if (!holds) throw std::runtime_error("a result is wrong");
}

void report(std::string_view work, double microseconds, std::string_view peer, double of_peer) {
  fmt::print("| {} | {:.3f} | {} | {:.3f} |\n", work, microseconds, peer, of_peer);
}

void time_building() {
  constexpr int steps = 64;
  // Ten operations, and the constants 2 and 4.
  constexpr int nodes_per_step = 12;
  const Tensor c = clade::random_uniform({512, 512}, 1).eval();
  const double whole = microseconds_of(10, [&](int /*turn*/) {
    Tensor x = c;
    Tensor y = c;
    Tensor inside = c < 4;
    for (int step = 0; step < steps; ++step) {
      const Tensor xx = x * x;
      const Tensor yy = y * y;
      y = 2 * x * y + c;
      x = xx - yy + c;
      inside = inside & (xx + yy < 4);
    }
  });
  report("building and freeing a node, in 64 Mandelbrot steps", whole / (steps * nodes_per_step),
         "target", 0.15);
}

void time_launches() {
  constexpr int launches = 100;
  const Tensor x = clade::zeros({16}).eval();
  Tensor result;
  std::vector<double> times;
  for (int round = 0; round < rounds; ++round) {
    result = x;
    for (int i = 0; i < launches; ++i) result = clade::fusion_barrier(result + 1);
    clade::synchronize();
    times.push_back(bench::seconds_of([&] { result.eval(); }) * 1e6 / launches);
  }
  require(clade::min(result).item<int>() == launches);

  const clade::Stream& stream = clade::default_stream();
  clade::Program program =
      clade::Program::from_source(stream.context(),
                                  "kernel void add(global const float* x, global float* y, float "
                                  "a) { y[get_global_id(0)] = x[get_global_id(0)] + a; }");
  program.build();
  const clade::Kernel kernel = program.kernel("add");
  const std::array buffers{clade::Buffer<float>(stream.context(), 16),
                           clade::Buffer<float>(stream.context(), 16)};
  const double raw = microseconds_of(
      launches,
      [&, native = kernel.native()](int turn) {
        const std::array memory{buffers.at(turn % 2).native(), buffers.at(1 - (turn % 2)).native()};
        const float one = 1;
        const std::size_t items = 16;
        clSetKernelArg(native, 0, sizeof(memory[0]), memory.data());
        clSetKernelArg(native, 1, sizeof(memory[1]), &memory[1]);
        clSetKernelArg(native, 2, sizeof(one), &one);
        clEnqueueNDRangeKernel(stream.queue().native(), native, 1, nullptr, &items, &items, 0,
                               nullptr, nullptr);
      },
      false);
  report("a launch of a known plan of 100", bench::median(times), "the C API", raw);
}

void time_offsets() {
  constexpr int rows = 6000;
  const Tensor u = clade::ones({1, 16}).eval();
  const Tensor v = clade::ones({16, 16}).eval();
  Tensor y = clade::zeros({rows, 16}).eval();
  const auto write_row = [&](int row) {
    y = y.with_slice(0, row, row + 1, clade::matmul(u, v)).eval();
  };
  const double repeated = microseconds_of(100, [&](int /*turn*/) { write_row(7); });
  const double moving = microseconds_of(100, [&](int turn) { write_row(turn % rows); });
  require(y.select(0, 4000).select(0, 0).item<int>() == 16);
  report("`with_slice` of a product at a new offset", moving, "a repeated offset", repeated);
}

void time_extents() {
  const Tensor all = clade::ones({8192}).eval();
  const auto chain = [&](int length) {
    Tensor x = all.slice(0, 0, length);
    for (int i = 0; i < 125; ++i) x = clade::minimum(x * 2 + 1, 3) - 2;
    return x.eval();
  };
  const double repeated = microseconds_of(20, [&](int /*turn*/) { chain(2500); });
  const double growing = microseconds_of(20, [&](int turn) { chain(2000 + turn); });
  require(clade::sum(chain(2999)).item<int>() == 2999);
  report("a graph of 1000 nodes at a new extent", growing, "a repeated extent", repeated);
}

void time_updates() {
  const auto set_elements = [](int count) {
    Tensor x = clade::zeros({count}).eval();
    const double time = microseconds_of(100, [&](int turn) {
      x = x.with_slice(0, turn % 1000, (turn % 1000) + 1, 1);
      x.eval();
    });
    require(clade::sum(x).item<int>() == 1000);
    return time;
  };
  report("setting one element of 4 million", set_elements(4'000'000), "one of 1000",
         set_elements(1000));
}

}  // namespace

int main() {
  fmt::print("Device: {}\n\n| Work | us | Against | us |\n|---|---|---|---|\n",
             clade::default_stream().device().name());
  time_building();
  time_launches();
  time_offsets();
  time_extents();
  time_updates();
}
