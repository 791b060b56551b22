#include "ops/scan/plan.hpp"

#include <fmt/format.h>

#include <array>

#include "compiler/emit/expressions.hpp"
#include "graph/promotion.hpp"
#include "graph/reduce_op.hpp"
#include "graph/scalars.hpp"
#include "ops/scan/group_scan.hpp"
#include "ops/scan/several.hpp"
#include "ops/source.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view scan_values_source =
#include "ops/scan/values.cl.inc"
    ;

constexpr std::string_view scan_tiles_source =
#include "ops/scan/tiles.cl.inc"
    ;

constexpr std::string_view scan_lines_source =
#include "ops/scan/lines.cl.inc"
    ;

constexpr Slot scan_input{0};
constexpr Slot scan_output{1};

std::string type_in(const ScanProblem& problem, DType dtype) {
  return problem.lanes == 1 ? stored_type(dtype) : compiler::Type{dtype, problem.lanes}.name();
}

std::int64_t value_bytes(const ScanProblem& problem) {
  return static_cast<std::int64_t>(size_of(graph::widen_half(problem.output))) * problem.lanes;
}

std::string identity_literal(const ScanProblem& problem) {
  if (problem.lanes > 1) return packed_identity(problem);
  const DType dtype = graph::widen_half(problem.output);
  const Scalar built_in = graph::identity_of(problem.combine.built_in, dtype);
  const std::uint64_t bits =
      problem.combine.function ? problem.combine.identity : graph::register_bits(built_in, dtype);
  switch (dtype) {
    case DType::boolean: return bits != 0 ? "((Value)1)" : "((Value)0)";
    case DType::f32: return fmt::format("as_float({:#x}u)", bits);
    case DType::f64: return fmt::format("as_double({:#x}ul)", bits);
    case DType::c64:
    case DType::c128: return fmt::format("((Value)({}, 0))", built_in.integer());
    default: return fmt::format("((Value){:#x}ul)", bits);
  }
}

graph::Op combiner_of(ReduceOp built_in) {
  switch (built_in) {
    case ReduceOp::sum: break;
    case ReduceOp::prod: return graph::Op::multiply;
    case ReduceOp::min: return graph::Op::minimum;
    case ReduceOp::max: return graph::Op::maximum;
    case ReduceOp::bitwise_and: return graph::Op::bitwise_and;
    case ReduceOp::bitwise_or: return graph::Op::bitwise_or;
    case ReduceOp::bitwise_xor: return graph::Op::bitwise_xor;
  }
  return graph::Op::add;
}

std::string operator_macro(compiler::HelperLibrary& library, const ScanProblem& problem) {
  if (problem.lanes > 1) return "combine_packed(earlier, later)";
  const DType held = graph::register_dtype(problem.output);
  if (problem.combine.function)
    return library.define(*problem.combine.function, held, {held, held}) + "(earlier, later)";
  const graph::Op op = combiner_of(problem.combine.built_in);
  if (graph::is_complex(problem.output) && op == graph::Op::multiply)
    return "earlier.x * later + earlier.y * (Value)(-later.y, later.x)";
  const compiler::Type type{held, graph::part_count(problem.output)};
  return apply(library, op, type, fmt::format("(({})earlier)", type.name()),
               fmt::format("(({})later)", type.name()));
}

// The dtype in which sums and products are taken, where overflow is defined.
DType wrapping_dtype(DType value) {
  return graph::is_floating(value) ? value
                                   : unsigned_dtype(std::max<std::size_t>(size_of(value), 4));
}

// Starts with what `library` has. The user's code comes before any of the macros, which could clash
// with its names.
Routine begin_scan(const ScanProblem& problem, compiler::HelperLibrary library) {
  const DType value = graph::widen_half(problem.output);
  Routine routine;
  if (problem.lanes > 1) routine.source.text = packed_operator(library, problem);
  routine.define("LOAD", stored_conversion(library, "from", problem.input));
  routine.define("STORE", stored_conversion(library, "to", problem.output));
  routine.define("OPERATOR", operator_macro(library, problem));
  routine.define("Input", type_in(problem, problem.input));
  routine.define("Output", type_in(problem, problem.output));
  routine.define("Value", type_in(problem, value));
  routine.define("Wrapping", stored_type(wrapping_dtype(value)));
  routine.define("IDENTITY", identity_literal(problem));
  routine.define({{"EXCLUSIVE", problem.combine.kind == ScanKind::exclusive}});
  routine.source.text += scan_values_source;
  problem.fused.prepend_to(routine, library.definitions());
  return routine;
}

// The same, with the helpers that lines.cl has for sums.
Routine begin_line_scan(const ScanProblem& problem, const Hardware& hardware) {
  const DType value = graph::widen_half(problem.output);
  const bool is_sum = !problem.combine.function && problem.combine.built_in == ReduceOp::sum;
  const bool compensates = is_sum && graph::is_floating(value);
  const bool in_vectors = is_sum && problem.split.inner == 1 && hardware.is_cpu() &&
                          problem.input == value && problem.output == value &&
                          size_of(value) >= 4 && !graph::is_complex(value);
  compiler::HelperLibrary library(hardware.target);
  if (compensates) {
    library.require(compiler::Helpers::real,
                    {graph::register_dtype(value), graph::part_count(value)});
  }
  if (in_vectors) library.require(compiler::Helpers::lanes, {wrapping_dtype(value), 16});
  Routine routine = begin_scan(problem, std::move(library));
  if (compensates) routine.define("ADD_COMPENSATED", "add_compensated_" + stored_type(value));
  if (in_vectors) routine.define("SUMS_IN_VECTORS", "");
  routine.define({{"MOST_CACHED", most_cached(hardware, 2 * size_of(value))}});
  return routine;
}

Routine plan_tile_scan(const ScanProblem& problem, const Hardware& hardware) {
  constexpr std::int64_t fan = 32;
  const Setting setting = choose_setting(scan_tunable(), hardware);
  const std::int64_t value_words = ceil_div(value_bytes(problem), 4);
  // A work-item has a total and at least one element in local memory.
  const auto fitting = static_cast<std::int64_t>(hardware.target.local_bytes) / (12 * value_words);
  const std::int64_t group = std::min(setting.at("group"), floor_pow2(fitting));
  const std::int64_t items = (setting.at("items") / value_words) | 1;
  const std::int64_t tile = group * items;
  const Size tiles = ceil_div(problem.split.count(), tile);
  const Size row = problem.split.length;
  const bool takes_whole_rows =
      problem.fused.reduces() ||
      (problem.split.outer > 1 &&
       (row <= tile ||
        (row <= fan * tile && problem.split.outer >= 4 * hardware.target.device_width)));
  const bool looks_back = !takes_whole_rows && hardware.has(Ptx::look_back);

  Routine routine = begin_scan(problem, compiler::HelperLibrary(hardware.target));
  add_group_scan(routine, hardware, group, looks_back);
  routine.define({{"ITEMS", items}, {"WHOLE_ROWS", takes_whole_rows}});
  routine.source.text += scan_tiles_source;
  const Numbers count = as_ulong(problem.split.count());
  if (takes_whole_rows) {
    const Size span = max(tile / row, 1) * row;
    routine.strategy = fmt::format("whole rows, in tiles of {}", tile);
    routine.launch(
        "scan_rows", ceil_div(problem.split.count(), span), group,
        problem.fused.with_all({scan_input, scan_output, count, as_uint(span), as_uint(row)}));
    routine.scratch_bytes.resize(problem.fused.partial_bytes.size());
    problem.fused.combine_partials(routine, problem.split.outer, ceil_div(row, items));
    return routine;
  }
  routine.strategy =
      fmt::format("tiles of {}, in {}", tile, looks_back ? "one pass" : "two passes");

  // In words of 64 bits: a counter, and levels that shrink by more than half.
  const Size tree_words = 1 + 2 * tiles * value_words;
  const Numbers length = as_ulong(problem.split.length);
  Parameter tree = NullPointer{};
  if (tiles > 1 && looks_back) {
    tree = add_cleared_words(routine, hardware, 2 * tree_words);
  } else if (tiles > 1) {
    tree = routine.add_scratch(tree_words * sizeof(std::uint64_t));
    routine.launch("total_tiles", tiles, group,
                   problem.fused.with_all({scan_input, tree, count, length}));
    for (Size below = 1, nodes = tiles, span = tile; nodes >= fan;
         below += nodes * value_words, nodes = nodes / fan, span *= fan) {
      routine.launch("total_nodes", nodes / fan, has_warps(hardware, group) ? 32 : 1,
                     {tree, as_ulong(below), as_ulong(nodes), as_ulong(span), length});
    }
  }
  routine.launch("scan_tiles", tiles, group,
                 problem.fused.with_all({scan_input, scan_output, tree, count, length}));
  return routine;
}

// How lines.cl divides its work.
struct LineWork {
  std::int64_t band;
  std::int64_t depth;
  std::int64_t group;
  /// The tasks that fill the device, and the fewest steps that are worth a chunk.
  std::int64_t enough_tasks;
  Size least_steps;
};

LineWork line_work(const AxisSplit& split, const Hardware& hardware) {
  const std::int64_t units = hardware.target.device_width;
  if (!hardware.is_cpu()) return {1, 16, hardware.target.fitting_group(128), units * 512, 64};
  constexpr std::int64_t least_elements = 1 << 16;
  if (split.inner == 1) return {1, 16, 1, units, least_elements};
  if (split.inner <= 8) return {8, 8, 1, units, least_elements / split.inner};
  constexpr std::int64_t wide = 1024;
  return {wide, 1, 1, units, least_elements / min(wide, split.inner)};
}

Routine plan_line_scan(const ScanProblem& problem, const Hardware& hardware) {
  // Splitting lines reads the input twice whatever the number of chunks, so there may as well be
  // plenty.
  constexpr std::int64_t surplus = 4;
  const AxisSplit& split = problem.split;
  const LineWork work = line_work(split, hardware);
  const Size bands = split.outer * ceil_div(split.inner, work.band);
  const Size wanted_chunks =
      bands >= work.enough_tasks ? 1 : ceil_div(surplus * work.enough_tasks, bands);
  const Size steps =
      round_up(max(ceil_div(split.length, wanted_chunks), work.least_steps), work.depth);
  const Size chunks = ceil_div(split.length, steps);
  const Size tasks = bands * chunks;
  const Size tasks_per_item =
      hardware.is_cpu() ? ceil_div(tasks, surplus * surplus * work.enough_tasks) : 1;
  const Size groups = ceil_div(ceil_div(tasks, tasks_per_item), work.group);

  Routine routine = begin_line_scan(problem, hardware);
  routine.define({{"BAND", work.band}, {"DEPTH", work.depth}, {"IS_CONTIGUOUS", split.inner == 1}});
  routine.source.text += scan_lines_source;
  routine.strategy =
      chunks == 1 ? "whole lines" : fmt::format("lines in {} chunks", chunks.value());
  const auto launch = [&](std::string entry, std::vector<Parameter> parameters) {
    for (const Size size : {split.length, split.inner, steps, chunks, tasks, tasks_per_item}) {
      parameters.emplace_back(as_ulong(size));
    }
    routine.launch(std::move(entry), groups, work.group,
                   problem.fused.with_all(std::move(parameters)));
  };

  Parameter carries = NullPointer{};
  if (chunks > 1) {
    ScanProblem of_totals = problem;
    of_totals.fused = {};
    of_totals.split.length = chunks;
    of_totals.input = of_totals.output = graph::widen_half(problem.output);
    of_totals.combine.kind = ScanKind::exclusive;
    carries = routine.add_scratch(of_totals.split.count() * value_bytes(problem));
    launch("total_lines", {scan_input, carries});
    routine.append(plan_line_scan(of_totals, hardware), {carries, carries});
  }
  launch("scan_lines", {scan_input, scan_output, carries});
  return routine;
}

}  // namespace

Routine plan_scan(const ScanProblem& problem, const Hardware& hardware) {
  if (problem.split.count() == 0) return {};
  return hardware.is_cpu() || problem.split.inner > 1 ? plan_line_scan(problem, hardware)
                                                      : plan_tile_scan(problem, hardware);
}

}  // namespace clade::ops
