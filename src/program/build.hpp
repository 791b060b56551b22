#pragma once

#include "program/program_state.hpp"

#include <memory>
#include <string_view>
#include <vector>

namespace clade::detail {

/// Builds the program and, if that succeeds, makes the result its executable.
void build_program(ProgramState& program, const std::vector<Device>& devices,
                   const BuildOptions& options);

/// Compiles a text in a context of its own, only to add it to the disk cache.
void store_binary(const std::string& key, const std::vector<Device>& devices,
                  std::shared_ptr<const CompilerInput> input);

/// Compiles the text of an earlier build from source again, with more source after it: for the same
/// devices and with the same options. It bypasses the disk cache. If it was linked, `text` is one
/// unit's, and is linked again.
[[nodiscard]] std::shared_ptr<Executable> compile_extended(const Executable& earlier,
                                                           const CompilerInput& text,
                                                           std::string_view appended_source);

}  // namespace clade::detail
