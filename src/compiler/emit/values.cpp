#include "compiler/emit/values.hpp"

#include <fmt/ranges.h>

#include <map>

#include "compiler/emit/expressions.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/emit/memory.hpp"

namespace clade::compiler {
namespace {

using graph::Op;

std::string random_expression(Writer& out, ValueId id) {
  const Instruction& value = out.kernel()[id];
  const ValueId position = value.operands[0];
  const Type type = out.type_of(id);
  const std::string seed = out.node_argument(out.name(id) + "_seed", value.source, DType::u64);
  out.library().require(Helpers::random, type);
  if (type.width >= 4 && out.loops().is_aligned_run(position)) {
    return fmt::format("random_run_{}({}, {}, {}u)", type.name(), out.name(position), seed,
                       value.bound.fixed());
  }
  return fmt::format(
      "random_word_{}({}, {}, {}u)", type.name(),
      convert(widened(out, position, type.width), out.index_type().dtype, type.with(DType::u64)),
      seed, value.bound.fixed());
}

std::string where_expression(Writer& out, ValueId id) {
  const std::vector<ValueId>& operands = out.kernel()[id].operands;
  const Type type = out.type_of(id);
  return choose(out.name(operands[0]), natural_width(out, operands[0]),
                widened(out, operands[1], type.width), widened(out, operands[2], type.width), type);
}

// Whether one scalar `operand` serves several of a work-item's values `id`.
bool is_shared(const Writer& out, ValueId operand, ValueId id) {
  const LoopNest& loops = out.loops();
  return !loops.varies(operand) &&
         (loops.varies(id) || (loops.per_element(id) && !loops.per_element(operand)));
}

std::string operation_expression(Writer& out, ValueId id) {
  const Instruction& value = out.kernel()[id];
  if (value.op == Op::where) return where_expression(out, id);
  const Type type = out.type_of(id);
  if (value.op == Op::divide && type.dtype == DType::f32 &&
      out.program().target().family == Family::gpu && out.program().target().rounds_quotients &&
      is_shared(out, value.operands[1], id)) {
    out.library().require(Helpers::real, type);
    return fmt::format("divide_by_scalar_{}({}, {})", type.name(), out.name(value.operands[0]),
                       out.name(value.operands[1]));
  }
  if (value.op == Op::divide && type.dtype == DType::f16 &&
      out.program().target().family == Family::gpu &&
      out.kernel()[value.operands[1]].kind == Kind::scalar) {
    const Type held = in_registers(type);
    out.library().require(Helpers::real, held);
    return narrow(
        out.library(),
        fmt::format("divide_halves_{}({}, {})", held.name(),
                    widened(out, value.operands[0], type.width), out.name(value.operands[1])),
        type);
  }
  std::vector<std::string> operands;
  std::vector<DType> dtypes;
  for (const ValueId operand : value.operands) {
    operands.push_back(widened(out, operand, type.width));
    dtypes.push_back(out.type_of(operand).dtype);
  }
  switch (value.op) {
    case Op::cast: return cast(out.library(), operands[0], dtypes[0], type);
    case Op::custom:
      return apply_function(out.library(), *value.function, type, operands, dtypes,
                            out.loops().ragged());
    default:
      return apply(out.library(), value.op, type.with(dtypes[0]), operands.front(),
                   operands.back());
  }
}

std::string value_expression(Writer& out, ValueId id) {
  const Instruction& value = out.kernel()[id];
  switch (value.kind) {
    case Kind::scalar:
      return out.node_argument(out.name(id) + "_scalar", value.source, value.dtype);
    case Kind::load: return load_expression(out, id);
    case Kind::random: return random_expression(out, id);
    case Kind::operation: return operation_expression(out, id);
    default: return index_expression(out, id);
  }
}

// Calls a function of several results, and defines all of them that the kernel uses. A user's is
// called once for each lane.
void emit_call(Writer& out, ValueId id) {
  const FusedKernel& kernel = out.kernel();
  const Instruction& call = kernel[id];
  const int width = out.type_of(id).width;
  const bool takes_vectors = call.function->is_template();
  const int calls = takes_vectors ? 1 : width;
  std::vector<DType> dtypes;
  dtypes.reserve(call.operands.size());
  for (const ValueId operand : call.operands)
    dtypes.push_back(in_registers(out.type_of(operand)).dtype);
  const std::string function = takes_vectors
                                   ? out.library().instantiate(*call.function, out.type_of(id))
                                   : out.library().define(*call.function, call.dtype, dtypes);
  const auto variable = [&](std::int64_t result, int lane) {
    return fmt::format("{}_result{}_{}", out.name(id), result, lane);
  };
  for (int lane = 0; lane < calls; ++lane) {
    std::vector<std::string> arguments;
    arguments.reserve(call.operands.size() + call.function->results.size());
    for (const ValueId operand : call.operands)
      arguments.push_back(lane_of(widened(out, operand, width), calls, lane));
    for (std::int64_t result = 0; result < std::ssize(call.function->results); ++result) {
      out.line("{} {} = 0;",
               in_registers({call.function->results[result].dtype, width / calls}).name(),
               variable(result, lane));
      arguments.push_back(fmt::format("&{}", variable(result, lane)));
    }
    out.line("{}{}({});",
             out.loops().ragged() && lane > 0 ? fmt::format("if (live_lanes > {}) ", lane) : "",
             function, fmt::join(arguments, ", "));
  }
  for (ValueId other = 0; other < kernel.size(); ++other) {
    if (kernel[other].function != call.function || kernel[other].operands != call.operands ||
        out.is_defined(other)) {
      continue;
    }
    std::vector<std::string> lanes(calls);
    for (int lane = 0; lane < calls; ++lane)
      lanes[lane] = variable(kernel[other].bound.fixed(), lane);
    const Type type = out.type_of(other);
    out.define(other,
               narrow(out.library(), splat(fmt::format("{}", fmt::join(lanes, ", ")), type), type));
  }
}

void emit_value(Writer& out, ValueId id) {
  const Instruction& value = out.kernel()[id];
  if (out.is_defined(id)) return;
  if (value.op == Op::custom && !value.function->results.empty()) return emit_call(out, id);
  out.define(id, value_expression(out, id));
}

// Decides where each value is computed. One that only the first choice of a branch needs goes
// inside that branch; a concatenation then costs what its largest piece does, not the sum of all.
class Placement {
 public:
  /// Outside every branch. It is above all values, as a branch is above those inside it.
  static constexpr ValueId outside = INT32_MAX;

  Placement(const Writer& out, const std::vector<ValueId>& roots) {
    for (const ValueId root : roots) {
      if (!out.is_defined(root)) homes_[root] = outside;
    }
    // Walks downwards, and so reaches the lower keys that it inserts.
    for (auto entry = homes_.end(); entry != homes_.begin();) {
      const auto [id, home] = *--entry;
      const Instruction& value = out.kernel()[id];
      const std::vector<ValueId> needed = value.dependencies();
      for (std::size_t i = 0; i < needed.size(); ++i) {
        if (!out.is_defined(needed[i]))
          need(needed[i], value.kind == Kind::branch && i == 1 ? id : home);
      }
    }
    for (const auto& [id, home] : homes_) values_[home].push_back(id);
  }

  [[nodiscard]] const std::vector<ValueId>& values_in(ValueId home) { return values_[home]; }

 private:
  void need(ValueId id, ValueId place) {
    ValueId& home = homes_.try_emplace(id, place).first->second;
    while (home != place) {
      ValueId& inner = home < place ? home : place;
      inner = homes_.at(inner);
    }
  }

  std::map<ValueId, ValueId> homes_;
  std::map<ValueId, std::vector<ValueId>> values_;
};

void open_branch(Writer& out, ValueId id) {
  const std::vector<ValueId>& operands = out.kernel()[id].operands;
  const Type type = out.type_of(id);
  out.line("{} {} = {};", in_registers(type).name(), out.name(id),
           widened(out, operands[2], type.width));
  out.mark_defined(id);
  const Type mask{DType::i32, natural_width(out, operands[0])};
  out.library().require(Helpers::integer, mask);
  out.open("if (any_lane_{}({}))", mask.name(), out.name(operands[0]));
}

}  // namespace

void emit_values(Writer& out, const std::vector<ValueId>& roots) {
  Placement placement(out, roots);
  std::vector<std::pair<ValueId, std::size_t>> open{{Placement::outside, 0}};
  while (!open.empty()) {
    auto& [home, next] = open.back();
    if (next == placement.values_in(home).size()) {
      if (home != Placement::outside) {
        out.line("{} = {};", out.name(home), where_expression(out, home));
        out.close();
      }
      open.pop_back();
    } else if (const ValueId id = placement.values_in(home)[next++];
               out.kernel()[id].kind == Kind::branch) {
      open_branch(out, id);
      open.emplace_back(id, 0);
    } else {
      emit_value(out, id);
    }
  }
}

std::vector<ValueId> roots_of(const std::vector<Store>& stores) {
  std::vector<ValueId> roots;
  for (const Store& store : stores) {
    roots.insert(roots.end(),
                 {store.value, store.effect == Effect::report ? store.condition : store.address});
  }
  return roots;
}

void emit_stores(Writer& out, const std::vector<Store>& stores) {
  emit_values(out, roots_of(stores));
  emit_each_store(out, stores);
}

}  // namespace clade::compiler
