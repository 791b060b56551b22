#include <algorithm>

#include "compiler/arithmetic.hpp"
#include "compiler/cpu/emit.hpp"
#include "compiler/cpu/vector_loop.hpp"
#include "compiler/emit/bins.hpp"
#include "compiler/emit/expressions.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/emit/values.hpp"

namespace clade::compiler::cpu {
namespace {

// Loads whose memory runs along the tiled axis, and so across the vectors.
std::vector<ValueId> find_transposed_loads(const FusedKernel& kernel, const LoopNest& loops) {
  constexpr std::size_t most_loads = 4;
  std::vector<ValueId> loads;
  for (ValueId id = 0; id < kernel.size() && loads.size() < most_loads; ++id) {
    if (kernel[id].kind != Kind::load) continue;
    const ValueId address = kernel[id].operands[0];
    if (loops.stride(address, loops.tiled_axis()) == 1 && loops.varies(address) &&
        !loops.is_run(address) &&
        kernel[address].range.within(kernel.buffers[kernel[id].source].element_count)) {
      loads.push_back(id);
    }
  }
  return loads;
}

// Computes one vector for each of the next few points along the tiled axis, as many as a vector has
// lanes. At the axis's end the square is moved back, so that all of it can be loaded.
void emit_square(Writer& out) {
  const FusedKernel& kernel = out.kernel();
  const ValueId axis = out.loops().tiled_axis();
  const int width = out.loops().width();
  const std::vector<ValueId> loads = find_transposed_loads(kernel, out.loops());
  out.line("const index_t square = min({}, {});", out.name(axis),
           out.argument("last_square", kernel[axis].bound - width));
  for (const ValueId id : loads) {
    const Type stored = out.type_of(id);
    const ValueId address = kernel[id].operands[0];
    out.library().require(Helpers::lanes, stored);
    out.line("{} {}_square[{}];", stored.name(), out.name(id), width);
    out.open("");
    out.define(axis, "square");
    emit_values(out, {address});
    for (int lane = 0; lane < width; ++lane) {
      out.line("{}_square[{}] = load_{}({} + {});", out.name(id), lane, stored.name(),
               buffer_name(kernel, kernel[id].source), lane_of(out.name(address), width, lane));
    }
    out.close();
    out.line("transpose_{}({}_square);", stored.name(), out.name(id));
  }
  out.line("#pragma unroll 1");
  out.open("for (index_t k = {} - square; k < {}; ++k)", out.name(axis), width);
  out.define(axis, "square + k");
  for (const ValueId id : loads) {
    out.define(id,
               decode(out.library(), fmt::format("{}_square[k]", out.name(id)), out.type_of(id)));
  }
  emit_stores(out, kernel.stores);
  out.close();
}

}  // namespace

Size count_chunks(const Target& target, Size elements) {
  constexpr std::int64_t least_elements = 16384;
  constexpr std::int64_t chunks_per_core = 16;
  return clamp(elements / least_elements, 1, target.device_width * chunks_per_core);
}

void emit_chunk(Writer& out, std::string_view chunk, Size rows, Size chunk_rows) {
  out.line("const index_t first_row = {} * {};", chunk, out.argument("chunk_rows", chunk_rows));
  out.line("const index_t end_row = first_row + min(chunk_rows, {} - first_row);",
           out.argument("rows", rows));
}

void emit_map(ProgramWriter& program) {
  const LoopNest& loops = program.loops();
  const bool is_tiled = loops.tiled_axis() >= 0;
  // In tiles, a row is a whole square, which takes the place of the innermost loop.
  const std::vector<LoopIndex> indices(loops.outer().begin(),
                                       loops.outer().end() - (is_tiled ? 1 : 0));
  const std::int64_t row_vectors = is_tiled ? loops.width() : 1;
  const Size rows = loops.rows() / row_vectors;
  // An element of a costly formula counts for several.
  const Size elements =
      saturated_product(program.kernel().points(), std::max(program.kernel().cost() / 32, 1));
  const Size chunk_rows = ceil_div(rows, count_chunks(program.target(), elements));
  Writer out(program);
  emit_chunk(out, "get_global_id(0)", rows, chunk_rows);
  emit_vector_loop(out, indices, "row", "first_row", "end_row", [&] {
    is_tiled ? emit_square(out) : emit_stores(out, program.kernel().stores);
  });
  out.finish(ceil_div(rows, chunk_rows), 1);
  program.describe(fmt::format("chunks of {} elements{}",
                               chunk_rows.value() * row_vectors * loops.width(),
                               is_tiled ? ", in tiles" : ""));
}

void emit_binned_scatter(ProgramWriter& program) {
  const Size rows = program.loops().rows();
  Writer out(program);
  Bins bins(out);
  const Size chunk_rows =
      max(ceil_div(rows, count_chunks(program.target(), rows)), 4 * bins.least_group_updates());
  emit_chunk(out, "get_global_id(0)", rows, chunk_rows);
  out.open("for (index_t row = first_row; row < end_row; ++row)");
  emit_coordinates(out, program.loops().outer(), "row");
  bins.update();
  out.close();
  bins.finish(ceil_div(rows, chunk_rows));
  program.describe("gathered in local memory first");
}

}  // namespace clade::compiler::cpu
