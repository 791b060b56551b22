// Generated from the Khronos OpenCL registry by tools/generator. Do not edit.

#pragma once

#include <clade/raw/generated/extension_enums.hpp>
#include <clade/raw/generated/handles.hpp>
#include <clade/raw/generated/memory_enums.hpp>
#include <clade/raw/generated/queue_enums.hpp>
#include <clade/raw/generated/scalars.hpp>

#include <cstddef>

namespace clade::raw {

/// `cl_dx9_surface_info_khr`, from cl_khr_dx9_media_sharing.
struct Dx9SurfaceInfoKhr {
  void* resource{};
  void* shared_handle{};
};

/// `cl_motion_estimation_desc_intel`, from cl_intel_motion_estimation.
struct MotionEstimationDescIntel {
  cl_uint mb_block_type{};
  cl_uint subpixel_mode{};
  cl_uint sad_adjust_mode{};
  cl_uint search_path_type{};
};

/// `cl_mem_ext_host_ptr`, from cl_qcom_ext_host_ptr.
struct MemExtHostPtr {
  cl_uint allocation_type{};
  cl_uint host_cache_policy{};
};

/// `cl_mem_ion_host_ptr`, from cl_qcom_ion_host_ptr.
struct MemIonHostPtr {
  MemExtHostPtr ext_host_ptr{};
  int ion_filedesc{};
  void* ion_hostptr{};
};

/// `cl_mem_android_native_buffer_host_ptr`, from cl_qcom_android_native_buffer_host_ptr.
struct MemAndroidNativeBufferHostPtr {
  MemExtHostPtr ext_host_ptr{};
  void* anb_ptr{};
};

/// `cl_image_format`, from OpenCL 1.0.
struct ImageFormat {
  ChannelOrder image_channel_order{};
  ChannelType image_channel_data_type{};
};

/// `cl_image_desc`, from OpenCL 1.2.
struct ImageDesc {
  MemObjectType image_type{};
  std::size_t image_width{};
  std::size_t image_height{};
  std::size_t image_depth{};
  std::size_t image_array_size{};
  std::size_t image_row_pitch{};
  std::size_t image_slice_pitch{};
  cl_uint num_mip_levels{};
  cl_uint num_samples{};
  union {
    cl_mem buffer{};
    cl_mem mem_object;
  };
};

/// `cl_buffer_region`, from OpenCL 1.0.
struct BufferRegion {
  std::size_t origin{};
  std::size_t size{};
};

/// `cl_name_version`, from OpenCL 3.0.
struct NameVersion {
  cl_version version{};
  char name[64]{};
};

/// `cl_name_version_khr`, from cl_khr_extended_versioning.
struct NameVersionKhr {
  cl_version_khr version{};
  char name[64]{};
};

/// `cl_device_pci_bus_info_khr`, from cl_khr_pci_bus_info.
struct DevicePciBusInfoKhr {
  cl_uint pci_domain{};
  cl_uint pci_bus{};
  cl_uint pci_device{};
  cl_uint pci_function{};
};

/// `cl_queue_family_properties_intel`, from cl_intel_command_queue_families.
struct QueueFamilyPropertiesIntel {
  CommandQueueProperties properties{};
  CommandQueueCapabilitiesIntel capabilities{};
  cl_uint count{};
  char name[64]{};
};

/// `cl_kernel_allocation_info_intel`, from cl_intel_kernel_allocations_info.
struct KernelAllocationInfoIntel {
  void* base{};
  std::size_t size{};
  UnifiedSharedMemoryTypeIntel type{};
  cl_int arg_index{};
};

/// `cl_device_integer_dot_product_acceleration_properties`, from OpenCL 3.1.
struct DeviceIntegerDotProductAccelerationProperties {
  cl_bool signed_accelerated{};
  cl_bool unsigned_accelerated{};
  cl_bool mixed_signedness_accelerated{};
  cl_bool accumulating_saturating_signed_accelerated{};
  cl_bool accumulating_saturating_unsigned_accelerated{};
  cl_bool accumulating_saturating_mixed_signedness_accelerated{};
};

/// `cl_device_integer_dot_product_acceleration_properties_khr`, from cl_khr_integer_dot_product.
struct DeviceIntegerDotProductAccelerationPropertiesKhr {
  cl_bool signed_accelerated{};
  cl_bool unsigned_accelerated{};
  cl_bool mixed_signedness_accelerated{};
  cl_bool accumulating_saturating_signed_accelerated{};
  cl_bool accumulating_saturating_unsigned_accelerated{};
  cl_bool accumulating_saturating_mixed_signedness_accelerated{};
};

/// `cl_mutable_dispatch_arg_khr`, from cl_khr_command_buffer_mutable_dispatch.
struct MutableDispatchArgKhr {
  cl_uint arg_index{};
  std::size_t arg_size{};
  const void* arg_value{};
};

/// `cl_mutable_dispatch_exec_info_khr`, from cl_khr_command_buffer_mutable_dispatch.
struct MutableDispatchExecInfoKhr {
  cl_uint param_name{};
  std::size_t param_value_size{};
  const void* param_value{};
};

/// `cl_mutable_dispatch_config_khr`, from cl_khr_command_buffer_mutable_dispatch.
struct MutableDispatchConfigKhr {
  cl_mutable_command_khr command{};
  cl_uint num_args{};
  cl_uint num_svm_args{};
  cl_uint num_exec_infos{};
  cl_uint work_dim{};
  const MutableDispatchArgKhr* arg_list{};
  const MutableDispatchArgKhr* arg_svm_list{};
  const MutableDispatchExecInfoKhr* exec_info_list{};
  const std::size_t* global_work_offset{};
  const std::size_t* global_work_size{};
  const std::size_t* local_work_size{};
};

}  // namespace clade::raw
