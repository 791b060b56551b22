#include "compiler/emit/epilogue.hpp"

#include "compiler/emit/expressions.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/emit/values.hpp"

namespace clade::compiler {

void emit_epilogue(ProgramWriter& program) {
  const Kernel& kernel = program.kernel();
  const Layout& layout = program.layout();
  Writer out(program);
  std::string rest = "position";
  for (std::size_t place = layout.outer().size(); place-- > 1;) {
    const ValueId axis = layout.outer()[place].axis;
    const std::string above = fmt::format("above{}", place);
    const std::string extent = out.argument(out.name(axis) + "_extent", kernel[axis].bound);
    out.line("const index_t {} = {};", above, out.divide(rest, 1, extent, kernel[axis].bound));
    out.define(axis, fmt::format("{} - {} * {}", rest, above, extent));
    rest = above;
  }
  if (!layout.outer().empty()) out.define(layout.outer().front().axis, rest);
  if (layout.width() > 1) emit_lanes(out, "1");

  const ValueId product = kernel.product();
  const Type type = out.type_of(product);
  const Type held = in_registers(type);
  out.define(product, cast(out.library(), "product", held.dtype, type));
  emit_stores(out, kernel.stores);
  out.finish_epilogue(held);
  program.describe("an epilogue");
}

}  // namespace clade::compiler
