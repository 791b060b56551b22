#pragma once

#include <cstdint>

#include "compiler/emit/passes.hpp"

namespace clade::compiler::gpu {

/// How the rows of a kernel are shared out. The team and the number of pieces are arguments; the
/// rest shows in the source, and makes the size classes.
struct Schedule {
  std::int64_t group_size = 1;
  /// The work-items that share a row: a power of two, at most the group.
  Size team = 1;
  /// The steps that a member takes at once, with all their loads in flight.
  std::int64_t block_steps = 1;
  /// Whether one such block covers the row, which then stays in registers through all passes.
  bool holds_rows = false;
  /// If not 1, each row is cut into this many pieces for different groups, and every pass is a
  /// launch of its own.
  Size pieces = 1;
};

[[nodiscard]] Schedule choose_schedule(const ProgramWriter& program);

/// The team for a launch that only combines the pieces of each row.
[[nodiscard]] Size team_for_pieces(const ProgramWriter& program, const Schedule& schedule);

}  // namespace clade::compiler::gpu
