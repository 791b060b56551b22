// A reduction and a scan that are written with <clade/group.cl>, beside the same with CUB's block
// primitives if group/cub_peer.cu was built.

#include <clade/queue.hpp>

#include <fmt/core.h>

#include <cstdio>
#include <filesystem>
#include <memory>

#include "group/cases.hpp"
#include "timing.hpp"

namespace {

using namespace clade;
using namespace bench;

constexpr std::string_view source = R"(
#include <clade/group.cl>

kernel void reduce(global const float* in, global float* out) {
  local float scratch[256];
  const uint first = (uint)get_group_id(0) * 256 * ITEMS + (uint)get_local_id(0);
  float own = 0;
  for (int item = 0; item < ITEMS; ++item) own += in[first + item * 256];
  float total = 0;
  for (int round = 1; round <= ROUNDS; ++round) total += clade_group_reduce_to_first_add(own * round, scratch);
  if (get_local_id(0) == 0) out[get_group_id(0)] = total;
}

typedef struct __attribute__((aligned(4 * ITEMS))) { float values[ITEMS]; } Run;

kernel void scan(global const Run* in, global Run* out) {
  local float scratch[256];
  const uint at = (uint)get_group_id(0) * 256 + (uint)get_local_id(0);
  Run run = in[at];
  for (int item = 1; item < ITEMS; ++item) run.values[item] += run.values[item - 1];
  float before = 0;
  for (int round = 1; round <= ROUNDS; ++round)
    before += clade_group_scan_exclusive_add(run.values[ITEMS - 1] * round, scratch);
  for (int item = 0; item < ITEMS; ++item)
    run.values[item] = run.values[item] * (ROUNDS * (ROUNDS + 1) / 2) + before;
  out[at] = run;
})";

std::vector<double> times_of_cub(const std::filesystem::path& peer) {
  std::vector<double> times;
  if (!exists(peer)) return times;
  std::filesystem::current_path(peer.parent_path());
  // NOLINTNEXTLINE(cert-env33-c,bugprone-command-processor): the command is a constant.
  const std::unique_ptr<FILE, int (*)(FILE*)> output(popen("./cub_peer", "r"), pclose);
  for (std::array<char, 64> line{}; std::fgets(line.data(), line.size(), output.get()) != nullptr;)
    times.push_back(std::stod(line.data()));
  if (times.size() != std::size(group_cases)) throw Error("cub_peer failed");
  return times;
}

class Timer {
 public:
  [[nodiscard]] Device device() const { return queue_.device(); }

  [[nodiscard]] double milliseconds_of(const GroupCase& job, bool is_size_fixed) const {
    const Program program = Program::from_source(queue_.context(), source);
    BuildOptions options = BuildOptions().define("ITEMS", job.items).define("ROUNDS", job.rounds);
    if (is_size_fixed) options.define("CLADE_GROUP_SIZE", group_size);
    program.build(options);
    const Kernel kernel = program.kernel(job.is_scan ? "scan" : "reduce");
    const Grid grid = Grid{group_elements / static_cast<std::size_t>(job.items)}.local(group_size);
    const int launches = device().is_gpu() ? group_launches : 1;
    queue_.fill(out_, 0);
    std::vector<double> seconds(device().is_gpu() ? 7 : 3);
    for (double& round : seconds) {
      round = seconds_of([&] {
        for (int launch = 0; launch < launches; ++launch) queue_.launch(kernel, grid, in_, out_);
        queue_.finish();
      });
    }
    if (!is_right(job, input_, queue_.read(out_))) throw Error("a result is wrong");
    return 1e3 * median(seconds) / launches;
  }

 private:
  Queue queue_{Context(default_device())};
  std::vector<float> input_ = group_input();
  Buffer<float> in_{queue_.context(), input_};
  Buffer<float> out_{queue_.context(), input_.size()};
};

}  // namespace

int main(int /*argc*/, char** argv) try {
  const std::vector<double> cub =
      times_of_cub(std::filesystem::absolute(argv[0]).parent_path() / "cub_peer");
  const Timer timer;
  fmt::print(
      "Device: {}\n2^26 floats in groups of 256; milliseconds, and CUB's time over Clade's\n\n"
      "| Operation | Elements an item | Rounds | CUB | With CLADE_GROUP_SIZE | Without |\n"
      "|---|---|---|---|---|---|\n",
      timer.device().name());
  for (std::size_t index = 0; index < std::size(group_cases); ++index) {
    const GroupCase& job = group_cases[index];
    fmt::print("| {} | {} | {} | {} |", job.is_scan ? "scan" : "reduce", job.items, job.rounds,
               cub.empty() ? "" : fmt::format("{:.3f}", cub[index]));
    for (const bool is_size_fixed : {true, false}) {
      const double time = timer.milliseconds_of(job, is_size_fixed);
      fmt::print(" {:.3f}{} |", time,
                 cub.empty() ? "" : fmt::format(" ({:.2f})", cub[index] / time));
    }
    fmt::print("\n");
  }
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
