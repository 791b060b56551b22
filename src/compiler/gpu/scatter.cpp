#include <algorithm>

#include "compiler/emit/bins.hpp"
#include "compiler/emit/expressions.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/emit/values.hpp"
#include "compiler/gpu/emit.hpp"

namespace clade::compiler::gpu {
namespace {

// No load moves across an atomic, so the first few of a whole block are made before any update.
std::vector<ValueId> find_early_loads(const FusedKernel& kernel) {
  constexpr std::size_t most_loads = 3;
  std::vector<ValueId> loads;
  for (ValueId id = 0; id < kernel.size() && loads.size() < most_loads; ++id) {
    if (kernel[id].kind == Kind::load) loads.push_back(id);
  }
  return loads;
}

void open_block(Writer& out, std::int64_t block_points) {
  out.line("#pragma unroll");
  out.open("for (int k = 0; k < {}; ++k)", block_points);
  out.line("const index_t row = min(base + k * workers, rows - 1);");
  emit_coordinates(out, out.loops().outer(), "row");
}

}  // namespace

void emit_binned_scatter(ProgramWriter& program) {
  const Size rows = program.loops().rows();
  const std::vector<ValueId> loads = find_early_loads(program.kernel());
  Writer out(program);
  Bins bins(out);
  // Owners are few, so each must have more loads in flight.
  const std::int64_t block_points = bins.are_owned() ? 16 : 4;
  const std::int64_t groups_per_unit = bins.are_owned() ? 6 : 4;
  const Size block = block_points * bins.workers();
  out.argument("workers", bins.workers());
  out.line("const index_t item = get_local_id(0);");
  out.open(
      "for (index_t base = get_group_id(0) * {0} + item; base < {1} && item < workers; "
      "base += get_num_groups(0) * {0})",
      out.argument("block", block), out.argument("rows", rows));
  for (const ValueId id : loads)
    out.line("{} {}_early[{}];", in_registers(out.type_of(id)).name(), out.name(id), block_points);
  open_block(out, block_points);
  emit_values(out, loads);
  for (const ValueId id : loads) out.line("{0}_early[k] = {0};", out.name(id));
  out.close();
  open_block(out, block_points);
  for (const ValueId id : loads) out.define(id, fmt::format("{}_early[k]", out.name(id)));
  out.open("if (base + k * workers < rows)");
  bins.update();
  out.close();
  out.close();
  out.close();
  bins.finish(min(ceil_div(rows, max(bins.least_group_updates(), block)),
                  groups_per_unit * program.target().device_width));
  program.describe("gathered in local memory first");
}

}  // namespace clade::compiler::gpu
