#include "run/measurement.hpp"

#include "run/device_probes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace clade::cli {
namespace {

// Each buffer counts once, and twice if it held something that the kernel has changed.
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

double median_milliseconds(const Measurement& measured) {
  return measured.milliseconds[measured.milliseconds.size() / 2];
}

std::optional<double> gigabytes_per_second(const Measurement& measured) {
  if (median_milliseconds(measured) == 0) return std::nullopt;
  return static_cast<double>(measured.moved_bytes) / median_milliseconds(measured) / 1e6;
}

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

std::string three_digits(double number) {
  return number >= 100 ? fmt::format("{:.0f}", number) : fmt::format("{:.3g}", number);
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
    on_device.check_margins();
  }
  Measurement measured{settled_grid(queue, job.kernel, job.grid, arguments)};
  do {
    if (repeat > 0) on_device.restore_inputs();
    measured.milliseconds.push_back(run());
  } while (std::ssize(measured.milliseconds) < repeat);
  on_device.check_margins();
  std::ranges::sort(measured.milliseconds);

  measured.moved_bytes = bytes_moved(job, on_device);
  measured.resources = kernel_resources(job.kernel, queue.device());
  for (const Value& value : job.values)
    measured.resources.local_memory_bytes += value.local_count * value.type.size();
  if (is_simulated(queue.device()) || std::ranges::count(job.grid.global_sizes(), 0U) != 0)
    return measured;
  if (measured.grid.local_sizes().empty())
    measured.grid = measured.grid.local(drivers_local_size(queue, measured.grid));
  if (measured.moved_bytes != 0)
    measured.copy_bytes_per_second = copy_speed(queue, measured.moved_bytes);
  return measured;
}

void print_measurement(const Job& job, const Measurement& measured) {
  const Grid& grid = measured.grid;
  const std::vector<double>& times = measured.milliseconds;
  fmt::print(
      "device: {}\nkernel: {} over {}, {:.3f} ms{}\n", job.context.device.name(),
      job.signature.name, to_string(job.grid.groups() == Grid::Groups::automatic ? job.grid : grid),
      median_milliseconds(measured),
      times.size() == 1
          ? ""
          : fmt::format(" (median of {} runs, best {:.3f} ms)", times.size(), times.front()));
  if (!grid.local_sizes().empty())
    fmt::print("local size: {}\n", fmt::join(grid.local_sizes(), "x"));
  if (const auto speed = gigabytes_per_second(measured); speed && measured.copy_bytes_per_second) {
    fmt::print("bandwidth: {} GB/s for {} bytes; a copy of as many reaches {} GB/s\n",
               three_digits(*speed), measured.moved_bytes,
               three_digits(*measured.copy_bytes_per_second / 1e9));
  }
  const KernelResources& used = measured.resources;
  fmt::print("memory: {} bytes local, {} private{}{}\n", used.local_memory_bytes,
             used.private_memory_bytes,
             used.registers ? fmt::format(", {} registers", *used.registers) : "",
             used.spill_bytes ? fmt::format(", {} bytes spilled", *used.spill_bytes) : "");
}

void add_measurement(Json& json, const Measurement& measured) {
  const Grid& grid = measured.grid;
  json["global"] = grid.global_sizes();
  json["local"] = grid.local_sizes().empty() ? Json() : Json(grid.local_sizes());
  json["runs"] = measured.milliseconds.size();
  json["milliseconds"] = median_milliseconds(measured);
  json["best_milliseconds"] = measured.milliseconds.front();
  json["bytes"] = measured.moved_bytes;
  json["gb_per_second"] = or_null(gigabytes_per_second(measured));
  json["copy_gb_per_second"] =
      measured.copy_bytes_per_second ? Json(*measured.copy_bytes_per_second / 1e9) : Json();
  json["local_memory_bytes"] = measured.resources.local_memory_bytes;
  json["private_memory_bytes"] = measured.resources.private_memory_bytes;
  json["registers"] = or_null(measured.resources.registers);
  json["spill_bytes"] = or_null(measured.resources.spill_bytes);
}

}  // namespace clade::cli
