#pragma once

#include <cstdint>

namespace clade {

/// What an OpenCL call returned.
enum class Status : std::int32_t {
  success = 0,
  mem_object_allocation_failure = -4,
  build_program_failure = -11,
  invalid_value = -30,
  invalid_operation = -59,
};

}  // namespace clade
