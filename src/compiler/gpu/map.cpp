#include <algorithm>

#include "compiler/arithmetic.hpp"
#include "compiler/emit/expressions.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/emit/values.hpp"
#include "compiler/gpu/emit.hpp"

namespace clade::compiler::gpu {

namespace {

// Where a costly part of a formula is broadcast, a work-item takes so many points that share it.
constexpr std::int64_t points_per_item = 8;
constexpr int worth_sharing = 12;
// Below this cost a formula is bound by memory, and below this size by the launch.
constexpr int worth_shortening = 48;
constexpr std::int64_t least_items_per_unit = 16384;

bool has_branches(const FusedKernel& kernel) {
  return std::ranges::find(kernel.values, Kind::branch, &Instruction::kind) != kernel.values.end();
}

// What does not change along the outermost axis, if it pays to compute that once for several
// points.
std::vector<ValueId> find_shared_values(const ProgramWriter& program) {
  const FusedKernel& kernel = program.kernel();
  const LoopNest& loops = program.loops();
  if (loops.outer().size() < 2 || loops.tiled_axis() >= 0 || has_branches(kernel) ||
      kernel.cost() < worth_shortening)
    return {};
  const LoopIndex& outermost = loops.outer().front();
  if (outermost.axis == loops.vector_axis() || outermost.count < 4 * points_per_item ||
      loops.rows() < least_items_per_unit * program.target().device_width) {
    return {};
  }
  std::vector<ValueId> shared;
  int shared_cost = 0;
  for (ValueId id = 0; id < kernel.size(); ++id) {
    if (kernel[id].kind == Kind::axis || loops.depends(id, outermost.axis)) continue;
    shared.push_back(id);
    shared_cost += info(kernel[id].op).cost;
  }
  return shared_cost >= worth_sharing ? shared : std::vector<ValueId>();
}

// If the compiler sinks each load to its first use, the work-item waits for one load after the
// other. An empty `asm` that takes the loaded values keeps the loads together.
void emit_loads_first(Writer& out) {
  constexpr std::size_t most_loads = 6;
  const FusedKernel& kernel = out.kernel();
  const Target& target = out.program().target();
  if (!target.sinks_loads || !target.inline_ptx || has_branches(kernel) ||
      kernel.cost() < worth_shortening)
    return;
  std::vector<ValueId> loads;
  for (ValueId id = 0; id < kernel.size() && loads.size() < most_loads; ++id) {
    if (kernel[id].kind == Kind::load && kernel[id].dtype == DType::f32 && !out.is_defined(id))
      loads.push_back(id);
  }
  emit_values(out, loads);
  for (const ValueId id : loads) {
    const int width = out.type_of(id).width;
    for (int lane = 0; lane < width; ++lane) {
      out.line(R"(asm volatile("" :: "f"({}));)", lane_of(out.name(id), width, lane));
    }
  }
}

// Gives the number of work-items.
Size emit_one_point(Writer& out) {
  out.line("const index_t row = {};", out.global_id());
  out.line("if (row >= {}) return;", out.argument("rows", out.loops().rows()));
  emit_coordinates(out, out.loops().outer(), "row", "return");
  emit_loads_first(out);
  emit_stores(out, out.kernel().stores);
  return out.loops().rows();
}

// Past the axis's end a point repeats the last and is not stored, so the loads need no branch.
Size emit_several_points(Writer& out, const std::vector<ValueId>& shared) {
  const LoopIndex outermost = out.loops().outer().front();
  const std::vector<LoopIndex> others(out.loops().outer().begin() + 1, out.loops().outer().end());
  const Size across = out.loops().rows() / outermost.count;
  out.line("const index_t item = {};", out.global_id());
  out.line("const index_t band = {};", out.divide("item", 1, "across", across));
  out.line("const index_t row = item - band * {};", out.argument("across", across));
  out.line("if (band * {} >= {}) return;", points_per_item,
           out.argument("points", outermost.count));
  emit_coordinates(out, others, "row");
  emit_values(out, shared);
  out.line("#pragma unroll 2");
  out.open("for (int k = 0; k < {}; ++k)", points_per_item);
  out.define(outermost.axis, fmt::format("min(band * {} + k, points - 1)", points_per_item));
  emit_values(out, roots_of(out.kernel().stores));
  out.open("if (band * {} + k < points)", points_per_item);
  emit_stores(out, out.kernel().stores);
  out.close();
  out.close();
  return across * ceil_div(outermost.count, points_per_item);
}

}  // namespace

void emit_map(ProgramWriter& program) {
  const LoopNest& loops = program.loops();
  const std::int64_t group_size = program.target().fitting_group(LaunchPart::group_size);
  const std::vector<ValueId> shared = find_shared_values(program);
  Writer out(program);
  const Size items = shared.empty() ? emit_one_point(out) : emit_several_points(out, shared);
  out.finish(ceil_div(items, group_size), group_size);
  const std::int64_t elements = loops.width() * (shared.empty() ? 1 : points_per_item);
  program.describe(fmt::format("{} for each work-item{}",
                               elements == 1 ? "an element" : fmt::format("{} elements", elements),
                               loops.tiled_axis() >= 0 ? ", in tiles" : ""));
}

}  // namespace clade::compiler::gpu
