// How soon a program that has run before has its kernel, beside opencl.hpp. Each measurement is a
// process of its own, and drivers keep their own caches.

#include <clade/queue.hpp>

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_TARGET_OPENCL_VERSION 300
#include <fmt/core.h>
#include <unistd.h>
#include <CL/opencl.hpp>

#include "timing.hpp"

#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

namespace {

namespace fs = std::filesystem;

constexpr int warm_runs = 7;

// The salt makes the first run cold for the driver's cache too.
std::string source_with(const std::string& salt) {
  return "constant long salt = " + salt + R"(;
    float gelu(float x) { return x / 2 * (1 + tanh(0.7978846f * (x + 0.044715f * x * x * x))); }
    kernel void activate(global float* x) { x[get_global_id(0)] = gelu(x[get_global_id(0)]); }
    kernel void soften(global float* x) { x[get_global_id(0)] = log1p(exp(x[get_global_id(0)])); })";
}

/// Builds the source in one way, checks the kernel, and prints the milliseconds until it was there.
int measure(const std::string& contestant, const std::string& salt) {
  const std::string source = source_with(salt);
  const clade::Context context(clade::default_device());
  clade::Kernel kernel;
  cl::Kernel peer_kernel;
  const double seconds = bench::seconds_of([&] {
    if (contestant == "Clade") {
      const clade::Program program = clade::Program::from_source(context, source);
      program.build();
      kernel = program.kernel("activate");
    } else {
      peer_kernel =
          cl::Kernel(cl::Program(cl::Context(context.native(), true), source, true), "activate");
    }
  });
  const clade::Queue queue(context);
  const clade::Buffer<float> x(context, std::vector{1.0F});
  queue.launch(kernel ? kernel : clade::Kernel::retain(peer_kernel()), clade::Grid{1}, x);
  fmt::print("{}\n", seconds * 1e3);
  return std::abs(queue.read(x).front() - 0.841192F) < 1e-5F ? 0 : 1;
}

double run_child(const std::string& contestant, const std::string& salt, const fs::path& folder) {
  setenv("CLADE_CACHE_DIR", folder.c_str(), 1);
  setenv("BENCH_PROGRAM", fs::read_symlink("/proc/self/exe").c_str(), 1);
  const std::string command =
      fmt::format(R"("$BENCH_PROGRAM" {} {} > "$CLADE_CACHE_DIR/time")", contestant, salt);
  // NOLINTNEXTLINE(cert-env33-c): the command holds nothing from outside.
  if (std::system(command.c_str()) != 0) throw std::runtime_error(contestant + " failed");
  double milliseconds = 0;
  std::ifstream(folder / "time") >> milliseconds;
  return milliseconds;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 3) return measure(argv[1], argv[2]);
  const std::string salt = fmt::format("{}{}", std::time(nullptr), getpid() % 1000);
  const fs::path folder = fs::temp_directory_path() / ("clade-warm-start-" + salt);
  fs::create_directory(folder);
  const double peer_cold = run_child("opencl.hpp", salt + "1", folder);
  const double clade_cold = run_child("Clade", salt + "2", folder);
  std::vector<double> peer_times;
  std::vector<double> clade_times;
  for (int run = 0; run < warm_runs; ++run) {
    peer_times.push_back(run_child("opencl.hpp", salt + "1", folder));
    clade_times.push_back(run_child("Clade", salt + "2", folder));
  }
  fs::remove_all(folder);

  const double peer_warm = bench::median(peer_times);
  const double clade_warm = bench::median(clade_times);
  fmt::print("Device: {}\nFrom source text to a kernel; every result checked\n\n",
             clade::default_device().name());
  fmt::print("| Start | opencl.hpp, ms | Clade, ms | Ratio |\n|---|---|---|---|\n");
  fmt::print("| first | {:.1f} | {:.1f} | {:.2f} |\n", peer_cold, clade_cold,
             peer_cold / clade_cold);
  fmt::print("| later, median of {} | {:.2f} | {:.2f} | {:.1f} (target: 10) |\n", warm_runs,
             peer_warm, clade_warm, peer_warm / clade_warm);
}
