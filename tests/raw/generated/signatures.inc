// Generated from the Khronos OpenCL registry by tools/generator. Do not edit.

#ifdef CL_VERSION_1_0
SIGNATURE(clGetPlatformIDs, get_platform_ids)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetPlatformInfo, get_platform_info)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetDeviceIDs, get_device_ids)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetDeviceInfo, get_device_info)
#endif
#ifdef CL_VERSION_1_2
SIGNATURE(clCreateSubDevices, create_sub_devices)
#endif
#ifdef CL_VERSION_1_2
SIGNATURE(clRetainDevice, retain_device)
#endif
#ifdef CL_VERSION_1_2
SIGNATURE(clReleaseDevice, release_device)
#endif
#ifdef CL_VERSION_2_1
SIGNATURE(clSetDefaultDeviceCommandQueue, set_default_device_command_queue)
#endif
#ifdef CL_VERSION_2_1
SIGNATURE(clGetDeviceAndHostTimer, get_device_and_host_timer)
#endif
#ifdef CL_VERSION_2_1
SIGNATURE(clGetHostTimer, get_host_timer)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clCreateContext, create_context)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clCreateContextFromType, create_context_from_type)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clRetainContext, retain_context)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clReleaseContext, release_context)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetContextInfo, get_context_info)
#endif
#ifdef CL_VERSION_3_0
SIGNATURE(clSetContextDestructorCallback, set_context_destructor_callback)
#endif
#ifdef CL_VERSION_2_0
SIGNATURE(clCreateCommandQueueWithProperties, create_command_queue_with_properties)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clRetainCommandQueue, retain_command_queue)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clReleaseCommandQueue, release_command_queue)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetCommandQueueInfo, get_command_queue_info)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clCreateBuffer, create_buffer)
#endif
#ifdef CL_VERSION_3_0
SIGNATURE(clCreateBufferWithProperties, create_buffer_with_properties)
#endif
#ifdef CL_VERSION_1_1
SIGNATURE(clCreateSubBuffer, create_sub_buffer)
#endif
#ifdef CL_VERSION_1_2
SIGNATURE(clCreateImage, create_image)
#endif
#ifdef CL_VERSION_3_0
SIGNATURE(clCreateImageWithProperties, create_image_with_properties)
#endif
#ifdef CL_VERSION_2_0
SIGNATURE(clCreatePipe, create_pipe)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clRetainMemObject, retain_mem_object)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clReleaseMemObject, release_mem_object)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetSupportedImageFormats, get_supported_image_formats)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetMemObjectInfo, get_mem_object_info)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetImageInfo, get_image_info)
#endif
#ifdef CL_VERSION_2_0
SIGNATURE(clGetPipeInfo, get_pipe_info)
#endif
#ifdef CL_VERSION_1_1
SIGNATURE(clSetMemObjectDestructorCallback, set_mem_object_destructor_callback)
#endif
#ifdef CL_VERSION_2_0
SIGNATURE(clSVMAlloc, svm_alloc)
#endif
#ifdef CL_VERSION_2_0
SIGNATURE(clSVMFree, svm_free)
#endif
#ifdef CL_VERSION_2_0
SIGNATURE(clCreateSamplerWithProperties, create_sampler_with_properties)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clRetainSampler, retain_sampler)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clReleaseSampler, release_sampler)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetSamplerInfo, get_sampler_info)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clCreateProgramWithSource, create_program_with_source)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clCreateProgramWithBinary, create_program_with_binary)
#endif
#ifdef CL_VERSION_1_2
SIGNATURE(clCreateProgramWithBuiltInKernels, create_program_with_built_in_kernels)
#endif
#ifdef CL_VERSION_2_1
SIGNATURE(clCreateProgramWithIL, create_program_with_il)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clRetainProgram, retain_program)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clReleaseProgram, release_program)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clBuildProgram, build_program)
#endif
#ifdef CL_VERSION_1_2
SIGNATURE(clCompileProgram, compile_program)
#endif
#ifdef CL_VERSION_1_2
SIGNATURE(clLinkProgram, link_program)
#endif
#ifdef CL_VERSION_2_2
SIGNATURE(clSetProgramReleaseCallback, set_program_release_callback)
#endif
#ifdef CL_VERSION_2_2
SIGNATURE(clSetProgramSpecializationConstant, set_program_specialization_constant)
#endif
#ifdef CL_VERSION_1_2
SIGNATURE(clUnloadPlatformCompiler, unload_platform_compiler)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetProgramInfo, get_program_info)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetProgramBuildInfo, get_program_build_info)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clCreateKernel, create_kernel)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clCreateKernelsInProgram, create_kernels_in_program)
#endif
#ifdef CL_VERSION_2_1
SIGNATURE(clCloneKernel, clone_kernel)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clRetainKernel, retain_kernel)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clReleaseKernel, release_kernel)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clSetKernelArg, set_kernel_arg)
#endif
#ifdef CL_VERSION_2_0
SIGNATURE(clSetKernelArgSVMPointer, set_kernel_arg_svm_pointer)
#endif
#ifdef CL_VERSION_2_0
SIGNATURE(clSetKernelExecInfo, set_kernel_exec_info)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetKernelInfo, get_kernel_info)
#endif
#ifdef CL_VERSION_1_2
SIGNATURE(clGetKernelArgInfo, get_kernel_arg_info)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetKernelWorkGroupInfo, get_kernel_work_group_info)
#endif
#ifdef CL_VERSION_2_1
SIGNATURE(clGetKernelSubGroupInfo, get_kernel_sub_group_info)
#endif
#ifdef CL_VERSION_3_1
SIGNATURE(clGetKernelSuggestedLocalWorkSize, get_kernel_suggested_local_work_size)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clWaitForEvents, wait_for_events)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetEventInfo, get_event_info)
#endif
#ifdef CL_VERSION_1_1
SIGNATURE(clCreateUserEvent, create_user_event)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clRetainEvent, retain_event)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clReleaseEvent, release_event)
#endif
#ifdef CL_VERSION_1_1
SIGNATURE(clSetUserEventStatus, set_user_event_status)
#endif
#ifdef CL_VERSION_1_1
SIGNATURE(clSetEventCallback, set_event_callback)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetEventProfilingInfo, get_event_profiling_info)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clFlush, flush)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clFinish, finish)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueReadBuffer, enqueue_read_buffer)
#endif
#ifdef CL_VERSION_1_1
SIGNATURE(clEnqueueReadBufferRect, enqueue_read_buffer_rect)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueWriteBuffer, enqueue_write_buffer)
#endif
#ifdef CL_VERSION_1_1
SIGNATURE(clEnqueueWriteBufferRect, enqueue_write_buffer_rect)
#endif
#ifdef CL_VERSION_1_2
SIGNATURE(clEnqueueFillBuffer, enqueue_fill_buffer)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueCopyBuffer, enqueue_copy_buffer)
#endif
#ifdef CL_VERSION_1_1
SIGNATURE(clEnqueueCopyBufferRect, enqueue_copy_buffer_rect)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueReadImage, enqueue_read_image)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueWriteImage, enqueue_write_image)
#endif
#ifdef CL_VERSION_1_2
SIGNATURE(clEnqueueFillImage, enqueue_fill_image)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueCopyImage, enqueue_copy_image)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueCopyImageToBuffer, enqueue_copy_image_to_buffer)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueCopyBufferToImage, enqueue_copy_buffer_to_image)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueMapBuffer, enqueue_map_buffer)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueMapImage, enqueue_map_image)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueUnmapMemObject, enqueue_unmap_mem_object)
#endif
#ifdef CL_VERSION_1_2
SIGNATURE(clEnqueueMigrateMemObjects, enqueue_migrate_mem_objects)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueNDRangeKernel, enqueue_nd_range_kernel)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueNativeKernel, enqueue_native_kernel)
#endif
#ifdef CL_VERSION_1_2
SIGNATURE(clEnqueueMarkerWithWaitList, enqueue_marker_with_wait_list)
#endif
#ifdef CL_VERSION_1_2
SIGNATURE(clEnqueueBarrierWithWaitList, enqueue_barrier_with_wait_list)
#endif
#ifdef CL_VERSION_2_0
SIGNATURE(clEnqueueSVMFree, enqueue_svm_free)
#endif
#ifdef CL_VERSION_2_0
SIGNATURE(clEnqueueSVMMemcpy, enqueue_svm_memcpy)
#endif
#ifdef CL_VERSION_2_0
SIGNATURE(clEnqueueSVMMemFill, enqueue_svm_mem_fill)
#endif
#ifdef CL_VERSION_2_0
SIGNATURE(clEnqueueSVMMap, enqueue_svm_map)
#endif
#ifdef CL_VERSION_2_0
SIGNATURE(clEnqueueSVMUnmap, enqueue_svm_unmap)
#endif
#ifdef CL_VERSION_2_1
SIGNATURE(clEnqueueSVMMigrateMem, enqueue_svm_migrate_mem)
#endif
#ifdef CL_VERSION_1_2
SIGNATURE(clGetExtensionFunctionAddressForPlatform, get_extension_function_address_for_platform)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clSetCommandQueueProperty, set_command_queue_property)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clCreateImage2D, create_image2d)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clCreateImage3D, create_image3d)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueMarker, enqueue_marker)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueWaitForEvents, enqueue_wait_for_events)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueBarrier, enqueue_barrier)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clUnloadCompiler, unload_compiler)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clGetExtensionFunctionAddress, get_extension_function_address)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clCreateCommandQueue, create_command_queue)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clCreateSampler, create_sampler)
#endif
#ifdef CL_VERSION_1_0
SIGNATURE(clEnqueueTask, enqueue_task)
#endif
