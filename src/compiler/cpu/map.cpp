#include <algorithm>

#include "compiler/arithmetic.hpp"
#include "compiler/cpu/emit.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/emit/values.hpp"

namespace clade::compiler::cpu {

std::int64_t count_chunks(const Target& target, std::int64_t elements) {
  constexpr std::int64_t least_elements = 16384;
  constexpr std::int64_t chunks_per_core = 16;
  return std::clamp<std::int64_t>(elements / least_elements, 1,
                                  target.compute_units * chunks_per_core);
}

void emit_chunk(Writer& out, std::string_view chunk, std::int64_t chunk_rows) {
  out.line("const index_t first_row = {} * {};", chunk, out.argument("chunk_rows", chunk_rows));
  out.line("const index_t end_row = first_row + min(chunk_rows, {} - first_row);",
           out.argument("rows", out.layout().rows()));
}

void emit_map(ProgramWriter& program) {
  const Layout& layout = program.layout();
  const std::int64_t chunk_rows =
      ceil_div(layout.rows(), count_chunks(program.target(), layout.rows() * layout.width()));
  Writer out(program);
  emit_chunk(out, "get_global_id(0)", chunk_rows);
  out.open("for (index_t row = first_row; row < end_row; ++row)");
  emit_coordinates(out, layout.outer(), "row", "continue");
  emit_stores(out, program.kernel().stores);
  out.close();
  out.finish(ceil_div(layout.rows(), chunk_rows), 1);
  program.describe(fmt::format("chunks of {} elements{}", chunk_rows * layout.width(),
                               layout.tiled_axis() >= 0 ? ", in tiles" : ""));
}

}  // namespace clade::compiler::cpu
