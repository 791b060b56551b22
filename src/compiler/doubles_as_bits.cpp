#include "compiler/doubles_as_bits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>

#include "graph/promotion.hpp"

// Each function here gives statements of OpenCL C on the scalars `a` and `b`. An f64 is a `ulong`,
// and true is -1, as in the kernel's registers.
namespace clade::compiler {
namespace {

using graph::Op;

// A 16-bit format is rounded to next. Rounding to odd keeps that from rounding twice.
std::string bits_to_float(bool rounds_to_odd) {
  return fmt::format(
      R"(
  const uint sign = (uint)(a >> 63) << 31;
  const int exponent = (int)(a >> 52 & 0x7ff) - (1023 - 127);
  if (a << 1 > 0x7ffUL << 53) return as_float(sign | 0x7fc00000u);
  if (exponent >= 255) return as_float(sign | 0x7f800000u);
  const ulong digits = a << 12 >> 12 | 1UL << 52;
  const int dropped = min(29 + max(1 - exponent, 0), 63);
  const ulong rest = digits << (64 - dropped);
  const uint bits = (uint)(digits >> dropped) + ((uint)max(exponent - 1, 0) << 23);
  return as_float(sign | ({}));)",
      rounds_to_odd ? "bits | (rest != 0)" : "bits + ((rest | (bits & 1)) > 1UL << 63)");
}

// It truncates and saturates, and a NaN gives 0.
std::string bits_to_integer(DType dtype) {
  return fmt::format(R"(
  const int exponent = (int)(a >> 52 & 0x7ff) - 1023;
  if (exponent < 0 || a << 1 > 0x7ffUL << 53) return 0;
  const ulong whole = exponent > 63 ? ~0UL : (a << 11 | 1UL << 63) >> (63 - exponent);
  return a >> 63 ? -min(whole, {}UL) : min(whole, {}UL);)",
                     0 - static_cast<std::uint64_t>(graph::lowest_integer(dtype)),
                     graph::highest_integer(dtype));
}

constexpr std::string_view float_to_bits = R"(
  const ulong sign = (ulong)(as_uint(a) >> 31) << 63;
  const uint magnitude = as_uint(a) & 0x7fffffffu;
  if (magnitude == 0) return sign;
  if (magnitude >= 0x7f800000u) return sign | 0x7ffUL << 52 | (ulong)magnitude << 29;
  const int shift = max((int)clz(magnitude) - 8, 0);
  return sign | (((ulong)magnitude << (29 + shift)) + ((ulong)(1023 - 127 - shift) << 52));)";

constexpr std::string_view integer_to_bits = R"(
  if (a == 0) return 0;
  const ulong magnitude = a < 0 ? -(ulong)a : (ulong)a;
  const ulong digits = magnitude << clz(magnitude);
  const ulong bits = (digits >> 11) + ((1023 + 62 - clz(magnitude)) << 52);
  return (ulong)(a < 0) << 63 | (bits + ((digits << 53 | (bits & 1)) > 1UL << 63));)";

std::string convert_bits(DType from, DType to) {
  if (from == DType::boolean) return "return a ? 0x3ffUL << 52 : 0;";
  if (to == DType::boolean) return "return -(a << 1 != 0);";
  if (to == DType::f64)
    return std::string(graph::is_floating(from) ? float_to_bits : integer_to_bits);
  return graph::is_floating(to) ? bits_to_float(graph::is_half(to)) : bits_to_integer(to);
}

// Apart from NaN, doubles are ordered as their signs and magnitudes are.
std::string compare_bits(std::string_view relation) {
  return fmt::format(R"(
  if (max(a << 1, b << 1) > 0x7ffUL << 53) return {};
  const long left = a << 1 >> 1, right = b << 1 >> 1;
  return -((a >> 63 ? -left : left) {} (b >> 63 ? -right : right));)",
                     relation == "!=" ? -1 : 0, relation);
}

std::optional<std::string> statements_on_bits(const FusedKernel& kernel, const Instruction& value) {
  if (value.kind != Kind::operation) return std::nullopt;
  switch (value.op) {
    case Op::cast: return convert_bits(kernel[value.operands[0]].dtype, value.dtype);
    case Op::isnan: return "return -(a << 1 > 0x7ffUL << 53);";
    case Op::isinf: return "return -(a << 1 == 0x7ffUL << 53);";
    case Op::isfinite: return "return -(a << 1 < 0x7ffUL << 53);";
    case Op::signbit: return "return -(int)(a >> 63);";
    case Op::equal: return compare_bits("==");
    case Op::not_equal: return compare_bits("!=");
    case Op::less: return compare_bits("<");
    case Op::less_equal: return compare_bits("<=");
    default: return std::nullopt;
  }
}

bool only_moves(const Instruction& value) {
  return value.kind == Kind::load || value.kind == Kind::scalar || value.op == Op::where;
}

}  // namespace

void hold_doubles_as_bits(FusedKernel& kernel) {
  std::ranges::for_each(kernel.prologues, hold_doubles_as_bits);
  const auto is_double = [&](ValueId id) { return kernel[id].dtype == DType::f64; };
  const auto adds_doubles = [&](const Store& store) {
    return store.accumulates() && is_double(store.value);
  };
  if (std::ranges::any_of(kernel.stores, adds_doubles)) return;

  std::vector<Instruction> values = kernel.values;
  for (Instruction& value : values) {
    if (value.dtype != DType::f64 && std::ranges::none_of(value.operands, is_double)) continue;
    if (!only_moves(value)) {
      std::optional<std::string> body = statements_on_bits(kernel, value);
      if (!body) return;
      graph::UserFunction function{.parameters = {"a", "b"}, .body = std::move(*body)};
      function.parameters.resize(value.operands.size());
      value.op = Op::custom;
      value.function = std::make_shared<const graph::UserFunction>(std::move(function));
    }
    if (value.dtype == DType::f64) value.dtype = DType::u64;
  }
  kernel.values = std::move(values);
  for (BufferUse& buffer : kernel.buffers) {
    if (buffer.dtype == DType::f64) buffer.dtype = DType::u64;
  }
}

}  // namespace clade::compiler
