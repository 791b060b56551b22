#include "compiler/gpu/schedule.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "compiler/arithmetic.hpp"

namespace clade::compiler::gpu {
namespace {

// Rows of up to this many elements are never split.
constexpr std::int64_t longest_whole_row = 32768;
// Enough work-items on a compute unit to hide the latency of memory.
constexpr std::int64_t items_per_unit = 1024;

// The most steps for each compute unit in a short launch. Beside a longer one, a second launch
// costs next to nothing.
constexpr std::int64_t most_steps_of_short_launch = 1 << 16;

// What a work-item has in flight when it streams through a row.
constexpr std::int64_t streamed_vectors = 4;
// Up to this many vectors, a row that is held is short.
constexpr std::int64_t short_held_vectors = 8;
constexpr std::int64_t most_few_rows = 16;

struct HeldClass {
  std::int64_t group_size;
  std::int64_t vectors;
  /// What a work-item can hold before the group runs out of registers.
  std::size_t register_bytes;
  /// The fewest rows in a group.
  std::int64_t rows_per_group = 1;
};

// The first two are only for rows that are not aligned, where each element takes an address.
constexpr std::array<HeldClass, 5> held_classes{
    {{128, 2, 384}, {256, 2, 384}, {256, 4, 384}, {512, 8, 256}, {1024, 8, 128}}};
// Across rows, a group reads as many adjacent vectors as it has row groups. Two make a sector of
// memory.
constexpr std::array<HeldClass, 4> held_classes_across{
    {{256, 4, 384, 8}, {256, 8, 384, 8}, {512, 8, 256, 4}, {512, 8, 128, 2}}};

std::int64_t limit_group(const ProgramWriter& program, std::int64_t wanted) {
  if (program.part() != nullptr) return program.target().fitting_group(LaunchPart::group_size);
  // A row group exchanges one part of a result for each work-item, of at most 4 times 8 bytes.
  const std::int64_t exchanged = program.loops().across_rows() ? 2 * 32 : 2 * 8;
  const auto fitting = static_cast<std::int64_t>(program.target().local_bytes) / exchanged;
  return program.target().fitting_group(std::min(wanted, fitting));
}

// How many steps stand for one vector's worth of elements.
std::int64_t steps_per_vector(const LoopNest& loops) { return loops.width() == 1 ? 4 : 1; }

// A block takes as long as if all its steps were valid, so a short row gets a short one. A held row
// then also has a larger row group, whose stores lie side by side.
std::int64_t block_steps(const LoopNest& loops, std::int64_t vectors, std::int64_t short_vectors) {
  const bool is_short = loops.row_steps() <= short_vectors * steps_per_vector(loops);
  return (is_short ? 1 : vectors) * steps_per_vector(loops);
}

std::optional<Schedule> hold_in_registers(const ProgramWriter& program, const Passes& passes) {
  const LoopNest& loops = program.loops();
  const std::span<const HeldClass> classes =
      loops.across_rows() ? std::span<const HeldClass>(held_classes_across)
                          : std::span(held_classes).subspan(loops.width() == 1 ? 0 : 2);
  // Lanes that lie apart take as many registers again for their addresses.
  const std::size_t step_bytes = passes.live_bytes * (loops.spread() ? 2 : 1);
  // A few rows leave the device idle, so each work-item takes as little as it can.
  const bool are_few = !loops.across_rows() && loops.rows() <= most_few_rows;
  for (const HeldClass& held : classes) {
    const std::int64_t group_size = limit_group(program, held.group_size);
    const std::int64_t steps =
        loops.across_rows()
            ? held.vectors
            : block_steps(loops, held.vectors, are_few ? group_size : short_held_vectors);
    const Size row_lanes = ceil_pow2(ceil_div(loops.row_steps(), steps));
    if (row_lanes * held.rows_per_group <= group_size &&
        step_bytes * steps <= held.register_bytes) {
      return Schedule{.group_size = group_size,
                      .row_lanes = row_lanes,
                      .block_steps = steps,
                      .holds_rows = true};
    }
  }
  return std::nullopt;
}

// Across rows, a group's neighbouring work-items take neighbouring rows, so a smaller row group
// reads longer stretches of memory. Row groups grow only as far as it takes to fill the device.
Size lanes_across_rows(const ProgramWriter& program, std::int64_t group_size, bool may_split) {
  const LoopNest& loops = program.loops();
  const Size least_neighbours = min(may_split ? 32 : 2, ceil_pow2(loops.rows()));
  const Size filling = ceil_div(program.target().device_width * items_per_unit, loops.rows());
  return min(floor_pow2(filling), floor_pow2(group_size / least_neighbours));
}

}  // namespace

Schedule choose_schedule(const ProgramWriter& program) {
  const LoopNest& loops = program.loops();
  const Passes passes(program, Keep::all_values);
  if (passes.live_bytes != 0) {
    if (const std::optional<Schedule> held = hold_in_registers(program, passes)) return *held;
  }
  const bool rereads_rows = !loops.across_rows() && passes.live_bytes != 0;
  const bool may_split = program.kernel().count(program.kernel().reduced_axes) > longest_whole_row;
  // With larger groups fewer rows are under way at once, and each stays in the cache between
  // passes.
  Schedule schedule{.group_size = limit_group(program, rereads_rows ? 1024 : 512),
                    .block_steps = block_steps(loops, streamed_vectors, 1)};
  const std::int64_t units = program.target().device_width;
  const bool is_jammed = program.kernel().jammed_rows > 1;
  if (is_jammed) {
    schedule.group_size = limit_group(program, 256);
    schedule.block_steps = program.kernel().size() > 100 ? 2 : 8;
  } else if (may_split && loops.rows() * loops.row_steps() <
                              units * schedule.group_size * schedule.block_steps) {
    // Too little to give every compute unit a whole block.
    schedule.group_size = limit_group(program, 256);
    schedule.block_steps = steps_per_vector(loops);
  }
  schedule.row_lanes =
      min(loops.across_rows() ? lanes_across_rows(program, schedule.group_size, may_split)
                              : schedule.group_size,
          floor_pow2(loops.row_steps() / schedule.block_steps));
  // A jammed kernel has many results, which makes combining them across a row group costly.
  if (is_jammed && !loops.across_rows()) {
    schedule.row_lanes =
        min(schedule.row_lanes, max(ceil_pow2(2 * units * items_per_unit / loops.rows()), 8));
  }
  schedule.has_whole_blocks =
      is_jammed && loops.row_steps() % (schedule.row_lanes * schedule.block_steps) == 0;

  const Size groups = ceil_div(loops.rows() * schedule.row_lanes, schedule.group_size);
  if (may_split && groups < units) {
    const Size filling = 2 * units * items_per_unit / schedule.group_size / groups;
    schedule.splits =
        max(min(filling, loops.row_steps() / (schedule.row_lanes * schedule.block_steps)), 1);
    schedule.last_group_combines =
        program.target().fences_device && passes.list.size() > 1 &&
        !passes.list.back().has_work() && schedule.splits > 1 &&
        loops.rows() * loops.row_steps() <= units * most_steps_of_short_launch &&
        groups <= Counters::count &&
        schedule.splits <= 4 * schedule.row_lanes * schedule.block_steps;
  }
  return schedule;
}

Size lanes_for_splits(const ProgramWriter& program, const Schedule& schedule) {
  const std::int64_t neighbours = program.loops().across_rows() ? 2 : 1;
  return min(ceil_pow2(ceil_div(schedule.splits, schedule.block_steps)),
             floor_pow2(schedule.group_size / neighbours));
}

}  // namespace clade::compiler::gpu
