#include "compiler/emit/indices.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "compiler/emit/expressions.hpp"

namespace clade::compiler {
namespace {

std::string lane_numbers(Type type) {
  std::vector<int> numbers(type.width);
  std::iota(numbers.begin(), numbers.end(), 0);
  return fmt::format("({})({})", type.name(), fmt::join(numbers, ", "));
}

void define_vector_axis(Writer& out, std::string_view step) {
  const LoopNest& loops = out.loops();
  const ValueId axis = loops.vector_axis();
  const int width = loops.width();
  out.define(axis, loops.spread() ? std::string(step) : fmt::format("({}) * {}", step, width));
  if (!loops.ragged()) return emit_lanes(out, "1");

  const std::string left =
      fmt::format("{} - {}", out.argument("extent", out.kernel()[axis].bound), out.name(axis));
  std::string spacing = "1";
  std::string live = fmt::format("min({}, (index_t){})", left, width);
  if (loops.spread()) {
    spacing = out.argument("spacing", loops.steps_along(axis));
    live = "1";
    for (int lane = 1; lane < width; ++lane)
      live += fmt::format(" + ({} * spacing < {})", lane, left);
  }
  out.line("const index_t live_lanes = {};", live);
  emit_lanes(out, spacing);
}

std::string affine_expression(Writer& out, ValueId id) {
  const IndexForm& form = out.kernel()[id].form;
  const int width = out.type_of(id).width;
  // Sorted by name, so that the source does not depend on how the axes came to be numbered.
  std::map<std::string, IndexForm::Term> terms;
  for (const IndexForm::Term& term : form.terms()) terms[out.name(term.variable)] = term;
  std::vector<std::string> parts;
  for (const auto& [variable, term] : terms) {
    std::string part = width > 1 && out.loops().varies(term.variable)
                           ? widened(out, term.variable, width)
                           : variable;
    if (term.coefficient != 1) {
      part +=
          " * " + out.argument(fmt::format("{}_by_{}", out.name(id), variable), term.coefficient);
    }
    parts.push_back(std::move(part));
  }
  if (!form.constant().is_always(0))
    parts.push_back(out.argument(out.name(id) + "_offset", form.constant()));
  return parts.empty() ? "0" : fmt::format("{}", fmt::join(parts, " + "));
}

}  // namespace

void emit_lanes(Writer& out, std::string_view spacing) {
  const Type lanes = out.index_type(out.loops().width());
  const std::string numbers = lane_numbers(lanes);
  out.line("const {} lane = {} * (index_t){};", lanes.name(),
           out.loops().ragged() ? clamped(numbers, "live_lanes - 1", lanes) : numbers, spacing);
}

void emit_coordinates(Writer& out, const std::vector<LoopIndex>& indices, std::string_view counter,
                      std::string_view leave) {
  std::map<ValueId, std::string> steps;
  std::string rest(counter);
  for (std::size_t place = indices.size(); place-- > 0;) {
    const LoopIndex& index = indices[place];
    std::string value = rest;
    if (place > 0) {
      const std::string name = fmt::format("{}_radix{}", counter, place);
      const std::string radix =
          index.fixed ? std::to_string(index.count.fixed()) : out.argument(name, index.count);
      const std::string above = fmt::format("{}_above{}", counter, place);
      out.line("const index_t {} = {};", above,
               index.fixed ? fmt::format("{} / {}", rest, radix)
                           : out.divide(rest, 1, name, index.count));
      value = fmt::format("({} - {} * {})", rest, above, radix);
      rest = above;
    }
    std::string& step = steps[index.axis];
    if (!step.empty()) step += " + ";
    step += index.scale == 1 ? value : fmt::format("{} * {}", value, index.scale);
  }
  for (const LoopIndex& index : indices) {
    if (index.fixed) continue;
    const std::string& step = steps[index.axis];
    if (index.scale != 1) {
      out.line("if ({} >= {}) {};", step,
               out.argument(out.name(index.axis) + "_steps", out.loops().steps_along(index.axis)),
               leave);
    }
    index.axis == out.loops().vector_axis() ? define_vector_axis(out, step)
                                            : out.define(index.axis, step);
  }
}

int natural_width(const Writer& out, ValueId id) {
  return out.loops().varies(id) ? out.loops().width() : 1;
}

std::string widened(Writer& out, ValueId id, int width) {
  const Type type = out.type_of(id);
  if (type.width == width) return out.name(id);
  if (out.loops().varies(id)) return fmt::format("({} + lane)", out.name(id));
  return splat(out.name(id), {type.dtype, width});
}

std::string live_mask(const Writer& out) {
  return fmt::format("({} < (int)live_lanes)", lane_numbers({DType::i32, out.loops().width()}));
}

std::string index_expression(Writer& out, ValueId id) {
  const Instruction& value = out.kernel()[id];
  if (value.kind == Kind::index) return affine_expression(out, id);
  const int width = natural_width(out, id);
  const Type type = out.index_type(width);
  const std::string operand = widened(out, value.operands[0], width);
  const std::string bound = out.name(id) + "_bound";
  if (value.kind == Kind::quotient) return out.divide(operand, width, bound, value.bound);
  out.argument(bound, value.bound);
  switch (value.kind) {
    case Kind::modulo:
      return fmt::format("{} - {} * {}", operand, out.divide(operand, width, bound, value.bound),
                         bound);
    case Kind::clamp:
      return clamped(convert(operand, in_registers(out.type_of(value.operands[0])).dtype, type),
                     bound + " - 1", type);
    default: return to_bool(fmt::format("({0} >= 0) & ({0} < {1})", operand, bound), type);
  }
}

}  // namespace clade::compiler
