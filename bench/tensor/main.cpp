// Times tensor formulas beside the peers that are written in C++. Prints the device, the element
// count, and then a line for each timing: workload, contestant and milliseconds, between tabs.
//
// usage: tensor_bench [LOG2_ELEMENTS [PART_OF_A_WORKLOAD'S_NAME]]

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <memory>
#include <random>

#include "harness.hpp"

namespace bench {
namespace {

using Clock = std::chrono::steady_clock;

std::vector<float> random_floats(std::size_t count, unsigned seed) {
  std::mt19937 engine(seed);
  std::uniform_real_distribution<float> uniform(-1, 1);
  std::vector<float> values(count);
  std::ranges::generate(values, [&] { return uniform(engine); });
  return values;
}

double median_milliseconds(const Contestant& contestant) {
  constexpr std::size_t least_runs = 5;
  constexpr std::size_t most_runs = 201;
  std::vector<double> times;
  const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(250);
  while (times.size() < least_runs || (times.size() < most_runs && Clock::now() < deadline)) {
    const Clock::time_point start = Clock::now();
    contestant.run();
    times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

// Compares the last element and a spread of others with the host's answer.
void check(const Workload& workload, const Contestant& contestant) {
  const std::vector<float> result = contestant.result();
  const std::size_t stride = (result.size() / 61) | 1U;
  for (std::size_t from_end = 0; from_end < result.size(); from_end += stride) {
    const std::size_t i = result.size() - 1 - from_end;
    const double expected = workload.expected(i);
    const double allowed =
        workload.absolute_error + (workload.relative_error * std::fabs(expected));
    if (std::fabs(result[i] - expected) <= allowed * contestant.leniency) continue;
    throw std::runtime_error(fmt::format("{}: {} gives {} at {}, not {}", workload.name,
                                         contestant.name, result[i], i, expected));
  }
}

Contestant clade_contestant(const Workload& workload) {
  const auto result = std::make_shared<clade::Tensor>();
  return {"Clade",
          [&workload, result] {
            result->reset();
            *result = workload.formula().eval();
            clade::synchronize();
          },
          [result] { return result->to_vector<float>(); }};
}

void run(int log2_elements, std::string_view filter) {
  const clade::Device device = clade::default_stream().device();
  if (log2_elements == 0) log2_elements = device.is_gpu() ? 26 : 24;
  const std::size_t count = std::size_t{1} << log2_elements;
  fmt::print("{} ({})\n{}\n", device.name(), device.platform().name(), count);
  const Inputs inputs{random_floats(count, 1), random_floats(count, 2)};
  std::vector<Peer> peers;
  if (device.is_gpu()) peers.push_back(plain_kernel_peer(inputs));
#ifdef CLADE_BENCH_BOOST
  peers.push_back(boost_compute_peer(inputs));
#endif
#ifdef CLADE_BENCH_EIGEN
  if (device.is_cpu()) peers.push_back(eigen_peer(inputs));
#endif

  for (const Workload& workload : make_workloads(inputs)) {
    if (workload.name.find(filter) == std::string::npos) continue;
    std::vector<Contestant> contestants{clade_contestant(workload)};
    for (const Peer& peer : peers)
      std::ranges::move(peer(workload.name), std::back_inserter(contestants));
    for (const Contestant& contestant : contestants) {
      contestant.run();
      const double milliseconds = median_milliseconds(contestant);
      if (contestant.result) check(workload, contestant);
      fmt::print("{}\t{}\t{:.4f}\n", workload.name, contestant.name, milliseconds);
    }
  }
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  try {
    bench::run(argc > 1 ? std::stoi(argv[1]) : 0, argc > 2 ? argv[2] : "");
  } catch (const std::exception& error) {
    fmt::print(stderr, "tensor_bench: {}\n", error.what());
    return 1;
  }
}
