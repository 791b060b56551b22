#include <algorithm>

#include "compiler/emit/bins.hpp"
#include "compiler/emit/expressions.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/emit/values.hpp"
#include "compiler/gpu/emit.hpp"

namespace clade::compiler::gpu {
namespace {

constexpr std::int64_t block_points = 4;
constexpr std::int64_t groups_per_unit = 4;

// No load moves across an atomic, so the first few of a whole block are made before any update.
std::vector<ValueId> find_early_loads(const Kernel& kernel) {
  constexpr std::size_t most_loads = 3;
  std::vector<ValueId> loads;
  for (ValueId id = 0; id < kernel.size() && loads.size() < most_loads; ++id) {
    if (kernel[id].kind == Kind::load) loads.push_back(id);
  }
  return loads;
}

void open_block(Writer& out, std::int64_t group_size) {
  out.line("#pragma unroll");
  out.open("for (int k = 0; k < {}; ++k)", block_points);
  out.line("const index_t row = min(base + k * {}, rows - 1);", group_size);
  emit_coordinates(out, out.layout().outer(), "row");
}

}  // namespace

void emit_binned_scatter(ProgramWriter& program) {
  const std::int64_t group_size = program.target().fitting_group(512);
  const std::int64_t block = block_points * group_size;
  const Size rows = program.layout().rows();
  const std::vector<ValueId> loads = find_early_loads(program.kernel());
  Writer out(program);
  Bins bins(out, group_size);
  out.open(
      "for (index_t base = get_group_id(0) * {0} + get_local_id(0); base < {1}; "
      "base += get_num_groups(0) * {0})",
      block, out.argument("rows", rows));
  for (const ValueId id : loads)
    out.line("{} {}_early[{}];", in_registers(out.type_of(id)).name(), out.name(id), block_points);
  open_block(out, group_size);
  emit_values(out, loads);
  for (const ValueId id : loads) out.line("{0}_early[k] = {0};", out.name(id));
  out.close();
  open_block(out, group_size);
  for (const ValueId id : loads) out.define(id, fmt::format("{}_early[k]", out.name(id)));
  out.open("if (base + k * {} < rows)", group_size);
  bins.update();
  out.close();
  out.close();
  out.close();
  bins.flush();
  out.finish(min(ceil_div(rows, max(bins.least_share(), block)),
                 groups_per_unit * program.target().device_width),
             group_size);
  program.describe("gathered in local memory first");
}

}  // namespace clade::compiler::gpu
