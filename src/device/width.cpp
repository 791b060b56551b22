#include "device/width.hpp"

#include <clade/raw/generated/core_functions.hpp>

#include "device/device_state.hpp"
#include "device/query.hpp"

#include <algorithm>

namespace clade::detail {
namespace {

constexpr std::uint32_t lanes_per_width = 128;

// The answer to a vendor's own query, or an empty one. A refusal must not hide the device.
template <class T>
T ask_vendor(const DeviceState& device, const std::string& extension, DeviceInfo what) {
  if (!std::ranges::binary_search(device.sorted_extensions, extension)) return {};
  try {
    return query<T>(raw::get_device_info, device.native, what);
  } catch (const Error&) {
    return {};
  }
}

// A compute unit has 64 lanes. From RDNA on, AMD's own driver counts pairs of them, and then
// reports twice the SIMD units for each.
std::uint32_t amd_lanes_per_unit(const DeviceState& device) {
  const auto count = [&](DeviceInfo what) {
    return ask_vendor<std::uint32_t>(device, "cl_amd_device_attribute_query", what);
  };
  return std::max(64U,
                  count(DeviceInfo::simd_per_compute_unit_amd) * count(DeviceInfo::simd_width_amd));
}

// An execution unit is as wide as the smallest sub-group.
std::uint32_t lanes_per_execution_unit(const DeviceState& device) {
  const auto sizes = ask_vendor<std::vector<std::size_t>>(device, "cl_intel_required_subgroup_size",
                                                          DeviceInfo::sub_group_sizes_intel);
  return sizes.empty() ? 8 : static_cast<std::uint32_t>(std::ranges::min(sizes));
}

std::uint32_t lanes_per_unit(const DeviceState& device) {
  if (!contains(device.type, DeviceType::gpu)) return lanes_per_width;
  switch (device.driver.compute_unit) {
    case ComputeUnit::simd_cluster: return amd_lanes_per_unit(device);
    case ComputeUnit::execution_unit: return lanes_per_execution_unit(device);
    case ComputeUnit::multiprocessor: break;
  }
  return lanes_per_width;
}

}  // namespace

std::uint32_t read_width(const DeviceState& device) {
  const std::uint32_t lanes = device.limits.compute_units * lanes_per_unit(device);
  return (lanes + lanes_per_width - 1) / lanes_per_width;
}

}  // namespace clade::detail
