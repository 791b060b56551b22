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

/// The extension functions of one platform. Cheap to copy, and valid until the process ends.
class Extensions {
 public:
  explicit Extensions(cl_platform_id platform) : entries_(&detail::entries_of(platform)) {}

  /// Whether the platform gives an address for `command`. A loader may give one that leads nowhere,
  /// so look at the device's extensions too.
  [[nodiscard]] bool has(Command command) const { return detail::has(*entries_, command); }

  /// `clGetDeviceIDsFromD3D10KHR`, from cl_khr_d3d10_sharing.
  Status get_device_ids_from_d3d10_khr(
      cl_platform_id platform, D3d10DeviceSourceKhr d3d_device_source, void* d3d_object,
      D3d10DeviceSetKhr d3d_device_set, cl_uint num_entries, cl_device_id* devices,
      cl_uint* num_devices) const {
    return detail::call<Status>(
        *entries_, Command::get_device_ids_from_d3d10_khr, platform, d3d_device_source, d3d_object,
        d3d_device_set, num_entries, devices, num_devices);
  }

  /// `clCreateFromD3D10BufferKHR`, from cl_khr_d3d10_sharing.
  cl_mem create_from_d3d10_buffer_khr(
      cl_context context, MemFlags flags, void* resource, Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_from_d3d10_buffer_khr, context, flags, resource, errcode_ret);
  }

  /// `clCreateFromD3D10Texture2DKHR`, from cl_khr_d3d10_sharing.
  cl_mem create_from_d3d10_texture2d_khr(
      cl_context context, MemFlags flags, void* resource, std::uint32_t subresource,
      Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_from_d3d10_texture2d_khr, context, flags, resource, subresource,
        errcode_ret);
  }

  /// `clCreateFromD3D10Texture3DKHR`, from cl_khr_d3d10_sharing.
  cl_mem create_from_d3d10_texture3d_khr(
      cl_context context, MemFlags flags, void* resource, std::uint32_t subresource,
      Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_from_d3d10_texture3d_khr, context, flags, resource, subresource,
        errcode_ret);
  }

  /// `clEnqueueAcquireD3D10ObjectsKHR`, from cl_khr_d3d10_sharing.
  Status enqueue_acquire_d3d10_objects_khr(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_acquire_d3d10_objects_khr, command_queue, num_objects,
        mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueReleaseD3D10ObjectsKHR`, from cl_khr_d3d10_sharing.
  Status enqueue_release_d3d10_objects_khr(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_release_d3d10_objects_khr, command_queue, num_objects,
        mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clGetDeviceIDsFromD3D11KHR`, from cl_khr_d3d11_sharing.
  Status get_device_ids_from_d3d11_khr(
      cl_platform_id platform, D3d11DeviceSourceKhr d3d_device_source, void* d3d_object,
      D3d11DeviceSetKhr d3d_device_set, cl_uint num_entries, cl_device_id* devices,
      cl_uint* num_devices) const {
    return detail::call<Status>(
        *entries_, Command::get_device_ids_from_d3d11_khr, platform, d3d_device_source, d3d_object,
        d3d_device_set, num_entries, devices, num_devices);
  }

  /// `clCreateFromD3D11BufferKHR`, from cl_khr_d3d11_sharing.
  cl_mem create_from_d3d11_buffer_khr(
      cl_context context, MemFlags flags, void* resource, Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_from_d3d11_buffer_khr, context, flags, resource, errcode_ret);
  }

  /// `clCreateFromD3D11Texture2DKHR`, from cl_khr_d3d11_sharing.
  cl_mem create_from_d3d11_texture2d_khr(
      cl_context context, MemFlags flags, void* resource, std::uint32_t subresource,
      Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_from_d3d11_texture2d_khr, context, flags, resource, subresource,
        errcode_ret);
  }

  /// `clCreateFromD3D11Texture3DKHR`, from cl_khr_d3d11_sharing.
  cl_mem create_from_d3d11_texture3d_khr(
      cl_context context, MemFlags flags, void* resource, std::uint32_t subresource,
      Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_from_d3d11_texture3d_khr, context, flags, resource, subresource,
        errcode_ret);
  }

  /// `clEnqueueAcquireD3D11ObjectsKHR`, from cl_khr_d3d11_sharing.
  Status enqueue_acquire_d3d11_objects_khr(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_acquire_d3d11_objects_khr, command_queue, num_objects,
        mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueReleaseD3D11ObjectsKHR`, from cl_khr_d3d11_sharing.
  Status enqueue_release_d3d11_objects_khr(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_release_d3d11_objects_khr, command_queue, num_objects,
        mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clGetDeviceIDsFromDX9MediaAdapterKHR`, from cl_khr_dx9_media_sharing.
  Status get_device_ids_from_dx9_media_adapter_khr(
      cl_platform_id platform, cl_uint num_media_adapters,
      Dx9MediaAdapterTypeKhr* media_adapter_type, void* media_adapters,
      Dx9MediaAdapterSetKhr media_adapter_set, cl_uint num_entries, cl_device_id* devices,
      cl_uint* num_devices) const {
    return detail::call<Status>(
        *entries_, Command::get_device_ids_from_dx9_media_adapter_khr, platform, num_media_adapters,
        media_adapter_type, media_adapters, media_adapter_set, num_entries, devices, num_devices);
  }

  /// `clCreateFromDX9MediaSurfaceKHR`, from cl_khr_dx9_media_sharing.
  cl_mem create_from_dx9_media_surface_khr(
      cl_context context, MemFlags flags, Dx9MediaAdapterTypeKhr adapter_type, void* surface_info,
      cl_uint plane, Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_from_dx9_media_surface_khr, context, flags, adapter_type,
        surface_info, plane, errcode_ret);
  }

  /// `clEnqueueAcquireDX9MediaSurfacesKHR`, from cl_khr_dx9_media_sharing.
  Status enqueue_acquire_dx9_media_surfaces_khr(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_acquire_dx9_media_surfaces_khr, command_queue, num_objects,
        mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueReleaseDX9MediaSurfacesKHR`, from cl_khr_dx9_media_sharing.
  Status enqueue_release_dx9_media_surfaces_khr(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_release_dx9_media_surfaces_khr, command_queue, num_objects,
        mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clGetDeviceIDsFromDX9INTEL`, from cl_intel_dx9_media_sharing.
  Status get_device_ids_from_dx9_intel(
      cl_platform_id platform, Dx9DeviceSourceIntel dx9_device_source, void* dx9_object,
      Dx9DeviceSetIntel dx9_device_set, cl_uint num_entries, cl_device_id* devices,
      cl_uint* num_devices) const {
    return detail::call<Status>(
        *entries_, Command::get_device_ids_from_dx9_intel, platform, dx9_device_source, dx9_object,
        dx9_device_set, num_entries, devices, num_devices);
  }

  /// `clCreateFromDX9MediaSurfaceINTEL`, from cl_intel_dx9_media_sharing.
  cl_mem create_from_dx9_media_surface_intel(
      cl_context context, MemFlags flags, void* resource, void* sharedHandle, std::uint32_t plane,
      Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_from_dx9_media_surface_intel, context, flags, resource,
        sharedHandle, plane, errcode_ret);
  }

  /// `clEnqueueAcquireDX9ObjectsINTEL`, from cl_intel_dx9_media_sharing.
  Status enqueue_acquire_dx9_objects_intel(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_acquire_dx9_objects_intel, command_queue, num_objects,
        mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueReleaseDX9ObjectsINTEL`, from cl_intel_dx9_media_sharing.
  Status enqueue_release_dx9_objects_intel(
      cl_command_queue command_queue, cl_uint num_objects, cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_release_dx9_objects_intel, command_queue, num_objects,
        mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clCreateEventFromEGLSyncKHR`, from cl_khr_egl_event.
  cl_event create_event_from_egl_sync_khr(
      cl_context context, CLeglSyncKHR sync, CLeglDisplayKHR display, Status* errcode_ret) const {
    return detail::call<cl_event>(
        *entries_, Command::create_event_from_egl_sync_khr, context, sync, display, errcode_ret);
  }

  /// `clCreateFromEGLImageKHR`, from cl_khr_egl_image.
  cl_mem create_from_egl_image_khr(
      cl_context context, CLeglDisplayKHR egldisplay, CLeglImageKHR eglimage, MemFlags flags,
      const cl_egl_image_properties_khr* properties, Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_from_egl_image_khr, context, egldisplay, eglimage, flags,
        properties, errcode_ret);
  }

  /// `clEnqueueAcquireEGLObjectsKHR`, from cl_khr_egl_image.
  Status enqueue_acquire_egl_objects_khr(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_acquire_egl_objects_khr, command_queue, num_objects,
        mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueReleaseEGLObjectsKHR`, from cl_khr_egl_image.
  Status enqueue_release_egl_objects_khr(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_release_egl_objects_khr, command_queue, num_objects,
        mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clLogMessagesToSystemLogAPPLE`, from cl_APPLE_ContextLoggingFunctions.
  void log_messages_to_system_log_apple(
      const char* errstr, const void* private_info, std::size_t cb, void* user_data) const {
    return detail::call<void>(
        *entries_, Command::log_messages_to_system_log_apple, errstr, private_info, cb, user_data);
  }

  /// `clLogMessagesToStdoutAPPLE`, from cl_APPLE_ContextLoggingFunctions.
  void log_messages_to_stdout_apple(
      const char* errstr, const void* private_info, std::size_t cb, void* user_data) const {
    return detail::call<void>(
        *entries_, Command::log_messages_to_stdout_apple, errstr, private_info, cb, user_data);
  }

  /// `clLogMessagesToStderrAPPLE`, from cl_APPLE_ContextLoggingFunctions.
  void log_messages_to_stderr_apple(
      const char* errstr, const void* private_info, std::size_t cb, void* user_data) const {
    return detail::call<void>(
        *entries_, Command::log_messages_to_stderr_apple, errstr, private_info, cb, user_data);
  }

  /// `clIcdGetPlatformIDsKHR`, from cl_khr_icd.
  Status icd_get_platform_ids_khr(
      cl_uint num_entries, cl_platform_id* platforms, cl_uint* num_platforms) const {
    return detail::call<Status>(
        *entries_, Command::icd_get_platform_ids_khr, num_entries, platforms, num_platforms);
  }

  /// `clIcdGetFunctionAddressForPlatformKHR`, from cl_khr_icd.
  void* icd_get_function_address_for_platform_khr(
      cl_platform_id platform, const char* func_name) const {
    return detail::call<void*>(
        *entries_, Command::icd_get_function_address_for_platform_khr, platform, func_name);
  }

  /// `clIcdSetPlatformDispatchDataKHR`, from cl_khr_icd.
  Status icd_set_platform_dispatch_data_khr(cl_platform_id platform, void* dispatch_data) const {
    return detail::call<Status>(
        *entries_, Command::icd_set_platform_dispatch_data_khr, platform, dispatch_data);
  }

  /// `clCreateProgramWithILKHR`, from cl_khr_il_program.
  cl_program create_program_with_il_khr(
      cl_context context, const void* il, std::size_t length, Status* errcode_ret) const {
    return detail::call<cl_program>(
        *entries_, Command::create_program_with_il_khr, context, il, length, errcode_ret);
  }

  /// `clTerminateContextKHR`, from cl_khr_terminate_context.
  Status terminate_context_khr(cl_context context) const {
    return detail::call<Status>(*entries_, Command::terminate_context_khr, context);
  }

  /// `clCreateCommandQueueWithPropertiesKHR`, from cl_khr_create_command_queue.
  cl_command_queue create_command_queue_with_properties_khr(
      cl_context context, cl_device_id device, const cl_queue_properties_khr* properties,
      Status* errcode_ret) const {
    return detail::call<cl_command_queue>(
        *entries_, Command::create_command_queue_with_properties_khr, context, device, properties,
        errcode_ret);
  }

  /// `clReleaseDeviceEXT`, from cl_ext_device_fission.
  Status release_device_ext(cl_device_id device) const {
    return detail::call<Status>(*entries_, Command::release_device_ext, device);
  }

  /// `clRetainDeviceEXT`, from cl_ext_device_fission.
  Status retain_device_ext(cl_device_id device) const {
    return detail::call<Status>(*entries_, Command::retain_device_ext, device);
  }

  /// `clCreateSubDevicesEXT`, from cl_ext_device_fission.
  Status create_sub_devices_ext(
      cl_device_id in_device, const cl_device_partition_property_ext* properties,
      cl_uint num_entries, cl_device_id* out_devices, cl_uint* num_devices) const {
    return detail::call<Status>(
        *entries_, Command::create_sub_devices_ext, in_device, properties, num_entries, out_devices,
        num_devices);
  }

  /// `clEnqueueMigrateMemObjectEXT`, from cl_ext_migrate_memobject.
  Status enqueue_migrate_mem_object_ext(
      cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem* mem_objects,
      MemMigrationFlagsExt flags, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_migrate_mem_object_ext, command_queue, num_mem_objects,
        mem_objects, flags, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clGetDeviceImageInfoQCOM`, from cl_qcom_ext_host_ptr.
  Status get_device_image_info_qcom(
      cl_device_id device, std::size_t image_width, std::size_t image_height,
      const ImageFormat* image_format, ImagePitchInfoQcom param_name, std::size_t param_value_size,
      void* param_value, std::size_t* param_value_size_ret) const {
    return detail::call<Status>(
        *entries_, Command::get_device_image_info_qcom, device, image_width, image_height,
        image_format, param_name, param_value_size, param_value, param_value_size_ret);
  }

  /// `clEnqueueAcquireGrallocObjectsIMG`, from cl_img_use_gralloc_ptr.
  Status enqueue_acquire_gralloc_objects_img(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_acquire_gralloc_objects_img, command_queue, num_objects,
        mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueGenerateMipmapIMG`, from cl_img_generate_mipmap.
  Status enqueue_generate_mipmap_img(
      cl_command_queue command_queue, cl_mem src_image, cl_mem dst_image,
      MipmapFilterModeImg mipmap_filter_mode, const std::size_t* array_region,
      const std::size_t* mip_region, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_generate_mipmap_img, command_queue, src_image, dst_image,
        mipmap_filter_mode, array_region, mip_region, num_events_in_wait_list, event_wait_list,
        event);
  }

  /// `clEnqueueReleaseGrallocObjectsIMG`, from cl_img_use_gralloc_ptr.
  Status enqueue_release_gralloc_objects_img(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_release_gralloc_objects_img, command_queue, num_objects,
        mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clGetKernelSubGroupInfoKHR`, from cl_khr_subgroups.
  Status get_kernel_sub_group_info_khr(
      cl_kernel in_kernel, cl_device_id in_device, KernelSubGroupInfo param_name,
      std::size_t input_value_size, const void* input_value, std::size_t param_value_size,
      void* param_value, std::size_t* param_value_size_ret) const {
    return detail::call<Status>(
        *entries_, Command::get_kernel_sub_group_info_khr, in_kernel, in_device, param_name,
        input_value_size, input_value, param_value_size, param_value, param_value_size_ret);
  }

  /// `clGetKernelSuggestedLocalWorkSizeKHR`, from cl_khr_suggested_local_work_size.
  Status get_kernel_suggested_local_work_size_khr(
      cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
      const std::size_t* global_work_offset, const std::size_t* global_work_size,
      std::size_t* suggested_local_work_size) const {
    return detail::call<Status>(
        *entries_, Command::get_kernel_suggested_local_work_size_khr, command_queue, kernel,
        work_dim, global_work_offset, global_work_size, suggested_local_work_size);
  }

  /// `clCreateSemaphoreWithPropertiesKHR`, from cl_khr_semaphore.
  cl_semaphore_khr create_semaphore_with_properties_khr(
      cl_context context, const cl_semaphore_properties_khr* sema_props,
      Status* errcode_ret) const {
    return detail::call<cl_semaphore_khr>(
        *entries_, Command::create_semaphore_with_properties_khr, context, sema_props, errcode_ret);
  }

  /// `clEnqueueWaitSemaphoresKHR`, from cl_khr_semaphore.
  Status enqueue_wait_semaphores_khr(
      cl_command_queue command_queue, cl_uint num_sema_objects,
      const cl_semaphore_khr* sema_objects, const cl_semaphore_payload_khr* sema_payload_list,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_wait_semaphores_khr, command_queue, num_sema_objects,
        sema_objects, sema_payload_list, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueSignalSemaphoresKHR`, from cl_khr_semaphore.
  Status enqueue_signal_semaphores_khr(
      cl_command_queue command_queue, cl_uint num_sema_objects,
      const cl_semaphore_khr* sema_objects, const cl_semaphore_payload_khr* sema_payload_list,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_signal_semaphores_khr, command_queue, num_sema_objects,
        sema_objects, sema_payload_list, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clGetSemaphoreInfoKHR`, from cl_khr_semaphore.
  Status get_semaphore_info_khr(
      cl_semaphore_khr sema_object, SemaphoreInfoKhr param_name, std::size_t param_value_size,
      void* param_value, std::size_t* param_value_size_ret) const {
    return detail::call<Status>(
        *entries_, Command::get_semaphore_info_khr, sema_object, param_name, param_value_size,
        param_value, param_value_size_ret);
  }

  /// `clReleaseSemaphoreKHR`, from cl_khr_semaphore.
  Status release_semaphore_khr(cl_semaphore_khr sema_object) const {
    return detail::call<Status>(*entries_, Command::release_semaphore_khr, sema_object);
  }

  /// `clRetainSemaphoreKHR`, from cl_khr_semaphore.
  Status retain_semaphore_khr(cl_semaphore_khr sema_object) const {
    return detail::call<Status>(*entries_, Command::retain_semaphore_khr, sema_object);
  }

  /// `clGetSemaphoreHandleForTypeKHR`, from cl_khr_external_semaphore.
  Status get_semaphore_handle_for_type_khr(
      cl_semaphore_khr sema_object, cl_device_id device, ExternalSemaphoreHandleTypeKhr handle_type,
      std::size_t handle_size, void* handle_ptr, std::size_t* handle_size_ret) const {
    return detail::call<Status>(
        *entries_, Command::get_semaphore_handle_for_type_khr, sema_object, device, handle_type,
        handle_size, handle_ptr, handle_size_ret);
  }

  /// `clReImportSemaphoreSyncFdKHR`, from cl_khr_external_semaphore_sync_fd.
  Status reimport_semaphore_sync_fd_khr(
      cl_semaphore_khr sema_object, cl_semaphore_reimport_properties_khr* reimport_props,
      int fd) const {
    return detail::call<Status>(
        *entries_, Command::reimport_semaphore_sync_fd_khr, sema_object, reimport_props, fd);
  }

  /// `clEnqueueAcquireExternalMemObjectsKHR`, from cl_khr_external_memory.
  Status enqueue_acquire_external_mem_objects_khr(
      cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_acquire_external_mem_objects_khr, command_queue,
        num_mem_objects, mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueReleaseExternalMemObjectsKHR`, from cl_khr_external_memory.
  Status enqueue_release_external_mem_objects_khr(
      cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_release_external_mem_objects_khr, command_queue,
        num_mem_objects, mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clImportMemoryARM`, from cl_arm_import_memory.
  cl_mem import_memory_arm(
      cl_context context, MemFlags flags, const cl_import_properties_arm* properties, void* memory,
      std::size_t size, Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::import_memory_arm, context, flags, properties, memory, size,
        errcode_ret);
  }

  /// `clSVMAllocARM`, from cl_arm_shared_virtual_memory.
  void* svm_alloc_arm(
      cl_context context, SvmMemFlagsArm flags, std::size_t size, cl_uint alignment) const {
    return detail::call<void*>(*entries_, Command::svm_alloc_arm, context, flags, size, alignment);
  }

  /// `clSVMFreeARM`, from cl_arm_shared_virtual_memory.
  void svm_free_arm(cl_context context, void* svm_pointer) const {
    return detail::call<void>(*entries_, Command::svm_free_arm, context, svm_pointer);
  }

  /// `clEnqueueSVMFreeARM`, from cl_arm_shared_virtual_memory.
  Status enqueue_svm_free_arm(
      cl_command_queue command_queue, cl_uint num_svm_pointers, void* svm_pointers[],
      void (*pfn_free_func)(cl_command_queue queue, cl_uint num_svm_pointers, void* svm_pointers[], void* user_data),
      void* user_data, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_svm_free_arm, command_queue, num_svm_pointers, svm_pointers,
        pfn_free_func, user_data, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueSVMMemcpyARM`, from cl_arm_shared_virtual_memory.
  Status enqueue_svm_memcpy_arm(
      cl_command_queue command_queue, cl_bool blocking_copy, void* dst_ptr, const void* src_ptr,
      std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_svm_memcpy_arm, command_queue, blocking_copy, dst_ptr, src_ptr,
        size, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueSVMMemFillARM`, from cl_arm_shared_virtual_memory.
  Status enqueue_svm_mem_fill_arm(
      cl_command_queue command_queue, void* svm_ptr, const void* pattern, std::size_t pattern_size,
      std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_svm_mem_fill_arm, command_queue, svm_ptr, pattern, pattern_size,
        size, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueSVMMapARM`, from cl_arm_shared_virtual_memory.
  Status enqueue_svm_map_arm(
      cl_command_queue command_queue, cl_bool blocking_map, MapFlags flags, void* svm_ptr,
      std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_svm_map_arm, command_queue, blocking_map, flags, svm_ptr, size,
        num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueSVMUnmapARM`, from cl_arm_shared_virtual_memory.
  Status enqueue_svm_unmap_arm(
      cl_command_queue command_queue, void* svm_ptr, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_svm_unmap_arm, command_queue, svm_ptr, num_events_in_wait_list,
        event_wait_list, event);
  }

  /// `clSetKernelArgSVMPointerARM`, from cl_arm_shared_virtual_memory.
  Status set_kernel_arg_svm_pointer_arm(
      cl_kernel kernel, cl_uint arg_index, const void* arg_value) const {
    return detail::call<Status>(
        *entries_, Command::set_kernel_arg_svm_pointer_arm, kernel, arg_index, arg_value);
  }

  /// `clSetKernelExecInfoARM`, from cl_arm_shared_virtual_memory.
  Status set_kernel_exec_info_arm(
      cl_kernel kernel, KernelExecInfoArm param_name, std::size_t param_value_size,
      const void* param_value) const {
    return detail::call<Status>(
        *entries_, Command::set_kernel_exec_info_arm, kernel, param_name, param_value_size,
        param_value);
  }

  /// `clCreateAcceleratorINTEL`, from cl_intel_accelerator.
  cl_accelerator_intel create_accelerator_intel(
      cl_context context, AcceleratorTypeIntel accelerator_type, std::size_t descriptor_size,
      const void* descriptor, Status* errcode_ret) const {
    return detail::call<cl_accelerator_intel>(
        *entries_, Command::create_accelerator_intel, context, accelerator_type, descriptor_size,
        descriptor, errcode_ret);
  }

  /// `clGetAcceleratorInfoINTEL`, from cl_intel_accelerator.
  Status get_accelerator_info_intel(
      cl_accelerator_intel accelerator, AcceleratorInfoIntel param_name,
      std::size_t param_value_size, void* param_value, std::size_t* param_value_size_ret) const {
    return detail::call<Status>(
        *entries_, Command::get_accelerator_info_intel, accelerator, param_name, param_value_size,
        param_value, param_value_size_ret);
  }

  /// `clRetainAcceleratorINTEL`, from cl_intel_accelerator.
  Status retain_accelerator_intel(cl_accelerator_intel accelerator) const {
    return detail::call<Status>(*entries_, Command::retain_accelerator_intel, accelerator);
  }

  /// `clReleaseAcceleratorINTEL`, from cl_intel_accelerator.
  Status release_accelerator_intel(cl_accelerator_intel accelerator) const {
    return detail::call<Status>(*entries_, Command::release_accelerator_intel, accelerator);
  }

  /// `clCreateEventFromGLsyncKHR`, from cl_khr_gl_event.
  cl_event create_event_from_gl_sync_khr(
      cl_context context, cl_GLsync sync, Status* errcode_ret) const {
    return detail::call<cl_event>(
        *entries_, Command::create_event_from_gl_sync_khr, context, sync, errcode_ret);
  }

  /// `clGetGLContextInfoKHR`, from cl_khr_gl_sharing.
  Status get_gl_context_info_khr(
      const cl_context_properties* properties, GlContextInfo param_name,
      std::size_t param_value_size, void* param_value, std::size_t* param_value_size_ret) const {
    return detail::call<Status>(
        *entries_, Command::get_gl_context_info_khr, properties, param_name, param_value_size,
        param_value, param_value_size_ret);
  }

  /// `clCreateFromGLBuffer`, from cl_khr_gl_sharing.
  cl_mem create_from_gl_buffer(
      cl_context context, MemFlags flags, cl_GLuint bufobj, Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_from_gl_buffer, context, flags, bufobj, errcode_ret);
  }

  /// `clCreateFromGLTexture`, from cl_khr_gl_sharing.
  cl_mem create_from_gl_texture(
      cl_context context, MemFlags flags, cl_GLenum target, cl_GLint miplevel, cl_GLuint texture,
      Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_from_gl_texture, context, flags, target, miplevel, texture,
        errcode_ret);
  }

  /// `clCreateFromGLRenderbuffer`, from cl_khr_gl_sharing.
  cl_mem create_from_gl_renderbuffer(
      cl_context context, MemFlags flags, cl_GLuint renderbuffer, Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_from_gl_renderbuffer, context, flags, renderbuffer, errcode_ret);
  }

  /// `clGetGLObjectInfo`, from cl_khr_gl_sharing.
  Status get_gl_object_info(
      cl_mem memobj, GlObjectType* gl_object_type, cl_GLuint* gl_object_name) const {
    return detail::call<Status>(
        *entries_, Command::get_gl_object_info, memobj, gl_object_type, gl_object_name);
  }

  /// `clGetGLTextureInfo`, from cl_khr_gl_sharing.
  Status get_gl_texture_info(
      cl_mem memobj, GlTextureInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret) const {
    return detail::call<Status>(
        *entries_, Command::get_gl_texture_info, memobj, param_name, param_value_size, param_value,
        param_value_size_ret);
  }

  /// `clEnqueueAcquireGLObjects`, from cl_khr_gl_sharing.
  Status enqueue_acquire_gl_objects(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_acquire_gl_objects, command_queue, num_objects, mem_objects,
        num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueReleaseGLObjects`, from cl_khr_gl_sharing.
  Status enqueue_release_gl_objects(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_release_gl_objects, command_queue, num_objects, mem_objects,
        num_events_in_wait_list, event_wait_list, event);
  }

  /// `clCreateFromGLTexture2D`, from cl_khr_gl_sharing.
  cl_mem create_from_gl_texture2d(
      cl_context context, MemFlags flags, cl_GLenum target, cl_GLint miplevel, cl_GLuint texture,
      Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_from_gl_texture2d, context, flags, target, miplevel, texture,
        errcode_ret);
  }

  /// `clCreateFromGLTexture3D`, from cl_khr_gl_sharing.
  cl_mem create_from_gl_texture3d(
      cl_context context, MemFlags flags, cl_GLenum target, cl_GLint miplevel, cl_GLuint texture,
      Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_from_gl_texture3d, context, flags, target, miplevel, texture,
        errcode_ret);
  }

  /// `clGetDeviceIDsFromVA_APIMediaAdapterINTEL`, from cl_intel_va_api_media_sharing.
  Status get_device_ids_from_va_api_media_adapter_intel(
      cl_platform_id platform, VaApiDeviceSourceIntel media_adapter_type, void* media_adapter,
      VaApiDeviceSetIntel media_adapter_set, cl_uint num_entries, cl_device_id* devices,
      cl_uint* num_devices) const {
    return detail::call<Status>(
        *entries_, Command::get_device_ids_from_va_api_media_adapter_intel, platform,
        media_adapter_type, media_adapter, media_adapter_set, num_entries, devices, num_devices);
  }

  /// `clCreateFromVA_APIMediaSurfaceINTEL`, from cl_intel_va_api_media_sharing.
  cl_mem create_from_va_api_media_surface_intel(
      cl_context context, MemFlags flags, std::uint32_t* surface, cl_uint plane,
      Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_from_va_api_media_surface_intel, context, flags, surface, plane,
        errcode_ret);
  }

  /// `clEnqueueAcquireVA_APIMediaSurfacesINTEL`, from cl_intel_va_api_media_sharing.
  Status enqueue_acquire_va_api_media_surfaces_intel(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_acquire_va_api_media_surfaces_intel, command_queue, num_objects,
        mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueReleaseVA_APIMediaSurfacesINTEL`, from cl_intel_va_api_media_sharing.
  Status enqueue_release_va_api_media_surfaces_intel(
      cl_command_queue command_queue, cl_uint num_objects, const cl_mem* mem_objects,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_release_va_api_media_surfaces_intel, command_queue, num_objects,
        mem_objects, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clHostMemAllocINTEL`, from cl_intel_unified_shared_memory.
  void* host_mem_alloc_intel(
      cl_context context, const cl_mem_properties_intel* properties, std::size_t size,
      cl_uint alignment, Status* errcode_ret) const {
    return detail::call<void*>(
        *entries_, Command::host_mem_alloc_intel, context, properties, size, alignment,
        errcode_ret);
  }

  /// `clDeviceMemAllocINTEL`, from cl_intel_unified_shared_memory.
  void* device_mem_alloc_intel(
      cl_context context, cl_device_id device, const cl_mem_properties_intel* properties,
      std::size_t size, cl_uint alignment, Status* errcode_ret) const {
    return detail::call<void*>(
        *entries_, Command::device_mem_alloc_intel, context, device, properties, size, alignment,
        errcode_ret);
  }

  /// `clSharedMemAllocINTEL`, from cl_intel_unified_shared_memory.
  void* shared_mem_alloc_intel(
      cl_context context, cl_device_id device, const cl_mem_properties_intel* properties,
      std::size_t size, cl_uint alignment, Status* errcode_ret) const {
    return detail::call<void*>(
        *entries_, Command::shared_mem_alloc_intel, context, device, properties, size, alignment,
        errcode_ret);
  }

  /// `clMemFreeINTEL`, from cl_intel_unified_shared_memory.
  Status mem_free_intel(cl_context context, void* ptr) const {
    return detail::call<Status>(*entries_, Command::mem_free_intel, context, ptr);
  }

  /// `clMemBlockingFreeINTEL`, from cl_intel_unified_shared_memory.
  Status mem_blocking_free_intel(cl_context context, void* ptr) const {
    return detail::call<Status>(*entries_, Command::mem_blocking_free_intel, context, ptr);
  }

  /// `clGetMemAllocInfoINTEL`, from cl_intel_unified_shared_memory.
  Status get_mem_alloc_info_intel(
      cl_context context, const void* ptr, MemInfoIntel param_name, std::size_t param_value_size,
      void* param_value, std::size_t* param_value_size_ret) const {
    return detail::call<Status>(
        *entries_, Command::get_mem_alloc_info_intel, context, ptr, param_name, param_value_size,
        param_value, param_value_size_ret);
  }

  /// `clSetKernelArgMemPointerINTEL`, from cl_intel_unified_shared_memory.
  Status set_kernel_arg_mem_pointer_intel(
      cl_kernel kernel, cl_uint arg_index, const void* arg_value) const {
    return detail::call<Status>(
        *entries_, Command::set_kernel_arg_mem_pointer_intel, kernel, arg_index, arg_value);
  }

  /// `clEnqueueMemsetINTEL`, from cl_intel_unified_shared_memory.
  Status enqueue_memset_intel(
      cl_command_queue command_queue, void* dst_ptr, cl_int value, std::size_t size,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_memset_intel, command_queue, dst_ptr, value, size,
        num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueMemFillINTEL`, from cl_intel_unified_shared_memory.
  Status enqueue_mem_fill_intel(
      cl_command_queue command_queue, void* dst_ptr, const void* pattern, std::size_t pattern_size,
      std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_mem_fill_intel, command_queue, dst_ptr, pattern, pattern_size,
        size, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueMemcpyINTEL`, from cl_intel_unified_shared_memory.
  Status enqueue_memcpy_intel(
      cl_command_queue command_queue, cl_bool blocking, void* dst_ptr, const void* src_ptr,
      std::size_t size, cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
      cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_memcpy_intel, command_queue, blocking, dst_ptr, src_ptr, size,
        num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueMigrateMemINTEL`, from cl_intel_unified_shared_memory.
  Status enqueue_migrate_mem_intel(
      cl_command_queue command_queue, const void* ptr, std::size_t size, MemMigrationFlags flags,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_migrate_mem_intel, command_queue, ptr, size, flags,
        num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueMemAdviseINTEL`, from cl_intel_unified_shared_memory.
  Status enqueue_mem_advise_intel(
      cl_command_queue command_queue, const void* ptr, std::size_t size, cl_mem_advice_intel advice,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_mem_advise_intel, command_queue, ptr, size, advice,
        num_events_in_wait_list, event_wait_list, event);
  }

  /// `clCreateBufferWithPropertiesINTEL`, from cl_intel_create_buffer_with_properties.
  cl_mem create_buffer_with_properties_intel(
      cl_context context, const cl_mem_properties_intel* properties, MemFlags flags,
      std::size_t size, void* host_ptr, Status* errcode_ret) const {
    return detail::call<cl_mem>(
        *entries_, Command::create_buffer_with_properties_intel, context, properties, flags, size,
        host_ptr, errcode_ret);
  }

  /// `clCreateCommandBufferKHR`, from cl_khr_command_buffer.
  cl_command_buffer_khr create_command_buffer_khr(
      cl_uint num_queues, const cl_command_queue* queues,
      const cl_command_buffer_properties_khr* properties, Status* errcode_ret) const {
    return detail::call<cl_command_buffer_khr>(
        *entries_, Command::create_command_buffer_khr, num_queues, queues, properties, errcode_ret);
  }

  /// `clFinalizeCommandBufferKHR`, from cl_khr_command_buffer.
  Status finalize_command_buffer_khr(cl_command_buffer_khr command_buffer) const {
    return detail::call<Status>(*entries_, Command::finalize_command_buffer_khr, command_buffer);
  }

  /// `clRetainCommandBufferKHR`, from cl_khr_command_buffer.
  Status retain_command_buffer_khr(cl_command_buffer_khr command_buffer) const {
    return detail::call<Status>(*entries_, Command::retain_command_buffer_khr, command_buffer);
  }

  /// `clReleaseCommandBufferKHR`, from cl_khr_command_buffer.
  Status release_command_buffer_khr(cl_command_buffer_khr command_buffer) const {
    return detail::call<Status>(*entries_, Command::release_command_buffer_khr, command_buffer);
  }

  /// `clEnqueueCommandBufferKHR`, from cl_khr_command_buffer.
  Status enqueue_command_buffer_khr(
      cl_uint num_queues, cl_command_queue* queues, cl_command_buffer_khr command_buffer,
      cl_uint num_events_in_wait_list, const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_command_buffer_khr, num_queues, queues, command_buffer,
        num_events_in_wait_list, event_wait_list, event);
  }

  /// `clCommandBarrierWithWaitListKHR`, from cl_khr_command_buffer.
  Status command_barrier_with_wait_list_khr(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_uint num_sync_points_in_wait_list,
      const cl_sync_point_khr* sync_point_wait_list, cl_sync_point_khr* sync_point,
      cl_mutable_command_khr* mutable_handle) const {
    return detail::call<Status>(
        *entries_, Command::command_barrier_with_wait_list_khr, command_buffer, command_queue,
        properties, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
  }

  /// `clCommandCopyBufferKHR`, from cl_khr_command_buffer.
  Status command_copy_buffer_khr(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_mem src_buffer, cl_mem dst_buffer,
      std::size_t src_offset, std::size_t dst_offset, std::size_t size,
      cl_uint num_sync_points_in_wait_list, const cl_sync_point_khr* sync_point_wait_list,
      cl_sync_point_khr* sync_point, cl_mutable_command_khr* mutable_handle) const {
    return detail::call<Status>(
        *entries_, Command::command_copy_buffer_khr, command_buffer, command_queue, properties,
        src_buffer, dst_buffer, src_offset, dst_offset, size, num_sync_points_in_wait_list,
        sync_point_wait_list, sync_point, mutable_handle);
  }

  /// `clCommandCopyBufferRectKHR`, from cl_khr_command_buffer.
  Status command_copy_buffer_rect_khr(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_mem src_buffer, cl_mem dst_buffer,
      const std::size_t* src_origin, const std::size_t* dst_origin, const std::size_t* region,
      std::size_t src_row_pitch, std::size_t src_slice_pitch, std::size_t dst_row_pitch,
      std::size_t dst_slice_pitch, cl_uint num_sync_points_in_wait_list,
      const cl_sync_point_khr* sync_point_wait_list, cl_sync_point_khr* sync_point,
      cl_mutable_command_khr* mutable_handle) const {
    return detail::call<Status>(
        *entries_, Command::command_copy_buffer_rect_khr, command_buffer, command_queue, properties,
        src_buffer, dst_buffer, src_origin, dst_origin, region, src_row_pitch, src_slice_pitch,
        dst_row_pitch, dst_slice_pitch, num_sync_points_in_wait_list, sync_point_wait_list,
        sync_point, mutable_handle);
  }

  /// `clCommandCopyBufferToImageKHR`, from cl_khr_command_buffer.
  Status command_copy_buffer_to_image_khr(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_mem src_buffer, cl_mem dst_image,
      std::size_t src_offset, const std::size_t* dst_origin, const std::size_t* region,
      cl_uint num_sync_points_in_wait_list, const cl_sync_point_khr* sync_point_wait_list,
      cl_sync_point_khr* sync_point, cl_mutable_command_khr* mutable_handle) const {
    return detail::call<Status>(
        *entries_, Command::command_copy_buffer_to_image_khr, command_buffer, command_queue,
        properties, src_buffer, dst_image, src_offset, dst_origin, region,
        num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
  }

  /// `clCommandCopyImageKHR`, from cl_khr_command_buffer.
  Status command_copy_image_khr(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_mem src_image, cl_mem dst_image,
      const std::size_t* src_origin, const std::size_t* dst_origin, const std::size_t* region,
      cl_uint num_sync_points_in_wait_list, const cl_sync_point_khr* sync_point_wait_list,
      cl_sync_point_khr* sync_point, cl_mutable_command_khr* mutable_handle) const {
    return detail::call<Status>(
        *entries_, Command::command_copy_image_khr, command_buffer, command_queue, properties,
        src_image, dst_image, src_origin, dst_origin, region, num_sync_points_in_wait_list,
        sync_point_wait_list, sync_point, mutable_handle);
  }

  /// `clCommandCopyImageToBufferKHR`, from cl_khr_command_buffer.
  Status command_copy_image_to_buffer_khr(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_mem src_image, cl_mem dst_buffer,
      const std::size_t* src_origin, const std::size_t* region, std::size_t dst_offset,
      cl_uint num_sync_points_in_wait_list, const cl_sync_point_khr* sync_point_wait_list,
      cl_sync_point_khr* sync_point, cl_mutable_command_khr* mutable_handle) const {
    return detail::call<Status>(
        *entries_, Command::command_copy_image_to_buffer_khr, command_buffer, command_queue,
        properties, src_image, dst_buffer, src_origin, region, dst_offset,
        num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
  }

  /// `clCommandFillBufferKHR`, from cl_khr_command_buffer.
  Status command_fill_buffer_khr(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_mem buffer, const void* pattern,
      std::size_t pattern_size, std::size_t offset, std::size_t size,
      cl_uint num_sync_points_in_wait_list, const cl_sync_point_khr* sync_point_wait_list,
      cl_sync_point_khr* sync_point, cl_mutable_command_khr* mutable_handle) const {
    return detail::call<Status>(
        *entries_, Command::command_fill_buffer_khr, command_buffer, command_queue, properties,
        buffer, pattern, pattern_size, offset, size, num_sync_points_in_wait_list,
        sync_point_wait_list, sync_point, mutable_handle);
  }

  /// `clCommandFillImageKHR`, from cl_khr_command_buffer.
  Status command_fill_image_khr(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_mem image, const void* fill_color,
      const std::size_t* origin, const std::size_t* region, cl_uint num_sync_points_in_wait_list,
      const cl_sync_point_khr* sync_point_wait_list, cl_sync_point_khr* sync_point,
      cl_mutable_command_khr* mutable_handle) const {
    return detail::call<Status>(
        *entries_, Command::command_fill_image_khr, command_buffer, command_queue, properties,
        image, fill_color, origin, region, num_sync_points_in_wait_list, sync_point_wait_list,
        sync_point, mutable_handle);
  }

  /// `clCommandNDRangeKernelKHR`, from cl_khr_command_buffer.
  Status command_nd_range_kernel_khr(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, cl_kernel kernel, cl_uint work_dim,
      const std::size_t* global_work_offset, const std::size_t* global_work_size,
      const std::size_t* local_work_size, cl_uint num_sync_points_in_wait_list,
      const cl_sync_point_khr* sync_point_wait_list, cl_sync_point_khr* sync_point,
      cl_mutable_command_khr* mutable_handle) const {
    return detail::call<Status>(
        *entries_, Command::command_nd_range_kernel_khr, command_buffer, command_queue, properties,
        kernel, work_dim, global_work_offset, global_work_size, local_work_size,
        num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
  }

  /// `clCommandSVMMemcpyKHR`, from cl_khr_command_buffer.
  Status command_svm_memcpy_khr(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, void* dst_ptr, const void* src_ptr,
      std::size_t size, cl_uint num_sync_points_in_wait_list,
      const cl_sync_point_khr* sync_point_wait_list, cl_sync_point_khr* sync_point,
      cl_mutable_command_khr* mutable_handle) const {
    return detail::call<Status>(
        *entries_, Command::command_svm_memcpy_khr, command_buffer, command_queue, properties,
        dst_ptr, src_ptr, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point,
        mutable_handle);
  }

  /// `clCommandSVMMemFillKHR`, from cl_khr_command_buffer.
  Status command_svm_mem_fill_khr(
      cl_command_buffer_khr command_buffer, cl_command_queue command_queue,
      const cl_command_properties_khr* properties, void* svm_ptr, const void* pattern,
      std::size_t pattern_size, std::size_t size, cl_uint num_sync_points_in_wait_list,
      const cl_sync_point_khr* sync_point_wait_list, cl_sync_point_khr* sync_point,
      cl_mutable_command_khr* mutable_handle) const {
    return detail::call<Status>(
        *entries_, Command::command_svm_mem_fill_khr, command_buffer, command_queue, properties,
        svm_ptr, pattern, pattern_size, size, num_sync_points_in_wait_list, sync_point_wait_list,
        sync_point, mutable_handle);
  }

  /// `clGetCommandBufferInfoKHR`, from cl_khr_command_buffer.
  Status get_command_buffer_info_khr(
      cl_command_buffer_khr command_buffer, CommandBufferInfoKhr param_name,
      std::size_t param_value_size, void* param_value, std::size_t* param_value_size_ret) const {
    return detail::call<Status>(
        *entries_, Command::get_command_buffer_info_khr, command_buffer, param_name,
        param_value_size, param_value, param_value_size_ret);
  }

  /// `clUpdateMutableCommandsKHR`, from cl_khr_command_buffer_mutable_dispatch.
  Status update_mutable_commands_khr(
      cl_command_buffer_khr command_buffer, cl_uint num_configs,
      const CommandBufferUpdateTypeKhr* config_types, const void** configs) const {
    return detail::call<Status>(
        *entries_, Command::update_mutable_commands_khr, command_buffer, num_configs, config_types,
        configs);
  }

  /// `clGetMutableCommandInfoKHR`, from cl_khr_command_buffer_mutable_dispatch.
  Status get_mutable_command_info_khr(
      cl_mutable_command_khr command, MutableCommandInfoKhr param_name,
      std::size_t param_value_size, void* param_value, std::size_t* param_value_size_ret) const {
    return detail::call<Status>(
        *entries_, Command::get_mutable_command_info_khr, command, param_name, param_value_size,
        param_value, param_value_size_ret);
  }

  /// `clRemapCommandBufferKHR`, from cl_khr_command_buffer_multi_device.
  cl_command_buffer_khr remap_command_buffer_khr(
      cl_command_buffer_khr command_buffer, cl_bool automatic, cl_uint num_queues,
      const cl_command_queue* queues, cl_uint num_handles, const cl_mutable_command_khr* handles,
      cl_mutable_command_khr* handles_ret, Status* errcode_ret) const {
    return detail::call<cl_command_buffer_khr>(
        *entries_, Command::remap_command_buffer_khr, command_buffer, automatic, num_queues, queues,
        num_handles, handles, handles_ret, errcode_ret);
  }

  /// `clSetContentSizeBufferPoCL`, from cl_pocl_content_size.
  Status set_content_size_buffer_pocl(cl_mem buffer, cl_mem content_size_buffer) const {
    return detail::call<Status>(
        *entries_, Command::set_content_size_buffer_pocl, buffer, content_size_buffer);
  }

  /// `clSVMAllocWithPropertiesKHR`, from cl_khr_unified_svm.
  void* svm_alloc_with_properties_khr(
      cl_context context, const cl_svm_alloc_properties_khr* properties, cl_uint svm_type_index,
      std::size_t size, Status* errcode_ret) const {
    return detail::call<void*>(
        *entries_, Command::svm_alloc_with_properties_khr, context, properties, svm_type_index,
        size, errcode_ret);
  }

  /// `clSVMFreeWithPropertiesKHR`, from cl_khr_unified_svm.
  Status svm_free_with_properties_khr(
      cl_context context, const cl_svm_free_properties_khr* properties, cl_svm_free_flags_khr flags,
      void* ptr) const {
    return detail::call<Status>(
        *entries_, Command::svm_free_with_properties_khr, context, properties, flags, ptr);
  }

  /// `clGetSVMPointerInfoKHR`, from cl_khr_unified_svm.
  Status get_svm_pointer_info_khr(
      cl_context context, cl_device_id device, const void* ptr, SvmPointerInfoKhr param_name,
      std::size_t param_value_size, void* param_value, std::size_t* param_value_size_ret) const {
    return detail::call<Status>(
        *entries_, Command::get_svm_pointer_info_khr, context, device, ptr, param_name,
        param_value_size, param_value, param_value_size_ret);
  }

  /// `clGetSVMSuggestedTypeIndexKHR`, from cl_khr_unified_svm.
  Status get_svm_suggested_type_index_khr(
      cl_context context, SvmCapabilitiesKhr required_capabilities,
      SvmCapabilitiesKhr desired_capabilities, const cl_svm_alloc_properties_khr* properties,
      std::size_t size, cl_uint* suggested_svm_type_index) const {
    return detail::call<Status>(
        *entries_, Command::get_svm_suggested_type_index_khr, context, required_capabilities,
        desired_capabilities, properties, size, suggested_svm_type_index);
  }

  /// `clSetMemObjectDestructorAPPLE`, from cl_APPLE_SetMemObjectDestructor.
  Status set_mem_object_destructor_apple(
      cl_mem memobj, void (*pfn_notify)(cl_mem memobj, void* user_data), void* user_data) const {
    return detail::call<Status>(
        *entries_, Command::set_mem_object_destructor_apple, memobj, pfn_notify, user_data);
  }

  /// `clSetKernelArgDevicePointerEXT`, from cl_ext_buffer_device_address.
  Status set_kernel_arg_device_pointer_ext(
      cl_kernel kernel, cl_uint arg_index, cl_mem_device_address_ext arg_value) const {
    return detail::call<Status>(
        *entries_, Command::set_kernel_arg_device_pointer_ext, kernel, arg_index, arg_value);
  }

  /// `clGetLayerInfo`, from cl_loader_layers.
  Status get_layer_info(
      LayerInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret) const {
    return detail::call<Status>(
        *entries_, Command::get_layer_info, param_name, param_value_size, param_value,
        param_value_size_ret);
  }

  /// `clInitLayer`, from cl_loader_layers.
  Status init_layer(
      cl_uint num_entries, const cl_icd_dispatch* target_dispatch, cl_uint* num_entries_ret,
      const cl_icd_dispatch** layer_dispatch_ret) const {
    return detail::call<Status>(
        *entries_, Command::init_layer, num_entries, target_dispatch, num_entries_ret,
        layer_dispatch_ret);
  }

  /// `clInitLayerWithProperties`, from cl_loader_layers.
  Status init_layer_with_properties(
      cl_uint num_entries, const cl_icd_dispatch* target_dispatch, cl_uint* num_entries_ret,
      const cl_icd_dispatch** layer_dispatch_ret, const cl_layer_properties* properties) const {
    return detail::call<Status>(
        *entries_, Command::init_layer_with_properties, num_entries, target_dispatch,
        num_entries_ret, layer_dispatch_ret, properties);
  }

  /// `clDeinitLayer`, from cl_loader_layers.
  Status deinit_layer() const {
    return detail::call<Status>(*entries_, Command::deinit_layer);
  }

  /// `clGetICDLoaderInfoOCLICD`, from cl_loader_info.
  Status get_icd_loader_info_oclicd(
      IcdlInfo param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret) const {
    return detail::call<Status>(
        *entries_, Command::get_icd_loader_info_oclicd, param_name, param_value_size, param_value,
        param_value_size_ret);
  }

  /// `clGetSupportedGLTextureFormatsINTEL`, from cl_intel_sharing_format_query_gl.
  Status get_supported_gl_texture_formats_intel(
      cl_context context, MemFlags flags, MemObjectType image_type, cl_uint num_entries,
      cl_GLenum* gl_formats, cl_uint* num_texture_formats) const {
    return detail::call<Status>(
        *entries_, Command::get_supported_gl_texture_formats_intel, context, flags, image_type,
        num_entries, gl_formats, num_texture_formats);
  }

  /// `clGetSupportedDX9MediaSurfaceFormatsINTEL`, from cl_intel_sharing_format_query_dx9.
  Status get_supported_dx9_media_surface_formats_intel(
      cl_context context, MemFlags flags, MemObjectType image_type, cl_uint plane,
      cl_uint num_entries, std::uint32_t* dx9_formats, cl_uint* num_surface_formats) const {
    return detail::call<Status>(
        *entries_, Command::get_supported_dx9_media_surface_formats_intel, context, flags,
        image_type, plane, num_entries, dx9_formats, num_surface_formats);
  }

  /// `clGetSupportedD3D10TextureFormatsINTEL`, from cl_intel_sharing_format_query_d3d10.
  Status get_supported_d3d10_texture_formats_intel(
      cl_context context, MemFlags flags, MemObjectType image_type, cl_uint num_entries,
      std::uint32_t* d3d10_formats, cl_uint* num_texture_formats) const {
    return detail::call<Status>(
        *entries_, Command::get_supported_d3d10_texture_formats_intel, context, flags, image_type,
        num_entries, d3d10_formats, num_texture_formats);
  }

  /// `clGetSupportedD3D11TextureFormatsINTEL`, from cl_intel_sharing_format_query_d3d11.
  Status get_supported_d3d11_texture_formats_intel(
      cl_context context, MemFlags flags, MemObjectType image_type, cl_uint plane,
      cl_uint num_entries, std::uint32_t* d3d11_formats, cl_uint* num_texture_formats) const {
    return detail::call<Status>(
        *entries_, Command::get_supported_d3d11_texture_formats_intel, context, flags, image_type,
        plane, num_entries, d3d11_formats, num_texture_formats);
  }

  /// `clGetSupportedVA_APIMediaSurfaceFormatsINTEL`, from cl_intel_sharing_format_query_va_api.
  Status get_supported_va_api_media_surface_formats_intel(
      cl_context context, MemFlags flags, MemObjectType image_type, cl_uint plane,
      cl_uint num_entries, void* va_api_formats, cl_uint* num_surface_formats) const {
    return detail::call<Status>(
        *entries_, Command::get_supported_va_api_media_surface_formats_intel, context, flags,
        image_type, plane, num_entries, va_api_formats, num_surface_formats);
  }

  /// `clEnqueueReadHostPipeINTEL`, from cl_intel_program_scope_host_pipe.
  Status enqueue_read_host_pipe_intel(
      cl_command_queue command_queue, cl_program program, const char* pipe_symbol,
      cl_bool blocking_read, void* ptr, std::size_t size, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_read_host_pipe_intel, command_queue, program, pipe_symbol,
        blocking_read, ptr, size, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clEnqueueWriteHostPipeINTEL`, from cl_intel_program_scope_host_pipe.
  Status enqueue_write_host_pipe_intel(
      cl_command_queue command_queue, cl_program program, const char* pipe_symbol,
      cl_bool blocking_write, const void* ptr, std::size_t size, cl_uint num_events_in_wait_list,
      const cl_event* event_wait_list, cl_event* event) const {
    return detail::call<Status>(
        *entries_, Command::enqueue_write_host_pipe_intel, command_queue, program, pipe_symbol,
        blocking_write, ptr, size, num_events_in_wait_list, event_wait_list, event);
  }

  /// `clGetImageRequirementsInfoEXT`, from cl_ext_image_requirements_info.
  Status get_image_requirements_info_ext(
      cl_context context, const cl_mem_properties* properties, MemFlags flags,
      const ImageFormat* image_format, const ImageDesc* image_desc,
      ImageRequirementsInfoExt param_name, std::size_t param_value_size, void* param_value,
      std::size_t* param_value_size_ret) const {
    return detail::call<Status>(
        *entries_, Command::get_image_requirements_info_ext, context, properties, flags,
        image_format, image_desc, param_name, param_value_size, param_value, param_value_size_ret);
  }

  /// `clCancelCommandsIMG`, from cl_img_cancel_command.
  Status cancel_commands_img(const cl_event* event_list, std::size_t num_events_in_list) const {
    return detail::call<Status>(
        *entries_, Command::cancel_commands_img, event_list, num_events_in_list);
  }

  /// `clSetPerfHintQCOM`, from cl_qcom_perf_hint.
  Status set_perf_hint_qcom(cl_context context, PerfHintQcom perf_hint) const {
    return detail::call<Status>(*entries_, Command::set_perf_hint_qcom, context, perf_hint);
  }

 private:
  detail::Entries* entries_;
};

}  // namespace clade::raw
