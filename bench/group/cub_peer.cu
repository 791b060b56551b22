// Prints the milliseconds of each case with CUB's block primitives. group.cpp starts it.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <utility>

#include "cases.hpp"

namespace bench {
namespace {

template <int Items, int Rounds>
__global__ void reduce(const float* in, float* out) {
  using Block = cub::BlockReduce<float, group_size>;
  __shared__ typename Block::TempStorage storage;
  const unsigned first = blockIdx.x * group_size * Items + threadIdx.x;
  float own = 0;
  for (int item = 0; item < Items; ++item) own += in[first + item * group_size];
  float total = 0;
  for (int round = 1; round <= Rounds; ++round) {
    if (round > 1) __syncthreads();
    total += Block(storage).Sum(own * round);
  }
  if (threadIdx.x == 0) out[blockIdx.x] = total;
}

template <int Items>
struct alignas(4 * Items) Run {
  float values[Items];
};

template <int Items, int Rounds, cub::BlockScanAlgorithm Algorithm>
__global__ void scan(const float* in, float* out) {
  using Block = cub::BlockScan<float, group_size, Algorithm>;
  __shared__ typename Block::TempStorage storage;
  const unsigned at = blockIdx.x * group_size + threadIdx.x;
  Run<Items> run = reinterpret_cast<const Run<Items>*>(in)[at];
  for (int item = 1; item < Items; ++item) run.values[item] += run.values[item - 1];
  float before = 0;
  for (int round = 1; round <= Rounds; ++round) {
    if (round > 1) __syncthreads();
    float earlier;
    Block(storage).ExclusiveSum(run.values[Items - 1] * round, earlier);
    before += earlier;
  }
  for (float& value : run.values) value = value * (Rounds * (Rounds + 1) / 2) + before;
  reinterpret_cast<Run<Items>*>(out)[at] = run;
}

double milliseconds_of(void (*kernel)(const float*, float*), const GroupCase& job,
                       const std::vector<float>& input, const float* in, float* out) {
  cudaMemset(out, 0, input.size() * sizeof(float));
  std::vector<double> times;
  for (int round = 0; round < 7; ++round) {
    const auto start = std::chrono::steady_clock::now();
    for (int launch = 0; launch < group_launches; ++launch)
      kernel<<<group_elements / group_size / job.items, group_size>>>(in, out);
    cudaDeviceSynchronize();
    const std::chrono::duration<double, std::milli> spent = std::chrono::steady_clock::now() - start;
    times.push_back(spent.count() / group_launches);
  }
  std::vector<float> output(input.size());
  cudaMemcpy(output.data(), out, output.size() * sizeof(float), cudaMemcpyDefault);
  if (!is_right(job, input, output)) std::exit(1);
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

// Of a scan's two algorithms, the faster counts.
template <std::size_t Index>
void time_case(const std::vector<float>& input, const float* in, float* out) {
  constexpr GroupCase job = group_cases[Index];
  const auto time = [&](auto kernel) { return milliseconds_of(kernel, job, input, in, out); };
  if constexpr (job.is_scan) {
    std::printf("%g\n", std::min(time(scan<job.items, job.rounds, cub::BLOCK_SCAN_RAKING>),
                                 time(scan<job.items, job.rounds, cub::BLOCK_SCAN_WARP_SCANS>)));
  } else {
    std::printf("%g\n", time(reduce<job.items, job.rounds>));
  }
}

template <std::size_t... Indices>
void time_cases(std::index_sequence<Indices...>) {
  const std::vector<float> input = group_input();
  float* in = nullptr;
  float* out = nullptr;
  cudaMalloc(&in, input.size() * sizeof(float));
  cudaMalloc(&out, input.size() * sizeof(float));
  cudaMemcpy(in, input.data(), input.size() * sizeof(float), cudaMemcpyDefault);
  (time_case<Indices>(input, in, out), ...);
}

}  // namespace
}  // namespace bench

int main() { bench::time_cases(std::make_index_sequence<std::size(bench::group_cases)>()); }
