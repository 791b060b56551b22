#include <fmt/format.h>

#include "ops/scan/group_scan.hpp"
#include "ops/scan/plan.hpp"
#include "ops/select/plan.hpp"
#include "ops/sort/plan.hpp"
#include "ops/source.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view compact_source =
#include "ops/select/compact.cl.inc"
    ;

}  // namespace

Routine plan_compact(const CompactProblem& problem, const Hardware& hardware) {
  using Kind = CompactProblem::Kind;
  constexpr std::int64_t tile = 4096;
  const std::int64_t group = hardware.group_or_one(256);
  // With no elements, one tile still writes their number.
  const Size tiles = max(ceil_div(problem.count, tile), 1);

  Routine routine = begin_routine(hardware);
  add_group_sums(routine, hardware, group, false);
  if (problem.kind == Kind::firsts) add_key_order(routine, problem.dtype, Order::ascending);
  routine.define("Element", moved_type(size_of(problem.dtype)));
  routine.define({{"ITEMS", tile / group},
                  {"KEEPS_FIRSTS", problem.kind == Kind::firsts},
                  {"WRITES_POSITIONS", problem.kind == Kind::positions}});
  routine.source.text += compact_source;
  routine.strategy = fmt::format("tiles of {}, counted first", tile);

  std::size_t slots = 0;
  const auto next_slot_if = [&](bool exists) {
    return exists ? Parameter(Slot{slots++}) : Parameter(NullPointer{});
  };
  const Parameter input = next_slot_if(problem.kind != Kind::positions);
  const Parameter mask = next_slot_if(problem.kind != Kind::firsts);
  const Parameter output = next_slot_if(true);
  const Parameter total = next_slot_if(problem.writes_count);
  const Scratch counts = routine.add_scratch(tiles * sizeof(std::uint64_t));
  routine.launch("count_kept", tiles, group, {input, mask, counts, as_ulong(problem.count)});
  if (tiles > 1) {
    routine.append(
        plan_scan({.split = {.length = tiles}, .input = DType::u64, .output = DType::u64},
                  hardware),
        {counts, counts});
  }
  routine.launch(
      "write_kept", tiles, group,
      {input, mask, counts, output, total, as_ulong(problem.count), as_ulong(problem.capacity)});
  return routine;
}

}  // namespace clade::ops
