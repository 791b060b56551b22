#include "tensor/target.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/arithmetic.hpp"

namespace clade::detail {

compiler::Target target_for(const Device& device) {
  // Some drivers report a single core's cache.
  constexpr std::size_t least_cache_bytes = std::size_t{32} << 20U;
  const DeviceLimits limits = device.limits();
  const std::int64_t native_width = device.info<DeviceInfo::native_vector_width_float>();
  return {
      .family = device.is_cpu() && !device.is_gpu() ? compiler::Family::cpu : compiler::Family::gpu,
      .compute_units = limits.compute_units,
      .max_group_size = static_cast<std::int64_t>(
          std::min(limits.max_work_group_size, limits.max_work_item_sizes[0])),
      .local_bytes = limits.local_memory_bytes,
      .argument_bytes = limits.max_argument_bytes,
      .cache_bytes = std::max<std::size_t>(device.info<DeviceInfo::global_mem_cache_size>(),
                                           least_cache_bytes),
      .vector_width =
          static_cast<int>(std::clamp<std::int64_t>(compiler::floor_pow2(native_width), 4, 16)),
      // The platform is checked too, since PoCL also drives NVIDIA's GPUs.
      .ptx_shuffles = device.supports("cl_nv_device_attribute_query") &&
                      device.platform().name().starts_with("NVIDIA"),
  };
}

bool has_f64(const Device& device) { return device.supports("cl_khr_fp64"); }

void require_support(const Device& device, const compiler::Step& step) {
  if (step.needs_f64 && !has_f64(device)) {
    throw Unsupported(fmt::format(
        "eval: the formula uses f64, but \"{}\" lacks cl_khr_fp64; make its tensors f32",
        device.name()));
  }
  if (step.needs_64_bit_atomics && !device.supports("cl_khr_int64_base_atomics")) {
    throw Unsupported(
        fmt::format("scatter_add: \"{}\" lacks cl_khr_int64_base_atomics; use a dtype of 32 bits",
                    device.name()));
  }
}

}  // namespace clade::detail
