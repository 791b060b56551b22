#pragma once

#include "program/program_state.hpp"

#include <string>
#include <vector>

namespace clade::detail {

[[nodiscard]] Owned<raw::cl_program> create_from_text(const Context& context,
                                                      const std::string& text);

/// Builds the program and, if that succeeds, makes the result its executable.
void build_program(ProgramState& program, const std::vector<Device>& devices,
                   const BuildOptions& options);

/// The compiler's output, under each device's name where there are several.
[[nodiscard]] std::string read_build_log(raw::cl_program program,
                                         const std::vector<Device>& devices);

}  // namespace clade::detail
