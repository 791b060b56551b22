// Generated from the Khronos OpenCL registry by tools/generator. Do not edit.

#pragma once

// These are the Khronos headers' own types, so handles pass freely to and from them.
struct _cl_accelerator_intel;
struct __GLsync;
struct _cl_platform_id;
struct _cl_device_id;
struct _cl_context;
struct _cl_command_queue;
struct _cl_mem;
struct _cl_program;
struct _cl_kernel;
struct _cl_event;
struct _cl_sampler;
struct _cl_semaphore_khr;
struct _cl_icd_dispatch;
struct _cl_command_buffer_khr;
struct _cl_mutable_command_khr;

namespace clade::raw {

using cl_accelerator_intel = ::_cl_accelerator_intel*;
using cl_GLsync = ::__GLsync*;
using cl_platform_id = ::_cl_platform_id*;
using cl_device_id = ::_cl_device_id*;
using cl_context = ::_cl_context*;
using cl_command_queue = ::_cl_command_queue*;
using cl_mem = ::_cl_mem*;
using cl_program = ::_cl_program*;
using cl_kernel = ::_cl_kernel*;
using cl_event = ::_cl_event*;
using cl_sampler = ::_cl_sampler*;
using cl_semaphore_khr = ::_cl_semaphore_khr*;
using cl_icd_dispatch = ::_cl_icd_dispatch;
using cl_command_buffer_khr = ::_cl_command_buffer_khr*;
using cl_mutable_command_khr = ::_cl_mutable_command_khr*;

}  // namespace clade::raw
