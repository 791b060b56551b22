#include "graph/op.hpp"

#include <array>

namespace clade::graph {
namespace {

using enum OpClass;
using enum TypeRule;

constexpr OpInfo real_function(Op op, std::string_view name, int arity, int cost,
                               std::string_view c, Derivatives derivatives) {
  return {op, name, elementwise, arity, cost, floating, {.real = c}, derivatives};
}

constexpr OpInfo rounding(Op op, std::string_view name, std::string_view c) {
  return {op, name, elementwise, 1, 1, same, {"{0}", "{0}", c}, {"0"}};
}

constexpr OpInfo real_test(Op op, std::string_view name, std::string_view c) {
  return {op, name, elementwise, 1, 1, real_predicate, {.real = c}};
}

// Signed overflow is undefined in OpenCL C, so integer arithmetic is spelled on unsigned values.
// clang-format off
constexpr std::array op_table{
    OpInfo{Op::data,        "data",        source,       0, 0},
    OpInfo{Op::constant,    "constant",    source,       0, 0},
    OpInfo{Op::position,    "position",    source,       0, 1},
    OpInfo{Op::random_bits, "random_bits", source,       0, 20},
    OpInfo{Op::reshape,     "reshape",     index_map,    1, 0},
    OpInfo{Op::strided,     "view",        index_map,    1, 0},
    OpInfo{Op::resample,    "scale",       index_map,    1, 0},
    OpInfo{Op::windows,     "windows",     index_map,    1, 0},
    OpInfo{Op::pad_edge,    "pad_edge",    index_map,    1, 2},
    OpInfo{Op::pad_reflect, "pad_reflect", index_map,    1, 2},
    OpInfo{Op::pad_symmetric, "pad_symmetric", index_map, 1, 2},
    OpInfo{Op::pad_wrap,    "pad_wrap",    index_map,    1, 2},
    OpInfo{Op::parts,       "parts",       index_map,    1, 0},
    OpInfo{Op::from_parts,  "from_parts",  index_map,    1, 0},
    OpInfo{Op::real_matrix, "real_matrix", index_map,    1, 3},
    OpInfo{Op::update_slice, "update_slice", index_map,  2, 3},
    OpInfo{Op::concatenate, "concatenate", index_map,   -1, 0},
    OpInfo{Op::gather,      "gather",      index_map,    2, 4},
    OpInfo{Op::scatter,     "scatter",     index_map,    3, 4},
    OpInfo{Op::barrier,     "barrier",     index_map,    1, 0},
    OpInfo{Op::composite,   "composite",   index_map,    1, 0},
    OpInfo{Op::cast,        "astype",      elementwise,  1, 1},
    OpInfo{Op::where,       "where",       elementwise,  3, 1},
    OpInfo{Op::check,       "check",       elementwise,  3, 0},
    OpInfo{Op::custom,      "custom",      elementwise, -1, 20},
    OpInfo{Op::complex,     "complex",     elementwise,  2, 0},
    OpInfo{Op::real,        "real",        elementwise,  1, 0},
    OpInfo{Op::imag,        "imag",        elementwise,  1, 0},

    OpInfo{Op::negative, "negative", elementwise, 1, 1, same, {"", "as_{T}(-as_{U}({0}))", "-{0}"}, {"-1"}},
    OpInfo{Op::abs,      "abs",      elementwise, 1, 1, same, {"{0}", "as_{T}(abs({0}))", "fabs({0})"}, {"sign(a)"}},
    OpInfo{Op::sign,     "sign",     elementwise, 1, 2, same, {"", "sign_{T}({0})", "sign_{T}({0})"}, {"0"}},
    rounding(Op::floor, "floor", "floor({0})"),
    rounding(Op::ceil,  "ceil",  "ceil({0})"),
    rounding(Op::trunc, "trunc", "trunc({0})"),
    rounding(Op::round, "round", "rint({0})"),
    real_function(Op::sqrt,  "sqrt",  1, 8,  "sqrt_{T}({0})",       {"0.5 / y"}),
    real_function(Op::exp,   "exp",   1, 12, "exp_{T}({0})",        {"y"}),
    real_function(Op::expm1, "expm1", 1, 24, "expm1({0})",          {"exp(a)"}),
    real_function(Op::log,   "log",   1, 20, "log_{T}({0})",        {"1 / a"}),
    real_function(Op::log1p, "log1p", 1, 24, "log1p({0})",          {"1 / (1 + a)"}),
    real_function(Op::log2,  "log2",  1, 20, "log2({0})",           {"1.4426950408889634 / a"}),
    real_function(Op::log10, "log10", 1, 20, "log10({0})",          {"0.4342944819032518 / a"}),
    real_function(Op::sin,   "sin",   1, 30, "sin_{T}({0})",        {"cos(a)"}),
    real_function(Op::cos,   "cos",   1, 30, "cos_{T}({0})",        {"-sin(a)"}),
    real_function(Op::tan,   "tan",   1, 40, "tan_{T}({0})",        {"1 + y * y"}),
    real_function(Op::asin,  "asin",  1, 30, "asin({0})",           {"1 / (sqrt(1 - a) * sqrt(1 + a))"}),
    real_function(Op::acos,  "acos",  1, 30, "acos({0})",           {"-1 / (sqrt(1 - a) * sqrt(1 + a))"}),
    real_function(Op::atan,  "atan",  1, 30, "atan({0})",           {"1 / (1 + a * a)"}),
    real_function(Op::sinh,  "sinh",  1, 30, "sinh({0})",           {"cosh(a)"}),
    real_function(Op::cosh,  "cosh",  1, 30, "cosh({0})",           {"sinh(a)"}),
    real_function(Op::tanh,  "tanh",  1, 20, "tanh_{T}({0})",       {"1 - y * y"}),
    real_function(Op::asinh, "asinh", 1, 40, "asinh({0})",          {"1 / sqrt(1 + a * a)"}),
    real_function(Op::acosh, "acosh", 1, 40, "acosh({0})",          {"1 / (sqrt(a - 1) * sqrt(a + 1))"}),
    real_function(Op::atanh, "atanh", 1, 40, "atanh({0})",          {"1 / ((1 - a) * (1 + a))"}),
    real_function(Op::erf,   "erf",   1, 20, "erf_{T}({0})",        {"1.1283791670955126 * exp(-a * a)"}),
    real_function(Op::erfc,  "erfc",  1, 40, "erfc({0})",           {"-1.1283791670955126 * exp(-a * a)"}),
    real_function(Op::cbrt,  "cbrt",  1, 30, "cbrt({0})",           {"1 / (3 * y * y)"}),
    real_function(Op::lgamma, "lgamma", 1, 60, "lgamma({0})",       {"digamma(a)"}),
    real_function(Op::erfinv, "erfinv", 1, 40, "erfinv_{T}({0})",   {"0.886226925452758 * exp(y * y)"}),
    real_function(Op::gelu,  "gelu",  1, 28, "gelu_{T}({0})",       {"0.5 + 0.5 * erf(0.7071067811865476 * a) + multiply_or_zero(0.3989422804014327 * a, exp(-0.5 * a * a))"}),
    real_test(Op::isnan,    "isnan",    "{0} != {0}"),
    real_test(Op::isinf,    "isinf",    "fabs({0}) == ({T})INFINITY"),
    real_test(Op::isfinite, "isfinite", "fabs({0}) < ({T})INFINITY"),
    real_test(Op::signbit,  "signbit",  "copysign(({T})1, {0}) < ({T})0"),
    OpInfo{Op::bitwise_invert, "bitwise_invert", elementwise, 1, 1, same, {"~{0}", "~{0}"}},

    OpInfo{Op::add,           "add",           elementwise, 2, 1,  same, {"{0} | {1}", "as_{T}(as_{U}({0}) + as_{U}({1}))", "add_{T}({0}, {1})"}, {"1", "1"}},
    OpInfo{Op::subtract,      "subtract",      elementwise, 2, 1,  same, {"", "as_{T}(as_{U}({0}) - as_{U}({1}))", "subtract_{T}({0}, {1})"}, {"1", "-1"}},
    OpInfo{Op::multiply,      "multiply",      elementwise, 2, 1,  same, {"{0} & {1}", "as_{T}(as_{U}({0}) * as_{U}({1}))", "multiply_{T}({0}, {1})"}, {"b", "a"}},
    real_function(Op::multiply_or_zero, "multiply_or_zero", 2, 3, "(fmin(fabs({0}), fabs({1})) == ({T})0 ? ({T})0 : multiply_{T}({0}, {1}))", {"b", "a"}),
    OpInfo{Op::multiply_high, "multiply_high", elementwise, 2, 4,  same, {"", "mul_hi({0}, {1})"}},
    real_function(Op::divide, "divide", 2, 6, "divide_{T}({0}, {1})", {"1 / b", "-y / b"}),
    OpInfo{Op::floor_divide,  "floor_divide",  elementwise, 2, 30, same, {"", "floor_divide_{T}({0}, {1})", "floor_divide_{T}({0}, {1})"}, {"0", "0"}},
    OpInfo{Op::remainder,     "remainder",     elementwise, 2, 30, same, {"", "remainder_{T}({0}, {1})", "remainder_{T}({0}, {1})"}, {"1", "-floor_divide(a, b)"}},
    OpInfo{Op::pow,           "pow",           elementwise, 2, 40, same, {"", "pow_{T}({0}, {1})", "pow_{T}({0}, {1})"}, {"multiply_or_zero(b, pow(a, b - 1))", "multiply_or_zero(y, log(a))"}},
    OpInfo{Op::minimum,       "minimum",       elementwise, 2, 2,  same, {"{0} & {1}", "min({0}, {1})", "minimum_{T}({0}, {1})"}, {"where(less(b, a), 0, where(equal(a, b), 0.5, 1))", "where(less(a, b), 0, where(equal(a, b), 0.5, 1))"}},
    OpInfo{Op::maximum,       "maximum",       elementwise, 2, 2,  same, {"{0} | {1}", "max({0}, {1})", "maximum_{T}({0}, {1})"}, {"where(less(a, b), 0, where(equal(a, b), 0.5, 1))", "where(less(b, a), 0, where(equal(a, b), 0.5, 1))"}},
    real_function(Op::atan2,     "atan2",     2, 40, "atan2({0}, {1})", {"b / hypot(a, b) / hypot(a, b)", "-a / hypot(a, b) / hypot(a, b)"}),
    real_function(Op::hypot,     "hypot",     2, 20, "hypot({0}, {1})", {"where(equal(y, 0), 0, a / y)", "where(equal(y, 0), 0, b / y)"}),
    real_function(Op::copysign,  "copysign",  2, 1,  "copysign({0}, {1})", {"sign(a) * copysign(1, b)", "0"}),
    real_function(Op::nextafter, "nextafter", 2, 8,  "nextafter({0}, {1})", {"1", "0"}),
    OpInfo{Op::equal,       "equal",       elementwise, 2, 1, predicate, {"{0} == {1}", "{0} == {1}", "{0} == {1}"}},
    OpInfo{Op::not_equal,   "not_equal",   elementwise, 2, 1, predicate, {"{0} != {1}", "{0} != {1}", "{0} != {1}"}},
    OpInfo{Op::less,        "less",        elementwise, 2, 1, predicate, {"", "{0} < {1}", "{0} < {1}"}},
    OpInfo{Op::less_equal,  "less_equal",  elementwise, 2, 1, predicate, {"", "{0} <= {1}", "{0} <= {1}"}},
    OpInfo{Op::bitwise_and, "bitwise_and", elementwise, 2, 1, same, {"{0} & {1}", "{0} & {1}"}},
    OpInfo{Op::bitwise_or,  "bitwise_or",  elementwise, 2, 1, same, {"{0} | {1}", "{0} | {1}"}},
    OpInfo{Op::bitwise_xor, "bitwise_xor", elementwise, 2, 1, same, {"{0} ^ {1}", "{0} ^ {1}"}},
    OpInfo{Op::bitwise_left_shift,  "bitwise_left_shift",  elementwise, 2, 2, same, {"", "shift_left_{T}({0}, {1})"}},
    OpInfo{Op::bitwise_right_shift, "bitwise_right_shift", elementwise, 2, 2, same, {"", "shift_right_{T}({0}, {1})"}},

    OpInfo{Op::library, "library", library, -1, 0},
    OpInfo{Op::result,  "result",  library, 1,  0},

    OpInfo{Op::sum,           "sum",    reduction, 1, 1},
    OpInfo{Op::prod,          "prod",   reduction, 1, 1},
    OpInfo{Op::min,           "min",    reduction, 1, 2},
    OpInfo{Op::max,           "max",    reduction, 1, 2},
    OpInfo{Op::all,           "all",    reduction, 1, 1},
    OpInfo{Op::any,           "any",    reduction, 1, 1},
    OpInfo{Op::argmin,        "argmin", reduction, 1, 6},
    OpInfo{Op::argmax,        "argmax", reduction, 1, 6},
    OpInfo{Op::custom_reduce, "reduce", reduction, 2, 20},
};
// clang-format on

consteval bool table_follows_enum() {
  for (std::size_t i = 0; i < op_table.size(); ++i) {
    if (static_cast<std::size_t>(op_table[i].op) != i) return false;
  }
  return op_table.back().op == Op::custom_reduce;
}
static_assert(table_follows_enum());

}  // namespace

std::span<const OpInfo> all_ops() noexcept { return op_table; }

constinit const OpInfo* const op_rows = op_table.data();

std::string_view spelling(Op op, DType dtype) noexcept {
  const Spelling& spellings = info(op).spelling;
  switch (kind_of(dtype)) {
    case DTypeKind::boolean: return spellings.boolean;
    case DTypeKind::signed_integer:
    case DTypeKind::unsigned_integer: return spellings.integer;
    case DTypeKind::real: return spellings.real;
    case DTypeKind::complex: break;
  }
  return {};
}

Op combiner(Op reduction) noexcept {
  switch (reduction) {
    case Op::sum: return Op::add;
    case Op::prod: return Op::multiply;
    case Op::min:
    case Op::all: return Op::minimum;
    case Op::max:
    case Op::any: return Op::maximum;
    default: return Op::custom;
  }
}

}  // namespace clade::graph
