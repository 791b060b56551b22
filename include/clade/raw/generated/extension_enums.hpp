// Generated from the Khronos OpenCL registry by tools/generator. Do not edit.

#pragma once

#include <clade/raw/flags.hpp>

#include <cstdint>
#include <string>

namespace clade::raw {

/// The values of `cl_accelerator_info_intel`.
enum class AcceleratorInfoIntel : std::uint32_t {
  descriptor_intel = 0x4090,
  reference_count_intel = 0x4091,
  context_intel = 0x4092,
  type_intel = 0x4093,
};
[[nodiscard]] std::string to_string(AcceleratorInfoIntel value);

/// The values of `cl_accelerator_type_intel`.
enum class AcceleratorTypeIntel : std::uint32_t {
  motion_estimation_intel = 0,
};
[[nodiscard]] std::string to_string(AcceleratorTypeIntel value);

/// The bits of `cl_command_buffer_flags_khr`.
enum class CommandBufferFlagsKhr : std::uint64_t {
  simultaneous_use_khr = 1,
  mutable_khr = 2,
  device_side_sync_khr = 4,
};
template <>
inline constexpr bool is_flag_set<CommandBufferFlagsKhr> = true;
[[nodiscard]] std::string to_string(CommandBufferFlagsKhr value);

/// The values of `cl_command_buffer_info_khr`.
enum class CommandBufferInfoKhr : std::uint32_t {
  queues_khr = 0x1294,
  num_queues_khr = 0x1295,
  reference_count_khr = 0x1296,
  state_khr = 0x1297,
  properties_array_khr = 0x1298,
  context_khr = 0x1299,
};
[[nodiscard]] std::string to_string(CommandBufferInfoKhr value);

/// The tags of `cl_command_buffer_properties_khr`.
enum class CommandBufferPropertyKhr : std::uint64_t {
  flags_khr = 0x1293,
  mutable_dispatch_asserts_khr = 0x12B7,
};
[[nodiscard]] std::string to_string(CommandBufferPropertyKhr value);

/// The values of `cl_command_buffer_state_khr`.
enum class CommandBufferStateKhr : std::uint32_t {
  recording_khr = 0,
  executable_khr = 1,
  finalized_khr = 2,
};
[[nodiscard]] std::string to_string(CommandBufferStateKhr value);

/// The values of `cl_command_buffer_update_type_khr`.
enum class CommandBufferUpdateTypeKhr : std::uint32_t {
  structure_type_mutable_dispatch_config_khr = 0,
};
[[nodiscard]] std::string to_string(CommandBufferUpdateTypeKhr value);

/// The tags of `cl_command_properties_khr`.
enum class CommandPropertyKhr : std::uint64_t {
  mutable_dispatch_updatable_fields_khr = 0x12B1,
  mutable_dispatch_asserts_khr = 0x12B8,
};
[[nodiscard]] std::string to_string(CommandPropertyKhr value);

/// The bits of `cl_command_queue_capabilities_intel`.
enum class CommandQueueCapabilitiesIntel : std::uint64_t {
  default_capabilities_intel = 0,
  capability_create_single_queue_events_intel = 1,
  capability_create_cross_queue_events_intel = 2,
  capability_single_queue_event_wait_list_intel = 4,
  capability_cross_queue_event_wait_list_intel = 8,
  capability_transfer_buffer_intel = 0x100,
  capability_transfer_buffer_rect_intel = 0x200,
  capability_map_buffer_intel = 0x400,
  capability_fill_buffer_intel = 0x800,
  capability_transfer_image_intel = 0x1000,
  capability_map_image_intel = 0x2000,
  capability_fill_image_intel = 0x4000,
  capability_transfer_buffer_image_intel = 0x8000,
  capability_transfer_image_buffer_intel = 0x10000,
  capability_marker_intel = 0x1000000,
  capability_barrier_intel = 0x2000000,
  capability_kernel_intel = 0x4000000,
};
template <>
inline constexpr bool is_flag_set<CommandQueueCapabilitiesIntel> = true;
[[nodiscard]] std::string to_string(CommandQueueCapabilitiesIntel value);

/// The values of `cl_command_termination_reason_arm`.
enum class CommandTerminationReasonArm : std::int32_t {
  completion_arm = 0,
  controlled_success_arm = 1,
  controlled_failure_arm = 2,
  error_arm = 3,
};
[[nodiscard]] std::string to_string(CommandTerminationReasonArm value);

/// The bits of `cl_context_memory_initialize_khr`.
enum class ContextMemoryInitializeKhr : std::uint64_t {
  local_khr = 1,
  private_khr = 2,
};
template <>
inline constexpr bool is_flag_set<ContextMemoryInitializeKhr> = true;
[[nodiscard]] std::string to_string(ContextMemoryInitializeKhr value);

/// The bits of `cl_context_safety_properties_img`.
enum class ContextSafetyPropertiesImg : std::uint64_t {
  workgroup_protection_img = 1,
  enhanced_event_execution_status_img = 2,
};
template <>
inline constexpr bool is_flag_set<ContextSafetyPropertiesImg> = true;
[[nodiscard]] std::string to_string(ContextSafetyPropertiesImg value);

/// The values of `cl_d3d10_device_set_khr`.
enum class D3d10DeviceSetKhr : std::uint32_t {
  preferred_devices_for_d3d10_khr = 0x4012,
  all_devices_for_d3d10_khr = 0x4013,
};
[[nodiscard]] std::string to_string(D3d10DeviceSetKhr value);

/// The values of `cl_d3d10_device_source_khr`.
enum class D3d10DeviceSourceKhr : std::uint32_t {
  device_khr = 0x4010,
  dxgi_adapter_khr = 0x4011,
};
[[nodiscard]] std::string to_string(D3d10DeviceSourceKhr value);

/// The values of `cl_d3d11_device_set_khr`.
enum class D3d11DeviceSetKhr : std::uint32_t {
  preferred_devices_for_d3d11_khr = 0x401B,
  all_devices_for_d3d11_khr = 0x401C,
};
[[nodiscard]] std::string to_string(D3d11DeviceSetKhr value);

/// The values of `cl_d3d11_device_source_khr`.
enum class D3d11DeviceSourceKhr : std::uint32_t {
  device_khr = 0x4019,
  dxgi_adapter_khr = 0x401A,
};
[[nodiscard]] std::string to_string(D3d11DeviceSourceKhr value);

/// The bits of `cl_device_command_buffer_capabilities_khr`.
enum class DeviceCommandBufferCapabilitiesKhr : std::uint64_t {
  capability_kernel_printf_khr = 1,
  capability_device_side_enqueue_khr = 2,
  capability_simultaneous_use_khr = 4,
  capability_multiple_queue_khr = 0x10,
};
template <>
inline constexpr bool is_flag_set<DeviceCommandBufferCapabilitiesKhr> = true;
[[nodiscard]] std::string to_string(DeviceCommandBufferCapabilitiesKhr value);

/// The bits of `cl_device_controlled_termination_capabilities_arm`.
enum class DeviceControlledTerminationCapabilitiesArm : std::uint64_t {
  success_arm = 1,
  failure_arm = 2,
  query_arm = 4,
};
template <>
inline constexpr bool is_flag_set<DeviceControlledTerminationCapabilitiesArm> = true;
[[nodiscard]] std::string to_string(DeviceControlledTerminationCapabilitiesArm value);

/// The bits of `cl_device_feature_capabilities_intel`.
enum class DeviceFeatureCapabilitiesIntel : std::uint64_t {
  flag_dp4a_intel = 1,
  flag_dpas_intel = 2,
};
template <>
inline constexpr bool is_flag_set<DeviceFeatureCapabilitiesIntel> = true;
[[nodiscard]] std::string to_string(DeviceFeatureCapabilitiesIntel value);

/// The bits of `cl_device_fp_atomic_capabilities_ext`.
enum class DeviceFpAtomicCapabilitiesExt : std::uint64_t {
  global_fp_atomic_load_store_ext = 1,
  global_fp_atomic_add_ext = 2,
  global_fp_atomic_min_max_ext = 4,
  local_fp_atomic_load_store_ext = 0x10000,
  local_fp_atomic_add_ext = 0x20000,
  local_fp_atomic_min_max_ext = 0x40000,
};
template <>
inline constexpr bool is_flag_set<DeviceFpAtomicCapabilitiesExt> = true;
[[nodiscard]] std::string to_string(DeviceFpAtomicCapabilitiesExt value);

/// The bits of `cl_device_integer_dot_product_capabilities_khr`.
enum class DeviceIntegerDotProductCapabilitiesKhr : std::uint64_t {
  input_4x8bit_packed_khr = 1,
  input_4x8bit_khr = 2,
};
template <>
inline constexpr bool is_flag_set<DeviceIntegerDotProductCapabilitiesKhr> = true;
[[nodiscard]] std::string to_string(DeviceIntegerDotProductCapabilitiesKhr value);

/// The bits of `cl_device_kernel_clock_capabilities_khr`.
enum class DeviceKernelClockCapabilitiesKhr : std::uint64_t {
  scope_device_khr = 1,
  scope_work_group_khr = 2,
  scope_sub_group_khr = 4,
};
template <>
inline constexpr bool is_flag_set<DeviceKernelClockCapabilitiesKhr> = true;
[[nodiscard]] std::string to_string(DeviceKernelClockCapabilitiesKhr value);

/// The tags of `cl_device_partition_property_ext`.
enum class DevicePartitionPropertyExt : std::uint64_t {
  properties_list_end_ext = 0,
  by_counts_list_end_ext = 0,
  by_names_list_end_ext = 0xFFFFFFFFFFFFFFFF,
  affinity_domain_l1_cache_ext = 1,
  affinity_domain_l2_cache_ext = 2,
  affinity_domain_l3_cache_ext = 3,
  affinity_domain_l4_cache_ext = 4,
  affinity_domain_numa_ext = 0x10,
  affinity_domain_next_fissionable_ext = 0x100,
  equally_ext = 0x4050,
  by_counts_ext = 0x4051,
  by_names_ext = 0x4052,
  by_affinity_domain_ext = 0x4053,
};
[[nodiscard]] std::string to_string(DevicePartitionPropertyExt value);

/// The bits of `cl_device_scheduling_controls_capabilities_arm`.
enum class DeviceSchedulingControlsCapabilitiesArm : std::uint64_t {
  kernel_batching_arm = 1,
  workgroup_batch_size_arm = 2,
  workgroup_batch_size_modifier_arm = 4,
  deferred_flush_arm = 8,
  register_allocation_arm = 0x10,
  warp_throttling_arm = 0x20,
  compute_unit_batch_queue_size_arm = 0x40,
  compute_unit_limit_arm = 0x80,
};
template <>
inline constexpr bool is_flag_set<DeviceSchedulingControlsCapabilitiesArm> = true;
[[nodiscard]] std::string to_string(DeviceSchedulingControlsCapabilitiesArm value);

/// The bits of `cl_device_scheduling_controls_capabilities_img`.
enum class DeviceSchedulingControlsCapabilitiesImg : std::uint64_t {
  work_group_scheduling_algorithm_linear_order_img = 1,
  work_group_scheduling_algorithm_morton_order_img = 2,
  work_group_scheduling_algorithm_twod_morton_order_img = 4,
  work_group_scheduling_algorithm_threed_morton_order_img = 8,
  work_group_arbitration_algorithm_task_demand_img = 0x100,
  work_group_arbitration_algorithm_round_robin_img = 0x200,
  work_group_execute_count_img = 0x400,
};
template <>
inline constexpr bool is_flag_set<DeviceSchedulingControlsCapabilitiesImg> = true;
[[nodiscard]] std::string to_string(DeviceSchedulingControlsCapabilitiesImg value);

/// The bits of `cl_device_svm_capabilities_arm`.
enum class DeviceSvmCapabilitiesArm : std::uint64_t {
  coarse_grain_buffer_arm = 1,
  fine_grain_buffer_arm = 2,
  fine_grain_system_arm = 4,
  atomics_arm = 8,
};
template <>
inline constexpr bool is_flag_set<DeviceSvmCapabilitiesArm> = true;
[[nodiscard]] std::string to_string(DeviceSvmCapabilitiesArm value);

/// The bits of `cl_device_terminate_capability_khr`.
enum class DeviceTerminateCapabilityKhr : std::uint64_t {
  context_khr = 1,
};
template <>
inline constexpr bool is_flag_set<DeviceTerminateCapabilityKhr> = true;
[[nodiscard]] std::string to_string(DeviceTerminateCapabilityKhr value);

/// The bits of `cl_device_unified_shared_memory_capabilities_intel`.
enum class DeviceUnifiedSharedMemoryCapabilitiesIntel : std::uint64_t {
  access_intel = 1,
  atomic_access_intel = 2,
  concurrent_access_intel = 4,
  concurrent_atomic_access_intel = 8,
};
template <>
inline constexpr bool is_flag_set<DeviceUnifiedSharedMemoryCapabilitiesIntel> = true;
[[nodiscard]] std::string to_string(DeviceUnifiedSharedMemoryCapabilitiesIntel value);

/// The bits of `cl_diagnostic_verbose_level_intel`.
enum class DiagnosticVerboseLevelIntel : std::uint64_t {
  context_diagnostics_level_all_intel = 0xFF,
  context_diagnostics_level_good_intel = 1,
  context_diagnostics_level_bad_intel = 2,
  context_diagnostics_level_neutral_intel = 4,
};
template <>
inline constexpr bool is_flag_set<DiagnosticVerboseLevelIntel> = true;
[[nodiscard]] std::string to_string(DiagnosticVerboseLevelIntel value);

/// The values of `cl_dx9_device_set_intel`.
enum class Dx9DeviceSetIntel : std::uint32_t {
  preferred_devices_for_dx9_intel = 0x4024,
  all_devices_for_dx9_intel = 0x4025,
};
[[nodiscard]] std::string to_string(Dx9DeviceSetIntel value);

/// The values of `cl_dx9_device_source_intel`.
enum class Dx9DeviceSourceIntel : std::uint32_t {
  d3d9_device_intel = 0x4022,
  d3d9ex_device_intel = 0x4070,
  dxva_device_intel = 0x4071,
};
[[nodiscard]] std::string to_string(Dx9DeviceSourceIntel value);

/// The values of `cl_dx9_media_adapter_set_khr`.
enum class Dx9MediaAdapterSetKhr : std::uint32_t {
  preferred_devices_for_dx9_media_adapter_khr = 0x2023,
  all_devices_for_dx9_media_adapter_khr = 0x2024,
};
[[nodiscard]] std::string to_string(Dx9MediaAdapterSetKhr value);

/// The values of `cl_dx9_media_adapter_type_khr`.
enum class Dx9MediaAdapterTypeKhr : std::uint32_t {
  d3d9_khr = 0x2020,
  d3d9ex_khr = 0x2021,
  dxva_khr = 0x2022,
};
[[nodiscard]] std::string to_string(Dx9MediaAdapterTypeKhr value);

/// The tags of `cl_egl_image_properties_khr`.
enum class EglImagePropertyKhr : std::intptr_t {
  yuv_plane_intel = 0x4107,
};
[[nodiscard]] std::string to_string(EglImagePropertyKhr value);

/// The values of `cl_external_memory_handle_type_khr`.
enum class ExternalMemoryHandleTypeKhr : std::uint32_t {
  opaque_fd_khr = 0x2060,
  opaque_win32_khr = 0x2061,
  opaque_win32_kmt_khr = 0x2062,
  dma_buf_khr = 0x2067,
  opaque_win32_name_khr = 0x2069,
  android_hardware_buffer_khr = 0x2070,
};
[[nodiscard]] std::string to_string(ExternalMemoryHandleTypeKhr value);

/// The values of `cl_external_semaphore_handle_type_khr`.
enum class ExternalSemaphoreHandleTypeKhr : std::uint32_t {
  opaque_fd_khr = 0x2055,
  opaque_win32_khr = 0x2056,
  opaque_win32_kmt_khr = 0x2057,
  sync_fd_khr = 0x2058,
  d3d12_fence_khr = 0x2059,
  opaque_win32_name_khr = 0x2068,
};
[[nodiscard]] std::string to_string(ExternalSemaphoreHandleTypeKhr value);

/// The values of `cl_gl_context_info`.
enum class GlContextInfo : std::uint32_t {
  current_device_for_gl_context_khr = 0x2006,
  devices_for_gl_context_khr = 0x2007,
};
[[nodiscard]] std::string to_string(GlContextInfo value);

/// The values of `cl_gl_object_type`.
enum class GlObjectType : std::uint32_t {
  buffer = 0x2000,
  texture2d = 0x2001,
  texture3d = 0x2002,
  renderbuffer = 0x2003,
  texture2d_array = 0x200E,
  texture1d = 0x200F,
  texture1d_array = 0x2010,
  texture_buffer = 0x2011,
};
[[nodiscard]] std::string to_string(GlObjectType value);

/// The values of `cl_gl_texture_info`.
enum class GlTextureInfo : std::uint32_t {
  target = 0x2004,
  mipmap_level = 0x2005,
  num_samples = 0x2012,
};
[[nodiscard]] std::string to_string(GlTextureInfo value);

/// The values of `cl_icdl_info`.
enum class IcdlInfo : std::uint32_t {
  ocl_version = 1,
  version = 2,
  name = 3,
  vendor = 4,
};
[[nodiscard]] std::string to_string(IcdlInfo value);

/// The values of `cl_image_pitch_info_qcom`.
enum class ImagePitchInfoQcom : std::uint32_t {
  row_alignment_qcom = 0x40A2,
  slice_alignment_qcom = 0x40A3,
};
[[nodiscard]] std::string to_string(ImagePitchInfoQcom value);

/// The values of `cl_image_requirements_info_ext`.
enum class ImageRequirementsInfoExt : std::uint32_t {
  row_pitch_alignment_ext = 0x1290,
  slice_pitch_alignment_ext = 0x1291,
  base_address_alignment_ext = 0x1292,
  size_ext = 0x12B2,
  max_width_ext = 0x12B3,
  max_height_ext = 0x12B4,
  max_depth_ext = 0x12B5,
  max_array_size_ext = 0x12B6,
};
[[nodiscard]] std::string to_string(ImageRequirementsInfoExt value);

/// The tags of `cl_import_properties_arm`.
enum class ImportPropertyArm : std::intptr_t {
  memory_whole_allocation_arm = -1,
  type_arm = 0x40B2,
  type_host_arm = 0x40B3,
  type_dma_buf_arm = 0x40B4,
  type_protected_arm = 0x40B5,
  type_android_hardware_buffer_arm = 0x41E2,
  dma_buf_data_consistency_with_host_arm = 0x41E3,
  android_hardware_buffer_plane_index_arm = 0x41EF,
  android_hardware_buffer_layer_index_arm = 0x41F0,
};
[[nodiscard]] std::string to_string(ImportPropertyArm value);

/// The values of `cl_kernel_exec_info_arm`.
enum class KernelExecInfoArm : std::uint32_t {
  svm_ptrs_arm = 0x40B8,
  svm_fine_grain_system_arm = 0x40B9,
};
[[nodiscard]] std::string to_string(KernelExecInfoArm value);

/// The values of `cl_layer_info`.
enum class LayerInfo : std::uint32_t {
  api_version = 0x4240,
  name = 0x4241,
};
[[nodiscard]] std::string to_string(LayerInfo value);

/// The bits of `cl_mem_alloc_flags_img`.
enum class MemAllocFlagsImg : std::uint64_t {
  relax_requirements_img = 1,
  gpu_write_combine_img = 2,
  gpu_cached_img = 4,
  cpu_local_img = 8,
  gpu_local_img = 0x10,
  gpu_private_img = 0x20,
};
template <>
inline constexpr bool is_flag_set<MemAllocFlagsImg> = true;
[[nodiscard]] std::string to_string(MemAllocFlagsImg value);

/// The bits of `cl_mem_alloc_flags_intel`.
enum class MemAllocFlagsIntel : std::uint64_t {
  write_combined_intel = 1,
  initial_placement_device_intel = 2,
  initial_placement_host_intel = 4,
};
template <>
inline constexpr bool is_flag_set<MemAllocFlagsIntel> = true;
[[nodiscard]] std::string to_string(MemAllocFlagsIntel value);

/// The values of `cl_mem_info_intel`.
enum class MemInfoIntel : std::uint32_t {
  alloc_type_intel = 0x419A,
  alloc_base_ptr_intel = 0x419B,
  alloc_size_intel = 0x419C,
  alloc_device_intel = 0x419D,
  alloc_buffer_location_intel = 0x419E,
};
[[nodiscard]] std::string to_string(MemInfoIntel value);

/// The bits of `cl_mem_migration_flags_ext`.
enum class MemMigrationFlagsExt : std::uint64_t {
  migrate_mem_object_host_ext = 1,
};
template <>
inline constexpr bool is_flag_set<MemMigrationFlagsExt> = true;
[[nodiscard]] std::string to_string(MemMigrationFlagsExt value);

/// The tags of `cl_mem_properties_intel`.
enum class MemPropertyIntel : std::uint64_t {
  alloc_flags_intel = 0x4195,
  alloc_buffer_location_intel = 0x419E,
  channel_intel = 0x4213,
};
[[nodiscard]] std::string to_string(MemPropertyIntel value);

/// The values of `cl_mipmap_filter_mode_img`.
enum class MipmapFilterModeImg : std::uint32_t {
  any_img = 0,
  box_img = 1,
};
[[nodiscard]] std::string to_string(MipmapFilterModeImg value);

/// The values of `cl_mutable_command_info_khr`.
enum class MutableCommandInfoKhr : std::uint32_t {
  command_queue_khr = 0x12A0,
  command_buffer_khr = 0x12A1,
  properties_array_khr = 0x12A2,
  dispatch_kernel_khr = 0x12A3,
  dispatch_dimensions_khr = 0x12A4,
  dispatch_global_work_offset_khr = 0x12A5,
  dispatch_global_work_size_khr = 0x12A6,
  dispatch_local_work_size_khr = 0x12A7,
  command_type_khr = 0x12AD,
};
[[nodiscard]] std::string to_string(MutableCommandInfoKhr value);

/// The bits of `cl_mutable_dispatch_asserts_khr`.
enum class MutableDispatchAssertsKhr : std::uint64_t {
  assert_no_additional_work_groups_khr = 1,
};
template <>
inline constexpr bool is_flag_set<MutableDispatchAssertsKhr> = true;
[[nodiscard]] std::string to_string(MutableDispatchAssertsKhr value);

/// The bits of `cl_mutable_dispatch_fields_khr`.
enum class MutableDispatchFieldsKhr : std::uint64_t {
  global_offset_khr = 1,
  global_size_khr = 2,
  local_size_khr = 4,
  arguments_khr = 8,
  exec_info_khr = 0x10,
};
template <>
inline constexpr bool is_flag_set<MutableDispatchFieldsKhr> = true;
[[nodiscard]] std::string to_string(MutableDispatchFieldsKhr value);

/// The values of `cl_perf_hint_qcom`.
enum class PerfHintQcom : std::uint32_t {
  high_qcom = 0x40C3,
  normal_qcom = 0x40C4,
  low_qcom = 0x40C5,
};
[[nodiscard]] std::string to_string(PerfHintQcom value);

/// The bits of `cl_platform_command_buffer_capabilities_khr`.
enum class PlatformCommandBufferCapabilitiesKhr : std::uint64_t {
  platform_universal_sync_khr = 1,
  platform_remap_queues_khr = 2,
  platform_automatic_remap_khr = 4,
};
template <>
inline constexpr bool is_flag_set<PlatformCommandBufferCapabilitiesKhr> = true;
[[nodiscard]] std::string to_string(PlatformCommandBufferCapabilitiesKhr value);

/// The values of `cl_queue_priority_khr`.
enum class QueuePriorityKhr : std::uint32_t {
  high_khr = 1,
  med_khr = 2,
  low_khr = 4,
};
[[nodiscard]] std::string to_string(QueuePriorityKhr value);

/// The values of `cl_queue_throttle_khr`.
enum class QueueThrottleKhr : std::uint32_t {
  high_khr = 1,
  med_khr = 2,
  low_khr = 4,
};
[[nodiscard]] std::string to_string(QueueThrottleKhr value);

/// The values of `cl_semaphore_info_khr`.
enum class SemaphoreInfoKhr : std::uint32_t {
  device_handle_list_end_khr = 0,
  context_khr = 0x2039,
  reference_count_khr = 0x203A,
  properties_khr = 0x203B,
  payload_khr = 0x203C,
  type_khr = 0x203D,
  device_handle_list_khr = 0x2053,
  exportable_khr = 0x2054,
};
[[nodiscard]] std::string to_string(SemaphoreInfoKhr value);

/// The tags of `cl_semaphore_properties_khr`.
enum class SemaphorePropertyKhr : std::uint64_t {
  device_handle_list_end_khr = 0,
  export_handle_types_list_end_khr = 0,
  type_khr = 0x203D,
  export_handle_types_khr = 0x203F,
  device_handle_list_khr = 0x2053,
};
[[nodiscard]] std::string to_string(SemaphorePropertyKhr value);

/// The values of `cl_semaphore_type_khr`.
enum class SemaphoreTypeKhr : std::uint32_t {
  binary_khr = 1,
};
[[nodiscard]] std::string to_string(SemaphoreTypeKhr value);

/// The bits of `cl_svm_alloc_access_flags_khr`.
enum class SvmAllocAccessFlagsKhr : std::uint64_t {
  host_noread_khr = 1,
  host_nowrite_khr = 2,
  device_noread_khr = 0x100,
  device_nowrite_khr = 0x200,
};
template <>
inline constexpr bool is_flag_set<SvmAllocAccessFlagsKhr> = true;
[[nodiscard]] std::string to_string(SvmAllocAccessFlagsKhr value);

/// The tags of `cl_svm_alloc_properties_khr`.
enum class SvmAllocPropertyKhr : std::uint64_t {
  associated_device_handle_khr = 0x2078,
  access_flags_khr = 0x2079,
  alignment_khr = 0x207A,
  external_memory_dma_buf_virtual_address_img = 0x4220,
  external_memory_dma_buf_img = 0x4221,
};
[[nodiscard]] std::string to_string(SvmAllocPropertyKhr value);

/// The bits of `cl_svm_capabilities_khr`.
enum class SvmCapabilitiesKhr : std::uint64_t {
  capability_single_address_space_khr = 1,
  capability_system_allocated_khr = 2,
  capability_device_owned_khr = 4,
  capability_device_unassociated_khr = 8,
  capability_context_access_khr = 0x10,
  capability_host_owned_khr = 0x20,
  capability_host_read_khr = 0x40,
  capability_host_write_khr = 0x80,
  capability_host_map_khr = 0x100,
  capability_device_read_khr = 0x200,
  capability_device_write_khr = 0x400,
  capability_device_atomic_access_khr = 0x800,
  capability_concurrent_access_khr = 0x1000,
  capability_concurrent_atomic_access_khr = 0x2000,
  capability_indirect_access_khr = 0x4000,
};
template <>
inline constexpr bool is_flag_set<SvmCapabilitiesKhr> = true;
[[nodiscard]] std::string to_string(SvmCapabilitiesKhr value);

/// The bits of `cl_svm_mem_flags_arm`.
enum class SvmMemFlagsArm : std::uint64_t {
  svm_fine_grain_buffer_arm = 0x400,
  svm_atomics_arm = 0x800,
};
template <>
inline constexpr bool is_flag_set<SvmMemFlagsArm> = true;
[[nodiscard]] std::string to_string(SvmMemFlagsArm value);

/// The values of `cl_svm_pointer_info_khr`.
enum class SvmPointerInfoKhr : std::uint32_t {
  type_index_khr = 0x2088,
  capabilities_khr = 0x2089,
  properties_khr = 0x208A,
  access_flags_khr = 0x208B,
  base_ptr_khr = 0x419B,
  size_khr = 0x419C,
  associated_device_handle_khr = 0x419D,
};
[[nodiscard]] std::string to_string(SvmPointerInfoKhr value);

/// The values of `cl_unified_shared_memory_type_intel`.
enum class UnifiedSharedMemoryTypeIntel : std::uint32_t {
  mem_type_unknown_intel = 0x4196,
  mem_type_host_intel = 0x4197,
  mem_type_device_intel = 0x4198,
  mem_type_shared_intel = 0x4199,
};
[[nodiscard]] std::string to_string(UnifiedSharedMemoryTypeIntel value);

/// The values of `cl_va_api_device_set_intel`.
enum class VaApiDeviceSetIntel : std::uint32_t {
  preferred_devices_for_va_api_intel = 0x4095,
  all_devices_for_va_api_intel = 0x4096,
};
[[nodiscard]] std::string to_string(VaApiDeviceSetIntel value);

/// The values of `cl_va_api_device_source_intel`.
enum class VaApiDeviceSourceIntel : std::uint32_t {
  display_intel = 0x4094,
};
[[nodiscard]] std::string to_string(VaApiDeviceSourceIntel value);

}  // namespace clade::raw
