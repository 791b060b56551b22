#include "device/shuffles.hpp"

#include "base/system.hpp"
#include "device/device_state.hpp"

namespace clade::detail {

int ptx_architecture(const Device& device) {
  if (!driver_of(device).accepts_inline_ptx || environment_variable("CLADE_PTX") == "0") return 0;
  return static_cast<int>((10 * device.info<DeviceInfo::compute_capability_major_nv>()) +
                          device.info<DeviceInfo::compute_capability_minor_nv>());
}

bool shuffles_in_sub_groups(const Device& device) {
  if (driver_of(device).emulates_sub_groups) return false;
  return device.supports("cl_intel_subgroups") ||
         (device.supports(Feature::sub_groups) &&
          (device.supports("cl_khr_subgroup_shuffle") || driver_of(device).has_unlisted_shuffles));
}

}  // namespace clade::detail
