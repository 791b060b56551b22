#pragma once

#include <clade/program/program.hpp>

#include <string>

namespace clade::cli {

/// A built program's code as text: NVIDIA's PTX as it is, or else the machine code in its binary,
/// disassembled. Throws `Unsupported` if the binary has neither.
[[nodiscard]] std::string assembly_of(const Program& program);

}  // namespace clade::cli
