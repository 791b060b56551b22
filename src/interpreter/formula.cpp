#include "interpreter/formula.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace clade::interpreter {
namespace {

using graph::Op;
using CellFunction = Cell (*)(Cell, Cell);

double real_remainder(double a, double b) {
  const double rest = std::fmod(a, b);
  if (rest == 0) return std::copysign(0.0, b);
  return (rest < 0) != (b < 0) ? rest + b : rest;
}

// a / b may round up to the next integer, so this divides what is left after the remainder.
double real_floor_divide(double a, double b) {
  const double rest = std::fmod(a, b);
  const double floored = std::rint((a - rest) / b) - (rest != 0 && (rest < 0) != (b < 0) ? 1 : 0);
  return std::isnan(rest) || floored == 0 ? std::trunc(a / b) : floored;
}

// By Newton's method: in the tails, on the logarithm of erfc.
double inverse_erf(double a) {
  const double y = std::fabs(a);
  if (!(y < 1)) return y == 1 ? a * INFINITY : NAN;
  double x = y < 0.5 ? y : std::sqrt(-std::log1p(-y));
  for (int step = 0; step < 8; ++step) {
    const double run = std::exp(x * x) / (2 * std::numbers::inv_sqrtpi);
    x += run * (y < 0.5 ? y - std::erf(x) : std::erfc(x) * std::log(std::erfc(x) / (1 - y)));
  }
  return std::copysign(x, a);
}

// `std::lgamma` writes a global, so it does not do for threads. This is Stirling's series.
double log_gamma(double x) {
  if (std::isinf(x) || (x <= 0 && x == std::floor(x))) return INFINITY;
  if (std::fabs(x) < 1e-300) return -std::log(std::fabs(x));
  const double y = std::fabs(x);
  if (y < 150) return std::log(std::fabs(std::tgamma(x)));
  const double series = ((y - 0.5) * std::log(y)) - y + (std::log(2 * std::numbers::pi) / 2) +
                        ((1 - ((1 - (2 / (7 * y * y))) / (30 * y * y))) / (12 * y));
  if (x > 0) return series;
  return std::log(std::numbers::pi /
                  (y * std::fabs(std::sin(std::numbers::pi * (y - std::round(y)))))) -
         series;
}

// The neighbour in a dtype of 32 bits or fewer.
template <class T, class Bits>
double next_towards(double from, double towards) {
  if (std::isnan(from) || std::isnan(towards) || from == towards)
    return from == towards ? towards : NAN;
  if (from == 0) return std::copysign(static_cast<double>(std::bit_cast<T>(Bits{1})), towards);
  const int step = (towards > from) == (from > 0) ? 1 : -1;
  return static_cast<double>(
      std::bit_cast<T>(static_cast<Bits>(std::bit_cast<Bits>(static_cast<T>(from)) + step)));
}

template <class T>
bool is_negative(T a) {
  return std::cmp_less(a, 0);
}

template <class T>
Cell integer_floor_divide(T a, T b) {
  if (b == 0) return 0;
  if (std::cmp_equal(b, -1)) return -static_cast<Cell>(a);
  return (a / b) - (a % b != 0 && is_negative(a) != is_negative(b) ? 1 : 0);
}

template <class T>
Cell integer_power(T a, T b) {
  if (is_negative(b) && a != 1 && !std::cmp_equal(a, -1)) return 0;
  Cell result = 1;
  for (Cell power = a, bits = b; bits != 0; bits /= 2, power *= power) {
    if (bits % 2 == 1) result *= power;
  }
  return result;
}

// Graphs take this only of u64.
Cell high_product(Cell a, Cell b) {
  constexpr Cell low = UINT32_MAX;
  const Cell inner = ((a >> 32U) * (b & low)) + (((a & low) * (b & low)) >> 32U);
  const Cell outer = ((a & low) * (b >> 32U)) + (inner & low);
  return ((a >> 32U) * (b >> 32U)) + (inner >> 32U) + (outer >> 32U);
}

struct FormulaRow {
  Op op;
  CellFunction real = nullptr;
  CellFunction with_sign = nullptr;
  CellFunction without_sign = nullptr;
};

// A formula sees its operands as `a` and `b`, and their cells, in which integers wrap, as `x` and
// `y`.
#define CLADE_ON(T, cell)                                \
  [](Cell x, Cell y) -> Cell {                           \
    [[maybe_unused]] const auto a = std::bit_cast<T>(x); \
    [[maybe_unused]] const auto b = std::bit_cast<T>(y); \
    return cell;                                         \
  }
#define CLADE_REAL(formula) CLADE_ON(double, to_cell(formula))
#define CLADE_INTEGER(formula) CLADE_ON(std::int64_t, formula), CLADE_ON(std::uint64_t, formula)
#define CLADE_LIBM(name) {Op::name, CLADE_REAL(std::name(a))}
#define CLADE_COMPARISON(name, formula) \
  {Op::name, CLADE_ON(double, formula), CLADE_INTEGER(formula)}

// clang-format off
constexpr auto formula_rows = std::to_array<FormulaRow>({
    {Op::negative, CLADE_REAL(-a),           CLADE_INTEGER(-x)},
    {Op::abs,      CLADE_REAL(std::fabs(a)), CLADE_INTEGER(is_negative(a) ? -x : x)},
    {Op::sign,     CLADE_REAL(std::isnan(a) ? a : (a > 0) - (a < 0)), CLADE_INTEGER((a > 0) - is_negative(a))},
    {Op::floor,    CLADE_REAL(std::floor(a)), CLADE_INTEGER(x)},
    {Op::ceil,     CLADE_REAL(std::ceil(a)),  CLADE_INTEGER(x)},
    {Op::trunc,    CLADE_REAL(std::trunc(a)), CLADE_INTEGER(x)},
    {Op::round,    CLADE_REAL(std::rint(a)),  CLADE_INTEGER(x)},
    CLADE_LIBM(sqrt), CLADE_LIBM(cbrt), CLADE_LIBM(exp), CLADE_LIBM(expm1), CLADE_LIBM(erf), CLADE_LIBM(erfc),
    CLADE_LIBM(log), CLADE_LIBM(log1p), CLADE_LIBM(log2), CLADE_LIBM(log10),
    CLADE_LIBM(sin), CLADE_LIBM(cos), CLADE_LIBM(tan), CLADE_LIBM(asin), CLADE_LIBM(acos), CLADE_LIBM(atan),
    CLADE_LIBM(sinh), CLADE_LIBM(cosh), CLADE_LIBM(tanh), CLADE_LIBM(asinh), CLADE_LIBM(acosh), CLADE_LIBM(atanh),
    {Op::lgamma,   CLADE_REAL(log_gamma(a))},
    {Op::erfinv,   CLADE_REAL(inverse_erf(a))},
    {Op::gelu,     CLADE_REAL(std::max(a, -100.0) * (std::erfc(-a / std::numbers::sqrt2) / 2))},
    {Op::isnan,    CLADE_ON(double, std::isnan(a))},
    {Op::isinf,    CLADE_ON(double, std::isinf(a))},
    {Op::isfinite, CLADE_ON(double, std::isfinite(a))},
    {Op::signbit,  CLADE_ON(double, std::signbit(a))},
    {Op::add,              CLADE_REAL(a + b), CLADE_INTEGER(x + y)},
    {Op::subtract,         CLADE_REAL(a - b), CLADE_INTEGER(x - y)},
    {Op::multiply,         CLADE_REAL(a * b), CLADE_INTEGER(x * y)},
    {Op::multiply_or_zero, CLADE_REAL(a == 0 || b == 0 ? 0 : a * b)},
    {Op::multiply_high,    nullptr, nullptr, high_product},
    {Op::divide,           CLADE_REAL(a / b)},
    {Op::floor_divide,     CLADE_REAL(real_floor_divide(a, b)), CLADE_INTEGER(integer_floor_divide(a, b))},
    {Op::remainder,        CLADE_REAL(real_remainder(a, b)), CLADE_INTEGER(y == 0 ? 0 : x - (integer_floor_divide(a, b) * y))},
    {Op::pow,              CLADE_REAL(std::pow(a, b)), CLADE_INTEGER(integer_power(a, b))},
    {Op::minimum,          CLADE_REAL(b < a || std::isnan(b) ? b : a), CLADE_INTEGER(std::min(a, b))},
    {Op::maximum,          CLADE_REAL(b > a || std::isnan(b) ? b : a), CLADE_INTEGER(std::max(a, b))},
    {Op::atan2,            CLADE_REAL(std::atan2(a, b))},
    {Op::hypot,            CLADE_REAL(std::hypot(a, b))},
    {Op::copysign,         CLADE_REAL(std::copysign(a, b))},
    {Op::nextafter,        CLADE_REAL(std::nextafter(a, b))},
    CLADE_COMPARISON(equal, a == b), CLADE_COMPARISON(not_equal, a != b),
    CLADE_COMPARISON(less, a < b),   CLADE_COMPARISON(less_equal, a <= b),
    {Op::bitwise_invert,      nullptr, CLADE_INTEGER(~x)},
    {Op::bitwise_and,         nullptr, CLADE_INTEGER(x & y)},
    {Op::bitwise_or,          nullptr, CLADE_INTEGER(x | y)},
    {Op::bitwise_xor,         nullptr, CLADE_INTEGER(x ^ y)},
    {Op::bitwise_left_shift,  nullptr, CLADE_INTEGER(y < 64 ? x << y : 0)},
    {Op::bitwise_right_shift, nullptr, CLADE_INTEGER(y < 64 ? a >> y : a >> 63 >> 1)},
});
// clang-format on

// These depend on more than the kind of their dtype.
CellFunction special_formula(Op op, DType dtype) {
  if (op == Op::bitwise_invert && dtype == DType::boolean) return CLADE_ON(Cell, x == 0);
  if (op != Op::nextafter) return nullptr;
  if (dtype == DType::f32) return CLADE_REAL((next_towards<float, std::uint32_t>(a, b)));
  if (dtype == DType::f16) return CLADE_REAL((next_towards<Half, std::uint16_t>(a, b)));
  if (dtype == DType::bf16) return CLADE_REAL((next_towards<BFloat16, std::uint16_t>(a, b)));
  return nullptr;
}

#undef CLADE_COMPARISON
#undef CLADE_LIBM
#undef CLADE_INTEGER
#undef CLADE_REAL
#undef CLADE_ON

Op op_of(ReduceOp op) {
  constexpr std::array ops{Op::add,         Op::multiply,   Op::minimum,    Op::maximum,
                           Op::bitwise_and, Op::bitwise_or, Op::bitwise_xor};
  return ops.at(static_cast<std::size_t>(op));
}

}  // namespace

Formula::Formula(Op op, DType dtype) : function_(special_formula(op, dtype)) {
  if (function_ != nullptr) return;
  const FormulaRow& row = *std::ranges::find(formula_rows, op, &FormulaRow::op);
  const bool has_sign = kind_of(dtype) == DTypeKind::signed_integer;
  function_ = graph::is_floating(dtype) ? row.real : has_sign ? row.with_sign : row.without_sign;
}

Formula::Formula(ReduceOp op, DType dtype) : Formula(op_of(op), dtype) {}

bool comes_before(Cell a, Cell b, DType dtype, bool descends) noexcept {
  const bool is_real = graph::is_floating(dtype);
  if (is_real && std::isnan(as_real(b))) return !std::isnan(as_real(a));
  if (descends) std::swap(a, b);
  if (is_real) return as_real(a) < as_real(b);
  return dtype == DType::u64 ? a < b : static_cast<std::int64_t>(a) < static_cast<std::int64_t>(b);
}

}  // namespace clade::interpreter
