#pragma once

#include "compiler/emit/writer.hpp"

namespace clade::compiler::cpu {

/// A kernel without reductions: a contiguous chunk for each work-item.
void emit_map(ProgramWriter& program);

/// A scatter that `Bins` suit: a contiguous chunk of the updates for each work-item.
void emit_binned_scatter(ProgramWriter& program);

/// A kernel with reductions: a chunk of whole rows, or a split of a long one, for each work-item.
void emit_rows(ProgramWriter& program);

/// How many work-items to share `elements` among: several for each core, so that they balance, but
/// none with too little work to pay for starting it.
[[nodiscard]] Size count_chunks(const Target& target, Size elements);

/// Defines `first_row` and `end_row` as chunk number `chunk` of the rows, `chunk_rows` to a chunk.
void emit_chunk(Writer& out, std::string_view chunk, Size rows, Size chunk_rows);

}  // namespace clade::compiler::cpu
