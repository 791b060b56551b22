#pragma once

#include <clade/runtime/kernel_resources.hpp>

#include "json.hpp"
#include "run/device_arguments.hpp"

namespace clade::cli {

/// What `clade run` reports of a kernel's runs.
struct Measurement {
  /// As the driver got it, with the local size wherever that can be had.
  Grid grid;
  /// In ascending order.
  std::vector<double> milliseconds{};
  std::size_t moved_bytes = 0;
  std::optional<double> copy_bytes_per_second{};
  /// With the local memory of the arguments.
  KernelResources resources{};
};

/// Runs the job once or, after a warm-up, `repeat` times. The last run's results stay on the
/// device.
[[nodiscard]] Measurement measure(const Queue& queue, const Job& job,
                                  const DeviceArguments& on_device, int repeat);

void print_measurement(const Job& job, const Measurement& measured);
void add_measurement(Json& json, const Measurement& measured);

}  // namespace clade::cli
