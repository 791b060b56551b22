// Streams blocks of a signal through the device. Uploads, kernels and downloads each have a queue,
// and three coroutines each keep one block in flight: while one block is computed, the next goes up
// and the last comes down. The device never holds more than three blocks.
//
// To see the overlap, run it with CLADE_TRACE=trace.json and open that file in Perfetto.

#include <clade/clade.hpp>

#include "example.hpp"

#include <algorithm>
#include <numeric>

namespace {

using namespace clade;

constexpr std::size_t block_size = std::size_t{1} << 15U;
constexpr std::size_t block_count = 12;
constexpr std::size_t blocks_in_flight = 3;
constexpr std::size_t window = 32;

struct Stages {
  Queue upload;
  Queue compute;
  Queue download;
  Kernel smooth;
};

// Stands for a file, a socket or a sensor.
std::vector<float> receive_block(std::size_t block) {
  std::vector<float> samples(block_size);
  for (std::size_t index = 0; index < block_size; ++index) {
    samples[index] = static_cast<float>((index * index + block) % 101);
  }
  return samples;
}

// Takes every third block through the stages. Parameters go by value, to outlive the suspensions.
Task<> run_lane(Stages stages, std::size_t first_block, std::span<std::vector<float>> results) {
  const Buffer<float> samples(stages.compute.context(), block_size);
  const Buffer<float> means(stages.compute.context(), block_size);
  for (std::size_t block = first_block; block < results.size(); block += blocks_in_flight) {
    const Event uploaded = stages.upload.write_async(samples, receive_block(block));
    const Event computed = stages.compute.after(uploaded).launch_async(
        stages.smooth, Grid{block_size}, samples, means, window);
    results[block] = co_await stages.download.after(computed).read_async(means);
  }
}

std::vector<float> smooth_on_host(std::span<const float> samples) {
  std::vector<float> means;
  for (; !samples.empty(); samples = samples.subspan(1)) {
    const std::span part = samples.first(std::min(window, samples.size()));
    means.push_back(std::reduce(part.begin(), part.end()) / static_cast<float>(part.size()));
  }
  return means;
}

}  // namespace

int main() {
  const Context context(default_device());
  const Program program = Program::from_file(context, example::file("smooth.cl"));
  program.build();
  const Stages stages{Queue(context), Queue(context), Queue(context), program.kernel("smooth")};

  std::vector<std::vector<float>> results(block_count);
  std::vector<Task<>> lanes;
  lanes.reserve(blocks_in_flight);
  for (std::size_t lane = 0; lane < blocks_in_flight; ++lane) {
    lanes.push_back(run_lane(stages, lane, results));
  }
  sync_wait(when_all(std::move(lanes)));

  std::size_t wrong = 0;
  for (std::size_t block = 0; block < block_count; ++block) {
    if (!example::are_close(results[block], smooth_on_host(receive_block(block)), 1e-4)) ++wrong;
  }
  return example::check(wrong == 0, "every block is smoothed as on the host");
}
