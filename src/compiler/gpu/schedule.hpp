#pragma once

#include <cstdint>

#include "compiler/emit/passes.hpp"

namespace clade::compiler::gpu {

/// How the rows of a kernel are shared out. The lanes of a row and the number of splits are
/// arguments; the rest shows in the source, and makes the size classes.
struct Schedule {
  std::int64_t group_size = 1;
  /// The work-items that share a row: a power of two, at most the group.
  Size row_lanes = 1;
  /// The steps that a lane takes at once, with all their loads in flight.
  std::int64_t block_steps = 1;
  /// Whether one such block covers the row, which then stays in registers through all passes.
  bool holds_rows = false;
  /// Whether every step of every block is known to lie within the row.
  bool has_whole_blocks = false;
  /// If not 1, each row is divided into this many splits for different groups, and every pass is a
  /// launch of its own.
  Size splits = 1;
  /// Whether the group that ends last combines the splits, which saves the last launch.
  bool last_group_combines = false;
};

[[nodiscard]] Schedule choose_schedule(const ProgramWriter& program);

/// The row group for a launch that only combines the splits of each row.
[[nodiscard]] Size lanes_for_splits(const ProgramWriter& program, const Schedule& schedule);

}  // namespace clade::compiler::gpu
