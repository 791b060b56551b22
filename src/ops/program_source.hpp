#pragma once

#include "compiler/routine.hpp"
#include "runtime/program_cache.hpp"

namespace clade::ops {

/// A source as the program cache takes it.
[[nodiscard]] detail::ProgramSource to_program_source(compiler::Source source);

}  // namespace clade::ops
