#include "device/driver_facts.hpp"

#include <clade/raw/generated/core_functions.hpp>

#include "base/system.hpp"
#include "device/query.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace clade::detail {
namespace {

int major_driver_version(raw::cl_device_id device) {
  const auto text =
      query<std::string>(raw::get_device_info, device, raw::DeviceInfo::driver_version);
  int major = 0;
  std::from_chars(text.data(), text.data() + text.size(), major);
  return major;
}

enum class Vendor : std::uint8_t { other, amd, intel, nvidia };

std::string_view name_of(Vendor vendor) {
  constexpr auto names = std::to_array<std::string_view>({"", "amd", "intel", "nvidia"});
  return names.at(static_cast<std::size_t>(vendor));
}

// By the vendor's PCI number.
Vendor read_vendor(raw::cl_device_id device) {
  switch (query<std::uint32_t>(raw::get_device_info, device, raw::DeviceInfo::vendor_id)) {
    case 0x1002: return Vendor::amd;
    case 0x10DE: return Vendor::nvidia;
    case 0x8086: return Vendor::intel;
    default: return Vendor::other;
  }
}

bool is_intel(std::string_view platform_name) { return platform_name.starts_with("Intel"); }
bool is_nvidia(std::string_view platform_name) { return platform_name.starts_with("NVIDIA"); }

// Intel's compiler reports each of its steps.
bool is_routine_for_intel(std::string_view line) {
  constexpr auto starts = std::to_array<std::string_view>(
      {"Compilation started", "Compilation done", "Linking started", "Linking done",
       "Device build started", "Device build done", "Options used by backend compiler:",
       "Reload Program Binary Object", "remark: <unknown>:0:0:", "Done."});
  return std::ranges::any_of(starts, [&](auto start) { return line.starts_with(start); }) ||
         (line.starts_with("Kernel ") && line.find(" vectorized") != std::string_view::npos);
}

// NVIDIA's compiler warns of every kernel.
bool is_routine_for_nvidia(std::string_view line) {
  return line.find("is a kernel, so overriding noinline") != std::string_view::npos;
}

ComputeUnit compute_unit_of(Vendor vendor, bool is_intel_gpu) {
  if (vendor == Vendor::amd) return ComputeUnit::simd_cluster;
  return is_intel_gpu ? ComputeUnit::execution_unit : ComputeUnit::multiprocessor;
}

}  // namespace

LogFormat log_format_of(std::string_view platform_name) {
  if (is_intel(platform_name)) return {.is_routine_line = is_routine_for_intel};
  if (platform_name == "Oclgrind") return {.assembled_file_name = "input.cl"};
  if (!is_nvidia(platform_name)) return {};
  // To describe a kernel that has no parameters it writes empty lists, which its assembler refuses.
  return {.assembled_file_name = "<kernel>",
          .is_routine_line = is_routine_for_nvidia,
          .argument_info_failure = "fatal   : Parsing error near '}'"};
}

std::span<const char* const> compiler_variables() noexcept {
  static constexpr std::array names{
      "POCL_EXTRA_BUILD_FLAGS", "POCL_LLVM_CPU_NAME",           "POCL_KERNELLIB_NAME",
      "POCL_WORK_GROUP_METHOD", "CL_CONFIG_CPU_TARGET_ARCH",    "OCLGRIND_BUILD_OPTIONS",
      "AMD_OCL_BUILD_OPTIONS",  "AMD_OCL_BUILD_OPTIONS_APPEND", "OverrideDefaultFP64Settings"};
  return names;
}

DriverFacts read_driver_facts(raw::cl_device_id device) {
  const auto platform =
      query<raw::cl_platform_id>(raw::get_device_info, device, raw::DeviceInfo::platform);
  const auto platform_name =
      query<std::string>(raw::get_platform_info, platform, raw::PlatformInfo::name);
  const Vendor vendor = read_vendor(device);
  const bool is_pocl = platform_name == "Portable Computing Language";
  const bool is_pocl_7 = is_pocl && major_driver_version(device) >= 7;
  const bool is_oclgrind = platform_name == "Oclgrind";
  const bool is_intel_cpu = platform_name == "Intel(R) OpenCL";
  // PoCL drives NVIDIA's GPUs too: it has a compiler of its own, but waits through theirs.
  const bool is_nvidia_driver = is_nvidia(platform_name);
  const bool is_nvidia_hardware = vendor == Vendor::nvidia;
  const bool is_cpu =
      contains(query<raw::DeviceType>(raw::get_device_info, device, raw::DeviceInfo::type),
               raw::DeviceType::cpu);
  const bool is_intel_gpu = is_intel(platform_name) && !is_cpu;
  // A group runs on one of its threads. The rest is for spilled values, and for PoCL itself.
  const std::size_t pocl_stack_bytes = default_stack_bytes() / 4 * 3;
  return {.vendor = name_of(vendor),
          .compute_unit = compute_unit_of(vendor, is_intel_gpu),
          .has_unlisted_shuffles = vendor == Vendor::amd,
          .works_in_host_memory = is_cpu && (is_pocl || is_intel_cpu),
          .has_many_registers = vendor == Vendor::nvidia || vendor == Vendor::amd,
          .has_few_registers = vendor == Vendor::intel,
          .spills_wide_sums = vendor == Vendor::amd,
          .emulates_long_integers = vendor == Vendor::intel,
          .reserves_local_memory = is_nvidia_driver,
          .sinks_loads = is_nvidia_driver,
          .splits_narrow_vectors = is_nvidia_driver,
          .compiler_needs_lock = is_oclgrind,
          .compiles_in_parallel = is_nvidia_driver || is_intel_gpu,
          .log = log_format_of(platform_name),
          .has_amdgpu_binaries = vendor == Vendor::amd,
          .recompiles_for_binary = is_pocl,
          .miscompiles_boolean_vectors = is_oclgrind,
          .accepts_inline_ptx = is_nvidia_driver,
          .emulates_sub_groups = is_pocl,
          .compiles_for_each_local_size = is_pocl,
          .understates_kernel_groups = is_nvidia_driver,
          .overruns_local_memory = is_pocl,
          .unchecked_stack_bytes = is_pocl && is_cpu ? pocl_stack_bytes : 0,
          .mishandles_object_typedefs = is_pocl,
          .runs_commands_inside_flush = is_oclgrind,
          .spins_while_waiting = is_nvidia_hardware,
          .cancelling_upsets_queue = !is_intel_cpu && !is_oclgrind,
          .callback_hides_failure = is_pocl,
          .races_while_cancelling = is_pocl,
          .uses_cancelled_events = is_pocl && !is_pocl_7,
          .leaks_in_command_buffers = is_intel_cpu,
          .hangs_freeing_unordered_queues = is_intel_cpu,
          .mishandles_freed_sub_buffers = is_pocl_7,
          .uses_released_sub_devices = is_pocl,
          .crashes_on_release_at_exit = is_oclgrind};
}

}  // namespace clade::detail
