#include <fmt/format.h>

#include <bit>

#include "graph/promotion.hpp"
#include "ops/select/plan.hpp"
#include "ops/source.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view histogram_source =
#include "ops/select/histogram.cl.inc"
    ;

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

void require_edge_count(std::int64_t edges) {
  if (edges < 2 || edges > INT32_MAX) {
    throw ShapeError(
        fmt::format("histogram: it takes 2 to {} edges, but got {}", INT32_MAX, edges));
  }
}

Routine plan_histogram(const HistogramProblem& problem, const Hardware& hardware) {
  const std::int64_t group = hardware.group_or_one(256);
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
  // A chunk is large enough to outweigh adding its counts to the result, and too small to overflow
  // them.
  const Size chunk =
      clamp(round_up(ceil_div(problem.count, 8 * hardware.target.device_width), group),
            2 * local_bins, 1 << 30);
  routine.launch(
      "count_bins", ceil_div(problem.count, chunk), group,
      {Slot{0}, Slot{1}, Slot{2}, as_ulong(problem.count), as_uint(chunk), as_uint(problem.bins)});
  return routine;
}

}  // namespace clade::ops
