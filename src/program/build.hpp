#pragma once

#include "program/program_state.hpp"

#include <memory>
#include <string_view>
#include <vector>

namespace clade::detail {

/// Builds the program and, if that succeeds, makes the result its executable.
void build_program(ProgramState& program, const std::vector<Device>& devices,
                   const BuildOptions& options);

/// Builds the text of an earlier build again, with more source after it: for the same devices, with
/// the same options, and through the cache. Null if that build was not from source.
[[nodiscard]] std::shared_ptr<Executable> build_extended(const Executable& earlier,
                                                         std::string_view appended_source);

}  // namespace clade::detail
