// Generated from the Khronos OpenCL registry by tools/generator. Do not edit.

#pragma once

#include <clade/raw/flags.hpp>

#include <cstdint>
#include <string>

namespace clade::raw {

/// The values of `cl_build_status`.
enum class BuildStatus : std::int32_t {
  success = 0,
  none = -1,
  error = -2,
  in_progress = -3,
};
[[nodiscard]] std::string to_string(BuildStatus value);

/// The values of `cl_kernel_arg_access_qualifier`.
enum class KernelArgAccessQualifier : std::uint32_t {
  read_only = 0x11A0,
  write_only = 0x11A1,
  read_write = 0x11A2,
  none = 0x11A3,
};
[[nodiscard]] std::string to_string(KernelArgAccessQualifier value);

/// The values of `cl_kernel_arg_address_qualifier`.
enum class KernelArgAddressQualifier : std::uint32_t {
  global = 0x119B,
  local = 0x119C,
  constant = 0x119D,
  private_ = 0x119E,
};
[[nodiscard]] std::string to_string(KernelArgAddressQualifier value);

/// The values of `cl_kernel_arg_info`.
enum class KernelArgInfo : std::uint32_t {
  address_qualifier = 0x1196,
  access_qualifier = 0x1197,
  type_name = 0x1198,
  type_qualifier = 0x1199,
  name = 0x119A,
};
[[nodiscard]] std::string to_string(KernelArgInfo value);

/// The bits of `cl_kernel_arg_type_qualifier`.
enum class KernelArgTypeQualifier : std::uint64_t {
  none = 0,
  const_ = 1,
  restrict_ = 2,
  volatile_ = 4,
  pipe = 8,
};
template <>
inline constexpr bool is_flag_set<KernelArgTypeQualifier> = true;
[[nodiscard]] std::string to_string(KernelArgTypeQualifier value);

/// The values of `cl_kernel_exec_info`.
enum class KernelExecInfo : std::uint32_t {
  svm_ptrs = 0x11B6,
  svm_fine_grain_system = 0x11B7,
  svm_indirect_access_khr = 0x11BB,
  workgroup_batch_size_arm = 0x41E5,
  workgroup_batch_size_modifier_arm = 0x41E6,
  warp_count_limit_arm = 0x41E8,
  compute_unit_max_queued_batches_arm = 0x41F1,
  indirect_host_access_intel = 0x4200,
  indirect_device_access_intel = 0x4201,
  indirect_shared_access_intel = 0x4202,
  usm_ptrs_intel = 0x4203,
  device_ptrs_ext = 0x5002,
};
[[nodiscard]] std::string to_string(KernelExecInfo value);

/// The values of `cl_kernel_info`.
enum class KernelInfo : std::uint32_t {
  function_name = 0x1190,
  num_args = 0x1191,
  reference_count = 0x1192,
  context = 0x1193,
  program = 0x1194,
  attributes = 0x1195,
  max_warp_count_arm = 0x41E9,
};
[[nodiscard]] std::string to_string(KernelInfo value);

/// The values of `cl_kernel_sub_group_info`.
enum class KernelSubGroupInfo : std::uint32_t {
  local_size_for_sub_group_count = 0x11B8,
  max_num_sub_groups = 0x11B9,
  compile_num_sub_groups = 0x11BA,
  max_sub_group_size_for_ndrange = 0x2033,
  sub_group_count_for_ndrange = 0x2034,
  max_sub_group_size_for_ndrange_khr = 0x2033,
  sub_group_count_for_ndrange_khr = 0x2034,
  compile_sub_group_size_intel = 0x410A,
};
[[nodiscard]] std::string to_string(KernelSubGroupInfo value);

/// The values of `cl_kernel_work_group_info`.
enum class KernelWorkGroupInfo : std::uint32_t {
  work_group_size = 0x11B0,
  compile_work_group_size = 0x11B1,
  local_mem_size = 0x11B2,
  preferred_work_group_size_multiple = 0x11B3,
  private_mem_size = 0x11B4,
  global_work_size = 0x11B5,
  spill_mem_size_intel = 0x4109,
  allocations_info_intel = 0x425A,
};
[[nodiscard]] std::string to_string(KernelWorkGroupInfo value);

/// The values of `cl_program_binary_type`.
enum class ProgramBinaryType : std::uint32_t {
  none = 0,
  compiled_object = 1,
  library = 2,
  executable = 4,
  intermediate = 0x40E1,
};
[[nodiscard]] std::string to_string(ProgramBinaryType value);

/// The values of `cl_program_build_info`.
enum class ProgramBuildInfo : std::uint32_t {
  status = 0x1181,
  options = 0x1182,
  log = 0x1183,
  binary_type = 0x1184,
  global_variable_total_size = 0x1185,
};
[[nodiscard]] std::string to_string(ProgramBuildInfo value);

/// The values of `cl_program_info`.
enum class ProgramInfo : std::uint32_t {
  reference_count = 0x1160,
  context = 0x1161,
  num_devices = 0x1162,
  devices = 0x1163,
  source = 0x1164,
  binary_sizes = 0x1165,
  binaries = 0x1166,
  num_kernels = 0x1167,
  kernel_names = 0x1168,
  il = 0x1169,
  scope_global_ctors_present = 0x116A,
  scope_global_dtors_present = 0x116B,
  il_khr = 0x1169,
  num_host_pipes_intel = 0x4216,
  host_pipe_names_intel = 0x4217,
};
[[nodiscard]] std::string to_string(ProgramInfo value);

}  // namespace clade::raw
