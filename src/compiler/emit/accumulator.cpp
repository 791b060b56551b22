#include "compiler/emit/accumulator.hpp"

#include "compiler/emit/expressions.hpp"
#include "compiler/emit/indices.hpp"
#include "graph/promotion.hpp"

namespace clade::compiler {
namespace {

using graph::Op;

Type carried_type(const ProgramWriter& program, ValueId id, int part, int width) {
  return in_registers({program.type_of(program.kernel()[id].operands[part]).dtype, width});
}

}  // namespace

Accumulator::Accumulator(Writer& out, ValueId id, std::string_view slot)
    : out_(out),
      id_(id),
      value_(out.kernel()[id]),
      width_(out.loops().width()),
      subscript_(slot.empty() ? "" : fmt::format("[{}]", slot)) {}

Type Accumulator::type(int part, int width) const {
  return carried_type(out_.program(), id_, part, width);
}

Accumulator::Parts Accumulator::named(std::string_view role) const {
  Parts parts;
  for (int part = 0; part < part_count(); ++part) {
    parts.push_back(fmt::format("{}_{}{}", out_.name(id_), role, part == 0 ? "" : "_second"));
  }
  return parts;
}

Accumulator::Parts Accumulator::total() const {
  Parts parts = named("total");
  for (std::string& part : parts) part += subscript_;
  return parts;
}

std::string Accumulator::carry() const { return named("carry")[0] + subscript_; }

bool Accumulator::is_compensated() const {
  return value_.op == Op::sum && graph::is_floating(value_.dtype);
}

std::string Accumulator::identity(int part, int width) const {
  const Type held = type(part, width);
  if (value_.op == Op::custom_reduce)
    return splat(out_.node_argument(named("identity")[0], value_.source, value_.dtype), held);
  // The identity of a position is 0: if no element beats the extreme then all equal it, and the
  // first is the answer.
  if (part == 1) return splat("0", held);
  return identity_of(value_.op, {out_.type_of(value_.operands[0]).dtype, width});
}

void Accumulator::declare_total(std::int64_t length) {
  const std::string array = length == 0 ? "" : fmt::format("[{}]", length);
  for (int part = 0; part < part_count(); ++part) {
    out_.line("{} {}{};", type(part, width_).name(), named("total")[part], array);
  }
  if (is_compensated()) out_.line("{} {}{};", type(0, width_).name(), named("carry")[0], array);
}

void Accumulator::clear_total() {
  for (int part = 0; part < part_count(); ++part) {
    out_.line("{} = {};", total()[part], identity(part, width_));
  }
  if (is_compensated()) out_.line("{} = {};", carry(), identity(0, width_));
}

void Accumulator::begin_block() {
  for (int part = 0; part < part_count(); ++part) {
    out_.line("{} {} = {};", type(part, width_).name(), named("block")[part],
              identity(part, width_));
  }
}

Accumulator::Parts Accumulator::masked(Parts parts, std::string_view mask, std::string_view valid) {
  Parts added = named("added");
  for (int part = 0; part < part_count(); ++part) {
    const Type held = type(part, width_);
    if (!mask.empty())
      parts[part] = choose(mask, width_, parts[part], identity(part, width_), held);
    if (!valid.empty()) parts[part] = choose(valid, 1, parts[part], identity(part, width_), held);
    out_.line("const {} {} = {};", held.name(), added[part], parts[part]);
  }
  return added;
}

void Accumulator::add_element(std::string_view valid) {
  Parts parts;
  for (const ValueId operand : value_.operands) parts.push_back(widened(out_, operand, width_));
  const bool has_dead_lanes = out_.loops().ragged() && !out_.loops().across_rows();
  const std::vector<ValueId>& axes = out_.kernel().reduced_axes;
  const bool come_in_order = value_.seeks_position() && axes.size() == 1 &&
                             out_.loops().stride(value_.operands[1], axes.front()) == 1;
  const Parts added = masked(std::move(parts), has_dead_lanes ? live_mask(out_) : "", valid);
  if (value_.carries_exponentials())
    return out_.line("{}[k] = {};", named("elements")[0], added[0]);
  if (come_in_order) return combine_positions(block(), added, width_, true);
  combine(block(), added, width_);
}

void Accumulator::begin_elements(std::int64_t count) {
  if (value_.carries_exponentials())
    out_.line("{} {}[{}];", block_type(0).name(), named("elements")[0], count);
}

void Accumulator::end_elements(std::int64_t count) {
  if (!value_.carries_exponentials()) return;
  out_.library().require(Helpers::real, block_type(0));
  out_.line("sum_exponentials_{}(&{}, &{}, {}, {});", block_type(0).name(), block()[0], block()[1],
            named("elements")[0], count);
}

void Accumulator::end_block() {
  if (!is_compensated()) return combine(total(), named("block"), width_);
  const Type held = type(0, width_);
  out_.library().require(Helpers::real, held);
  out_.line("add_compensated_{}(&{}, &{}, {});", held.name(), total()[0], carry(),
            named("block")[0]);
}

void Accumulator::combine(const Parts& into, const Parts& other, int width) {
  const Type operand{value_.dtype, width};
  if (value_.seeks_position()) return combine_positions(into, other, width, false);
  if (value_.carries_exponentials()) {
    out_.library().require(Helpers::real, operand);
    out_.line("add_exponentials_{}(&{}, &{}, {}, {});", operand.name(), into[0], into[1], other[0],
              other[1]);
  } else if (part_count() == 2) {
    out_.line("{{ const {4} re = {0} * {2} - {1} * {3}; {1} = {0} * {3} + {1} * {2}; {0} = re; }}",
              into[0], into[1], other[0], other[1], operand.name());
  } else if (value_.op == Op::custom_reduce) {
    out_.line("{} = {};", into[0],
              apply_function(out_.library(), *value_.function, operand, {into[0], other[0]},
                             {operand.dtype, operand.dtype},
                             out_.loops().across_rows() && out_.loops().ragged()));
  } else {
    out_.line("{} = {};", into[0],
              apply(out_.library(), combiner(value_.op), operand, into[0], other[0]));
  }
}

// A NaN beats every number, and of equals the first wins.
void Accumulator::combine_positions(const Parts& into, const Parts& other, int width,
                                    bool other_is_later) {
  const Type held = type(0, width);
  std::string better =
      fmt::format("!({} {}= {})", other[0], value_.op == Op::argmax ? '<' : '>', into[0]);
  std::string equal = fmt::format("({} == {})", other[0], into[0]);
  if (graph::is_floating(held.dtype)) {
    better += fmt::format(" & ({0} == {0})", into[0]);
    equal += fmt::format(" | ({0} != {0})", other[0]);
  }
  std::string wins = to_bool(better, held);
  if (!other_is_later) {
    wins += fmt::format(" | ({} & {})", to_bool(equal, held),
                        to_bool(fmt::format("{} < {}", other[1], into[1]), type(1, width)));
  }
  out_.open("");
  out_.line("const {} wins = {};", held.with(DType::i32).name(), wins);
  for (int part = 0; part < 2; ++part) {
    out_.line("{} = {};", into[part],
              choose("wins", width, other[part], into[part], type(part, width)));
  }
  out_.close();
}

void Accumulator::fold(const Parts& from) {
  Parts current = from;
  for (int width = width_ / 2; width >= result_width(); width /= 2) {
    const Parts lower = named(fmt::format("fold{}", width));
    Parts upper;
    for (int part = 0; part < part_count(); ++part) {
      out_.line("{} {} = {}.lo;", type(part, width).name(), lower[part], current[part]);
      upper.push_back(current[part] + ".hi");
    }
    combine(lower, upper, width);
    current = lower;
  }
  for (int part = 0; part < part_count(); ++part) {
    out_.line("{} {} = {};", result_type(part).name(), result()[part], current[part]);
  }
}

void Accumulator::publish() {
  out_.define(id_, result()[0]);
  // Below an infinite maximum, the sum is NaN.
  if (value_.carries_exponentials()) out_.line("{1} += {0} - {0};", result()[0], result()[1]);
  for (ValueId other = id_ + 1; other < out_.kernel().size(); ++other) {
    const Instruction& user = out_.kernel()[other];
    if (user.kind == Kind::second && user.operands[0] == id_) out_.define(other, result()[1]);
  }
}

void Accumulator::reserve_partials(ProgramWriter& program, ValueId id, Size count) {
  const int width = program.loops().across_rows() ? program.loops().width() : 1;
  for (int part = 0; part < std::ssize(program.kernel()[id].operands); ++part) {
    program.reserve_scratch(id, part, carried_type(program, id, part, width).bytes() * count);
  }
}

std::string Accumulator::partial(int part, std::string_view index) const {
  const Size offset = out_.program().scratch_offset(id_, part);
  return fmt::format("((global {}*)(scratch + {}))[{}]", result_type(part).name(),
                     out_.argument(named("partials")[part], offset), index);
}

void Accumulator::write_partial(std::string_view index) {
  for (int part = 0; part < part_count(); ++part) {
    out_.line("{} = {};", partial(part, index), result()[part]);
  }
}

void Accumulator::add_partial(std::string_view index, std::string_view valid) {
  Parts parts;
  for (int part = 0; part < part_count(); ++part) {
    const Type held = type(part, width_);
    parts.push_back(splat(partial(part, index), held));
  }
  // Along a row, a partial result is one value, and goes into the first lane alone.
  std::string first_lane;
  if (result_width() != width_) {
    first_lane = fmt::format("({})(-1", Type{DType::i32, width_}.name());
    for (int lane = 1; lane < width_; ++lane) first_lane += ", 0";
    first_lane += ")";
  }
  combine(block(), masked(std::move(parts), first_lane, valid), width_);
}

}  // namespace clade::compiler
