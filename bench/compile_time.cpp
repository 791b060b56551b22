// How long the saxpy sample takes to compile with <clade/queue.hpp>, beside opencl.hpp.

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace {

constexpr std::string_view clade_sample = R"sample(
#include <clade/queue.hpp>

#include <vector>

int main() {
  using namespace clade;
  const Context context(default_device());
  const Queue queue(context);
  const Program program = Program::from_source(context, R"(
    kernel void saxpy(float a, global const float* x, global float* y) {
      y[get_global_id(0)] += a * x[get_global_id(0)];
    })");
  program.build();
  const Buffer<float> x(context, std::vector<float>{1, 2, 3}, MemoryAccess::read_only);
  const Buffer<float> y(context, std::vector<float>{10, 20, 30});
  queue.launch(program.kernel("saxpy"), Grid{x.size()}, 2.0F, x, y);
  return queue.read(y) == std::vector<float>{12, 24, 36} ? 0 : 1;
}
)sample";

constexpr std::string_view opencl_hpp_sample = R"sample(
#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_TARGET_OPENCL_VERSION 300
#include <CL/opencl.hpp>

#include <vector>

int main() {
  const cl::Context context(CL_DEVICE_TYPE_DEFAULT);
  cl::CommandQueue queue(context);
  const cl::Program program(context, R"(
    kernel void saxpy(float a, global const float* x, global float* y) {
      y[get_global_id(0)] += a * x[get_global_id(0)];
    })");
  program.build();
  std::vector<float> host_x{1, 2, 3};
  std::vector<float> host_y{10, 20, 30};
  const cl::Buffer x(context, host_x.begin(), host_x.end(), true);
  const cl::Buffer y(context, host_y.begin(), host_y.end(), false);
  cl::KernelFunctor<float, cl::Buffer, cl::Buffer> saxpy(program, "saxpy");
  saxpy(cl::EnqueueArgs(queue, host_x.size()), 2.0F, x, y);
  cl::copy(queue, y, host_y.begin(), host_y.end());
  return host_y == std::vector<float>{12, 24, 36} ? 0 : 1;
}
)sample";

constexpr int compilations = 5;

double seconds_to_compile(std::string_view source, std::string_view optimisation) {
  const std::string command = fmt::format(
      R"("$BENCH_CXX" -std=c++20 {} -I"$BENCH_INCLUDE" -x c++ -c -o /dev/null -)", optimisation);
  const auto start = std::chrono::steady_clock::now();
  std::FILE* const compiler = popen(command.c_str(), "w");
  if (compiler != nullptr) std::fwrite(source.data(), 1, source.size(), compiler);
  if (compiler == nullptr || pclose(compiler) != 0) {
    fmt::print(stderr, "a sample did not compile\n");
    std::exit(1);
  }
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

int main() {
  // Through the environment, so that the shell takes the paths as they are.
  setenv("BENCH_CXX", CLADE_BENCH_COMPILER, 0);
  setenv("BENCH_INCLUDE", CLADE_BENCH_INCLUDE_DIR, 0);
  fmt::print("Compiler: {}\nThe best of {} compilations each\n\n", std::getenv("BENCH_CXX"),
             compilations);
  fmt::print(
      "| The saxpy sample | Clade, s | opencl.hpp, s | Clade over opencl.hpp "
      "|\n|---|---|---|---|\n");
  for (const std::string_view optimisation : {"-O0", "-O2"}) {
    std::vector<double> clade;
    std::vector<double> peer;
    for (int round = 0; round < compilations; ++round) {
      clade.push_back(seconds_to_compile(clade_sample, optimisation));
      peer.push_back(seconds_to_compile(opencl_hpp_sample, optimisation));
    }
    const double ours = std::ranges::min(clade);
    const double theirs = std::ranges::min(peer);
    fmt::print("| {} | {:.2f} | {:.2f} | {:.2f} |\n", optimisation, ours, theirs, ours / theirs);
  }
}
