#include "ops/hardware.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/arithmetic.hpp"
#include "device/device_state.hpp"
#include "device/shuffles.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view ptx_functions =
#include "ops/ptx.cl.inc"
    ;
constexpr std::string_view matrix_ptx_functions =
#include "ops/product/cl/matrix_ptx.cl.inc"
    ;

bool fences_device(const Device& device) {
  if (device.version().major < 3) return device.version().major == 2;
  return contains(device.info<DeviceInfo::atomic_fence_capabilities>(),
                  DeviceAtomicCapabilities::order_acq_rel | DeviceAtomicCapabilities::scope_device);
}

compiler::Target target_of(const Device& device) {
  // Some drivers report a single core's cache.
  constexpr std::size_t least_cache_bytes = std::size_t{32} << 20U;
  const DeviceLimits limits = device.limits();
  const std::int64_t native_width = device.info<DeviceInfo::native_vector_width_float>();
  const detail::DriverFacts& driver = detail::driver_of(device);
  const int sm = detail::ptx_architecture(device);
  const bool takes_ptx = sm != 0;
  return {
      .family = device.is_cpu() && !device.is_gpu() ? compiler::Family::cpu : compiler::Family::gpu,
      .device_width = detail::width_of(device),
      .max_group_size = static_cast<std::int64_t>(
          std::min(limits.max_work_group_size, limits.max_work_item_sizes[0])),
      .local_bytes = limits.local_memory_bytes,
      .argument_bytes = limits.max_argument_bytes,
      .alignment_bytes = limits.sub_buffer_alignment_bytes,
      .cache_bytes = std::max<std::size_t>(device.info<DeviceInfo::global_mem_cache_size>(),
                                           least_cache_bytes),
      .vector_width =
          static_cast<int>(std::clamp<std::int64_t>(compiler::floor_pow2(native_width), 4, 16)),
      .inline_ptx = takes_ptx,
      .sm = sm,
      .sinks_loads = driver.sinks_loads,
      .splits_narrow_vectors = driver.splits_narrow_vectors,
      .language = static_cast<int>(std::min<unsigned>(device.version().major, 3)),
      .sub_group_shuffles = detail::shuffles_in_sub_groups(device),
      .float_atomics = takes_ptx || device.supports("cl_ext_float_atomics"),
      .fences_device = takes_ptx || fences_device(device),
      .rounds_quotients = contains(device.info<DeviceInfo::single_fp_config>(),
                                   DeviceFpConfig::correctly_rounded_divide_sqrt),
      .has_doubles = device.supports(Feature::fp64),
  };
}

// A CPU's kernels depend on its registers, whoever made it.
std::string architecture_of(const compiler::Target& target) {
  if (target.family == compiler::Family::cpu) {
    return fmt::format("simd{}", 32 * target.vector_width);
  }
  return target.sm != 0 ? fmt::format("sm_{}", target.sm) : std::string();
}

}  // namespace

bool Hardware::has(Ptx instructions) const {
  if (!probed.contains(instructions)) probed[instructions] = probe && probe(*this, instructions);
  return probed[instructions];
}

Hardware hardware_of(const Device& device) {
  const compiler::Target target = target_of(device);
  return {.target = target,
          .device = device.name(),
          .architecture = architecture_of(target),
          .vendor = std::string(detail::driver_of(device).vendor),
          .driver = detail::driver_of(device),
          .limits_registers = device.supports("cl_nv_compiler_options"),
          .tuned = {},
          .on_trial = {},
          .ptx_source = ptx_functions,
          .matrix_ptx_source = matrix_ptx_functions,
          .probe = {},
          .probed = {}};
}

}  // namespace clade::ops
