#include "device/driver_facts.hpp"

#include <clade/raw/generated/core_functions.hpp>

#include "device/query.hpp"

namespace clade::detail {

DriverFacts read_driver_facts(raw::cl_device_id device) {
  const auto platform =
      query<raw::cl_platform_id>(raw::get_device_info, device, raw::DeviceInfo::platform);
  const auto platform_name =
      query<std::string>(raw::get_platform_info, platform, raw::PlatformInfo::name);
  const auto vendor_id =
      query<std::uint32_t>(raw::get_device_info, device, raw::DeviceInfo::vendor_id);
  constexpr std::uint32_t nvidia_id = 0x10DE;
  const bool is_pocl = platform_name == "Portable Computing Language";
  const bool is_oclgrind = platform_name == "Oclgrind";
  const bool is_intel_cpu = platform_name == "Intel(R) OpenCL";
  // PoCL drives NVIDIA's GPUs too: it has a compiler of its own, but waits through theirs.
  const bool is_nvidia_driver = platform_name.starts_with("NVIDIA");
  const bool is_nvidia_hardware = vendor_id == nvidia_id;
  return {.compiler_needs_lock = is_oclgrind,
          .log_counts_assembled_lines = is_oclgrind,
          .recompiles_for_binary = is_pocl,
          .miscompiles_boolean_vectors = is_oclgrind,
          .accepts_inline_ptx = is_nvidia_driver,
          .compiles_for_each_local_size = is_pocl,
          .overruns_local_memory = is_pocl,
          .mishandles_object_typedefs = is_pocl,
          .runs_commands_inside_flush = is_oclgrind,
          .spins_while_waiting = is_nvidia_hardware,
          .cancels_late = is_nvidia_driver,
          .leaks_in_command_buffers = is_intel_cpu,
          .uses_released_sub_devices = is_pocl,
          .crashes_on_release_at_exit = is_oclgrind};
}

}  // namespace clade::detail
