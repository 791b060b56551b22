#include "compiler/emit/device_function.hpp"

#include <array>

#include "compiler/emit/accumulator.hpp"
#include "compiler/emit/expressions.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/emit/values.hpp"
#include "compiler/partial_results.hpp"

namespace clade::compiler {
namespace {

void emit_coordinates_of_position(Writer& out) {
  const LoopNest& loops = out.loops();
  std::vector<LoopIndex> indices = loops.outer();
  indices.insert(indices.end(), loops.reduced().begin(), loops.reduced().end());
  emit_loop_indices(out, indices, "position");
  if (loops.width() > 1) emit_lanes(out, "1");
}

// Declares each reduction's block, from the `Partial` that `partial` points to.
void resume_blocks(Writer& out, const std::vector<PartialResult>& partials) {
  for (std::size_t field = 0; field < partials.size(); ++field) {
    const Accumulator accumulator(out, partials[field].reduction);
    const int part = partials[field].part;
    out.line("{} {} = partial->part{};", accumulator.block_type(part).name(),
             accumulator.block()[part], field);
  }
}

void suspend_blocks(Writer& out, const std::vector<PartialResult>& partials) {
  for (std::size_t field = 0; field < partials.size(); ++field) {
    out.line("partial->part{} = {};", field,
             Accumulator(out, partials[field].reduction).block()[partials[field].part]);
  }
}

void emit_partial_functions(ProgramWriter& program, const std::vector<PartialResult>& partials) {
  Writer begin(program);
  Writer end(program);
  resume_blocks(end, partials);
  std::string fields;
  std::string listed;
  std::string declared;
  for (std::size_t field = 0; field < partials.size(); ++field) {
    const auto [reduction, part, dtype] = partials[field];
    Accumulator accumulator(end, reduction);
    if (part == 0) {
      Accumulator(begin, reduction).begin_block();
      accumulator.fold_block();
    }
    end.line("partials{}[index] = {};", field,
             encode(program.library(), accumulator.result()[part], {dtype}));
    fields += fmt::format("  {} part{};\n", accumulator.block_type(part).name(), field);
    listed += fmt::format(" X(global {}*, partials{})", Type{dtype}.name(), field);
    declared += fmt::format(", global {}* partials{}", Type{dtype}.name(), field);
  }
  suspend_blocks(begin, partials);
  program.add(
      fmt::format("#define EPILOGUE_REDUCES 1\n#define PARTIALS_EACH(X){}\n\ntypedef struct "
                  "{{\n{}}} Partial;\n\n"
                  "HELPER void clear_partial(Partial* partial) {{\n{}}}\n\n"
                  "HELPER void write_partial(const Partial* partial, long index{}) {{\n{}}}\n\n",
                  listed, fields, begin.statements(), declared, end.statements()));
}

void emit_additions(Writer& out, const std::vector<PartialResult>& partials) {
  resume_blocks(out, partials);
  for (const auto& [reduction, part, dtype] : partials) {
    if (part != 0) continue;
    emit_values(out, out.kernel()[reduction].operands);
    Accumulator(out, reduction).add_element({});
  }
  suspend_blocks(out, partials);
}

// Defines the parts of the result that a function uses, from their names.
void define_results(Writer& out, const std::array<std::string_view, 2>& parts) {
  const FusedKernel& kernel = out.kernel();
  for (ValueId id = 0; id < kernel.size(); ++id) {
    if (kernel[id].kind != Kind::result) continue;
    const std::string part(parts.at(kernel[id].bound.fixed()));
    const Type type = out.type_of(id);
    out.define(id, kernel.follows_product
                       ? cast(out.library(), part, in_registers(type).dtype, type)
                       : decode(out.library(), part, type));
  }
}

}  // namespace

void emit_loop_indices(Writer& out, const std::vector<LoopIndex>& indices,
                       std::string_view number) {
  std::string rest(number);
  for (std::size_t place = indices.size(); place-- > 1;) {
    const ValueId axis = indices[place].axis;
    const std::string above = fmt::format("{}_above{}", number, place);
    const Size bound = out.kernel()[axis].bound;
    const std::string extent = out.argument(out.name(axis) + "_extent", bound);
    out.line("const index_t {} = {};", above, out.divide(rest, 1, extent, bound));
    out.define(axis, fmt::format("{} - {} * {}", rest, above, extent));
    rest = above;
  }
  if (!indices.empty()) out.define(indices.front().axis, rest);
}

void emit_epilogue(ProgramWriter& program) {
  const FusedKernel& kernel = program.kernel();
  const std::vector<PartialResult> partials = partial_results_of(kernel);
  if (!partials.empty()) emit_partial_functions(program, partials);
  Writer out(program);
  emit_coordinates_of_position(out);
  const Type type = out.type_of(kernel.result());
  const Type given = kernel.follows_product ? in_registers(type) : type;
  define_results(out, {"result", "imaginary"});
  emit_additions(out, partials);
  std::vector<Store> stores = kernel.stores;
  if (!kernel.reduced_axes.empty())
    std::erase_if(stores, [&](const Store& store) { return !kernel.is_per_element(store); });
  emit_stores(out, stores);
  out.finish_function(
      "void", "epilogue",
      fmt::format("{} position, int live_lanes, {} result{}{}", out.index_type().name(),
                  given.name(),
                  kernel.follows_complex ? fmt::format(", {} imaginary", given.name()) : "",
                  partials.empty() ? "" : ", Partial* partial"),
      library_argument_bytes + (partials.size() * sizeof(std::uint64_t)));
}

void emit_prologue(ProgramWriter& program, std::string_view name) {
  std::vector<ValueId> parts;
  for (const Store& store : program.kernel().stores) parts.push_back(store.value);
  Writer out(program);
  emit_coordinates_of_position(out);
  define_results(out, {"parts[0]", "parts[1]"});
  emit_values(out, parts);
  const Type stored{out.type_of(parts.front()).dtype, program.loops().width()};
  const bool is_complex = parts.size() == 2;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    out.line("{} {};", is_complex ? fmt::format("parts[{}] =", part) : "return",
             encode(out.library(), widened(out, parts[part], stored.width), stored));
  }
  const std::size_t all_bytes = program.target().argument_bytes;
  out.finish_function(is_complex ? "void" : stored.name(), name,
                      fmt::format("{} position, int live_lanes{}", out.index_type().name(),
                                  is_complex ? fmt::format(", {}* parts", stored.name()) : ""),
                      all_bytes - std::min(all_bytes, prologue_argument_bytes));
}

}  // namespace clade::compiler
