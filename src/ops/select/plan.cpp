#include "ops/select/plan.hpp"

#include <fmt/format.h>

#include <bit>

#include "graph/promotion.hpp"
#include "ops/scan/plan.hpp"
#include "ops/scan/source.hpp"
#include "ops/sort/plan.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view compact_source =
#include "ops/select/compact.cl.inc"
    ;

constexpr std::string_view searchsorted_source =
#include "ops/select/searchsorted.cl.inc"
    ;

constexpr std::string_view histogram_source =
#include "ops/select/histogram.cl.inc"
    ;

std::int64_t group_or_one(const Hardware& hardware) {
  return hardware.is_cpu() ? 1 : hardware.target.fitting_group(256);
}

// How histogram.cl compares a value with an edge, exactly and without doubles that were not there.
void define_comparison(Routine& routine, DType value, DType bound) {
  const bool has_real = graph::is_floating(value) || graph::is_floating(bound);
  DType common = graph::promote(value, bound);
  if (!has_real && graph::is_floating(common)) common = DType::f32;
  routine.define("Value", stored_type(value));
  routine.define("Bound", stored_type(bound));
  routine.define("Common", stored_type(common));
  routine.define(
      {{"VALUE_IS_REAL", graph::is_floating(value)}, {"BOUND_IS_REAL", graph::is_floating(bound)}});
  if (graph::holds_exactly(common, value) && graph::holds_exactly(common, bound)) return;
  const DType whole = !has_real ? DType::u64 : graph::is_floating(value) ? bound : value;
  routine.define("Whole", stored_type(whole));
  routine.define("WHOLE_END",
                 fmt::format("0x1p{}f", std::bit_width(graph::highest_integer(whole))));
}

}  // namespace

Routine plan_compact(const CompactProblem& problem, const Hardware& hardware) {
  using Kind = CompactProblem::Kind;
  constexpr std::int64_t tile = 4096;
  const std::int64_t group = group_or_one(hardware);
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

Routine plan_search(const SearchProblem& problem, const Hardware& hardware) {
  if (problem.keys == 0) return {};
  const std::int64_t batch = hardware.is_cpu() ? 16 : 1;
  const std::int64_t group = hardware.target.fitting_group(hardware.is_cpu() ? 16 : 256);
  Routine routine = begin_routine(hardware);
  const Numbers flip = add_key_order(routine, problem.dtype, Order::ascending);
  routine.define({{"BATCH", batch}});
  routine.source.text += searchsorted_source;
  routine.strategy = "a binary search for each key";
  routine.launch("search_sorted", ceil_div(problem.keys, batch * group), group,
                 {Slot{0}, Slot{1}, Slot{2}, as_ulong(problem.length), as_ulong(problem.keys), flip,
                  numbers_of(DType::i32, {problem.side == Side::right})});
  return routine;
}

void require_edge_count(std::int64_t edges) {
  if (edges < 2 || edges > INT32_MAX) {
    throw ShapeError(
        fmt::format("histogram: it takes 2 to {} edges, but got {}", INT32_MAX, edges));
  }
}

Routine plan_histogram(const HistogramProblem& problem, const Hardware& hardware) {
  const std::int64_t group = group_or_one(hardware);
  const std::int64_t capacity =
      floor_pow2(static_cast<std::int64_t>(hardware.target.local_bytes / 4));
  const std::int64_t local_bins =
      std::min<std::int64_t>(capacity, hardware.is_cpu() ? 1 << 16 : 1 << 12);

  compiler::HelperLibrary library(hardware.target);
  library.require(compiler::Helpers::global_atomic, {DType::i64});
  Routine routine;
  routine.define("LOAD_INPUT", stored_conversion(library, "from", problem.values));
  routine.define("LOAD_EDGE", stored_conversion(library, "from", problem.edges));
  routine.define("Input", stored_type(problem.values));
  routine.define("Edge", stored_type(problem.edges));
  define_comparison(routine, graph::widen_half(problem.values), graph::widen_half(problem.edges));
  routine.define(
      {{"GROUP", group}, {"LOCAL_BINS", local_bins}, {"BATCH", hardware.is_cpu() ? 1 : 8}});
  routine.source.definitions = library.definitions();
  routine.source.text += histogram_source;
  routine.strategy =
      problem.bins.value() <= local_bins ? "counts in local memory" : "atomic counts";

  const std::int64_t clearers = hardware.target.fitting_group(256);
  routine.launch("clear_counts", ceil_div(problem.bins, clearers), clearers,
                 {Slot{2}, as_uint(problem.bins)});
  if (problem.count == 0) return routine;
  // A share outweighs the adding of its counts to the result, and is too small to overflow them.
  const Size chunk =
      clamp(round_up(ceil_div(problem.count, 8 * hardware.target.device_width), group),
            2 * local_bins, 1 << 30);
  routine.launch(
      "count_bins", ceil_div(problem.count, chunk), group,
      {Slot{0}, Slot{1}, Slot{2}, as_ulong(problem.count), as_uint(chunk), as_uint(problem.bins)});
  return routine;
}

}  // namespace clade::ops
