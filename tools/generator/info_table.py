"""The C++ type of the answer to each query. The registry does not hold these, so they are taken
from the tables of the API specification. `emit_info` fails if a core query has no row here."""

_U32 = "std::uint32_t"
_U64 = "std::uint64_t"
_SIZE = "std::size_t"
_SIZES = "std::vector<std::size_t>"
_THREE_SIZES = "std::array<std::size_t, 3>"
_TEXT = "std::string"
_VERSIONS = "std::vector<NamedVersion>"

_WIDTHS = " ".join(f"{kind}_vector_width_{scalar}" for kind in ("preferred", "native")
                   for scalar in ("char", "short", "int", "long", "half", "float", "double"))

# For each kind of query, the enumerators that are answered with each type.
ANSWERS: dict[str, dict[str, str]] = {
    "cl_platform_info": {
        _TEXT: "profile version name vendor extensions icd_suffix_khr",
        _U64: "host_timer_resolution",
        "Version": "numeric_version",
        _VERSIONS: "extensions_with_version",
    },
    "cl_device_info": {
        _TEXT: """name vendor driver_version profile version extensions opencl_c_version
            built_in_kernels il_version latest_conformance_version_passed""",
        _U32: f"""{_WIDTHS} vendor_id max_compute_units max_work_item_dimensions
            max_clock_frequency address_bits max_read_image_args max_write_image_args
            max_read_write_image_args max_samplers mem_base_addr_align min_data_type_align_size
            global_mem_cacheline_size max_constant_args partition_max_sub_devices reference_count
            image_pitch_alignment image_base_address_alignment queue_on_device_preferred_size
            queue_on_device_max_size max_on_device_queues max_on_device_events max_pipe_args
            pipe_max_active_reservations pipe_max_packet_size preferred_platform_atomic_alignment
            preferred_global_atomic_alignment preferred_local_atomic_alignment max_num_sub_groups
            node_mask compute_capability_major_nv compute_capability_minor_nv
            registers_per_block_nv warp_size_nv wavefront_width_amd""",
        _U64: """max_mem_alloc_size global_mem_cache_size global_mem_size
            max_constant_buffer_size local_mem_size""",
        _SIZE: """max_work_group_size image2d_max_width image2d_max_height image3d_max_width
            image3d_max_height image3d_max_depth image_max_buffer_size image_max_array_size
            max_parameter_size profiling_timer_resolution printf_buffer_size
            max_global_variable_size global_variable_preferred_total_size
            preferred_work_group_size_multiple""",
        _SIZES: "max_work_item_sizes sub_group_sizes_intel",
        "bool": """image_support error_correction_support endian_little available
            compiler_available linker_available host_unified_memory preferred_interop_user_sync
            sub_group_independent_forward_progress non_uniform_work_group_support
            work_group_collective_functions_support generic_address_space_support pipe_support
            luid_valid""",
        "Version": "numeric_version",
        _VERSIONS: """extensions_with_version ils_with_version built_in_kernels_with_version
            opencl_c_all_versions opencl_c_features""",
        "std::array<std::uint8_t, 16>": "uuid driver_uuid",
        "std::array<std::uint8_t, 8>": "luid",
        "std::vector<std::string>": "spirv_extended_instruction_sets spirv_extensions",
        "std::vector<std::uint32_t>": "spirv_capabilities",
        "Platform": "platform",
        "Device": "parent_device",
        "std::vector<DevicePartitionProperty>": "partition_properties",
        "PartitionProperties": "partition_type",
        "DeviceAffinityDomain": "partition_affinity_domain",
        "DeviceType": "type",
        "DeviceFpConfig": "single_fp_config double_fp_config half_fp_config",
        "DeviceMemCacheType": "global_mem_cache_type",
        "DeviceLocalMemType": "local_mem_type",
        "DeviceExecCapabilities": "execution_capabilities",
        "CommandQueueProperties": """queue_properties queue_on_device_properties
            command_buffer_required_queue_properties_khr
            command_buffer_supported_queue_properties_khr""",
        "DeviceSvmCapabilities": "svm_capabilities",
        "DeviceAtomicCapabilities": "atomic_memory_capabilities atomic_fence_capabilities",
        "DeviceDeviceEnqueueCapabilities": "device_enqueue_capabilities",
        "DeviceIntegerDotProductCapabilities": "integer_dot_product_capabilities",
        "DotProductAcceleration": """integer_dot_product_acceleration_properties_8bit
            integer_dot_product_acceleration_properties_4x8bit_packed""",
    },
    "cl_context_info": {
        _U32: "reference_count num_devices",
        "std::vector<Device>": "devices",
        "ContextProperties": "properties",
    },
    "cl_command_queue_info": {
        _U32: "reference_count size",
        "Context": "context",
        "Device": "device",
        "DeviceQueue": "device_default",
        "CommandQueueProperties": "properties",
        "QueueProperties": "properties_array",
    },
    "cl_event_info": {
        _U32: "reference_count",
        "Queue": "command_queue",
        "Context": "context",
        "CommandType": "command_type",
        "ExecutionStatus": "command_execution_status",
    },
    "cl_profiling_info": {_U64: "queued submit start end complete"},
    "cl_mem_info": {
        _U32: "map_count reference_count",
        _SIZE: "size offset",
        "bool": "uses_svm_pointer",
        "void*": "host_ptr",
        "Context": "context",
        "MemoryObject": "associated_memobject",
        "MemObjectType": "type",
        "MemFlags": "flags",
        "MemoryProperties": "properties",
    },
    "cl_image_info": {
        _U32: "num_mip_levels num_samples",
        _SIZE: "element_size row_pitch slice_pitch width height depth array_size",
        "ImageFormat": "format",
        "MemoryObject": "buffer",
    },
    "cl_pipe_info": {_U32: "packet_size max_packets", "PipeProperties": "properties"},
    "cl_sampler_info": {
        _U32: "reference_count",
        "bool": "normalized_coords",
        "float": "lod_min lod_max",
        "Context": "context",
        "AddressingMode": "addressing_mode",
        "FilterMode": "filter_mode mip_filter_mode",
        "SamplerProperties": "properties",
    },
    "cl_program_info": {
        _U32: "reference_count num_devices",
        _SIZE: "num_kernels",
        _SIZES: "binary_sizes",
        _TEXT: "source kernel_names",
        "bool": "scope_global_ctors_present scope_global_dtors_present",
        "std::vector<std::byte>": "il",
        "std::vector<std::vector<std::byte>>": "binaries",
        "Context": "context",
        "std::vector<Device>": "devices",
    },
    "cl_program_build_info": {
        _TEXT: "options log",
        _SIZE: "global_variable_total_size",
        "BuildStatus": "status",
        "ProgramBinaryType": "binary_type",
    },
    "cl_kernel_info": {
        _U32: "num_args reference_count",
        _TEXT: "function_name attributes",
        "Context": "context",
        "Program": "program",
    },
    "cl_kernel_arg_info": {
        _TEXT: "type_name name",
        "KernelArgAddressQualifier": "address_qualifier",
        "KernelArgAccessQualifier": "access_qualifier",
        "KernelArgTypeQualifier": "type_qualifier",
    },
    "cl_kernel_work_group_info": {
        _SIZE: "work_group_size preferred_work_group_size_multiple",
        _U64: "local_mem_size private_mem_size",
        _THREE_SIZES: "compile_work_group_size global_work_size",
    },
    "cl_kernel_sub_group_info": {
        _SIZE: """max_sub_group_size_for_ndrange sub_group_count_for_ndrange max_num_sub_groups
            compile_num_sub_groups""",
        _THREE_SIZES: "local_size_for_sub_group_count",
    },
}

# Named like queries, but these are set rather than asked.
NOT_QUERIES = {"cl_kernel_exec_info"}

# The answers that are classes of modules above `raw`, which the table declares.
CLASSES = ["Context", "Device", "DeviceQueue", "ImageFormat", "MemoryObject", "Platform",
           "Program", "Queue"]
