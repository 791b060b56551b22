#pragma once

#include "program/source.hpp"

#include <string>
#include <string_view>

// The headers in kernels/, which every program may include.
namespace clade::detail {

/// The header of this name, such as "clade/mat4.cl"; null if there is none.
[[nodiscard]] SharedText kernel_library(std::string_view name);

/// Their names, for a message.
[[nodiscard]] std::string kernel_library_names();

}  // namespace clade::detail
