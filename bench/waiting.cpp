// What waiting costs, beside the C API: processor time in a long wait, and delay in short ones.

#include <clade/queue.hpp>

#include <CL/cl.h>
#include <fmt/core.h>

#include "timing.hpp"

#include <ctime>
#include <functional>
#include <stdexcept>
#include <vector>

namespace {

using clade::Grid;

constexpr std::string_view churn_source = R"(
  kernel void churn(global uint* state, uint steps) {
    uint x = state[0];
    for (uint step = 0; step < steps; ++step) x = (x ^ (x >> 7)) * 2654435761u + step;
    state[0] = x;
    state[1] += 1;
  })";

void check_status(cl_int status) {
  if (status != CL_SUCCESS) throw std::runtime_error(fmt::format("the C API gives {}", status));
}

/// A kernel that takes as long as it is told to, and counts its runs.
struct Churn {
  clade::Context context{clade::default_device()};
  clade::Queue queue{context};
  clade::Kernel kernel;
  clade::Buffer<unsigned> state{context, std::vector{1U, 0U}};
  unsigned steps = 0;
  unsigned runs = 0;

  Churn() {
    const clade::Program program = clade::Program::from_source(context, churn_source);
    program.build();
    kernel = program.kernel("churn");
  }

  void launch() {
    ++runs;
    queue.launch(kernel, Grid{1}.local(1), state, steps);
  }

  clade::Event launch_async() {
    ++runs;
    return queue.launch_async(kernel, Grid{1}.local(1), state, steps);
  }

  void check_runs(unsigned counted) const {
    if (counted != runs) throw std::runtime_error("a wait ended before its kernel");
  }
};

clade::Task<void> await_launch(Churn* churn) { co_await churn->launch_async(); }

struct Way {
  std::string_view name;
  /// The index of the way that it is measured against.
  std::size_t baseline;
  std::function<void()> launch_and_wait;
};

// Every way launches through Clade, so that only the waits differ.
std::vector<Way> ways_to_wait(Churn& churn) {
  cl_command_queue queue = churn.queue.native();
  cl_mem state = churn.state.native();
  return {{"clFinish", 0,
           [&churn, queue] {
             churn.launch();
             check_status(clFinish(queue));
           }},
          {"Queue::finish", 0,
           [&churn] {
             churn.launch();
             churn.queue.finish();
           }},
          {"Event::wait", 0, [&churn] { churn.launch_async().wait(); }},
          {"co_await", 0, [&churn] { clade::sync_wait(await_launch(&churn)); }},
          {"clEnqueueReadBuffer", 4,
           [&churn, queue, state] {
             unsigned counted = 0;
             churn.launch();
             check_status(
                 clEnqueueReadBuffer(queue, state, CL_TRUE, 4, 4, &counted, 0, nullptr, nullptr));
             churn.check_runs(counted);
           }},
          {"Queue::read", 4,
           [&churn] {
             churn.launch();
             churn.check_runs(churn.queue.read(churn.state, 1, 1).front());
           }},
          {"read_async, get", 4, [&churn] {
             churn.launch();
             churn.check_runs(churn.queue.read_async(churn.state, 1, 1).get().front());
           }}};
}

double seconds_per_step(Churn& churn, const Way& way) {
  churn.steps = 1'000'000;
  way.launch_and_wait();
  return bench::seconds_of(way.launch_and_wait) / churn.steps;
}

/// The median microseconds of each way. The ways take turns, so that noise affects them alike.
std::vector<double> time_short_waits(const std::vector<Way>& ways, int rounds) {
  std::vector<std::vector<double>> times(ways.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t way = 0; way < ways.size(); ++way) {
      ways[way].launch_and_wait();  // Whatever the way before it has left running ends meanwhile.
      times[way].push_back(bench::seconds_of(ways[way].launch_and_wait) * 1e6);
    }
  }
  std::vector<double> medians(ways.size());
  std::ranges::transform(times, medians.begin(), bench::median);
  return medians;
}

/// The share of one core that the process takes.
double busy_percent(const Way& way) {
  const std::clock_t before = std::clock();
  const double seconds = bench::seconds_of(way.launch_and_wait);
  return 100 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / seconds;
}

}  // namespace

int main() {
  Churn churn;
  const std::vector<Way> ways = ways_to_wait(churn);
  const double step = seconds_per_step(churn, ways.front());
  const bool is_cpu = churn.queue.device().is_cpu();

  churn.steps = 0;
  const std::vector<double> empty = time_short_waits(ways, 1001);
  churn.steps = static_cast<unsigned>(2e-3 / step);
  const std::vector<double> brief = time_short_waits(ways, 51);
  churn.steps = static_cast<unsigned>((is_cpu ? 0.5 : 2.0) / step);

  fmt::print("Device: {}\nA launch and a wait; in brackets, the excess over the C API's way{}\n\n",
             churn.queue.device().name(),
             is_cpu ? "\nOn a CPU device, 100% of a core is the kernel's own" : "");
  fmt::print("| Wait | Empty kernel, us | 2 ms kernel, us | Long kernel, % of a core |\n");
  fmt::print("|---|---|---|---|\n");
  for (std::size_t index = 0; index < ways.size(); ++index) {
    const Way& way = ways[index];
    fmt::print("| {} | {:.1f} ({:+.1f}) | {:.0f} ({:+.0f}) | {:.1f} |\n", way.name, empty[index],
               empty[index] - empty[way.baseline], brief[index], brief[index] - brief[way.baseline],
               busy_percent(way));
  }
  churn.launch();
  const double to_return = bench::seconds_of([&] { churn.queue.read_async(churn.state); });
  fmt::print("\nBehind the long kernel, read_async returns in {:.0f} us\n", to_return * 1e6);
  churn.check_runs(churn.queue.read(churn.state).back());
}
