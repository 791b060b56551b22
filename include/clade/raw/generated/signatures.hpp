// Generated from the Khronos OpenCL registry by tools/generator. Do not edit.

#pragma once

#include <clade/base/generated/status.hpp>
#include <clade/raw/generated/command.hpp>
#include <clade/raw/generated/device_enums.hpp>
#include <clade/raw/generated/extension_enums.hpp>
#include <clade/raw/generated/handles.hpp>
#include <clade/raw/generated/memory_enums.hpp>
#include <clade/raw/generated/program_enums.hpp>
#include <clade/raw/generated/queue_enums.hpp>
#include <clade/raw/generated/scalars.hpp>
#include <clade/raw/generated/structs.hpp>

namespace clade::raw::detail {

template <Command>
struct Signature;

template <>
struct Signature<Command::get_platform_ids> {
  using Type = Status(cl_uint num_entries, cl_platform_id* platforms, cl_uint* num_platforms);
};

template <>
struct Signature<Command::get_platform_info> {
  using Type = Status(
      cl_platform_id platform, PlatformInfo param_name, std::size_t param_value_size,
      void* param_value, std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::get_device_ids> {
  using Type = Status(
      cl_platform_id platform, DeviceType device_type, cl_uint num_entries, cl_device_id* devices,
      cl_uint* num_devices);
};

template <>
struct Signature<Command::get_device_info> {
  using Type = Status(
      cl_device_id device, DeviceInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::create_sub_devices> {
  using Type = Status(
      cl_device_id in_device, const cl_device_partition_property* properties, cl_uint num_devices,
      cl_device_id* out_devices, cl_uint* num_devices_ret);
};

template <>
struct Signature<Command::retain_device> {
  using Type = Status(cl_device_id device);
};

template <>
struct Signature<Command::release_device> {
  using Type = Status(cl_device_id device);
};

template <>
struct Signature<Command::set_default_device_command_queue> {
  using Type = Status(cl_context context, cl_device_id device, cl_command_queue command_queue);
};

template <>
struct Signature<Command::get_device_and_host_timer> {
  using Type = Status(cl_device_id device, cl_ulong* device_timestamp, cl_ulong* host_timestamp);
};

template <>
struct Signature<Command::get_host_timer> {
  using Type = Status(cl_device_id device, cl_ulong* host_timestamp);
};

template <>
struct Signature<Command::create_context> {
  using Type = cl_context(
      const cl_context_properties* properties, cl_uint num_devices, const cl_device_id* devices,
      void (*pfn_notify)(const char* errinfo, const void* private_info, std::size_t cb, void* user_data),
      void* user_data, Status* errcode_ret);
};

template <>
struct Signature<Command::create_context_from_type> {
  using Type = cl_context(
      const cl_context_properties* properties, DeviceType device_type,
      void (*pfn_notify)(const char* errinfo, const void* private_info, std::size_t cb, void* user_data),
      void* user_data, Status* errcode_ret);
};

template <>
struct Signature<Command::retain_context> {
  using Type = Status(cl_context context);
};

template <>
struct Signature<Command::release_context> {
  using Type = Status(cl_context context);
};

template <>
struct Signature<Command::get_context_info> {
  using Type = Status(
      cl_context context, ContextInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::set_context_destructor_callback> {
  using Type = Status(
      cl_context context, void (*pfn_notify)(cl_context context, void* user_data), void* user_data);
};

template <>
struct Signature<Command::create_command_queue_with_properties> {
  using Type = cl_command_queue(
      cl_context context, cl_device_id device, const cl_queue_properties* properties,
      Status* errcode_ret);
};

template <>
struct Signature<Command::retain_command_queue> {
  using Type = Status(cl_command_queue command_queue);
};

template <>
struct Signature<Command::release_command_queue> {
  using Type = Status(cl_command_queue command_queue);
};

template <>
struct Signature<Command::get_command_queue_info> {
  using Type = Status(
      cl_command_queue command_queue, CommandQueueInfo param_name, std::size_t param_value_size,
      void* param_value, std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::create_buffer> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, std::size_t size, void* host_ptr, Status* errcode_ret);
};

template <>
struct Signature<Command::create_buffer_with_properties> {
  using Type = cl_mem(
      cl_context context, const cl_mem_properties* properties, MemFlags flags, std::size_t size,
      void* host_ptr, Status* errcode_ret);
};

template <>
struct Signature<Command::create_sub_buffer> {
  using Type = cl_mem(
      cl_mem buffer, MemFlags flags, BufferCreateType buffer_create_type,
      const void* buffer_create_info, Status* errcode_ret);
};

template <>
struct Signature<Command::create_image> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, const ImageFormat* image_format,
      const ImageDesc* image_desc, void* host_ptr, Status* errcode_ret);
};

template <>
struct Signature<Command::create_image_with_properties> {
  using Type = cl_mem(
      cl_context context, const cl_mem_properties* properties, MemFlags flags,
      const ImageFormat* image_format, const ImageDesc* image_desc, void* host_ptr,
      Status* errcode_ret);
};

template <>
struct Signature<Command::create_pipe> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, cl_uint pipe_packet_size, cl_uint pipe_max_packets,
      const cl_pipe_properties* properties, Status* errcode_ret);
};

template <>
struct Signature<Command::retain_mem_object> {
  using Type = Status(cl_mem memobj);
};

template <>
struct Signature<Command::release_mem_object> {
  using Type = Status(cl_mem memobj);
};

template <>
struct Signature<Command::get_supported_image_formats> {
  using Type = Status(
      cl_context context, MemFlags flags, MemObjectType image_type, cl_uint num_entries,
      ImageFormat* image_formats, cl_uint* num_image_formats);
};

template <>
struct Signature<Command::get_mem_object_info> {
  using Type = Status(
      cl_mem memobj, MemInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::get_image_info> {
  using Type = Status(
      cl_mem image, ImageInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::get_pipe_info> {
  using Type = Status(
      cl_mem pipe, PipeInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::set_mem_object_destructor_callback> {
  using Type = Status(
      cl_mem memobj, void (*pfn_notify)(cl_mem memobj, void* user_data), void* user_data);
};

template <>
struct Signature<Command::svm_alloc> {
  using Type = void*(cl_context context, MemFlags flags, std::size_t size, cl_uint alignment);
};

template <>
struct Signature<Command::svm_free> {
  using Type = void(cl_context context, void* svm_pointer);
};

template <>
struct Signature<Command::create_sampler_with_properties> {
  using Type = cl_sampler(
      cl_context context, const cl_sampler_properties* sampler_properties, Status* errcode_ret);
};

template <>
struct Signature<Command::retain_sampler> {
  using Type = Status(cl_sampler sampler);
};

template <>
struct Signature<Command::release_sampler> {
  using Type = Status(cl_sampler sampler);
};

template <>
struct Signature<Command::get_sampler_info> {
  using Type = Status(
      cl_sampler sampler, SamplerInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::create_program_with_source> {
  using Type = cl_program(
      cl_context context, cl_uint count, const char** strings, const std::size_t* lengths,
      Status* errcode_ret);
};

template <>
struct Signature<Command::create_program_with_binary> {
  using Type = cl_program(
      cl_context context, cl_uint num_devices, const cl_device_id* device_list,
      const std::size_t* lengths, const unsigned char** binaries, Status* binary_status,
      Status* errcode_ret);
};

template <>
struct Signature<Command::create_program_with_built_in_kernels> {
  using Type = cl_program(
      cl_context context, cl_uint num_devices, const cl_device_id* device_list,
      const char* kernel_names, Status* errcode_ret);
};

template <>
struct Signature<Command::create_program_with_il> {
  using Type = cl_program(
      cl_context context, const void* il, std::size_t length, Status* errcode_ret);
};

template <>
struct Signature<Command::retain_program> {
  using Type = Status(cl_program program);
};

template <>
struct Signature<Command::release_program> {
  using Type = Status(cl_program program);
};

template <>
struct Signature<Command::build_program> {
  using Type = Status(
      cl_program program, cl_uint num_devices, const cl_device_id* device_list, const char* options,
      void (*pfn_notify)(cl_program program, void* user_data), void* user_data);
};

template <>
struct Signature<Command::compile_program> {
  using Type = Status(
      cl_program program, cl_uint num_devices, const cl_device_id* device_list, const char* options,
      cl_uint num_input_headers, const cl_program* input_headers, const char** header_include_names,
      void (*pfn_notify)(cl_program program, void* user_data), void* user_data);
};

template <>
struct Signature<Command::link_program> {
  using Type = cl_program(
      cl_context context, cl_uint num_devices, const cl_device_id* device_list, const char* options,
      cl_uint num_input_programs, const cl_program* input_programs,
      void (*pfn_notify)(cl_program program, void* user_data), void* user_data,
      Status* errcode_ret);
};

template <>
struct Signature<Command::set_program_release_callback> {
  using Type = Status(
      cl_program program, void (*pfn_notify)(cl_program program, void* user_data), void* user_data);
};

template <>
struct Signature<Command::set_program_specialization_constant> {
  using Type = Status(
      cl_program program, cl_uint spec_id, std::size_t spec_size, const void* spec_value);
};

template <>
struct Signature<Command::unload_platform_compiler> {
  using Type = Status(cl_platform_id platform);
};

template <>
struct Signature<Command::get_program_info> {
  using Type = Status(
      cl_program program, ProgramInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::get_program_build_info> {
  using Type = Status(
      cl_program program, cl_device_id device, ProgramBuildInfo param_name,
      std::size_t param_value_size, void* param_value, std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::create_kernel> {
  using Type = cl_kernel(cl_program program, const char* kernel_name, Status* errcode_ret);
};

template <>
struct Signature<Command::create_kernels_in_program> {
  using Type = Status(
      cl_program program, cl_uint num_kernels, cl_kernel* kernels, cl_uint* num_kernels_ret);
};

template <>
struct Signature<Command::clone_kernel> {
  using Type = cl_kernel(cl_kernel source_kernel, Status* errcode_ret);
};

template <>
struct Signature<Command::retain_kernel> {
  using Type = Status(cl_kernel kernel);
};

template <>
struct Signature<Command::release_kernel> {
  using Type = Status(cl_kernel kernel);
};

template <>
struct Signature<Command::set_kernel_arg> {
  using Type = Status(
      cl_kernel kernel, cl_uint arg_index, std::size_t arg_size, const void* arg_value);
};

template <>
struct Signature<Command::set_kernel_arg_svm_pointer> {
  using Type = Status(cl_kernel kernel, cl_uint arg_index, const void* arg_value);
};

template <>
struct Signature<Command::set_kernel_exec_info> {
  using Type = Status(
      cl_kernel kernel, KernelExecInfo param_name, std::size_t param_value_size,
      const void* param_value);
};

template <>
struct Signature<Command::get_kernel_info> {
  using Type = Status(
      cl_kernel kernel, KernelInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::get_kernel_arg_info> {
  using Type = Status(
      cl_kernel kernel, cl_uint arg_index, KernelArgInfo param_name, std::size_t param_value_size,
      void* param_value, std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::get_kernel_work_group_info> {
  using Type = Status(
      cl_kernel kernel, cl_device_id device, KernelWorkGroupInfo param_name,
      std::size_t param_value_size, void* param_value, std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::get_kernel_sub_group_info> {
  using Type = Status(
      cl_kernel kernel, cl_device_id device, KernelSubGroupInfo param_name,
      std::size_t input_value_size, const void* input_value, std::size_t param_value_size,
      void* param_value, std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::get_kernel_suggested_local_work_size> {
  using Type = Status(
      cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
      const std::size_t* global_work_offset, const std::size_t* global_work_size,
      std::size_t* suggested_local_work_size);
};

template <>
struct Signature<Command::wait_for_events> {
  using Type = Status(cl_uint num_events, const cl_event* event_list);
};

template <>
struct Signature<Command::get_event_info> {
  using Type = Status(
      cl_event event, EventInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::create_user_event> {
  using Type = cl_event(cl_context context, Status* errcode_ret);
};

template <>
struct Signature<Command::retain_event> {
  using Type = Status(cl_event event);
};

template <>
struct Signature<Command::release_event> {
  using Type = Status(cl_event event);
};

template <>
struct Signature<Command::set_user_event_status> {
  using Type = Status(cl_event event, cl_int execution_status);
};

template <>
struct Signature<Command::set_event_callback> {
  using Type = Status(
      cl_event event, cl_int command_exec_callback_type,
      void (*pfn_notify)(cl_event event, cl_int event_command_status, void* user_data),
      void* user_data);
};

template <>
struct Signature<Command::get_event_profiling_info> {
  using Type = Status(
      cl_event event, ProfilingInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::flush> {
  using Type = Status(cl_command_queue command_queue);
};

template <>
struct Signature<Command::finish> {
  using Type = Status(cl_command_queue command_queue);
};

template <>
struct Signature<Command::enqueue_read_buffer> {
  using Type = Status(
      cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read, std::size_t offset,
      std::size_t size, void* ptr, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event);
};

template <>
struct Signature<Command::enqueue_read_buffer_rect> {
  using Type = Status(
      cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read,
      const std::size_t* buffer_origin, const std::size_t* host_origin, const std::size_t* region,
      std::size_t buffer_row_pitch, std::size_t buffer_slice_pitch, std::size_t host_row_pitch,
      std::size_t host_slice_pitch, void* ptr, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_write_buffer> {
  using Type = Status(
      cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write, std::size_t offset,
      std::size_t size, const void* ptr, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_write_buffer_rect> {
  using Type = Status(
      cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write,
      const std::size_t* buffer_origin, const std::size_t* host_origin, const std::size_t* region,
      std::size_t buffer_row_pitch, std::size_t buffer_slice_pitch, std::size_t host_row_pitch,
      std::size_t host_slice_pitch, const void* ptr, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_fill_buffer> {
  using Type = Status(
      cl_command_queue command_queue, cl_mem buffer, const void* pattern, std::size_t pattern_size,
      std::size_t offset, std::size_t size, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_copy_buffer> {
  using Type = Status(
      cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, std::size_t src_offset,
      std::size_t dst_offset, std::size_t size, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_copy_buffer_rect> {
  using Type = Status(
      cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer,
      const std::size_t* src_origin, const std::size_t* dst_origin, const std::size_t* region,
      std::size_t src_row_pitch, std::size_t src_slice_pitch, std::size_t dst_row_pitch,
      std::size_t dst_slice_pitch, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event);
};

template <>
struct Signature<Command::enqueue_read_image> {
  using Type = Status(
      cl_command_queue command_queue, cl_mem image, cl_bool blocking_read,
      const std::size_t* origin, const std::size_t* region, std::size_t row_pitch,
      std::size_t slice_pitch, void* ptr, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_write_image> {
  using Type = Status(
      cl_command_queue command_queue, cl_mem image, cl_bool blocking_write,
      const std::size_t* origin, const std::size_t* region, std::size_t input_row_pitch,
      std::size_t input_slice_pitch, const void* ptr, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_fill_image> {
  using Type = Status(
      cl_command_queue command_queue, cl_mem image, const void* fill_color,
      const std::size_t* origin, const std::size_t* region, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_copy_image> {
  using Type = Status(
      cl_command_queue command_queue, cl_mem src_image, cl_mem dst_image,
      const std::size_t* src_origin, const std::size_t* dst_origin, const std::size_t* region,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_copy_image_to_buffer> {
  using Type = Status(
      cl_command_queue command_queue, cl_mem src_image, cl_mem dst_buffer,
      const std::size_t* src_origin, const std::size_t* region, std::size_t dst_offset,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_copy_buffer_to_image> {
  using Type = Status(
      cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_image, std::size_t src_offset,
      const std::size_t* dst_origin, const std::size_t* region, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_map_buffer> {
  using Type = void*(
      cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_map, MapFlags map_flags,
      std::size_t offset, std::size_t size, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event, Status* errcode_ret);
};

template <>
struct Signature<Command::enqueue_map_image> {
  using Type = void*(
      cl_command_queue command_queue, cl_mem image, cl_bool blocking_map, MapFlags map_flags,
      const std::size_t* origin, const std::size_t* region, std::size_t* image_row_pitch,
      std::size_t* image_slice_pitch, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event, Status* errcode_ret);
};

template <>
struct Signature<Command::enqueue_unmap_mem_object> {
  using Type = Status(
      cl_command_queue command_queue, cl_mem memobj, void* mapped_ptr,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_migrate_mem_objects> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem* mem_objects,
      MemMigrationFlags flags, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event);
};

template <>
struct Signature<Command::enqueue_nd_range_kernel> {
  using Type = Status(
      cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
      const std::size_t* global_work_offset, const std::size_t* global_work_size,
      const std::size_t* local_work_size, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_native_kernel> {
  using Type = Status(
      cl_command_queue command_queue, void (*user_func)(void*), void* args, std::size_t cb_args,
      cl_uint num_mem_objects, const cl_mem* mem_list, const void** args_mem_loc,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_marker_with_wait_list> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_barrier_with_wait_list> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_svm_free> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_svm_pointers, void* svm_pointers[],
      void (*pfn_free_func)(cl_command_queue queue, cl_uint num_svm_pointers, void* svm_pointers[], void* user_data),
      void* user_data, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event);
};

template <>
struct Signature<Command::enqueue_svm_memcpy> {
  using Type = Status(
      cl_command_queue command_queue, cl_bool blocking_copy, void* dst_ptr, const void* src_ptr,
      std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event);
};

template <>
struct Signature<Command::enqueue_svm_mem_fill> {
  using Type = Status(
      cl_command_queue command_queue, void* svm_ptr, const void* pattern, std::size_t pattern_size,
      std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event);
};

template <>
struct Signature<Command::enqueue_svm_map> {
  using Type = Status(
      cl_command_queue command_queue, cl_bool blocking_map, MapFlags flags, void* svm_ptr,
      std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event);
};

template <>
struct Signature<Command::enqueue_svm_unmap> {
  using Type = Status(
      cl_command_queue command_queue, void* svm_ptr, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_svm_migrate_mem> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_svm_pointers, const void** svm_pointers,
      const std::size_t* sizes, MemMigrationFlags flags, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::get_extension_function_address_for_platform> {
  using Type = void*(cl_platform_id platform, const char* func_name);
};

template <>
struct Signature<Command::set_command_queue_property> {
  using Type = Status(
      cl_command_queue command_queue, CommandQueueProperties properties, cl_bool enable,
      CommandQueueProperties* old_properties);
};

template <>
struct Signature<Command::create_image2d> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, const ImageFormat* image_format, std::size_t image_width,
      std::size_t image_height, std::size_t image_row_pitch, void* host_ptr, Status* errcode_ret);
};

template <>
struct Signature<Command::create_image3d> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, const ImageFormat* image_format, std::size_t image_width,
      std::size_t image_height, std::size_t image_depth, std::size_t image_row_pitch,
      std::size_t image_slice_pitch, void* host_ptr, Status* errcode_ret);
};

template <>
struct Signature<Command::enqueue_marker> {
  using Type = Status(cl_command_queue command_queue, cl_event* event);
};

template <>
struct Signature<Command::enqueue_wait_for_events> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_events, const cl_event* event_list);
};

template <>
struct Signature<Command::enqueue_barrier> {
  using Type = Status(cl_command_queue command_queue);
};

template <>
struct Signature<Command::unload_compiler> {
  using Type = Status();
};

template <>
struct Signature<Command::get_extension_function_address> {
  using Type = void*(const char* func_name);
};

template <>
struct Signature<Command::create_command_queue> {
  using Type = cl_command_queue(
      cl_context context, cl_device_id device, CommandQueueProperties properties,
      Status* errcode_ret);
};

template <>
struct Signature<Command::create_sampler> {
  using Type = cl_sampler(
      cl_context context, cl_bool normalized_coords, AddressingMode addressing_mode,
      FilterMode filter_mode, Status* errcode_ret);
};

template <>
struct Signature<Command::enqueue_task> {
  using Type = Status(
      cl_command_queue command_queue, cl_kernel kernel, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::get_device_ids_from_d3d10_khr> {
  using Type = Status(
      cl_platform_id platform, D3d10DeviceSourceKhr d3d_device_source, void* d3d_object,
      D3d10DeviceSetKhr d3d_device_set, cl_uint num_entries, cl_device_id* devices,
      cl_uint* num_devices);
};

template <>
struct Signature<Command::create_from_d3d10_buffer_khr> {
  using Type = cl_mem(cl_context context, MemFlags flags, void* resource, Status* errcode_ret);
};

template <>
struct Signature<Command::create_from_d3d10_texture2d_khr> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, void* resource, std::uint32_t subresource,
      Status* errcode_ret);
};

template <>
struct Signature<Command::create_from_d3d10_texture3d_khr> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, void* resource, std::uint32_t subresource,
      Status* errcode_ret);
};

template <>
struct Signature<Command::enqueue_acquire_d3d10_objects_khr> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_release_d3d10_objects_khr> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::get_device_ids_from_d3d11_khr> {
  using Type = Status(
      cl_platform_id platform, D3d11DeviceSourceKhr d3d_device_source, void* d3d_object,
      D3d11DeviceSetKhr d3d_device_set, cl_uint num_entries, cl_device_id* devices,
      cl_uint* num_devices);
};

template <>
struct Signature<Command::create_from_d3d11_buffer_khr> {
  using Type = cl_mem(cl_context context, MemFlags flags, void* resource, Status* errcode_ret);
};

template <>
struct Signature<Command::create_from_d3d11_texture2d_khr> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, void* resource, std::uint32_t subresource,
      Status* errcode_ret);
};

template <>
struct Signature<Command::create_from_d3d11_texture3d_khr> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, void* resource, std::uint32_t subresource,
      Status* errcode_ret);
};

template <>
struct Signature<Command::enqueue_acquire_d3d11_objects_khr> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_release_d3d11_objects_khr> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::get_device_ids_from_dx9_media_adapter_khr> {
  using Type = Status(
      cl_platform_id platform, cl_uint num_media_adapters,
      Dx9MediaAdapterTypeKhr* media_adapter_type, void* media_adapters,
      Dx9MediaAdapterSetKhr media_adapter_set, cl_uint num_entries, cl_device_id* devices,
      cl_uint* num_devices);
};

template <>
struct Signature<Command::create_from_dx9_media_surface_khr> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, Dx9MediaAdapterTypeKhr adapter_type, void* surface_info,
      cl_uint plane, Status* errcode_ret);
};

template <>
struct Signature<Command::enqueue_acquire_dx9_media_surfaces_khr> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_release_dx9_media_surfaces_khr> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::get_device_ids_from_dx9_intel> {
  using Type = Status(
      cl_platform_id platform, Dx9DeviceSourceIntel dx9_device_source, void* dx9_object,
      Dx9DeviceSetIntel dx9_device_set, cl_uint num_entries, cl_device_id* devices,
      cl_uint* num_devices);
};

template <>
struct Signature<Command::create_from_dx9_media_surface_intel> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, void* resource, void* sharedHandle, std::uint32_t plane,
      Status* errcode_ret);
};

template <>
struct Signature<Command::enqueue_acquire_dx9_objects_intel> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_release_dx9_objects_intel> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::create_event_from_egl_sync_khr> {
  using Type = cl_event(
      cl_context context, CLeglSyncKHR sync, CLeglDisplayKHR display, Status* errcode_ret);
};

template <>
struct Signature<Command::create_from_egl_image_khr> {
  using Type = cl_mem(
      cl_context context, CLeglDisplayKHR egldisplay, CLeglImageKHR eglimage, MemFlags flags,
      const cl_egl_image_properties_khr* properties, Status* errcode_ret);
};

template <>
struct Signature<Command::enqueue_acquire_egl_objects_khr> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_release_egl_objects_khr> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::log_messages_to_system_log_apple> {
  using Type = void(const char* errstr, const void* private_info, std::size_t cb, void* user_data);
};

template <>
struct Signature<Command::log_messages_to_stdout_apple> {
  using Type = void(const char* errstr, const void* private_info, std::size_t cb, void* user_data);
};

template <>
struct Signature<Command::log_messages_to_stderr_apple> {
  using Type = void(const char* errstr, const void* private_info, std::size_t cb, void* user_data);
};

template <>
struct Signature<Command::icd_get_platform_ids_khr> {
  using Type = Status(cl_uint num_entries, cl_platform_id* platforms, cl_uint* num_platforms);
};

template <>
struct Signature<Command::icd_get_function_address_for_platform_khr> {
  using Type = void*(cl_platform_id platform, const char* func_name);
};

template <>
struct Signature<Command::icd_set_platform_dispatch_data_khr> {
  using Type = Status(cl_platform_id platform, void* dispatch_data);
};

template <>
struct Signature<Command::create_program_with_il_khr> {
  using Type = cl_program(
      cl_context context, const void* il, std::size_t length, Status* errcode_ret);
};

template <>
struct Signature<Command::terminate_context_khr> {
  using Type = Status(cl_context context);
};

template <>
struct Signature<Command::create_command_queue_with_properties_khr> {
  using Type = cl_command_queue(
      cl_context context, cl_device_id device, const cl_queue_properties_khr* properties,
      Status* errcode_ret);
};

template <>
struct Signature<Command::release_device_ext> {
  using Type = Status(cl_device_id device);
};

template <>
struct Signature<Command::retain_device_ext> {
  using Type = Status(cl_device_id device);
};

template <>
struct Signature<Command::create_sub_devices_ext> {
  using Type = Status(
      cl_device_id in_device, const cl_device_partition_property_ext* properties,
      cl_uint num_entries, cl_device_id* out_devices, cl_uint* num_devices);
};

template <>
struct Signature<Command::enqueue_migrate_mem_object_ext> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem* mem_objects,
      MemMigrationFlagsExt flags, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event);
};

template <>
struct Signature<Command::get_device_image_info_qcom> {
  using Type = Status(
      cl_device_id device, std::size_t image_width, std::size_t image_height,
      const ImageFormat* image_format, ImagePitchInfoQcom param_name, std::size_t param_value_size,
      void* param_value, std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::enqueue_acquire_gralloc_objects_img> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_generate_mipmap_img> {
  using Type = Status(
      cl_command_queue command_queue, cl_mem src_image, cl_mem dst_image,
      MipmapFilterModeImg mipmap_filter_mode, const std::size_t* array_region,
      const std::size_t* mip_region, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_release_gralloc_objects_img> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::get_kernel_sub_group_info_khr> {
  using Type = Status(
      cl_kernel in_kernel, cl_device_id in_device, KernelSubGroupInfo param_name,
      std::size_t input_value_size, const void* input_value, std::size_t param_value_size,
      void* param_value, std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::get_kernel_suggested_local_work_size_khr> {
  using Type = Status(
      cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
      const std::size_t* global_work_offset, const std::size_t* global_work_size,
      std::size_t* suggested_local_work_size);
};

template <>
struct Signature<Command::create_semaphore_with_properties_khr> {
  using Type = cl_semaphore_khr(
      cl_context context, const cl_semaphore_properties_khr* sema_props, Status* errcode_ret);
};

template <>
struct Signature<Command::enqueue_wait_semaphores_khr> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_sema_objects,
      const cl_semaphore_khr* sema_objects, const cl_semaphore_payload_khr* sema_payload_list,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_signal_semaphores_khr> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_sema_objects,
      const cl_semaphore_khr* sema_objects, const cl_semaphore_payload_khr* sema_payload_list,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::get_semaphore_info_khr> {
  using Type = Status(
      cl_semaphore_khr sema_object, SemaphoreInfoKhr param_name, std::size_t param_value_size,
      void* param_value, std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::release_semaphore_khr> {
  using Type = Status(cl_semaphore_khr sema_object);
};

template <>
struct Signature<Command::retain_semaphore_khr> {
  using Type = Status(cl_semaphore_khr sema_object);
};

template <>
struct Signature<Command::get_semaphore_handle_for_type_khr> {
  using Type = Status(
      cl_semaphore_khr sema_object, cl_device_id device, ExternalSemaphoreHandleTypeKhr handle_type,
      std::size_t handle_size, void* handle_ptr, std::size_t* handle_size_ret);
};

template <>
struct Signature<Command::reimport_semaphore_sync_fd_khr> {
  using Type = Status(
      cl_semaphore_khr sema_object, cl_semaphore_reimport_properties_khr* reimport_props, int fd);
};

template <>
struct Signature<Command::enqueue_acquire_external_mem_objects_khr> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_release_external_mem_objects_khr> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::import_memory_arm> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, const cl_import_properties_arm* properties, void* memory,
      std::size_t size, Status* errcode_ret);
};

template <>
struct Signature<Command::svm_alloc_arm> {
  using Type = void*(cl_context context, SvmMemFlagsArm flags, std::size_t size, cl_uint alignment);
};

template <>
struct Signature<Command::svm_free_arm> {
  using Type = void(cl_context context, void* svm_pointer);
};

template <>
struct Signature<Command::enqueue_svm_free_arm> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_svm_pointers, void* svm_pointers[],
      void (*pfn_free_func)(cl_command_queue queue, cl_uint num_svm_pointers, void* svm_pointers[], void* user_data),
      void* user_data, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event);
};

template <>
struct Signature<Command::enqueue_svm_memcpy_arm> {
  using Type = Status(
      cl_command_queue command_queue, cl_bool blocking_copy, void* dst_ptr, const void* src_ptr,
      std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event);
};

template <>
struct Signature<Command::enqueue_svm_mem_fill_arm> {
  using Type = Status(
      cl_command_queue command_queue, void* svm_ptr, const void* pattern, std::size_t pattern_size,
      std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event);
};

template <>
struct Signature<Command::enqueue_svm_map_arm> {
  using Type = Status(
      cl_command_queue command_queue, cl_bool blocking_map, MapFlags flags, void* svm_ptr,
      std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event);
};

template <>
struct Signature<Command::enqueue_svm_unmap_arm> {
  using Type = Status(
      cl_command_queue command_queue, void* svm_ptr, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::set_kernel_arg_svm_pointer_arm> {
  using Type = Status(cl_kernel kernel, cl_uint arg_index, const void* arg_value);
};

template <>
struct Signature<Command::set_kernel_exec_info_arm> {
  using Type = Status(
      cl_kernel kernel, KernelExecInfoArm param_name, std::size_t param_value_size,
      const void* param_value);
};

template <>
struct Signature<Command::create_accelerator_intel> {
  using Type = cl_accelerator_intel(
      cl_context context, AcceleratorTypeIntel accelerator_type, std::size_t descriptor_size,
      const void* descriptor, Status* errcode_ret);
};

template <>
struct Signature<Command::get_accelerator_info_intel> {
  using Type = Status(
      cl_accelerator_intel accelerator, AcceleratorInfoIntel param_name,
      std::size_t param_value_size, void* param_value, std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::retain_accelerator_intel> {
  using Type = Status(cl_accelerator_intel accelerator);
};

template <>
struct Signature<Command::release_accelerator_intel> {
  using Type = Status(cl_accelerator_intel accelerator);
};

template <>
struct Signature<Command::create_event_from_gl_sync_khr> {
  using Type = cl_event(cl_context context, cl_GLsync sync, Status* errcode_ret);
};

template <>
struct Signature<Command::get_gl_context_info_khr> {
  using Type = Status(
      const cl_context_properties* properties, GlContextInfo param_name,
      std::size_t param_value_size, void* param_value, std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::create_from_gl_buffer> {
  using Type = cl_mem(cl_context context, MemFlags flags, cl_GLuint bufobj, Status* errcode_ret);
};

template <>
struct Signature<Command::create_from_gl_texture> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, cl_GLenum target, cl_GLint miplevel, cl_GLuint texture,
      Status* errcode_ret);
};

template <>
struct Signature<Command::create_from_gl_renderbuffer> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, cl_GLuint renderbuffer, Status* errcode_ret);
};

template <>
struct Signature<Command::get_gl_object_info> {
  using Type = Status(cl_mem memobj, GlObjectType* gl_object_type, cl_GLuint* gl_object_name);
};

template <>
struct Signature<Command::get_gl_texture_info> {
  using Type = Status(
      cl_mem memobj, GlTextureInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::enqueue_acquire_gl_objects> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_release_gl_objects> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::create_from_gl_texture2d> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, cl_GLenum target, cl_GLint miplevel, cl_GLuint texture,
      Status* errcode_ret);
};

template <>
struct Signature<Command::create_from_gl_texture3d> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, cl_GLenum target, cl_GLint miplevel, cl_GLuint texture,
      Status* errcode_ret);
};

template <>
struct Signature<Command::get_device_ids_from_va_api_media_adapter_intel> {
  using Type = Status(
      cl_platform_id platform, VaApiDeviceSourceIntel media_adapter_type, void* media_adapter,
      VaApiDeviceSetIntel media_adapter_set, cl_uint num_entries, cl_device_id* devices,
      cl_uint* num_devices);
};

template <>
struct Signature<Command::create_from_va_api_media_surface_intel> {
  using Type = cl_mem(
      cl_context context, MemFlags flags, std::uint32_t* surface, cl_uint plane,
      Status* errcode_ret);
};

template <>
struct Signature<Command::enqueue_acquire_va_api_media_surfaces_intel> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_release_va_api_media_surfaces_intel> {
  using Type = Status(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::host_mem_alloc_intel> {
  using Type = void*(
      cl_context context, const cl_mem_properties_intel* properties, std::size_t size,
      cl_uint alignment, Status* errcode_ret);
};

template <>
struct Signature<Command::device_mem_alloc_intel> {
  using Type = void*(
      cl_context context, cl_device_id device, const cl_mem_properties_intel* properties,
      std::size_t size, cl_uint alignment, Status* errcode_ret);
};

template <>
struct Signature<Command::shared_mem_alloc_intel> {
  using Type = void*(
      cl_context context, cl_device_id device, const cl_mem_properties_intel* properties,
      std::size_t size, cl_uint alignment, Status* errcode_ret);
};

template <>
struct Signature<Command::mem_free_intel> {
  using Type = Status(cl_context context, void* ptr);
};

template <>
struct Signature<Command::mem_blocking_free_intel> {
  using Type = Status(cl_context context, void* ptr);
};

template <>
struct Signature<Command::get_mem_alloc_info_intel> {
  using Type = Status(
      cl_context context, const void* ptr, MemInfoIntel param_name, std::size_t param_value_size,
      void* param_value, std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::set_kernel_arg_mem_pointer_intel> {
  using Type = Status(cl_kernel kernel, cl_uint arg_index, const void* arg_value);
};

template <>
struct Signature<Command::enqueue_memset_intel> {
  using Type = Status(
      cl_command_queue command_queue, void* dst_ptr, cl_int value, std::size_t size,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_mem_fill_intel> {
  using Type = Status(
      cl_command_queue command_queue, void* dst_ptr, const void* pattern, std::size_t pattern_size,
      std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event);
};

template <>
struct Signature<Command::enqueue_memcpy_intel> {
  using Type = Status(
      cl_command_queue command_queue, cl_bool blocking, void* dst_ptr, const void* src_ptr,
      std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event);
};

template <>
struct Signature<Command::enqueue_migrate_mem_intel> {
  using Type = Status(
      cl_command_queue command_queue, const void* ptr, std::size_t size, MemMigrationFlags flags,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_mem_advise_intel> {
  using Type = Status(
      cl_command_queue command_queue, const void* ptr, std::size_t size, cl_mem_advice_intel advice,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::create_buffer_with_properties_intel> {
  using Type = cl_mem(
      cl_context context, const cl_mem_properties_intel* properties, MemFlags flags,
      std::size_t size, void* host_ptr, Status* errcode_ret);
};

template <>
struct Signature<Command::create_command_buffer_khr> {
  using Type = cl_command_buffer_khr(
      cl_uint num_queues, const cl_command_queue* queues,
      const cl_command_buffer_properties_khr* properties, Status* errcode_ret);
};

template <>
struct Signature<Command::finalize_command_buffer_khr> {
  using Type = Status(cl_command_buffer_khr command_buffer);
};

template <>
struct Signature<Command::retain_command_buffer_khr> {
  using Type = Status(cl_command_buffer_khr command_buffer);
};

template <>
struct Signature<Command::release_command_buffer_khr> {
  using Type = Status(cl_command_buffer_khr command_buffer);
};

template <>
struct Signature<Command::enqueue_command_buffer_khr> {
  using Type = Status(
      cl_uint num_queues, cl_command_queue* queues, cl_command_buffer_khr command_buffer,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::command_barrier_with_wait_list_khr> {
  using Type = Status(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_uint num_sync_points_in_wait_list,
      const cl_sync_point_khr* sync_point_wait_list, cl_sync_point_khr* sync_point,
      cl_mutable_command_khr* mutable_handle);
};

template <>
struct Signature<Command::command_copy_buffer_khr> {
  using Type = Status(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_mem src_buffer, cl_mem dst_buffer,
      std::size_t src_offset, std::size_t dst_offset, std::size_t size,
      cl_uint num_sync_points_in_wait_list, const cl_sync_point_khr* sync_point_wait_list,
      cl_sync_point_khr* sync_point, cl_mutable_command_khr* mutable_handle);
};

template <>
struct Signature<Command::command_copy_buffer_rect_khr> {
  using Type = Status(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_mem src_buffer, cl_mem dst_buffer,
      const std::size_t* src_origin, const std::size_t* dst_origin, const std::size_t* region,
      std::size_t src_row_pitch, std::size_t src_slice_pitch, std::size_t dst_row_pitch,
      std::size_t dst_slice_pitch, cl_uint num_sync_points_in_wait_list,
      const cl_sync_point_khr* sync_point_wait_list, cl_sync_point_khr* sync_point,
      cl_mutable_command_khr* mutable_handle);
};

template <>
struct Signature<Command::command_copy_buffer_to_image_khr> {
  using Type = Status(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_mem src_buffer, cl_mem dst_image,
      std::size_t src_offset, const std::size_t* dst_origin, const std::size_t* region,
      cl_uint num_sync_points_in_wait_list, const cl_sync_point_khr* sync_point_wait_list,
      cl_sync_point_khr* sync_point, cl_mutable_command_khr* mutable_handle);
};

template <>
struct Signature<Command::command_copy_image_khr> {
  using Type = Status(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_mem src_image, cl_mem dst_image,
      const std::size_t* src_origin, const std::size_t* dst_origin, const std::size_t* region,
      cl_uint num_sync_points_in_wait_list, const cl_sync_point_khr* sync_point_wait_list,
      cl_sync_point_khr* sync_point, cl_mutable_command_khr* mutable_handle);
};

template <>
struct Signature<Command::command_copy_image_to_buffer_khr> {
  using Type = Status(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_mem src_image, cl_mem dst_buffer,
      const std::size_t* src_origin, const std::size_t* region, std::size_t dst_offset,
      cl_uint num_sync_points_in_wait_list, const cl_sync_point_khr* sync_point_wait_list,
      cl_sync_point_khr* sync_point, cl_mutable_command_khr* mutable_handle);
};

template <>
struct Signature<Command::command_fill_buffer_khr> {
  using Type = Status(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_mem buffer, const void* pattern,
      std::size_t pattern_size, std::size_t offset, std::size_t size,
      cl_uint num_sync_points_in_wait_list, const cl_sync_point_khr* sync_point_wait_list,
      cl_sync_point_khr* sync_point, cl_mutable_command_khr* mutable_handle);
};

template <>
struct Signature<Command::command_fill_image_khr> {
  using Type = Status(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_mem image, const void* fill_color,
      const std::size_t* origin, const std::size_t* region, cl_uint num_sync_points_in_wait_list,
      const cl_sync_point_khr* sync_point_wait_list, cl_sync_point_khr* sync_point,
      cl_mutable_command_khr* mutable_handle);
};

template <>
struct Signature<Command::command_nd_range_kernel_khr> {
  using Type = Status(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_kernel kernel, cl_uint work_dim,
      const std::size_t* global_work_offset, const std::size_t* global_work_size,
      const std::size_t* local_work_size, cl_uint num_sync_points_in_wait_list,
      const cl_sync_point_khr* sync_point_wait_list, cl_sync_point_khr* sync_point,
      cl_mutable_command_khr* mutable_handle);
};

template <>
struct Signature<Command::command_svm_memcpy_khr> {
  using Type = Status(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, void* dst_ptr, const void* src_ptr,
      std::size_t size, cl_uint num_sync_points_in_wait_list,
      const cl_sync_point_khr* sync_point_wait_list, cl_sync_point_khr* sync_point,
      cl_mutable_command_khr* mutable_handle);
};

template <>
struct Signature<Command::command_svm_mem_fill_khr> {
  using Type = Status(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, void* svm_ptr, const void* pattern,
      std::size_t pattern_size, std::size_t size, cl_uint num_sync_points_in_wait_list,
      const cl_sync_point_khr* sync_point_wait_list, cl_sync_point_khr* sync_point,
      cl_mutable_command_khr* mutable_handle);
};

template <>
struct Signature<Command::get_command_buffer_info_khr> {
  using Type = Status(
      cl_command_buffer_khr command_buffer, CommandBufferInfoKhr param_name,
      std::size_t param_value_size, void* param_value, std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::update_mutable_commands_khr> {
  using Type = Status(
      cl_command_buffer_khr command_buffer, cl_uint num_configs,
      const CommandBufferUpdateTypeKhr* config_types, const void** configs);
};

template <>
struct Signature<Command::get_mutable_command_info_khr> {
  using Type = Status(
      cl_mutable_command_khr command, MutableCommandInfoKhr param_name,
      std::size_t param_value_size, void* param_value, std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::remap_command_buffer_khr> {
  using Type = cl_command_buffer_khr(
      cl_command_buffer_khr command_buffer, cl_bool automatic, cl_uint num_queues,
      const cl_command_queue* queues, cl_uint num_handles, const cl_mutable_command_khr* handles,
      cl_mutable_command_khr* handles_ret, Status* errcode_ret);
};

template <>
struct Signature<Command::set_content_size_buffer_pocl> {
  using Type = Status(cl_mem buffer, cl_mem content_size_buffer);
};

template <>
struct Signature<Command::svm_alloc_with_properties_khr> {
  using Type = void*(
      cl_context context, const cl_svm_alloc_properties_khr* properties, cl_uint svm_type_index,
      std::size_t size, Status* errcode_ret);
};

template <>
struct Signature<Command::svm_free_with_properties_khr> {
  using Type = Status(
      cl_context context, const cl_svm_free_properties_khr* properties, cl_svm_free_flags_khr flags,
      void* ptr);
};

template <>
struct Signature<Command::get_svm_pointer_info_khr> {
  using Type = Status(
      cl_context context, cl_device_id device, const void* ptr, SvmPointerInfoKhr param_name,
      std::size_t param_value_size, void* param_value, std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::get_svm_suggested_type_index_khr> {
  using Type = Status(
      cl_context context, SvmCapabilitiesKhr required_capabilities,
      SvmCapabilitiesKhr desired_capabilities, const cl_svm_alloc_properties_khr* properties,
      std::size_t size, cl_uint* suggested_svm_type_index);
};

template <>
struct Signature<Command::set_mem_object_destructor_apple> {
  using Type = Status(
      cl_mem memobj, void (*pfn_notify)(cl_mem memobj, void* user_data), void* user_data);
};

template <>
struct Signature<Command::set_kernel_arg_device_pointer_ext> {
  using Type = Status(cl_kernel kernel, cl_uint arg_index, cl_mem_device_address_ext arg_value);
};

template <>
struct Signature<Command::get_layer_info> {
  using Type = Status(
      LayerInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::init_layer> {
  using Type = Status(
      cl_uint num_entries, const cl_icd_dispatch* target_dispatch, cl_uint* num_entries_ret,
      const cl_icd_dispatch** layer_dispatch_ret);
};

template <>
struct Signature<Command::init_layer_with_properties> {
  using Type = Status(
      cl_uint num_entries, const cl_icd_dispatch* target_dispatch, cl_uint* num_entries_ret,
      const cl_icd_dispatch** layer_dispatch_ret, const cl_layer_properties* properties);
};

template <>
struct Signature<Command::deinit_layer> {
  using Type = Status();
};

template <>
struct Signature<Command::get_icd_loader_info_oclicd> {
  using Type = Status(
      IcdlInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::get_supported_gl_texture_formats_intel> {
  using Type = Status(
      cl_context context, MemFlags flags, MemObjectType image_type, cl_uint num_entries,
      cl_GLenum* gl_formats, cl_uint* num_texture_formats);
};

template <>
struct Signature<Command::get_supported_dx9_media_surface_formats_intel> {
  using Type = Status(
      cl_context context, MemFlags flags, MemObjectType image_type, cl_uint plane,
      cl_uint num_entries, std::uint32_t* dx9_formats, cl_uint* num_surface_formats);
};

template <>
struct Signature<Command::get_supported_d3d10_texture_formats_intel> {
  using Type = Status(
      cl_context context, MemFlags flags, MemObjectType image_type, cl_uint num_entries,
      std::uint32_t* d3d10_formats, cl_uint* num_texture_formats);
};

template <>
struct Signature<Command::get_supported_d3d11_texture_formats_intel> {
  using Type = Status(
      cl_context context, MemFlags flags, MemObjectType image_type, cl_uint plane,
      cl_uint num_entries, std::uint32_t* d3d11_formats, cl_uint* num_texture_formats);
};

template <>
struct Signature<Command::get_supported_va_api_media_surface_formats_intel> {
  using Type = Status(
      cl_context context, MemFlags flags, MemObjectType image_type, cl_uint plane,
      cl_uint num_entries, void* va_api_formats, cl_uint* num_surface_formats);
};

template <>
struct Signature<Command::enqueue_read_host_pipe_intel> {
  using Type = Status(
      cl_command_queue command_queue, cl_program program, const char* pipe_symbol,
      cl_bool blocking_read, void* ptr, std::size_t size, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::enqueue_write_host_pipe_intel> {
  using Type = Status(
      cl_command_queue command_queue, cl_program program, const char* pipe_symbol,
      cl_bool blocking_write, const void* ptr, std::size_t size, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event);
};

template <>
struct Signature<Command::get_image_requirements_info_ext> {
  using Type = Status(
      cl_context context, const cl_mem_properties* properties, MemFlags flags,
      const ImageFormat* image_format, const ImageDesc* image_desc,
      ImageRequirementsInfoExt param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret);
};

template <>
struct Signature<Command::cancel_commands_img> {
  using Type = Status(const cl_event* event_list, std::size_t num_events_in_list);
};

template <>
struct Signature<Command::set_perf_hint_qcom> {
  using Type = Status(cl_context context, PerfHintQcom perf_hint);
};

}  // namespace clade::raw::detail
