#include "queue/launch_errors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>

namespace clade::detail {
namespace {

// Empty if the group size has no fault.
std::string group_size_fault(const Grid& grid, const KernelLimits& kernel,
                             const DeviceLimits& device) {
  const std::span<const std::size_t> local = grid.local_sizes();
  std::array<std::size_t, 3> padded{1, 1, 1};
  std::ranges::copy(local, padded.begin());
  if (kernel.required_work_group_size[0] != 0 && kernel.required_work_group_size != padded) {
    return fmt::format("the kernel requires groups of {}",
                       fmt::join(kernel.required_work_group_size, "x"));
  }
  const std::size_t items =
      std::accumulate(local.begin(), local.end(), std::size_t{1}, std::multiplies());
  if (items > kernel.max_work_group_size) {
    return fmt::format("a group of {} work-items is over this kernel's limit of {}", items,
                       kernel.max_work_group_size);
  }
  for (std::size_t axis = 0; axis < local.size(); ++axis) {
    if (local[axis] > device.max_work_item_sizes[axis]) {
      return fmt::format("local size {} is over the device's limit of {} in dimension {}",
                         local[axis], device.max_work_item_sizes[axis], axis);
    }
    if (grid.global_sizes()[axis] % local[axis] != 0) {
      return fmt::format("local size {} does not divide global size {}", local[axis],
                         grid.global_sizes()[axis]);
    }
  }
  return {};
}

}  // namespace

void throw_launch_refused(const KernelState& kernel, const Device& device, const Grid& grid,
                          Status status) {
  const std::string action =
      fmt::format("launch \"{}\" over {}", kernel.signature.name, to_string(grid));
  const KernelLimits limits = kernel.limits(device);
  if (status == Status::invalid_work_group_size || status == Status::invalid_work_item_size) {
    const std::string fault = group_size_fault(grid, limits, device.limits());
    if (!fault.empty()) throw ArgumentError(fmt::format("{}: {}", action, fault), status);
  }
  raw::throw_status(status, action);
}

}  // namespace clade::detail
