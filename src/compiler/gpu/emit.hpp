#pragma once

#include <span>

#include "compiler/emit/program_writer.hpp"

namespace clade::compiler::gpu {

/// A kernel without reductions: one vector for each work-item.
void emit_map(ProgramWriter& program);

/// A scatter that `Bins` suit: a few groups for each compute unit stride through the updates.
void emit_binned_scatter(ProgramWriter& program);

/// A kernel with reductions: each row goes to some neighbouring lanes, its row group.
void emit_rows(ProgramWriter& program);

/// Small maps and row kernels in one launch. Its slots are the buffers of each in turn.
[[nodiscard]] Routine emit_shared_launch(std::span<const FusedKernel> kernels,
                                         const Target& target);

}  // namespace clade::compiler::gpu
