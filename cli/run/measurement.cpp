#include "run/measurement.hpp"

#include "run/device_probes.hpp"

#include <algorithm>

namespace clade::cli {
namespace {

// An estimate: each buffer counts once, or twice if it was not all zeros and the kernel changed it.
std::size_t bytes_moved(const Job& job, const DeviceArguments& on_device) {
  std::size_t total = 0;
  for (std::size_t index = 0; index < job.values.size(); ++index) {
    const Value& value = job.values[index];
    if (!value.is_memory()) continue;
    const std::span<const std::byte> bytes = value.array.bytes();
    const bool is_updated = !value.is_const && std::ranges::any_of(bytes, [](std::byte each) {
      return each != std::byte{0};
    }) && on_device.has_changed(index);
    total += bytes.size() * (is_updated ? 2 : 1);
  }
  return total;
}

}  // namespace

Measurement measure(const Queue& queue, const Job& job, const DeviceArguments& on_device,
                    int repeat) {
  const std::span<const Argument> arguments = on_device.arguments();
  const auto run = [&] {
    const Event done = queue.launch_async(job.kernel, job.grid, arguments);
    return static_cast<double>(done.times().duration_ns()) / 1e6;
  };
  if (repeat > 0) {
    run();
    on_device.check_guards();
  }
  Measurement measured{settled_grid(queue, job.kernel, job.grid, arguments)};
  do {
    if (repeat > 0) on_device.restore_inputs();
    measured.milliseconds.push_back(run());
  } while (std::ssize(measured.milliseconds) < repeat);
  on_device.check_guards();
  std::ranges::sort(measured.milliseconds);

  measured.moved_bytes = bytes_moved(job, on_device);
  measured.resources = kernel_resources(job.kernel, queue.device());
  std::size_t group_items = 1;
  for (const std::size_t side : measured.grid.local_sizes()) group_items *= side;
  for (const Value& value : job.values) {
    measured.resources.local_memory_bytes +=
        value.local_count * value.type.size() * (value.is_local_per_item ? group_items : 1);
  }
  if (is_simulated(queue.device()) || std::ranges::count(job.grid.global_sizes(), 0U) != 0)
    return measured;
  if (measured.grid.local_sizes().empty())
    measured.grid = measured.grid.local(driver_local_size(queue, measured.grid));
  if (measured.moved_bytes != 0)
    measured.copy_bytes_per_second = copy_speed(queue, measured.moved_bytes);
  return measured;
}

}  // namespace clade::cli
