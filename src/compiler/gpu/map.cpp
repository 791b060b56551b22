#include "compiler/arithmetic.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/emit/values.hpp"
#include "compiler/gpu/emit.hpp"

namespace clade::compiler::gpu {

void emit_map(ProgramWriter& program) {
  const Layout& layout = program.layout();
  const std::int64_t group_size =
      std::min<std::int64_t>(256, floor_pow2(program.target().max_group_size));
  Writer out(program);
  out.line("const index_t row = get_global_id(0);");
  out.line("if (row >= {}) return;", out.argument("rows", layout.rows()));
  emit_coordinates(out, layout.outer(), "row", "return");
  emit_stores(out, program.kernel().stores);
  out.finish(ceil_div(layout.rows(), group_size), group_size);
  program.describe(
      fmt::format("{} for each work-item{}",
                  layout.width() == 1 ? "an element" : fmt::format("{} elements", layout.width()),
                  layout.tiled_axis() >= 0 ? ", in tiles" : ""));
}

}  // namespace clade::compiler::gpu
