// CUB's scan and sort of random u32, timed as sorting.cpp times its contestants.
// Usage: nvcc -O3 -std=c++20 -arch=native cub_peer.cu -o cub_peer && ./cub_peer [COUNT...]

#include <thrust/device_vector.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_scan.cuh>
#include <numeric>
#include <random>
#include <string>
#include <vector>

#include "timing.hpp"

namespace {

using Words = std::vector<std::uint32_t>;

void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "%s\n", cudaGetErrorString(status));
  std::exit(1);
}

// Like each of CUB's algorithms, `call` is first asked for the size of its scratch memory.
template <class Call, class IsRight>
bool measure(const char* work, const Words& input, Call call, IsRight is_right) {
  const thrust::device_vector<std::uint32_t> from(input);
  thrust::device_vector<std::uint32_t> to(input.size());
  std::size_t bytes = 0;
  check(call(nullptr, bytes, from.data().get(), to.data().get()));
  thrust::device_vector<char> scratch(bytes);
  std::vector<double> times(21);
  for (double& time : times) {
    time = bench::seconds_of([&] {
      check(call(scratch.data().get(), bytes, from.data().get(), to.data().get()));
      check(cudaDeviceSynchronize());
    });
  }
  Words result(input.size());
  thrust::copy(to.begin(), to.end(), result.begin());
  const bool right = is_right(result);
  std::printf("%-5s %10zu %-14s %10.3f ms%s\n", work, input.size(), "CUB",
              1e3 * bench::median(times), right ? "" : "  WRONG");
  return right;
}

bool run_at(std::size_t count) {
  Words input(count);
  std::ranges::generate(input, std::mt19937());
  const auto items = static_cast<std::uint32_t>(count);
  const bool scans = measure(
      "scan", input,
      [=](void* scratch, std::size_t& bytes, const std::uint32_t* from, std::uint32_t* to) {
        return cub::DeviceScan::InclusiveSum(scratch, bytes, from, to, items);
      },
      [&](Words& result) {
        std::adjacent_difference(result.begin(), result.end(), result.begin());
        return result == input;
      });
  const bool sorts = measure(
      "sort", input,
      [=](void* scratch, std::size_t& bytes, const std::uint32_t* from, std::uint32_t* to) {
        return cub::DeviceRadixSort::SortKeys(scratch, bytes, from, to, items);
      },
      [&](const Words& result) {
        return std::ranges::is_sorted(result) &&
               std::reduce(result.begin(), result.end()) == std::reduce(input.begin(), input.end());
      });
  return scans && sorts;
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::size_t> counts;
  for (int i = 1; i < argc; ++i) counts.push_back(std::stoull(argv[i]));
  if (counts.empty()) counts.push_back(1U << 26U);
  return std::ranges::count_if(counts, run_at) == std::ssize(counts) ? 0 : 1;
}
