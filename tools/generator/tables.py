"""What the registry does not say, or says only in prose. Review these with each new registry."""

# C++ spellings of the types from C and from other APIs. Foreign objects are only ever pointed to.
FOREIGN_TYPES = {
    **{name: name for name in ("void", "char", "int", "float", "double", "unsigned char",
                               "unsigned int")},
    **{name: f"std::{name}" for name in ("size_t", "intptr_t")},
    **{f"{sign}int{bits}_t": f"std::{sign}int{bits}_t"
       for sign in ("", "u") for bits in (8, 16, 32, 64)},
    **dict.fromkeys(("ID3D10Buffer", "ID3D10Texture2D", "ID3D10Texture3D", "ID3D11Buffer",
                     "ID3D11Texture2D", "ID3D11Texture3D", "IDirect3DSurface9", "VAImageFormat"),
                    "void"),
    **dict.fromkeys(("D3DFORMAT", "DXGI_FORMAT", "UINT", "VASurfaceID"), "std::uint32_t"),
    "HANDLE": "void*",
}

# Macros that are not constants: raw::Version stands for the first two kinds, and the last is for
# those who write drivers.
SKIPPED_MACROS = r"CL_VERSION_\w+|CL_MAKE_VERSION\w*|CL_ICD2_TAG_KHR"

# Enums that have no typedef in C, with the type of their values.
UNTYPED_ENUMS = {
    "cl_status": "cl_int",
    "cl_execution_status": "cl_int",
    "cl_command_termination_reason_arm": "cl_int",
}

# Typedefs that head lists of constants but stay plain numbers.
PLAIN_TYPEDEFS = {"cl_bool", "cl_uint", "cl_svm_mem_flags"}

# Typedefs that take another's constants.
SHARED_ENUMS = {"cl_svm_mem_flags": "cl_mem_flags"}

# Headings that misspell their typedef, or describe it.
HEADINGS = {
    "Command type for events created with clEnqueueAcquireEGLObjectsKHR": "cl_command_type",
    "cl_kernel_workgroup_info": "cl_kernel_work_group_info",
    "cl_media_adapter_set_khr": "cl_dx9_media_adapter_set_khr",
    "cl_media_adapter_type_khr": "cl_dx9_media_adapter_type_khr",
    "cl_mem_alloc_info_intel": "cl_mem_info_intel",
    "cl_semaphore_type": "cl_semaphore_type_khr",
    "cl_unified_shared_memory_capabilities_intel - bitfield":
        "cl_device_unified_shared_memory_capabilities_intel",
    "clGetEventInfo response when param_name is CL_EVENT_COMMAND_TYPE": "cl_command_type",
    "clGetProgramInfo param_name": "cl_program_info",
    "command execution status": "cl_execution_status",
}

# Constants that also belong to an enum under whose heading the registry does not list them.
EXTRA_MEMBERS = {
    "cl_queue_properties": ["CL_QUEUE_PROPERTIES", "CL_QUEUE_SIZE"],
    "cl_sampler_properties": ["CL_SAMPLER_NORMALIZED_COORDS", "CL_SAMPLER_ADDRESSING_MODE",
                              "CL_SAMPLER_FILTER_MODE"],
}

# The words that enumerators drop, where those of the typedef would read badly.
IMPLIED_WORDS = {
    "cl_addressing_mode": "cl_address",
    "cl_device_device_enqueue_capabilities": "cl_device_queue",
    "cl_kernel_sub_group_info": "cl_kernel",
    "cl_kernel_work_group_info": "cl_kernel",
    "cl_mem_migration_flags": "cl_migrate_mem_object",
    "cl_profiling_info": "cl_profiling_command",
}

# Which header holds a core enum, by the start of its typedef; the first match counts.
TOPICS = {
    "queue": r"cl_(command|queue|event|execution|profiling)_",
    "device": r"cl_(platform|device|context|khronos)_",
    "memory": r"cl_(mem|buffer|map|image|channel|sampler|addressing|filter|pipe)_",
    "program": r"cl_(program|build|kernel)_",
}

# Parameters of type cl_int* that receive a status.
STATUS_PARAMETERS = {"errcode_ret", "binary_status"}

# Loaders export this extension's functions like core ones, and need not offer them by platform.
EXPORTED_EXTENSION = "cl_khr_gl_sharing"
