#include "raw/check.hpp"

namespace clade::raw {

void throw_status(Status status, std::string_view action) {
  const std::string message = fmt::format("{}: {}", action, clade::to_string(status));
  switch (status) {
    case Status::mem_object_allocation_failure:
    case Status::out_of_resources:
    case Status::out_of_host_memory: throw OutOfMemory(message, status);

    case Status::build_program_failure:
    case Status::compile_program_failure:
    case Status::link_program_failure:
    case Status::invalid_build_options:
    case Status::invalid_compiler_options:
    case Status::invalid_linker_options: throw BuildError(message, status);

    case Status::compiler_not_available:
    case Status::linker_not_available:
    case Status::image_format_not_supported:
    case Status::platform_not_found_khr: throw Unsupported(message, status);

    case Status::invalid_value:
    case Status::invalid_property:
    case Status::invalid_arg_index:
    case Status::invalid_arg_size:
    case Status::invalid_arg_value:
    case Status::invalid_kernel_args:
    case Status::invalid_kernel_name:
    case Status::invalid_buffer_size:
    case Status::invalid_image_size:
    case Status::misaligned_sub_buffer_offset:
    case Status::mem_copy_overlap:
    case Status::invalid_work_dimension:
    case Status::invalid_work_group_size:
    case Status::invalid_work_item_size:
    case Status::invalid_global_offset:
    case Status::invalid_global_work_size: throw ArgumentError(message, status);

    default: throw Error(message, status);
  }
}

}  // namespace clade::raw
