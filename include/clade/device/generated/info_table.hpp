// Generated from the Khronos OpenCL registry by tools/generator. Do not edit.

#pragma once

#include <clade/device/info_types.hpp>
#include <clade/raw/generated/device_enums.hpp>
#include <clade/raw/generated/memory_enums.hpp>
#include <clade/raw/generated/program_enums.hpp>
#include <clade/raw/generated/queue_enums.hpp>

namespace clade {

using raw::AddressingMode;
using raw::BuildStatus;
using raw::CommandQueueInfo;
using raw::CommandQueueProperties;
using raw::CommandType;
using raw::ContextInfo;
using raw::DeviceAffinityDomain;
using raw::DeviceAtomicCapabilities;
using raw::DeviceDeviceEnqueueCapabilities;
using raw::DeviceExecCapabilities;
using raw::DeviceFpConfig;
using raw::DeviceInfo;
using raw::DeviceIntegerDotProductCapabilities;
using raw::DeviceLocalMemType;
using raw::DeviceMemCacheType;
using raw::DeviceSvmCapabilities;
using raw::DeviceType;
using raw::EventInfo;
using raw::ExecutionStatus;
using raw::FilterMode;
using raw::ImageInfo;
using raw::KernelArgAccessQualifier;
using raw::KernelArgAddressQualifier;
using raw::KernelArgInfo;
using raw::KernelArgTypeQualifier;
using raw::KernelInfo;
using raw::KernelSubGroupInfo;
using raw::KernelWorkGroupInfo;
using raw::MemFlags;
using raw::MemInfo;
using raw::MemObjectType;
using raw::PipeInfo;
using raw::PlatformInfo;
using raw::ProfilingInfo;
using raw::ProgramBinaryType;
using raw::ProgramBuildInfo;
using raw::ProgramInfo;
using raw::SamplerInfo;

class Context;
class Device;
class DeviceQueue;
class ImageFormat;
class MemoryObject;
class Platform;
class Program;
class Queue;

namespace detail {

template <> struct InfoTraits<CommandQueueInfo::context> { using Type = Context; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<CommandQueueInfo::device> { using Type = Device; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<CommandQueueInfo::reference_count> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<CommandQueueInfo::properties> { using Type = CommandQueueProperties; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<CommandQueueInfo::size> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<CommandQueueInfo::device_default> { using Type = DeviceQueue; static constexpr const char* origin = "OpenCL 2.1"; };
template <> struct InfoTraits<CommandQueueInfo::properties_array> { using Type = QueueProperties; static constexpr const char* origin = "OpenCL 3.0"; };

template <> struct InfoTraits<ContextInfo::reference_count> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ContextInfo::devices> { using Type = std::vector<Device>; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ContextInfo::properties> { using Type = ContextProperties; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ContextInfo::num_devices> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.1"; };

template <> struct InfoTraits<DeviceInfo::type> { using Type = DeviceType; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::vendor_id> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::max_compute_units> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::max_work_item_dimensions> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::max_work_group_size> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::max_work_item_sizes> { using Type = std::vector<std::size_t>; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::preferred_vector_width_char> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::preferred_vector_width_short> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::preferred_vector_width_int> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::preferred_vector_width_long> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::preferred_vector_width_float> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::preferred_vector_width_double> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::max_clock_frequency> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::address_bits> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::max_read_image_args> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::max_write_image_args> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::max_mem_alloc_size> { using Type = std::uint64_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::image2d_max_width> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::image2d_max_height> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::image3d_max_width> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::image3d_max_height> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::image3d_max_depth> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::image_support> { using Type = bool; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::max_parameter_size> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::max_samplers> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::mem_base_addr_align> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::min_data_type_align_size> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::single_fp_config> { using Type = DeviceFpConfig; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::global_mem_cache_type> { using Type = DeviceMemCacheType; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::global_mem_cacheline_size> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::global_mem_cache_size> { using Type = std::uint64_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::global_mem_size> { using Type = std::uint64_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::max_constant_buffer_size> { using Type = std::uint64_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::max_constant_args> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::local_mem_type> { using Type = DeviceLocalMemType; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::local_mem_size> { using Type = std::uint64_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::error_correction_support> { using Type = bool; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::profiling_timer_resolution> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::endian_little> { using Type = bool; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::available> { using Type = bool; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::compiler_available> { using Type = bool; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::execution_capabilities> { using Type = DeviceExecCapabilities; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::queue_properties> { using Type = CommandQueueProperties; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::name> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::vendor> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::driver_version> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::profile> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::version> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::extensions> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::platform> { using Type = Platform; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<DeviceInfo::double_fp_config> { using Type = DeviceFpConfig; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<DeviceInfo::half_fp_config> { using Type = DeviceFpConfig; static constexpr const char* origin = "cl_khr_fp16"; };
template <> struct InfoTraits<DeviceInfo::preferred_vector_width_half> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.1"; };
template <> struct InfoTraits<DeviceInfo::host_unified_memory> { using Type = bool; static constexpr const char* origin = "OpenCL 1.1"; };
template <> struct InfoTraits<DeviceInfo::native_vector_width_char> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.1"; };
template <> struct InfoTraits<DeviceInfo::native_vector_width_short> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.1"; };
template <> struct InfoTraits<DeviceInfo::native_vector_width_int> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.1"; };
template <> struct InfoTraits<DeviceInfo::native_vector_width_long> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.1"; };
template <> struct InfoTraits<DeviceInfo::native_vector_width_float> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.1"; };
template <> struct InfoTraits<DeviceInfo::native_vector_width_double> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.1"; };
template <> struct InfoTraits<DeviceInfo::native_vector_width_half> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.1"; };
template <> struct InfoTraits<DeviceInfo::opencl_c_version> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.1"; };
template <> struct InfoTraits<DeviceInfo::linker_available> { using Type = bool; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<DeviceInfo::built_in_kernels> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<DeviceInfo::image_max_buffer_size> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<DeviceInfo::image_max_array_size> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<DeviceInfo::parent_device> { using Type = Device; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<DeviceInfo::partition_max_sub_devices> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<DeviceInfo::partition_properties> { using Type = std::vector<DevicePartitionProperty>; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<DeviceInfo::partition_affinity_domain> { using Type = DeviceAffinityDomain; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<DeviceInfo::partition_type> { using Type = PartitionProperties; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<DeviceInfo::reference_count> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<DeviceInfo::preferred_interop_user_sync> { using Type = bool; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<DeviceInfo::printf_buffer_size> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<DeviceInfo::image_pitch_alignment> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::image_base_address_alignment> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::max_read_write_image_args> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::max_global_variable_size> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::queue_on_device_properties> { using Type = CommandQueueProperties; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::queue_on_device_preferred_size> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::queue_on_device_max_size> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::max_on_device_queues> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::max_on_device_events> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::svm_capabilities> { using Type = DeviceSvmCapabilities; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::global_variable_preferred_total_size> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::max_pipe_args> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::pipe_max_active_reservations> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::pipe_max_packet_size> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::preferred_platform_atomic_alignment> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::preferred_global_atomic_alignment> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::preferred_local_atomic_alignment> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<DeviceInfo::il_version> { using Type = std::string; static constexpr const char* origin = "OpenCL 2.1"; };
template <> struct InfoTraits<DeviceInfo::max_num_sub_groups> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.1"; };
template <> struct InfoTraits<DeviceInfo::sub_group_independent_forward_progress> { using Type = bool; static constexpr const char* origin = "OpenCL 2.1"; };
template <> struct InfoTraits<DeviceInfo::numeric_version> { using Type = Version; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<DeviceInfo::extensions_with_version> { using Type = std::vector<NamedVersion>; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<DeviceInfo::ils_with_version> { using Type = std::vector<NamedVersion>; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<DeviceInfo::built_in_kernels_with_version> { using Type = std::vector<NamedVersion>; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<DeviceInfo::atomic_memory_capabilities> { using Type = DeviceAtomicCapabilities; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<DeviceInfo::atomic_fence_capabilities> { using Type = DeviceAtomicCapabilities; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<DeviceInfo::non_uniform_work_group_support> { using Type = bool; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<DeviceInfo::opencl_c_all_versions> { using Type = std::vector<NamedVersion>; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<DeviceInfo::preferred_work_group_size_multiple> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<DeviceInfo::work_group_collective_functions_support> { using Type = bool; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<DeviceInfo::generic_address_space_support> { using Type = bool; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<DeviceInfo::uuid> { using Type = std::array<std::uint8_t, 16>; static constexpr const char* origin = "OpenCL 3.1"; };
template <> struct InfoTraits<DeviceInfo::driver_uuid> { using Type = std::array<std::uint8_t, 16>; static constexpr const char* origin = "OpenCL 3.1"; };
template <> struct InfoTraits<DeviceInfo::luid_valid> { using Type = bool; static constexpr const char* origin = "OpenCL 3.1"; };
template <> struct InfoTraits<DeviceInfo::luid> { using Type = std::array<std::uint8_t, 8>; static constexpr const char* origin = "OpenCL 3.1"; };
template <> struct InfoTraits<DeviceInfo::node_mask> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 3.1"; };
template <> struct InfoTraits<DeviceInfo::opencl_c_features> { using Type = std::vector<NamedVersion>; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<DeviceInfo::device_enqueue_capabilities> { using Type = DeviceDeviceEnqueueCapabilities; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<DeviceInfo::pipe_support> { using Type = bool; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<DeviceInfo::latest_conformance_version_passed> { using Type = std::string; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<DeviceInfo::integer_dot_product_capabilities> { using Type = DeviceIntegerDotProductCapabilities; static constexpr const char* origin = "OpenCL 3.1"; };
template <> struct InfoTraits<DeviceInfo::integer_dot_product_acceleration_properties_8bit> { using Type = DotProductAcceleration; static constexpr const char* origin = "OpenCL 3.1"; };
template <> struct InfoTraits<DeviceInfo::integer_dot_product_acceleration_properties_4x8bit_packed> { using Type = DotProductAcceleration; static constexpr const char* origin = "OpenCL 3.1"; };
template <> struct InfoTraits<DeviceInfo::command_buffer_supported_queue_properties_khr> { using Type = CommandQueueProperties; static constexpr const char* origin = "cl_khr_command_buffer"; };
template <> struct InfoTraits<DeviceInfo::command_buffer_required_queue_properties_khr> { using Type = CommandQueueProperties; static constexpr const char* origin = "cl_khr_command_buffer"; };
template <> struct InfoTraits<DeviceInfo::spirv_extended_instruction_sets> { using Type = std::vector<std::string>; static constexpr const char* origin = "OpenCL 3.1"; };
template <> struct InfoTraits<DeviceInfo::spirv_extensions> { using Type = std::vector<std::string>; static constexpr const char* origin = "OpenCL 3.1"; };
template <> struct InfoTraits<DeviceInfo::spirv_capabilities> { using Type = std::vector<std::uint32_t>; static constexpr const char* origin = "OpenCL 3.1"; };
template <> struct InfoTraits<DeviceInfo::compute_capability_major_nv> { using Type = std::uint32_t; static constexpr const char* origin = "cl_nv_device_attribute_query"; };
template <> struct InfoTraits<DeviceInfo::compute_capability_minor_nv> { using Type = std::uint32_t; static constexpr const char* origin = "cl_nv_device_attribute_query"; };
template <> struct InfoTraits<DeviceInfo::registers_per_block_nv> { using Type = std::uint32_t; static constexpr const char* origin = "cl_nv_device_attribute_query"; };
template <> struct InfoTraits<DeviceInfo::warp_size_nv> { using Type = std::uint32_t; static constexpr const char* origin = "cl_nv_device_attribute_query"; };
template <> struct InfoTraits<DeviceInfo::wavefront_width_amd> { using Type = std::uint32_t; static constexpr const char* origin = "cl_amd_device_attribute_query"; };
template <> struct InfoTraits<DeviceInfo::sub_group_sizes_intel> { using Type = std::vector<std::size_t>; static constexpr const char* origin = "cl_intel_required_subgroup_size"; };

template <> struct InfoTraits<EventInfo::command_queue> { using Type = Queue; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<EventInfo::command_type> { using Type = CommandType; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<EventInfo::reference_count> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<EventInfo::command_execution_status> { using Type = ExecutionStatus; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<EventInfo::context> { using Type = Context; static constexpr const char* origin = "OpenCL 1.1"; };

template <> struct InfoTraits<ImageInfo::format> { using Type = ImageFormat; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ImageInfo::element_size> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ImageInfo::row_pitch> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ImageInfo::slice_pitch> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ImageInfo::width> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ImageInfo::height> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ImageInfo::depth> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ImageInfo::array_size> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<ImageInfo::buffer> { using Type = MemoryObject; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<ImageInfo::num_mip_levels> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<ImageInfo::num_samples> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.2"; };

template <> struct InfoTraits<KernelArgInfo::address_qualifier> { using Type = KernelArgAddressQualifier; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<KernelArgInfo::access_qualifier> { using Type = KernelArgAccessQualifier; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<KernelArgInfo::type_name> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<KernelArgInfo::type_qualifier> { using Type = KernelArgTypeQualifier; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<KernelArgInfo::name> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.2"; };

template <> struct InfoTraits<KernelInfo::function_name> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<KernelInfo::num_args> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<KernelInfo::reference_count> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<KernelInfo::context> { using Type = Context; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<KernelInfo::program> { using Type = Program; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<KernelInfo::attributes> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.2"; };

template <> struct InfoTraits<KernelSubGroupInfo::local_size_for_sub_group_count> { using Type = std::array<std::size_t, 3>; static constexpr const char* origin = "OpenCL 2.1"; };
template <> struct InfoTraits<KernelSubGroupInfo::max_num_sub_groups> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 2.1"; };
template <> struct InfoTraits<KernelSubGroupInfo::compile_num_sub_groups> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 2.1"; };
template <> struct InfoTraits<KernelSubGroupInfo::max_sub_group_size_for_ndrange> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 2.1"; };
template <> struct InfoTraits<KernelSubGroupInfo::sub_group_count_for_ndrange> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 2.1"; };

template <> struct InfoTraits<KernelWorkGroupInfo::work_group_size> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<KernelWorkGroupInfo::compile_work_group_size> { using Type = std::array<std::size_t, 3>; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<KernelWorkGroupInfo::local_mem_size> { using Type = std::uint64_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<KernelWorkGroupInfo::preferred_work_group_size_multiple> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<KernelWorkGroupInfo::private_mem_size> { using Type = std::uint64_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<KernelWorkGroupInfo::global_work_size> { using Type = std::array<std::size_t, 3>; static constexpr const char* origin = "OpenCL 1.2"; };

template <> struct InfoTraits<MemInfo::type> { using Type = MemObjectType; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<MemInfo::flags> { using Type = MemFlags; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<MemInfo::size> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<MemInfo::host_ptr> { using Type = void*; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<MemInfo::map_count> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<MemInfo::reference_count> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<MemInfo::context> { using Type = Context; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<MemInfo::associated_memobject> { using Type = MemoryObject; static constexpr const char* origin = "OpenCL 1.1"; };
template <> struct InfoTraits<MemInfo::offset> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.1"; };
template <> struct InfoTraits<MemInfo::uses_svm_pointer> { using Type = bool; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<MemInfo::properties> { using Type = MemoryProperties; static constexpr const char* origin = "OpenCL 3.0"; };

template <> struct InfoTraits<PipeInfo::packet_size> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<PipeInfo::max_packets> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<PipeInfo::properties> { using Type = PipeProperties; static constexpr const char* origin = "OpenCL 3.0"; };

template <> struct InfoTraits<PlatformInfo::profile> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<PlatformInfo::version> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<PlatformInfo::name> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<PlatformInfo::vendor> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<PlatformInfo::extensions> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<PlatformInfo::host_timer_resolution> { using Type = std::uint64_t; static constexpr const char* origin = "OpenCL 2.1"; };
template <> struct InfoTraits<PlatformInfo::numeric_version> { using Type = Version; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<PlatformInfo::extensions_with_version> { using Type = std::vector<NamedVersion>; static constexpr const char* origin = "OpenCL 3.0"; };
template <> struct InfoTraits<PlatformInfo::icd_suffix_khr> { using Type = std::string; static constexpr const char* origin = "cl_khr_icd"; };

template <> struct InfoTraits<ProfilingInfo::queued> { using Type = std::uint64_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ProfilingInfo::submit> { using Type = std::uint64_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ProfilingInfo::start> { using Type = std::uint64_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ProfilingInfo::end> { using Type = std::uint64_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ProfilingInfo::complete> { using Type = std::uint64_t; static constexpr const char* origin = "OpenCL 2.0"; };

template <> struct InfoTraits<ProgramBuildInfo::status> { using Type = BuildStatus; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ProgramBuildInfo::options> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ProgramBuildInfo::log> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ProgramBuildInfo::binary_type> { using Type = ProgramBinaryType; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<ProgramBuildInfo::global_variable_total_size> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 2.0"; };

template <> struct InfoTraits<ProgramInfo::reference_count> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ProgramInfo::context> { using Type = Context; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ProgramInfo::num_devices> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ProgramInfo::devices> { using Type = std::vector<Device>; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ProgramInfo::source> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ProgramInfo::binary_sizes> { using Type = std::vector<std::size_t>; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ProgramInfo::binaries> { using Type = std::vector<std::vector<std::byte>>; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<ProgramInfo::num_kernels> { using Type = std::size_t; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<ProgramInfo::kernel_names> { using Type = std::string; static constexpr const char* origin = "OpenCL 1.2"; };
template <> struct InfoTraits<ProgramInfo::il> { using Type = std::vector<std::byte>; static constexpr const char* origin = "OpenCL 2.1"; };
template <> struct InfoTraits<ProgramInfo::scope_global_ctors_present> { using Type = bool; static constexpr const char* origin = "OpenCL 2.2"; };
template <> struct InfoTraits<ProgramInfo::scope_global_dtors_present> { using Type = bool; static constexpr const char* origin = "OpenCL 2.2"; };

template <> struct InfoTraits<SamplerInfo::reference_count> { using Type = std::uint32_t; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<SamplerInfo::context> { using Type = Context; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<SamplerInfo::normalized_coords> { using Type = bool; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<SamplerInfo::addressing_mode> { using Type = AddressingMode; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<SamplerInfo::filter_mode> { using Type = FilterMode; static constexpr const char* origin = "OpenCL 1.0"; };
template <> struct InfoTraits<SamplerInfo::mip_filter_mode> { using Type = FilterMode; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<SamplerInfo::lod_min> { using Type = float; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<SamplerInfo::lod_max> { using Type = float; static constexpr const char* origin = "OpenCL 2.0"; };
template <> struct InfoTraits<SamplerInfo::properties> { using Type = SamplerProperties; static constexpr const char* origin = "OpenCL 3.0"; };

}  // namespace detail

template <>
inline constexpr auto core_queries<CommandQueueInfo> = std::array<CommandQueueInfo, 7>{
    CommandQueueInfo::context, CommandQueueInfo::device, CommandQueueInfo::reference_count,
    CommandQueueInfo::properties, CommandQueueInfo::size, CommandQueueInfo::device_default,
    CommandQueueInfo::properties_array};

template <>
inline constexpr auto core_queries<ContextInfo> = std::array<ContextInfo, 4>{
    ContextInfo::reference_count, ContextInfo::devices, ContextInfo::properties,
    ContextInfo::num_devices};

template <>
inline constexpr auto core_queries<DeviceInfo> = std::array<DeviceInfo, 119>{
    DeviceInfo::type, DeviceInfo::vendor_id, DeviceInfo::max_compute_units,
    DeviceInfo::max_work_item_dimensions, DeviceInfo::max_work_group_size,
    DeviceInfo::max_work_item_sizes, DeviceInfo::preferred_vector_width_char,
    DeviceInfo::preferred_vector_width_short, DeviceInfo::preferred_vector_width_int,
    DeviceInfo::preferred_vector_width_long, DeviceInfo::preferred_vector_width_float,
    DeviceInfo::preferred_vector_width_double, DeviceInfo::max_clock_frequency,
    DeviceInfo::address_bits, DeviceInfo::max_read_image_args, DeviceInfo::max_write_image_args,
    DeviceInfo::max_mem_alloc_size, DeviceInfo::image2d_max_width, DeviceInfo::image2d_max_height,
    DeviceInfo::image3d_max_width, DeviceInfo::image3d_max_height, DeviceInfo::image3d_max_depth,
    DeviceInfo::image_support, DeviceInfo::max_parameter_size, DeviceInfo::max_samplers,
    DeviceInfo::mem_base_addr_align, DeviceInfo::min_data_type_align_size,
    DeviceInfo::single_fp_config, DeviceInfo::global_mem_cache_type,
    DeviceInfo::global_mem_cacheline_size, DeviceInfo::global_mem_cache_size,
    DeviceInfo::global_mem_size, DeviceInfo::max_constant_buffer_size,
    DeviceInfo::max_constant_args, DeviceInfo::local_mem_type, DeviceInfo::local_mem_size,
    DeviceInfo::error_correction_support, DeviceInfo::profiling_timer_resolution,
    DeviceInfo::endian_little, DeviceInfo::available, DeviceInfo::compiler_available,
    DeviceInfo::execution_capabilities, DeviceInfo::queue_properties, DeviceInfo::name,
    DeviceInfo::vendor, DeviceInfo::driver_version, DeviceInfo::profile, DeviceInfo::version,
    DeviceInfo::extensions, DeviceInfo::platform, DeviceInfo::double_fp_config,
    DeviceInfo::preferred_vector_width_half, DeviceInfo::host_unified_memory,
    DeviceInfo::native_vector_width_char, DeviceInfo::native_vector_width_short,
    DeviceInfo::native_vector_width_int, DeviceInfo::native_vector_width_long,
    DeviceInfo::native_vector_width_float, DeviceInfo::native_vector_width_double,
    DeviceInfo::native_vector_width_half, DeviceInfo::opencl_c_version,
    DeviceInfo::linker_available, DeviceInfo::built_in_kernels, DeviceInfo::image_max_buffer_size,
    DeviceInfo::image_max_array_size, DeviceInfo::parent_device,
    DeviceInfo::partition_max_sub_devices, DeviceInfo::partition_properties,
    DeviceInfo::partition_affinity_domain, DeviceInfo::partition_type, DeviceInfo::reference_count,
    DeviceInfo::preferred_interop_user_sync, DeviceInfo::printf_buffer_size,
    DeviceInfo::image_pitch_alignment, DeviceInfo::image_base_address_alignment,
    DeviceInfo::max_read_write_image_args, DeviceInfo::max_global_variable_size,
    DeviceInfo::queue_on_device_properties, DeviceInfo::queue_on_device_preferred_size,
    DeviceInfo::queue_on_device_max_size, DeviceInfo::max_on_device_queues,
    DeviceInfo::max_on_device_events, DeviceInfo::svm_capabilities,
    DeviceInfo::global_variable_preferred_total_size, DeviceInfo::max_pipe_args,
    DeviceInfo::pipe_max_active_reservations, DeviceInfo::pipe_max_packet_size,
    DeviceInfo::preferred_platform_atomic_alignment, DeviceInfo::preferred_global_atomic_alignment,
    DeviceInfo::preferred_local_atomic_alignment, DeviceInfo::il_version,
    DeviceInfo::max_num_sub_groups, DeviceInfo::sub_group_independent_forward_progress,
    DeviceInfo::numeric_version, DeviceInfo::extensions_with_version, DeviceInfo::ils_with_version,
    DeviceInfo::built_in_kernels_with_version, DeviceInfo::atomic_memory_capabilities,
    DeviceInfo::atomic_fence_capabilities, DeviceInfo::non_uniform_work_group_support,
    DeviceInfo::opencl_c_all_versions, DeviceInfo::preferred_work_group_size_multiple,
    DeviceInfo::work_group_collective_functions_support, DeviceInfo::generic_address_space_support,
    DeviceInfo::uuid, DeviceInfo::driver_uuid, DeviceInfo::luid_valid, DeviceInfo::luid,
    DeviceInfo::node_mask, DeviceInfo::opencl_c_features, DeviceInfo::device_enqueue_capabilities,
    DeviceInfo::pipe_support, DeviceInfo::latest_conformance_version_passed,
    DeviceInfo::integer_dot_product_capabilities,
    DeviceInfo::integer_dot_product_acceleration_properties_8bit,
    DeviceInfo::integer_dot_product_acceleration_properties_4x8bit_packed,
    DeviceInfo::spirv_extended_instruction_sets, DeviceInfo::spirv_extensions,
    DeviceInfo::spirv_capabilities};

template <>
inline constexpr auto core_queries<EventInfo> = std::array<EventInfo, 5>{
    EventInfo::command_queue, EventInfo::command_type, EventInfo::reference_count,
    EventInfo::command_execution_status, EventInfo::context};

template <>
inline constexpr auto core_queries<ImageInfo> = std::array<ImageInfo, 11>{
    ImageInfo::format, ImageInfo::element_size, ImageInfo::row_pitch, ImageInfo::slice_pitch,
    ImageInfo::width, ImageInfo::height, ImageInfo::depth, ImageInfo::array_size, ImageInfo::buffer,
    ImageInfo::num_mip_levels, ImageInfo::num_samples};

template <>
inline constexpr auto core_queries<KernelArgInfo> = std::array<KernelArgInfo, 5>{
    KernelArgInfo::address_qualifier, KernelArgInfo::access_qualifier, KernelArgInfo::type_name,
    KernelArgInfo::type_qualifier, KernelArgInfo::name};

template <>
inline constexpr auto core_queries<KernelInfo> = std::array<KernelInfo, 6>{
    KernelInfo::function_name, KernelInfo::num_args, KernelInfo::reference_count,
    KernelInfo::context, KernelInfo::program, KernelInfo::attributes};

template <>
inline constexpr auto core_queries<KernelSubGroupInfo> = std::array<KernelSubGroupInfo, 5>{
    KernelSubGroupInfo::local_size_for_sub_group_count, KernelSubGroupInfo::max_num_sub_groups,
    KernelSubGroupInfo::compile_num_sub_groups, KernelSubGroupInfo::max_sub_group_size_for_ndrange,
    KernelSubGroupInfo::sub_group_count_for_ndrange};

template <>
inline constexpr auto core_queries<KernelWorkGroupInfo> = std::array<KernelWorkGroupInfo, 6>{
    KernelWorkGroupInfo::work_group_size, KernelWorkGroupInfo::compile_work_group_size,
    KernelWorkGroupInfo::local_mem_size, KernelWorkGroupInfo::preferred_work_group_size_multiple,
    KernelWorkGroupInfo::private_mem_size, KernelWorkGroupInfo::global_work_size};

template <>
inline constexpr auto core_queries<MemInfo> = std::array<MemInfo, 11>{
    MemInfo::type, MemInfo::flags, MemInfo::size, MemInfo::host_ptr, MemInfo::map_count,
    MemInfo::reference_count, MemInfo::context, MemInfo::associated_memobject, MemInfo::offset,
    MemInfo::uses_svm_pointer, MemInfo::properties};

template <>
inline constexpr auto core_queries<PipeInfo> = std::array<PipeInfo, 3>{
    PipeInfo::packet_size, PipeInfo::max_packets, PipeInfo::properties};

template <>
inline constexpr auto core_queries<PlatformInfo> = std::array<PlatformInfo, 8>{
    PlatformInfo::profile, PlatformInfo::version, PlatformInfo::name, PlatformInfo::vendor,
    PlatformInfo::extensions, PlatformInfo::host_timer_resolution, PlatformInfo::numeric_version,
    PlatformInfo::extensions_with_version};

template <>
inline constexpr auto core_queries<ProfilingInfo> = std::array<ProfilingInfo, 5>{
    ProfilingInfo::queued, ProfilingInfo::submit, ProfilingInfo::start, ProfilingInfo::end,
    ProfilingInfo::complete};

template <>
inline constexpr auto core_queries<ProgramBuildInfo> = std::array<ProgramBuildInfo, 5>{
    ProgramBuildInfo::status, ProgramBuildInfo::options, ProgramBuildInfo::log,
    ProgramBuildInfo::binary_type, ProgramBuildInfo::global_variable_total_size};

template <>
inline constexpr auto core_queries<ProgramInfo> = std::array<ProgramInfo, 12>{
    ProgramInfo::reference_count, ProgramInfo::context, ProgramInfo::num_devices,
    ProgramInfo::devices, ProgramInfo::source, ProgramInfo::binary_sizes, ProgramInfo::binaries,
    ProgramInfo::num_kernels, ProgramInfo::kernel_names, ProgramInfo::il,
    ProgramInfo::scope_global_ctors_present, ProgramInfo::scope_global_dtors_present};

template <>
inline constexpr auto core_queries<SamplerInfo> = std::array<SamplerInfo, 9>{
    SamplerInfo::reference_count, SamplerInfo::context, SamplerInfo::normalized_coords,
    SamplerInfo::addressing_mode, SamplerInfo::filter_mode, SamplerInfo::mip_filter_mode,
    SamplerInfo::lod_min, SamplerInfo::lod_max, SamplerInfo::properties};

}  // namespace clade
