#pragma once

#include "compiler/emit/program_writer.hpp"

namespace clade::compiler::gpu {

/// A kernel without reductions: one vector for each work-item.
void emit_map(ProgramWriter& program);

/// A scatter that `Bins` suit: a few groups for each compute unit stride through the updates.
void emit_binned_scatter(ProgramWriter& program);

/// A kernel with reductions: each row goes to some neighbouring lanes, its row group.
void emit_rows(ProgramWriter& program);

}  // namespace clade::compiler::gpu
