// Generated from the Khronos OpenCL registry by tools/generator. Do not edit.

#ifdef CL_ACCELERATOR_DESCRIPTOR_INTEL
VALUE(CL_ACCELERATOR_DESCRIPTOR_INTEL, AcceleratorInfoIntel::descriptor_intel)
#endif
#ifdef CL_ACCELERATOR_REFERENCE_COUNT_INTEL
VALUE(CL_ACCELERATOR_REFERENCE_COUNT_INTEL, AcceleratorInfoIntel::reference_count_intel)
#endif
#ifdef CL_ACCELERATOR_CONTEXT_INTEL
VALUE(CL_ACCELERATOR_CONTEXT_INTEL, AcceleratorInfoIntel::context_intel)
#endif
#ifdef CL_ACCELERATOR_TYPE_INTEL
VALUE(CL_ACCELERATOR_TYPE_INTEL, AcceleratorInfoIntel::type_intel)
#endif
#ifdef CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL
VALUE(CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL, AcceleratorTypeIntel::motion_estimation_intel)
#endif
#ifdef CL_ADDRESS_NONE
VALUE(CL_ADDRESS_NONE, AddressingMode::none)
#endif
#ifdef CL_ADDRESS_CLAMP_TO_EDGE
VALUE(CL_ADDRESS_CLAMP_TO_EDGE, AddressingMode::clamp_to_edge)
#endif
#ifdef CL_ADDRESS_CLAMP
VALUE(CL_ADDRESS_CLAMP, AddressingMode::clamp)
#endif
#ifdef CL_ADDRESS_REPEAT
VALUE(CL_ADDRESS_REPEAT, AddressingMode::repeat)
#endif
#ifdef CL_ADDRESS_MIRRORED_REPEAT
VALUE(CL_ADDRESS_MIRRORED_REPEAT, AddressingMode::mirrored_repeat)
#endif
#ifdef CL_BUFFER_CREATE_TYPE_REGION
VALUE(CL_BUFFER_CREATE_TYPE_REGION, BufferCreateType::region)
#endif
#ifdef CL_BUILD_SUCCESS
VALUE(CL_BUILD_SUCCESS, BuildStatus::success)
#endif
#ifdef CL_BUILD_NONE
VALUE(CL_BUILD_NONE, BuildStatus::none)
#endif
#ifdef CL_BUILD_ERROR
VALUE(CL_BUILD_ERROR, BuildStatus::error)
#endif
#ifdef CL_BUILD_IN_PROGRESS
VALUE(CL_BUILD_IN_PROGRESS, BuildStatus::in_progress)
#endif
#ifdef CL_R
VALUE(CL_R, ChannelOrder::r)
#endif
#ifdef CL_A
VALUE(CL_A, ChannelOrder::a)
#endif
#ifdef CL_RG
VALUE(CL_RG, ChannelOrder::rg)
#endif
#ifdef CL_RA
VALUE(CL_RA, ChannelOrder::ra)
#endif
#ifdef CL_RGB
VALUE(CL_RGB, ChannelOrder::rgb)
#endif
#ifdef CL_RGBA
VALUE(CL_RGBA, ChannelOrder::rgba)
#endif
#ifdef CL_BGRA
VALUE(CL_BGRA, ChannelOrder::bgra)
#endif
#ifdef CL_ARGB
VALUE(CL_ARGB, ChannelOrder::argb)
#endif
#ifdef CL_INTENSITY
VALUE(CL_INTENSITY, ChannelOrder::intensity)
#endif
#ifdef CL_LUMINANCE
VALUE(CL_LUMINANCE, ChannelOrder::luminance)
#endif
#ifdef CL_Rx
VALUE(CL_Rx, ChannelOrder::rx)
#endif
#ifdef CL_RGx
VALUE(CL_RGx, ChannelOrder::rgx)
#endif
#ifdef CL_RGBx
VALUE(CL_RGBx, ChannelOrder::rgbx)
#endif
#ifdef CL_DEPTH
VALUE(CL_DEPTH, ChannelOrder::depth)
#endif
#ifdef CL_sRGB
VALUE(CL_sRGB, ChannelOrder::srgb)
#endif
#ifdef CL_sRGBx
VALUE(CL_sRGBx, ChannelOrder::srgbx)
#endif
#ifdef CL_sRGBA
VALUE(CL_sRGBA, ChannelOrder::srgba)
#endif
#ifdef CL_sBGRA
VALUE(CL_sBGRA, ChannelOrder::sbgra)
#endif
#ifdef CL_ABGR
VALUE(CL_ABGR, ChannelOrder::abgr)
#endif
#ifdef CL_DEPTH_STENCIL
VALUE(CL_DEPTH_STENCIL, ChannelOrder::depth_stencil)
#endif
#ifdef CL_YUYV_INTEL
VALUE(CL_YUYV_INTEL, ChannelOrder::yuyv_intel)
#endif
#ifdef CL_UYVY_INTEL
VALUE(CL_UYVY_INTEL, ChannelOrder::uyvy_intel)
#endif
#ifdef CL_YVYU_INTEL
VALUE(CL_YVYU_INTEL, ChannelOrder::yvyu_intel)
#endif
#ifdef CL_VYUY_INTEL
VALUE(CL_VYUY_INTEL, ChannelOrder::vyuy_intel)
#endif
#ifdef CL_NV21_IMG
VALUE(CL_NV21_IMG, ChannelOrder::nv21_img)
#endif
#ifdef CL_YV12_IMG
VALUE(CL_YV12_IMG, ChannelOrder::yv12_img)
#endif
#ifdef CL_NV12_INTEL
VALUE(CL_NV12_INTEL, ChannelOrder::nv12_intel)
#endif
#ifdef CL_SNORM_INT8
VALUE(CL_SNORM_INT8, ChannelType::snorm_int8)
#endif
#ifdef CL_SNORM_INT16
VALUE(CL_SNORM_INT16, ChannelType::snorm_int16)
#endif
#ifdef CL_UNORM_INT8
VALUE(CL_UNORM_INT8, ChannelType::unorm_int8)
#endif
#ifdef CL_UNORM_INT16
VALUE(CL_UNORM_INT16, ChannelType::unorm_int16)
#endif
#ifdef CL_UNORM_SHORT_565
VALUE(CL_UNORM_SHORT_565, ChannelType::unorm_short_565)
#endif
#ifdef CL_UNORM_SHORT_555
VALUE(CL_UNORM_SHORT_555, ChannelType::unorm_short_555)
#endif
#ifdef CL_UNORM_INT_101010
VALUE(CL_UNORM_INT_101010, ChannelType::unorm_int_101010)
#endif
#ifdef CL_SIGNED_INT8
VALUE(CL_SIGNED_INT8, ChannelType::signed_int8)
#endif
#ifdef CL_SIGNED_INT16
VALUE(CL_SIGNED_INT16, ChannelType::signed_int16)
#endif
#ifdef CL_SIGNED_INT32
VALUE(CL_SIGNED_INT32, ChannelType::signed_int32)
#endif
#ifdef CL_UNSIGNED_INT8
VALUE(CL_UNSIGNED_INT8, ChannelType::unsigned_int8)
#endif
#ifdef CL_UNSIGNED_INT16
VALUE(CL_UNSIGNED_INT16, ChannelType::unsigned_int16)
#endif
#ifdef CL_UNSIGNED_INT32
VALUE(CL_UNSIGNED_INT32, ChannelType::unsigned_int32)
#endif
#ifdef CL_HALF_FLOAT
VALUE(CL_HALF_FLOAT, ChannelType::half_float)
#endif
#ifdef CL_FLOAT
VALUE(CL_FLOAT, ChannelType::float_)
#endif
#ifdef CL_UNORM_INT_101010_2
VALUE(CL_UNORM_INT_101010_2, ChannelType::unorm_int_101010_2)
#endif
#ifdef CL_UNORM_INT24
VALUE(CL_UNORM_INT24, ChannelType::unorm_int24)
#endif
#ifdef CL_UNORM_INT10X6_EXT
VALUE(CL_UNORM_INT10X6_EXT, ChannelType::unorm_int10x6_ext)
#endif
#ifdef CL_UNSIGNED_INT_RAW10_EXT
VALUE(CL_UNSIGNED_INT_RAW10_EXT, ChannelType::unsigned_int_raw10_ext)
#endif
#ifdef CL_UNSIGNED_INT_RAW12_EXT
VALUE(CL_UNSIGNED_INT_RAW12_EXT, ChannelType::unsigned_int_raw12_ext)
#endif
#ifdef CL_UNORM_INT_2_101010_EXT
VALUE(CL_UNORM_INT_2_101010_EXT, ChannelType::unorm_int_2_101010_ext)
#endif
#ifdef CL_UNSIGNED_INT10X6_EXT
VALUE(CL_UNSIGNED_INT10X6_EXT, ChannelType::unsigned_int10x6_ext)
#endif
#ifdef CL_UNSIGNED_INT12X4_EXT
VALUE(CL_UNSIGNED_INT12X4_EXT, ChannelType::unsigned_int12x4_ext)
#endif
#ifdef CL_UNSIGNED_INT14X2_EXT
VALUE(CL_UNSIGNED_INT14X2_EXT, ChannelType::unsigned_int14x2_ext)
#endif
#ifdef CL_UNORM_INT12X4_EXT
VALUE(CL_UNORM_INT12X4_EXT, ChannelType::unorm_int12x4_ext)
#endif
#ifdef CL_UNORM_INT14X2_EXT
VALUE(CL_UNORM_INT14X2_EXT, ChannelType::unorm_int14x2_ext)
#endif
#ifdef CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR
VALUE(CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR, CommandBufferFlagsKhr::simultaneous_use_khr)
#endif
#ifdef CL_COMMAND_BUFFER_MUTABLE_KHR
VALUE(CL_COMMAND_BUFFER_MUTABLE_KHR, CommandBufferFlagsKhr::mutable_khr)
#endif
#ifdef CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR
VALUE(CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR, CommandBufferFlagsKhr::device_side_sync_khr)
#endif
#ifdef CL_COMMAND_BUFFER_QUEUES_KHR
VALUE(CL_COMMAND_BUFFER_QUEUES_KHR, CommandBufferInfoKhr::queues_khr)
#endif
#ifdef CL_COMMAND_BUFFER_NUM_QUEUES_KHR
VALUE(CL_COMMAND_BUFFER_NUM_QUEUES_KHR, CommandBufferInfoKhr::num_queues_khr)
#endif
#ifdef CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR
VALUE(CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR, CommandBufferInfoKhr::reference_count_khr)
#endif
#ifdef CL_COMMAND_BUFFER_STATE_KHR
VALUE(CL_COMMAND_BUFFER_STATE_KHR, CommandBufferInfoKhr::state_khr)
#endif
#ifdef CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR
VALUE(CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR, CommandBufferInfoKhr::properties_array_khr)
#endif
#ifdef CL_COMMAND_BUFFER_CONTEXT_KHR
VALUE(CL_COMMAND_BUFFER_CONTEXT_KHR, CommandBufferInfoKhr::context_khr)
#endif
#ifdef CL_COMMAND_BUFFER_FLAGS_KHR
VALUE(CL_COMMAND_BUFFER_FLAGS_KHR, CommandBufferPropertyKhr::flags_khr)
#endif
#ifdef CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR
VALUE(CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR, CommandBufferPropertyKhr::mutable_dispatch_asserts_khr)
#endif
#ifdef CL_COMMAND_BUFFER_STATE_RECORDING_KHR
VALUE(CL_COMMAND_BUFFER_STATE_RECORDING_KHR, CommandBufferStateKhr::recording_khr)
#endif
#ifdef CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR
VALUE(CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR, CommandBufferStateKhr::executable_khr)
#endif
#ifdef CL_COMMAND_BUFFER_STATE_FINALIZED_KHR
VALUE(CL_COMMAND_BUFFER_STATE_FINALIZED_KHR, CommandBufferStateKhr::finalized_khr)
#endif
#ifdef CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR
VALUE(CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR, CommandBufferUpdateTypeKhr::structure_type_mutable_dispatch_config_khr)
#endif
#ifdef CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR
VALUE(CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR, CommandPropertyKhr::mutable_dispatch_updatable_fields_khr)
#endif
#ifdef CL_MUTABLE_DISPATCH_ASSERTS_KHR
VALUE(CL_MUTABLE_DISPATCH_ASSERTS_KHR, CommandPropertyKhr::mutable_dispatch_asserts_khr)
#endif
#ifdef CL_QUEUE_DEFAULT_CAPABILITIES_INTEL
VALUE(CL_QUEUE_DEFAULT_CAPABILITIES_INTEL, CommandQueueCapabilitiesIntel::default_capabilities_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL
VALUE(CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL, CommandQueueCapabilitiesIntel::capability_create_single_queue_events_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL
VALUE(CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL, CommandQueueCapabilitiesIntel::capability_create_cross_queue_events_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL
VALUE(CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL, CommandQueueCapabilitiesIntel::capability_single_queue_event_wait_list_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL
VALUE(CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL, CommandQueueCapabilitiesIntel::capability_cross_queue_event_wait_list_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL
VALUE(CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL, CommandQueueCapabilitiesIntel::capability_transfer_buffer_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL
VALUE(CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL, CommandQueueCapabilitiesIntel::capability_transfer_buffer_rect_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL
VALUE(CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL, CommandQueueCapabilitiesIntel::capability_map_buffer_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL
VALUE(CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL, CommandQueueCapabilitiesIntel::capability_fill_buffer_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL
VALUE(CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL, CommandQueueCapabilitiesIntel::capability_transfer_image_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL
VALUE(CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL, CommandQueueCapabilitiesIntel::capability_map_image_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL
VALUE(CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL, CommandQueueCapabilitiesIntel::capability_fill_image_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL
VALUE(CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL, CommandQueueCapabilitiesIntel::capability_transfer_buffer_image_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL
VALUE(CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL, CommandQueueCapabilitiesIntel::capability_transfer_image_buffer_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_MARKER_INTEL
VALUE(CL_QUEUE_CAPABILITY_MARKER_INTEL, CommandQueueCapabilitiesIntel::capability_marker_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_BARRIER_INTEL
VALUE(CL_QUEUE_CAPABILITY_BARRIER_INTEL, CommandQueueCapabilitiesIntel::capability_barrier_intel)
#endif
#ifdef CL_QUEUE_CAPABILITY_KERNEL_INTEL
VALUE(CL_QUEUE_CAPABILITY_KERNEL_INTEL, CommandQueueCapabilitiesIntel::capability_kernel_intel)
#endif
#ifdef CL_QUEUE_CONTEXT
VALUE(CL_QUEUE_CONTEXT, CommandQueueInfo::context)
#endif
#ifdef CL_QUEUE_DEVICE
VALUE(CL_QUEUE_DEVICE, CommandQueueInfo::device)
#endif
#ifdef CL_QUEUE_REFERENCE_COUNT
VALUE(CL_QUEUE_REFERENCE_COUNT, CommandQueueInfo::reference_count)
#endif
#ifdef CL_QUEUE_PROPERTIES
VALUE(CL_QUEUE_PROPERTIES, CommandQueueInfo::properties)
#endif
#ifdef CL_QUEUE_SIZE
VALUE(CL_QUEUE_SIZE, CommandQueueInfo::size)
#endif
#ifdef CL_QUEUE_DEVICE_DEFAULT
VALUE(CL_QUEUE_DEVICE_DEFAULT, CommandQueueInfo::device_default)
#endif
#ifdef CL_QUEUE_PROPERTIES_ARRAY
VALUE(CL_QUEUE_PROPERTIES_ARRAY, CommandQueueInfo::properties_array)
#endif
#ifdef CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE
VALUE(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, CommandQueueProperties::out_of_order_exec_mode_enable)
#endif
#ifdef CL_QUEUE_PROFILING_ENABLE
VALUE(CL_QUEUE_PROFILING_ENABLE, CommandQueueProperties::profiling_enable)
#endif
#ifdef CL_QUEUE_ON_DEVICE
VALUE(CL_QUEUE_ON_DEVICE, CommandQueueProperties::on_device)
#endif
#ifdef CL_QUEUE_ON_DEVICE_DEFAULT
VALUE(CL_QUEUE_ON_DEVICE_DEFAULT, CommandQueueProperties::on_device_default)
#endif
#ifdef CL_QUEUE_NO_SYNC_OPERATIONS_INTEL
VALUE(CL_QUEUE_NO_SYNC_OPERATIONS_INTEL, CommandQueueProperties::no_sync_operations_intel)
#endif
#ifdef CL_QUEUE_RESERVED_QCOM
VALUE(CL_QUEUE_RESERVED_QCOM, CommandQueueProperties::reserved_qcom)
#endif
#ifdef CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL
VALUE(CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL, CommandQueueProperties::thread_local_exec_enable_intel)
#endif
#ifdef CL_COMMAND_TERMINATION_COMPLETION_ARM
VALUE(CL_COMMAND_TERMINATION_COMPLETION_ARM, CommandTerminationReasonArm::completion_arm)
#endif
#ifdef CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM
VALUE(CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM, CommandTerminationReasonArm::controlled_success_arm)
#endif
#ifdef CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM
VALUE(CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM, CommandTerminationReasonArm::controlled_failure_arm)
#endif
#ifdef CL_COMMAND_TERMINATION_ERROR_ARM
VALUE(CL_COMMAND_TERMINATION_ERROR_ARM, CommandTerminationReasonArm::error_arm)
#endif
#ifdef CL_COMMAND_NDRANGE_KERNEL
VALUE(CL_COMMAND_NDRANGE_KERNEL, CommandType::ndrange_kernel)
#endif
#ifdef CL_COMMAND_TASK
VALUE(CL_COMMAND_TASK, CommandType::task)
#endif
#ifdef CL_COMMAND_NATIVE_KERNEL
VALUE(CL_COMMAND_NATIVE_KERNEL, CommandType::native_kernel)
#endif
#ifdef CL_COMMAND_READ_BUFFER
VALUE(CL_COMMAND_READ_BUFFER, CommandType::read_buffer)
#endif
#ifdef CL_COMMAND_WRITE_BUFFER
VALUE(CL_COMMAND_WRITE_BUFFER, CommandType::write_buffer)
#endif
#ifdef CL_COMMAND_COPY_BUFFER
VALUE(CL_COMMAND_COPY_BUFFER, CommandType::copy_buffer)
#endif
#ifdef CL_COMMAND_READ_IMAGE
VALUE(CL_COMMAND_READ_IMAGE, CommandType::read_image)
#endif
#ifdef CL_COMMAND_WRITE_IMAGE
VALUE(CL_COMMAND_WRITE_IMAGE, CommandType::write_image)
#endif
#ifdef CL_COMMAND_COPY_IMAGE
VALUE(CL_COMMAND_COPY_IMAGE, CommandType::copy_image)
#endif
#ifdef CL_COMMAND_COPY_IMAGE_TO_BUFFER
VALUE(CL_COMMAND_COPY_IMAGE_TO_BUFFER, CommandType::copy_image_to_buffer)
#endif
#ifdef CL_COMMAND_COPY_BUFFER_TO_IMAGE
VALUE(CL_COMMAND_COPY_BUFFER_TO_IMAGE, CommandType::copy_buffer_to_image)
#endif
#ifdef CL_COMMAND_MAP_BUFFER
VALUE(CL_COMMAND_MAP_BUFFER, CommandType::map_buffer)
#endif
#ifdef CL_COMMAND_MAP_IMAGE
VALUE(CL_COMMAND_MAP_IMAGE, CommandType::map_image)
#endif
#ifdef CL_COMMAND_UNMAP_MEM_OBJECT
VALUE(CL_COMMAND_UNMAP_MEM_OBJECT, CommandType::unmap_mem_object)
#endif
#ifdef CL_COMMAND_MARKER
VALUE(CL_COMMAND_MARKER, CommandType::marker)
#endif
#ifdef CL_COMMAND_ACQUIRE_GL_OBJECTS
VALUE(CL_COMMAND_ACQUIRE_GL_OBJECTS, CommandType::acquire_gl_objects)
#endif
#ifdef CL_COMMAND_RELEASE_GL_OBJECTS
VALUE(CL_COMMAND_RELEASE_GL_OBJECTS, CommandType::release_gl_objects)
#endif
#ifdef CL_COMMAND_READ_BUFFER_RECT
VALUE(CL_COMMAND_READ_BUFFER_RECT, CommandType::read_buffer_rect)
#endif
#ifdef CL_COMMAND_WRITE_BUFFER_RECT
VALUE(CL_COMMAND_WRITE_BUFFER_RECT, CommandType::write_buffer_rect)
#endif
#ifdef CL_COMMAND_COPY_BUFFER_RECT
VALUE(CL_COMMAND_COPY_BUFFER_RECT, CommandType::copy_buffer_rect)
#endif
#ifdef CL_COMMAND_USER
VALUE(CL_COMMAND_USER, CommandType::user)
#endif
#ifdef CL_COMMAND_BARRIER
VALUE(CL_COMMAND_BARRIER, CommandType::barrier)
#endif
#ifdef CL_COMMAND_MIGRATE_MEM_OBJECTS
VALUE(CL_COMMAND_MIGRATE_MEM_OBJECTS, CommandType::migrate_mem_objects)
#endif
#ifdef CL_COMMAND_FILL_BUFFER
VALUE(CL_COMMAND_FILL_BUFFER, CommandType::fill_buffer)
#endif
#ifdef CL_COMMAND_FILL_IMAGE
VALUE(CL_COMMAND_FILL_IMAGE, CommandType::fill_image)
#endif
#ifdef CL_COMMAND_SVM_FREE
VALUE(CL_COMMAND_SVM_FREE, CommandType::svm_free)
#endif
#ifdef CL_COMMAND_SVM_MEMCPY
VALUE(CL_COMMAND_SVM_MEMCPY, CommandType::svm_memcpy)
#endif
#ifdef CL_COMMAND_SVM_MEMFILL
VALUE(CL_COMMAND_SVM_MEMFILL, CommandType::svm_memfill)
#endif
#ifdef CL_COMMAND_SVM_MAP
VALUE(CL_COMMAND_SVM_MAP, CommandType::svm_map)
#endif
#ifdef CL_COMMAND_SVM_UNMAP
VALUE(CL_COMMAND_SVM_UNMAP, CommandType::svm_unmap)
#endif
#ifdef CL_COMMAND_SVM_MIGRATE_MEM
VALUE(CL_COMMAND_SVM_MIGRATE_MEM, CommandType::svm_migrate_mem)
#endif
#ifdef CL_COMMAND_COMMAND_BUFFER_KHR
VALUE(CL_COMMAND_COMMAND_BUFFER_KHR, CommandType::command_buffer_khr)
#endif
#ifdef CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR
VALUE(CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR, CommandType::gl_fence_sync_object_khr)
#endif
#ifdef CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR
VALUE(CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR, CommandType::acquire_dx9_media_surfaces_khr)
#endif
#ifdef CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR
VALUE(CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR, CommandType::release_dx9_media_surfaces_khr)
#endif
#ifdef CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR
VALUE(CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR, CommandType::acquire_egl_objects_khr)
#endif
#ifdef CL_COMMAND_RELEASE_EGL_OBJECTS_KHR
VALUE(CL_COMMAND_RELEASE_EGL_OBJECTS_KHR, CommandType::release_egl_objects_khr)
#endif
#ifdef CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR
VALUE(CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR, CommandType::egl_fence_sync_object_khr)
#endif
#ifdef CL_COMMAND_SEMAPHORE_WAIT_KHR
VALUE(CL_COMMAND_SEMAPHORE_WAIT_KHR, CommandType::semaphore_wait_khr)
#endif
#ifdef CL_COMMAND_SEMAPHORE_SIGNAL_KHR
VALUE(CL_COMMAND_SEMAPHORE_SIGNAL_KHR, CommandType::semaphore_signal_khr)
#endif
#ifdef CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR
VALUE(CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR, CommandType::acquire_external_mem_objects_khr)
#endif
#ifdef CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR
VALUE(CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR, CommandType::release_external_mem_objects_khr)
#endif
#ifdef CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR
VALUE(CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR, CommandType::acquire_d3d10_objects_khr)
#endif
#ifdef CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR
VALUE(CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR, CommandType::release_d3d10_objects_khr)
#endif
#ifdef CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR
VALUE(CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR, CommandType::acquire_d3d11_objects_khr)
#endif
#ifdef CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR
VALUE(CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR, CommandType::release_d3d11_objects_khr)
#endif
#ifdef CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL
VALUE(CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL, CommandType::acquire_dx9_objects_intel)
#endif
#ifdef CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL
VALUE(CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL, CommandType::release_dx9_objects_intel)
#endif
#ifdef CL_COMMAND_MIGRATE_MEM_OBJECT_EXT
VALUE(CL_COMMAND_MIGRATE_MEM_OBJECT_EXT, CommandType::migrate_mem_object_ext)
#endif
#ifdef CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL
VALUE(CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL, CommandType::acquire_va_api_media_surfaces_intel)
#endif
#ifdef CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL
VALUE(CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL, CommandType::release_va_api_media_surfaces_intel)
#endif
#ifdef CL_COMMAND_SVM_FREE_ARM
VALUE(CL_COMMAND_SVM_FREE_ARM, CommandType::svm_free_arm)
#endif
#ifdef CL_COMMAND_SVM_MEMCPY_ARM
VALUE(CL_COMMAND_SVM_MEMCPY_ARM, CommandType::svm_memcpy_arm)
#endif
#ifdef CL_COMMAND_SVM_MEMFILL_ARM
VALUE(CL_COMMAND_SVM_MEMFILL_ARM, CommandType::svm_memfill_arm)
#endif
#ifdef CL_COMMAND_SVM_MAP_ARM
VALUE(CL_COMMAND_SVM_MAP_ARM, CommandType::svm_map_arm)
#endif
#ifdef CL_COMMAND_SVM_UNMAP_ARM
VALUE(CL_COMMAND_SVM_UNMAP_ARM, CommandType::svm_unmap_arm)
#endif
#ifdef CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG
VALUE(CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG, CommandType::acquire_gralloc_objects_img)
#endif
#ifdef CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG
VALUE(CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG, CommandType::release_gralloc_objects_img)
#endif
#ifdef CL_COMMAND_GENERATE_MIPMAP_IMG
VALUE(CL_COMMAND_GENERATE_MIPMAP_IMG, CommandType::generate_mipmap_img)
#endif
#ifdef CL_COMMAND_MEMFILL_INTEL
VALUE(CL_COMMAND_MEMFILL_INTEL, CommandType::memfill_intel)
#endif
#ifdef CL_COMMAND_MEMCPY_INTEL
VALUE(CL_COMMAND_MEMCPY_INTEL, CommandType::memcpy_intel)
#endif
#ifdef CL_COMMAND_MIGRATEMEM_INTEL
VALUE(CL_COMMAND_MIGRATEMEM_INTEL, CommandType::migratemem_intel)
#endif
#ifdef CL_COMMAND_MEMADVISE_INTEL
VALUE(CL_COMMAND_MEMADVISE_INTEL, CommandType::memadvise_intel)
#endif
#ifdef CL_COMMAND_READ_HOST_PIPE_INTEL
VALUE(CL_COMMAND_READ_HOST_PIPE_INTEL, CommandType::read_host_pipe_intel)
#endif
#ifdef CL_COMMAND_WRITE_HOST_PIPE_INTEL
VALUE(CL_COMMAND_WRITE_HOST_PIPE_INTEL, CommandType::write_host_pipe_intel)
#endif
#ifdef CL_CONTEXT_REFERENCE_COUNT
VALUE(CL_CONTEXT_REFERENCE_COUNT, ContextInfo::reference_count)
#endif
#ifdef CL_CONTEXT_DEVICES
VALUE(CL_CONTEXT_DEVICES, ContextInfo::devices)
#endif
#ifdef CL_CONTEXT_PROPERTIES
VALUE(CL_CONTEXT_PROPERTIES, ContextInfo::properties)
#endif
#ifdef CL_CONTEXT_NUM_DEVICES
VALUE(CL_CONTEXT_NUM_DEVICES, ContextInfo::num_devices)
#endif
#ifdef CL_CONTEXT_ADAPTER_D3D9_KHR
VALUE(CL_CONTEXT_ADAPTER_D3D9_KHR, ContextInfo::adapter_d3d9_khr)
#endif
#ifdef CL_CONTEXT_ADAPTER_D3D9EX_KHR
VALUE(CL_CONTEXT_ADAPTER_D3D9EX_KHR, ContextInfo::adapter_d3d9ex_khr)
#endif
#ifdef CL_CONTEXT_ADAPTER_DXVA_KHR
VALUE(CL_CONTEXT_ADAPTER_DXVA_KHR, ContextInfo::adapter_dxva_khr)
#endif
#ifdef CL_CONTEXT_D3D10_DEVICE_KHR
VALUE(CL_CONTEXT_D3D10_DEVICE_KHR, ContextInfo::d3d10_device_khr)
#endif
#ifdef CL_CONTEXT_D3D11_DEVICE_KHR
VALUE(CL_CONTEXT_D3D11_DEVICE_KHR, ContextInfo::d3d11_device_khr)
#endif
#ifdef CL_CONTEXT_D3D9_DEVICE_INTEL
VALUE(CL_CONTEXT_D3D9_DEVICE_INTEL, ContextInfo::d3d9_device_intel)
#endif
#ifdef CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR
VALUE(CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR, ContextInfo::d3d10_prefer_shared_resources_khr)
#endif
#ifdef CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR
VALUE(CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR, ContextInfo::d3d11_prefer_shared_resources_khr)
#endif
#ifdef CL_CONTEXT_D3D9EX_DEVICE_INTEL
VALUE(CL_CONTEXT_D3D9EX_DEVICE_INTEL, ContextInfo::d3d9ex_device_intel)
#endif
#ifdef CL_CONTEXT_DXVA_DEVICE_INTEL
VALUE(CL_CONTEXT_DXVA_DEVICE_INTEL, ContextInfo::dxva_device_intel)
#endif
#ifdef CL_CONTEXT_VA_API_DISPLAY_INTEL
VALUE(CL_CONTEXT_VA_API_DISPLAY_INTEL, ContextInfo::va_api_display_intel)
#endif
#ifdef CL_CONTEXT_PERF_HINT_QCOM
VALUE(CL_CONTEXT_PERF_HINT_QCOM, ContextInfo::perf_hint_qcom)
#endif
#ifdef CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR
VALUE(CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR, ContextMemoryInitializeKhr::local_khr)
#endif
#ifdef CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR
VALUE(CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR, ContextMemoryInitializeKhr::private_khr)
#endif
#ifdef CL_CONTEXT_PLATFORM
VALUE(CL_CONTEXT_PLATFORM, ContextProperty::platform)
#endif
#ifdef CL_CONTEXT_INTEROP_USER_SYNC
VALUE(CL_CONTEXT_INTEROP_USER_SYNC, ContextProperty::interop_user_sync)
#endif
#ifdef CL_GL_CONTEXT_KHR
VALUE(CL_GL_CONTEXT_KHR, ContextProperty::gl_context_khr)
#endif
#ifdef CL_EGL_DISPLAY_KHR
VALUE(CL_EGL_DISPLAY_KHR, ContextProperty::egl_display_khr)
#endif
#ifdef CL_GLX_DISPLAY_KHR
VALUE(CL_GLX_DISPLAY_KHR, ContextProperty::glx_display_khr)
#endif
#ifdef CL_WGL_HDC_KHR
VALUE(CL_WGL_HDC_KHR, ContextProperty::wgl_hdc_khr)
#endif
#ifdef CL_CGL_SHAREGROUP_KHR
VALUE(CL_CGL_SHAREGROUP_KHR, ContextProperty::cgl_sharegroup_khr)
#endif
#ifdef CL_CONTEXT_MEMORY_INITIALIZE_KHR
VALUE(CL_CONTEXT_MEMORY_INITIALIZE_KHR, ContextProperty::memory_initialize_khr)
#endif
#ifdef CL_CONTEXT_TERMINATE_KHR
VALUE(CL_CONTEXT_TERMINATE_KHR, ContextProperty::terminate_khr)
#endif
#ifdef CL_PRINTF_CALLBACK_ARM
VALUE(CL_PRINTF_CALLBACK_ARM, ContextProperty::printf_callback_arm)
#endif
#ifdef CL_PRINTF_BUFFERSIZE_ARM
VALUE(CL_PRINTF_BUFFERSIZE_ARM, ContextProperty::printf_buffersize_arm)
#endif
#ifdef CL_CONTEXT_SAFETY_PROPERTIES_IMG
VALUE(CL_CONTEXT_SAFETY_PROPERTIES_IMG, ContextProperty::safety_properties_img)
#endif
#ifdef CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL
VALUE(CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL, ContextProperty::show_diagnostics_intel)
#endif
#ifdef CL_CONTEXT_WORKGROUP_PROTECTION_IMG
VALUE(CL_CONTEXT_WORKGROUP_PROTECTION_IMG, ContextSafetyPropertiesImg::workgroup_protection_img)
#endif
#ifdef CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG
VALUE(CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG, ContextSafetyPropertiesImg::enhanced_event_execution_status_img)
#endif
#ifdef CL_PREFERRED_DEVICES_FOR_D3D10_KHR
VALUE(CL_PREFERRED_DEVICES_FOR_D3D10_KHR, D3d10DeviceSetKhr::preferred_devices_for_d3d10_khr)
#endif
#ifdef CL_ALL_DEVICES_FOR_D3D10_KHR
VALUE(CL_ALL_DEVICES_FOR_D3D10_KHR, D3d10DeviceSetKhr::all_devices_for_d3d10_khr)
#endif
#ifdef CL_D3D10_DEVICE_KHR
VALUE(CL_D3D10_DEVICE_KHR, D3d10DeviceSourceKhr::device_khr)
#endif
#ifdef CL_D3D10_DXGI_ADAPTER_KHR
VALUE(CL_D3D10_DXGI_ADAPTER_KHR, D3d10DeviceSourceKhr::dxgi_adapter_khr)
#endif
#ifdef CL_PREFERRED_DEVICES_FOR_D3D11_KHR
VALUE(CL_PREFERRED_DEVICES_FOR_D3D11_KHR, D3d11DeviceSetKhr::preferred_devices_for_d3d11_khr)
#endif
#ifdef CL_ALL_DEVICES_FOR_D3D11_KHR
VALUE(CL_ALL_DEVICES_FOR_D3D11_KHR, D3d11DeviceSetKhr::all_devices_for_d3d11_khr)
#endif
#ifdef CL_D3D11_DEVICE_KHR
VALUE(CL_D3D11_DEVICE_KHR, D3d11DeviceSourceKhr::device_khr)
#endif
#ifdef CL_D3D11_DXGI_ADAPTER_KHR
VALUE(CL_D3D11_DXGI_ADAPTER_KHR, D3d11DeviceSourceKhr::dxgi_adapter_khr)
#endif
#ifdef CL_DEVICE_AFFINITY_DOMAIN_NUMA
VALUE(CL_DEVICE_AFFINITY_DOMAIN_NUMA, DeviceAffinityDomain::numa)
#endif
#ifdef CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE
VALUE(CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE, DeviceAffinityDomain::l4_cache)
#endif
#ifdef CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE
VALUE(CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE, DeviceAffinityDomain::l3_cache)
#endif
#ifdef CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE
VALUE(CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE, DeviceAffinityDomain::l2_cache)
#endif
#ifdef CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE
VALUE(CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE, DeviceAffinityDomain::l1_cache)
#endif
#ifdef CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE
VALUE(CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE, DeviceAffinityDomain::next_partitionable)
#endif
#ifdef CL_DEVICE_ATOMIC_ORDER_RELAXED
VALUE(CL_DEVICE_ATOMIC_ORDER_RELAXED, DeviceAtomicCapabilities::order_relaxed)
#endif
#ifdef CL_DEVICE_ATOMIC_ORDER_ACQ_REL
VALUE(CL_DEVICE_ATOMIC_ORDER_ACQ_REL, DeviceAtomicCapabilities::order_acq_rel)
#endif
#ifdef CL_DEVICE_ATOMIC_ORDER_SEQ_CST
VALUE(CL_DEVICE_ATOMIC_ORDER_SEQ_CST, DeviceAtomicCapabilities::order_seq_cst)
#endif
#ifdef CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM
VALUE(CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM, DeviceAtomicCapabilities::scope_work_item)
#endif
#ifdef CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP
VALUE(CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP, DeviceAtomicCapabilities::scope_work_group)
#endif
#ifdef CL_DEVICE_ATOMIC_SCOPE_DEVICE
VALUE(CL_DEVICE_ATOMIC_SCOPE_DEVICE, DeviceAtomicCapabilities::scope_device)
#endif
#ifdef CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES
VALUE(CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES, DeviceAtomicCapabilities::scope_all_devices)
#endif
#ifdef CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR
VALUE(CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR, DeviceCommandBufferCapabilitiesKhr::capability_kernel_printf_khr)
#endif
#ifdef CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR
VALUE(CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR, DeviceCommandBufferCapabilitiesKhr::capability_device_side_enqueue_khr)
#endif
#ifdef CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR
VALUE(CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR, DeviceCommandBufferCapabilitiesKhr::capability_simultaneous_use_khr)
#endif
#ifdef CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR
VALUE(CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR, DeviceCommandBufferCapabilitiesKhr::capability_multiple_queue_khr)
#endif
#ifdef CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM
VALUE(CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM, DeviceControlledTerminationCapabilitiesArm::success_arm)
#endif
#ifdef CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM
VALUE(CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM, DeviceControlledTerminationCapabilitiesArm::failure_arm)
#endif
#ifdef CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM
VALUE(CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM, DeviceControlledTerminationCapabilitiesArm::query_arm)
#endif
#ifdef CL_DEVICE_QUEUE_SUPPORTED
VALUE(CL_DEVICE_QUEUE_SUPPORTED, DeviceDeviceEnqueueCapabilities::supported)
#endif
#ifdef CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT
VALUE(CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT, DeviceDeviceEnqueueCapabilities::replaceable_default)
#endif
#ifdef CL_EXEC_KERNEL
VALUE(CL_EXEC_KERNEL, DeviceExecCapabilities::kernel)
#endif
#ifdef CL_EXEC_NATIVE_KERNEL
VALUE(CL_EXEC_NATIVE_KERNEL, DeviceExecCapabilities::native_kernel)
#endif
#ifdef CL_DEVICE_FEATURE_FLAG_DP4A_INTEL
VALUE(CL_DEVICE_FEATURE_FLAG_DP4A_INTEL, DeviceFeatureCapabilitiesIntel::flag_dp4a_intel)
#endif
#ifdef CL_DEVICE_FEATURE_FLAG_DPAS_INTEL
VALUE(CL_DEVICE_FEATURE_FLAG_DPAS_INTEL, DeviceFeatureCapabilitiesIntel::flag_dpas_intel)
#endif
#ifdef CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT
VALUE(CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT, DeviceFpAtomicCapabilitiesExt::global_fp_atomic_load_store_ext)
#endif
#ifdef CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT
VALUE(CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT, DeviceFpAtomicCapabilitiesExt::global_fp_atomic_add_ext)
#endif
#ifdef CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT
VALUE(CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT, DeviceFpAtomicCapabilitiesExt::global_fp_atomic_min_max_ext)
#endif
#ifdef CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT
VALUE(CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT, DeviceFpAtomicCapabilitiesExt::local_fp_atomic_load_store_ext)
#endif
#ifdef CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT
VALUE(CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT, DeviceFpAtomicCapabilitiesExt::local_fp_atomic_add_ext)
#endif
#ifdef CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT
VALUE(CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT, DeviceFpAtomicCapabilitiesExt::local_fp_atomic_min_max_ext)
#endif
#ifdef CL_FP_DENORM
VALUE(CL_FP_DENORM, DeviceFpConfig::denorm)
#endif
#ifdef CL_FP_INF_NAN
VALUE(CL_FP_INF_NAN, DeviceFpConfig::inf_nan)
#endif
#ifdef CL_FP_ROUND_TO_NEAREST
VALUE(CL_FP_ROUND_TO_NEAREST, DeviceFpConfig::round_to_nearest)
#endif
#ifdef CL_FP_ROUND_TO_ZERO
VALUE(CL_FP_ROUND_TO_ZERO, DeviceFpConfig::round_to_zero)
#endif
#ifdef CL_FP_ROUND_TO_INF
VALUE(CL_FP_ROUND_TO_INF, DeviceFpConfig::round_to_inf)
#endif
#ifdef CL_FP_FMA
VALUE(CL_FP_FMA, DeviceFpConfig::fma)
#endif
#ifdef CL_FP_SOFT_FLOAT
VALUE(CL_FP_SOFT_FLOAT, DeviceFpConfig::soft_float)
#endif
#ifdef CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT
VALUE(CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT, DeviceFpConfig::correctly_rounded_divide_sqrt)
#endif
#ifdef CL_DEVICE_TYPE
VALUE(CL_DEVICE_TYPE, DeviceInfo::type)
#endif
#ifdef CL_DEVICE_VENDOR_ID
VALUE(CL_DEVICE_VENDOR_ID, DeviceInfo::vendor_id)
#endif
#ifdef CL_DEVICE_MAX_COMPUTE_UNITS
VALUE(CL_DEVICE_MAX_COMPUTE_UNITS, DeviceInfo::max_compute_units)
#endif
#ifdef CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS
VALUE(CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS, DeviceInfo::max_work_item_dimensions)
#endif
#ifdef CL_DEVICE_MAX_WORK_GROUP_SIZE
VALUE(CL_DEVICE_MAX_WORK_GROUP_SIZE, DeviceInfo::max_work_group_size)
#endif
#ifdef CL_DEVICE_MAX_WORK_ITEM_SIZES
VALUE(CL_DEVICE_MAX_WORK_ITEM_SIZES, DeviceInfo::max_work_item_sizes)
#endif
#ifdef CL_DEVICE_MAX_WORK_GROUP_SIZES
VALUE(CL_DEVICE_MAX_WORK_GROUP_SIZES, DeviceInfo::max_work_group_sizes)
#endif
#ifdef CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR
VALUE(CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR, DeviceInfo::preferred_vector_width_char)
#endif
#ifdef CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT
VALUE(CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT, DeviceInfo::preferred_vector_width_short)
#endif
#ifdef CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT
VALUE(CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT, DeviceInfo::preferred_vector_width_int)
#endif
#ifdef CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG
VALUE(CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG, DeviceInfo::preferred_vector_width_long)
#endif
#ifdef CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT
VALUE(CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT, DeviceInfo::preferred_vector_width_float)
#endif
#ifdef CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE
VALUE(CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE, DeviceInfo::preferred_vector_width_double)
#endif
#ifdef CL_DEVICE_MAX_CLOCK_FREQUENCY
VALUE(CL_DEVICE_MAX_CLOCK_FREQUENCY, DeviceInfo::max_clock_frequency)
#endif
#ifdef CL_DEVICE_ADDRESS_BITS
VALUE(CL_DEVICE_ADDRESS_BITS, DeviceInfo::address_bits)
#endif
#ifdef CL_DEVICE_MAX_READ_IMAGE_ARGS
VALUE(CL_DEVICE_MAX_READ_IMAGE_ARGS, DeviceInfo::max_read_image_args)
#endif
#ifdef CL_DEVICE_MAX_WRITE_IMAGE_ARGS
VALUE(CL_DEVICE_MAX_WRITE_IMAGE_ARGS, DeviceInfo::max_write_image_args)
#endif
#ifdef CL_DEVICE_MAX_MEM_ALLOC_SIZE
VALUE(CL_DEVICE_MAX_MEM_ALLOC_SIZE, DeviceInfo::max_mem_alloc_size)
#endif
#ifdef CL_DEVICE_IMAGE2D_MAX_WIDTH
VALUE(CL_DEVICE_IMAGE2D_MAX_WIDTH, DeviceInfo::image2d_max_width)
#endif
#ifdef CL_DEVICE_IMAGE2D_MAX_HEIGHT
VALUE(CL_DEVICE_IMAGE2D_MAX_HEIGHT, DeviceInfo::image2d_max_height)
#endif
#ifdef CL_DEVICE_IMAGE3D_MAX_WIDTH
VALUE(CL_DEVICE_IMAGE3D_MAX_WIDTH, DeviceInfo::image3d_max_width)
#endif
#ifdef CL_DEVICE_IMAGE3D_MAX_HEIGHT
VALUE(CL_DEVICE_IMAGE3D_MAX_HEIGHT, DeviceInfo::image3d_max_height)
#endif
#ifdef CL_DEVICE_IMAGE3D_MAX_DEPTH
VALUE(CL_DEVICE_IMAGE3D_MAX_DEPTH, DeviceInfo::image3d_max_depth)
#endif
#ifdef CL_DEVICE_IMAGE_SUPPORT
VALUE(CL_DEVICE_IMAGE_SUPPORT, DeviceInfo::image_support)
#endif
#ifdef CL_DEVICE_MAX_PARAMETER_SIZE
VALUE(CL_DEVICE_MAX_PARAMETER_SIZE, DeviceInfo::max_parameter_size)
#endif
#ifdef CL_DEVICE_MAX_SAMPLERS
VALUE(CL_DEVICE_MAX_SAMPLERS, DeviceInfo::max_samplers)
#endif
#ifdef CL_DEVICE_MEM_BASE_ADDR_ALIGN
VALUE(CL_DEVICE_MEM_BASE_ADDR_ALIGN, DeviceInfo::mem_base_addr_align)
#endif
#ifdef CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE
VALUE(CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE, DeviceInfo::min_data_type_align_size)
#endif
#ifdef CL_DEVICE_SINGLE_FP_CONFIG
VALUE(CL_DEVICE_SINGLE_FP_CONFIG, DeviceInfo::single_fp_config)
#endif
#ifdef CL_DEVICE_GLOBAL_MEM_CACHE_TYPE
VALUE(CL_DEVICE_GLOBAL_MEM_CACHE_TYPE, DeviceInfo::global_mem_cache_type)
#endif
#ifdef CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE
VALUE(CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE, DeviceInfo::global_mem_cacheline_size)
#endif
#ifdef CL_DEVICE_GLOBAL_MEM_CACHE_SIZE
VALUE(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE, DeviceInfo::global_mem_cache_size)
#endif
#ifdef CL_DEVICE_GLOBAL_MEM_SIZE
VALUE(CL_DEVICE_GLOBAL_MEM_SIZE, DeviceInfo::global_mem_size)
#endif
#ifdef CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE
VALUE(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, DeviceInfo::max_constant_buffer_size)
#endif
#ifdef CL_DEVICE_MAX_CONSTANT_ARGS
VALUE(CL_DEVICE_MAX_CONSTANT_ARGS, DeviceInfo::max_constant_args)
#endif
#ifdef CL_DEVICE_LOCAL_MEM_TYPE
VALUE(CL_DEVICE_LOCAL_MEM_TYPE, DeviceInfo::local_mem_type)
#endif
#ifdef CL_DEVICE_LOCAL_MEM_SIZE
VALUE(CL_DEVICE_LOCAL_MEM_SIZE, DeviceInfo::local_mem_size)
#endif
#ifdef CL_DEVICE_ERROR_CORRECTION_SUPPORT
VALUE(CL_DEVICE_ERROR_CORRECTION_SUPPORT, DeviceInfo::error_correction_support)
#endif
#ifdef CL_DEVICE_PROFILING_TIMER_RESOLUTION
VALUE(CL_DEVICE_PROFILING_TIMER_RESOLUTION, DeviceInfo::profiling_timer_resolution)
#endif
#ifdef CL_DEVICE_ENDIAN_LITTLE
VALUE(CL_DEVICE_ENDIAN_LITTLE, DeviceInfo::endian_little)
#endif
#ifdef CL_DEVICE_AVAILABLE
VALUE(CL_DEVICE_AVAILABLE, DeviceInfo::available)
#endif
#ifdef CL_DEVICE_COMPILER_AVAILABLE
VALUE(CL_DEVICE_COMPILER_AVAILABLE, DeviceInfo::compiler_available)
#endif
#ifdef CL_DEVICE_EXECUTION_CAPABILITIES
VALUE(CL_DEVICE_EXECUTION_CAPABILITIES, DeviceInfo::execution_capabilities)
#endif
#ifdef CL_DEVICE_QUEUE_PROPERTIES
VALUE(CL_DEVICE_QUEUE_PROPERTIES, DeviceInfo::queue_properties)
#endif
#ifdef CL_DEVICE_QUEUE_ON_HOST_PROPERTIES
VALUE(CL_DEVICE_QUEUE_ON_HOST_PROPERTIES, DeviceInfo::queue_on_host_properties)
#endif
#ifdef CL_DEVICE_NAME
VALUE(CL_DEVICE_NAME, DeviceInfo::name)
#endif
#ifdef CL_DEVICE_VENDOR
VALUE(CL_DEVICE_VENDOR, DeviceInfo::vendor)
#endif
#ifdef CL_DRIVER_VERSION
VALUE(CL_DRIVER_VERSION, DeviceInfo::driver_version)
#endif
#ifdef CL_DEVICE_PROFILE
VALUE(CL_DEVICE_PROFILE, DeviceInfo::profile)
#endif
#ifdef CL_DEVICE_VERSION
VALUE(CL_DEVICE_VERSION, DeviceInfo::version)
#endif
#ifdef CL_DEVICE_EXTENSIONS
VALUE(CL_DEVICE_EXTENSIONS, DeviceInfo::extensions)
#endif
#ifdef CL_DEVICE_PLATFORM
VALUE(CL_DEVICE_PLATFORM, DeviceInfo::platform)
#endif
#ifdef CL_DEVICE_DOUBLE_FP_CONFIG
VALUE(CL_DEVICE_DOUBLE_FP_CONFIG, DeviceInfo::double_fp_config)
#endif
#ifdef CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF
VALUE(CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF, DeviceInfo::preferred_vector_width_half)
#endif
#ifdef CL_DEVICE_HOST_UNIFIED_MEMORY
VALUE(CL_DEVICE_HOST_UNIFIED_MEMORY, DeviceInfo::host_unified_memory)
#endif
#ifdef CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR
VALUE(CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR, DeviceInfo::native_vector_width_char)
#endif
#ifdef CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT
VALUE(CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT, DeviceInfo::native_vector_width_short)
#endif
#ifdef CL_DEVICE_NATIVE_VECTOR_WIDTH_INT
VALUE(CL_DEVICE_NATIVE_VECTOR_WIDTH_INT, DeviceInfo::native_vector_width_int)
#endif
#ifdef CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG
VALUE(CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG, DeviceInfo::native_vector_width_long)
#endif
#ifdef CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT
VALUE(CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT, DeviceInfo::native_vector_width_float)
#endif
#ifdef CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE
VALUE(CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE, DeviceInfo::native_vector_width_double)
#endif
#ifdef CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF
VALUE(CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF, DeviceInfo::native_vector_width_half)
#endif
#ifdef CL_DEVICE_OPENCL_C_VERSION
VALUE(CL_DEVICE_OPENCL_C_VERSION, DeviceInfo::opencl_c_version)
#endif
#ifdef CL_DEVICE_LINKER_AVAILABLE
VALUE(CL_DEVICE_LINKER_AVAILABLE, DeviceInfo::linker_available)
#endif
#ifdef CL_DEVICE_BUILT_IN_KERNELS
VALUE(CL_DEVICE_BUILT_IN_KERNELS, DeviceInfo::built_in_kernels)
#endif
#ifdef CL_DEVICE_IMAGE_MAX_BUFFER_SIZE
VALUE(CL_DEVICE_IMAGE_MAX_BUFFER_SIZE, DeviceInfo::image_max_buffer_size)
#endif
#ifdef CL_DEVICE_IMAGE_MAX_ARRAY_SIZE
VALUE(CL_DEVICE_IMAGE_MAX_ARRAY_SIZE, DeviceInfo::image_max_array_size)
#endif
#ifdef CL_DEVICE_PARENT_DEVICE
VALUE(CL_DEVICE_PARENT_DEVICE, DeviceInfo::parent_device)
#endif
#ifdef CL_DEVICE_PARTITION_MAX_SUB_DEVICES
VALUE(CL_DEVICE_PARTITION_MAX_SUB_DEVICES, DeviceInfo::partition_max_sub_devices)
#endif
#ifdef CL_DEVICE_PARTITION_PROPERTIES
VALUE(CL_DEVICE_PARTITION_PROPERTIES, DeviceInfo::partition_properties)
#endif
#ifdef CL_DEVICE_PARTITION_AFFINITY_DOMAIN
VALUE(CL_DEVICE_PARTITION_AFFINITY_DOMAIN, DeviceInfo::partition_affinity_domain)
#endif
#ifdef CL_DEVICE_PARTITION_TYPE
VALUE(CL_DEVICE_PARTITION_TYPE, DeviceInfo::partition_type)
#endif
#ifdef CL_DEVICE_REFERENCE_COUNT
VALUE(CL_DEVICE_REFERENCE_COUNT, DeviceInfo::reference_count)
#endif
#ifdef CL_DEVICE_PREFERRED_INTEROP_USER_SYNC
VALUE(CL_DEVICE_PREFERRED_INTEROP_USER_SYNC, DeviceInfo::preferred_interop_user_sync)
#endif
#ifdef CL_DEVICE_PRINTF_BUFFER_SIZE
VALUE(CL_DEVICE_PRINTF_BUFFER_SIZE, DeviceInfo::printf_buffer_size)
#endif
#ifdef CL_DEVICE_IMAGE_PITCH_ALIGNMENT
VALUE(CL_DEVICE_IMAGE_PITCH_ALIGNMENT, DeviceInfo::image_pitch_alignment)
#endif
#ifdef CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT
VALUE(CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT, DeviceInfo::image_base_address_alignment)
#endif
#ifdef CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS
VALUE(CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS, DeviceInfo::max_read_write_image_args)
#endif
#ifdef CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE
VALUE(CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE, DeviceInfo::max_global_variable_size)
#endif
#ifdef CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES
VALUE(CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES, DeviceInfo::queue_on_device_properties)
#endif
#ifdef CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE
VALUE(CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE, DeviceInfo::queue_on_device_preferred_size)
#endif
#ifdef CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE
VALUE(CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE, DeviceInfo::queue_on_device_max_size)
#endif
#ifdef CL_DEVICE_MAX_ON_DEVICE_QUEUES
VALUE(CL_DEVICE_MAX_ON_DEVICE_QUEUES, DeviceInfo::max_on_device_queues)
#endif
#ifdef CL_DEVICE_MAX_ON_DEVICE_EVENTS
VALUE(CL_DEVICE_MAX_ON_DEVICE_EVENTS, DeviceInfo::max_on_device_events)
#endif
#ifdef CL_DEVICE_SVM_CAPABILITIES
VALUE(CL_DEVICE_SVM_CAPABILITIES, DeviceInfo::svm_capabilities)
#endif
#ifdef CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE
VALUE(CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE, DeviceInfo::global_variable_preferred_total_size)
#endif
#ifdef CL_DEVICE_MAX_PIPE_ARGS
VALUE(CL_DEVICE_MAX_PIPE_ARGS, DeviceInfo::max_pipe_args)
#endif
#ifdef CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS
VALUE(CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS, DeviceInfo::pipe_max_active_reservations)
#endif
#ifdef CL_DEVICE_PIPE_MAX_PACKET_SIZE
VALUE(CL_DEVICE_PIPE_MAX_PACKET_SIZE, DeviceInfo::pipe_max_packet_size)
#endif
#ifdef CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT
VALUE(CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT, DeviceInfo::preferred_platform_atomic_alignment)
#endif
#ifdef CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT
VALUE(CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT, DeviceInfo::preferred_global_atomic_alignment)
#endif
#ifdef CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT
VALUE(CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT, DeviceInfo::preferred_local_atomic_alignment)
#endif
#ifdef CL_DEVICE_IL_VERSION
VALUE(CL_DEVICE_IL_VERSION, DeviceInfo::il_version)
#endif
#ifdef CL_DEVICE_MAX_NUM_SUB_GROUPS
VALUE(CL_DEVICE_MAX_NUM_SUB_GROUPS, DeviceInfo::max_num_sub_groups)
#endif
#ifdef CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS
VALUE(CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS, DeviceInfo::sub_group_independent_forward_progress)
#endif
#ifdef CL_DEVICE_NUMERIC_VERSION
VALUE(CL_DEVICE_NUMERIC_VERSION, DeviceInfo::numeric_version)
#endif
#ifdef CL_DEVICE_EXTENSIONS_WITH_VERSION
VALUE(CL_DEVICE_EXTENSIONS_WITH_VERSION, DeviceInfo::extensions_with_version)
#endif
#ifdef CL_DEVICE_ILS_WITH_VERSION
VALUE(CL_DEVICE_ILS_WITH_VERSION, DeviceInfo::ils_with_version)
#endif
#ifdef CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION
VALUE(CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION, DeviceInfo::built_in_kernels_with_version)
#endif
#ifdef CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES
VALUE(CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES, DeviceInfo::atomic_memory_capabilities)
#endif
#ifdef CL_DEVICE_ATOMIC_FENCE_CAPABILITIES
VALUE(CL_DEVICE_ATOMIC_FENCE_CAPABILITIES, DeviceInfo::atomic_fence_capabilities)
#endif
#ifdef CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT
VALUE(CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT, DeviceInfo::non_uniform_work_group_support)
#endif
#ifdef CL_DEVICE_OPENCL_C_ALL_VERSIONS
VALUE(CL_DEVICE_OPENCL_C_ALL_VERSIONS, DeviceInfo::opencl_c_all_versions)
#endif
#ifdef CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE
VALUE(CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, DeviceInfo::preferred_work_group_size_multiple)
#endif
#ifdef CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT
VALUE(CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT, DeviceInfo::work_group_collective_functions_support)
#endif
#ifdef CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT
VALUE(CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT, DeviceInfo::generic_address_space_support)
#endif
#ifdef CL_DEVICE_UUID
VALUE(CL_DEVICE_UUID, DeviceInfo::uuid)
#endif
#ifdef CL_DRIVER_UUID
VALUE(CL_DRIVER_UUID, DeviceInfo::driver_uuid)
#endif
#ifdef CL_DEVICE_LUID_VALID
VALUE(CL_DEVICE_LUID_VALID, DeviceInfo::luid_valid)
#endif
#ifdef CL_DEVICE_LUID
VALUE(CL_DEVICE_LUID, DeviceInfo::luid)
#endif
#ifdef CL_DEVICE_NODE_MASK
VALUE(CL_DEVICE_NODE_MASK, DeviceInfo::node_mask)
#endif
#ifdef CL_DEVICE_OPENCL_C_FEATURES
VALUE(CL_DEVICE_OPENCL_C_FEATURES, DeviceInfo::opencl_c_features)
#endif
#ifdef CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES
VALUE(CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES, DeviceInfo::device_enqueue_capabilities)
#endif
#ifdef CL_DEVICE_PIPE_SUPPORT
VALUE(CL_DEVICE_PIPE_SUPPORT, DeviceInfo::pipe_support)
#endif
#ifdef CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED
VALUE(CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED, DeviceInfo::latest_conformance_version_passed)
#endif
#ifdef CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES
VALUE(CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES, DeviceInfo::integer_dot_product_capabilities)
#endif
#ifdef CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT
VALUE(CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT, DeviceInfo::integer_dot_product_acceleration_properties_8bit)
#endif
#ifdef CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED
VALUE(CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED, DeviceInfo::integer_dot_product_acceleration_properties_4x8bit_packed)
#endif
#ifdef CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS
VALUE(CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS, DeviceInfo::spirv_extended_instruction_sets)
#endif
#ifdef CL_DEVICE_SPIRV_EXTENSIONS
VALUE(CL_DEVICE_SPIRV_EXTENSIONS, DeviceInfo::spirv_extensions)
#endif
#ifdef CL_DEVICE_SPIRV_CAPABILITIES
VALUE(CL_DEVICE_SPIRV_CAPABILITIES, DeviceInfo::spirv_capabilities)
#endif
#ifdef CL_DEVICE_HALF_FP_CONFIG
VALUE(CL_DEVICE_HALF_FP_CONFIG, DeviceInfo::half_fp_config)
#endif
#ifdef CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR
VALUE(CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR, DeviceInfo::image_pitch_alignment_khr)
#endif
#ifdef CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR
VALUE(CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR, DeviceInfo::image_base_address_alignment_khr)
#endif
#ifdef CL_DEVICE_IL_VERSION_KHR
VALUE(CL_DEVICE_IL_VERSION_KHR, DeviceInfo::il_version_khr)
#endif
#ifdef CL_DEVICE_NUMERIC_VERSION_KHR
VALUE(CL_DEVICE_NUMERIC_VERSION_KHR, DeviceInfo::numeric_version_khr)
#endif
#ifdef CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR
VALUE(CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR, DeviceInfo::opencl_c_numeric_version_khr)
#endif
#ifdef CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR
VALUE(CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR, DeviceInfo::extensions_with_version_khr)
#endif
#ifdef CL_DEVICE_ILS_WITH_VERSION_KHR
VALUE(CL_DEVICE_ILS_WITH_VERSION_KHR, DeviceInfo::ils_with_version_khr)
#endif
#ifdef CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR
VALUE(CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR, DeviceInfo::built_in_kernels_with_version_khr)
#endif
#ifdef CL_DEVICE_UUID_KHR
VALUE(CL_DEVICE_UUID_KHR, DeviceInfo::uuid_khr)
#endif
#ifdef CL_DRIVER_UUID_KHR
VALUE(CL_DRIVER_UUID_KHR, DeviceInfo::driver_uuid_khr)
#endif
#ifdef CL_DEVICE_LUID_VALID_KHR
VALUE(CL_DEVICE_LUID_VALID_KHR, DeviceInfo::luid_valid_khr)
#endif
#ifdef CL_DEVICE_LUID_KHR
VALUE(CL_DEVICE_LUID_KHR, DeviceInfo::luid_khr)
#endif
#ifdef CL_DEVICE_NODE_MASK_KHR
VALUE(CL_DEVICE_NODE_MASK_KHR, DeviceInfo::node_mask_khr)
#endif
#ifdef CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR
VALUE(CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR, DeviceInfo::integer_dot_product_capabilities_khr)
#endif
#ifdef CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR
VALUE(CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR, DeviceInfo::integer_dot_product_acceleration_properties_8bit_khr)
#endif
#ifdef CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR
VALUE(CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR, DeviceInfo::integer_dot_product_acceleration_properties_4x8bit_packed_khr)
#endif
#ifdef CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR
VALUE(CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR, DeviceInfo::kernel_clock_capabilities_khr)
#endif
#ifdef CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR
VALUE(CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR, DeviceInfo::svm_type_capabilities_khr)
#endif
#ifdef CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR
VALUE(CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR, DeviceInfo::command_buffer_supported_queue_properties_khr)
#endif
#ifdef CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR
VALUE(CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR, DeviceInfo::command_buffer_capabilities_khr)
#endif
#ifdef CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR
VALUE(CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR, DeviceInfo::command_buffer_required_queue_properties_khr)
#endif
#ifdef CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR
VALUE(CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR, DeviceInfo::command_buffer_num_sync_devices_khr)
#endif
#ifdef CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR
VALUE(CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR, DeviceInfo::command_buffer_sync_devices_khr)
#endif
#ifdef CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR
VALUE(CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR, DeviceInfo::mutable_dispatch_capabilities_khr)
#endif
#ifdef CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR
VALUE(CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR, DeviceInfo::spirv_extended_instruction_sets_khr)
#endif
#ifdef CL_DEVICE_SPIRV_EXTENSIONS_KHR
VALUE(CL_DEVICE_SPIRV_EXTENSIONS_KHR, DeviceInfo::spirv_extensions_khr)
#endif
#ifdef CL_DEVICE_SPIRV_CAPABILITIES_KHR
VALUE(CL_DEVICE_SPIRV_CAPABILITIES_KHR, DeviceInfo::spirv_capabilities_khr)
#endif
#ifdef CL_DEVICE_TERMINATE_CAPABILITY_KHR
VALUE(CL_DEVICE_TERMINATE_CAPABILITY_KHR, DeviceInfo::terminate_capability_khr)
#endif
#ifdef CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR
VALUE(CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR, DeviceInfo::max_named_barrier_count_khr)
#endif
#ifdef CL_DEVICE_SEMAPHORE_TYPES_KHR
VALUE(CL_DEVICE_SEMAPHORE_TYPES_KHR, DeviceInfo::semaphore_types_khr)
#endif
#ifdef CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR
VALUE(CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR, DeviceInfo::semaphore_import_handle_types_khr)
#endif
#ifdef CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR
VALUE(CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR, DeviceInfo::semaphore_export_handle_types_khr)
#endif
#ifdef CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR
VALUE(CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR, DeviceInfo::external_memory_import_handle_types_khr)
#endif
#ifdef CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR
VALUE(CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR, DeviceInfo::external_memory_import_assume_linear_images_handle_types_khr)
#endif
#ifdef CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV
VALUE(CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV, DeviceInfo::compute_capability_major_nv)
#endif
#ifdef CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV
VALUE(CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV, DeviceInfo::compute_capability_minor_nv)
#endif
#ifdef CL_DEVICE_REGISTERS_PER_BLOCK_NV
VALUE(CL_DEVICE_REGISTERS_PER_BLOCK_NV, DeviceInfo::registers_per_block_nv)
#endif
#ifdef CL_DEVICE_WARP_SIZE_NV
VALUE(CL_DEVICE_WARP_SIZE_NV, DeviceInfo::warp_size_nv)
#endif
#ifdef CL_DEVICE_GPU_OVERLAP_NV
VALUE(CL_DEVICE_GPU_OVERLAP_NV, DeviceInfo::gpu_overlap_nv)
#endif
#ifdef CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV
VALUE(CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV, DeviceInfo::kernel_exec_timeout_nv)
#endif
#ifdef CL_DEVICE_INTEGRATED_MEMORY_NV
VALUE(CL_DEVICE_INTEGRATED_MEMORY_NV, DeviceInfo::integrated_memory_nv)
#endif
#ifdef CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD
VALUE(CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD, DeviceInfo::preferred_work_group_size_amd)
#endif
#ifdef CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD
VALUE(CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD, DeviceInfo::max_work_group_size_amd)
#endif
#ifdef CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD
VALUE(CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD, DeviceInfo::preferred_constant_buffer_size_amd)
#endif
#ifdef CL_DEVICE_PCIE_ID_AMD
VALUE(CL_DEVICE_PCIE_ID_AMD, DeviceInfo::pcie_id_amd)
#endif
#ifdef CL_DEVICE_PROFILING_TIMER_OFFSET_AMD
VALUE(CL_DEVICE_PROFILING_TIMER_OFFSET_AMD, DeviceInfo::profiling_timer_offset_amd)
#endif
#ifdef CL_DEVICE_TOPOLOGY_AMD
VALUE(CL_DEVICE_TOPOLOGY_AMD, DeviceInfo::topology_amd)
#endif
#ifdef CL_DEVICE_BOARD_NAME_AMD
VALUE(CL_DEVICE_BOARD_NAME_AMD, DeviceInfo::board_name_amd)
#endif
#ifdef CL_DEVICE_GLOBAL_FREE_MEMORY_AMD
VALUE(CL_DEVICE_GLOBAL_FREE_MEMORY_AMD, DeviceInfo::global_free_memory_amd)
#endif
#ifdef CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD
VALUE(CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD, DeviceInfo::simd_per_compute_unit_amd)
#endif
#ifdef CL_DEVICE_SIMD_WIDTH_AMD
VALUE(CL_DEVICE_SIMD_WIDTH_AMD, DeviceInfo::simd_width_amd)
#endif
#ifdef CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD
VALUE(CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD, DeviceInfo::simd_instruction_width_amd)
#endif
#ifdef CL_DEVICE_WAVEFRONT_WIDTH_AMD
VALUE(CL_DEVICE_WAVEFRONT_WIDTH_AMD, DeviceInfo::wavefront_width_amd)
#endif
#ifdef CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD
VALUE(CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD, DeviceInfo::global_mem_channels_amd)
#endif
#ifdef CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD
VALUE(CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD, DeviceInfo::global_mem_channel_banks_amd)
#endif
#ifdef CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD
VALUE(CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD, DeviceInfo::global_mem_channel_bank_width_amd)
#endif
#ifdef CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD
VALUE(CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD, DeviceInfo::local_mem_size_per_compute_unit_amd)
#endif
#ifdef CL_DEVICE_LOCAL_MEM_BANKS_AMD
VALUE(CL_DEVICE_LOCAL_MEM_BANKS_AMD, DeviceInfo::local_mem_banks_amd)
#endif
#ifdef CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD
VALUE(CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD, DeviceInfo::thread_trace_supported_amd)
#endif
#ifdef CL_DEVICE_GFXIP_MAJOR_AMD
VALUE(CL_DEVICE_GFXIP_MAJOR_AMD, DeviceInfo::gfxip_major_amd)
#endif
#ifdef CL_DEVICE_GFXIP_MINOR_AMD
VALUE(CL_DEVICE_GFXIP_MINOR_AMD, DeviceInfo::gfxip_minor_amd)
#endif
#ifdef CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD
VALUE(CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD, DeviceInfo::available_async_queues_amd)
#endif
#ifdef CL_DEVICE_PARENT_DEVICE_EXT
VALUE(CL_DEVICE_PARENT_DEVICE_EXT, DeviceInfo::parent_device_ext)
#endif
#ifdef CL_DEVICE_PARTITION_TYPES_EXT
VALUE(CL_DEVICE_PARTITION_TYPES_EXT, DeviceInfo::partition_types_ext)
#endif
#ifdef CL_DEVICE_AFFINITY_DOMAINS_EXT
VALUE(CL_DEVICE_AFFINITY_DOMAINS_EXT, DeviceInfo::affinity_domains_ext)
#endif
#ifdef CL_DEVICE_REFERENCE_COUNT_EXT
VALUE(CL_DEVICE_REFERENCE_COUNT_EXT, DeviceInfo::reference_count_ext)
#endif
#ifdef CL_DEVICE_PARTITION_STYLE_EXT
VALUE(CL_DEVICE_PARTITION_STYLE_EXT, DeviceInfo::partition_style_ext)
#endif
#ifdef CL_DEVICE_ME_VERSION_INTEL
VALUE(CL_DEVICE_ME_VERSION_INTEL, DeviceInfo::me_version_intel)
#endif
#ifdef CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM
VALUE(CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM, DeviceInfo::ext_mem_padding_in_bytes_qcom)
#endif
#ifdef CL_DEVICE_PAGE_SIZE_QCOM
VALUE(CL_DEVICE_PAGE_SIZE_QCOM, DeviceInfo::page_size_qcom)
#endif
#ifdef CL_DEVICE_SVM_CAPABILITIES_ARM
VALUE(CL_DEVICE_SVM_CAPABILITIES_ARM, DeviceInfo::svm_capabilities_arm)
#endif
#ifdef CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM
VALUE(CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM, DeviceInfo::compute_units_bitfield_arm)
#endif
#ifdef CL_DEVICE_MEMORY_CAPABILITIES_IMG
VALUE(CL_DEVICE_MEMORY_CAPABILITIES_IMG, DeviceInfo::memory_capabilities_img)
#endif
#ifdef CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG
VALUE(CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG, DeviceInfo::workgroup_protection_svm_capabilities_img)
#endif
#ifdef CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG
VALUE(CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG, DeviceInfo::workgroup_protection_device_enqueue_capabilities_img)
#endif
#ifdef CL_DEVICE_SAFETY_MEM_SIZE_IMG
VALUE(CL_DEVICE_SAFETY_MEM_SIZE_IMG, DeviceInfo::safety_mem_size_img)
#endif
#ifdef CL_DEVICE_SPIR_VERSIONS
VALUE(CL_DEVICE_SPIR_VERSIONS, DeviceInfo::spir_versions)
#endif
#ifdef CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL
VALUE(CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL, DeviceInfo::simultaneous_interops_intel)
#endif
#ifdef CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL
VALUE(CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL, DeviceInfo::num_simultaneous_interops_intel)
#endif
#ifdef CL_DEVICE_SUB_GROUP_SIZES_INTEL
VALUE(CL_DEVICE_SUB_GROUP_SIZES_INTEL, DeviceInfo::sub_group_sizes_intel)
#endif
#ifdef CL_DEVICE_AVC_ME_VERSION_INTEL
VALUE(CL_DEVICE_AVC_ME_VERSION_INTEL, DeviceInfo::avc_me_version_intel)
#endif
#ifdef CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL
VALUE(CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL, DeviceInfo::avc_me_supports_texture_sampler_use_intel)
#endif
#ifdef CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL
VALUE(CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL, DeviceInfo::avc_me_supports_preemption_intel)
#endif
#ifdef CL_DEVICE_PCI_BUS_INFO_KHR
VALUE(CL_DEVICE_PCI_BUS_INFO_KHR, DeviceInfo::pci_bus_info_khr)
#endif
#ifdef CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL
VALUE(CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL, DeviceInfo::planar_yuv_max_width_intel)
#endif
#ifdef CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL
VALUE(CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL, DeviceInfo::planar_yuv_max_height_intel)
#endif
#ifdef CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL
VALUE(CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL, DeviceInfo::queue_family_properties_intel)
#endif
#ifdef CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL
VALUE(CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL, DeviceInfo::host_mem_capabilities_intel)
#endif
#ifdef CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL
VALUE(CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL, DeviceInfo::device_mem_capabilities_intel)
#endif
#ifdef CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL
VALUE(CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL, DeviceInfo::single_device_shared_mem_capabilities_intel)
#endif
#ifdef CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL
VALUE(CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL, DeviceInfo::cross_device_shared_mem_capabilities_intel)
#endif
#ifdef CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL
VALUE(CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL, DeviceInfo::shared_system_mem_capabilities_intel)
#endif
#ifdef CL_DEVICE_JOB_SLOTS_ARM
VALUE(CL_DEVICE_JOB_SLOTS_ARM, DeviceInfo::job_slots_arm)
#endif
#ifdef CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM
VALUE(CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM, DeviceInfo::scheduling_controls_capabilities_arm)
#endif
#ifdef CL_DEVICE_MAX_WARP_COUNT_ARM
VALUE(CL_DEVICE_MAX_WARP_COUNT_ARM, DeviceInfo::max_warp_count_arm)
#endif
#ifdef CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM
VALUE(CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM, DeviceInfo::supported_register_allocations_arm)
#endif
#ifdef CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM
VALUE(CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM, DeviceInfo::controlled_termination_capabilities_arm)
#endif
#ifdef CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG
VALUE(CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG, DeviceInfo::scheduling_controls_capabilities_img)
#endif
#ifdef CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT
VALUE(CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT, DeviceInfo::cxx_for_opencl_numeric_version_ext)
#endif
#ifdef CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT
VALUE(CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT, DeviceInfo::single_fp_atomic_capabilities_ext)
#endif
#ifdef CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT
VALUE(CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT, DeviceInfo::double_fp_atomic_capabilities_ext)
#endif
#ifdef CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT
VALUE(CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT, DeviceInfo::half_fp_atomic_capabilities_ext)
#endif
#ifdef CL_DEVICE_IP_VERSION_INTEL
VALUE(CL_DEVICE_IP_VERSION_INTEL, DeviceInfo::ip_version_intel)
#endif
#ifdef CL_DEVICE_ID_INTEL
VALUE(CL_DEVICE_ID_INTEL, DeviceInfo::id_intel)
#endif
#ifdef CL_DEVICE_NUM_SLICES_INTEL
VALUE(CL_DEVICE_NUM_SLICES_INTEL, DeviceInfo::num_slices_intel)
#endif
#ifdef CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL
VALUE(CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL, DeviceInfo::num_sub_slices_per_slice_intel)
#endif
#ifdef CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL
VALUE(CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL, DeviceInfo::num_eus_per_sub_slice_intel)
#endif
#ifdef CL_DEVICE_NUM_THREADS_PER_EU_INTEL
VALUE(CL_DEVICE_NUM_THREADS_PER_EU_INTEL, DeviceInfo::num_threads_per_eu_intel)
#endif
#ifdef CL_DEVICE_FEATURE_CAPABILITIES_INTEL
VALUE(CL_DEVICE_FEATURE_CAPABILITIES_INTEL, DeviceInfo::feature_capabilities_intel)
#endif
#ifdef CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED
VALUE(CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED, DeviceIntegerDotProductCapabilities::input_4x8bit_packed)
#endif
#ifdef CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT
VALUE(CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT, DeviceIntegerDotProductCapabilities::input_4x8bit)
#endif
#ifdef CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR
VALUE(CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR, DeviceIntegerDotProductCapabilitiesKhr::input_4x8bit_packed_khr)
#endif
#ifdef CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR
VALUE(CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR, DeviceIntegerDotProductCapabilitiesKhr::input_4x8bit_khr)
#endif
#ifdef CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR
VALUE(CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR, DeviceKernelClockCapabilitiesKhr::scope_device_khr)
#endif
#ifdef CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR
VALUE(CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR, DeviceKernelClockCapabilitiesKhr::scope_work_group_khr)
#endif
#ifdef CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR
VALUE(CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR, DeviceKernelClockCapabilitiesKhr::scope_sub_group_khr)
#endif
#ifdef CL_LOCAL
VALUE(CL_LOCAL, DeviceLocalMemType::local)
#endif
#ifdef CL_GLOBAL
VALUE(CL_GLOBAL, DeviceLocalMemType::global)
#endif
#ifdef CL_NONE
VALUE(CL_NONE, DeviceMemCacheType::none)
#endif
#ifdef CL_READ_ONLY_CACHE
VALUE(CL_READ_ONLY_CACHE, DeviceMemCacheType::read_only_cache)
#endif
#ifdef CL_READ_WRITE_CACHE
VALUE(CL_READ_WRITE_CACHE, DeviceMemCacheType::read_write_cache)
#endif
#ifdef CL_DEVICE_PARTITION_BY_COUNTS_LIST_END
VALUE(CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, DevicePartitionProperty::by_counts_list_end)
#endif
#ifdef CL_DEVICE_PARTITION_EQUALLY
VALUE(CL_DEVICE_PARTITION_EQUALLY, DevicePartitionProperty::equally)
#endif
#ifdef CL_DEVICE_PARTITION_BY_COUNTS
VALUE(CL_DEVICE_PARTITION_BY_COUNTS, DevicePartitionProperty::by_counts)
#endif
#ifdef CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN
VALUE(CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN, DevicePartitionProperty::by_affinity_domain)
#endif
#ifdef CL_PROPERTIES_LIST_END_EXT
VALUE(CL_PROPERTIES_LIST_END_EXT, DevicePartitionPropertyExt::properties_list_end_ext)
#endif
#ifdef CL_PARTITION_BY_COUNTS_LIST_END_EXT
VALUE(CL_PARTITION_BY_COUNTS_LIST_END_EXT, DevicePartitionPropertyExt::by_counts_list_end_ext)
#endif
#ifdef CL_PARTITION_BY_NAMES_LIST_END_EXT
VALUE(CL_PARTITION_BY_NAMES_LIST_END_EXT, DevicePartitionPropertyExt::by_names_list_end_ext)
#endif
#ifdef CL_AFFINITY_DOMAIN_L1_CACHE_EXT
VALUE(CL_AFFINITY_DOMAIN_L1_CACHE_EXT, DevicePartitionPropertyExt::affinity_domain_l1_cache_ext)
#endif
#ifdef CL_AFFINITY_DOMAIN_L2_CACHE_EXT
VALUE(CL_AFFINITY_DOMAIN_L2_CACHE_EXT, DevicePartitionPropertyExt::affinity_domain_l2_cache_ext)
#endif
#ifdef CL_AFFINITY_DOMAIN_L3_CACHE_EXT
VALUE(CL_AFFINITY_DOMAIN_L3_CACHE_EXT, DevicePartitionPropertyExt::affinity_domain_l3_cache_ext)
#endif
#ifdef CL_AFFINITY_DOMAIN_L4_CACHE_EXT
VALUE(CL_AFFINITY_DOMAIN_L4_CACHE_EXT, DevicePartitionPropertyExt::affinity_domain_l4_cache_ext)
#endif
#ifdef CL_AFFINITY_DOMAIN_NUMA_EXT
VALUE(CL_AFFINITY_DOMAIN_NUMA_EXT, DevicePartitionPropertyExt::affinity_domain_numa_ext)
#endif
#ifdef CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT
VALUE(CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT, DevicePartitionPropertyExt::affinity_domain_next_fissionable_ext)
#endif
#ifdef CL_DEVICE_PARTITION_EQUALLY_EXT
VALUE(CL_DEVICE_PARTITION_EQUALLY_EXT, DevicePartitionPropertyExt::equally_ext)
#endif
#ifdef CL_DEVICE_PARTITION_BY_COUNTS_EXT
VALUE(CL_DEVICE_PARTITION_BY_COUNTS_EXT, DevicePartitionPropertyExt::by_counts_ext)
#endif
#ifdef CL_DEVICE_PARTITION_BY_NAMES_EXT
VALUE(CL_DEVICE_PARTITION_BY_NAMES_EXT, DevicePartitionPropertyExt::by_names_ext)
#endif
#ifdef CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT
VALUE(CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT, DevicePartitionPropertyExt::by_affinity_domain_ext)
#endif
#ifdef CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM
VALUE(CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM, DeviceSchedulingControlsCapabilitiesArm::kernel_batching_arm)
#endif
#ifdef CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM
VALUE(CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM, DeviceSchedulingControlsCapabilitiesArm::workgroup_batch_size_arm)
#endif
#ifdef CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM
VALUE(CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM, DeviceSchedulingControlsCapabilitiesArm::workgroup_batch_size_modifier_arm)
#endif
#ifdef CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM
VALUE(CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM, DeviceSchedulingControlsCapabilitiesArm::deferred_flush_arm)
#endif
#ifdef CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM
VALUE(CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM, DeviceSchedulingControlsCapabilitiesArm::register_allocation_arm)
#endif
#ifdef CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM
VALUE(CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM, DeviceSchedulingControlsCapabilitiesArm::warp_throttling_arm)
#endif
#ifdef CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM
VALUE(CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM, DeviceSchedulingControlsCapabilitiesArm::compute_unit_batch_queue_size_arm)
#endif
#ifdef CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM
VALUE(CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM, DeviceSchedulingControlsCapabilitiesArm::compute_unit_limit_arm)
#endif
#ifdef CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG
VALUE(CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG, DeviceSchedulingControlsCapabilitiesImg::work_group_scheduling_algorithm_linear_order_img)
#endif
#ifdef CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG
VALUE(CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG, DeviceSchedulingControlsCapabilitiesImg::work_group_scheduling_algorithm_morton_order_img)
#endif
#ifdef CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG
VALUE(CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG, DeviceSchedulingControlsCapabilitiesImg::work_group_scheduling_algorithm_twod_morton_order_img)
#endif
#ifdef CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG
VALUE(CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG, DeviceSchedulingControlsCapabilitiesImg::work_group_scheduling_algorithm_threed_morton_order_img)
#endif
#ifdef CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG
VALUE(CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG, DeviceSchedulingControlsCapabilitiesImg::work_group_arbitration_algorithm_task_demand_img)
#endif
#ifdef CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG
VALUE(CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG, DeviceSchedulingControlsCapabilitiesImg::work_group_arbitration_algorithm_round_robin_img)
#endif
#ifdef CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG
VALUE(CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG, DeviceSchedulingControlsCapabilitiesImg::work_group_execute_count_img)
#endif
#ifdef CL_DEVICE_SVM_COARSE_GRAIN_BUFFER
VALUE(CL_DEVICE_SVM_COARSE_GRAIN_BUFFER, DeviceSvmCapabilities::coarse_grain_buffer)
#endif
#ifdef CL_DEVICE_SVM_FINE_GRAIN_BUFFER
VALUE(CL_DEVICE_SVM_FINE_GRAIN_BUFFER, DeviceSvmCapabilities::fine_grain_buffer)
#endif
#ifdef CL_DEVICE_SVM_FINE_GRAIN_SYSTEM
VALUE(CL_DEVICE_SVM_FINE_GRAIN_SYSTEM, DeviceSvmCapabilities::fine_grain_system)
#endif
#ifdef CL_DEVICE_SVM_ATOMICS
VALUE(CL_DEVICE_SVM_ATOMICS, DeviceSvmCapabilities::atomics)
#endif
#ifdef CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM
VALUE(CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM, DeviceSvmCapabilitiesArm::coarse_grain_buffer_arm)
#endif
#ifdef CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM
VALUE(CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM, DeviceSvmCapabilitiesArm::fine_grain_buffer_arm)
#endif
#ifdef CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM
VALUE(CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM, DeviceSvmCapabilitiesArm::fine_grain_system_arm)
#endif
#ifdef CL_DEVICE_SVM_ATOMICS_ARM
VALUE(CL_DEVICE_SVM_ATOMICS_ARM, DeviceSvmCapabilitiesArm::atomics_arm)
#endif
#ifdef CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR
VALUE(CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR, DeviceTerminateCapabilityKhr::context_khr)
#endif
#ifdef CL_DEVICE_TYPE_DEFAULT
VALUE(CL_DEVICE_TYPE_DEFAULT, DeviceType::default_)
#endif
#ifdef CL_DEVICE_TYPE_CPU
VALUE(CL_DEVICE_TYPE_CPU, DeviceType::cpu)
#endif
#ifdef CL_DEVICE_TYPE_GPU
VALUE(CL_DEVICE_TYPE_GPU, DeviceType::gpu)
#endif
#ifdef CL_DEVICE_TYPE_ACCELERATOR
VALUE(CL_DEVICE_TYPE_ACCELERATOR, DeviceType::accelerator)
#endif
#ifdef CL_DEVICE_TYPE_CUSTOM
VALUE(CL_DEVICE_TYPE_CUSTOM, DeviceType::custom)
#endif
#ifdef CL_DEVICE_TYPE_ALL
VALUE(CL_DEVICE_TYPE_ALL, DeviceType::all)
#endif
#ifdef CL_DEVICE_TYPE_RESERVED0_QCOM
VALUE(CL_DEVICE_TYPE_RESERVED0_QCOM, DeviceType::reserved0_qcom)
#endif
#ifdef CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL
VALUE(CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL, DeviceUnifiedSharedMemoryCapabilitiesIntel::access_intel)
#endif
#ifdef CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL
VALUE(CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL, DeviceUnifiedSharedMemoryCapabilitiesIntel::atomic_access_intel)
#endif
#ifdef CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL
VALUE(CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL, DeviceUnifiedSharedMemoryCapabilitiesIntel::concurrent_access_intel)
#endif
#ifdef CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL
VALUE(CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL, DeviceUnifiedSharedMemoryCapabilitiesIntel::concurrent_atomic_access_intel)
#endif
#ifdef CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL
VALUE(CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL, DiagnosticVerboseLevelIntel::context_diagnostics_level_all_intel)
#endif
#ifdef CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL
VALUE(CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL, DiagnosticVerboseLevelIntel::context_diagnostics_level_good_intel)
#endif
#ifdef CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL
VALUE(CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL, DiagnosticVerboseLevelIntel::context_diagnostics_level_bad_intel)
#endif
#ifdef CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL
VALUE(CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL, DiagnosticVerboseLevelIntel::context_diagnostics_level_neutral_intel)
#endif
#ifdef CL_PREFERRED_DEVICES_FOR_DX9_INTEL
VALUE(CL_PREFERRED_DEVICES_FOR_DX9_INTEL, Dx9DeviceSetIntel::preferred_devices_for_dx9_intel)
#endif
#ifdef CL_ALL_DEVICES_FOR_DX9_INTEL
VALUE(CL_ALL_DEVICES_FOR_DX9_INTEL, Dx9DeviceSetIntel::all_devices_for_dx9_intel)
#endif
#ifdef CL_D3D9_DEVICE_INTEL
VALUE(CL_D3D9_DEVICE_INTEL, Dx9DeviceSourceIntel::d3d9_device_intel)
#endif
#ifdef CL_D3D9EX_DEVICE_INTEL
VALUE(CL_D3D9EX_DEVICE_INTEL, Dx9DeviceSourceIntel::d3d9ex_device_intel)
#endif
#ifdef CL_DXVA_DEVICE_INTEL
VALUE(CL_DXVA_DEVICE_INTEL, Dx9DeviceSourceIntel::dxva_device_intel)
#endif
#ifdef CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR
VALUE(CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR, Dx9MediaAdapterSetKhr::preferred_devices_for_dx9_media_adapter_khr)
#endif
#ifdef CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR
VALUE(CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR, Dx9MediaAdapterSetKhr::all_devices_for_dx9_media_adapter_khr)
#endif
#ifdef CL_ADAPTER_D3D9_KHR
VALUE(CL_ADAPTER_D3D9_KHR, Dx9MediaAdapterTypeKhr::d3d9_khr)
#endif
#ifdef CL_ADAPTER_D3D9EX_KHR
VALUE(CL_ADAPTER_D3D9EX_KHR, Dx9MediaAdapterTypeKhr::d3d9ex_khr)
#endif
#ifdef CL_ADAPTER_DXVA_KHR
VALUE(CL_ADAPTER_DXVA_KHR, Dx9MediaAdapterTypeKhr::dxva_khr)
#endif
#ifdef CL_EGL_YUV_PLANE_INTEL
VALUE(CL_EGL_YUV_PLANE_INTEL, EglImagePropertyKhr::yuv_plane_intel)
#endif
#ifdef CL_EVENT_COMMAND_QUEUE
VALUE(CL_EVENT_COMMAND_QUEUE, EventInfo::command_queue)
#endif
#ifdef CL_EVENT_COMMAND_TYPE
VALUE(CL_EVENT_COMMAND_TYPE, EventInfo::command_type)
#endif
#ifdef CL_EVENT_REFERENCE_COUNT
VALUE(CL_EVENT_REFERENCE_COUNT, EventInfo::reference_count)
#endif
#ifdef CL_EVENT_COMMAND_EXECUTION_STATUS
VALUE(CL_EVENT_COMMAND_EXECUTION_STATUS, EventInfo::command_execution_status)
#endif
#ifdef CL_EVENT_CONTEXT
VALUE(CL_EVENT_CONTEXT, EventInfo::context)
#endif
#ifdef CL_EVENT_COMMAND_TERMINATION_REASON_ARM
VALUE(CL_EVENT_COMMAND_TERMINATION_REASON_ARM, EventInfo::command_termination_reason_arm)
#endif
#ifdef CL_COMPLETE
VALUE(CL_COMPLETE, ExecutionStatus::complete)
#endif
#ifdef CL_RUNNING
VALUE(CL_RUNNING, ExecutionStatus::running)
#endif
#ifdef CL_SUBMITTED
VALUE(CL_SUBMITTED, ExecutionStatus::submitted)
#endif
#ifdef CL_QUEUED
VALUE(CL_QUEUED, ExecutionStatus::queued)
#endif
#ifdef CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR
VALUE(CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR, ExternalMemoryHandleTypeKhr::opaque_fd_khr)
#endif
#ifdef CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR
VALUE(CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR, ExternalMemoryHandleTypeKhr::opaque_win32_khr)
#endif
#ifdef CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR
VALUE(CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR, ExternalMemoryHandleTypeKhr::opaque_win32_kmt_khr)
#endif
#ifdef CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR
VALUE(CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR, ExternalMemoryHandleTypeKhr::dma_buf_khr)
#endif
#ifdef CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR
VALUE(CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR, ExternalMemoryHandleTypeKhr::opaque_win32_name_khr)
#endif
#ifdef CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR
VALUE(CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR, ExternalMemoryHandleTypeKhr::android_hardware_buffer_khr)
#endif
#ifdef CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR
VALUE(CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR, ExternalSemaphoreHandleTypeKhr::opaque_fd_khr)
#endif
#ifdef CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR
VALUE(CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR, ExternalSemaphoreHandleTypeKhr::opaque_win32_khr)
#endif
#ifdef CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR
VALUE(CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR, ExternalSemaphoreHandleTypeKhr::opaque_win32_kmt_khr)
#endif
#ifdef CL_SEMAPHORE_HANDLE_SYNC_FD_KHR
VALUE(CL_SEMAPHORE_HANDLE_SYNC_FD_KHR, ExternalSemaphoreHandleTypeKhr::sync_fd_khr)
#endif
#ifdef CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR
VALUE(CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR, ExternalSemaphoreHandleTypeKhr::d3d12_fence_khr)
#endif
#ifdef CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR
VALUE(CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR, ExternalSemaphoreHandleTypeKhr::opaque_win32_name_khr)
#endif
#ifdef CL_FILTER_NEAREST
VALUE(CL_FILTER_NEAREST, FilterMode::nearest)
#endif
#ifdef CL_FILTER_LINEAR
VALUE(CL_FILTER_LINEAR, FilterMode::linear)
#endif
#ifdef CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR
VALUE(CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR, GlContextInfo::current_device_for_gl_context_khr)
#endif
#ifdef CL_DEVICES_FOR_GL_CONTEXT_KHR
VALUE(CL_DEVICES_FOR_GL_CONTEXT_KHR, GlContextInfo::devices_for_gl_context_khr)
#endif
#ifdef CL_GL_OBJECT_BUFFER
VALUE(CL_GL_OBJECT_BUFFER, GlObjectType::buffer)
#endif
#ifdef CL_GL_OBJECT_TEXTURE2D
VALUE(CL_GL_OBJECT_TEXTURE2D, GlObjectType::texture2d)
#endif
#ifdef CL_GL_OBJECT_TEXTURE3D
VALUE(CL_GL_OBJECT_TEXTURE3D, GlObjectType::texture3d)
#endif
#ifdef CL_GL_OBJECT_RENDERBUFFER
VALUE(CL_GL_OBJECT_RENDERBUFFER, GlObjectType::renderbuffer)
#endif
#ifdef CL_GL_OBJECT_TEXTURE2D_ARRAY
VALUE(CL_GL_OBJECT_TEXTURE2D_ARRAY, GlObjectType::texture2d_array)
#endif
#ifdef CL_GL_OBJECT_TEXTURE1D
VALUE(CL_GL_OBJECT_TEXTURE1D, GlObjectType::texture1d)
#endif
#ifdef CL_GL_OBJECT_TEXTURE1D_ARRAY
VALUE(CL_GL_OBJECT_TEXTURE1D_ARRAY, GlObjectType::texture1d_array)
#endif
#ifdef CL_GL_OBJECT_TEXTURE_BUFFER
VALUE(CL_GL_OBJECT_TEXTURE_BUFFER, GlObjectType::texture_buffer)
#endif
#ifdef CL_GL_TEXTURE_TARGET
VALUE(CL_GL_TEXTURE_TARGET, GlTextureInfo::target)
#endif
#ifdef CL_GL_MIPMAP_LEVEL
VALUE(CL_GL_MIPMAP_LEVEL, GlTextureInfo::mipmap_level)
#endif
#ifdef CL_GL_NUM_SAMPLES
VALUE(CL_GL_NUM_SAMPLES, GlTextureInfo::num_samples)
#endif
#ifdef CL_ICDL_OCL_VERSION
VALUE(CL_ICDL_OCL_VERSION, IcdlInfo::ocl_version)
#endif
#ifdef CL_ICDL_VERSION
VALUE(CL_ICDL_VERSION, IcdlInfo::version)
#endif
#ifdef CL_ICDL_NAME
VALUE(CL_ICDL_NAME, IcdlInfo::name)
#endif
#ifdef CL_ICDL_VENDOR
VALUE(CL_ICDL_VENDOR, IcdlInfo::vendor)
#endif
#ifdef CL_IMAGE_FORMAT
VALUE(CL_IMAGE_FORMAT, ImageInfo::format)
#endif
#ifdef CL_IMAGE_ELEMENT_SIZE
VALUE(CL_IMAGE_ELEMENT_SIZE, ImageInfo::element_size)
#endif
#ifdef CL_IMAGE_ROW_PITCH
VALUE(CL_IMAGE_ROW_PITCH, ImageInfo::row_pitch)
#endif
#ifdef CL_IMAGE_SLICE_PITCH
VALUE(CL_IMAGE_SLICE_PITCH, ImageInfo::slice_pitch)
#endif
#ifdef CL_IMAGE_WIDTH
VALUE(CL_IMAGE_WIDTH, ImageInfo::width)
#endif
#ifdef CL_IMAGE_HEIGHT
VALUE(CL_IMAGE_HEIGHT, ImageInfo::height)
#endif
#ifdef CL_IMAGE_DEPTH
VALUE(CL_IMAGE_DEPTH, ImageInfo::depth)
#endif
#ifdef CL_IMAGE_ARRAY_SIZE
VALUE(CL_IMAGE_ARRAY_SIZE, ImageInfo::array_size)
#endif
#ifdef CL_IMAGE_BUFFER
VALUE(CL_IMAGE_BUFFER, ImageInfo::buffer)
#endif
#ifdef CL_IMAGE_NUM_MIP_LEVELS
VALUE(CL_IMAGE_NUM_MIP_LEVELS, ImageInfo::num_mip_levels)
#endif
#ifdef CL_IMAGE_NUM_SAMPLES
VALUE(CL_IMAGE_NUM_SAMPLES, ImageInfo::num_samples)
#endif
#ifdef CL_IMAGE_DX9_MEDIA_PLANE_KHR
VALUE(CL_IMAGE_DX9_MEDIA_PLANE_KHR, ImageInfo::dx9_media_plane_khr)
#endif
#ifdef CL_IMAGE_D3D10_SUBRESOURCE_KHR
VALUE(CL_IMAGE_D3D10_SUBRESOURCE_KHR, ImageInfo::d3d10_subresource_khr)
#endif
#ifdef CL_IMAGE_D3D11_SUBRESOURCE_KHR
VALUE(CL_IMAGE_D3D11_SUBRESOURCE_KHR, ImageInfo::d3d11_subresource_khr)
#endif
#ifdef CL_IMAGE_DX9_PLANE_INTEL
VALUE(CL_IMAGE_DX9_PLANE_INTEL, ImageInfo::dx9_plane_intel)
#endif
#ifdef CL_IMAGE_VA_API_PLANE_INTEL
VALUE(CL_IMAGE_VA_API_PLANE_INTEL, ImageInfo::va_api_plane_intel)
#endif
#ifdef CL_IMAGE_ROW_ALIGNMENT_QCOM
VALUE(CL_IMAGE_ROW_ALIGNMENT_QCOM, ImagePitchInfoQcom::row_alignment_qcom)
#endif
#ifdef CL_IMAGE_SLICE_ALIGNMENT_QCOM
VALUE(CL_IMAGE_SLICE_ALIGNMENT_QCOM, ImagePitchInfoQcom::slice_alignment_qcom)
#endif
#ifdef CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT
VALUE(CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT, ImageRequirementsInfoExt::row_pitch_alignment_ext)
#endif
#ifdef CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT
VALUE(CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT, ImageRequirementsInfoExt::slice_pitch_alignment_ext)
#endif
#ifdef CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT
VALUE(CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT, ImageRequirementsInfoExt::base_address_alignment_ext)
#endif
#ifdef CL_IMAGE_REQUIREMENTS_SIZE_EXT
VALUE(CL_IMAGE_REQUIREMENTS_SIZE_EXT, ImageRequirementsInfoExt::size_ext)
#endif
#ifdef CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT
VALUE(CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT, ImageRequirementsInfoExt::max_width_ext)
#endif
#ifdef CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT
VALUE(CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT, ImageRequirementsInfoExt::max_height_ext)
#endif
#ifdef CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT
VALUE(CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT, ImageRequirementsInfoExt::max_depth_ext)
#endif
#ifdef CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT
VALUE(CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT, ImageRequirementsInfoExt::max_array_size_ext)
#endif
#ifdef CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM
VALUE(CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM, ImportPropertyArm::memory_whole_allocation_arm)
#endif
#ifdef CL_IMPORT_TYPE_ARM
VALUE(CL_IMPORT_TYPE_ARM, ImportPropertyArm::type_arm)
#endif
#ifdef CL_IMPORT_TYPE_HOST_ARM
VALUE(CL_IMPORT_TYPE_HOST_ARM, ImportPropertyArm::type_host_arm)
#endif
#ifdef CL_IMPORT_TYPE_DMA_BUF_ARM
VALUE(CL_IMPORT_TYPE_DMA_BUF_ARM, ImportPropertyArm::type_dma_buf_arm)
#endif
#ifdef CL_IMPORT_TYPE_PROTECTED_ARM
VALUE(CL_IMPORT_TYPE_PROTECTED_ARM, ImportPropertyArm::type_protected_arm)
#endif
#ifdef CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM
VALUE(CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM, ImportPropertyArm::type_android_hardware_buffer_arm)
#endif
#ifdef CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM
VALUE(CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM, ImportPropertyArm::dma_buf_data_consistency_with_host_arm)
#endif
#ifdef CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM
VALUE(CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM, ImportPropertyArm::android_hardware_buffer_plane_index_arm)
#endif
#ifdef CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM
VALUE(CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM, ImportPropertyArm::android_hardware_buffer_layer_index_arm)
#endif
#ifdef CL_KERNEL_ARG_ACCESS_READ_ONLY
VALUE(CL_KERNEL_ARG_ACCESS_READ_ONLY, KernelArgAccessQualifier::read_only)
#endif
#ifdef CL_KERNEL_ARG_ACCESS_WRITE_ONLY
VALUE(CL_KERNEL_ARG_ACCESS_WRITE_ONLY, KernelArgAccessQualifier::write_only)
#endif
#ifdef CL_KERNEL_ARG_ACCESS_READ_WRITE
VALUE(CL_KERNEL_ARG_ACCESS_READ_WRITE, KernelArgAccessQualifier::read_write)
#endif
#ifdef CL_KERNEL_ARG_ACCESS_NONE
VALUE(CL_KERNEL_ARG_ACCESS_NONE, KernelArgAccessQualifier::none)
#endif
#ifdef CL_KERNEL_ARG_ADDRESS_GLOBAL
VALUE(CL_KERNEL_ARG_ADDRESS_GLOBAL, KernelArgAddressQualifier::global)
#endif
#ifdef CL_KERNEL_ARG_ADDRESS_LOCAL
VALUE(CL_KERNEL_ARG_ADDRESS_LOCAL, KernelArgAddressQualifier::local)
#endif
#ifdef CL_KERNEL_ARG_ADDRESS_CONSTANT
VALUE(CL_KERNEL_ARG_ADDRESS_CONSTANT, KernelArgAddressQualifier::constant)
#endif
#ifdef CL_KERNEL_ARG_ADDRESS_PRIVATE
VALUE(CL_KERNEL_ARG_ADDRESS_PRIVATE, KernelArgAddressQualifier::private_)
#endif
#ifdef CL_KERNEL_ARG_ADDRESS_QUALIFIER
VALUE(CL_KERNEL_ARG_ADDRESS_QUALIFIER, KernelArgInfo::address_qualifier)
#endif
#ifdef CL_KERNEL_ARG_ACCESS_QUALIFIER
VALUE(CL_KERNEL_ARG_ACCESS_QUALIFIER, KernelArgInfo::access_qualifier)
#endif
#ifdef CL_KERNEL_ARG_TYPE_NAME
VALUE(CL_KERNEL_ARG_TYPE_NAME, KernelArgInfo::type_name)
#endif
#ifdef CL_KERNEL_ARG_TYPE_QUALIFIER
VALUE(CL_KERNEL_ARG_TYPE_QUALIFIER, KernelArgInfo::type_qualifier)
#endif
#ifdef CL_KERNEL_ARG_NAME
VALUE(CL_KERNEL_ARG_NAME, KernelArgInfo::name)
#endif
#ifdef CL_KERNEL_ARG_TYPE_NONE
VALUE(CL_KERNEL_ARG_TYPE_NONE, KernelArgTypeQualifier::none)
#endif
#ifdef CL_KERNEL_ARG_TYPE_CONST
VALUE(CL_KERNEL_ARG_TYPE_CONST, KernelArgTypeQualifier::const_)
#endif
#ifdef CL_KERNEL_ARG_TYPE_RESTRICT
VALUE(CL_KERNEL_ARG_TYPE_RESTRICT, KernelArgTypeQualifier::restrict_)
#endif
#ifdef CL_KERNEL_ARG_TYPE_VOLATILE
VALUE(CL_KERNEL_ARG_TYPE_VOLATILE, KernelArgTypeQualifier::volatile_)
#endif
#ifdef CL_KERNEL_ARG_TYPE_PIPE
VALUE(CL_KERNEL_ARG_TYPE_PIPE, KernelArgTypeQualifier::pipe)
#endif
#ifdef CL_KERNEL_EXEC_INFO_SVM_PTRS
VALUE(CL_KERNEL_EXEC_INFO_SVM_PTRS, KernelExecInfo::svm_ptrs)
#endif
#ifdef CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM
VALUE(CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM, KernelExecInfo::svm_fine_grain_system)
#endif
#ifdef CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR
VALUE(CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR, KernelExecInfo::svm_indirect_access_khr)
#endif
#ifdef CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM
VALUE(CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM, KernelExecInfo::workgroup_batch_size_arm)
#endif
#ifdef CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM
VALUE(CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM, KernelExecInfo::workgroup_batch_size_modifier_arm)
#endif
#ifdef CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM
VALUE(CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM, KernelExecInfo::warp_count_limit_arm)
#endif
#ifdef CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM
VALUE(CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM, KernelExecInfo::compute_unit_max_queued_batches_arm)
#endif
#ifdef CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL
VALUE(CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL, KernelExecInfo::indirect_host_access_intel)
#endif
#ifdef CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL
VALUE(CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL, KernelExecInfo::indirect_device_access_intel)
#endif
#ifdef CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL
VALUE(CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL, KernelExecInfo::indirect_shared_access_intel)
#endif
#ifdef CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL
VALUE(CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL, KernelExecInfo::usm_ptrs_intel)
#endif
#ifdef CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT
VALUE(CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT, KernelExecInfo::device_ptrs_ext)
#endif
#ifdef CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM
VALUE(CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM, KernelExecInfoArm::svm_ptrs_arm)
#endif
#ifdef CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM
VALUE(CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM, KernelExecInfoArm::svm_fine_grain_system_arm)
#endif
#ifdef CL_KERNEL_FUNCTION_NAME
VALUE(CL_KERNEL_FUNCTION_NAME, KernelInfo::function_name)
#endif
#ifdef CL_KERNEL_NUM_ARGS
VALUE(CL_KERNEL_NUM_ARGS, KernelInfo::num_args)
#endif
#ifdef CL_KERNEL_REFERENCE_COUNT
VALUE(CL_KERNEL_REFERENCE_COUNT, KernelInfo::reference_count)
#endif
#ifdef CL_KERNEL_CONTEXT
VALUE(CL_KERNEL_CONTEXT, KernelInfo::context)
#endif
#ifdef CL_KERNEL_PROGRAM
VALUE(CL_KERNEL_PROGRAM, KernelInfo::program)
#endif
#ifdef CL_KERNEL_ATTRIBUTES
VALUE(CL_KERNEL_ATTRIBUTES, KernelInfo::attributes)
#endif
#ifdef CL_KERNEL_MAX_WARP_COUNT_ARM
VALUE(CL_KERNEL_MAX_WARP_COUNT_ARM, KernelInfo::max_warp_count_arm)
#endif
#ifdef CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT
VALUE(CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, KernelSubGroupInfo::local_size_for_sub_group_count)
#endif
#ifdef CL_KERNEL_MAX_NUM_SUB_GROUPS
VALUE(CL_KERNEL_MAX_NUM_SUB_GROUPS, KernelSubGroupInfo::max_num_sub_groups)
#endif
#ifdef CL_KERNEL_COMPILE_NUM_SUB_GROUPS
VALUE(CL_KERNEL_COMPILE_NUM_SUB_GROUPS, KernelSubGroupInfo::compile_num_sub_groups)
#endif
#ifdef CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE
VALUE(CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, KernelSubGroupInfo::max_sub_group_size_for_ndrange)
#endif
#ifdef CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE
VALUE(CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, KernelSubGroupInfo::sub_group_count_for_ndrange)
#endif
#ifdef CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR
VALUE(CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR, KernelSubGroupInfo::max_sub_group_size_for_ndrange_khr)
#endif
#ifdef CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR
VALUE(CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR, KernelSubGroupInfo::sub_group_count_for_ndrange_khr)
#endif
#ifdef CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL
VALUE(CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL, KernelSubGroupInfo::compile_sub_group_size_intel)
#endif
#ifdef CL_KERNEL_WORK_GROUP_SIZE
VALUE(CL_KERNEL_WORK_GROUP_SIZE, KernelWorkGroupInfo::work_group_size)
#endif
#ifdef CL_KERNEL_COMPILE_WORK_GROUP_SIZE
VALUE(CL_KERNEL_COMPILE_WORK_GROUP_SIZE, KernelWorkGroupInfo::compile_work_group_size)
#endif
#ifdef CL_KERNEL_LOCAL_MEM_SIZE
VALUE(CL_KERNEL_LOCAL_MEM_SIZE, KernelWorkGroupInfo::local_mem_size)
#endif
#ifdef CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE
VALUE(CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, KernelWorkGroupInfo::preferred_work_group_size_multiple)
#endif
#ifdef CL_KERNEL_PRIVATE_MEM_SIZE
VALUE(CL_KERNEL_PRIVATE_MEM_SIZE, KernelWorkGroupInfo::private_mem_size)
#endif
#ifdef CL_KERNEL_GLOBAL_WORK_SIZE
VALUE(CL_KERNEL_GLOBAL_WORK_SIZE, KernelWorkGroupInfo::global_work_size)
#endif
#ifdef CL_KERNEL_SPILL_MEM_SIZE_INTEL
VALUE(CL_KERNEL_SPILL_MEM_SIZE_INTEL, KernelWorkGroupInfo::spill_mem_size_intel)
#endif
#ifdef CL_KERNEL_ALLOCATIONS_INFO_INTEL
VALUE(CL_KERNEL_ALLOCATIONS_INFO_INTEL, KernelWorkGroupInfo::allocations_info_intel)
#endif
#ifdef CL_KHRONOS_VENDOR_ID_CODEPLAY
VALUE(CL_KHRONOS_VENDOR_ID_CODEPLAY, KhronosVendorId::codeplay)
#endif
#ifdef CL_KHRONOS_VENDOR_ID_POCL
VALUE(CL_KHRONOS_VENDOR_ID_POCL, KhronosVendorId::pocl)
#endif
#ifdef CL_LAYER_API_VERSION
VALUE(CL_LAYER_API_VERSION, LayerInfo::api_version)
#endif
#ifdef CL_LAYER_NAME
VALUE(CL_LAYER_NAME, LayerInfo::name)
#endif
#ifdef CL_MAP_READ
VALUE(CL_MAP_READ, MapFlags::read)
#endif
#ifdef CL_MAP_WRITE
VALUE(CL_MAP_WRITE, MapFlags::write)
#endif
#ifdef CL_MAP_WRITE_INVALIDATE_REGION
VALUE(CL_MAP_WRITE_INVALIDATE_REGION, MapFlags::write_invalidate_region)
#endif
#ifdef CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG
VALUE(CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG, MemAllocFlagsImg::relax_requirements_img)
#endif
#ifdef CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG
VALUE(CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG, MemAllocFlagsImg::gpu_write_combine_img)
#endif
#ifdef CL_MEM_ALLOC_GPU_CACHED_IMG
VALUE(CL_MEM_ALLOC_GPU_CACHED_IMG, MemAllocFlagsImg::gpu_cached_img)
#endif
#ifdef CL_MEM_ALLOC_CPU_LOCAL_IMG
VALUE(CL_MEM_ALLOC_CPU_LOCAL_IMG, MemAllocFlagsImg::cpu_local_img)
#endif
#ifdef CL_MEM_ALLOC_GPU_LOCAL_IMG
VALUE(CL_MEM_ALLOC_GPU_LOCAL_IMG, MemAllocFlagsImg::gpu_local_img)
#endif
#ifdef CL_MEM_ALLOC_GPU_PRIVATE_IMG
VALUE(CL_MEM_ALLOC_GPU_PRIVATE_IMG, MemAllocFlagsImg::gpu_private_img)
#endif
#ifdef CL_MEM_ALLOC_WRITE_COMBINED_INTEL
VALUE(CL_MEM_ALLOC_WRITE_COMBINED_INTEL, MemAllocFlagsIntel::write_combined_intel)
#endif
#ifdef CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL
VALUE(CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL, MemAllocFlagsIntel::initial_placement_device_intel)
#endif
#ifdef CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL
VALUE(CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL, MemAllocFlagsIntel::initial_placement_host_intel)
#endif
#ifdef CL_MEM_READ_WRITE
VALUE(CL_MEM_READ_WRITE, MemFlags::read_write)
#endif
#ifdef CL_MEM_WRITE_ONLY
VALUE(CL_MEM_WRITE_ONLY, MemFlags::write_only)
#endif
#ifdef CL_MEM_READ_ONLY
VALUE(CL_MEM_READ_ONLY, MemFlags::read_only)
#endif
#ifdef CL_MEM_USE_HOST_PTR
VALUE(CL_MEM_USE_HOST_PTR, MemFlags::use_host_ptr)
#endif
#ifdef CL_MEM_ALLOC_HOST_PTR
VALUE(CL_MEM_ALLOC_HOST_PTR, MemFlags::alloc_host_ptr)
#endif
#ifdef CL_MEM_COPY_HOST_PTR
VALUE(CL_MEM_COPY_HOST_PTR, MemFlags::copy_host_ptr)
#endif
#ifdef CL_MEM_HOST_WRITE_ONLY
VALUE(CL_MEM_HOST_WRITE_ONLY, MemFlags::host_write_only)
#endif
#ifdef CL_MEM_HOST_READ_ONLY
VALUE(CL_MEM_HOST_READ_ONLY, MemFlags::host_read_only)
#endif
#ifdef CL_MEM_HOST_NO_ACCESS
VALUE(CL_MEM_HOST_NO_ACCESS, MemFlags::host_no_access)
#endif
#ifdef CL_MEM_SVM_FINE_GRAIN_BUFFER
VALUE(CL_MEM_SVM_FINE_GRAIN_BUFFER, MemFlags::svm_fine_grain_buffer)
#endif
#ifdef CL_MEM_SVM_ATOMICS
VALUE(CL_MEM_SVM_ATOMICS, MemFlags::svm_atomics)
#endif
#ifdef CL_MEM_KERNEL_READ_AND_WRITE
VALUE(CL_MEM_KERNEL_READ_AND_WRITE, MemFlags::kernel_read_and_write)
#endif
#ifdef CL_MEM_IMMUTABLE_EXT
VALUE(CL_MEM_IMMUTABLE_EXT, MemFlags::immutable_ext)
#endif
#ifdef CL_MEM_FORCE_HOST_MEMORY_INTEL
VALUE(CL_MEM_FORCE_HOST_MEMORY_INTEL, MemFlags::force_host_memory_intel)
#endif
#ifdef CL_MEM_RESERVED21_INTEL
VALUE(CL_MEM_RESERVED21_INTEL, MemFlags::reserved21_intel)
#endif
#ifdef CL_MEM_RESERVED22_INTEL
VALUE(CL_MEM_RESERVED22_INTEL, MemFlags::reserved22_intel)
#endif
#ifdef CL_MEM_NO_ACCESS_INTEL
VALUE(CL_MEM_NO_ACCESS_INTEL, MemFlags::no_access_intel)
#endif
#ifdef CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL
VALUE(CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL, MemFlags::access_flags_unrestricted_intel)
#endif
#ifdef CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG
VALUE(CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG, MemFlags::use_uncached_cpu_memory_img)
#endif
#ifdef CL_MEM_USE_CACHED_CPU_MEMORY_IMG
VALUE(CL_MEM_USE_CACHED_CPU_MEMORY_IMG, MemFlags::use_cached_cpu_memory_img)
#endif
#ifdef CL_MEM_USE_GRALLOC_PTR_IMG
VALUE(CL_MEM_USE_GRALLOC_PTR_IMG, MemFlags::use_gralloc_ptr_img)
#endif
#ifdef CL_MEM_EXT_HOST_PTR_QCOM
VALUE(CL_MEM_EXT_HOST_PTR_QCOM, MemFlags::ext_host_ptr_qcom)
#endif
#ifdef CL_MEM_RESERVED0_ARM
VALUE(CL_MEM_RESERVED0_ARM, MemFlags::reserved0_arm)
#endif
#ifdef CL_MEM_RESERVED1_ARM
VALUE(CL_MEM_RESERVED1_ARM, MemFlags::reserved1_arm)
#endif
#ifdef CL_MEM_RESERVED2_ARM
VALUE(CL_MEM_RESERVED2_ARM, MemFlags::reserved2_arm)
#endif
#ifdef CL_MEM_RESERVED3_ARM
VALUE(CL_MEM_RESERVED3_ARM, MemFlags::reserved3_arm)
#endif
#ifdef CL_MEM_PROTECTED_ALLOC_ARM
VALUE(CL_MEM_PROTECTED_ALLOC_ARM, MemFlags::protected_alloc_arm)
#endif
#ifdef CL_MEM_RESERVED0_QCOM
VALUE(CL_MEM_RESERVED0_QCOM, MemFlags::reserved0_qcom)
#endif
#ifdef CL_MEM_RESERVED1_QCOM
VALUE(CL_MEM_RESERVED1_QCOM, MemFlags::reserved1_qcom)
#endif
#ifdef CL_MEM_RESERVED2_QCOM
VALUE(CL_MEM_RESERVED2_QCOM, MemFlags::reserved2_qcom)
#endif
#ifdef CL_MEM_RESERVED3_QCOM
VALUE(CL_MEM_RESERVED3_QCOM, MemFlags::reserved3_qcom)
#endif
#ifdef CL_MEM_TYPE
VALUE(CL_MEM_TYPE, MemInfo::type)
#endif
#ifdef CL_MEM_FLAGS
VALUE(CL_MEM_FLAGS, MemInfo::flags)
#endif
#ifdef CL_MEM_SIZE
VALUE(CL_MEM_SIZE, MemInfo::size)
#endif
#ifdef CL_MEM_HOST_PTR
VALUE(CL_MEM_HOST_PTR, MemInfo::host_ptr)
#endif
#ifdef CL_MEM_MAP_COUNT
VALUE(CL_MEM_MAP_COUNT, MemInfo::map_count)
#endif
#ifdef CL_MEM_REFERENCE_COUNT
VALUE(CL_MEM_REFERENCE_COUNT, MemInfo::reference_count)
#endif
#ifdef CL_MEM_CONTEXT
VALUE(CL_MEM_CONTEXT, MemInfo::context)
#endif
#ifdef CL_MEM_ASSOCIATED_MEMOBJECT
VALUE(CL_MEM_ASSOCIATED_MEMOBJECT, MemInfo::associated_memobject)
#endif
#ifdef CL_MEM_OFFSET
VALUE(CL_MEM_OFFSET, MemInfo::offset)
#endif
#ifdef CL_MEM_USES_SVM_POINTER
VALUE(CL_MEM_USES_SVM_POINTER, MemInfo::uses_svm_pointer)
#endif
#ifdef CL_MEM_PROPERTIES
VALUE(CL_MEM_PROPERTIES, MemInfo::properties)
#endif
#ifdef CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR
VALUE(CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR, MemInfo::dx9_media_adapter_type_khr)
#endif
#ifdef CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR
VALUE(CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR, MemInfo::dx9_media_surface_info_khr)
#endif
#ifdef CL_MEM_D3D10_RESOURCE_KHR
VALUE(CL_MEM_D3D10_RESOURCE_KHR, MemInfo::d3d10_resource_khr)
#endif
#ifdef CL_MEM_D3D11_RESOURCE_KHR
VALUE(CL_MEM_D3D11_RESOURCE_KHR, MemInfo::d3d11_resource_khr)
#endif
#ifdef CL_MEM_DX9_RESOURCE_INTEL
VALUE(CL_MEM_DX9_RESOURCE_INTEL, MemInfo::dx9_resource_intel)
#endif
#ifdef CL_MEM_DX9_SHARED_HANDLE_INTEL
VALUE(CL_MEM_DX9_SHARED_HANDLE_INTEL, MemInfo::dx9_shared_handle_intel)
#endif
#ifdef CL_MEM_VA_API_MEDIA_SURFACE_INTEL
VALUE(CL_MEM_VA_API_MEDIA_SURFACE_INTEL, MemInfo::va_api_media_surface_intel)
#endif
#ifdef CL_MEM_USES_SVM_POINTER_ARM
VALUE(CL_MEM_USES_SVM_POINTER_ARM, MemInfo::uses_svm_pointer_arm)
#endif
#ifdef CL_MEM_DEVICE_ADDRESS_EXT
VALUE(CL_MEM_DEVICE_ADDRESS_EXT, MemInfo::device_address_ext)
#endif
#ifdef CL_MEM_ALLOC_TYPE_INTEL
VALUE(CL_MEM_ALLOC_TYPE_INTEL, MemInfoIntel::alloc_type_intel)
#endif
#ifdef CL_MEM_ALLOC_BASE_PTR_INTEL
VALUE(CL_MEM_ALLOC_BASE_PTR_INTEL, MemInfoIntel::alloc_base_ptr_intel)
#endif
#ifdef CL_MEM_ALLOC_SIZE_INTEL
VALUE(CL_MEM_ALLOC_SIZE_INTEL, MemInfoIntel::alloc_size_intel)
#endif
#ifdef CL_MEM_ALLOC_DEVICE_INTEL
VALUE(CL_MEM_ALLOC_DEVICE_INTEL, MemInfoIntel::alloc_device_intel)
#endif
#ifdef CL_MEM_ALLOC_BUFFER_LOCATION_INTEL
VALUE(CL_MEM_ALLOC_BUFFER_LOCATION_INTEL, MemInfoIntel::alloc_buffer_location_intel)
#endif
#ifdef CL_MIGRATE_MEM_OBJECT_HOST
VALUE(CL_MIGRATE_MEM_OBJECT_HOST, MemMigrationFlags::host)
#endif
#ifdef CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED
VALUE(CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED, MemMigrationFlags::content_undefined)
#endif
#ifdef CL_MIGRATE_MEM_OBJECT_HOST_EXT
VALUE(CL_MIGRATE_MEM_OBJECT_HOST_EXT, MemMigrationFlagsExt::migrate_mem_object_host_ext)
#endif
#ifdef CL_MEM_OBJECT_BUFFER
VALUE(CL_MEM_OBJECT_BUFFER, MemObjectType::buffer)
#endif
#ifdef CL_MEM_OBJECT_IMAGE2D
VALUE(CL_MEM_OBJECT_IMAGE2D, MemObjectType::image2d)
#endif
#ifdef CL_MEM_OBJECT_IMAGE3D
VALUE(CL_MEM_OBJECT_IMAGE3D, MemObjectType::image3d)
#endif
#ifdef CL_MEM_OBJECT_IMAGE2D_ARRAY
VALUE(CL_MEM_OBJECT_IMAGE2D_ARRAY, MemObjectType::image2d_array)
#endif
#ifdef CL_MEM_OBJECT_IMAGE1D
VALUE(CL_MEM_OBJECT_IMAGE1D, MemObjectType::image1d)
#endif
#ifdef CL_MEM_OBJECT_IMAGE1D_ARRAY
VALUE(CL_MEM_OBJECT_IMAGE1D_ARRAY, MemObjectType::image1d_array)
#endif
#ifdef CL_MEM_OBJECT_IMAGE1D_BUFFER
VALUE(CL_MEM_OBJECT_IMAGE1D_BUFFER, MemObjectType::image1d_buffer)
#endif
#ifdef CL_MEM_OBJECT_PIPE
VALUE(CL_MEM_OBJECT_PIPE, MemObjectType::pipe)
#endif
#ifdef CL_MEM_DEVICE_HANDLE_LIST_END_KHR
VALUE(CL_MEM_DEVICE_HANDLE_LIST_END_KHR, MemProperty::device_handle_list_end_khr)
#endif
#ifdef CL_MEM_DEVICE_HANDLE_LIST_KHR
VALUE(CL_MEM_DEVICE_HANDLE_LIST_KHR, MemProperty::device_handle_list_khr)
#endif
#ifdef CL_MEM_ALLOC_FLAGS_IMG
VALUE(CL_MEM_ALLOC_FLAGS_IMG, MemProperty::alloc_flags_img)
#endif
#ifdef CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL
VALUE(CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL, MemProperty::locally_uncached_resource_intel)
#endif
#ifdef CL_MEM_DEVICE_ID_INTEL
VALUE(CL_MEM_DEVICE_ID_INTEL, MemProperty::device_id_intel)
#endif
#ifdef CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT
VALUE(CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT, MemProperty::device_private_address_ext)
#endif
#ifdef CL_MEM_ALLOC_FLAGS_INTEL
VALUE(CL_MEM_ALLOC_FLAGS_INTEL, MemPropertyIntel::alloc_flags_intel)
#endif
#ifdef CL_MEM_ALLOC_BUFFER_LOCATION_INTEL
VALUE(CL_MEM_ALLOC_BUFFER_LOCATION_INTEL, MemPropertyIntel::alloc_buffer_location_intel)
#endif
#ifdef CL_MEM_CHANNEL_INTEL
VALUE(CL_MEM_CHANNEL_INTEL, MemPropertyIntel::channel_intel)
#endif
#ifdef CL_MIPMAP_FILTER_ANY_IMG
VALUE(CL_MIPMAP_FILTER_ANY_IMG, MipmapFilterModeImg::any_img)
#endif
#ifdef CL_MIPMAP_FILTER_BOX_IMG
VALUE(CL_MIPMAP_FILTER_BOX_IMG, MipmapFilterModeImg::box_img)
#endif
#ifdef CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR
VALUE(CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR, MutableCommandInfoKhr::command_queue_khr)
#endif
#ifdef CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR
VALUE(CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR, MutableCommandInfoKhr::command_buffer_khr)
#endif
#ifdef CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR
VALUE(CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR, MutableCommandInfoKhr::properties_array_khr)
#endif
#ifdef CL_MUTABLE_DISPATCH_KERNEL_KHR
VALUE(CL_MUTABLE_DISPATCH_KERNEL_KHR, MutableCommandInfoKhr::dispatch_kernel_khr)
#endif
#ifdef CL_MUTABLE_DISPATCH_DIMENSIONS_KHR
VALUE(CL_MUTABLE_DISPATCH_DIMENSIONS_KHR, MutableCommandInfoKhr::dispatch_dimensions_khr)
#endif
#ifdef CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR
VALUE(CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR, MutableCommandInfoKhr::dispatch_global_work_offset_khr)
#endif
#ifdef CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR
VALUE(CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR, MutableCommandInfoKhr::dispatch_global_work_size_khr)
#endif
#ifdef CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR
VALUE(CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR, MutableCommandInfoKhr::dispatch_local_work_size_khr)
#endif
#ifdef CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR
VALUE(CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR, MutableCommandInfoKhr::command_type_khr)
#endif
#ifdef CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR
VALUE(CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR, MutableDispatchAssertsKhr::assert_no_additional_work_groups_khr)
#endif
#ifdef CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR
VALUE(CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR, MutableDispatchFieldsKhr::global_offset_khr)
#endif
#ifdef CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR
VALUE(CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR, MutableDispatchFieldsKhr::global_size_khr)
#endif
#ifdef CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR
VALUE(CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR, MutableDispatchFieldsKhr::local_size_khr)
#endif
#ifdef CL_MUTABLE_DISPATCH_ARGUMENTS_KHR
VALUE(CL_MUTABLE_DISPATCH_ARGUMENTS_KHR, MutableDispatchFieldsKhr::arguments_khr)
#endif
#ifdef CL_MUTABLE_DISPATCH_EXEC_INFO_KHR
VALUE(CL_MUTABLE_DISPATCH_EXEC_INFO_KHR, MutableDispatchFieldsKhr::exec_info_khr)
#endif
#ifdef CL_PERF_HINT_HIGH_QCOM
VALUE(CL_PERF_HINT_HIGH_QCOM, PerfHintQcom::high_qcom)
#endif
#ifdef CL_PERF_HINT_NORMAL_QCOM
VALUE(CL_PERF_HINT_NORMAL_QCOM, PerfHintQcom::normal_qcom)
#endif
#ifdef CL_PERF_HINT_LOW_QCOM
VALUE(CL_PERF_HINT_LOW_QCOM, PerfHintQcom::low_qcom)
#endif
#ifdef CL_PIPE_PACKET_SIZE
VALUE(CL_PIPE_PACKET_SIZE, PipeInfo::packet_size)
#endif
#ifdef CL_PIPE_MAX_PACKETS
VALUE(CL_PIPE_MAX_PACKETS, PipeInfo::max_packets)
#endif
#ifdef CL_PIPE_PROPERTIES
VALUE(CL_PIPE_PROPERTIES, PipeInfo::properties)
#endif
#ifdef CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR
VALUE(CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR, PlatformCommandBufferCapabilitiesKhr::platform_universal_sync_khr)
#endif
#ifdef CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR
VALUE(CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR, PlatformCommandBufferCapabilitiesKhr::platform_remap_queues_khr)
#endif
#ifdef CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR
VALUE(CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR, PlatformCommandBufferCapabilitiesKhr::platform_automatic_remap_khr)
#endif
#ifdef CL_PLATFORM_PROFILE
VALUE(CL_PLATFORM_PROFILE, PlatformInfo::profile)
#endif
#ifdef CL_PLATFORM_VERSION
VALUE(CL_PLATFORM_VERSION, PlatformInfo::version)
#endif
#ifdef CL_PLATFORM_NAME
VALUE(CL_PLATFORM_NAME, PlatformInfo::name)
#endif
#ifdef CL_PLATFORM_VENDOR
VALUE(CL_PLATFORM_VENDOR, PlatformInfo::vendor)
#endif
#ifdef CL_PLATFORM_EXTENSIONS
VALUE(CL_PLATFORM_EXTENSIONS, PlatformInfo::extensions)
#endif
#ifdef CL_PLATFORM_HOST_TIMER_RESOLUTION
VALUE(CL_PLATFORM_HOST_TIMER_RESOLUTION, PlatformInfo::host_timer_resolution)
#endif
#ifdef CL_PLATFORM_NUMERIC_VERSION
VALUE(CL_PLATFORM_NUMERIC_VERSION, PlatformInfo::numeric_version)
#endif
#ifdef CL_PLATFORM_EXTENSIONS_WITH_VERSION
VALUE(CL_PLATFORM_EXTENSIONS_WITH_VERSION, PlatformInfo::extensions_with_version)
#endif
#ifdef CL_PLATFORM_NUMERIC_VERSION_KHR
VALUE(CL_PLATFORM_NUMERIC_VERSION_KHR, PlatformInfo::numeric_version_khr)
#endif
#ifdef CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR
VALUE(CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR, PlatformInfo::extensions_with_version_khr)
#endif
#ifdef CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR
VALUE(CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR, PlatformInfo::command_buffer_capabilities_khr)
#endif
#ifdef CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR
VALUE(CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR, PlatformInfo::svm_type_capabilities_khr)
#endif
#ifdef CL_PLATFORM_ICD_SUFFIX_KHR
VALUE(CL_PLATFORM_ICD_SUFFIX_KHR, PlatformInfo::icd_suffix_khr)
#endif
#ifdef CL_PLATFORM_UNLOADABLE_KHR
VALUE(CL_PLATFORM_UNLOADABLE_KHR, PlatformInfo::unloadable_khr)
#endif
#ifdef CL_PLATFORM_SEMAPHORE_TYPES_KHR
VALUE(CL_PLATFORM_SEMAPHORE_TYPES_KHR, PlatformInfo::semaphore_types_khr)
#endif
#ifdef CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR
VALUE(CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR, PlatformInfo::semaphore_import_handle_types_khr)
#endif
#ifdef CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR
VALUE(CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR, PlatformInfo::semaphore_export_handle_types_khr)
#endif
#ifdef CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR
VALUE(CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR, PlatformInfo::external_memory_import_handle_types_khr)
#endif
#ifdef CL_PROFILING_COMMAND_QUEUED
VALUE(CL_PROFILING_COMMAND_QUEUED, ProfilingInfo::queued)
#endif
#ifdef CL_PROFILING_COMMAND_SUBMIT
VALUE(CL_PROFILING_COMMAND_SUBMIT, ProfilingInfo::submit)
#endif
#ifdef CL_PROFILING_COMMAND_START
VALUE(CL_PROFILING_COMMAND_START, ProfilingInfo::start)
#endif
#ifdef CL_PROFILING_COMMAND_END
VALUE(CL_PROFILING_COMMAND_END, ProfilingInfo::end)
#endif
#ifdef CL_PROFILING_COMMAND_COMPLETE
VALUE(CL_PROFILING_COMMAND_COMPLETE, ProfilingInfo::complete)
#endif
#ifdef CL_PROGRAM_BINARY_TYPE_NONE
VALUE(CL_PROGRAM_BINARY_TYPE_NONE, ProgramBinaryType::none)
#endif
#ifdef CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT
VALUE(CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT, ProgramBinaryType::compiled_object)
#endif
#ifdef CL_PROGRAM_BINARY_TYPE_LIBRARY
VALUE(CL_PROGRAM_BINARY_TYPE_LIBRARY, ProgramBinaryType::library)
#endif
#ifdef CL_PROGRAM_BINARY_TYPE_EXECUTABLE
VALUE(CL_PROGRAM_BINARY_TYPE_EXECUTABLE, ProgramBinaryType::executable)
#endif
#ifdef CL_PROGRAM_BINARY_TYPE_INTERMEDIATE
VALUE(CL_PROGRAM_BINARY_TYPE_INTERMEDIATE, ProgramBinaryType::intermediate)
#endif
#ifdef CL_PROGRAM_BUILD_STATUS
VALUE(CL_PROGRAM_BUILD_STATUS, ProgramBuildInfo::status)
#endif
#ifdef CL_PROGRAM_BUILD_OPTIONS
VALUE(CL_PROGRAM_BUILD_OPTIONS, ProgramBuildInfo::options)
#endif
#ifdef CL_PROGRAM_BUILD_LOG
VALUE(CL_PROGRAM_BUILD_LOG, ProgramBuildInfo::log)
#endif
#ifdef CL_PROGRAM_BINARY_TYPE
VALUE(CL_PROGRAM_BINARY_TYPE, ProgramBuildInfo::binary_type)
#endif
#ifdef CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE
VALUE(CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE, ProgramBuildInfo::global_variable_total_size)
#endif
#ifdef CL_PROGRAM_REFERENCE_COUNT
VALUE(CL_PROGRAM_REFERENCE_COUNT, ProgramInfo::reference_count)
#endif
#ifdef CL_PROGRAM_CONTEXT
VALUE(CL_PROGRAM_CONTEXT, ProgramInfo::context)
#endif
#ifdef CL_PROGRAM_NUM_DEVICES
VALUE(CL_PROGRAM_NUM_DEVICES, ProgramInfo::num_devices)
#endif
#ifdef CL_PROGRAM_DEVICES
VALUE(CL_PROGRAM_DEVICES, ProgramInfo::devices)
#endif
#ifdef CL_PROGRAM_SOURCE
VALUE(CL_PROGRAM_SOURCE, ProgramInfo::source)
#endif
#ifdef CL_PROGRAM_BINARY_SIZES
VALUE(CL_PROGRAM_BINARY_SIZES, ProgramInfo::binary_sizes)
#endif
#ifdef CL_PROGRAM_BINARIES
VALUE(CL_PROGRAM_BINARIES, ProgramInfo::binaries)
#endif
#ifdef CL_PROGRAM_NUM_KERNELS
VALUE(CL_PROGRAM_NUM_KERNELS, ProgramInfo::num_kernels)
#endif
#ifdef CL_PROGRAM_KERNEL_NAMES
VALUE(CL_PROGRAM_KERNEL_NAMES, ProgramInfo::kernel_names)
#endif
#ifdef CL_PROGRAM_IL
VALUE(CL_PROGRAM_IL, ProgramInfo::il)
#endif
#ifdef CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT
VALUE(CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT, ProgramInfo::scope_global_ctors_present)
#endif
#ifdef CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT
VALUE(CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT, ProgramInfo::scope_global_dtors_present)
#endif
#ifdef CL_PROGRAM_IL_KHR
VALUE(CL_PROGRAM_IL_KHR, ProgramInfo::il_khr)
#endif
#ifdef CL_PROGRAM_NUM_HOST_PIPES_INTEL
VALUE(CL_PROGRAM_NUM_HOST_PIPES_INTEL, ProgramInfo::num_host_pipes_intel)
#endif
#ifdef CL_PROGRAM_HOST_PIPE_NAMES_INTEL
VALUE(CL_PROGRAM_HOST_PIPE_NAMES_INTEL, ProgramInfo::host_pipe_names_intel)
#endif
#ifdef CL_QUEUE_PRIORITY_HIGH_KHR
VALUE(CL_QUEUE_PRIORITY_HIGH_KHR, QueuePriorityKhr::high_khr)
#endif
#ifdef CL_QUEUE_PRIORITY_MED_KHR
VALUE(CL_QUEUE_PRIORITY_MED_KHR, QueuePriorityKhr::med_khr)
#endif
#ifdef CL_QUEUE_PRIORITY_LOW_KHR
VALUE(CL_QUEUE_PRIORITY_LOW_KHR, QueuePriorityKhr::low_khr)
#endif
#ifdef CL_QUEUE_PROPERTIES
VALUE(CL_QUEUE_PROPERTIES, QueueProperty::properties)
#endif
#ifdef CL_QUEUE_SIZE
VALUE(CL_QUEUE_SIZE, QueueProperty::size)
#endif
#ifdef CL_QUEUE_PRIORITY_KHR
VALUE(CL_QUEUE_PRIORITY_KHR, QueueProperty::priority_khr)
#endif
#ifdef CL_QUEUE_THROTTLE_KHR
VALUE(CL_QUEUE_THROTTLE_KHR, QueueProperty::throttle_khr)
#endif
#ifdef CL_QUEUE_FAMILY_INTEL
VALUE(CL_QUEUE_FAMILY_INTEL, QueueProperty::family_intel)
#endif
#ifdef CL_QUEUE_INDEX_INTEL
VALUE(CL_QUEUE_INDEX_INTEL, QueueProperty::index_intel)
#endif
#ifdef CL_QUEUE_JOB_SLOT_ARM
VALUE(CL_QUEUE_JOB_SLOT_ARM, QueueProperty::job_slot_arm)
#endif
#ifdef CL_QUEUE_KERNEL_BATCHING_ARM
VALUE(CL_QUEUE_KERNEL_BATCHING_ARM, QueueProperty::kernel_batching_arm)
#endif
#ifdef CL_QUEUE_DEFERRED_FLUSH_ARM
VALUE(CL_QUEUE_DEFERRED_FLUSH_ARM, QueueProperty::deferred_flush_arm)
#endif
#ifdef CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM
VALUE(CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM, QueueProperty::compute_unit_limit_arm)
#endif
#ifdef CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG
VALUE(CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG, QueueProperty::command_queue_scheduling_work_group_scheduling_algorithm_img)
#endif
#ifdef CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG
VALUE(CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG, QueueProperty::command_queue_scheduling_work_group_arbitration_algorithm_img)
#endif
#ifdef CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG
VALUE(CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG, QueueProperty::command_queue_scheduling_work_group_execute_count_img)
#endif
#ifdef CL_QUEUE_THROTTLE_HIGH_KHR
VALUE(CL_QUEUE_THROTTLE_HIGH_KHR, QueueThrottleKhr::high_khr)
#endif
#ifdef CL_QUEUE_THROTTLE_MED_KHR
VALUE(CL_QUEUE_THROTTLE_MED_KHR, QueueThrottleKhr::med_khr)
#endif
#ifdef CL_QUEUE_THROTTLE_LOW_KHR
VALUE(CL_QUEUE_THROTTLE_LOW_KHR, QueueThrottleKhr::low_khr)
#endif
#ifdef CL_SAMPLER_REFERENCE_COUNT
VALUE(CL_SAMPLER_REFERENCE_COUNT, SamplerInfo::reference_count)
#endif
#ifdef CL_SAMPLER_CONTEXT
VALUE(CL_SAMPLER_CONTEXT, SamplerInfo::context)
#endif
#ifdef CL_SAMPLER_NORMALIZED_COORDS
VALUE(CL_SAMPLER_NORMALIZED_COORDS, SamplerInfo::normalized_coords)
#endif
#ifdef CL_SAMPLER_ADDRESSING_MODE
VALUE(CL_SAMPLER_ADDRESSING_MODE, SamplerInfo::addressing_mode)
#endif
#ifdef CL_SAMPLER_FILTER_MODE
VALUE(CL_SAMPLER_FILTER_MODE, SamplerInfo::filter_mode)
#endif
#ifdef CL_SAMPLER_MIP_FILTER_MODE
VALUE(CL_SAMPLER_MIP_FILTER_MODE, SamplerInfo::mip_filter_mode)
#endif
#ifdef CL_SAMPLER_LOD_MIN
VALUE(CL_SAMPLER_LOD_MIN, SamplerInfo::lod_min)
#endif
#ifdef CL_SAMPLER_LOD_MAX
VALUE(CL_SAMPLER_LOD_MAX, SamplerInfo::lod_max)
#endif
#ifdef CL_SAMPLER_PROPERTIES
VALUE(CL_SAMPLER_PROPERTIES, SamplerInfo::properties)
#endif
#ifdef CL_SAMPLER_NORMALIZED_COORDS
VALUE(CL_SAMPLER_NORMALIZED_COORDS, SamplerProperty::normalized_coords)
#endif
#ifdef CL_SAMPLER_ADDRESSING_MODE
VALUE(CL_SAMPLER_ADDRESSING_MODE, SamplerProperty::addressing_mode)
#endif
#ifdef CL_SAMPLER_FILTER_MODE
VALUE(CL_SAMPLER_FILTER_MODE, SamplerProperty::filter_mode)
#endif
#ifdef CL_SAMPLER_MIP_FILTER_MODE_KHR
VALUE(CL_SAMPLER_MIP_FILTER_MODE_KHR, SamplerProperty::mip_filter_mode_khr)
#endif
#ifdef CL_SAMPLER_LOD_MIN_KHR
VALUE(CL_SAMPLER_LOD_MIN_KHR, SamplerProperty::lod_min_khr)
#endif
#ifdef CL_SAMPLER_LOD_MAX_KHR
VALUE(CL_SAMPLER_LOD_MAX_KHR, SamplerProperty::lod_max_khr)
#endif
#ifdef CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR
VALUE(CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR, SemaphoreInfoKhr::device_handle_list_end_khr)
#endif
#ifdef CL_SEMAPHORE_CONTEXT_KHR
VALUE(CL_SEMAPHORE_CONTEXT_KHR, SemaphoreInfoKhr::context_khr)
#endif
#ifdef CL_SEMAPHORE_REFERENCE_COUNT_KHR
VALUE(CL_SEMAPHORE_REFERENCE_COUNT_KHR, SemaphoreInfoKhr::reference_count_khr)
#endif
#ifdef CL_SEMAPHORE_PROPERTIES_KHR
VALUE(CL_SEMAPHORE_PROPERTIES_KHR, SemaphoreInfoKhr::properties_khr)
#endif
#ifdef CL_SEMAPHORE_PAYLOAD_KHR
VALUE(CL_SEMAPHORE_PAYLOAD_KHR, SemaphoreInfoKhr::payload_khr)
#endif
#ifdef CL_SEMAPHORE_TYPE_KHR
VALUE(CL_SEMAPHORE_TYPE_KHR, SemaphoreInfoKhr::type_khr)
#endif
#ifdef CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR
VALUE(CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR, SemaphoreInfoKhr::device_handle_list_khr)
#endif
#ifdef CL_SEMAPHORE_EXPORTABLE_KHR
VALUE(CL_SEMAPHORE_EXPORTABLE_KHR, SemaphoreInfoKhr::exportable_khr)
#endif
#ifdef CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR
VALUE(CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR, SemaphorePropertyKhr::device_handle_list_end_khr)
#endif
#ifdef CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR
VALUE(CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR, SemaphorePropertyKhr::export_handle_types_list_end_khr)
#endif
#ifdef CL_SEMAPHORE_TYPE_KHR
VALUE(CL_SEMAPHORE_TYPE_KHR, SemaphorePropertyKhr::type_khr)
#endif
#ifdef CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR
VALUE(CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR, SemaphorePropertyKhr::export_handle_types_khr)
#endif
#ifdef CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR
VALUE(CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR, SemaphorePropertyKhr::device_handle_list_khr)
#endif
#ifdef CL_SEMAPHORE_TYPE_BINARY_KHR
VALUE(CL_SEMAPHORE_TYPE_BINARY_KHR, SemaphoreTypeKhr::binary_khr)
#endif
#ifdef CL_SUCCESS
VALUE(CL_SUCCESS, Status::success)
#endif
#ifdef CL_DEVICE_NOT_FOUND
VALUE(CL_DEVICE_NOT_FOUND, Status::device_not_found)
#endif
#ifdef CL_DEVICE_NOT_AVAILABLE
VALUE(CL_DEVICE_NOT_AVAILABLE, Status::device_not_available)
#endif
#ifdef CL_COMPILER_NOT_AVAILABLE
VALUE(CL_COMPILER_NOT_AVAILABLE, Status::compiler_not_available)
#endif
#ifdef CL_MEM_OBJECT_ALLOCATION_FAILURE
VALUE(CL_MEM_OBJECT_ALLOCATION_FAILURE, Status::mem_object_allocation_failure)
#endif
#ifdef CL_OUT_OF_RESOURCES
VALUE(CL_OUT_OF_RESOURCES, Status::out_of_resources)
#endif
#ifdef CL_OUT_OF_HOST_MEMORY
VALUE(CL_OUT_OF_HOST_MEMORY, Status::out_of_host_memory)
#endif
#ifdef CL_PROFILING_INFO_NOT_AVAILABLE
VALUE(CL_PROFILING_INFO_NOT_AVAILABLE, Status::profiling_info_not_available)
#endif
#ifdef CL_MEM_COPY_OVERLAP
VALUE(CL_MEM_COPY_OVERLAP, Status::mem_copy_overlap)
#endif
#ifdef CL_IMAGE_FORMAT_MISMATCH
VALUE(CL_IMAGE_FORMAT_MISMATCH, Status::image_format_mismatch)
#endif
#ifdef CL_IMAGE_FORMAT_NOT_SUPPORTED
VALUE(CL_IMAGE_FORMAT_NOT_SUPPORTED, Status::image_format_not_supported)
#endif
#ifdef CL_BUILD_PROGRAM_FAILURE
VALUE(CL_BUILD_PROGRAM_FAILURE, Status::build_program_failure)
#endif
#ifdef CL_MAP_FAILURE
VALUE(CL_MAP_FAILURE, Status::map_failure)
#endif
#ifdef CL_MISALIGNED_SUB_BUFFER_OFFSET
VALUE(CL_MISALIGNED_SUB_BUFFER_OFFSET, Status::misaligned_sub_buffer_offset)
#endif
#ifdef CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
VALUE(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, Status::exec_status_error_for_events_in_wait_list)
#endif
#ifdef CL_COMPILE_PROGRAM_FAILURE
VALUE(CL_COMPILE_PROGRAM_FAILURE, Status::compile_program_failure)
#endif
#ifdef CL_LINKER_NOT_AVAILABLE
VALUE(CL_LINKER_NOT_AVAILABLE, Status::linker_not_available)
#endif
#ifdef CL_LINK_PROGRAM_FAILURE
VALUE(CL_LINK_PROGRAM_FAILURE, Status::link_program_failure)
#endif
#ifdef CL_DEVICE_PARTITION_FAILED
VALUE(CL_DEVICE_PARTITION_FAILED, Status::device_partition_failed)
#endif
#ifdef CL_KERNEL_ARG_INFO_NOT_AVAILABLE
VALUE(CL_KERNEL_ARG_INFO_NOT_AVAILABLE, Status::kernel_arg_info_not_available)
#endif
#ifdef CL_INVALID_VALUE
VALUE(CL_INVALID_VALUE, Status::invalid_value)
#endif
#ifdef CL_INVALID_DEVICE_TYPE
VALUE(CL_INVALID_DEVICE_TYPE, Status::invalid_device_type)
#endif
#ifdef CL_INVALID_PLATFORM
VALUE(CL_INVALID_PLATFORM, Status::invalid_platform)
#endif
#ifdef CL_INVALID_DEVICE
VALUE(CL_INVALID_DEVICE, Status::invalid_device)
#endif
#ifdef CL_INVALID_CONTEXT
VALUE(CL_INVALID_CONTEXT, Status::invalid_context)
#endif
#ifdef CL_INVALID_QUEUE_PROPERTIES
VALUE(CL_INVALID_QUEUE_PROPERTIES, Status::invalid_queue_properties)
#endif
#ifdef CL_INVALID_COMMAND_QUEUE
VALUE(CL_INVALID_COMMAND_QUEUE, Status::invalid_command_queue)
#endif
#ifdef CL_INVALID_HOST_PTR
VALUE(CL_INVALID_HOST_PTR, Status::invalid_host_ptr)
#endif
#ifdef CL_INVALID_MEM_OBJECT
VALUE(CL_INVALID_MEM_OBJECT, Status::invalid_mem_object)
#endif
#ifdef CL_INVALID_IMAGE_FORMAT_DESCRIPTOR
VALUE(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, Status::invalid_image_format_descriptor)
#endif
#ifdef CL_INVALID_IMAGE_SIZE
VALUE(CL_INVALID_IMAGE_SIZE, Status::invalid_image_size)
#endif
#ifdef CL_INVALID_SAMPLER
VALUE(CL_INVALID_SAMPLER, Status::invalid_sampler)
#endif
#ifdef CL_INVALID_BINARY
VALUE(CL_INVALID_BINARY, Status::invalid_binary)
#endif
#ifdef CL_INVALID_BUILD_OPTIONS
VALUE(CL_INVALID_BUILD_OPTIONS, Status::invalid_build_options)
#endif
#ifdef CL_INVALID_PROGRAM
VALUE(CL_INVALID_PROGRAM, Status::invalid_program)
#endif
#ifdef CL_INVALID_PROGRAM_EXECUTABLE
VALUE(CL_INVALID_PROGRAM_EXECUTABLE, Status::invalid_program_executable)
#endif
#ifdef CL_INVALID_KERNEL_NAME
VALUE(CL_INVALID_KERNEL_NAME, Status::invalid_kernel_name)
#endif
#ifdef CL_INVALID_KERNEL_DEFINITION
VALUE(CL_INVALID_KERNEL_DEFINITION, Status::invalid_kernel_definition)
#endif
#ifdef CL_INVALID_KERNEL
VALUE(CL_INVALID_KERNEL, Status::invalid_kernel)
#endif
#ifdef CL_INVALID_ARG_INDEX
VALUE(CL_INVALID_ARG_INDEX, Status::invalid_arg_index)
#endif
#ifdef CL_INVALID_ARG_VALUE
VALUE(CL_INVALID_ARG_VALUE, Status::invalid_arg_value)
#endif
#ifdef CL_INVALID_ARG_SIZE
VALUE(CL_INVALID_ARG_SIZE, Status::invalid_arg_size)
#endif
#ifdef CL_INVALID_KERNEL_ARGS
VALUE(CL_INVALID_KERNEL_ARGS, Status::invalid_kernel_args)
#endif
#ifdef CL_INVALID_WORK_DIMENSION
VALUE(CL_INVALID_WORK_DIMENSION, Status::invalid_work_dimension)
#endif
#ifdef CL_INVALID_WORK_GROUP_SIZE
VALUE(CL_INVALID_WORK_GROUP_SIZE, Status::invalid_work_group_size)
#endif
#ifdef CL_INVALID_WORK_ITEM_SIZE
VALUE(CL_INVALID_WORK_ITEM_SIZE, Status::invalid_work_item_size)
#endif
#ifdef CL_INVALID_GLOBAL_OFFSET
VALUE(CL_INVALID_GLOBAL_OFFSET, Status::invalid_global_offset)
#endif
#ifdef CL_INVALID_EVENT_WAIT_LIST
VALUE(CL_INVALID_EVENT_WAIT_LIST, Status::invalid_event_wait_list)
#endif
#ifdef CL_INVALID_EVENT
VALUE(CL_INVALID_EVENT, Status::invalid_event)
#endif
#ifdef CL_INVALID_OPERATION
VALUE(CL_INVALID_OPERATION, Status::invalid_operation)
#endif
#ifdef CL_INVALID_GL_OBJECT
VALUE(CL_INVALID_GL_OBJECT, Status::invalid_gl_object)
#endif
#ifdef CL_INVALID_BUFFER_SIZE
VALUE(CL_INVALID_BUFFER_SIZE, Status::invalid_buffer_size)
#endif
#ifdef CL_INVALID_MIP_LEVEL
VALUE(CL_INVALID_MIP_LEVEL, Status::invalid_mip_level)
#endif
#ifdef CL_INVALID_GLOBAL_WORK_SIZE
VALUE(CL_INVALID_GLOBAL_WORK_SIZE, Status::invalid_global_work_size)
#endif
#ifdef CL_INVALID_PROPERTY
VALUE(CL_INVALID_PROPERTY, Status::invalid_property)
#endif
#ifdef CL_INVALID_IMAGE_DESCRIPTOR
VALUE(CL_INVALID_IMAGE_DESCRIPTOR, Status::invalid_image_descriptor)
#endif
#ifdef CL_INVALID_COMPILER_OPTIONS
VALUE(CL_INVALID_COMPILER_OPTIONS, Status::invalid_compiler_options)
#endif
#ifdef CL_INVALID_LINKER_OPTIONS
VALUE(CL_INVALID_LINKER_OPTIONS, Status::invalid_linker_options)
#endif
#ifdef CL_INVALID_DEVICE_PARTITION_COUNT
VALUE(CL_INVALID_DEVICE_PARTITION_COUNT, Status::invalid_device_partition_count)
#endif
#ifdef CL_INVALID_PIPE_SIZE
VALUE(CL_INVALID_PIPE_SIZE, Status::invalid_pipe_size)
#endif
#ifdef CL_INVALID_DEVICE_QUEUE
VALUE(CL_INVALID_DEVICE_QUEUE, Status::invalid_device_queue)
#endif
#ifdef CL_INVALID_SPEC_ID
VALUE(CL_INVALID_SPEC_ID, Status::invalid_spec_id)
#endif
#ifdef CL_MAX_SIZE_RESTRICTION_EXCEEDED
VALUE(CL_MAX_SIZE_RESTRICTION_EXCEEDED, Status::max_size_restriction_exceeded)
#endif
#ifdef CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR
VALUE(CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR, Status::invalid_gl_sharegroup_reference_khr)
#endif
#ifdef CL_PLATFORM_NOT_FOUND_KHR
VALUE(CL_PLATFORM_NOT_FOUND_KHR, Status::platform_not_found_khr)
#endif
#ifdef CL_INVALID_D3D10_DEVICE_KHR
VALUE(CL_INVALID_D3D10_DEVICE_KHR, Status::invalid_d3d10_device_khr)
#endif
#ifdef CL_INVALID_D3D10_RESOURCE_KHR
VALUE(CL_INVALID_D3D10_RESOURCE_KHR, Status::invalid_d3d10_resource_khr)
#endif
#ifdef CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR
VALUE(CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR, Status::d3d10_resource_already_acquired_khr)
#endif
#ifdef CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR
VALUE(CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR, Status::d3d10_resource_not_acquired_khr)
#endif
#ifdef CL_INVALID_D3D11_DEVICE_KHR
VALUE(CL_INVALID_D3D11_DEVICE_KHR, Status::invalid_d3d11_device_khr)
#endif
#ifdef CL_INVALID_D3D11_RESOURCE_KHR
VALUE(CL_INVALID_D3D11_RESOURCE_KHR, Status::invalid_d3d11_resource_khr)
#endif
#ifdef CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR
VALUE(CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR, Status::d3d11_resource_already_acquired_khr)
#endif
#ifdef CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR
VALUE(CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR, Status::d3d11_resource_not_acquired_khr)
#endif
#ifdef CL_INVALID_DX9_DEVICE_INTEL
VALUE(CL_INVALID_DX9_DEVICE_INTEL, Status::invalid_dx9_device_intel)
#endif
#ifdef CL_INVALID_DX9_MEDIA_ADAPTER_KHR
VALUE(CL_INVALID_DX9_MEDIA_ADAPTER_KHR, Status::invalid_dx9_media_adapter_khr)
#endif
#ifdef CL_INVALID_DX9_MEDIA_SURFACE_KHR
VALUE(CL_INVALID_DX9_MEDIA_SURFACE_KHR, Status::invalid_dx9_media_surface_khr)
#endif
#ifdef CL_INVALID_DX9_RESOURCE_INTEL
VALUE(CL_INVALID_DX9_RESOURCE_INTEL, Status::invalid_dx9_resource_intel)
#endif
#ifdef CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR
VALUE(CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR, Status::dx9_media_surface_already_acquired_khr)
#endif
#ifdef CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL
VALUE(CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL, Status::dx9_resource_already_acquired_intel)
#endif
#ifdef CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR
VALUE(CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR, Status::dx9_media_surface_not_acquired_khr)
#endif
#ifdef CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL
VALUE(CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL, Status::dx9_resource_not_acquired_intel)
#endif
#ifdef CL_DEVICE_PARTITION_FAILED_EXT
VALUE(CL_DEVICE_PARTITION_FAILED_EXT, Status::device_partition_failed_ext)
#endif
#ifdef CL_INVALID_PARTITION_COUNT_EXT
VALUE(CL_INVALID_PARTITION_COUNT_EXT, Status::invalid_partition_count_ext)
#endif
#ifdef CL_INVALID_PARTITION_NAME_EXT
VALUE(CL_INVALID_PARTITION_NAME_EXT, Status::invalid_partition_name_ext)
#endif
#ifdef CL_EGL_RESOURCE_NOT_ACQUIRED_KHR
VALUE(CL_EGL_RESOURCE_NOT_ACQUIRED_KHR, Status::egl_resource_not_acquired_khr)
#endif
#ifdef CL_INVALID_EGL_OBJECT_KHR
VALUE(CL_INVALID_EGL_OBJECT_KHR, Status::invalid_egl_object_khr)
#endif
#ifdef CL_INVALID_ACCELERATOR_INTEL
VALUE(CL_INVALID_ACCELERATOR_INTEL, Status::invalid_accelerator_intel)
#endif
#ifdef CL_INVALID_ACCELERATOR_TYPE_INTEL
VALUE(CL_INVALID_ACCELERATOR_TYPE_INTEL, Status::invalid_accelerator_type_intel)
#endif
#ifdef CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL
VALUE(CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL, Status::invalid_accelerator_descriptor_intel)
#endif
#ifdef CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL
VALUE(CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL, Status::accelerator_type_not_supported_intel)
#endif
#ifdef CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL
VALUE(CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL, Status::invalid_va_api_media_adapter_intel)
#endif
#ifdef CL_INVALID_VA_API_MEDIA_SURFACE_INTEL
VALUE(CL_INVALID_VA_API_MEDIA_SURFACE_INTEL, Status::invalid_va_api_media_surface_intel)
#endif
#ifdef CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL
VALUE(CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL, Status::va_api_media_surface_already_acquired_intel)
#endif
#ifdef CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL
VALUE(CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL, Status::va_api_media_surface_not_acquired_intel)
#endif
#ifdef CL_PIPE_FULL_INTEL
VALUE(CL_PIPE_FULL_INTEL, Status::pipe_full_intel)
#endif
#ifdef CL_PIPE_EMPTY_INTEL
VALUE(CL_PIPE_EMPTY_INTEL, Status::pipe_empty_intel)
#endif
#ifdef CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM
VALUE(CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM, Status::command_terminated_itself_with_failure_arm)
#endif
#ifdef CL_CONTEXT_TERMINATED_KHR
VALUE(CL_CONTEXT_TERMINATED_KHR, Status::context_terminated_khr)
#endif
#ifdef CL_ERROR_RESERVED0_IMG
VALUE(CL_ERROR_RESERVED0_IMG, Status::error_reserved0_img)
#endif
#ifdef CL_ERROR_RESERVED1_IMG
VALUE(CL_ERROR_RESERVED1_IMG, Status::error_reserved1_img)
#endif
#ifdef CL_ERROR_RESERVED2_IMG
VALUE(CL_ERROR_RESERVED2_IMG, Status::error_reserved2_img)
#endif
#ifdef CL_ERROR_RESERVED3_IMG
VALUE(CL_ERROR_RESERVED3_IMG, Status::error_reserved3_img)
#endif
#ifdef CL_CANCELLED_IMG
VALUE(CL_CANCELLED_IMG, Status::cancelled_img)
#endif
#ifdef CL_PAGE_FAULT_IMG
VALUE(CL_PAGE_FAULT_IMG, Status::page_fault_img)
#endif
#ifdef CL_SAFETY_FAULT_IMG
VALUE(CL_SAFETY_FAULT_IMG, Status::safety_fault_img)
#endif
#ifdef CL_GENERAL_FAULT_IMG
VALUE(CL_GENERAL_FAULT_IMG, Status::general_fault_img)
#endif
#ifdef CL_ECC_UNRECOVERED_IMG
VALUE(CL_ECC_UNRECOVERED_IMG, Status::ecc_unrecovered_img)
#endif
#ifdef CL_INVALID_COMMAND_BUFFER_KHR
VALUE(CL_INVALID_COMMAND_BUFFER_KHR, Status::invalid_command_buffer_khr)
#endif
#ifdef CL_INVALID_SYNC_POINT_WAIT_LIST_KHR
VALUE(CL_INVALID_SYNC_POINT_WAIT_LIST_KHR, Status::invalid_sync_point_wait_list_khr)
#endif
#ifdef CL_INCOMPATIBLE_COMMAND_QUEUE_KHR
VALUE(CL_INCOMPATIBLE_COMMAND_QUEUE_KHR, Status::incompatible_command_queue_khr)
#endif
#ifdef CL_INVALID_MUTABLE_COMMAND_KHR
VALUE(CL_INVALID_MUTABLE_COMMAND_KHR, Status::invalid_mutable_command_khr)
#endif
#ifdef CL_INVALID_SEMAPHORE_KHR
VALUE(CL_INVALID_SEMAPHORE_KHR, Status::invalid_semaphore_khr)
#endif
#ifdef CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR
VALUE(CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR, SvmAllocAccessFlagsKhr::host_noread_khr)
#endif
#ifdef CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR
VALUE(CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR, SvmAllocAccessFlagsKhr::host_nowrite_khr)
#endif
#ifdef CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR
VALUE(CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR, SvmAllocAccessFlagsKhr::device_noread_khr)
#endif
#ifdef CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR
VALUE(CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR, SvmAllocAccessFlagsKhr::device_nowrite_khr)
#endif
#ifdef CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR
VALUE(CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR, SvmAllocPropertyKhr::associated_device_handle_khr)
#endif
#ifdef CL_SVM_ALLOC_ACCESS_FLAGS_KHR
VALUE(CL_SVM_ALLOC_ACCESS_FLAGS_KHR, SvmAllocPropertyKhr::access_flags_khr)
#endif
#ifdef CL_SVM_ALLOC_ALIGNMENT_KHR
VALUE(CL_SVM_ALLOC_ALIGNMENT_KHR, SvmAllocPropertyKhr::alignment_khr)
#endif
#ifdef CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG
VALUE(CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG, SvmAllocPropertyKhr::external_memory_dma_buf_virtual_address_img)
#endif
#ifdef CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG
VALUE(CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG, SvmAllocPropertyKhr::external_memory_dma_buf_img)
#endif
#ifdef CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR
VALUE(CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR, SvmCapabilitiesKhr::capability_single_address_space_khr)
#endif
#ifdef CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR
VALUE(CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR, SvmCapabilitiesKhr::capability_system_allocated_khr)
#endif
#ifdef CL_SVM_CAPABILITY_DEVICE_OWNED_KHR
VALUE(CL_SVM_CAPABILITY_DEVICE_OWNED_KHR, SvmCapabilitiesKhr::capability_device_owned_khr)
#endif
#ifdef CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR
VALUE(CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR, SvmCapabilitiesKhr::capability_device_unassociated_khr)
#endif
#ifdef CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR
VALUE(CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR, SvmCapabilitiesKhr::capability_context_access_khr)
#endif
#ifdef CL_SVM_CAPABILITY_HOST_OWNED_KHR
VALUE(CL_SVM_CAPABILITY_HOST_OWNED_KHR, SvmCapabilitiesKhr::capability_host_owned_khr)
#endif
#ifdef CL_SVM_CAPABILITY_HOST_READ_KHR
VALUE(CL_SVM_CAPABILITY_HOST_READ_KHR, SvmCapabilitiesKhr::capability_host_read_khr)
#endif
#ifdef CL_SVM_CAPABILITY_HOST_WRITE_KHR
VALUE(CL_SVM_CAPABILITY_HOST_WRITE_KHR, SvmCapabilitiesKhr::capability_host_write_khr)
#endif
#ifdef CL_SVM_CAPABILITY_HOST_MAP_KHR
VALUE(CL_SVM_CAPABILITY_HOST_MAP_KHR, SvmCapabilitiesKhr::capability_host_map_khr)
#endif
#ifdef CL_SVM_CAPABILITY_DEVICE_READ_KHR
VALUE(CL_SVM_CAPABILITY_DEVICE_READ_KHR, SvmCapabilitiesKhr::capability_device_read_khr)
#endif
#ifdef CL_SVM_CAPABILITY_DEVICE_WRITE_KHR
VALUE(CL_SVM_CAPABILITY_DEVICE_WRITE_KHR, SvmCapabilitiesKhr::capability_device_write_khr)
#endif
#ifdef CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR
VALUE(CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR, SvmCapabilitiesKhr::capability_device_atomic_access_khr)
#endif
#ifdef CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR
VALUE(CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR, SvmCapabilitiesKhr::capability_concurrent_access_khr)
#endif
#ifdef CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR
VALUE(CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR, SvmCapabilitiesKhr::capability_concurrent_atomic_access_khr)
#endif
#ifdef CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR
VALUE(CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR, SvmCapabilitiesKhr::capability_indirect_access_khr)
#endif
#ifdef CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM
VALUE(CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM, SvmMemFlagsArm::svm_fine_grain_buffer_arm)
#endif
#ifdef CL_MEM_SVM_ATOMICS_ARM
VALUE(CL_MEM_SVM_ATOMICS_ARM, SvmMemFlagsArm::svm_atomics_arm)
#endif
#ifdef CL_SVM_INFO_TYPE_INDEX_KHR
VALUE(CL_SVM_INFO_TYPE_INDEX_KHR, SvmPointerInfoKhr::type_index_khr)
#endif
#ifdef CL_SVM_INFO_CAPABILITIES_KHR
VALUE(CL_SVM_INFO_CAPABILITIES_KHR, SvmPointerInfoKhr::capabilities_khr)
#endif
#ifdef CL_SVM_INFO_PROPERTIES_KHR
VALUE(CL_SVM_INFO_PROPERTIES_KHR, SvmPointerInfoKhr::properties_khr)
#endif
#ifdef CL_SVM_INFO_ACCESS_FLAGS_KHR
VALUE(CL_SVM_INFO_ACCESS_FLAGS_KHR, SvmPointerInfoKhr::access_flags_khr)
#endif
#ifdef CL_SVM_INFO_BASE_PTR_KHR
VALUE(CL_SVM_INFO_BASE_PTR_KHR, SvmPointerInfoKhr::base_ptr_khr)
#endif
#ifdef CL_SVM_INFO_SIZE_KHR
VALUE(CL_SVM_INFO_SIZE_KHR, SvmPointerInfoKhr::size_khr)
#endif
#ifdef CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR
VALUE(CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR, SvmPointerInfoKhr::associated_device_handle_khr)
#endif
#ifdef CL_MEM_TYPE_UNKNOWN_INTEL
VALUE(CL_MEM_TYPE_UNKNOWN_INTEL, UnifiedSharedMemoryTypeIntel::mem_type_unknown_intel)
#endif
#ifdef CL_MEM_TYPE_HOST_INTEL
VALUE(CL_MEM_TYPE_HOST_INTEL, UnifiedSharedMemoryTypeIntel::mem_type_host_intel)
#endif
#ifdef CL_MEM_TYPE_DEVICE_INTEL
VALUE(CL_MEM_TYPE_DEVICE_INTEL, UnifiedSharedMemoryTypeIntel::mem_type_device_intel)
#endif
#ifdef CL_MEM_TYPE_SHARED_INTEL
VALUE(CL_MEM_TYPE_SHARED_INTEL, UnifiedSharedMemoryTypeIntel::mem_type_shared_intel)
#endif
#ifdef CL_PREFERRED_DEVICES_FOR_VA_API_INTEL
VALUE(CL_PREFERRED_DEVICES_FOR_VA_API_INTEL, VaApiDeviceSetIntel::preferred_devices_for_va_api_intel)
#endif
#ifdef CL_ALL_DEVICES_FOR_VA_API_INTEL
VALUE(CL_ALL_DEVICES_FOR_VA_API_INTEL, VaApiDeviceSetIntel::all_devices_for_va_api_intel)
#endif
#ifdef CL_VA_API_DISPLAY_INTEL
VALUE(CL_VA_API_DISPLAY_INTEL, VaApiDeviceSourceIntel::display_intel)
#endif
#ifdef CL_CHAR_BIT
VALUE(CL_CHAR_BIT, constants::char_bit)
#endif
#ifdef CL_SCHAR_MAX
VALUE(CL_SCHAR_MAX, constants::schar_max)
#endif
#ifdef CL_SCHAR_MIN
VALUE(CL_SCHAR_MIN, constants::schar_min)
#endif
#ifdef CL_CHAR_MAX
VALUE(CL_CHAR_MAX, constants::char_max)
#endif
#ifdef CL_CHAR_MIN
VALUE(CL_CHAR_MIN, constants::char_min)
#endif
#ifdef CL_UCHAR_MAX
VALUE(CL_UCHAR_MAX, constants::uchar_max)
#endif
#ifdef CL_SHRT_MAX
VALUE(CL_SHRT_MAX, constants::shrt_max)
#endif
#ifdef CL_SHRT_MIN
VALUE(CL_SHRT_MIN, constants::shrt_min)
#endif
#ifdef CL_USHRT_MAX
VALUE(CL_USHRT_MAX, constants::ushrt_max)
#endif
#ifdef CL_INT_MAX
VALUE(CL_INT_MAX, constants::int_max)
#endif
#ifdef CL_INT_MIN
VALUE(CL_INT_MIN, constants::int_min)
#endif
#ifdef CL_UINT_MAX
VALUE(CL_UINT_MAX, constants::uint_max)
#endif
#ifdef CL_LONG_MAX
VALUE(CL_LONG_MAX, constants::long_max)
#endif
#ifdef CL_LONG_MIN
VALUE(CL_LONG_MIN, constants::long_min)
#endif
#ifdef CL_ULONG_MAX
VALUE(CL_ULONG_MAX, constants::ulong_max)
#endif
#ifdef CL_FLT_DIG
VALUE(CL_FLT_DIG, constants::flt_dig)
#endif
#ifdef CL_FLT_MANT_DIG
VALUE(CL_FLT_MANT_DIG, constants::flt_mant_dig)
#endif
#ifdef CL_FLT_MAX_10_EXP
VALUE(CL_FLT_MAX_10_EXP, constants::flt_max_10_exp)
#endif
#ifdef CL_FLT_MAX_EXP
VALUE(CL_FLT_MAX_EXP, constants::flt_max_exp)
#endif
#ifdef CL_FLT_MIN_10_EXP
VALUE(CL_FLT_MIN_10_EXP, constants::flt_min_10_exp)
#endif
#ifdef CL_FLT_MIN_EXP
VALUE(CL_FLT_MIN_EXP, constants::flt_min_exp)
#endif
#ifdef CL_FLT_RADIX
VALUE(CL_FLT_RADIX, constants::flt_radix)
#endif
#ifdef CL_FLT_MAX
VALUE(CL_FLT_MAX, constants::flt_max)
#endif
#ifdef CL_FLT_MIN
VALUE(CL_FLT_MIN, constants::flt_min)
#endif
#ifdef CL_FLT_EPSILON
VALUE(CL_FLT_EPSILON, constants::flt_epsilon)
#endif
#ifdef CL_HALF_DIG
VALUE(CL_HALF_DIG, constants::half_dig)
#endif
#ifdef CL_HALF_MANT_DIG
VALUE(CL_HALF_MANT_DIG, constants::half_mant_dig)
#endif
#ifdef CL_HALF_MAX_10_EXP
VALUE(CL_HALF_MAX_10_EXP, constants::half_max_10_exp)
#endif
#ifdef CL_HALF_MAX_EXP
VALUE(CL_HALF_MAX_EXP, constants::half_max_exp)
#endif
#ifdef CL_HALF_MIN_10_EXP
VALUE(CL_HALF_MIN_10_EXP, constants::half_min_10_exp)
#endif
#ifdef CL_HALF_MIN_EXP
VALUE(CL_HALF_MIN_EXP, constants::half_min_exp)
#endif
#ifdef CL_HALF_RADIX
VALUE(CL_HALF_RADIX, constants::half_radix)
#endif
#ifdef CL_HALF_MAX
VALUE(CL_HALF_MAX, constants::half_max)
#endif
#ifdef CL_HALF_MIN
VALUE(CL_HALF_MIN, constants::half_min)
#endif
#ifdef CL_HALF_EPSILON
VALUE(CL_HALF_EPSILON, constants::half_epsilon)
#endif
#ifdef CL_DBL_DIG
VALUE(CL_DBL_DIG, constants::dbl_dig)
#endif
#ifdef CL_DBL_MANT_DIG
VALUE(CL_DBL_MANT_DIG, constants::dbl_mant_dig)
#endif
#ifdef CL_DBL_MAX_10_EXP
VALUE(CL_DBL_MAX_10_EXP, constants::dbl_max_10_exp)
#endif
#ifdef CL_DBL_MAX_EXP
VALUE(CL_DBL_MAX_EXP, constants::dbl_max_exp)
#endif
#ifdef CL_DBL_MIN_10_EXP
VALUE(CL_DBL_MIN_10_EXP, constants::dbl_min_10_exp)
#endif
#ifdef CL_DBL_MIN_EXP
VALUE(CL_DBL_MIN_EXP, constants::dbl_min_exp)
#endif
#ifdef CL_DBL_RADIX
VALUE(CL_DBL_RADIX, constants::dbl_radix)
#endif
#ifdef CL_DBL_MAX
VALUE(CL_DBL_MAX, constants::dbl_max)
#endif
#ifdef CL_DBL_MIN
VALUE(CL_DBL_MIN, constants::dbl_min)
#endif
#ifdef CL_DBL_EPSILON
VALUE(CL_DBL_EPSILON, constants::dbl_epsilon)
#endif
#ifdef CL_M_E
VALUE(CL_M_E, constants::m_e)
#endif
#ifdef CL_M_LOG2E
VALUE(CL_M_LOG2E, constants::m_log2e)
#endif
#ifdef CL_M_LOG10E
VALUE(CL_M_LOG10E, constants::m_log10e)
#endif
#ifdef CL_M_LN2
VALUE(CL_M_LN2, constants::m_ln2)
#endif
#ifdef CL_M_LN10
VALUE(CL_M_LN10, constants::m_ln10)
#endif
#ifdef CL_M_PI
VALUE(CL_M_PI, constants::m_pi)
#endif
#ifdef CL_M_PI_2
VALUE(CL_M_PI_2, constants::m_pi_2)
#endif
#ifdef CL_M_PI_4
VALUE(CL_M_PI_4, constants::m_pi_4)
#endif
#ifdef CL_M_1_PI
VALUE(CL_M_1_PI, constants::m_1_pi)
#endif
#ifdef CL_M_2_PI
VALUE(CL_M_2_PI, constants::m_2_pi)
#endif
#ifdef CL_M_2_SQRTPI
VALUE(CL_M_2_SQRTPI, constants::m_2_sqrtpi)
#endif
#ifdef CL_M_SQRT2
VALUE(CL_M_SQRT2, constants::m_sqrt2)
#endif
#ifdef CL_M_SQRT1_2
VALUE(CL_M_SQRT1_2, constants::m_sqrt1_2)
#endif
#ifdef CL_M_E_F
VALUE(CL_M_E_F, constants::m_e_f)
#endif
#ifdef CL_M_LOG2E_F
VALUE(CL_M_LOG2E_F, constants::m_log2e_f)
#endif
#ifdef CL_M_LOG10E_F
VALUE(CL_M_LOG10E_F, constants::m_log10e_f)
#endif
#ifdef CL_M_LN2_F
VALUE(CL_M_LN2_F, constants::m_ln2_f)
#endif
#ifdef CL_M_LN10_F
VALUE(CL_M_LN10_F, constants::m_ln10_f)
#endif
#ifdef CL_M_PI_F
VALUE(CL_M_PI_F, constants::m_pi_f)
#endif
#ifdef CL_M_PI_2_F
VALUE(CL_M_PI_2_F, constants::m_pi_2_f)
#endif
#ifdef CL_M_PI_4_F
VALUE(CL_M_PI_4_F, constants::m_pi_4_f)
#endif
#ifdef CL_M_1_PI_F
VALUE(CL_M_1_PI_F, constants::m_1_pi_f)
#endif
#ifdef CL_M_2_PI_F
VALUE(CL_M_2_PI_F, constants::m_2_pi_f)
#endif
#ifdef CL_M_2_SQRTPI_F
VALUE(CL_M_2_SQRTPI_F, constants::m_2_sqrtpi_f)
#endif
#ifdef CL_M_SQRT2_F
VALUE(CL_M_SQRT2_F, constants::m_sqrt2_f)
#endif
#ifdef CL_M_SQRT1_2_F
VALUE(CL_M_SQRT1_2_F, constants::m_sqrt1_2_f)
#endif
#ifdef CL_NAN
VALUE(CL_NAN, constants::nan)
#endif
#ifdef CL_HUGE_VALF
VALUE(CL_HUGE_VALF, constants::huge_valf)
#endif
#ifdef CL_HUGE_VAL
VALUE(CL_HUGE_VAL, constants::huge_val)
#endif
#ifdef CL_MAXFLOAT
VALUE(CL_MAXFLOAT, constants::maxfloat)
#endif
#ifdef CL_INFINITY
VALUE(CL_INFINITY, constants::infinity)
#endif
#ifdef CL_VERSION_MAJOR_BITS
VALUE(CL_VERSION_MAJOR_BITS, constants::version_major_bits)
#endif
#ifdef CL_VERSION_MINOR_BITS
VALUE(CL_VERSION_MINOR_BITS, constants::version_minor_bits)
#endif
#ifdef CL_VERSION_PATCH_BITS
VALUE(CL_VERSION_PATCH_BITS, constants::version_patch_bits)
#endif
#ifdef CL_NAME_VERSION_MAX_NAME_SIZE
VALUE(CL_NAME_VERSION_MAX_NAME_SIZE, constants::name_version_max_name_size)
#endif
#ifdef CL_VERSION_MAJOR_BITS_KHR
VALUE(CL_VERSION_MAJOR_BITS_KHR, constants::version_major_bits_khr)
#endif
#ifdef CL_VERSION_MINOR_BITS_KHR
VALUE(CL_VERSION_MINOR_BITS_KHR, constants::version_minor_bits_khr)
#endif
#ifdef CL_VERSION_PATCH_BITS_KHR
VALUE(CL_VERSION_PATCH_BITS_KHR, constants::version_patch_bits_khr)
#endif
#ifdef CL_NAME_VERSION_MAX_NAME_SIZE_KHR
VALUE(CL_NAME_VERSION_MAX_NAME_SIZE_KHR, constants::name_version_max_name_size_khr)
#endif
#ifdef CL_UUID_SIZE
VALUE(CL_UUID_SIZE, constants::uuid_size)
#endif
#ifdef CL_LUID_SIZE
VALUE(CL_LUID_SIZE, constants::luid_size)
#endif
#ifdef CL_UUID_SIZE_KHR
VALUE(CL_UUID_SIZE_KHR, constants::uuid_size_khr)
#endif
#ifdef CL_LUID_SIZE_KHR
VALUE(CL_LUID_SIZE_KHR, constants::luid_size_khr)
#endif
#ifdef CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL
VALUE(CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL, constants::queue_family_max_name_size_intel)
#endif
#ifdef CL_LAYER_API_VERSION_100
VALUE(CL_LAYER_API_VERSION_100, constants::layer_api_version_100)
#endif
#ifdef CL_LAYER_PROPERTIES_LIST_END
VALUE(CL_LAYER_PROPERTIES_LIST_END, constants::layer_properties_list_end)
#endif
#ifdef CL_FALSE
VALUE(CL_FALSE, constants::false_)
#endif
#ifdef CL_TRUE
VALUE(CL_TRUE, constants::true_)
#endif
#ifdef CL_BLOCKING
VALUE(CL_BLOCKING, constants::blocking)
#endif
#ifdef CL_NON_BLOCKING
VALUE(CL_NON_BLOCKING, constants::non_blocking)
#endif
#ifdef CL_PARTITION_BY_NAMES_LIST_END_INTEL
VALUE(CL_PARTITION_BY_NAMES_LIST_END_INTEL, constants::partition_by_names_list_end_intel)
#endif
#ifdef CL_ME_MB_TYPE_16x16_INTEL
VALUE(CL_ME_MB_TYPE_16x16_INTEL, constants::me_mb_type_16x16_intel)
#endif
#ifdef CL_ME_MB_TYPE_8x8_INTEL
VALUE(CL_ME_MB_TYPE_8x8_INTEL, constants::me_mb_type_8x8_intel)
#endif
#ifdef CL_ME_MB_TYPE_4x4_INTEL
VALUE(CL_ME_MB_TYPE_4x4_INTEL, constants::me_mb_type_4x4_intel)
#endif
#ifdef CL_ME_SUBPIXEL_MODE_INTEGER_INTEL
VALUE(CL_ME_SUBPIXEL_MODE_INTEGER_INTEL, constants::me_subpixel_mode_integer_intel)
#endif
#ifdef CL_ME_SUBPIXEL_MODE_HPEL_INTEL
VALUE(CL_ME_SUBPIXEL_MODE_HPEL_INTEL, constants::me_subpixel_mode_hpel_intel)
#endif
#ifdef CL_ME_SUBPIXEL_MODE_QPEL_INTEL
VALUE(CL_ME_SUBPIXEL_MODE_QPEL_INTEL, constants::me_subpixel_mode_qpel_intel)
#endif
#ifdef CL_ME_SAD_ADJUST_MODE_NONE_INTEL
VALUE(CL_ME_SAD_ADJUST_MODE_NONE_INTEL, constants::me_sad_adjust_mode_none_intel)
#endif
#ifdef CL_ME_SAD_ADJUST_MODE_HAAR_INTEL
VALUE(CL_ME_SAD_ADJUST_MODE_HAAR_INTEL, constants::me_sad_adjust_mode_haar_intel)
#endif
#ifdef CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL
VALUE(CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL, constants::me_search_path_radius_2_2_intel)
#endif
#ifdef CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL
VALUE(CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL, constants::me_search_path_radius_4_4_intel)
#endif
#ifdef CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL
VALUE(CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL, constants::me_search_path_radius_16_12_intel)
#endif
#ifdef CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL
VALUE(CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL, constants::me_chroma_intra_predict_enabled_intel)
#endif
#ifdef CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL
VALUE(CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL, constants::me_luma_intra_predict_enabled_intel)
#endif
#ifdef CL_ME_COST_PENALTY_NONE_INTEL
VALUE(CL_ME_COST_PENALTY_NONE_INTEL, constants::me_cost_penalty_none_intel)
#endif
#ifdef CL_ME_COST_PENALTY_LOW_INTEL
VALUE(CL_ME_COST_PENALTY_LOW_INTEL, constants::me_cost_penalty_low_intel)
#endif
#ifdef CL_ME_COST_PENALTY_NORMAL_INTEL
VALUE(CL_ME_COST_PENALTY_NORMAL_INTEL, constants::me_cost_penalty_normal_intel)
#endif
#ifdef CL_ME_COST_PENALTY_HIGH_INTEL
VALUE(CL_ME_COST_PENALTY_HIGH_INTEL, constants::me_cost_penalty_high_intel)
#endif
#ifdef CL_ME_COST_PRECISION_QPEL_INTEL
VALUE(CL_ME_COST_PRECISION_QPEL_INTEL, constants::me_cost_precision_qpel_intel)
#endif
#ifdef CL_ME_COST_PRECISION_HPEL_INTEL
VALUE(CL_ME_COST_PRECISION_HPEL_INTEL, constants::me_cost_precision_hpel_intel)
#endif
#ifdef CL_ME_COST_PRECISION_PEL_INTEL
VALUE(CL_ME_COST_PRECISION_PEL_INTEL, constants::me_cost_precision_pel_intel)
#endif
#ifdef CL_ME_COST_PRECISION_DPEL_INTEL
VALUE(CL_ME_COST_PRECISION_DPEL_INTEL, constants::me_cost_precision_dpel_intel)
#endif
#ifdef CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL
VALUE(CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL, constants::me_luma_predictor_mode_vertical_intel)
#endif
#ifdef CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL
VALUE(CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL, constants::me_luma_predictor_mode_horizontal_intel)
#endif
#ifdef CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL
VALUE(CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL, constants::me_luma_predictor_mode_dc_intel)
#endif
#ifdef CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL
VALUE(CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL, constants::me_luma_predictor_mode_diagonal_down_left_intel)
#endif
#ifdef CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL
VALUE(CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL, constants::me_luma_predictor_mode_diagonal_down_right_intel)
#endif
#ifdef CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL
VALUE(CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL, constants::me_luma_predictor_mode_plane_intel)
#endif
#ifdef CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL
VALUE(CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL, constants::me_luma_predictor_mode_vertical_right_intel)
#endif
#ifdef CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL
VALUE(CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL, constants::me_luma_predictor_mode_horizontal_down_intel)
#endif
#ifdef CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL
VALUE(CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL, constants::me_luma_predictor_mode_vertical_left_intel)
#endif
#ifdef CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL
VALUE(CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL, constants::me_luma_predictor_mode_horizontal_up_intel)
#endif
#ifdef CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL
VALUE(CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL, constants::me_chroma_predictor_mode_dc_intel)
#endif
#ifdef CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL
VALUE(CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL, constants::me_chroma_predictor_mode_horizontal_intel)
#endif
#ifdef CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL
VALUE(CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL, constants::me_chroma_predictor_mode_vertical_intel)
#endif
#ifdef CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL
VALUE(CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL, constants::me_chroma_predictor_mode_plane_intel)
#endif
#ifdef CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL
VALUE(CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL, constants::me_skip_block_type_16x16_intel)
#endif
#ifdef CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL
VALUE(CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL, constants::me_skip_block_type_8x8_intel)
#endif
#ifdef CL_ME_VERSION_LEGACY_INTEL
VALUE(CL_ME_VERSION_LEGACY_INTEL, constants::me_version_legacy_intel)
#endif
#ifdef CL_ME_VERSION_ADVANCED_VER_1_INTEL
VALUE(CL_ME_VERSION_ADVANCED_VER_1_INTEL, constants::me_version_advanced_ver_1_intel)
#endif
#ifdef CL_ME_VERSION_ADVANCED_VER_2_INTEL
VALUE(CL_ME_VERSION_ADVANCED_VER_2_INTEL, constants::me_version_advanced_ver_2_intel)
#endif
#ifdef CL_ME_FORWARD_INPUT_MODE_INTEL
VALUE(CL_ME_FORWARD_INPUT_MODE_INTEL, constants::me_forward_input_mode_intel)
#endif
#ifdef CL_ME_BACKWARD_INPUT_MODE_INTEL
VALUE(CL_ME_BACKWARD_INPUT_MODE_INTEL, constants::me_backward_input_mode_intel)
#endif
#ifdef CL_ME_BIDIRECTION_INPUT_MODE_INTEL
VALUE(CL_ME_BIDIRECTION_INPUT_MODE_INTEL, constants::me_bidirection_input_mode_intel)
#endif
#ifdef CL_ME_BIDIR_WEIGHT_QUARTER_INTEL
VALUE(CL_ME_BIDIR_WEIGHT_QUARTER_INTEL, constants::me_bidir_weight_quarter_intel)
#endif
#ifdef CL_ME_BIDIR_WEIGHT_THIRD_INTEL
VALUE(CL_ME_BIDIR_WEIGHT_THIRD_INTEL, constants::me_bidir_weight_third_intel)
#endif
#ifdef CL_ME_BIDIR_WEIGHT_HALF_INTEL
VALUE(CL_ME_BIDIR_WEIGHT_HALF_INTEL, constants::me_bidir_weight_half_intel)
#endif
#ifdef CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL
VALUE(CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL, constants::me_bidir_weight_two_third_intel)
#endif
#ifdef CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL
VALUE(CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL, constants::me_bidir_weight_three_quarter_intel)
#endif
#ifdef CL_AVC_ME_VERSION_0_INTEL
VALUE(CL_AVC_ME_VERSION_0_INTEL, constants::avc_me_version_0_intel)
#endif
#ifdef CL_AVC_ME_VERSION_1_INTEL
VALUE(CL_AVC_ME_VERSION_1_INTEL, constants::avc_me_version_1_intel)
#endif
#ifdef CL_AVC_ME_MAJOR_16x16_INTEL
VALUE(CL_AVC_ME_MAJOR_16x16_INTEL, constants::avc_me_major_16x16_intel)
#endif
#ifdef CL_AVC_ME_MAJOR_16x8_INTEL
VALUE(CL_AVC_ME_MAJOR_16x8_INTEL, constants::avc_me_major_16x8_intel)
#endif
#ifdef CL_AVC_ME_MAJOR_8x16_INTEL
VALUE(CL_AVC_ME_MAJOR_8x16_INTEL, constants::avc_me_major_8x16_intel)
#endif
#ifdef CL_AVC_ME_MAJOR_8x8_INTEL
VALUE(CL_AVC_ME_MAJOR_8x8_INTEL, constants::avc_me_major_8x8_intel)
#endif
#ifdef CL_AVC_ME_MINOR_8x8_INTEL
VALUE(CL_AVC_ME_MINOR_8x8_INTEL, constants::avc_me_minor_8x8_intel)
#endif
#ifdef CL_AVC_ME_MINOR_8x4_INTEL
VALUE(CL_AVC_ME_MINOR_8x4_INTEL, constants::avc_me_minor_8x4_intel)
#endif
#ifdef CL_AVC_ME_MINOR_4x8_INTEL
VALUE(CL_AVC_ME_MINOR_4x8_INTEL, constants::avc_me_minor_4x8_intel)
#endif
#ifdef CL_AVC_ME_MINOR_4x4_INTEL
VALUE(CL_AVC_ME_MINOR_4x4_INTEL, constants::avc_me_minor_4x4_intel)
#endif
#ifdef CL_AVC_ME_MAJOR_FORWARD_INTEL
VALUE(CL_AVC_ME_MAJOR_FORWARD_INTEL, constants::avc_me_major_forward_intel)
#endif
#ifdef CL_AVC_ME_MAJOR_BACKWARD_INTEL
VALUE(CL_AVC_ME_MAJOR_BACKWARD_INTEL, constants::avc_me_major_backward_intel)
#endif
#ifdef CL_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL
VALUE(CL_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL, constants::avc_me_major_bidirectional_intel)
#endif
#ifdef CL_AVC_ME_PARTITION_MASK_ALL_INTEL
VALUE(CL_AVC_ME_PARTITION_MASK_ALL_INTEL, constants::avc_me_partition_mask_all_intel)
#endif
#ifdef CL_AVC_ME_PARTITION_MASK_16x16_INTEL
VALUE(CL_AVC_ME_PARTITION_MASK_16x16_INTEL, constants::avc_me_partition_mask_16x16_intel)
#endif
#ifdef CL_AVC_ME_PARTITION_MASK_16x8_INTEL
VALUE(CL_AVC_ME_PARTITION_MASK_16x8_INTEL, constants::avc_me_partition_mask_16x8_intel)
#endif
#ifdef CL_AVC_ME_PARTITION_MASK_8x16_INTEL
VALUE(CL_AVC_ME_PARTITION_MASK_8x16_INTEL, constants::avc_me_partition_mask_8x16_intel)
#endif
#ifdef CL_AVC_ME_PARTITION_MASK_8x8_INTEL
VALUE(CL_AVC_ME_PARTITION_MASK_8x8_INTEL, constants::avc_me_partition_mask_8x8_intel)
#endif
#ifdef CL_AVC_ME_PARTITION_MASK_8x4_INTEL
VALUE(CL_AVC_ME_PARTITION_MASK_8x4_INTEL, constants::avc_me_partition_mask_8x4_intel)
#endif
#ifdef CL_AVC_ME_PARTITION_MASK_4x8_INTEL
VALUE(CL_AVC_ME_PARTITION_MASK_4x8_INTEL, constants::avc_me_partition_mask_4x8_intel)
#endif
#ifdef CL_AVC_ME_PARTITION_MASK_4x4_INTEL
VALUE(CL_AVC_ME_PARTITION_MASK_4x4_INTEL, constants::avc_me_partition_mask_4x4_intel)
#endif
#ifdef CL_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL
VALUE(CL_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL, constants::avc_me_search_window_exhaustive_intel)
#endif
#ifdef CL_AVC_ME_SEARCH_WINDOW_SMALL_INTEL
VALUE(CL_AVC_ME_SEARCH_WINDOW_SMALL_INTEL, constants::avc_me_search_window_small_intel)
#endif
#ifdef CL_AVC_ME_SEARCH_WINDOW_TINY_INTEL
VALUE(CL_AVC_ME_SEARCH_WINDOW_TINY_INTEL, constants::avc_me_search_window_tiny_intel)
#endif
#ifdef CL_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL
VALUE(CL_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL, constants::avc_me_search_window_extra_tiny_intel)
#endif
#ifdef CL_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL
VALUE(CL_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL, constants::avc_me_search_window_diamond_intel)
#endif
#ifdef CL_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL
VALUE(CL_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL, constants::avc_me_search_window_large_diamond_intel)
#endif
#ifdef CL_AVC_ME_SEARCH_WINDOW_RESERVED0_INTEL
VALUE(CL_AVC_ME_SEARCH_WINDOW_RESERVED0_INTEL, constants::avc_me_search_window_reserved0_intel)
#endif
#ifdef CL_AVC_ME_SEARCH_WINDOW_RESERVED1_INTEL
VALUE(CL_AVC_ME_SEARCH_WINDOW_RESERVED1_INTEL, constants::avc_me_search_window_reserved1_intel)
#endif
#ifdef CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL
VALUE(CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL, constants::avc_me_search_window_custom_intel)
#endif
#ifdef CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL
VALUE(CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL, constants::avc_me_search_window_16x12_radius_intel)
#endif
#ifdef CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL
VALUE(CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL, constants::avc_me_search_window_4x4_radius_intel)
#endif
#ifdef CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL
VALUE(CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL, constants::avc_me_search_window_2x2_radius_intel)
#endif
#ifdef CL_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL
VALUE(CL_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL, constants::avc_me_sad_adjust_mode_none_intel)
#endif
#ifdef CL_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL
VALUE(CL_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL, constants::avc_me_sad_adjust_mode_haar_intel)
#endif
#ifdef CL_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL
VALUE(CL_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL, constants::avc_me_subpixel_mode_integer_intel)
#endif
#ifdef CL_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL
VALUE(CL_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL, constants::avc_me_subpixel_mode_hpel_intel)
#endif
#ifdef CL_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL
VALUE(CL_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL, constants::avc_me_subpixel_mode_qpel_intel)
#endif
#ifdef CL_AVC_ME_COST_PRECISION_QPEL_INTEL
VALUE(CL_AVC_ME_COST_PRECISION_QPEL_INTEL, constants::avc_me_cost_precision_qpel_intel)
#endif
#ifdef CL_AVC_ME_COST_PRECISION_HPEL_INTEL
VALUE(CL_AVC_ME_COST_PRECISION_HPEL_INTEL, constants::avc_me_cost_precision_hpel_intel)
#endif
#ifdef CL_AVC_ME_COST_PRECISION_PEL_INTEL
VALUE(CL_AVC_ME_COST_PRECISION_PEL_INTEL, constants::avc_me_cost_precision_pel_intel)
#endif
#ifdef CL_AVC_ME_COST_PRECISION_DPEL_INTEL
VALUE(CL_AVC_ME_COST_PRECISION_DPEL_INTEL, constants::avc_me_cost_precision_dpel_intel)
#endif
#ifdef CL_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL
VALUE(CL_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL, constants::avc_me_bidir_weight_quarter_intel)
#endif
#ifdef CL_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL
VALUE(CL_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL, constants::avc_me_bidir_weight_third_intel)
#endif
#ifdef CL_AVC_ME_BIDIR_WEIGHT_HALF_INTEL
VALUE(CL_AVC_ME_BIDIR_WEIGHT_HALF_INTEL, constants::avc_me_bidir_weight_half_intel)
#endif
#ifdef CL_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL
VALUE(CL_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL, constants::avc_me_bidir_weight_two_third_intel)
#endif
#ifdef CL_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL
VALUE(CL_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL, constants::avc_me_bidir_weight_three_quarter_intel)
#endif
#ifdef CL_AVC_ME_BORDER_REACHED_LEFT_INTEL
VALUE(CL_AVC_ME_BORDER_REACHED_LEFT_INTEL, constants::avc_me_border_reached_left_intel)
#endif
#ifdef CL_AVC_ME_BORDER_REACHED_RIGHT_INTEL
VALUE(CL_AVC_ME_BORDER_REACHED_RIGHT_INTEL, constants::avc_me_border_reached_right_intel)
#endif
#ifdef CL_AVC_ME_BORDER_REACHED_TOP_INTEL
VALUE(CL_AVC_ME_BORDER_REACHED_TOP_INTEL, constants::avc_me_border_reached_top_intel)
#endif
#ifdef CL_AVC_ME_BORDER_REACHED_BOTTOM_INTEL
VALUE(CL_AVC_ME_BORDER_REACHED_BOTTOM_INTEL, constants::avc_me_border_reached_bottom_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL, constants::avc_me_skip_block_partition_16x16_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL, constants::avc_me_skip_block_partition_8x8_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL, constants::avc_me_skip_block_16x16_forward_enable_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL, constants::avc_me_skip_block_16x16_backward_enable_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL, constants::avc_me_skip_block_16x16_dual_enable_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL, constants::avc_me_skip_block_8x8_forward_enable_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL, constants::avc_me_skip_block_8x8_backward_enable_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL, constants::avc_me_skip_block_8x8_dual_enable_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL, constants::avc_me_skip_block_8x8_0_forward_enable_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL, constants::avc_me_skip_block_8x8_0_backward_enable_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL, constants::avc_me_skip_block_8x8_1_forward_enable_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL, constants::avc_me_skip_block_8x8_1_backward_enable_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL, constants::avc_me_skip_block_8x8_2_forward_enable_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL, constants::avc_me_skip_block_8x8_2_backward_enable_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL, constants::avc_me_skip_block_8x8_3_forward_enable_intel)
#endif
#ifdef CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL
VALUE(CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL, constants::avc_me_skip_block_8x8_3_backward_enable_intel)
#endif
#ifdef CL_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL
VALUE(CL_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL, constants::avc_me_block_based_skip_4x4_intel)
#endif
#ifdef CL_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL
VALUE(CL_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL, constants::avc_me_block_based_skip_8x8_intel)
#endif
#ifdef CL_AVC_ME_INTRA_16x16_INTEL
VALUE(CL_AVC_ME_INTRA_16x16_INTEL, constants::avc_me_intra_16x16_intel)
#endif
#ifdef CL_AVC_ME_INTRA_8x8_INTEL
VALUE(CL_AVC_ME_INTRA_8x8_INTEL, constants::avc_me_intra_8x8_intel)
#endif
#ifdef CL_AVC_ME_INTRA_4x4_INTEL
VALUE(CL_AVC_ME_INTRA_4x4_INTEL, constants::avc_me_intra_4x4_intel)
#endif
#ifdef CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL
VALUE(CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL, constants::avc_me_intra_luma_partition_mask_16x16_intel)
#endif
#ifdef CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL
VALUE(CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL, constants::avc_me_intra_luma_partition_mask_8x8_intel)
#endif
#ifdef CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL
VALUE(CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL, constants::avc_me_intra_luma_partition_mask_4x4_intel)
#endif
#ifdef CL_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL
VALUE(CL_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL, constants::avc_me_intra_neighbor_left_mask_enable_intel)
#endif
#ifdef CL_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL
VALUE(CL_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL, constants::avc_me_intra_neighbor_upper_mask_enable_intel)
#endif
#ifdef CL_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL
VALUE(CL_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL, constants::avc_me_intra_neighbor_upper_right_mask_enable_intel)
#endif
#ifdef CL_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL
VALUE(CL_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL, constants::avc_me_intra_neighbor_upper_left_mask_enable_intel)
#endif
#ifdef CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL
VALUE(CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL, constants::avc_me_luma_predictor_mode_vertical_intel)
#endif
#ifdef CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL
VALUE(CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL, constants::avc_me_luma_predictor_mode_horizontal_intel)
#endif
#ifdef CL_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL
VALUE(CL_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL, constants::avc_me_luma_predictor_mode_dc_intel)
#endif
#ifdef CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL
VALUE(CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL, constants::avc_me_luma_predictor_mode_diagonal_down_left_intel)
#endif
#ifdef CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL
VALUE(CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL, constants::avc_me_luma_predictor_mode_diagonal_down_right_intel)
#endif
#ifdef CL_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL
VALUE(CL_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL, constants::avc_me_luma_predictor_mode_plane_intel)
#endif
#ifdef CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL
VALUE(CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL, constants::avc_me_luma_predictor_mode_vertical_right_intel)
#endif
#ifdef CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL
VALUE(CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL, constants::avc_me_luma_predictor_mode_horizontal_down_intel)
#endif
#ifdef CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL
VALUE(CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL, constants::avc_me_luma_predictor_mode_vertical_left_intel)
#endif
#ifdef CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL
VALUE(CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL, constants::avc_me_luma_predictor_mode_horizontal_up_intel)
#endif
#ifdef CL_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL
VALUE(CL_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL, constants::avc_me_chroma_predictor_mode_dc_intel)
#endif
#ifdef CL_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL
VALUE(CL_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL, constants::avc_me_chroma_predictor_mode_horizontal_intel)
#endif
#ifdef CL_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL
VALUE(CL_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL, constants::avc_me_chroma_predictor_mode_vertical_intel)
#endif
#ifdef CL_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL
VALUE(CL_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL, constants::avc_me_chroma_predictor_mode_plane_intel)
#endif
#ifdef CL_AVC_ME_FRAME_FORWARD_INTEL
VALUE(CL_AVC_ME_FRAME_FORWARD_INTEL, constants::avc_me_frame_forward_intel)
#endif
#ifdef CL_AVC_ME_FRAME_BACKWARD_INTEL
VALUE(CL_AVC_ME_FRAME_BACKWARD_INTEL, constants::avc_me_frame_backward_intel)
#endif
#ifdef CL_AVC_ME_FRAME_DUAL_INTEL
VALUE(CL_AVC_ME_FRAME_DUAL_INTEL, constants::avc_me_frame_dual_intel)
#endif
#ifdef CL_AVC_ME_SLICE_TYPE_PRED_INTEL
VALUE(CL_AVC_ME_SLICE_TYPE_PRED_INTEL, constants::avc_me_slice_type_pred_intel)
#endif
#ifdef CL_AVC_ME_SLICE_TYPE_BPRED_INTEL
VALUE(CL_AVC_ME_SLICE_TYPE_BPRED_INTEL, constants::avc_me_slice_type_bpred_intel)
#endif
#ifdef CL_AVC_ME_SLICE_TYPE_INTRA_INTEL
VALUE(CL_AVC_ME_SLICE_TYPE_INTRA_INTEL, constants::avc_me_slice_type_intra_intel)
#endif
#ifdef CL_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL
VALUE(CL_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL, constants::avc_me_interlaced_scan_top_field_intel)
#endif
#ifdef CL_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL
VALUE(CL_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL, constants::avc_me_interlaced_scan_bottom_field_intel)
#endif
#ifdef CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL
VALUE(CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL, constants::command_acquire_d3d9_objects_intel)
#endif
#ifdef CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL
VALUE(CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL, constants::command_release_d3d9_objects_intel)
#endif
#ifdef CL_DEVICE_PARTITION_BY_NAMES_INTEL
VALUE(CL_DEVICE_PARTITION_BY_NAMES_INTEL, constants::device_partition_by_names_intel)
#endif
#ifdef CL_MEM_HOST_UNCACHED_QCOM
VALUE(CL_MEM_HOST_UNCACHED_QCOM, constants::mem_host_uncached_qcom)
#endif
#ifdef CL_MEM_HOST_WRITEBACK_QCOM
VALUE(CL_MEM_HOST_WRITEBACK_QCOM, constants::mem_host_writeback_qcom)
#endif
#ifdef CL_MEM_HOST_WRITETHROUGH_QCOM
VALUE(CL_MEM_HOST_WRITETHROUGH_QCOM, constants::mem_host_writethrough_qcom)
#endif
#ifdef CL_MEM_HOST_WRITE_COMBINING_QCOM
VALUE(CL_MEM_HOST_WRITE_COMBINING_QCOM, constants::mem_host_write_combining_qcom)
#endif
#ifdef CL_MEM_ION_HOST_PTR_QCOM
VALUE(CL_MEM_ION_HOST_PTR_QCOM, constants::mem_ion_host_ptr_qcom)
#endif
#ifdef CL_MEM_HOST_IOCOHERENT_QCOM
VALUE(CL_MEM_HOST_IOCOHERENT_QCOM, constants::mem_host_iocoherent_qcom)
#endif
#ifdef CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM
VALUE(CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM, constants::mem_android_native_buffer_host_ptr_qcom)
#endif
#ifdef CL_NV21
VALUE(CL_NV21, constants::nv21)
#endif
#ifdef CL_YV12
VALUE(CL_YV12, constants::yv12)
#endif
#ifdef CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG
VALUE(CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG, constants::gralloc_resource_not_acquired_img)
#endif
#ifdef CL_INVALID_GRALLOC_OBJECT_IMG
VALUE(CL_INVALID_GRALLOC_OBJECT_IMG, constants::invalid_gralloc_object_img)
#endif
#ifdef CL_ECC_RECOVERED_IMG
VALUE(CL_ECC_RECOVERED_IMG, constants::ecc_recovered_img)
#endif
#ifdef CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL
VALUE(CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL, constants::kernel_arg_host_accessible_pipe_intel)
#endif
#ifdef CL_DEVICE_MAX_HOST_READ_PIPES_INTEL
VALUE(CL_DEVICE_MAX_HOST_READ_PIPES_INTEL, constants::device_max_host_read_pipes_intel)
#endif
#ifdef CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL
VALUE(CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL, constants::device_max_host_write_pipes_intel)
#endif
#ifdef CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG
VALUE(CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG, constants::command_queue_scheduling_work_group_scheduling_algorithm_linear_order_img)
#endif
#ifdef CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG
VALUE(CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG, constants::command_queue_scheduling_work_group_scheduling_algorithm_morton_order_img)
#endif
#ifdef CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG
VALUE(CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG, constants::command_queue_scheduling_work_group_scheduling_algorithm_twod_morton_order_img)
#endif
#ifdef CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG
VALUE(CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG, constants::command_queue_scheduling_work_group_scheduling_algorithm_threed_morton_order_img)
#endif
#ifdef CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG
VALUE(CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG, constants::command_queue_scheduling_work_group_arbitration_algorithm_task_demand_img)
#endif
#ifdef CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG
VALUE(CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG, constants::command_queue_scheduling_work_group_arbitration_algorithm_round_robin_img)
#endif
#ifdef CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR
VALUE(CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR, constants::svm_type_macro_coarse_grain_buffer_khr)
#endif
#ifdef CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR
VALUE(CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR, constants::svm_type_macro_fine_grain_buffer_khr)
#endif
#ifdef CL_SVM_TYPE_MACRO_DEVICE_KHR
VALUE(CL_SVM_TYPE_MACRO_DEVICE_KHR, constants::svm_type_macro_device_khr)
#endif
#ifdef CL_SVM_TYPE_MACRO_HOST_KHR
VALUE(CL_SVM_TYPE_MACRO_HOST_KHR, constants::svm_type_macro_host_khr)
#endif
#ifdef CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR
VALUE(CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR, constants::svm_type_macro_single_device_shared_khr)
#endif
#ifdef CL_SVM_TYPE_MACRO_SYSTEM_KHR
VALUE(CL_SVM_TYPE_MACRO_SYSTEM_KHR, constants::svm_type_macro_system_khr)
#endif
