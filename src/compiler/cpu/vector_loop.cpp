#include "compiler/cpu/vector_loop.hpp"

#include <algorithm>
#include <optional>

#include "compiler/emit/expressions.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/emit/values.hpp"

namespace clade::compiler::cpu {
namespace {

// The second copy of a longer body would take too long to compile.
constexpr ValueId most_copied_values = 400;
// About what the tests add to each vector, in instructions.
constexpr std::int64_t cost_of_tests = 32;

using Tests = std::optional<std::vector<ValueId>>;

// The range tests that differ between lanes. It gives nothing unless each tests a contiguous index
// that depends only on the coordinates.
Tests find_range_tests(const FusedKernel& kernel, const LoopNest& loops) {
  std::vector<bool> needs_data(kernel.size());
  std::vector<ValueId> tests;
  for (ValueId id = 0; id < kernel.size(); ++id) {
    const Instruction& value = kernel[id];
    needs_data[id] = !value.is_index() ||
                     std::ranges::any_of(value.dependencies(),
                                         [&](ValueId other) -> bool { return needs_data[other]; });
    if (value.kind != Kind::within || !loops.varies(id)) continue;
    if (needs_data[value.operands[0]] || !loops.is_run(value.operands[0])) return {};
    tests.push_back(id);
  }
  return tests;
}

// A test of an outer axis splits no run, but it counts too, since a compiler can hoist it out of
// one.
Tests find_tests_to_split_at(const Writer& out, const std::vector<LoopIndex>& indices) {
  const FusedKernel& kernel = out.kernel();
  const LoopNest& loops = out.loops();
  if (indices.empty() || indices.back().axis != loops.vector_axis() || loops.tiled_axis() >= 0 ||
      kernel.size() > most_copied_values) {
    return {};
  }
  if (std::ranges::find(kernel.values, Kind::within, &Instruction::kind) == kernel.values.end())
    return {};
  Tests tests = find_range_tests(kernel, loops);
  if (!tests) return {};
  if (kernel.points() < out.program().target().launch_work / cost_of_tests) return {};
  return tests;
}

// Shortens `run` to the vectors for which a test has one outcome, and notes that outcome.
void limit_run(Writer& out, ValueId test) {
  const Instruction& value = out.kernel()[test];
  out.line("int {}_holds;", out.name(test));
  out.open("");
  emit_values(out, value.operands);
  out.line("const index_t at = {}, bound = {};", out.name(value.operands[0]),
           out.argument(out.name(test) + "_bound", value.bound));
  out.line("{}_holds = -(at >= 0 && at < bound);", out.name(test));
  out.line("if (at < bound) run = min(run, (at < 0 ? -at : bound - at) / {});",
           out.loops().width());
  out.close();
}

}  // namespace

void emit_vector_loop(Writer& out, const std::vector<LoopIndex>& indices, std::string_view counter,
                      std::string_view first, std::string_view end,
                      const std::function<void()>& body) {
  const Tests tests = find_tests_to_split_at(out, indices);
  out.open("for (index_t {0} = {1}; {0} < {2}; ++{0})", counter, first, end);
  emit_coordinates(out, indices, counter, "continue");
  if (!tests) {
    body();
    return out.close();
  }
  const ValueId axis = out.loops().vector_axis();
  const int width = out.loops().width();
  out.line("index_t run = min({} - {}, (extent - {}) / {});", end, counter, out.name(axis), width);
  for (const ValueId test : *tests) limit_run(out, test);
  out.open("if (run == 0)");
  body();
  out.otherwise();
  out.line("const index_t run_first = {}, run_start = {};", counter, out.name(axis));
  out.line("{} += run - 1;", counter);
  out.line("#pragma unroll 1");
  out.open("for (index_t in_run = 0; in_run < run; ++in_run)");
  out.line("const index_t {} = run_first + in_run, live_lanes = {};", counter, width);
  out.define(axis, fmt::format("run_start + in_run * {}", width));
  emit_lanes(out, "1");
  for (const ValueId test : *tests)
    out.define(test, splat(out.name(test) + "_holds", in_registers(out.type_of(test))));
  out.set_lanes_agree(true);
  body();
  out.set_lanes_agree(false);
  out.close();
  out.close();
  out.close();
}

}  // namespace clade::compiler::cpu
