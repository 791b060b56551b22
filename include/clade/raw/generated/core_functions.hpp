// Generated from the Khronos OpenCL registry by tools/generator. Do not edit.

#pragma once

#include <clade/raw/dispatch.hpp>
#include <clade/raw/generated/device_enums.hpp>
#include <clade/raw/generated/extension_enums.hpp>
#include <clade/raw/generated/handles.hpp>
#include <clade/raw/generated/memory_enums.hpp>
#include <clade/raw/generated/program_enums.hpp>
#include <clade/raw/generated/queue_enums.hpp>
#include <clade/raw/generated/scalars.hpp>
#include <clade/raw/generated/structs.hpp>

namespace clade::raw {

/// `clGetPlatformIDs`, from OpenCL 1.0.
inline Status get_platform_ids(
    cl_uint num_entries, cl_platform_id* platforms, cl_uint* num_platforms) {
  return detail::call<Status>(
      detail::core_entries, Command::get_platform_ids, num_entries, platforms, num_platforms);
}

/// `clGetPlatformInfo`, from OpenCL 1.0.
inline Status get_platform_info(
    cl_platform_id platform, PlatformInfo param_name, std::size_t param_value_size,
    void* param_value, std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_platform_info, platform, param_name, param_value_size,
      param_value, param_value_size_ret);
}

/// `clGetDeviceIDs`, from OpenCL 1.0.
inline Status get_device_ids(
    cl_platform_id platform, DeviceType device_type, cl_uint num_entries, cl_device_id* devices,
    cl_uint* num_devices) {
  return detail::call<Status>(
      detail::core_entries, Command::get_device_ids, platform, device_type, num_entries, devices,
      num_devices);
}

/// `clGetDeviceInfo`, from OpenCL 1.0.
inline Status get_device_info(
    cl_device_id device, DeviceInfo param_name, std::size_t param_value_size, void* param_value,
    std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_device_info, device, param_name, param_value_size,
      param_value, param_value_size_ret);
}

/// `clCreateSubDevices`, from OpenCL 1.2.
inline Status create_sub_devices(
    cl_device_id in_device, const cl_device_partition_property* properties, cl_uint num_devices,
    cl_device_id* out_devices, cl_uint* num_devices_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::create_sub_devices, in_device, properties, num_devices,
      out_devices, num_devices_ret);
}

/// `clRetainDevice`, from OpenCL 1.2.
inline Status retain_device(cl_device_id device) {
  return detail::call<Status>(detail::core_entries, Command::retain_device, device);
}

/// `clReleaseDevice`, from OpenCL 1.2.
inline Status release_device(cl_device_id device) {
  return detail::call<Status>(detail::core_entries, Command::release_device, device);
}

/// `clSetDefaultDeviceCommandQueue`, from OpenCL 2.1.
inline Status set_default_device_command_queue(
    cl_context context, cl_device_id device, cl_command_queue command_queue) {
  return detail::call<Status>(
      detail::core_entries, Command::set_default_device_command_queue, context, device,
      command_queue);
}

/// `clGetDeviceAndHostTimer`, from OpenCL 2.1.
inline Status get_device_and_host_timer(
    cl_device_id device, cl_ulong* device_timestamp, cl_ulong* host_timestamp) {
  return detail::call<Status>(
      detail::core_entries, Command::get_device_and_host_timer, device, device_timestamp,
      host_timestamp);
}

/// `clGetHostTimer`, from OpenCL 2.1.
inline Status get_host_timer(cl_device_id device, cl_ulong* host_timestamp) {
  return detail::call<Status>(
      detail::core_entries, Command::get_host_timer, device, host_timestamp);
}

/// `clCreateContext`, from OpenCL 1.0.
inline cl_context create_context(
    const cl_context_properties* properties, cl_uint num_devices, const cl_device_id* devices,
    void (*pfn_notify)(const char* errinfo, const void* private_info, std::size_t cb, void* user_data),
    void* user_data, Status* errcode_ret) {
  return detail::call<cl_context>(
      detail::core_entries, Command::create_context, properties, num_devices, devices, pfn_notify,
      user_data, errcode_ret);
}

/// `clCreateContextFromType`, from OpenCL 1.0.
inline cl_context create_context_from_type(
    const cl_context_properties* properties, DeviceType device_type,
    void (*pfn_notify)(const char* errinfo, const void* private_info, std::size_t cb, void* user_data),
    void* user_data, Status* errcode_ret) {
  return detail::call<cl_context>(
      detail::core_entries, Command::create_context_from_type, properties, device_type, pfn_notify,
      user_data, errcode_ret);
}

/// `clRetainContext`, from OpenCL 1.0.
inline Status retain_context(cl_context context) {
  return detail::call<Status>(detail::core_entries, Command::retain_context, context);
}

/// `clReleaseContext`, from OpenCL 1.0.
inline Status release_context(cl_context context) {
  return detail::call<Status>(detail::core_entries, Command::release_context, context);
}

/// `clGetContextInfo`, from OpenCL 1.0.
inline Status get_context_info(
    cl_context context, ContextInfo param_name, std::size_t param_value_size, void* param_value,
    std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_context_info, context, param_name, param_value_size,
      param_value, param_value_size_ret);
}

/// `clSetContextDestructorCallback`, from OpenCL 3.0.
inline Status set_context_destructor_callback(
    cl_context context, void (*pfn_notify)(cl_context context, void* user_data), void* user_data) {
  return detail::call<Status>(
      detail::core_entries, Command::set_context_destructor_callback, context, pfn_notify,
      user_data);
}

/// `clCreateCommandQueueWithProperties`, from OpenCL 2.0.
inline cl_command_queue create_command_queue_with_properties(
    cl_context context, cl_device_id device, const cl_queue_properties* properties,
    Status* errcode_ret) {
  return detail::call<cl_command_queue>(
      detail::core_entries, Command::create_command_queue_with_properties, context, device,
      properties, errcode_ret);
}

/// `clRetainCommandQueue`, from OpenCL 1.0.
inline Status retain_command_queue(cl_command_queue command_queue) {
  return detail::call<Status>(detail::core_entries, Command::retain_command_queue, command_queue);
}

/// `clReleaseCommandQueue`, from OpenCL 1.0.
inline Status release_command_queue(cl_command_queue command_queue) {
  return detail::call<Status>(detail::core_entries, Command::release_command_queue, command_queue);
}

/// `clGetCommandQueueInfo`, from OpenCL 1.0.
inline Status get_command_queue_info(
    cl_command_queue command_queue, CommandQueueInfo param_name, std::size_t param_value_size,
    void* param_value, std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_command_queue_info, command_queue, param_name,
      param_value_size, param_value, param_value_size_ret);
}

/// `clCreateBuffer`, from OpenCL 1.0.
inline cl_mem create_buffer(
    cl_context context, MemFlags flags, std::size_t size, void* host_ptr, Status* errcode_ret) {
  return detail::call<cl_mem>(
      detail::core_entries, Command::create_buffer, context, flags, size, host_ptr, errcode_ret);
}

/// `clCreateBufferWithProperties`, from OpenCL 3.0.
inline cl_mem create_buffer_with_properties(
    cl_context context, const cl_mem_properties* properties, MemFlags flags, std::size_t size,
    void* host_ptr, Status* errcode_ret) {
  return detail::call<cl_mem>(
      detail::core_entries, Command::create_buffer_with_properties, context, properties, flags,
      size, host_ptr, errcode_ret);
}

/// `clCreateSubBuffer`, from OpenCL 1.1.
inline cl_mem create_sub_buffer(
    cl_mem buffer, MemFlags flags, BufferCreateType buffer_create_type,
    const void* buffer_create_info, Status* errcode_ret) {
  return detail::call<cl_mem>(
      detail::core_entries, Command::create_sub_buffer, buffer, flags, buffer_create_type,
      buffer_create_info, errcode_ret);
}

/// `clCreateImage`, from OpenCL 1.2.
inline cl_mem create_image(
    cl_context context, MemFlags flags, const ImageFormat* image_format,
    const ImageDesc* image_desc, void* host_ptr, Status* errcode_ret) {
  return detail::call<cl_mem>(
      detail::core_entries, Command::create_image, context, flags, image_format, image_desc,
      host_ptr, errcode_ret);
}

/// `clCreateImageWithProperties`, from OpenCL 3.0.
inline cl_mem create_image_with_properties(
    cl_context context, const cl_mem_properties* properties, MemFlags flags,
    const ImageFormat* image_format, const ImageDesc* image_desc, void* host_ptr,
    Status* errcode_ret) {
  return detail::call<cl_mem>(
      detail::core_entries, Command::create_image_with_properties, context, properties, flags,
      image_format, image_desc, host_ptr, errcode_ret);
}

/// `clCreatePipe`, from OpenCL 2.0.
inline cl_mem create_pipe(
    cl_context context, MemFlags flags, cl_uint pipe_packet_size, cl_uint pipe_max_packets,
    const cl_pipe_properties* properties, Status* errcode_ret) {
  return detail::call<cl_mem>(
      detail::core_entries, Command::create_pipe, context, flags, pipe_packet_size,
      pipe_max_packets, properties, errcode_ret);
}

/// `clRetainMemObject`, from OpenCL 1.0.
inline Status retain_mem_object(cl_mem memobj) {
  return detail::call<Status>(detail::core_entries, Command::retain_mem_object, memobj);
}

/// `clReleaseMemObject`, from OpenCL 1.0.
inline Status release_mem_object(cl_mem memobj) {
  return detail::call<Status>(detail::core_entries, Command::release_mem_object, memobj);
}

/// `clGetSupportedImageFormats`, from OpenCL 1.0.
inline Status get_supported_image_formats(
    cl_context context, MemFlags flags, MemObjectType image_type, cl_uint num_entries,
    ImageFormat* image_formats, cl_uint* num_image_formats) {
  return detail::call<Status>(
      detail::core_entries, Command::get_supported_image_formats, context, flags, image_type,
      num_entries, image_formats, num_image_formats);
}

/// `clGetMemObjectInfo`, from OpenCL 1.0.
inline Status get_mem_object_info(
    cl_mem memobj, MemInfo param_name, std::size_t param_value_size, void* param_value,
    std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_mem_object_info, memobj, param_name, param_value_size,
      param_value, param_value_size_ret);
}

/// `clGetImageInfo`, from OpenCL 1.0.
inline Status get_image_info(
    cl_mem image, ImageInfo param_name, std::size_t param_value_size, void* param_value,
    std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_image_info, image, param_name, param_value_size,
      param_value, param_value_size_ret);
}

/// `clGetPipeInfo`, from OpenCL 2.0.
inline Status get_pipe_info(
    cl_mem pipe, PipeInfo param_name, std::size_t param_value_size, void* param_value,
    std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_pipe_info, pipe, param_name, param_value_size, param_value,
      param_value_size_ret);
}

/// `clSetMemObjectDestructorCallback`, from OpenCL 1.1.
inline Status set_mem_object_destructor_callback(
    cl_mem memobj, void (*pfn_notify)(cl_mem memobj, void* user_data), void* user_data) {
  return detail::call<Status>(
      detail::core_entries, Command::set_mem_object_destructor_callback, memobj, pfn_notify,
      user_data);
}

/// `clSVMAlloc`, from OpenCL 2.0.
inline void* svm_alloc(cl_context context, MemFlags flags, std::size_t size, cl_uint alignment) {
  return detail::call<void*>(
      detail::core_entries, Command::svm_alloc, context, flags, size, alignment);
}

/// `clSVMFree`, from OpenCL 2.0.
inline void svm_free(cl_context context, void* svm_pointer) {
  return detail::call<void>(detail::core_entries, Command::svm_free, context, svm_pointer);
}

/// `clCreateSamplerWithProperties`, from OpenCL 2.0.
inline cl_sampler create_sampler_with_properties(
    cl_context context, const cl_sampler_properties* sampler_properties, Status* errcode_ret) {
  return detail::call<cl_sampler>(
      detail::core_entries, Command::create_sampler_with_properties, context, sampler_properties,
      errcode_ret);
}

/// `clRetainSampler`, from OpenCL 1.0.
inline Status retain_sampler(cl_sampler sampler) {
  return detail::call<Status>(detail::core_entries, Command::retain_sampler, sampler);
}

/// `clReleaseSampler`, from OpenCL 1.0.
inline Status release_sampler(cl_sampler sampler) {
  return detail::call<Status>(detail::core_entries, Command::release_sampler, sampler);
}

/// `clGetSamplerInfo`, from OpenCL 1.0.
inline Status get_sampler_info(
    cl_sampler sampler, SamplerInfo param_name, std::size_t param_value_size, void* param_value,
    std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_sampler_info, sampler, param_name, param_value_size,
      param_value, param_value_size_ret);
}

/// `clCreateProgramWithSource`, from OpenCL 1.0.
inline cl_program create_program_with_source(
    cl_context context, cl_uint count, const char** strings, const std::size_t* lengths,
    Status* errcode_ret) {
  return detail::call<cl_program>(
      detail::core_entries, Command::create_program_with_source, context, count, strings, lengths,
      errcode_ret);
}

/// `clCreateProgramWithBinary`, from OpenCL 1.0.
inline cl_program create_program_with_binary(
    cl_context context, cl_uint num_devices, const cl_device_id* device_list,
    const std::size_t* lengths, const unsigned char** binaries, Status* binary_status,
    Status* errcode_ret) {
  return detail::call<cl_program>(
      detail::core_entries, Command::create_program_with_binary, context, num_devices, device_list,
      lengths, binaries, binary_status, errcode_ret);
}

/// `clCreateProgramWithBuiltInKernels`, from OpenCL 1.2.
inline cl_program create_program_with_built_in_kernels(
    cl_context context, cl_uint num_devices, const cl_device_id* device_list,
    const char* kernel_names, Status* errcode_ret) {
  return detail::call<cl_program>(
      detail::core_entries, Command::create_program_with_built_in_kernels, context, num_devices,
      device_list, kernel_names, errcode_ret);
}

/// `clCreateProgramWithIL`, from OpenCL 2.1.
inline cl_program create_program_with_il(
    cl_context context, const void* il, std::size_t length, Status* errcode_ret) {
  return detail::call<cl_program>(
      detail::core_entries, Command::create_program_with_il, context, il, length, errcode_ret);
}

/// `clRetainProgram`, from OpenCL 1.0.
inline Status retain_program(cl_program program) {
  return detail::call<Status>(detail::core_entries, Command::retain_program, program);
}

/// `clReleaseProgram`, from OpenCL 1.0.
inline Status release_program(cl_program program) {
  return detail::call<Status>(detail::core_entries, Command::release_program, program);
}

/// `clBuildProgram`, from OpenCL 1.0.
inline Status build_program(
    cl_program program, cl_uint num_devices, const cl_device_id* device_list, const char* options,
    void (*pfn_notify)(cl_program program, void* user_data), void* user_data) {
  return detail::call<Status>(
      detail::core_entries, Command::build_program, program, num_devices, device_list, options,
      pfn_notify, user_data);
}

/// `clCompileProgram`, from OpenCL 1.2.
inline Status compile_program(
    cl_program program, cl_uint num_devices, const cl_device_id* device_list, const char* options,
    cl_uint num_input_headers, const cl_program* input_headers, const char** header_include_names,
    void (*pfn_notify)(cl_program program, void* user_data), void* user_data) {
  return detail::call<Status>(
      detail::core_entries, Command::compile_program, program, num_devices, device_list, options,
      num_input_headers, input_headers, header_include_names, pfn_notify, user_data);
}

/// `clLinkProgram`, from OpenCL 1.2.
inline cl_program link_program(
    cl_context context, cl_uint num_devices, const cl_device_id* device_list, const char* options,
    cl_uint num_input_programs, const cl_program* input_programs,
    void (*pfn_notify)(cl_program program, void* user_data), void* user_data, Status* errcode_ret) {
  return detail::call<cl_program>(
      detail::core_entries, Command::link_program, context, num_devices, device_list, options,
      num_input_programs, input_programs, pfn_notify, user_data, errcode_ret);
}

/// `clSetProgramReleaseCallback`, from OpenCL 2.2.
inline Status set_program_release_callback(
    cl_program program, void (*pfn_notify)(cl_program program, void* user_data), void* user_data) {
  return detail::call<Status>(
      detail::core_entries, Command::set_program_release_callback, program, pfn_notify, user_data);
}

/// `clSetProgramSpecializationConstant`, from OpenCL 2.2.
inline Status set_program_specialization_constant(
    cl_program program, cl_uint spec_id, std::size_t spec_size, const void* spec_value) {
  return detail::call<Status>(
      detail::core_entries, Command::set_program_specialization_constant, program, spec_id,
      spec_size, spec_value);
}

/// `clUnloadPlatformCompiler`, from OpenCL 1.2.
inline Status unload_platform_compiler(cl_platform_id platform) {
  return detail::call<Status>(detail::core_entries, Command::unload_platform_compiler, platform);
}

/// `clGetProgramInfo`, from OpenCL 1.0.
inline Status get_program_info(
    cl_program program, ProgramInfo param_name, std::size_t param_value_size, void* param_value,
    std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_program_info, program, param_name, param_value_size,
      param_value, param_value_size_ret);
}

/// `clGetProgramBuildInfo`, from OpenCL 1.0.
inline Status get_program_build_info(
    cl_program program, cl_device_id device, ProgramBuildInfo param_name,
    std::size_t param_value_size, void* param_value, std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_program_build_info, program, device, param_name,
      param_value_size, param_value, param_value_size_ret);
}

/// `clCreateKernel`, from OpenCL 1.0.
inline cl_kernel create_kernel(cl_program program, const char* kernel_name, Status* errcode_ret) {
  return detail::call<cl_kernel>(
      detail::core_entries, Command::create_kernel, program, kernel_name, errcode_ret);
}

/// `clCreateKernelsInProgram`, from OpenCL 1.0.
inline Status create_kernels_in_program(
    cl_program program, cl_uint num_kernels, cl_kernel* kernels, cl_uint* num_kernels_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::create_kernels_in_program, program, num_kernels, kernels,
      num_kernels_ret);
}

/// `clCloneKernel`, from OpenCL 2.1.
inline cl_kernel clone_kernel(cl_kernel source_kernel, Status* errcode_ret) {
  return detail::call<cl_kernel>(
      detail::core_entries, Command::clone_kernel, source_kernel, errcode_ret);
}

/// `clRetainKernel`, from OpenCL 1.0.
inline Status retain_kernel(cl_kernel kernel) {
  return detail::call<Status>(detail::core_entries, Command::retain_kernel, kernel);
}

/// `clReleaseKernel`, from OpenCL 1.0.
inline Status release_kernel(cl_kernel kernel) {
  return detail::call<Status>(detail::core_entries, Command::release_kernel, kernel);
}

/// `clSetKernelArg`, from OpenCL 1.0.
inline Status set_kernel_arg(
    cl_kernel kernel, cl_uint arg_index, std::size_t arg_size, const void* arg_value) {
  return detail::call<Status>(
      detail::core_entries, Command::set_kernel_arg, kernel, arg_index, arg_size, arg_value);
}

/// `clSetKernelArgSVMPointer`, from OpenCL 2.0.
inline Status set_kernel_arg_svm_pointer(
    cl_kernel kernel, cl_uint arg_index, const void* arg_value) {
  return detail::call<Status>(
      detail::core_entries, Command::set_kernel_arg_svm_pointer, kernel, arg_index, arg_value);
}

/// `clSetKernelExecInfo`, from OpenCL 2.0.
inline Status set_kernel_exec_info(
    cl_kernel kernel, KernelExecInfo param_name, std::size_t param_value_size,
    const void* param_value) {
  return detail::call<Status>(
      detail::core_entries, Command::set_kernel_exec_info, kernel, param_name, param_value_size,
      param_value);
}

/// `clGetKernelInfo`, from OpenCL 1.0.
inline Status get_kernel_info(
    cl_kernel kernel, KernelInfo param_name, std::size_t param_value_size, void* param_value,
    std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_kernel_info, kernel, param_name, param_value_size,
      param_value, param_value_size_ret);
}

/// `clGetKernelArgInfo`, from OpenCL 1.2.
inline Status get_kernel_arg_info(
    cl_kernel kernel, cl_uint arg_index, KernelArgInfo param_name, std::size_t param_value_size,
    void* param_value, std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_kernel_arg_info, kernel, arg_index, param_name,
      param_value_size, param_value, param_value_size_ret);
}

/// `clGetKernelWorkGroupInfo`, from OpenCL 1.0.
inline Status get_kernel_work_group_info(
    cl_kernel kernel, cl_device_id device, KernelWorkGroupInfo param_name,
    std::size_t param_value_size, void* param_value, std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_kernel_work_group_info, kernel, device, param_name,
      param_value_size, param_value, param_value_size_ret);
}

/// `clGetKernelSubGroupInfo`, from OpenCL 2.1.
inline Status get_kernel_sub_group_info(
    cl_kernel kernel, cl_device_id device, KernelSubGroupInfo param_name,
    std::size_t input_value_size, const void* input_value, std::size_t param_value_size,
    void* param_value, std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_kernel_sub_group_info, kernel, device, param_name,
      input_value_size, input_value, param_value_size, param_value, param_value_size_ret);
}

/// `clGetKernelSuggestedLocalWorkSize`, from OpenCL 3.1.
inline Status get_kernel_suggested_local_work_size(
    cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
    const std::size_t* global_work_offset, const std::size_t* global_work_size,
    std::size_t* suggested_local_work_size) {
  return detail::call<Status>(
      detail::core_entries, Command::get_kernel_suggested_local_work_size, command_queue, kernel,
      work_dim, global_work_offset, global_work_size, suggested_local_work_size);
}

/// `clWaitForEvents`, from OpenCL 1.0.
inline Status wait_for_events(cl_uint num_events, const cl_event* event_list) {
  return detail::call<Status>(
      detail::core_entries, Command::wait_for_events, num_events, event_list);
}

/// `clGetEventInfo`, from OpenCL 1.0.
inline Status get_event_info(
    cl_event event, EventInfo param_name, std::size_t param_value_size, void* param_value,
    std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_event_info, event, param_name, param_value_size,
      param_value, param_value_size_ret);
}

/// `clCreateUserEvent`, from OpenCL 1.1.
inline cl_event create_user_event(cl_context context, Status* errcode_ret) {
  return detail::call<cl_event>(
      detail::core_entries, Command::create_user_event, context, errcode_ret);
}

/// `clRetainEvent`, from OpenCL 1.0.
inline Status retain_event(cl_event event) {
  return detail::call<Status>(detail::core_entries, Command::retain_event, event);
}

/// `clReleaseEvent`, from OpenCL 1.0.
inline Status release_event(cl_event event) {
  return detail::call<Status>(detail::core_entries, Command::release_event, event);
}

/// `clSetUserEventStatus`, from OpenCL 1.1.
inline Status set_user_event_status(cl_event event, cl_int execution_status) {
  return detail::call<Status>(
      detail::core_entries, Command::set_user_event_status, event, execution_status);
}

/// `clSetEventCallback`, from OpenCL 1.1.
inline Status set_event_callback(
    cl_event event, cl_int command_exec_callback_type,
    void (*pfn_notify)(cl_event event, cl_int event_command_status, void* user_data),
    void* user_data) {
  return detail::call<Status>(
      detail::core_entries, Command::set_event_callback, event, command_exec_callback_type,
      pfn_notify, user_data);
}

/// `clGetEventProfilingInfo`, from OpenCL 1.0.
inline Status get_event_profiling_info(
    cl_event event, ProfilingInfo param_name, std::size_t param_value_size, void* param_value,
    std::size_t* param_value_size_ret) {
  return detail::call<Status>(
      detail::core_entries, Command::get_event_profiling_info, event, param_name, param_value_size,
      param_value, param_value_size_ret);
}

/// `clFlush`, from OpenCL 1.0.
inline Status flush(cl_command_queue command_queue) {
  return detail::call<Status>(detail::core_entries, Command::flush, command_queue);
}

/// `clFinish`, from OpenCL 1.0.
inline Status finish(cl_command_queue command_queue) {
  return detail::call<Status>(detail::core_entries, Command::finish, command_queue);
}

/// `clEnqueueReadBuffer`, from OpenCL 1.0.
inline Status enqueue_read_buffer(
    cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read, std::size_t offset,
    std::size_t size, void* ptr, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
    cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_read_buffer, command_queue, buffer, blocking_read,
      offset, size, ptr, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueReadBufferRect`, from OpenCL 1.1.
inline Status enqueue_read_buffer_rect(
    cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read,
    const std::size_t* buffer_origin, const std::size_t* host_origin, const std::size_t* region,
    std::size_t buffer_row_pitch, std::size_t buffer_slice_pitch, std::size_t host_row_pitch,
    std::size_t host_slice_pitch, void* ptr, cl_uint num_events_in_wait_list,
    const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_read_buffer_rect, command_queue, buffer, blocking_read,
      buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch,
      host_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueWriteBuffer`, from OpenCL 1.0.
inline Status enqueue_write_buffer(
    cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write, std::size_t offset,
    std::size_t size, const void* ptr, cl_uint num_events_in_wait_list,
    const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_write_buffer, command_queue, buffer, blocking_write,
      offset, size, ptr, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueWriteBufferRect`, from OpenCL 1.1.
inline Status enqueue_write_buffer_rect(
    cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write,
    const std::size_t* buffer_origin, const std::size_t* host_origin, const std::size_t* region,
    std::size_t buffer_row_pitch, std::size_t buffer_slice_pitch, std::size_t host_row_pitch,
    std::size_t host_slice_pitch, const void* ptr, cl_uint num_events_in_wait_list,
    const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_write_buffer_rect, command_queue, buffer,
      blocking_write, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch,
      host_row_pitch, host_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueFillBuffer`, from OpenCL 1.2.
inline Status enqueue_fill_buffer(
    cl_command_queue command_queue, cl_mem buffer, const void* pattern, std::size_t pattern_size,
    std::size_t offset, std::size_t size, cl_uint num_events_in_wait_list,
    const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_fill_buffer, command_queue, buffer, pattern,
      pattern_size, offset, size, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueCopyBuffer`, from OpenCL 1.0.
inline Status enqueue_copy_buffer(
    cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, std::size_t src_offset,
    std::size_t dst_offset, std::size_t size, cl_uint num_events_in_wait_list,
    const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_copy_buffer, command_queue, src_buffer, dst_buffer,
      src_offset, dst_offset, size, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueCopyBufferRect`, from OpenCL 1.1.
inline Status enqueue_copy_buffer_rect(
    cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer,
    const std::size_t* src_origin, const std::size_t* dst_origin, const std::size_t* region,
    std::size_t src_row_pitch, std::size_t src_slice_pitch, std::size_t dst_row_pitch,
    std::size_t dst_slice_pitch, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
    cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_copy_buffer_rect, command_queue, src_buffer,
      dst_buffer, src_origin, dst_origin, region, src_row_pitch, src_slice_pitch, dst_row_pitch,
      dst_slice_pitch, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueReadImage`, from OpenCL 1.0.
inline Status enqueue_read_image(
    cl_command_queue command_queue, cl_mem image, cl_bool blocking_read, const std::size_t* origin,
    const std::size_t* region, std::size_t row_pitch, std::size_t slice_pitch, void* ptr,
    cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_read_image, command_queue, image, blocking_read,
      origin, region, row_pitch, slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueWriteImage`, from OpenCL 1.0.
inline Status enqueue_write_image(
    cl_command_queue command_queue, cl_mem image, cl_bool blocking_write, const std::size_t* origin,
    const std::size_t* region, std::size_t input_row_pitch, std::size_t input_slice_pitch,
    const void* ptr, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
    cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_write_image, command_queue, image, blocking_write,
      origin, region, input_row_pitch, input_slice_pitch, ptr, num_events_in_wait_list,
      event_wait_list, event);
}

/// `clEnqueueFillImage`, from OpenCL 1.2.
inline Status enqueue_fill_image(
    cl_command_queue command_queue, cl_mem image, const void* fill_color, const std::size_t* origin,
    const std::size_t* region, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
    cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_fill_image, command_queue, image, fill_color, origin,
      region, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueCopyImage`, from OpenCL 1.0.
inline Status enqueue_copy_image(
    cl_command_queue command_queue, cl_mem src_image, cl_mem dst_image,
    const std::size_t* src_origin, const std::size_t* dst_origin, const std::size_t* region,
    cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_copy_image, command_queue, src_image, dst_image,
      src_origin, dst_origin, region, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueCopyImageToBuffer`, from OpenCL 1.0.
inline Status enqueue_copy_image_to_buffer(
    cl_command_queue command_queue, cl_mem src_image, cl_mem dst_buffer,
    const std::size_t* src_origin, const std::size_t* region, std::size_t dst_offset,
    cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_copy_image_to_buffer, command_queue, src_image,
      dst_buffer, src_origin, region, dst_offset, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueCopyBufferToImage`, from OpenCL 1.0.
inline Status enqueue_copy_buffer_to_image(
    cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_image, std::size_t src_offset,
    const std::size_t* dst_origin, const std::size_t* region, cl_uint num_events_in_wait_list,
    const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_copy_buffer_to_image, command_queue, src_buffer,
      dst_image, src_offset, dst_origin, region, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueMapBuffer`, from OpenCL 1.0.
inline void* enqueue_map_buffer(
    cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_map, MapFlags map_flags,
    std::size_t offset, std::size_t size, cl_uint num_events_in_wait_list,
    const cl_event* event_wait_list, cl_event* event, Status* errcode_ret) {
  return detail::call<void*>(
      detail::core_entries, Command::enqueue_map_buffer, command_queue, buffer, blocking_map,
      map_flags, offset, size, num_events_in_wait_list, event_wait_list, event, errcode_ret);
}

/// `clEnqueueMapImage`, from OpenCL 1.0.
inline void* enqueue_map_image(
    cl_command_queue command_queue, cl_mem image, cl_bool blocking_map, MapFlags map_flags,
    const std::size_t* origin, const std::size_t* region, std::size_t* image_row_pitch,
    std::size_t* image_slice_pitch, cl_uint num_events_in_wait_list,
    const cl_event* event_wait_list, cl_event* event, Status* errcode_ret) {
  return detail::call<void*>(
      detail::core_entries, Command::enqueue_map_image, command_queue, image, blocking_map,
      map_flags, origin, region, image_row_pitch, image_slice_pitch, num_events_in_wait_list,
      event_wait_list, event, errcode_ret);
}

/// `clEnqueueUnmapMemObject`, from OpenCL 1.0.
inline Status enqueue_unmap_mem_object(
    cl_command_queue command_queue, cl_mem memobj, void* mapped_ptr,
    cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_unmap_mem_object, command_queue, memobj, mapped_ptr,
      num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueMigrateMemObjects`, from OpenCL 1.2.
inline Status enqueue_migrate_mem_objects(
    cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem* mem_objects,
    MemMigrationFlags flags, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
    cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_migrate_mem_objects, command_queue, num_mem_objects,
      mem_objects, flags, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueNDRangeKernel`, from OpenCL 1.0.
inline Status enqueue_nd_range_kernel(
    cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
    const std::size_t* global_work_offset, const std::size_t* global_work_size,
    const std::size_t* local_work_size, cl_uint num_events_in_wait_list,
    const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_nd_range_kernel, command_queue, kernel, work_dim,
      global_work_offset, global_work_size, local_work_size, num_events_in_wait_list,
      event_wait_list, event);
}

/// `clEnqueueNativeKernel`, from OpenCL 1.0.
inline Status enqueue_native_kernel(
    cl_command_queue command_queue, void (*user_func)(void*), void* args, std::size_t cb_args,
    cl_uint num_mem_objects, const cl_mem* mem_list, const void** args_mem_loc,
    cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_native_kernel, command_queue, user_func, args, cb_args,
      num_mem_objects, mem_list, args_mem_loc, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueMarkerWithWaitList`, from OpenCL 1.2.
inline Status enqueue_marker_with_wait_list(
    cl_command_queue command_queue, cl_uint num_events_in_wait_list,
    const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_marker_with_wait_list, command_queue,
      num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueBarrierWithWaitList`, from OpenCL 1.2.
inline Status enqueue_barrier_with_wait_list(
    cl_command_queue command_queue, cl_uint num_events_in_wait_list,
    const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_barrier_with_wait_list, command_queue,
      num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueSVMFree`, from OpenCL 2.0.
inline Status enqueue_svm_free(
    cl_command_queue command_queue, cl_uint num_svm_pointers, void* svm_pointers[],
    void (*pfn_free_func)(cl_command_queue queue, cl_uint num_svm_pointers, void* svm_pointers[], void* user_data),
    void* user_data, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
    cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_svm_free, command_queue, num_svm_pointers,
      svm_pointers, pfn_free_func, user_data, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueSVMMemcpy`, from OpenCL 2.0.
inline Status enqueue_svm_memcpy(
    cl_command_queue command_queue, cl_bool blocking_copy, void* dst_ptr, const void* src_ptr,
    std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
    cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_svm_memcpy, command_queue, blocking_copy, dst_ptr,
      src_ptr, size, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueSVMMemFill`, from OpenCL 2.0.
inline Status enqueue_svm_mem_fill(
    cl_command_queue command_queue, void* svm_ptr, const void* pattern, std::size_t pattern_size,
    std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
    cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_svm_mem_fill, command_queue, svm_ptr, pattern,
      pattern_size, size, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueSVMMap`, from OpenCL 2.0.
inline Status enqueue_svm_map(
    cl_command_queue command_queue, cl_bool blocking_map, MapFlags flags, void* svm_ptr,
    std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
    cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_svm_map, command_queue, blocking_map, flags, svm_ptr,
      size, num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueSVMUnmap`, from OpenCL 2.0.
inline Status enqueue_svm_unmap(
    cl_command_queue command_queue, void* svm_ptr, cl_uint num_events_in_wait_list,
    const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_svm_unmap, command_queue, svm_ptr,
      num_events_in_wait_list, event_wait_list, event);
}

/// `clEnqueueSVMMigrateMem`, from OpenCL 2.1.
inline Status enqueue_svm_migrate_mem(
    cl_command_queue command_queue, cl_uint num_svm_pointers, const void** svm_pointers,
    const std::size_t* sizes, MemMigrationFlags flags, cl_uint num_events_in_wait_list,
    const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_svm_migrate_mem, command_queue, num_svm_pointers,
      svm_pointers, sizes, flags, num_events_in_wait_list, event_wait_list, event);
}

/// `clGetExtensionFunctionAddressForPlatform`, from OpenCL 1.2.
inline void* get_extension_function_address_for_platform(
    cl_platform_id platform, const char* func_name) {
  return detail::call<void*>(
      detail::core_entries, Command::get_extension_function_address_for_platform, platform,
      func_name);
}

/// `clSetCommandQueueProperty`, from OpenCL 1.0.
inline Status set_command_queue_property(
    cl_command_queue command_queue, CommandQueueProperties properties, cl_bool enable,
    CommandQueueProperties* old_properties) {
  return detail::call<Status>(
      detail::core_entries, Command::set_command_queue_property, command_queue, properties, enable,
      old_properties);
}

/// `clCreateImage2D`, from OpenCL 1.0.
inline cl_mem create_image2d(
    cl_context context, MemFlags flags, const ImageFormat* image_format, std::size_t image_width,
    std::size_t image_height, std::size_t image_row_pitch, void* host_ptr, Status* errcode_ret) {
  return detail::call<cl_mem>(
      detail::core_entries, Command::create_image2d, context, flags, image_format, image_width,
      image_height, image_row_pitch, host_ptr, errcode_ret);
}

/// `clCreateImage3D`, from OpenCL 1.0.
inline cl_mem create_image3d(
    cl_context context, MemFlags flags, const ImageFormat* image_format, std::size_t image_width,
    std::size_t image_height, std::size_t image_depth, std::size_t image_row_pitch,
    std::size_t image_slice_pitch, void* host_ptr, Status* errcode_ret) {
  return detail::call<cl_mem>(
      detail::core_entries, Command::create_image3d, context, flags, image_format, image_width,
      image_height, image_depth, image_row_pitch, image_slice_pitch, host_ptr, errcode_ret);
}

/// `clEnqueueMarker`, from OpenCL 1.0.
inline Status enqueue_marker(cl_command_queue command_queue, cl_event* event) {
  return detail::call<Status>(detail::core_entries, Command::enqueue_marker, command_queue, event);
}

/// `clEnqueueWaitForEvents`, from OpenCL 1.0.
inline Status enqueue_wait_for_events(
    cl_command_queue command_queue, cl_uint num_events, const cl_event* event_list) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_wait_for_events, command_queue, num_events,
      event_list);
}

/// `clEnqueueBarrier`, from OpenCL 1.0.
inline Status enqueue_barrier(cl_command_queue command_queue) {
  return detail::call<Status>(detail::core_entries, Command::enqueue_barrier, command_queue);
}

/// `clUnloadCompiler`, from OpenCL 1.0.
inline Status unload_compiler() {
  return detail::call<Status>(detail::core_entries, Command::unload_compiler);
}

/// `clGetExtensionFunctionAddress`, from OpenCL 1.0.
inline void* get_extension_function_address(const char* func_name) {
  return detail::call<void*>(
      detail::core_entries, Command::get_extension_function_address, func_name);
}

/// `clCreateCommandQueue`, from OpenCL 1.0.
inline cl_command_queue create_command_queue(
    cl_context context, cl_device_id device, CommandQueueProperties properties,
    Status* errcode_ret) {
  return detail::call<cl_command_queue>(
      detail::core_entries, Command::create_command_queue, context, device, properties,
      errcode_ret);
}

/// `clCreateSampler`, from OpenCL 1.0.
inline cl_sampler create_sampler(
    cl_context context, cl_bool normalized_coords, AddressingMode addressing_mode,
    FilterMode filter_mode, Status* errcode_ret) {
  return detail::call<cl_sampler>(
      detail::core_entries, Command::create_sampler, context, normalized_coords, addressing_mode,
      filter_mode, errcode_ret);
}

/// `clEnqueueTask`, from OpenCL 1.0.
inline Status enqueue_task(
    cl_command_queue command_queue, cl_kernel kernel, cl_uint num_events_in_wait_list,
    const cl_event* event_wait_list, cl_event* event) {
  return detail::call<Status>(
      detail::core_entries, Command::enqueue_task, command_queue, kernel, num_events_in_wait_list,
      event_wait_list, event);
}

}  // namespace clade::raw
