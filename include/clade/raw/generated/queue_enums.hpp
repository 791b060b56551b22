// Generated from the Khronos OpenCL registry by tools/generator. Do not edit.

#pragma once

#include <clade/raw/flags.hpp>

#include <cstdint>
#include <string>

namespace clade::raw {

/// The values of `cl_command_queue_info`.
enum class CommandQueueInfo : std::uint32_t {
  context = 0x1090,
  device = 0x1091,
  reference_count = 0x1092,
  properties = 0x1093,
  size = 0x1094,
  device_default = 0x1095,
  properties_array = 0x1098,
};
[[nodiscard]] std::string to_string(CommandQueueInfo value);

/// The bits of `cl_command_queue_properties`.
enum class CommandQueueProperties : std::uint64_t {
  out_of_order_exec_mode_enable = 1,
  profiling_enable = 2,
  on_device = 4,
  on_device_default = 8,
  no_sync_operations_intel = 0x20000000,
  reserved_qcom = 0x40000000,
  thread_local_exec_enable_intel = 0x80000000,
};
template <>
inline constexpr bool is_flag_set<CommandQueueProperties> = true;
[[nodiscard]] std::string to_string(CommandQueueProperties value);

/// The values of `cl_command_type`.
enum class CommandType : std::uint32_t {
  ndrange_kernel = 0x11F0,
  task = 0x11F1,
  native_kernel = 0x11F2,
  read_buffer = 0x11F3,
  write_buffer = 0x11F4,
  copy_buffer = 0x11F5,
  read_image = 0x11F6,
  write_image = 0x11F7,
  copy_image = 0x11F8,
  copy_image_to_buffer = 0x11F9,
  copy_buffer_to_image = 0x11FA,
  map_buffer = 0x11FB,
  map_image = 0x11FC,
  unmap_mem_object = 0x11FD,
  marker = 0x11FE,
  acquire_gl_objects = 0x11FF,
  release_gl_objects = 0x1200,
  read_buffer_rect = 0x1201,
  write_buffer_rect = 0x1202,
  copy_buffer_rect = 0x1203,
  user = 0x1204,
  barrier = 0x1205,
  migrate_mem_objects = 0x1206,
  fill_buffer = 0x1207,
  fill_image = 0x1208,
  svm_free = 0x1209,
  svm_memcpy = 0x120A,
  svm_memfill = 0x120B,
  svm_map = 0x120C,
  svm_unmap = 0x120D,
  svm_migrate_mem = 0x120E,
  command_buffer_khr = 0x12A8,
  gl_fence_sync_object_khr = 0x200D,
  acquire_dx9_media_surfaces_khr = 0x202B,
  release_dx9_media_surfaces_khr = 0x202C,
  acquire_egl_objects_khr = 0x202D,
  release_egl_objects_khr = 0x202E,
  egl_fence_sync_object_khr = 0x202F,
  semaphore_wait_khr = 0x2042,
  semaphore_signal_khr = 0x2043,
  acquire_external_mem_objects_khr = 0x2047,
  release_external_mem_objects_khr = 0x2048,
  acquire_d3d10_objects_khr = 0x4017,
  release_d3d10_objects_khr = 0x4018,
  acquire_d3d11_objects_khr = 0x4020,
  release_d3d11_objects_khr = 0x4021,
  acquire_dx9_objects_intel = 0x402A,
  release_dx9_objects_intel = 0x402B,
  migrate_mem_object_ext = 0x4040,
  acquire_va_api_media_surfaces_intel = 0x409A,
  release_va_api_media_surfaces_intel = 0x409B,
  svm_free_arm = 0x40BA,
  svm_memcpy_arm = 0x40BB,
  svm_memfill_arm = 0x40BC,
  svm_map_arm = 0x40BD,
  svm_unmap_arm = 0x40BE,
  acquire_gralloc_objects_img = 0x40D2,
  release_gralloc_objects_img = 0x40D3,
  generate_mipmap_img = 0x40D6,
  memfill_intel = 0x4204,
  memcpy_intel = 0x4205,
  migratemem_intel = 0x4206,
  memadvise_intel = 0x4207,
  read_host_pipe_intel = 0x4214,
  write_host_pipe_intel = 0x4215,
};
[[nodiscard]] std::string to_string(CommandType value);

/// The values of `cl_event_info`.
enum class EventInfo : std::uint32_t {
  command_queue = 0x11D0,
  command_type = 0x11D1,
  reference_count = 0x11D2,
  command_execution_status = 0x11D3,
  context = 0x11D4,
  command_termination_reason_arm = 0x41ED,
};
[[nodiscard]] std::string to_string(EventInfo value);

/// The values of `cl_execution_status`.
enum class ExecutionStatus : std::int32_t {
  complete = 0,
  running = 1,
  submitted = 2,
  queued = 3,
};
[[nodiscard]] std::string to_string(ExecutionStatus value);

/// The values of `cl_profiling_info`.
enum class ProfilingInfo : std::uint32_t {
  queued = 0x1280,
  submit = 0x1281,
  start = 0x1282,
  end = 0x1283,
  complete = 0x1284,
};
[[nodiscard]] std::string to_string(ProfilingInfo value);

/// The tags of `cl_queue_properties`.
enum class QueueProperty : std::uint64_t {
  properties = 0x1093,
  size = 0x1094,
  priority_khr = 0x1096,
  throttle_khr = 0x1097,
  family_intel = 0x418C,
  index_intel = 0x418D,
  job_slot_arm = 0x41E1,
  kernel_batching_arm = 0x41E7,
  deferred_flush_arm = 0x41EC,
  compute_unit_limit_arm = 0x41F3,
  command_queue_scheduling_work_group_scheduling_algorithm_img = 0x4223,
  command_queue_scheduling_work_group_arbitration_algorithm_img = 0x4224,
  command_queue_scheduling_work_group_execute_count_img = 0x422B,
};
[[nodiscard]] std::string to_string(QueueProperty value);

}  // namespace clade::raw
