// Generated from the Khronos OpenCL registry by tools/generator. Do not edit.

#pragma once

#include <clade/raw/flags.hpp>

#include <cstdint>
#include <string>

namespace clade::raw {

/// The values of `cl_context_info`.
enum class ContextInfo : std::uint32_t {
  reference_count = 0x1080,
  devices = 0x1081,
  properties = 0x1082,
  num_devices = 0x1083,
  adapter_d3d9_khr = 0x2025,
  adapter_d3d9ex_khr = 0x2026,
  adapter_dxva_khr = 0x2027,
  d3d10_device_khr = 0x4014,
  d3d11_device_khr = 0x401D,
  d3d9_device_intel = 0x4026,
  d3d10_prefer_shared_resources_khr = 0x402C,
  d3d11_prefer_shared_resources_khr = 0x402D,
  d3d9ex_device_intel = 0x4072,
  dxva_device_intel = 0x4073,
  va_api_display_intel = 0x4097,
  perf_hint_qcom = 0x40C2,
};
[[nodiscard]] std::string to_string(ContextInfo value);

/// The tags of `cl_context_properties`.
enum class ContextProperty : std::intptr_t {
  platform = 0x1084,
  interop_user_sync = 0x1085,
  gl_context_khr = 0x2008,
  egl_display_khr = 0x2009,
  glx_display_khr = 0x200A,
  wgl_hdc_khr = 0x200B,
  cgl_sharegroup_khr = 0x200C,
  memory_initialize_khr = 0x2030,
  terminate_khr = 0x2032,
  printf_callback_arm = 0x40B0,
  printf_buffersize_arm = 0x40B1,
  safety_properties_img = 0x40D9,
  show_diagnostics_intel = 0x4106,
};
[[nodiscard]] std::string to_string(ContextProperty value);

/// The bits of `cl_device_affinity_domain`.
enum class DeviceAffinityDomain : std::uint64_t {
  numa = 1,
  l4_cache = 2,
  l3_cache = 4,
  l2_cache = 8,
  l1_cache = 0x10,
  next_partitionable = 0x20,
};
template <>
inline constexpr bool is_flag_set<DeviceAffinityDomain> = true;
[[nodiscard]] std::string to_string(DeviceAffinityDomain value);

/// The bits of `cl_device_atomic_capabilities`.
enum class DeviceAtomicCapabilities : std::uint64_t {
  order_relaxed = 1,
  order_acq_rel = 2,
  order_seq_cst = 4,
  scope_work_item = 8,
  scope_work_group = 0x10,
  scope_device = 0x20,
  scope_all_devices = 0x40,
};
template <>
inline constexpr bool is_flag_set<DeviceAtomicCapabilities> = true;
[[nodiscard]] std::string to_string(DeviceAtomicCapabilities value);

/// The bits of `cl_device_device_enqueue_capabilities`.
enum class DeviceDeviceEnqueueCapabilities : std::uint64_t {
  supported = 1,
  replaceable_default = 2,
};
template <>
inline constexpr bool is_flag_set<DeviceDeviceEnqueueCapabilities> = true;
[[nodiscard]] std::string to_string(DeviceDeviceEnqueueCapabilities value);

/// The bits of `cl_device_exec_capabilities`.
enum class DeviceExecCapabilities : std::uint64_t {
  kernel = 1,
  native_kernel = 2,
};
template <>
inline constexpr bool is_flag_set<DeviceExecCapabilities> = true;
[[nodiscard]] std::string to_string(DeviceExecCapabilities value);

/// The bits of `cl_device_fp_config`.
enum class DeviceFpConfig : std::uint64_t {
  denorm = 1,
  inf_nan = 2,
  round_to_nearest = 4,
  round_to_zero = 8,
  round_to_inf = 0x10,
  fma = 0x20,
  soft_float = 0x40,
  correctly_rounded_divide_sqrt = 0x80,
};
template <>
inline constexpr bool is_flag_set<DeviceFpConfig> = true;
[[nodiscard]] std::string to_string(DeviceFpConfig value);

/// The values of `cl_device_info`.
enum class DeviceInfo : std::uint32_t {
  type = 0x1000,
  vendor_id = 0x1001,
  max_compute_units = 0x1002,
  max_work_item_dimensions = 0x1003,
  max_work_group_size = 0x1004,
  max_work_item_sizes = 0x1005,
  max_work_group_sizes = 0x1005,
  preferred_vector_width_char = 0x1006,
  preferred_vector_width_short = 0x1007,
  preferred_vector_width_int = 0x1008,
  preferred_vector_width_long = 0x1009,
  preferred_vector_width_float = 0x100A,
  preferred_vector_width_double = 0x100B,
  max_clock_frequency = 0x100C,
  address_bits = 0x100D,
  max_read_image_args = 0x100E,
  max_write_image_args = 0x100F,
  max_mem_alloc_size = 0x1010,
  image2d_max_width = 0x1011,
  image2d_max_height = 0x1012,
  image3d_max_width = 0x1013,
  image3d_max_height = 0x1014,
  image3d_max_depth = 0x1015,
  image_support = 0x1016,
  max_parameter_size = 0x1017,
  max_samplers = 0x1018,
  mem_base_addr_align = 0x1019,
  min_data_type_align_size = 0x101A,
  single_fp_config = 0x101B,
  global_mem_cache_type = 0x101C,
  global_mem_cacheline_size = 0x101D,
  global_mem_cache_size = 0x101E,
  global_mem_size = 0x101F,
  max_constant_buffer_size = 0x1020,
  max_constant_args = 0x1021,
  local_mem_type = 0x1022,
  local_mem_size = 0x1023,
  error_correction_support = 0x1024,
  profiling_timer_resolution = 0x1025,
  endian_little = 0x1026,
  available = 0x1027,
  compiler_available = 0x1028,
  execution_capabilities = 0x1029,
  queue_properties = 0x102A,
  queue_on_host_properties = 0x102A,
  name = 0x102B,
  vendor = 0x102C,
  driver_version = 0x102D,
  profile = 0x102E,
  version = 0x102F,
  extensions = 0x1030,
  platform = 0x1031,
  double_fp_config = 0x1032,
  preferred_vector_width_half = 0x1034,
  host_unified_memory = 0x1035,
  native_vector_width_char = 0x1036,
  native_vector_width_short = 0x1037,
  native_vector_width_int = 0x1038,
  native_vector_width_long = 0x1039,
  native_vector_width_float = 0x103A,
  native_vector_width_double = 0x103B,
  native_vector_width_half = 0x103C,
  opencl_c_version = 0x103D,
  linker_available = 0x103E,
  built_in_kernels = 0x103F,
  image_max_buffer_size = 0x1040,
  image_max_array_size = 0x1041,
  parent_device = 0x1042,
  partition_max_sub_devices = 0x1043,
  partition_properties = 0x1044,
  partition_affinity_domain = 0x1045,
  partition_type = 0x1046,
  reference_count = 0x1047,
  preferred_interop_user_sync = 0x1048,
  printf_buffer_size = 0x1049,
  image_pitch_alignment = 0x104A,
  image_base_address_alignment = 0x104B,
  max_read_write_image_args = 0x104C,
  max_global_variable_size = 0x104D,
  queue_on_device_properties = 0x104E,
  queue_on_device_preferred_size = 0x104F,
  queue_on_device_max_size = 0x1050,
  max_on_device_queues = 0x1051,
  max_on_device_events = 0x1052,
  svm_capabilities = 0x1053,
  global_variable_preferred_total_size = 0x1054,
  max_pipe_args = 0x1055,
  pipe_max_active_reservations = 0x1056,
  pipe_max_packet_size = 0x1057,
  preferred_platform_atomic_alignment = 0x1058,
  preferred_global_atomic_alignment = 0x1059,
  preferred_local_atomic_alignment = 0x105A,
  il_version = 0x105B,
  max_num_sub_groups = 0x105C,
  sub_group_independent_forward_progress = 0x105D,
  numeric_version = 0x105E,
  extensions_with_version = 0x1060,
  ils_with_version = 0x1061,
  built_in_kernels_with_version = 0x1062,
  atomic_memory_capabilities = 0x1063,
  atomic_fence_capabilities = 0x1064,
  non_uniform_work_group_support = 0x1065,
  opencl_c_all_versions = 0x1066,
  preferred_work_group_size_multiple = 0x1067,
  work_group_collective_functions_support = 0x1068,
  generic_address_space_support = 0x1069,
  uuid = 0x106A,
  driver_uuid = 0x106B,
  luid_valid = 0x106C,
  luid = 0x106D,
  node_mask = 0x106E,
  opencl_c_features = 0x106F,
  device_enqueue_capabilities = 0x1070,
  pipe_support = 0x1071,
  latest_conformance_version_passed = 0x1072,
  integer_dot_product_capabilities = 0x1073,
  integer_dot_product_acceleration_properties_8bit = 0x1074,
  integer_dot_product_acceleration_properties_4x8bit_packed = 0x1075,
  spirv_extended_instruction_sets = 0x12B9,
  spirv_extensions = 0x12BA,
  spirv_capabilities = 0x12BB,
  half_fp_config = 0x1033,
  image_pitch_alignment_khr = 0x104A,
  image_base_address_alignment_khr = 0x104B,
  il_version_khr = 0x105B,
  numeric_version_khr = 0x105E,
  opencl_c_numeric_version_khr = 0x105F,
  extensions_with_version_khr = 0x1060,
  ils_with_version_khr = 0x1061,
  built_in_kernels_with_version_khr = 0x1062,
  uuid_khr = 0x106A,
  driver_uuid_khr = 0x106B,
  luid_valid_khr = 0x106C,
  luid_khr = 0x106D,
  node_mask_khr = 0x106E,
  integer_dot_product_capabilities_khr = 0x1073,
  integer_dot_product_acceleration_properties_8bit_khr = 0x1074,
  integer_dot_product_acceleration_properties_4x8bit_packed_khr = 0x1075,
  kernel_clock_capabilities_khr = 0x1076,
  svm_type_capabilities_khr = 0x1077,
  command_buffer_supported_queue_properties_khr = 0x129A,
  command_buffer_capabilities_khr = 0x12A9,
  command_buffer_required_queue_properties_khr = 0x12AA,
  command_buffer_num_sync_devices_khr = 0x12AB,
  command_buffer_sync_devices_khr = 0x12AC,
  mutable_dispatch_capabilities_khr = 0x12B0,
  spirv_extended_instruction_sets_khr = 0x12B9,
  spirv_extensions_khr = 0x12BA,
  spirv_capabilities_khr = 0x12BB,
  terminate_capability_khr = 0x2031,
  max_named_barrier_count_khr = 0x2035,
  semaphore_types_khr = 0x204C,
  semaphore_import_handle_types_khr = 0x204D,
  semaphore_export_handle_types_khr = 0x204E,
  external_memory_import_handle_types_khr = 0x204F,
  external_memory_import_assume_linear_images_handle_types_khr = 0x2052,
  compute_capability_major_nv = 0x4000,
  compute_capability_minor_nv = 0x4001,
  registers_per_block_nv = 0x4002,
  warp_size_nv = 0x4003,
  gpu_overlap_nv = 0x4004,
  kernel_exec_timeout_nv = 0x4005,
  integrated_memory_nv = 0x4006,
  preferred_work_group_size_amd = 0x4030,
  max_work_group_size_amd = 0x4031,
  preferred_constant_buffer_size_amd = 0x4033,
  pcie_id_amd = 0x4034,
  profiling_timer_offset_amd = 0x4036,
  topology_amd = 0x4037,
  board_name_amd = 0x4038,
  global_free_memory_amd = 0x4039,
  simd_per_compute_unit_amd = 0x4040,
  simd_width_amd = 0x4041,
  simd_instruction_width_amd = 0x4042,
  wavefront_width_amd = 0x4043,
  global_mem_channels_amd = 0x4044,
  global_mem_channel_banks_amd = 0x4045,
  global_mem_channel_bank_width_amd = 0x4046,
  local_mem_size_per_compute_unit_amd = 0x4047,
  local_mem_banks_amd = 0x4048,
  thread_trace_supported_amd = 0x4049,
  gfxip_major_amd = 0x404A,
  gfxip_minor_amd = 0x404B,
  available_async_queues_amd = 0x404C,
  parent_device_ext = 0x4054,
  partition_types_ext = 0x4055,
  affinity_domains_ext = 0x4056,
  reference_count_ext = 0x4057,
  partition_style_ext = 0x4058,
  me_version_intel = 0x407E,
  ext_mem_padding_in_bytes_qcom = 0x40A0,
  page_size_qcom = 0x40A1,
  svm_capabilities_arm = 0x40B6,
  compute_units_bitfield_arm = 0x40BF,
  memory_capabilities_img = 0x40D8,
  workgroup_protection_svm_capabilities_img = 0x40DA,
  workgroup_protection_device_enqueue_capabilities_img = 0x40DB,
  safety_mem_size_img = 0x40DC,
  spir_versions = 0x40E0,
  simultaneous_interops_intel = 0x4104,
  num_simultaneous_interops_intel = 0x4105,
  sub_group_sizes_intel = 0x4108,
  avc_me_version_intel = 0x410B,
  avc_me_supports_texture_sampler_use_intel = 0x410C,
  avc_me_supports_preemption_intel = 0x410D,
  pci_bus_info_khr = 0x410F,
  planar_yuv_max_width_intel = 0x417E,
  planar_yuv_max_height_intel = 0x417F,
  queue_family_properties_intel = 0x418B,
  host_mem_capabilities_intel = 0x4190,
  device_mem_capabilities_intel = 0x4191,
  single_device_shared_mem_capabilities_intel = 0x4192,
  cross_device_shared_mem_capabilities_intel = 0x4193,
  shared_system_mem_capabilities_intel = 0x4194,
  job_slots_arm = 0x41E0,
  scheduling_controls_capabilities_arm = 0x41E4,
  max_warp_count_arm = 0x41EA,
  supported_register_allocations_arm = 0x41EB,
  controlled_termination_capabilities_arm = 0x41EE,
  scheduling_controls_capabilities_img = 0x4222,
  cxx_for_opencl_numeric_version_ext = 0x4230,
  single_fp_atomic_capabilities_ext = 0x4231,
  double_fp_atomic_capabilities_ext = 0x4232,
  half_fp_atomic_capabilities_ext = 0x4233,
  ip_version_intel = 0x4250,
  id_intel = 0x4251,
  num_slices_intel = 0x4252,
  num_sub_slices_per_slice_intel = 0x4253,
  num_eus_per_sub_slice_intel = 0x4254,
  num_threads_per_eu_intel = 0x4255,
  feature_capabilities_intel = 0x4256,
};
[[nodiscard]] std::string to_string(DeviceInfo value);

/// The bits of `cl_device_integer_dot_product_capabilities`.
enum class DeviceIntegerDotProductCapabilities : std::uint64_t {
  input_4x8bit_packed = 1,
  input_4x8bit = 2,
};
template <>
inline constexpr bool is_flag_set<DeviceIntegerDotProductCapabilities> = true;
[[nodiscard]] std::string to_string(DeviceIntegerDotProductCapabilities value);

/// The values of `cl_device_local_mem_type`.
enum class DeviceLocalMemType : std::uint32_t {
  local = 1,
  global = 2,
};
[[nodiscard]] std::string to_string(DeviceLocalMemType value);

/// The values of `cl_device_mem_cache_type`.
enum class DeviceMemCacheType : std::uint32_t {
  none = 0,
  read_only_cache = 1,
  read_write_cache = 2,
};
[[nodiscard]] std::string to_string(DeviceMemCacheType value);

/// The tags of `cl_device_partition_property`.
enum class DevicePartitionProperty : std::intptr_t {
  by_counts_list_end = 0,
  equally = 0x1086,
  by_counts = 0x1087,
  by_affinity_domain = 0x1088,
};
[[nodiscard]] std::string to_string(DevicePartitionProperty value);

/// The bits of `cl_device_svm_capabilities`.
enum class DeviceSvmCapabilities : std::uint64_t {
  coarse_grain_buffer = 1,
  fine_grain_buffer = 2,
  fine_grain_system = 4,
  atomics = 8,
};
template <>
inline constexpr bool is_flag_set<DeviceSvmCapabilities> = true;
[[nodiscard]] std::string to_string(DeviceSvmCapabilities value);

/// The bits of `cl_device_type`.
enum class DeviceType : std::uint64_t {
  default_ = 1,
  cpu = 2,
  gpu = 4,
  accelerator = 8,
  custom = 0x10,
  all = 0xFFFFFFFF,
  reserved0_qcom = 0x100000000,
};
template <>
inline constexpr bool is_flag_set<DeviceType> = true;
[[nodiscard]] std::string to_string(DeviceType value);

/// The values of `cl_khronos_vendor_id`.
enum class KhronosVendorId : std::uint32_t {
  codeplay = 0x10004,
  pocl = 0x10006,
};
[[nodiscard]] std::string to_string(KhronosVendorId value);

/// The values of `cl_platform_info`.
enum class PlatformInfo : std::uint32_t {
  profile = 0x900,
  version = 0x901,
  name = 0x902,
  vendor = 0x903,
  extensions = 0x904,
  host_timer_resolution = 0x905,
  numeric_version = 0x906,
  extensions_with_version = 0x907,
  numeric_version_khr = 0x906,
  extensions_with_version_khr = 0x907,
  command_buffer_capabilities_khr = 0x908,
  svm_type_capabilities_khr = 0x909,
  icd_suffix_khr = 0x920,
  unloadable_khr = 0x921,
  semaphore_types_khr = 0x2036,
  semaphore_import_handle_types_khr = 0x2037,
  semaphore_export_handle_types_khr = 0x2038,
  external_memory_import_handle_types_khr = 0x2044,
};
[[nodiscard]] std::string to_string(PlatformInfo value);

}  // namespace clade::raw
