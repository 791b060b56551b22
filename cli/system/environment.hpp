#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

// For `clade doctor`, and so for POSIX only.
namespace clade::cli {

/// Whether a program of this name could be started.
[[nodiscard]] bool is_on_path(std::string_view program);

/// Sets an environment variable for this process and those that it starts.
void set_variable(const char* name, const char* value);

/// Loads a library for good, and tells whether it has any of the symbols. Throws if it cannot be
/// loaded, with the system's reason.
[[nodiscard]] bool exports_any(const std::string& library,
                               std::initializer_list<const char*> symbols);

}  // namespace clade::cli
