#include "tensor/complex.hpp"

#include <clade/tensor/elementwise.hpp>

#include <fmt/format.h>

#include <numbers>

namespace clade::detail {
namespace {

using graph::Op;

[[noreturn]] void throw_not_for_complex(Op op) {
  throw ArgumentError(
      fmt::format("{}: not defined for dtype c64; take real, imag or abs first", info(op).name));
}

Tensor scaled(const Tensor& z, const Operand& factor) {
  return make_complex(real(z) * factor, imag(z) * factor);
}

Tensor times_i(const Tensor& z) { return make_complex(-imag(z), real(z)); }

Tensor over_i(const Tensor& z) { return make_complex(imag(z), -real(z)); }

Tensor shifted(const Tensor& z, double by) { return make_complex(real(z) + by, imag(z)); }

// `factor * exact`, but zero where `exact` is, even if the factor has overflowed.
Tensor times_keeping_zero(const Tensor& factor, const Tensor& exact) {
  return where(exact == 0 && !isfinite(factor), exact, factor * exact);
}

// Smith's method: scaling by the larger part of the divisor avoids overflow in its square.
Tensor complex_quotient(const Tensor& z, const Tensor& w) {
  const Tensor turn = abs(real(w)) < abs(imag(w));
  const Tensor top = where(turn, over_i(z), z);
  const Tensor bottom = where(turn, over_i(w), w);
  const Tensor ratio = where(imag(bottom) == 0, 0, imag(bottom) / real(bottom));
  const Tensor divisor = real(bottom) + imag(bottom) * ratio;
  return make_complex((real(top) + imag(top) * ratio) / divisor,
                      (imag(top) - real(top) * ratio) / divisor);
}

// Takes the part that suffers no cancellation first, and gets the other from it.
Tensor complex_root(const Tensor& x, const Tensor& y) {
  const Tensor larger = where(isinf(y), abs(y), sqrt(abs(x) * 0.5 + hypot(x * 0.5, y * 0.5)));
  const Tensor smaller = where(larger == 0, 0, where(isinf(y), abs(y), abs(y) / (2 * larger)));
  return make_complex(where(x < 0, smaller, larger), copysign(where(x < 0, larger, smaller), y));
}

// Kahan's form, which holds for large arguments too.
Tensor complex_tanh(const Tensor& x, const Tensor& y) {
  const Tensor slope = tan(y);
  const Tensor secant_squared = 1 + square(slope);
  const Tensor s = sinh(clip(x, -20, 20));
  const Tensor divisor = 1 + secant_squared * square(s);
  return make_complex(secant_squared * sqrt(1 + square(s)) * s / divisor, slope / divisor);
}

// The inverse sine and cosines, by Kahan's formulas, which keep the signs of zero on the cuts.
Tensor complex_arc(Op op, const Tensor& z) {
  const Tensor minus = sqrt(op == Op::acosh ? shifted(z, -1) : shifted(-z, 1));
  const Tensor plus = sqrt(shifted(z, 1));
  if (op == Op::asin) {
    return make_complex(atan2(real(z), real(minus * plus)), asinh(imag(conj(minus) * plus)));
  }
  if (op == Op::acos) {
    return make_complex(2 * atan2(real(minus), real(plus)), asinh(imag(conj(plus) * minus)));
  }
  return make_complex(asinh(real(conj(minus) * plus)), 2 * atan2(imag(minus), real(plus)));
}

Tensor complex_log1p(const Tensor& x, const Tensor& y) {
  const Tensor near_zero = 0.5 * log1p(x * (2 + x) + square(y));
  return make_complex(where(abs(x) + abs(y) < 0.5, near_zero, log(hypot(x + 1, y))),
                      atan2(y, x + 1));
}

}  // namespace

Tensor complex_unary(Op op, const Tensor& z) {
  const Tensor x = real(z);
  const Tensor y = imag(z);
  switch (op) {
    case Op::negative: return make_complex(-x, -y);
    case Op::abs: return hypot(x, y);
    case Op::sign: return where(z == 0, z, make_complex(x / abs(z), y / abs(z)));
    case Op::round: return make_complex(round(x), round(y));
    case Op::sqrt: return complex_root(x, y);
    case Op::exp: return make_complex(exp(x) * cos(y), times_keeping_zero(exp(x), sin(y)));
    case Op::expm1: return make_complex(expm1(x) * cos(y) - 2 * square(sin(y * 0.5)), imag(exp(z)));
    case Op::log: return make_complex(log(hypot(x, y)), atan2(y, x));
    case Op::log1p: return complex_log1p(x, y);
    case Op::log2: return scaled(log(z), std::numbers::log2e);
    case Op::log10: return scaled(log(z), std::numbers::log10e);
    case Op::sinh: return make_complex(sinh(x) * cos(y), times_keeping_zero(cosh(x), sin(y)));
    case Op::cosh: return make_complex(cosh(x) * cos(y), times_keeping_zero(sinh(x), sin(y)));
    case Op::tanh: return complex_tanh(x, y);
    case Op::sin: return over_i(sinh(times_i(z)));
    case Op::cos: return cosh(times_i(z));
    case Op::tan: return over_i(tanh(times_i(z)));
    case Op::asin:
    case Op::acos:
    case Op::acosh: return complex_arc(op, z);
    case Op::asinh: return times_i(asin(over_i(z)));
    case Op::atanh: return scaled(log1p(z) - log1p(-z), 0.5);
    case Op::atan: return over_i(atanh(times_i(z)));
    case Op::isnan: return isnan(x) || isnan(y);
    case Op::isinf: return isinf(x) || isinf(y);
    case Op::isfinite: return isfinite(x) && isfinite(y);
    default: throw_not_for_complex(op);
  }
}

Tensor complex_binary(Op op, const Tensor& z, const Tensor& w) {
  const Tensor a = real(z);
  const Tensor b = imag(z);
  const Tensor c = real(w);
  const Tensor d = imag(w);
  switch (op) {
    case Op::add: return make_complex(a + c, b + d);
    case Op::subtract: return make_complex(a - c, b - d);
    case Op::multiply: return make_complex(a * c - b * d, a * d + b * c);
    case Op::divide: return complex_quotient(z, w);
    case Op::pow:
      return where(w == 0, 1, where(z == 0 && c > 0, 0, where(w == 2, z * z, exp(w * log(z)))));
    case Op::equal: return a == c && b == d;
    case Op::not_equal: return a != c || b != d;
    default: throw_not_for_complex(op);
  }
}

}  // namespace clade::detail
