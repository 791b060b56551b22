#include "host_operations.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numbers>

#include "tensor/arithmetic.hpp"

namespace clade::test {
namespace {

constexpr unsigned on_numbers = Function::on_integers | Function::on_reals;
constexpr unsigned on_all = on_numbers | Function::on_bools;
constexpr unsigned on_bits = Function::on_bools | Function::on_integers;

Real host_add(Real a, Real b, DType dtype) {
  return is_real(dtype) ? a + b : bits_of(a) + bits_of(b);
}

Real host_multiply(Real a, Real b, DType dtype) {
  return is_real(dtype) ? a * b : bits_of(a) * bits_of(b);
}

Real host_remainder(Real a, Real b, DType dtype) {
  if (b == 0 && !is_real(dtype)) return 0;
  const Real rest = std::fmod(a, b);
  if (rest == 0) return std::copysign(0.0L, b);
  return (rest < 0) != (b < 0) ? rest + b : rest;
}

Real host_floor_divide(Real a, Real b, DType dtype) {
  if (b == 0 || std::isinf(a)) return is_real(dtype) ? a / b : 0;
  const Real rest = std::fmod(a, b);
  const Real floored = std::round((a - rest) / b) - (rest != 0 && (rest < 0) != (b < 0) ? 1 : 0);
  return floored == 0 ? std::copysign(0.0L, a / b) : floored;
}

// An integer has a negative power only if it is 1 or -1. The others get the exponent 0.
Tensor defined_pow(const Tensor& a, const Tensor& b) {
  return is_real(a.dtype()) ? pow(a, b) : pow(a, where(b < 0 && a != 1 && a != -1, 0, b));
}

Real host_pow(Real a, Real b, DType dtype) {
  if (is_real(dtype)) return std::pow(a, b);
  if (b < 0) return std::fabs(a) == 1 ? std::pow(a, b) : 1;
  std::uint64_t result = 1;
  for (int bit = 63; bit >= 0; --bit)
    result *= result * ((bits_of(b) >> bit & 1U) != 0 ? bits_of(a) : 1);
  return result;
}

Real host_minimum(Real a, Real b, DType /*dtype*/) {
  return std::isnan(a) || std::isnan(b) ? a + b : std::min(a, b);
}

Real host_maximum(Real a, Real b, DType dtype) { return -host_minimum(-a, -b, dtype); }

Real host_logaddexp(Real a, Real b) {
  if (std::isinf(a) || std::isinf(b)) return host_maximum(a, b, DType::f64);
  return std::max(a, b) + std::log1p(std::exp(-std::fabs(a - b)));
}

Real host_erfinv(Real a) {
  if (!(std::fabs(a) < 1)) return std::fabs(a) == 1 ? a * INFINITY : NAN;
  const Real y = std::fabs(a);
  Real root = y < 0.5L ? y : std::sqrt(-std::log(1 - y));
  for (int step = 0; step < 12; ++step) {
    const Real slope = 2 * std::numbers::inv_sqrtpi_v<Real> * std::exp(-root * root);
    root -= y < 0.5L ? (std::erf(root) - y) / slope
                     : std::log((1 - y) / std::erfc(root)) * std::erfc(root) / slope;
  }
  return std::copysign(root, a);
}

Real host_gelu(Real a) {
  return a == -HUGE_VALL ? -0.0L : a * std::erfc(-a / std::numbers::sqrt2_v<Real>) / 2;
}

// The formulas see the operands as `a` and `b`.
#define CLADE_FUNCTION(name, flags, call, formula, ulps)                                 \
  Function {                                                                             \
    name, flags, [](const Tensor& a, [[maybe_unused]] const Tensor& b) { return call; }, \
        [](Real a, [[maybe_unused]] Real b, [[maybe_unused]] DType dtype) -> Real {      \
          return formula;                                                                \
        },                                                                               \
        ulps                                                                             \
  }
#define CLADE_OF_ONE(name, flags, formula) CLADE_FUNCTION(#name, flags, name(a), formula, 0)
#define CLADE_OF_TWO(name, flags, formula) CLADE_FUNCTION(#name, flags, name(a, b), formula, 0)
#define CLADE_LIBM(name, ulps) \
  CLADE_FUNCTION(#name, Function::on_reals, name(a), std::name(a), ulps)

std::vector<Function> list_arithmetic() {
  using enum Function::Flags;
  constexpr unsigned comparison = on_all | gives_bool;
  constexpr unsigned logic = comparison | tests_equality;
  return {
      CLADE_OF_TWO(add, on_all, host_add(a, b, dtype)),
      CLADE_OF_TWO(subtract, on_numbers, is_real(dtype) ? a - b : bits_of(a) - bits_of(b)),
      CLADE_OF_TWO(multiply, on_all, host_multiply(a, b, dtype)),
      CLADE_FUNCTION("multiply_or_zero", on_reals | tests_equality,
                     detail::apply(graph::Op::multiply_or_zero, a, b), a == 0 || b == 0 ? 0 : a * b,
                     0),
      CLADE_FUNCTION("divide", on_reals, a / b, a / b, 2.5),
      CLADE_OF_TWO(floor_divide, on_numbers, host_floor_divide(a, b, dtype)),
      CLADE_OF_TWO(remainder, on_numbers, host_remainder(a, b, dtype)),
      CLADE_FUNCTION("pow", on_numbers, defined_pow(a, b), host_pow(a, b, dtype), 16),
      CLADE_FUNCTION("minimum", on_all, minimum(a, b), host_minimum(a, b, dtype), 1e-9),
      CLADE_FUNCTION("maximum", on_all, maximum(a, b), host_maximum(a, b, dtype), 1e-9),
      CLADE_FUNCTION("atan2", on_reals, atan2(a, b), std::atan2(a, b), 6),
      CLADE_FUNCTION("hypot", on_reals, hypot(a, b), std::hypot(a, b), 4),
      CLADE_FUNCTION("logaddexp", on_reals, logaddexp(abs(a), b), host_logaddexp(std::fabs(a), b),
                     256),
      CLADE_OF_TWO(copysign, on_reals | reads_sign_bit, std::copysign(a, b)),
      CLADE_OF_TWO(equal, logic, a == b),
      CLADE_OF_TWO(not_equal, logic, a != b),
      CLADE_OF_TWO(less, comparison, a < b),
      CLADE_OF_TWO(less_equal, comparison, a <= b),
      CLADE_OF_TWO(greater, comparison, a > b),
      CLADE_OF_TWO(greater_equal, comparison, a >= b),
      CLADE_OF_TWO(logical_and, logic, a != 0 && b != 0),
      CLADE_OF_TWO(logical_or, logic, a != 0 || b != 0),
      CLADE_OF_TWO(logical_xor, logic, (a != 0) != (b != 0)),
      CLADE_OF_ONE(logical_not, logic, a == 0),
      CLADE_OF_TWO(bitwise_and, on_bits, bits_of(a) & bits_of(b)),
      CLADE_OF_TWO(bitwise_or, on_bits, bits_of(a) | bits_of(b)),
      CLADE_OF_TWO(bitwise_xor, on_bits, bits_of(a) ^ bits_of(b)),
      CLADE_OF_ONE(bitwise_invert, on_bits, dtype == DType::boolean ? a == 0 : ~bits_of(a)),
      CLADE_OF_TWO(bitwise_left_shift, on_integers, bits_of(b) < 64 ? bits_of(a) << bits_of(b) : 0),
      CLADE_OF_TWO(
          bitwise_right_shift, on_integers,
          std::floor(std::ldexp(a, -static_cast<int>(std::min<std::uint64_t>(bits_of(b), 64))))),
      CLADE_OF_ONE(negative, on_numbers, -a),
      CLADE_OF_ONE(abs, on_numbers, std::fabs(a)),
      CLADE_OF_ONE(sign, on_numbers, std::isnan(a) ? a : (a > 0) - (a < 0)),
      CLADE_OF_ONE(square, on_numbers, host_multiply(a, a, dtype)),
      CLADE_OF_ONE(floor, on_numbers, std::floor(a)),
      CLADE_OF_ONE(ceil, on_numbers, std::ceil(a)),
      CLADE_OF_ONE(trunc, on_numbers, std::trunc(a)),
      CLADE_OF_ONE(round, on_numbers, std::nearbyint(a)),
      CLADE_OF_ONE(isnan, on_numbers | gives_bool, std::isnan(a)),
      CLADE_OF_ONE(isinf, on_numbers | gives_bool, std::isinf(a)),
      CLADE_OF_ONE(isfinite, on_numbers | gives_bool, std::isfinite(a)),
      CLADE_OF_ONE(signbit, on_reals | gives_bool | reads_sign_bit, std::signbit(a)),
  };
}

std::vector<Function> list_functions() {
  using enum Function::Flags;
  const std::vector<Function> inexact{
      CLADE_FUNCTION("reciprocal", on_reals, reciprocal(a), 1 / a, 2.5),
      CLADE_LIBM(sqrt, 3),
      CLADE_LIBM(exp, 3),
      CLADE_LIBM(expm1, 3),
      CLADE_LIBM(log, 3),
      CLADE_LIBM(log1p, 2),
      CLADE_LIBM(log2, 3),
      CLADE_LIBM(log10, 3),
      CLADE_LIBM(sin, 4),
      CLADE_LIBM(cos, 4),
      CLADE_LIBM(tan, 5),
      CLADE_LIBM(asin, 4),
      CLADE_LIBM(acos, 4),
      CLADE_LIBM(atan, 5),
      CLADE_LIBM(sinh, 4),
      CLADE_LIBM(cosh, 4),
      CLADE_LIBM(tanh, 5),
      CLADE_LIBM(asinh, 4),
      CLADE_LIBM(acosh, 4),
      CLADE_LIBM(atanh, 5),
      CLADE_LIBM(erf, 16),
      CLADE_LIBM(erfc, 16),
      CLADE_FUNCTION("erfinv", on_reals, erfinv(a), host_erfinv(a), 8),
      // Its tail falls as exp(-a^2 / 2), which magnifies the rounding of that square.
      CLADE_FUNCTION("gelu", on_reals, gelu(a), host_gelu(a), 1024),
      CLADE_LIBM(cbrt, 2),
      // OpenCL sets no bound for it, so this stays away from its zeros.
      CLADE_FUNCTION("lgamma", on_reals, lgamma(maximum(a, 3)),
                     std::lgamma(host_maximum(a, 3, dtype)), 16),
  };
  std::vector<Function> all = list_arithmetic();
  all.insert(all.end(), inexact.begin(), inexact.end());
  return all;
}

#define CLADE_ON_COMPLEX(function, formula)                        \
  std::ranges::find(all, #function, &Function::name)->on_complex = \
      [](HostComplex a, [[maybe_unused]] HostComplex b) -> HostComplex { return formula; }

std::vector<Function> with_complex_formulas(std::vector<Function> all) {
  CLADE_ON_COMPLEX(add, a + b);
  CLADE_ON_COMPLEX(subtract, a - b);
  CLADE_ON_COMPLEX(multiply, a * b);
  CLADE_ON_COMPLEX(divide, a / b);
  CLADE_ON_COMPLEX(negative, -a);
  CLADE_ON_COMPLEX(square, a * a);
  CLADE_ON_COMPLEX(abs, std::abs(a));
  CLADE_ON_COMPLEX(sqrt, std::sqrt(a));
  CLADE_ON_COMPLEX(exp, std::exp(a));
  CLADE_ON_COMPLEX(log, std::log(a));
  CLADE_ON_COMPLEX(cos, std::cos(a));
  CLADE_ON_COMPLEX(tanh, std::tanh(a));
  return all;
}

Real unit_of(DType dtype) { return part_of(dtype) == DType::f64 ? DBL_EPSILON : FLT_EPSILON; }

// Moves the operands within their errors, and by a unit in the last place besides. So a result on
// a branch cut is unknown, as is one near a pole or infinity.
Number evaluate_complex(const Function& function, Number a, Number b, DType dtype) {
  const Real unit = unit_of(dtype);
  const HostComplex z(a.value, a.imag);
  const HostComplex w(b.value, b.imag);
  const HostComplex exact = function.on_complex(z, w);
  const Real size = std::abs(exact);
  const Real z_moves = a.error + (unit * std::abs(z));
  const Real w_moves = b.error + (unit * std::abs(w));
  Real error = 16 * unit * size;
  for (const HostComplex corner :
       {HostComplex(1, 1), HostComplex(1, -1), HostComplex(-1, 1), HostComplex(-1, -1)}) {
    error += std::abs(function.on_complex(z + (z_moves * corner), w) - exact) +
             std::abs(function.on_complex(z, w + (w_moves * corner)) - exact);
  }
  const bool is_near_zero =
      std::abs(z) <= (2 * z_moves) + 1e-15L || std::abs(w) <= (2 * w_moves) + 1e-15L;
  const bool is_known = size < 1e15L && z_moves + w_moves < 0.5L && error <= 0.05L * size + 1e-4L &&
                        (function.ulps == 0 || !is_near_zero);
  return {exact.real(), is_known ? error : unknown, exact.imag()};
}

// Finds how far a function moves when its operands move within their errors.
Number evaluate(const Function& function, Number a, Number b, DType dtype) {
  if (is_complex(dtype)) return evaluate_complex(function, a, b, dtype);
  Number result{function.on_host(a.value, b.value, dtype)};
  const bool may_be_equal = std::fabs(a.value - b.value) <= a.error + b.error ||
                            std::fabs(a.value) <= a.error || std::fabs(b.value) <= b.error;
  if (std::isinf(a.error + b.error) ||
      ((function.flags & Function::tests_equality) != 0 && a.error + b.error > 0 && may_be_equal) ||
      ((function.flags & Function::reads_sign_bit) != 0 &&
       (std::isnan(a.value) || std::isnan(b.value)))) {
    return {result.value, unknown};
  }
  const auto moved = [](Number x, Real by) {
    return x.error == 0 ? x.value : x.value + (by * x.error);
  };
  for (int corner = 0; corner < 9 && a.error + b.error > 0; ++corner) {
    const int step_a = (corner % 3) - 1;
    const int step_b = (corner / 3) - 1;
    const Real other = function.on_host(moved(a, step_a), moved(b, step_b), dtype);
    if (other == result.value || (std::isnan(other) && std::isnan(result.value))) continue;
    const Real distance = std::fabs(other - result.value);
    // A function that moves this much has a jump, or a period, that nine samples cannot bound.
    result.error = distance <= 0.05L * (1 + std::fabs(result.value)) && std::isfinite(distance) &&
                           a.error + b.error < 0.5L
                       ? std::max(result.error, distance)
                       : unknown;
  }
  return result;
}

// Bounds the error as for pairwise summation, however many values there are.
Number host_sum(const std::vector<Number>& values, DType dtype) {
  if (is_complex(dtype)) {
    std::vector<Number> swapped = values;
    for (Number& each : swapped) each.value = each.imag;
    const Number real = host_sum(values, part_of(dtype));
    const Number imag = host_sum(swapped, part_of(dtype));
    return {real.value, std::max(real.error, imag.error), imag.value};
  }
  Number total;
  Real magnitude = 0;
  for (const Number& each : values) {
    total = {host_add(total.value, each.value, dtype), total.error + each.error};
    magnitude += std::fabs(each.value);
  }
  if (is_real(dtype) && std::isfinite(magnitude)) {
    total.error += magnitude > 1e30 ? unknown : 8 * magnitude * unit_of(dtype);
  }
  return settle(total, dtype, 1);
}

Number host_complex_prod(const std::vector<Number>& values, DType dtype) {
  HostComplex total = 1;
  Real relative_error = 0;
  Real orders = 0;
  for (const Number& each : values) {
    const HostComplex factor(each.value, each.imag);
    total *= factor;
    relative_error += (4 * unit_of(dtype)) + (2 * each.error / std::abs(factor));
    orders += std::fabs(std::log2(std::abs(factor)));
  }
  const bool is_known = orders < 120 && relative_error < 0.01L;
  return settle({total.real(), is_known ? relative_error * std::abs(total) : unknown, total.imag()},
                dtype);
}

Number host_prod(const std::vector<Number>& values, DType dtype) {
  if (is_complex(dtype)) return host_complex_prod(values, dtype);
  Number total{1};
  Real orders = 0;
  for (const Number& each : values) {
    total = {host_multiply(total.value, each.value, dtype), each.error > 0 ? unknown : total.error};
    if (std::isnormal(each.value)) orders += std::fabs(std::log2(std::fabs(each.value)));
  }
  // In another order, a partial product might overflow or vanish.
  if (is_real(dtype) && orders > 120) total.error = unknown;
  return settle(total, dtype, static_cast<Real>(values.size()));
}

// The position of the first NaN, or else of the first greatest or least value.
Number host_extreme(const std::vector<Number>& values, Real direction) {
  std::size_t best = 0;
  for (std::size_t i = 0; i < values.size() && !std::isnan(values[best].value); ++i) {
    if (std::isnan(values[i].value) || direction * values[i].value > direction * values[best].value)
      best = i;
  }
  Number position{static_cast<Real>(best)};
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Real slack = values[i].error + values[best].error;
    if (std::isinf(slack) ||
        (i != best && slack > 0 && std::fabs(values[i].value - values[best].value) <= slack)) {
      position.error = unknown;
    }
  }
  return position;
}

Number host_extreme_value(const std::vector<Number>& values, Real direction, DType dtype) {
  Number result = values[static_cast<std::size_t>(host_extreme(values, direction).value)];
  for (const Number& each : values) result.error = std::max(result.error, each.error);
  // Either zero may be chosen.
  return settle(result, dtype, result.value == 0 ? 1 : 0);
}

// The formula sees the `values` and their `dtype`.
#define CLADE_REDUCTION(name, result_dtype, formula)                                    \
  Reduction {                                                                           \
    #name, [](const Tensor& x, const Axes& axes) { return name(x, axes, keepdims); },   \
        [](const HostTensor& x, const Index& axes) {                                    \
          [[maybe_unused]] const DType dtype = x.dtype();                               \
          return x.reduced(axes, result_dtype,                                          \
                           [&](const std::vector<Number>& values) { return formula; }); \
        }                                                                               \
  }

Number count_if_zero(const std::vector<Number>& values, bool zero) {
  Number count;
  for (const Number& each : values) {
    if ((each.value == 0) == zero) ++count.value;
    if (each.error > 0 && !(std::fabs(each.value) > each.error)) count.error = unknown;
  }
  return count;
}

Number is_zero(Number count) { return {count.value == 0 ? 1.0L : 0.0L, count.error}; }

}  // namespace

DType sum_dtype(DType dtype) {
  if (is_real_or_complex(dtype)) return dtype;
  return kind_of(dtype) == DTypeKind::unsigned_integer ? DType::u64 : DType::i64;
}

bool Function::takes(DType dtype) const {
  if (is_complex(dtype)) return on_complex != nullptr;
  return (flags & (dtype == DType::boolean ? on_bools
                   : is_real(dtype)        ? on_reals
                                           : on_integers)) != 0;
}

HostTensor Function::apply(const HostTensor& a, const HostTensor& b) const {
  const bool a_is_longer = a.shape().size() > b.shape().size();
  Index shape = a_is_longer ? a.shape() : b.shape();
  const Index& other = a_is_longer ? b.shape() : a.shape();
  std::transform(other.rbegin(), other.rend(), shape.rbegin(), shape.rbegin(),
                 [](std::int64_t m, std::int64_t n) { return m == 1 ? n : m; });
  DType dtype = (flags & gives_bool) != 0 ? DType::boolean : a.dtype();
  if (name == "abs") dtype = part_of(dtype);
  return {dtype, shape, [&](const Index& i) {
            return settle(evaluate(*this, a.at(i), b.at(i), a.dtype()), dtype, ulps);
          }};
}

const std::vector<Function>& functions() {
  static const std::vector<Function> all = with_complex_formulas(list_functions());
  return all;
}

const Function& host_nextafter() {
  static const Function function = CLADE_FUNCTION(
      "nextafter", Function::on_reals, nextafter(a, b),
      dtype == DType::f32 ? std::nextafter(static_cast<float>(a), static_cast<float>(b))
                          : std::nextafter(static_cast<double>(a), static_cast<double>(b)),
      1);
  return function;
}

#define CLADE_USER_FUNCTION(flags, code, formula) \
  CLADE_FUNCTION(code, flags, (ElementFunction({"a", "b"}, code)(a, b)), formula, 0)

const std::vector<Function>& user_functions() {
  static const std::vector<Function> all{
      CLADE_USER_FUNCTION(Function::on_integers, "a ^ b ^ 5", bits_of(a) ^ bits_of(b) ^ 5U),
      CLADE_USER_FUNCTION(Function::on_integers, "a | ~b", bits_of(a) | ~bits_of(b)),
      CLADE_USER_FUNCTION(Function::on_reals, "a - b / 2", a - (b / 2)),
  };
  return all;
}

const std::vector<Reduction>& reductions() {
  static const std::vector<Reduction> list{
      CLADE_REDUCTION(sum, sum_dtype(dtype), host_sum(values, sum_dtype(dtype))),
      CLADE_REDUCTION(prod, sum_dtype(dtype), host_prod(values, sum_dtype(dtype))),
      CLADE_REDUCTION(min, dtype, host_extreme_value(values, -1, dtype)),
      CLADE_REDUCTION(max, dtype, host_extreme_value(values, 1, dtype)),
      CLADE_REDUCTION(argmin, DType::i64, host_extreme(values, -1)),
      CLADE_REDUCTION(argmax, DType::i64, host_extreme(values, 1)),
      CLADE_REDUCTION(all, DType::boolean, is_zero(count_if_zero(values, true))),
      CLADE_REDUCTION(any, DType::boolean, is_zero(is_zero(count_if_zero(values, false)))),
  };
  return list;
}

Number host_cast(Number x, DType from, DType to) {
  if (to == from) return x;
  if (is_complex(from) && !is_complex(to)) {
    const Real size = std::hypot(x.value, x.imag);
    return host_cast({to == DType::boolean ? size : x.value, 2 * x.error}, part_of(from), to);
  }
  if (to == DType::boolean) return is_zero(count_if_zero({x}, true));
  if (!is_real(from) || is_real_or_complex(to)) return settle(x, to);
  const int bits = 8 * static_cast<int>(size_of(to));
  const Real lowest = kind_of(to) == DTypeKind::signed_integer ? -std::ldexp(1.0L, bits - 1) : 0;
  const auto saturate = [&](Real value) {
    return std::isnan(value)
               ? 0
               : std::clamp(std::trunc(value), lowest, lowest + (std::ldexp(1.0L, bits) - 1));
  };
  const bool is_sure =
      std::isfinite(x.error) && saturate(x.value - x.error) == saturate(x.value + x.error);
  return {saturate(x.value) + 0.0L, is_sure ? 0 : unknown};
}

HostTensor host_cast(const HostTensor& x, DType dtype) {
  std::vector<Number> elements = x.elements();
  for (Number& each : elements) each = host_cast(each, x.dtype(), dtype);
  return {dtype, x.shape(), std::move(elements)};
}

}  // namespace clade::test
