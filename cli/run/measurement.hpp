#pragma once

#include <clade/runtime/kernel_resources.hpp>

#include "run/device_arguments.hpp"

namespace clade::cli {

/// What `clade run` reports of a kernel's runs.
struct Measurement {
  /// The grid of the launch, with its local size if that is known.
  Grid grid;
  /// In ascending order.
  std::vector<double> milliseconds{};
  std::size_t moved_bytes = 0;
  std::optional<double> copy_bytes_per_second{};
  /// These include the local memory that the arguments ask for.
  KernelResources resources{};
};

/// Runs the job once or, after a warm-up, `repeat` times. The last run's results stay on the
/// device.
[[nodiscard]] Measurement measure(const Queue& queue, const Job& job,
                                  const DeviceArguments& on_device, int repeat);

}  // namespace clade::cli
