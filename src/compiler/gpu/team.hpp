#pragma once

#include <cstdint>

#include "compiler/emit/writer.hpp"

namespace clade::compiler::gpu {

/// Defines `team`, `member`, `piece`, `row` and `active`. A team past the last row repeats that row
/// and is not active, since it must still reach every barrier. Gives the number of groups.
Size emit_team_position(Writer& out, std::int64_t group_size, Size team, Size pieces);

/// Combines the results of a reduction across each team, and leaves the whole with every member.
void emit_team_combine(Writer& out, ValueId reduction, std::int64_t group_size);

}  // namespace clade::compiler::gpu
