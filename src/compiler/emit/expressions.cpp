#include "compiler/emit/expressions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "graph/promotion.hpp"

namespace clade::compiler {
namespace {

// What costs less, such as a square root, is an instruction and not a function.
constexpr int least_function_cost = 12;

std::string real_to_integer(std::string_view value, Type from, Type to) {
  // Mesa takes a 64-bit integer to come back unrounded from a float, unless it is clamped between.
  const std::string bounded = size_of(to.dtype) == 8
                                  ? fmt::format("fmin({}, {})", value, splat("0x1p64f", from))
                                  : std::string(value);
  const std::string number =
      fmt::format("{0} == {0} ? {1} : {2}", value, bounded, splat("0", from));
  return convert(fmt::format("convert_{}_sat({})", to.name(), number), to.dtype, in_registers(to));
}

// It must lie within the dtype's own range, since results are wrapped to that.
std::string extreme_value(DType dtype, bool highest) {
  if (graph::is_floating(dtype)) return highest ? "INFINITY" : "-INFINITY";
  if (dtype == DType::boolean) return highest ? "-1" : "0";
  const std::uint64_t top = graph::highest_integer(dtype);
  if (kind_of(dtype) == DTypeKind::unsigned_integer) return fmt::format("{}UL", highest ? top : 0);
  return highest ? fmt::format("{}L", top) : fmt::format("-{}L - 1", top);
}

}  // namespace

Type in_registers(Type type) { return type.with(graph::register_dtype(type.dtype)); }

std::string convert(std::string_view value, DType from, Type to) {
  return from == to.dtype ? std::string(value) : fmt::format("convert_{}({})", to.name(), value);
}

std::string splat(std::string_view value, Type type) {
  return fmt::format("({})({})", in_registers(type).name(), value);
}

std::string identity_of(graph::Op reduction, Type type) {
  using graph::Op;
  if (reduction == Op::sum || reduction == Op::prod)
    return splat(reduction == Op::sum ? "0" : "1", type);
  const bool seeks_least = reduction == Op::min || reduction == Op::all || reduction == Op::argmin;
  return splat(fmt::format("({})({})", in_registers({type.dtype}).name(),
                           extreme_value(type.dtype, seeks_least)),
               type);
}

// The bounds are vectors too, since Oclgrind gives wrong results for scalar ones.
std::string clamped(std::string_view index, std::string_view last, Type type) {
  return fmt::format("min(max({}, {}), {})", index, splat("0", type), splat(last, type));
}

std::string lane_of(std::string_view value, int width, int lane) {
  return width == 1 ? std::string(value) : fmt::format("({}).s{:x}", value, lane);
}

std::string to_bool(std::string_view comparison, Type compared) {
  if (compared.width == 1) return fmt::format("-({})", comparison);
  if (size_of(compared.dtype) < 8) return fmt::format("({})", comparison);
  return convert(comparison, DType::i64, compared.with(DType::i32));
}

std::string choose(std::string_view condition, int condition_width, std::string_view if_true,
                   std::string_view if_false, Type type) {
  const DType mask = condition_width > 1 && size_of(type.dtype) == 8 ? DType::i64 : DType::i32;
  return fmt::format("({} ? {} : {})", convert(condition, DType::i32, type.with(mask)), if_true,
                     if_false);
}

std::string narrow(HelperLibrary& library, std::string value, Type type) {
  if (type.dtype == DType::boolean || size_of(type.dtype) >= 4) return value;
  return decode(library, encode(library, value, type), type);
}

std::string decode(HelperLibrary& library, std::string_view stored, Type type) {
  const Type held = in_registers(type);
  if (graph::is_half(type.dtype)) {
    library.require(Helpers::half, held);
    return fmt::format("from_{}_{}({})", to_string(type.dtype), held.name(), stored);
  }
  const std::string value = convert(stored, type.dtype, held);
  return type.dtype == DType::boolean ? to_bool(value + " != 0", held) : value;
}

std::string encode(HelperLibrary& library, std::string_view value, Type type) {
  const Type held = in_registers(type);
  if (graph::is_half(type.dtype)) {
    library.require(Helpers::half, held);
    return fmt::format("to_{}_{}({})", to_string(type.dtype), held.name(), value);
  }
  if (type.dtype == DType::boolean) return convert(fmt::format("{} & 1", value), held.dtype, type);
  return convert(value, held.dtype, type);
}

std::string cast(HelperLibrary& library, std::string_view value, DType from, Type to) {
  const Type source = in_registers(to.with(from));
  if (to.dtype == DType::boolean) {
    return to_bool(fmt::format("{} != {}", value, splat("0", source)), source);
  }
  if (graph::is_floating(from) && graph::is_integer(to.dtype)) {
    return real_to_integer(value, source, to);
  }
  if (from == DType::f64 && graph::is_half(to.dtype)) {
    library.require(Helpers::real, source);
    return narrow(library, fmt::format("round_to_odd_{}({})", source.name(), value), to);
  }
  const std::string number =
      from == DType::boolean ? fmt::format("{} & 1", value) : std::string(value);
  return narrow(library, convert(number, source.dtype, in_registers(to)), to);
}

std::string apply(HelperLibrary& library, graph::Op op, Type type, std::string_view a,
                  std::string_view b) {
  if (type.width == 1 && library.lanes_for_scalars() > 1 &&
      info(op).rule == graph::TypeRule::floating && info(op).cost >= least_function_cost) {
    const Type vector{type.dtype, library.lanes_for_scalars()};
    return lane_of(apply(library, op, vector, splat(a, vector), splat(b, vector)), vector.width, 0);
  }
  const Type held = in_registers(type);
  library.require(graph::is_floating(type.dtype) ? Helpers::real : Helpers::integer, held);
  const Type bits = type.with(size_of(held.dtype) == 8 ? DType::u64 : DType::u32);
  std::string result = fmt::format(fmt::runtime(spelling(op, type.dtype)), a, b,
                                   fmt::arg("T", held.name()), fmt::arg("U", bits.name()));
  return is_predicate(op) ? to_bool(result, held) : narrow(library, std::move(result), type);
}

std::string apply_function(HelperLibrary& library, const graph::UserFunction& function, Type result,
                           const std::vector<std::string>& operands, std::vector<DType> dtypes,
                           bool live_lanes_only) {
  for (DType& dtype : dtypes) dtype = graph::register_dtype(dtype);
  const std::string name = library.define(function, graph::register_dtype(result.dtype), dtypes);
  std::vector<std::string> calls;
  for (int lane = 0; lane < result.width; ++lane) {
    std::vector<std::string> arguments;
    arguments.reserve(operands.size());
    for (const std::string& operand : operands) {
      arguments.push_back(lane_of(operand, result.width, lane));
    }
    const std::string call = fmt::format("{}({})", name, fmt::join(arguments, ", "));
    calls.push_back(
        live_lanes_only && lane > 0 ? fmt::format("live_lanes > {} ? {} : 0", lane, call) : call);
  }
  return narrow(library, splat(fmt::format("{}", fmt::join(calls, ", ")), result), result);
}

}  // namespace clade::compiler
