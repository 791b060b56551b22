#include "compiler/emit/device_function.hpp"

#include "compiler/emit/expressions.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/emit/values.hpp"

namespace clade::compiler {
namespace {

void emit_coordinates_of_position(Writer& out) {
  const Kernel& kernel = out.kernel();
  const Layout& layout = out.layout();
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
}

}  // namespace

void emit_epilogue(ProgramWriter& program) {
  const Kernel& kernel = program.kernel();
  Writer out(program);
  emit_coordinates_of_position(out);
  const ValueId result = kernel.result();
  const Type type = out.type_of(result);
  const Type given = kernel.follows_product ? in_registers(type) : type;
  out.define(result, kernel.follows_product ? cast(out.library(), "result", given.dtype, type)
                                            : decode(out.library(), "result", type));
  emit_stores(out, kernel.stores);
  out.finish_function("void", "epilogue", fmt::format(", {} result", given.name()),
                      library_argument_bytes);
}

void emit_prologue(ProgramWriter& program, std::string_view name) {
  const ValueId value = program.kernel().stores.front().value;
  Writer out(program);
  emit_coordinates_of_position(out);
  emit_values(out, {value});
  const Type stored{out.type_of(value).dtype, program.layout().width()};
  out.line("return {};", encode(out.library(), widened(out, value, stored.width), stored));
  const std::size_t room = program.target().argument_bytes;
  out.finish_function(stored.name(), name, "", room - std::min(room, prologue_argument_bytes));
}

}  // namespace clade::compiler
