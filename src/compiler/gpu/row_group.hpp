#pragma once

#include <cstdint>

#include "compiler/emit/writer.hpp"

namespace clade::compiler::gpu {

/// Defines `row_lanes`, `row_lane`, `split`, `row` and `active`. A row group past the last row
/// repeats that row and is not active, since it must still reach every barrier. Gives the number of
/// groups.
Size emit_row_position(Writer& out, std::int64_t group_size, Size row_lanes, Size splits);

/// Combines the results of a reduction across each row group, and leaves the whole with every lane.
void emit_row_combine(Writer& out, ValueId reduction, std::int64_t group_size);

}  // namespace clade::compiler::gpu
