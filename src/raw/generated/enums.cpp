// Generated from the Khronos OpenCL registry by tools/generator. Do not edit.

#include <clade/raw/generated/device_enums.hpp>
#include <clade/raw/generated/extension_enums.hpp>
#include <clade/raw/generated/memory_enums.hpp>
#include <clade/raw/generated/program_enums.hpp>
#include <clade/raw/generated/queue_enums.hpp>

#include "base/enum_names.hpp"

namespace clade::raw {

std::string to_string(AcceleratorInfoIntel value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x4090, "CL_ACCELERATOR_DESCRIPTOR_INTEL"},
    {0x4091, "CL_ACCELERATOR_REFERENCE_COUNT_INTEL"},
    {0x4092, "CL_ACCELERATOR_CONTEXT_INTEL"},
    {0x4093, "CL_ACCELERATOR_TYPE_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(AcceleratorTypeIntel value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(AddressingMode value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1130, "CL_ADDRESS_NONE"},
    {0x1131, "CL_ADDRESS_CLAMP_TO_EDGE"},
    {0x1132, "CL_ADDRESS_CLAMP"},
    {0x1133, "CL_ADDRESS_REPEAT"},
    {0x1134, "CL_ADDRESS_MIRRORED_REPEAT"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(BufferCreateType value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1220, "CL_BUFFER_CREATE_TYPE_REGION"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(BuildStatus value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_BUILD_SUCCESS"},
    {-1, "CL_BUILD_NONE"},
    {-2, "CL_BUILD_ERROR"},
    {-3, "CL_BUILD_IN_PROGRESS"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ChannelOrder value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x10B0, "CL_R"},
    {0x10B1, "CL_A"},
    {0x10B2, "CL_RG"},
    {0x10B3, "CL_RA"},
    {0x10B4, "CL_RGB"},
    {0x10B5, "CL_RGBA"},
    {0x10B6, "CL_BGRA"},
    {0x10B7, "CL_ARGB"},
    {0x10B8, "CL_INTENSITY"},
    {0x10B9, "CL_LUMINANCE"},
    {0x10BA, "CL_Rx"},
    {0x10BB, "CL_RGx"},
    {0x10BC, "CL_RGBx"},
    {0x10BD, "CL_DEPTH"},
    {0x10BF, "CL_sRGB"},
    {0x10C0, "CL_sRGBx"},
    {0x10C1, "CL_sRGBA"},
    {0x10C2, "CL_sBGRA"},
    {0x10C3, "CL_ABGR"},
    {0x10BE, "CL_DEPTH_STENCIL"},
    {0x4076, "CL_YUYV_INTEL"},
    {0x4077, "CL_UYVY_INTEL"},
    {0x4078, "CL_YVYU_INTEL"},
    {0x4079, "CL_VYUY_INTEL"},
    {0x40D0, "CL_NV21_IMG"},
    {0x40D1, "CL_YV12_IMG"},
    {0x410E, "CL_NV12_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ChannelType value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x10D0, "CL_SNORM_INT8"},
    {0x10D1, "CL_SNORM_INT16"},
    {0x10D2, "CL_UNORM_INT8"},
    {0x10D3, "CL_UNORM_INT16"},
    {0x10D4, "CL_UNORM_SHORT_565"},
    {0x10D5, "CL_UNORM_SHORT_555"},
    {0x10D6, "CL_UNORM_INT_101010"},
    {0x10D7, "CL_SIGNED_INT8"},
    {0x10D8, "CL_SIGNED_INT16"},
    {0x10D9, "CL_SIGNED_INT32"},
    {0x10DA, "CL_UNSIGNED_INT8"},
    {0x10DB, "CL_UNSIGNED_INT16"},
    {0x10DC, "CL_UNSIGNED_INT32"},
    {0x10DD, "CL_HALF_FLOAT"},
    {0x10DE, "CL_FLOAT"},
    {0x10E0, "CL_UNORM_INT_101010_2"},
    {0x10DF, "CL_UNORM_INT24"},
    {0x10E1, "CL_UNORM_INT10X6_EXT"},
    {0x10E3, "CL_UNSIGNED_INT_RAW10_EXT"},
    {0x10E4, "CL_UNSIGNED_INT_RAW12_EXT"},
    {0x10E5, "CL_UNORM_INT_2_101010_EXT"},
    {0x10E6, "CL_UNSIGNED_INT10X6_EXT"},
    {0x10E7, "CL_UNSIGNED_INT12X4_EXT"},
    {0x10E8, "CL_UNSIGNED_INT14X2_EXT"},
    {0x10E9, "CL_UNORM_INT12X4_EXT"},
    {0x10EA, "CL_UNORM_INT14X2_EXT"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(CommandBufferFlagsKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR"},
    {2, "CL_COMMAND_BUFFER_MUTABLE_KHR"},
    {4, "CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(CommandBufferInfoKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1294, "CL_COMMAND_BUFFER_QUEUES_KHR"},
    {0x1295, "CL_COMMAND_BUFFER_NUM_QUEUES_KHR"},
    {0x1296, "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR"},
    {0x1297, "CL_COMMAND_BUFFER_STATE_KHR"},
    {0x1298, "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR"},
    {0x1299, "CL_COMMAND_BUFFER_CONTEXT_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(CommandBufferPropertyKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1293, "CL_COMMAND_BUFFER_FLAGS_KHR"},
    {0x12B7, "CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(CommandBufferStateKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_COMMAND_BUFFER_STATE_RECORDING_KHR"},
    {1, "CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR"},
    {2, "CL_COMMAND_BUFFER_STATE_FINALIZED_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(CommandBufferUpdateTypeKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(CommandPropertyKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x12B1, "CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR"},
    {0x12B8, "CL_MUTABLE_DISPATCH_ASSERTS_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(CommandQueueCapabilitiesIntel value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_QUEUE_DEFAULT_CAPABILITIES_INTEL"},
    {1, "CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL"},
    {2, "CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL"},
    {4, "CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL"},
    {8, "CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL"},
    {0x100, "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL"},
    {0x200, "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL"},
    {0x400, "CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL"},
    {0x800, "CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL"},
    {0x1000, "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL"},
    {0x2000, "CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL"},
    {0x4000, "CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL"},
    {0x8000, "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL"},
    {0x10000, "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL"},
    {0x1000000, "CL_QUEUE_CAPABILITY_MARKER_INTEL"},
    {0x2000000, "CL_QUEUE_CAPABILITY_BARRIER_INTEL"},
    {0x4000000, "CL_QUEUE_CAPABILITY_KERNEL_INTEL"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(CommandQueueInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1090, "CL_QUEUE_CONTEXT"},
    {0x1091, "CL_QUEUE_DEVICE"},
    {0x1092, "CL_QUEUE_REFERENCE_COUNT"},
    {0x1093, "CL_QUEUE_PROPERTIES"},
    {0x1094, "CL_QUEUE_SIZE"},
    {0x1095, "CL_QUEUE_DEVICE_DEFAULT"},
    {0x1098, "CL_QUEUE_PROPERTIES_ARRAY"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(CommandQueueProperties value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE"},
    {2, "CL_QUEUE_PROFILING_ENABLE"},
    {4, "CL_QUEUE_ON_DEVICE"},
    {8, "CL_QUEUE_ON_DEVICE_DEFAULT"},
    {0x20000000, "CL_QUEUE_NO_SYNC_OPERATIONS_INTEL"},
    {0x40000000, "CL_QUEUE_RESERVED_QCOM"},
    {0x80000000, "CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(CommandTerminationReasonArm value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_COMMAND_TERMINATION_COMPLETION_ARM"},
    {1, "CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM"},
    {2, "CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM"},
    {3, "CL_COMMAND_TERMINATION_ERROR_ARM"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(CommandType value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x11F0, "CL_COMMAND_NDRANGE_KERNEL"},
    {0x11F1, "CL_COMMAND_TASK"},
    {0x11F2, "CL_COMMAND_NATIVE_KERNEL"},
    {0x11F3, "CL_COMMAND_READ_BUFFER"},
    {0x11F4, "CL_COMMAND_WRITE_BUFFER"},
    {0x11F5, "CL_COMMAND_COPY_BUFFER"},
    {0x11F6, "CL_COMMAND_READ_IMAGE"},
    {0x11F7, "CL_COMMAND_WRITE_IMAGE"},
    {0x11F8, "CL_COMMAND_COPY_IMAGE"},
    {0x11F9, "CL_COMMAND_COPY_IMAGE_TO_BUFFER"},
    {0x11FA, "CL_COMMAND_COPY_BUFFER_TO_IMAGE"},
    {0x11FB, "CL_COMMAND_MAP_BUFFER"},
    {0x11FC, "CL_COMMAND_MAP_IMAGE"},
    {0x11FD, "CL_COMMAND_UNMAP_MEM_OBJECT"},
    {0x11FE, "CL_COMMAND_MARKER"},
    {0x11FF, "CL_COMMAND_ACQUIRE_GL_OBJECTS"},
    {0x1200, "CL_COMMAND_RELEASE_GL_OBJECTS"},
    {0x1201, "CL_COMMAND_READ_BUFFER_RECT"},
    {0x1202, "CL_COMMAND_WRITE_BUFFER_RECT"},
    {0x1203, "CL_COMMAND_COPY_BUFFER_RECT"},
    {0x1204, "CL_COMMAND_USER"},
    {0x1205, "CL_COMMAND_BARRIER"},
    {0x1206, "CL_COMMAND_MIGRATE_MEM_OBJECTS"},
    {0x1207, "CL_COMMAND_FILL_BUFFER"},
    {0x1208, "CL_COMMAND_FILL_IMAGE"},
    {0x1209, "CL_COMMAND_SVM_FREE"},
    {0x120A, "CL_COMMAND_SVM_MEMCPY"},
    {0x120B, "CL_COMMAND_SVM_MEMFILL"},
    {0x120C, "CL_COMMAND_SVM_MAP"},
    {0x120D, "CL_COMMAND_SVM_UNMAP"},
    {0x120E, "CL_COMMAND_SVM_MIGRATE_MEM"},
    {0x12A8, "CL_COMMAND_COMMAND_BUFFER_KHR"},
    {0x200D, "CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR"},
    {0x202B, "CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR"},
    {0x202C, "CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR"},
    {0x202D, "CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR"},
    {0x202E, "CL_COMMAND_RELEASE_EGL_OBJECTS_KHR"},
    {0x202F, "CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR"},
    {0x2042, "CL_COMMAND_SEMAPHORE_WAIT_KHR"},
    {0x2043, "CL_COMMAND_SEMAPHORE_SIGNAL_KHR"},
    {0x2047, "CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR"},
    {0x2048, "CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR"},
    {0x4017, "CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR"},
    {0x4018, "CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR"},
    {0x4020, "CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR"},
    {0x4021, "CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR"},
    {0x402A, "CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL"},
    {0x402B, "CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL"},
    {0x4040, "CL_COMMAND_MIGRATE_MEM_OBJECT_EXT"},
    {0x409A, "CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL"},
    {0x409B, "CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL"},
    {0x40BA, "CL_COMMAND_SVM_FREE_ARM"},
    {0x40BB, "CL_COMMAND_SVM_MEMCPY_ARM"},
    {0x40BC, "CL_COMMAND_SVM_MEMFILL_ARM"},
    {0x40BD, "CL_COMMAND_SVM_MAP_ARM"},
    {0x40BE, "CL_COMMAND_SVM_UNMAP_ARM"},
    {0x40D2, "CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG"},
    {0x40D3, "CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG"},
    {0x40D6, "CL_COMMAND_GENERATE_MIPMAP_IMG"},
    {0x4204, "CL_COMMAND_MEMFILL_INTEL"},
    {0x4205, "CL_COMMAND_MEMCPY_INTEL"},
    {0x4206, "CL_COMMAND_MIGRATEMEM_INTEL"},
    {0x4207, "CL_COMMAND_MEMADVISE_INTEL"},
    {0x4214, "CL_COMMAND_READ_HOST_PIPE_INTEL"},
    {0x4215, "CL_COMMAND_WRITE_HOST_PIPE_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ContextInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1080, "CL_CONTEXT_REFERENCE_COUNT"},
    {0x1081, "CL_CONTEXT_DEVICES"},
    {0x1082, "CL_CONTEXT_PROPERTIES"},
    {0x1083, "CL_CONTEXT_NUM_DEVICES"},
    {0x2025, "CL_CONTEXT_ADAPTER_D3D9_KHR"},
    {0x2026, "CL_CONTEXT_ADAPTER_D3D9EX_KHR"},
    {0x2027, "CL_CONTEXT_ADAPTER_DXVA_KHR"},
    {0x4014, "CL_CONTEXT_D3D10_DEVICE_KHR"},
    {0x401D, "CL_CONTEXT_D3D11_DEVICE_KHR"},
    {0x4026, "CL_CONTEXT_D3D9_DEVICE_INTEL"},
    {0x402C, "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR"},
    {0x402D, "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR"},
    {0x4072, "CL_CONTEXT_D3D9EX_DEVICE_INTEL"},
    {0x4073, "CL_CONTEXT_DXVA_DEVICE_INTEL"},
    {0x4097, "CL_CONTEXT_VA_API_DISPLAY_INTEL"},
    {0x40C2, "CL_CONTEXT_PERF_HINT_QCOM"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ContextMemoryInitializeKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR"},
    {2, "CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(ContextProperty value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1084, "CL_CONTEXT_PLATFORM"},
    {0x1085, "CL_CONTEXT_INTEROP_USER_SYNC"},
    {0x2008, "CL_GL_CONTEXT_KHR"},
    {0x2009, "CL_EGL_DISPLAY_KHR"},
    {0x200A, "CL_GLX_DISPLAY_KHR"},
    {0x200B, "CL_WGL_HDC_KHR"},
    {0x200C, "CL_CGL_SHAREGROUP_KHR"},
    {0x2030, "CL_CONTEXT_MEMORY_INITIALIZE_KHR"},
    {0x2032, "CL_CONTEXT_TERMINATE_KHR"},
    {0x40B0, "CL_PRINTF_CALLBACK_ARM"},
    {0x40B1, "CL_PRINTF_BUFFERSIZE_ARM"},
    {0x40D9, "CL_CONTEXT_SAFETY_PROPERTIES_IMG"},
    {0x4106, "CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ContextSafetyPropertiesImg value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_CONTEXT_WORKGROUP_PROTECTION_IMG"},
    {2, "CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(D3d10DeviceSetKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x4012, "CL_PREFERRED_DEVICES_FOR_D3D10_KHR"},
    {0x4013, "CL_ALL_DEVICES_FOR_D3D10_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(D3d10DeviceSourceKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x4010, "CL_D3D10_DEVICE_KHR"},
    {0x4011, "CL_D3D10_DXGI_ADAPTER_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(D3d11DeviceSetKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x401B, "CL_PREFERRED_DEVICES_FOR_D3D11_KHR"},
    {0x401C, "CL_ALL_DEVICES_FOR_D3D11_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(D3d11DeviceSourceKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x4019, "CL_D3D11_DEVICE_KHR"},
    {0x401A, "CL_D3D11_DXGI_ADAPTER_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceAffinityDomain value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_DEVICE_AFFINITY_DOMAIN_NUMA"},
    {2, "CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE"},
    {4, "CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE"},
    {8, "CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE"},
    {0x10, "CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE"},
    {0x20, "CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceAtomicCapabilities value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_DEVICE_ATOMIC_ORDER_RELAXED"},
    {2, "CL_DEVICE_ATOMIC_ORDER_ACQ_REL"},
    {4, "CL_DEVICE_ATOMIC_ORDER_SEQ_CST"},
    {8, "CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM"},
    {0x10, "CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP"},
    {0x20, "CL_DEVICE_ATOMIC_SCOPE_DEVICE"},
    {0x40, "CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceCommandBufferCapabilitiesKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR"},
    {2, "CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR"},
    {4, "CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR"},
    {0x10, "CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceControlledTerminationCapabilitiesArm value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM"},
    {2, "CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM"},
    {4, "CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceDeviceEnqueueCapabilities value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_DEVICE_QUEUE_SUPPORTED"},
    {2, "CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceExecCapabilities value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_EXEC_KERNEL"},
    {2, "CL_EXEC_NATIVE_KERNEL"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceFeatureCapabilitiesIntel value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_DEVICE_FEATURE_FLAG_DP4A_INTEL"},
    {2, "CL_DEVICE_FEATURE_FLAG_DPAS_INTEL"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceFpAtomicCapabilitiesExt value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT"},
    {2, "CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT"},
    {4, "CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT"},
    {0x10000, "CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT"},
    {0x20000, "CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT"},
    {0x40000, "CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceFpConfig value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_FP_DENORM"},
    {2, "CL_FP_INF_NAN"},
    {4, "CL_FP_ROUND_TO_NEAREST"},
    {8, "CL_FP_ROUND_TO_ZERO"},
    {0x10, "CL_FP_ROUND_TO_INF"},
    {0x20, "CL_FP_FMA"},
    {0x40, "CL_FP_SOFT_FLOAT"},
    {0x80, "CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1000, "CL_DEVICE_TYPE"},
    {0x1001, "CL_DEVICE_VENDOR_ID"},
    {0x1002, "CL_DEVICE_MAX_COMPUTE_UNITS"},
    {0x1003, "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS"},
    {0x1004, "CL_DEVICE_MAX_WORK_GROUP_SIZE"},
    {0x1005, "CL_DEVICE_MAX_WORK_ITEM_SIZES"},
    {0x1005, "CL_DEVICE_MAX_WORK_GROUP_SIZES"},
    {0x1006, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR"},
    {0x1007, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT"},
    {0x1008, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT"},
    {0x1009, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG"},
    {0x100A, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT"},
    {0x100B, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE"},
    {0x100C, "CL_DEVICE_MAX_CLOCK_FREQUENCY"},
    {0x100D, "CL_DEVICE_ADDRESS_BITS"},
    {0x100E, "CL_DEVICE_MAX_READ_IMAGE_ARGS"},
    {0x100F, "CL_DEVICE_MAX_WRITE_IMAGE_ARGS"},
    {0x1010, "CL_DEVICE_MAX_MEM_ALLOC_SIZE"},
    {0x1011, "CL_DEVICE_IMAGE2D_MAX_WIDTH"},
    {0x1012, "CL_DEVICE_IMAGE2D_MAX_HEIGHT"},
    {0x1013, "CL_DEVICE_IMAGE3D_MAX_WIDTH"},
    {0x1014, "CL_DEVICE_IMAGE3D_MAX_HEIGHT"},
    {0x1015, "CL_DEVICE_IMAGE3D_MAX_DEPTH"},
    {0x1016, "CL_DEVICE_IMAGE_SUPPORT"},
    {0x1017, "CL_DEVICE_MAX_PARAMETER_SIZE"},
    {0x1018, "CL_DEVICE_MAX_SAMPLERS"},
    {0x1019, "CL_DEVICE_MEM_BASE_ADDR_ALIGN"},
    {0x101A, "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE"},
    {0x101B, "CL_DEVICE_SINGLE_FP_CONFIG"},
    {0x101C, "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE"},
    {0x101D, "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE"},
    {0x101E, "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE"},
    {0x101F, "CL_DEVICE_GLOBAL_MEM_SIZE"},
    {0x1020, "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE"},
    {0x1021, "CL_DEVICE_MAX_CONSTANT_ARGS"},
    {0x1022, "CL_DEVICE_LOCAL_MEM_TYPE"},
    {0x1023, "CL_DEVICE_LOCAL_MEM_SIZE"},
    {0x1024, "CL_DEVICE_ERROR_CORRECTION_SUPPORT"},
    {0x1025, "CL_DEVICE_PROFILING_TIMER_RESOLUTION"},
    {0x1026, "CL_DEVICE_ENDIAN_LITTLE"},
    {0x1027, "CL_DEVICE_AVAILABLE"},
    {0x1028, "CL_DEVICE_COMPILER_AVAILABLE"},
    {0x1029, "CL_DEVICE_EXECUTION_CAPABILITIES"},
    {0x102A, "CL_DEVICE_QUEUE_PROPERTIES"},
    {0x102A, "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES"},
    {0x102B, "CL_DEVICE_NAME"},
    {0x102C, "CL_DEVICE_VENDOR"},
    {0x102D, "CL_DRIVER_VERSION"},
    {0x102E, "CL_DEVICE_PROFILE"},
    {0x102F, "CL_DEVICE_VERSION"},
    {0x1030, "CL_DEVICE_EXTENSIONS"},
    {0x1031, "CL_DEVICE_PLATFORM"},
    {0x1032, "CL_DEVICE_DOUBLE_FP_CONFIG"},
    {0x1034, "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF"},
    {0x1035, "CL_DEVICE_HOST_UNIFIED_MEMORY"},
    {0x1036, "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR"},
    {0x1037, "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT"},
    {0x1038, "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT"},
    {0x1039, "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG"},
    {0x103A, "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT"},
    {0x103B, "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE"},
    {0x103C, "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF"},
    {0x103D, "CL_DEVICE_OPENCL_C_VERSION"},
    {0x103E, "CL_DEVICE_LINKER_AVAILABLE"},
    {0x103F, "CL_DEVICE_BUILT_IN_KERNELS"},
    {0x1040, "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE"},
    {0x1041, "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE"},
    {0x1042, "CL_DEVICE_PARENT_DEVICE"},
    {0x1043, "CL_DEVICE_PARTITION_MAX_SUB_DEVICES"},
    {0x1044, "CL_DEVICE_PARTITION_PROPERTIES"},
    {0x1045, "CL_DEVICE_PARTITION_AFFINITY_DOMAIN"},
    {0x1046, "CL_DEVICE_PARTITION_TYPE"},
    {0x1047, "CL_DEVICE_REFERENCE_COUNT"},
    {0x1048, "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC"},
    {0x1049, "CL_DEVICE_PRINTF_BUFFER_SIZE"},
    {0x104A, "CL_DEVICE_IMAGE_PITCH_ALIGNMENT"},
    {0x104B, "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT"},
    {0x104C, "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS"},
    {0x104D, "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE"},
    {0x104E, "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES"},
    {0x104F, "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE"},
    {0x1050, "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE"},
    {0x1051, "CL_DEVICE_MAX_ON_DEVICE_QUEUES"},
    {0x1052, "CL_DEVICE_MAX_ON_DEVICE_EVENTS"},
    {0x1053, "CL_DEVICE_SVM_CAPABILITIES"},
    {0x1054, "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE"},
    {0x1055, "CL_DEVICE_MAX_PIPE_ARGS"},
    {0x1056, "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS"},
    {0x1057, "CL_DEVICE_PIPE_MAX_PACKET_SIZE"},
    {0x1058, "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT"},
    {0x1059, "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT"},
    {0x105A, "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT"},
    {0x105B, "CL_DEVICE_IL_VERSION"},
    {0x105C, "CL_DEVICE_MAX_NUM_SUB_GROUPS"},
    {0x105D, "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS"},
    {0x105E, "CL_DEVICE_NUMERIC_VERSION"},
    {0x1060, "CL_DEVICE_EXTENSIONS_WITH_VERSION"},
    {0x1061, "CL_DEVICE_ILS_WITH_VERSION"},
    {0x1062, "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION"},
    {0x1063, "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES"},
    {0x1064, "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES"},
    {0x1065, "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT"},
    {0x1066, "CL_DEVICE_OPENCL_C_ALL_VERSIONS"},
    {0x1067, "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE"},
    {0x1068, "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT"},
    {0x1069, "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT"},
    {0x106A, "CL_DEVICE_UUID"},
    {0x106B, "CL_DRIVER_UUID"},
    {0x106C, "CL_DEVICE_LUID_VALID"},
    {0x106D, "CL_DEVICE_LUID"},
    {0x106E, "CL_DEVICE_NODE_MASK"},
    {0x106F, "CL_DEVICE_OPENCL_C_FEATURES"},
    {0x1070, "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES"},
    {0x1071, "CL_DEVICE_PIPE_SUPPORT"},
    {0x1072, "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED"},
    {0x1073, "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES"},
    {0x1074, "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT"},
    {0x1075, "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED"},
    {0x12B9, "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS"},
    {0x12BA, "CL_DEVICE_SPIRV_EXTENSIONS"},
    {0x12BB, "CL_DEVICE_SPIRV_CAPABILITIES"},
    {0x1033, "CL_DEVICE_HALF_FP_CONFIG"},
    {0x104A, "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR"},
    {0x104B, "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR"},
    {0x105B, "CL_DEVICE_IL_VERSION_KHR"},
    {0x105E, "CL_DEVICE_NUMERIC_VERSION_KHR"},
    {0x105F, "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR"},
    {0x1060, "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR"},
    {0x1061, "CL_DEVICE_ILS_WITH_VERSION_KHR"},
    {0x1062, "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR"},
    {0x106A, "CL_DEVICE_UUID_KHR"},
    {0x106B, "CL_DRIVER_UUID_KHR"},
    {0x106C, "CL_DEVICE_LUID_VALID_KHR"},
    {0x106D, "CL_DEVICE_LUID_KHR"},
    {0x106E, "CL_DEVICE_NODE_MASK_KHR"},
    {0x1073, "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR"},
    {0x1074, "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR"},
    {0x1075, "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR"},
    {0x1076, "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR"},
    {0x1077, "CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR"},
    {0x129A, "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR"},
    {0x12A9, "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR"},
    {0x12AA, "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR"},
    {0x12AB, "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR"},
    {0x12AC, "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR"},
    {0x12B0, "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR"},
    {0x12B9, "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR"},
    {0x12BA, "CL_DEVICE_SPIRV_EXTENSIONS_KHR"},
    {0x12BB, "CL_DEVICE_SPIRV_CAPABILITIES_KHR"},
    {0x2031, "CL_DEVICE_TERMINATE_CAPABILITY_KHR"},
    {0x2035, "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR"},
    {0x204C, "CL_DEVICE_SEMAPHORE_TYPES_KHR"},
    {0x204D, "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR"},
    {0x204E, "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"},
    {0x204F, "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR"},
    {0x2052, "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR"},
    {0x4000, "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV"},
    {0x4001, "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV"},
    {0x4002, "CL_DEVICE_REGISTERS_PER_BLOCK_NV"},
    {0x4003, "CL_DEVICE_WARP_SIZE_NV"},
    {0x4004, "CL_DEVICE_GPU_OVERLAP_NV"},
    {0x4005, "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV"},
    {0x4006, "CL_DEVICE_INTEGRATED_MEMORY_NV"},
    {0x4030, "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD"},
    {0x4031, "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD"},
    {0x4033, "CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD"},
    {0x4034, "CL_DEVICE_PCIE_ID_AMD"},
    {0x4036, "CL_DEVICE_PROFILING_TIMER_OFFSET_AMD"},
    {0x4037, "CL_DEVICE_TOPOLOGY_AMD"},
    {0x4038, "CL_DEVICE_BOARD_NAME_AMD"},
    {0x4039, "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD"},
    {0x4040, "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD"},
    {0x4041, "CL_DEVICE_SIMD_WIDTH_AMD"},
    {0x4042, "CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD"},
    {0x4043, "CL_DEVICE_WAVEFRONT_WIDTH_AMD"},
    {0x4044, "CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD"},
    {0x4045, "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD"},
    {0x4046, "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD"},
    {0x4047, "CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD"},
    {0x4048, "CL_DEVICE_LOCAL_MEM_BANKS_AMD"},
    {0x4049, "CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD"},
    {0x404A, "CL_DEVICE_GFXIP_MAJOR_AMD"},
    {0x404B, "CL_DEVICE_GFXIP_MINOR_AMD"},
    {0x404C, "CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD"},
    {0x4054, "CL_DEVICE_PARENT_DEVICE_EXT"},
    {0x4055, "CL_DEVICE_PARTITION_TYPES_EXT"},
    {0x4056, "CL_DEVICE_AFFINITY_DOMAINS_EXT"},
    {0x4057, "CL_DEVICE_REFERENCE_COUNT_EXT"},
    {0x4058, "CL_DEVICE_PARTITION_STYLE_EXT"},
    {0x407E, "CL_DEVICE_ME_VERSION_INTEL"},
    {0x40A0, "CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM"},
    {0x40A1, "CL_DEVICE_PAGE_SIZE_QCOM"},
    {0x40B6, "CL_DEVICE_SVM_CAPABILITIES_ARM"},
    {0x40BF, "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM"},
    {0x40D8, "CL_DEVICE_MEMORY_CAPABILITIES_IMG"},
    {0x40DA, "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG"},
    {0x40DB, "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG"},
    {0x40DC, "CL_DEVICE_SAFETY_MEM_SIZE_IMG"},
    {0x40E0, "CL_DEVICE_SPIR_VERSIONS"},
    {0x4104, "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL"},
    {0x4105, "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL"},
    {0x4108, "CL_DEVICE_SUB_GROUP_SIZES_INTEL"},
    {0x410B, "CL_DEVICE_AVC_ME_VERSION_INTEL"},
    {0x410C, "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL"},
    {0x410D, "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL"},
    {0x410F, "CL_DEVICE_PCI_BUS_INFO_KHR"},
    {0x417E, "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL"},
    {0x417F, "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL"},
    {0x418B, "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL"},
    {0x4190, "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL"},
    {0x4191, "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL"},
    {0x4192, "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL"},
    {0x4193, "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL"},
    {0x4194, "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL"},
    {0x41E0, "CL_DEVICE_JOB_SLOTS_ARM"},
    {0x41E4, "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM"},
    {0x41EA, "CL_DEVICE_MAX_WARP_COUNT_ARM"},
    {0x41EB, "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM"},
    {0x41EE, "CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM"},
    {0x4222, "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG"},
    {0x4230, "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT"},
    {0x4231, "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT"},
    {0x4232, "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT"},
    {0x4233, "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT"},
    {0x4250, "CL_DEVICE_IP_VERSION_INTEL"},
    {0x4251, "CL_DEVICE_ID_INTEL"},
    {0x4252, "CL_DEVICE_NUM_SLICES_INTEL"},
    {0x4253, "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL"},
    {0x4254, "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL"},
    {0x4255, "CL_DEVICE_NUM_THREADS_PER_EU_INTEL"},
    {0x4256, "CL_DEVICE_FEATURE_CAPABILITIES_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceIntegerDotProductCapabilities value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED"},
    {2, "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceIntegerDotProductCapabilitiesKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR"},
    {2, "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceKernelClockCapabilitiesKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR"},
    {2, "CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR"},
    {4, "CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceLocalMemType value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_LOCAL"},
    {2, "CL_GLOBAL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceMemCacheType value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_NONE"},
    {1, "CL_READ_ONLY_CACHE"},
    {2, "CL_READ_WRITE_CACHE"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(DevicePartitionProperty value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_DEVICE_PARTITION_BY_COUNTS_LIST_END"},
    {0x1086, "CL_DEVICE_PARTITION_EQUALLY"},
    {0x1087, "CL_DEVICE_PARTITION_BY_COUNTS"},
    {0x1088, "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(DevicePartitionPropertyExt value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_PROPERTIES_LIST_END_EXT"},
    {0, "CL_PARTITION_BY_COUNTS_LIST_END_EXT"},
    {0xFFFFFFFFFFFFFFFF, "CL_PARTITION_BY_NAMES_LIST_END_EXT"},
    {1, "CL_AFFINITY_DOMAIN_L1_CACHE_EXT"},
    {2, "CL_AFFINITY_DOMAIN_L2_CACHE_EXT"},
    {3, "CL_AFFINITY_DOMAIN_L3_CACHE_EXT"},
    {4, "CL_AFFINITY_DOMAIN_L4_CACHE_EXT"},
    {0x10, "CL_AFFINITY_DOMAIN_NUMA_EXT"},
    {0x100, "CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT"},
    {0x4050, "CL_DEVICE_PARTITION_EQUALLY_EXT"},
    {0x4051, "CL_DEVICE_PARTITION_BY_COUNTS_EXT"},
    {0x4052, "CL_DEVICE_PARTITION_BY_NAMES_EXT"},
    {0x4053, "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceSchedulingControlsCapabilitiesArm value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM"},
    {2, "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM"},
    {4, "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM"},
    {8, "CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM"},
    {0x10, "CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM"},
    {0x20, "CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM"},
    {0x40, "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM"},
    {0x80, "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceSchedulingControlsCapabilitiesImg value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG"},
    {2, "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG"},
    {4, "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG"},
    {8, "CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG"},
    {0x100, "CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG"},
    {0x200, "CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG"},
    {0x400, "CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceSvmCapabilities value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER"},
    {2, "CL_DEVICE_SVM_FINE_GRAIN_BUFFER"},
    {4, "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM"},
    {8, "CL_DEVICE_SVM_ATOMICS"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceSvmCapabilitiesArm value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM"},
    {2, "CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM"},
    {4, "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM"},
    {8, "CL_DEVICE_SVM_ATOMICS_ARM"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceTerminateCapabilityKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceType value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_DEVICE_TYPE_DEFAULT"},
    {2, "CL_DEVICE_TYPE_CPU"},
    {4, "CL_DEVICE_TYPE_GPU"},
    {8, "CL_DEVICE_TYPE_ACCELERATOR"},
    {0x10, "CL_DEVICE_TYPE_CUSTOM"},
    {0xFFFFFFFF, "CL_DEVICE_TYPE_ALL"},
    {0x100000000, "CL_DEVICE_TYPE_RESERVED0_QCOM"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DeviceUnifiedSharedMemoryCapabilitiesIntel value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL"},
    {2, "CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL"},
    {4, "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL"},
    {8, "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(DiagnosticVerboseLevelIntel value) {
  static constexpr clade::detail::EnumName names[] = {
    {0xFF, "CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL"},
    {1, "CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL"},
    {2, "CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL"},
    {4, "CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(Dx9DeviceSetIntel value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x4024, "CL_PREFERRED_DEVICES_FOR_DX9_INTEL"},
    {0x4025, "CL_ALL_DEVICES_FOR_DX9_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(Dx9DeviceSourceIntel value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x4022, "CL_D3D9_DEVICE_INTEL"},
    {0x4070, "CL_D3D9EX_DEVICE_INTEL"},
    {0x4071, "CL_DXVA_DEVICE_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(Dx9MediaAdapterSetKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x2023, "CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR"},
    {0x2024, "CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(Dx9MediaAdapterTypeKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x2020, "CL_ADAPTER_D3D9_KHR"},
    {0x2021, "CL_ADAPTER_D3D9EX_KHR"},
    {0x2022, "CL_ADAPTER_DXVA_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(EglImagePropertyKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x4107, "CL_EGL_YUV_PLANE_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(EventInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x11D0, "CL_EVENT_COMMAND_QUEUE"},
    {0x11D1, "CL_EVENT_COMMAND_TYPE"},
    {0x11D2, "CL_EVENT_REFERENCE_COUNT"},
    {0x11D3, "CL_EVENT_COMMAND_EXECUTION_STATUS"},
    {0x11D4, "CL_EVENT_CONTEXT"},
    {0x41ED, "CL_EVENT_COMMAND_TERMINATION_REASON_ARM"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ExecutionStatus value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_COMPLETE"},
    {1, "CL_RUNNING"},
    {2, "CL_SUBMITTED"},
    {3, "CL_QUEUED"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ExternalMemoryHandleTypeKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x2060, "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR"},
    {0x2061, "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR"},
    {0x2062, "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR"},
    {0x2067, "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR"},
    {0x2069, "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR"},
    {0x2070, "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ExternalSemaphoreHandleTypeKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x2055, "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR"},
    {0x2056, "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR"},
    {0x2057, "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR"},
    {0x2058, "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR"},
    {0x2059, "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR"},
    {0x2068, "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(FilterMode value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1140, "CL_FILTER_NEAREST"},
    {0x1141, "CL_FILTER_LINEAR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(GlContextInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x2006, "CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR"},
    {0x2007, "CL_DEVICES_FOR_GL_CONTEXT_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(GlObjectType value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x2000, "CL_GL_OBJECT_BUFFER"},
    {0x2001, "CL_GL_OBJECT_TEXTURE2D"},
    {0x2002, "CL_GL_OBJECT_TEXTURE3D"},
    {0x2003, "CL_GL_OBJECT_RENDERBUFFER"},
    {0x200E, "CL_GL_OBJECT_TEXTURE2D_ARRAY"},
    {0x200F, "CL_GL_OBJECT_TEXTURE1D"},
    {0x2010, "CL_GL_OBJECT_TEXTURE1D_ARRAY"},
    {0x2011, "CL_GL_OBJECT_TEXTURE_BUFFER"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(GlTextureInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x2004, "CL_GL_TEXTURE_TARGET"},
    {0x2005, "CL_GL_MIPMAP_LEVEL"},
    {0x2012, "CL_GL_NUM_SAMPLES"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(IcdlInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_ICDL_OCL_VERSION"},
    {2, "CL_ICDL_VERSION"},
    {3, "CL_ICDL_NAME"},
    {4, "CL_ICDL_VENDOR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ImageInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1110, "CL_IMAGE_FORMAT"},
    {0x1111, "CL_IMAGE_ELEMENT_SIZE"},
    {0x1112, "CL_IMAGE_ROW_PITCH"},
    {0x1113, "CL_IMAGE_SLICE_PITCH"},
    {0x1114, "CL_IMAGE_WIDTH"},
    {0x1115, "CL_IMAGE_HEIGHT"},
    {0x1116, "CL_IMAGE_DEPTH"},
    {0x1117, "CL_IMAGE_ARRAY_SIZE"},
    {0x1118, "CL_IMAGE_BUFFER"},
    {0x1119, "CL_IMAGE_NUM_MIP_LEVELS"},
    {0x111A, "CL_IMAGE_NUM_SAMPLES"},
    {0x202A, "CL_IMAGE_DX9_MEDIA_PLANE_KHR"},
    {0x4016, "CL_IMAGE_D3D10_SUBRESOURCE_KHR"},
    {0x401F, "CL_IMAGE_D3D11_SUBRESOURCE_KHR"},
    {0x4075, "CL_IMAGE_DX9_PLANE_INTEL"},
    {0x4099, "CL_IMAGE_VA_API_PLANE_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ImagePitchInfoQcom value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x40A2, "CL_IMAGE_ROW_ALIGNMENT_QCOM"},
    {0x40A3, "CL_IMAGE_SLICE_ALIGNMENT_QCOM"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ImageRequirementsInfoExt value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1290, "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT"},
    {0x1291, "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT"},
    {0x1292, "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT"},
    {0x12B2, "CL_IMAGE_REQUIREMENTS_SIZE_EXT"},
    {0x12B3, "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT"},
    {0x12B4, "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT"},
    {0x12B5, "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT"},
    {0x12B6, "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ImportPropertyArm value) {
  static constexpr clade::detail::EnumName names[] = {
    {-1, "CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM"},
    {0x40B2, "CL_IMPORT_TYPE_ARM"},
    {0x40B3, "CL_IMPORT_TYPE_HOST_ARM"},
    {0x40B4, "CL_IMPORT_TYPE_DMA_BUF_ARM"},
    {0x40B5, "CL_IMPORT_TYPE_PROTECTED_ARM"},
    {0x41E2, "CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM"},
    {0x41E3, "CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM"},
    {0x41EF, "CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM"},
    {0x41F0, "CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(KernelArgAccessQualifier value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x11A0, "CL_KERNEL_ARG_ACCESS_READ_ONLY"},
    {0x11A1, "CL_KERNEL_ARG_ACCESS_WRITE_ONLY"},
    {0x11A2, "CL_KERNEL_ARG_ACCESS_READ_WRITE"},
    {0x11A3, "CL_KERNEL_ARG_ACCESS_NONE"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(KernelArgAddressQualifier value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x119B, "CL_KERNEL_ARG_ADDRESS_GLOBAL"},
    {0x119C, "CL_KERNEL_ARG_ADDRESS_LOCAL"},
    {0x119D, "CL_KERNEL_ARG_ADDRESS_CONSTANT"},
    {0x119E, "CL_KERNEL_ARG_ADDRESS_PRIVATE"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(KernelArgInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1196, "CL_KERNEL_ARG_ADDRESS_QUALIFIER"},
    {0x1197, "CL_KERNEL_ARG_ACCESS_QUALIFIER"},
    {0x1198, "CL_KERNEL_ARG_TYPE_NAME"},
    {0x1199, "CL_KERNEL_ARG_TYPE_QUALIFIER"},
    {0x119A, "CL_KERNEL_ARG_NAME"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(KernelArgTypeQualifier value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_KERNEL_ARG_TYPE_NONE"},
    {1, "CL_KERNEL_ARG_TYPE_CONST"},
    {2, "CL_KERNEL_ARG_TYPE_RESTRICT"},
    {4, "CL_KERNEL_ARG_TYPE_VOLATILE"},
    {8, "CL_KERNEL_ARG_TYPE_PIPE"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(KernelExecInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x11B6, "CL_KERNEL_EXEC_INFO_SVM_PTRS"},
    {0x11B7, "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM"},
    {0x11BB, "CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR"},
    {0x41E5, "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM"},
    {0x41E6, "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM"},
    {0x41E8, "CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM"},
    {0x41F1, "CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM"},
    {0x4200, "CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL"},
    {0x4201, "CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL"},
    {0x4202, "CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL"},
    {0x4203, "CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL"},
    {0x5002, "CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(KernelExecInfoArm value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x40B8, "CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM"},
    {0x40B9, "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(KernelInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1190, "CL_KERNEL_FUNCTION_NAME"},
    {0x1191, "CL_KERNEL_NUM_ARGS"},
    {0x1192, "CL_KERNEL_REFERENCE_COUNT"},
    {0x1193, "CL_KERNEL_CONTEXT"},
    {0x1194, "CL_KERNEL_PROGRAM"},
    {0x1195, "CL_KERNEL_ATTRIBUTES"},
    {0x41E9, "CL_KERNEL_MAX_WARP_COUNT_ARM"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(KernelSubGroupInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x11B8, "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT"},
    {0x11B9, "CL_KERNEL_MAX_NUM_SUB_GROUPS"},
    {0x11BA, "CL_KERNEL_COMPILE_NUM_SUB_GROUPS"},
    {0x2033, "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE"},
    {0x2034, "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE"},
    {0x2033, "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR"},
    {0x2034, "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR"},
    {0x410A, "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(KernelWorkGroupInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x11B0, "CL_KERNEL_WORK_GROUP_SIZE"},
    {0x11B1, "CL_KERNEL_COMPILE_WORK_GROUP_SIZE"},
    {0x11B2, "CL_KERNEL_LOCAL_MEM_SIZE"},
    {0x11B3, "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE"},
    {0x11B4, "CL_KERNEL_PRIVATE_MEM_SIZE"},
    {0x11B5, "CL_KERNEL_GLOBAL_WORK_SIZE"},
    {0x4109, "CL_KERNEL_SPILL_MEM_SIZE_INTEL"},
    {0x425A, "CL_KERNEL_ALLOCATIONS_INFO_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(KhronosVendorId value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x10004, "CL_KHRONOS_VENDOR_ID_CODEPLAY"},
    {0x10006, "CL_KHRONOS_VENDOR_ID_POCL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(LayerInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x4240, "CL_LAYER_API_VERSION"},
    {0x4241, "CL_LAYER_NAME"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(MapFlags value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_MAP_READ"},
    {2, "CL_MAP_WRITE"},
    {4, "CL_MAP_WRITE_INVALIDATE_REGION"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(MemAllocFlagsImg value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG"},
    {2, "CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG"},
    {4, "CL_MEM_ALLOC_GPU_CACHED_IMG"},
    {8, "CL_MEM_ALLOC_CPU_LOCAL_IMG"},
    {0x10, "CL_MEM_ALLOC_GPU_LOCAL_IMG"},
    {0x20, "CL_MEM_ALLOC_GPU_PRIVATE_IMG"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(MemAllocFlagsIntel value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_MEM_ALLOC_WRITE_COMBINED_INTEL"},
    {2, "CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL"},
    {4, "CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(MemFlags value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_MEM_READ_WRITE"},
    {2, "CL_MEM_WRITE_ONLY"},
    {4, "CL_MEM_READ_ONLY"},
    {8, "CL_MEM_USE_HOST_PTR"},
    {0x10, "CL_MEM_ALLOC_HOST_PTR"},
    {0x20, "CL_MEM_COPY_HOST_PTR"},
    {0x80, "CL_MEM_HOST_WRITE_ONLY"},
    {0x100, "CL_MEM_HOST_READ_ONLY"},
    {0x200, "CL_MEM_HOST_NO_ACCESS"},
    {0x400, "CL_MEM_SVM_FINE_GRAIN_BUFFER"},
    {0x800, "CL_MEM_SVM_ATOMICS"},
    {0x1000, "CL_MEM_KERNEL_READ_AND_WRITE"},
    {0x40, "CL_MEM_IMMUTABLE_EXT"},
    {0x100000, "CL_MEM_FORCE_HOST_MEMORY_INTEL"},
    {0x200000, "CL_MEM_RESERVED21_INTEL"},
    {0x400000, "CL_MEM_RESERVED22_INTEL"},
    {0x1000000, "CL_MEM_NO_ACCESS_INTEL"},
    {0x2000000, "CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL"},
    {0x4000000, "CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG"},
    {0x8000000, "CL_MEM_USE_CACHED_CPU_MEMORY_IMG"},
    {0x10000000, "CL_MEM_USE_GRALLOC_PTR_IMG"},
    {0x20000000, "CL_MEM_EXT_HOST_PTR_QCOM"},
    {0x100000000, "CL_MEM_RESERVED0_ARM"},
    {0x200000000, "CL_MEM_RESERVED1_ARM"},
    {0x400000000, "CL_MEM_RESERVED2_ARM"},
    {0x800000000, "CL_MEM_RESERVED3_ARM"},
    {0x1000000000, "CL_MEM_PROTECTED_ALLOC_ARM"},
    {0x2000000000, "CL_MEM_RESERVED0_QCOM"},
    {0x4000000000, "CL_MEM_RESERVED1_QCOM"},
    {0x8000000000, "CL_MEM_RESERVED2_QCOM"},
    {0x10000000000, "CL_MEM_RESERVED3_QCOM"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(MemInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1100, "CL_MEM_TYPE"},
    {0x1101, "CL_MEM_FLAGS"},
    {0x1102, "CL_MEM_SIZE"},
    {0x1103, "CL_MEM_HOST_PTR"},
    {0x1104, "CL_MEM_MAP_COUNT"},
    {0x1105, "CL_MEM_REFERENCE_COUNT"},
    {0x1106, "CL_MEM_CONTEXT"},
    {0x1107, "CL_MEM_ASSOCIATED_MEMOBJECT"},
    {0x1108, "CL_MEM_OFFSET"},
    {0x1109, "CL_MEM_USES_SVM_POINTER"},
    {0x110A, "CL_MEM_PROPERTIES"},
    {0x2028, "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR"},
    {0x2029, "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR"},
    {0x4015, "CL_MEM_D3D10_RESOURCE_KHR"},
    {0x401E, "CL_MEM_D3D11_RESOURCE_KHR"},
    {0x4027, "CL_MEM_DX9_RESOURCE_INTEL"},
    {0x4074, "CL_MEM_DX9_SHARED_HANDLE_INTEL"},
    {0x4098, "CL_MEM_VA_API_MEDIA_SURFACE_INTEL"},
    {0x40B7, "CL_MEM_USES_SVM_POINTER_ARM"},
    {0x5001, "CL_MEM_DEVICE_ADDRESS_EXT"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(MemInfoIntel value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x419A, "CL_MEM_ALLOC_TYPE_INTEL"},
    {0x419B, "CL_MEM_ALLOC_BASE_PTR_INTEL"},
    {0x419C, "CL_MEM_ALLOC_SIZE_INTEL"},
    {0x419D, "CL_MEM_ALLOC_DEVICE_INTEL"},
    {0x419E, "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(MemMigrationFlags value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_MIGRATE_MEM_OBJECT_HOST"},
    {2, "CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(MemMigrationFlagsExt value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_MIGRATE_MEM_OBJECT_HOST_EXT"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(MemObjectType value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x10F0, "CL_MEM_OBJECT_BUFFER"},
    {0x10F1, "CL_MEM_OBJECT_IMAGE2D"},
    {0x10F2, "CL_MEM_OBJECT_IMAGE3D"},
    {0x10F3, "CL_MEM_OBJECT_IMAGE2D_ARRAY"},
    {0x10F4, "CL_MEM_OBJECT_IMAGE1D"},
    {0x10F5, "CL_MEM_OBJECT_IMAGE1D_ARRAY"},
    {0x10F6, "CL_MEM_OBJECT_IMAGE1D_BUFFER"},
    {0x10F7, "CL_MEM_OBJECT_PIPE"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(MemProperty value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_MEM_DEVICE_HANDLE_LIST_END_KHR"},
    {0x2051, "CL_MEM_DEVICE_HANDLE_LIST_KHR"},
    {0x40D7, "CL_MEM_ALLOC_FLAGS_IMG"},
    {0x4218, "CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL"},
    {0x4219, "CL_MEM_DEVICE_ID_INTEL"},
    {0x5000, "CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(MemPropertyIntel value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x4195, "CL_MEM_ALLOC_FLAGS_INTEL"},
    {0x419E, "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL"},
    {0x4213, "CL_MEM_CHANNEL_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(MipmapFilterModeImg value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_MIPMAP_FILTER_ANY_IMG"},
    {1, "CL_MIPMAP_FILTER_BOX_IMG"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(MutableCommandInfoKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x12A0, "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR"},
    {0x12A1, "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR"},
    {0x12A2, "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR"},
    {0x12A3, "CL_MUTABLE_DISPATCH_KERNEL_KHR"},
    {0x12A4, "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR"},
    {0x12A5, "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR"},
    {0x12A6, "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR"},
    {0x12A7, "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR"},
    {0x12AD, "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(MutableDispatchAssertsKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(MutableDispatchFieldsKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR"},
    {2, "CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR"},
    {4, "CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR"},
    {8, "CL_MUTABLE_DISPATCH_ARGUMENTS_KHR"},
    {0x10, "CL_MUTABLE_DISPATCH_EXEC_INFO_KHR"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(PerfHintQcom value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x40C3, "CL_PERF_HINT_HIGH_QCOM"},
    {0x40C4, "CL_PERF_HINT_NORMAL_QCOM"},
    {0x40C5, "CL_PERF_HINT_LOW_QCOM"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(PipeInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1120, "CL_PIPE_PACKET_SIZE"},
    {0x1121, "CL_PIPE_MAX_PACKETS"},
    {0x1122, "CL_PIPE_PROPERTIES"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(PlatformCommandBufferCapabilitiesKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR"},
    {2, "CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR"},
    {4, "CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(PlatformInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x900, "CL_PLATFORM_PROFILE"},
    {0x901, "CL_PLATFORM_VERSION"},
    {0x902, "CL_PLATFORM_NAME"},
    {0x903, "CL_PLATFORM_VENDOR"},
    {0x904, "CL_PLATFORM_EXTENSIONS"},
    {0x905, "CL_PLATFORM_HOST_TIMER_RESOLUTION"},
    {0x906, "CL_PLATFORM_NUMERIC_VERSION"},
    {0x907, "CL_PLATFORM_EXTENSIONS_WITH_VERSION"},
    {0x906, "CL_PLATFORM_NUMERIC_VERSION_KHR"},
    {0x907, "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR"},
    {0x908, "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR"},
    {0x909, "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR"},
    {0x920, "CL_PLATFORM_ICD_SUFFIX_KHR"},
    {0x921, "CL_PLATFORM_UNLOADABLE_KHR"},
    {0x2036, "CL_PLATFORM_SEMAPHORE_TYPES_KHR"},
    {0x2037, "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR"},
    {0x2038, "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"},
    {0x2044, "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ProfilingInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1280, "CL_PROFILING_COMMAND_QUEUED"},
    {0x1281, "CL_PROFILING_COMMAND_SUBMIT"},
    {0x1282, "CL_PROFILING_COMMAND_START"},
    {0x1283, "CL_PROFILING_COMMAND_END"},
    {0x1284, "CL_PROFILING_COMMAND_COMPLETE"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ProgramBinaryType value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_PROGRAM_BINARY_TYPE_NONE"},
    {1, "CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT"},
    {2, "CL_PROGRAM_BINARY_TYPE_LIBRARY"},
    {4, "CL_PROGRAM_BINARY_TYPE_EXECUTABLE"},
    {0x40E1, "CL_PROGRAM_BINARY_TYPE_INTERMEDIATE"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ProgramBuildInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1181, "CL_PROGRAM_BUILD_STATUS"},
    {0x1182, "CL_PROGRAM_BUILD_OPTIONS"},
    {0x1183, "CL_PROGRAM_BUILD_LOG"},
    {0x1184, "CL_PROGRAM_BINARY_TYPE"},
    {0x1185, "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(ProgramInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1160, "CL_PROGRAM_REFERENCE_COUNT"},
    {0x1161, "CL_PROGRAM_CONTEXT"},
    {0x1162, "CL_PROGRAM_NUM_DEVICES"},
    {0x1163, "CL_PROGRAM_DEVICES"},
    {0x1164, "CL_PROGRAM_SOURCE"},
    {0x1165, "CL_PROGRAM_BINARY_SIZES"},
    {0x1166, "CL_PROGRAM_BINARIES"},
    {0x1167, "CL_PROGRAM_NUM_KERNELS"},
    {0x1168, "CL_PROGRAM_KERNEL_NAMES"},
    {0x1169, "CL_PROGRAM_IL"},
    {0x116A, "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT"},
    {0x116B, "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT"},
    {0x1169, "CL_PROGRAM_IL_KHR"},
    {0x4216, "CL_PROGRAM_NUM_HOST_PIPES_INTEL"},
    {0x4217, "CL_PROGRAM_HOST_PIPE_NAMES_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(QueuePriorityKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_QUEUE_PRIORITY_HIGH_KHR"},
    {2, "CL_QUEUE_PRIORITY_MED_KHR"},
    {4, "CL_QUEUE_PRIORITY_LOW_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(QueueProperty value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1093, "CL_QUEUE_PROPERTIES"},
    {0x1094, "CL_QUEUE_SIZE"},
    {0x1096, "CL_QUEUE_PRIORITY_KHR"},
    {0x1097, "CL_QUEUE_THROTTLE_KHR"},
    {0x418C, "CL_QUEUE_FAMILY_INTEL"},
    {0x418D, "CL_QUEUE_INDEX_INTEL"},
    {0x41E1, "CL_QUEUE_JOB_SLOT_ARM"},
    {0x41E7, "CL_QUEUE_KERNEL_BATCHING_ARM"},
    {0x41EC, "CL_QUEUE_DEFERRED_FLUSH_ARM"},
    {0x41F3, "CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM"},
    {0x4223, "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG"},
    {0x4224, "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG"},
    {0x422B, "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(QueueThrottleKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_QUEUE_THROTTLE_HIGH_KHR"},
    {2, "CL_QUEUE_THROTTLE_MED_KHR"},
    {4, "CL_QUEUE_THROTTLE_LOW_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(SamplerInfo value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1150, "CL_SAMPLER_REFERENCE_COUNT"},
    {0x1151, "CL_SAMPLER_CONTEXT"},
    {0x1152, "CL_SAMPLER_NORMALIZED_COORDS"},
    {0x1153, "CL_SAMPLER_ADDRESSING_MODE"},
    {0x1154, "CL_SAMPLER_FILTER_MODE"},
    {0x1155, "CL_SAMPLER_MIP_FILTER_MODE"},
    {0x1156, "CL_SAMPLER_LOD_MIN"},
    {0x1157, "CL_SAMPLER_LOD_MAX"},
    {0x1158, "CL_SAMPLER_PROPERTIES"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(SamplerProperty value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x1152, "CL_SAMPLER_NORMALIZED_COORDS"},
    {0x1153, "CL_SAMPLER_ADDRESSING_MODE"},
    {0x1154, "CL_SAMPLER_FILTER_MODE"},
    {0x1155, "CL_SAMPLER_MIP_FILTER_MODE_KHR"},
    {0x1156, "CL_SAMPLER_LOD_MIN_KHR"},
    {0x1157, "CL_SAMPLER_LOD_MAX_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(SemaphoreInfoKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR"},
    {0x2039, "CL_SEMAPHORE_CONTEXT_KHR"},
    {0x203A, "CL_SEMAPHORE_REFERENCE_COUNT_KHR"},
    {0x203B, "CL_SEMAPHORE_PROPERTIES_KHR"},
    {0x203C, "CL_SEMAPHORE_PAYLOAD_KHR"},
    {0x203D, "CL_SEMAPHORE_TYPE_KHR"},
    {0x2053, "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR"},
    {0x2054, "CL_SEMAPHORE_EXPORTABLE_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(SemaphorePropertyKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0, "CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR"},
    {0, "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR"},
    {0x203D, "CL_SEMAPHORE_TYPE_KHR"},
    {0x203F, "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"},
    {0x2053, "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(SemaphoreTypeKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_SEMAPHORE_TYPE_BINARY_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(SvmAllocAccessFlagsKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR"},
    {2, "CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR"},
    {0x100, "CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR"},
    {0x200, "CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(SvmAllocPropertyKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x2078, "CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR"},
    {0x2079, "CL_SVM_ALLOC_ACCESS_FLAGS_KHR"},
    {0x207A, "CL_SVM_ALLOC_ALIGNMENT_KHR"},
    {0x4220, "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG"},
    {0x4221, "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(SvmCapabilitiesKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {1, "CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR"},
    {2, "CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR"},
    {4, "CL_SVM_CAPABILITY_DEVICE_OWNED_KHR"},
    {8, "CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR"},
    {0x10, "CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR"},
    {0x20, "CL_SVM_CAPABILITY_HOST_OWNED_KHR"},
    {0x40, "CL_SVM_CAPABILITY_HOST_READ_KHR"},
    {0x80, "CL_SVM_CAPABILITY_HOST_WRITE_KHR"},
    {0x100, "CL_SVM_CAPABILITY_HOST_MAP_KHR"},
    {0x200, "CL_SVM_CAPABILITY_DEVICE_READ_KHR"},
    {0x400, "CL_SVM_CAPABILITY_DEVICE_WRITE_KHR"},
    {0x800, "CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR"},
    {0x1000, "CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR"},
    {0x2000, "CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR"},
    {0x4000, "CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(SvmMemFlagsArm value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x400, "CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM"},
    {0x800, "CL_MEM_SVM_ATOMICS_ARM"},
  };
  return clade::detail::flag_names(static_cast<std::int64_t>(value), names);
}

std::string to_string(SvmPointerInfoKhr value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x2088, "CL_SVM_INFO_TYPE_INDEX_KHR"},
    {0x2089, "CL_SVM_INFO_CAPABILITIES_KHR"},
    {0x208A, "CL_SVM_INFO_PROPERTIES_KHR"},
    {0x208B, "CL_SVM_INFO_ACCESS_FLAGS_KHR"},
    {0x419B, "CL_SVM_INFO_BASE_PTR_KHR"},
    {0x419C, "CL_SVM_INFO_SIZE_KHR"},
    {0x419D, "CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(UnifiedSharedMemoryTypeIntel value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x4196, "CL_MEM_TYPE_UNKNOWN_INTEL"},
    {0x4197, "CL_MEM_TYPE_HOST_INTEL"},
    {0x4198, "CL_MEM_TYPE_DEVICE_INTEL"},
    {0x4199, "CL_MEM_TYPE_SHARED_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(VaApiDeviceSetIntel value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x4095, "CL_PREFERRED_DEVICES_FOR_VA_API_INTEL"},
    {0x4096, "CL_ALL_DEVICES_FOR_VA_API_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

std::string to_string(VaApiDeviceSourceIntel value) {
  static constexpr clade::detail::EnumName names[] = {
    {0x4094, "CL_VA_API_DISPLAY_INTEL"},
  };
  return clade::detail::value_name(static_cast<std::int64_t>(value), names);
}

}  // namespace clade::raw
