#pragma once

#include "bind/binding.hpp"

#include <string>

namespace clade::cli {

/// A C++ header with the sources, and for each variant a class with the structs and two functions
/// for each kernel.
[[nodiscard]] std::string header_text(const Binding& binding);

}  // namespace clade::cli
