#pragma once

#include <cstdint>

#include "compiler/emit/passes.hpp"

namespace clade::compiler::gpu {

/// How the rows of a kernel are shared out. Only `group_size`, `held_steps` and whether `pieces`
/// is 1 show in the source; they make the size classes.
struct Schedule {
  std::int64_t group_size = 1;
  /// The work-items that share a row: a power of two, at most the group.
  std::int64_t team = 1;
  /// If not 0, each member holds this many steps of its row in registers through all passes.
  std::int64_t held_steps = 0;
  /// If not 1, each row is cut into this many pieces for different groups, and every pass is a
  /// launch of its own.
  std::int64_t pieces = 1;
};

/// The steps that a work-item has in flight at once when it streams through a row.
inline constexpr std::int64_t streamed_steps = 4;

[[nodiscard]] Schedule choose_schedule(const ProgramWriter& program);

/// The team for a launch that only combines the pieces of each row.
[[nodiscard]] std::int64_t team_for_pieces(const ProgramWriter& program, const Schedule& schedule);

}  // namespace clade::compiler::gpu
