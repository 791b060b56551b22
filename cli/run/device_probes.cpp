#include "run/device_probes.hpp"

#include <algorithm>

namespace clade::cli {
namespace {

constexpr std::size_t max_copy_bytes = std::size_t{1} << 29U;
// A shorter copy is over before more than one thread has started.
constexpr std::size_t min_kernel_copy_bytes = std::size_t{1} << 18U;

Kernel only_kernel_of(const Queue& queue, std::string_view source) {
  const Program program = Program::from_source(queue.context(), source);
  program.build();
  return program.kernels().front();
}

}  // namespace

std::optional<double> copy_speed(const Queue& queue, std::size_t moved_bytes) try {
  const std::size_t most =
      std::min<std::uint64_t>(max_copy_bytes, queue.device().limits().max_allocation_bytes);
  const std::size_t count =
      std::max<std::size_t>(std::min(moved_bytes / 2, most) / sizeof(UInt4), 1);
  const Buffer<UInt4> from(queue.context(), count);
  const Buffer<UInt4> to(queue.context(), count);
  queue.fill(from, UInt4());
  Kernel copy;
  if (from.size_bytes() >= min_kernel_copy_bytes) {
    copy = only_kernel_of(queue, R"(
      kernel void copy(global const uint4* from, global uint4* to, ulong count) {
        if (get_global_id(0) < count) to[get_global_id(0)] = from[get_global_id(0)];
      })");
  }
  std::uint64_t nanoseconds = UINT64_MAX;
  const auto time = [&](const Event& done) {
    nanoseconds = std::min(nanoseconds, done.times().duration_ns());
  };
  for (int run = 0; run < 5; ++run) {
    time(queue.copy_async(from, to));
    if (copy) time(queue.launch_async(copy, Grid{count}.rounded_up(), from, to, count));
  }
  if (nanoseconds == 0) return std::nullopt;
  return 2e9 * static_cast<double>(from.size_bytes()) / static_cast<double>(nanoseconds);
} catch (const OutOfMemory&) {
  return std::nullopt;
}

std::vector<std::size_t> driver_local_size(const Queue& queue, const Grid& grid) {
  const Kernel ask = only_kernel_of(queue, R"(
    kernel void ask(global uint* sizes) {
      if ((get_global_id(0) | get_global_id(1) | get_global_id(2)) == 0)
        vstore3((uint3)(get_local_size(0), get_local_size(1), get_local_size(2)), 0, sizes);
    })");
  const Buffer<std::uint32_t> sizes(queue.context(), 3);
  queue.launch(ask, grid.local_by_driver(), sizes);
  const std::vector<std::uint32_t> answer = queue.read(sizes, 0, grid.rank());
  return {answer.begin(), answer.end()};
}

}  // namespace clade::cli
