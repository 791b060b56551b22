#include "tensor/complex.hpp"

#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numbers>

#include "graph/promotion.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"

namespace clade::detail {
namespace {

using graph::Op;

[[noreturn]] void throw_not_for_complex(Op op, DType dtype) {
  throw ArgumentError(fmt::format("{}: not defined for dtype {}; take real, imag or abs first",
                                  info(op).name, to_string(dtype)));
}

// Where the formulas change, so that no step overflows or loses digits.
struct Thresholds {
  /// Below `tiny` a number is multiplied by 2 to the power of `lift`, which is even.
  double tiny;
  int lift;
  double huge;
  double tiny_dividend;
  /// Beyond these, exp overflows, and z^2 - 1 is z^2.
  double largest_exponent;
  double far;
};

Thresholds thresholds_of(const Tensor& z) {
  if (graph::working_real(z.dtype()) == DType::f32)
    return {0x1p-100, 50, 0x1p125, 0x1p-60, 80, 0x1p20};
  return {0x1p-960, 110, 0x1p1021, 0x1p-500, 700, 0x1p30};
}

// A real number of z's precision.
Tensor like_part(const Tensor& z, double value) {
  return full({}, value, graph::working_real(z.dtype()), z.stream());
}

Tensor scaled(const Tensor& z, const Operand& factor) {
  return make_complex(real(z) * factor, imag(z) * factor);
}

Tensor times_i(const Tensor& z) { return make_complex(-imag(z), real(z)); }

Tensor over_i(const Tensor& z) { return make_complex(imag(z), -real(z)); }

Tensor shifted(const Tensor& z, double by) { return make_complex(real(z) + by, imag(z)); }

Tensor larger_part(const Tensor& z) { return maximum(abs(real(z)), abs(imag(z))); }

// One of three values, as z lies near the bottom of the range, between, or near the top.
Tensor by_size(const Tensor& z, double if_tiny, double otherwise, double if_huge) {
  const Tensor size = larger_part(z);
  const Thresholds at = thresholds_of(z);
  return where(size > at.huge, if_huge, where(size < at.tiny, if_tiny, like_part(z, otherwise)));
}

// z scaled by a power of two, so that its modulus neither overflows nor loses digits.
Tensor moderated(const Tensor& z) {
  return scaled(z, by_size(z, std::exp2(thresholds_of(z).lift), 1, 0.25));
}

// Smith's method: scaling by the larger part of the divisor avoids overflow in its square.
Tensor complex_quotient(const Tensor& z, const Tensor& w) {
  const Tensor size = maximum(larger_part(z), larger_part(w));
  const Thresholds at = thresholds_of(z);
  const Tensor scale = where(size > 2 * at.huge, 0.5,
                             where(size < at.tiny_dividend, std::exp2(at.lift), like_part(z, 1)));
  const Tensor turn = abs(real(w)) < abs(imag(w));
  const Tensor top = scaled(where(turn, over_i(z), z), scale);
  const Tensor bottom = scaled(where(turn, over_i(w), w), scale);
  const Tensor ratio = where(imag(bottom) == 0, 0, imag(bottom) / real(bottom));
  const Tensor divisor = real(bottom) + imag(bottom) * ratio;
  return make_complex((real(top) + imag(top) * ratio) / divisor,
                      (imag(top) - real(top) * ratio) / divisor);
}

Tensor complex_sign(const Tensor& z) {
  const auto direction = [](const Tensor& part) {
    return where(isinf(part), sign(part), part * 0);
  };
  const Tensor w =
      where(isinf(z), make_complex(direction(real(z)), direction(imag(z))), moderated(z));
  return where(z == 0, z, make_complex(real(w) / abs(w), imag(w) / abs(w)));
}

// Takes the part that suffers no cancellation first, and gets the other from it.
Tensor complex_root(const Tensor& z) {
  const Tensor x = real(z);
  const Tensor y = imag(z);
  const Tensor w = moderated(z);
  const Tensor larger = where(isinf(y), abs(y),
                              sqrt((abs(real(w)) + abs(w)) * 0.5) *
                                  by_size(z, std::exp2(-0.5 * thresholds_of(z).lift), 1, 2));
  const Tensor smaller = where(larger == 0, 0, where(isinf(y), abs(y), abs(y) / (2 * larger)));
  return make_complex(where(x < 0, smaller, larger), copysign(where(x < 0, larger, smaller), y));
}

// exp, sinh or cosh, which are f(x) cos y + i g(x) sin y. Where f and g would overflow, the
// products may not, so what lies beyond that is applied last.
Tensor complex_exponential(Op op, const Tensor& x, const Tensor& y) {
  const double most = thresholds_of(x).largest_exponent;
  const Tensor near = op == Op::exp ? minimum(x, most) : clip(x, -most, most);
  const Tensor beyond = exp(where(x == near, 0, abs(x - near)) * 0.5);
  const Tensor f = op == Op::exp ? exp(near) : op == Op::sinh ? sinh(near) : cosh(near);
  const Tensor g = op == Op::exp ? f : op == Op::sinh ? cosh(near) : sinh(near);
  // An infinite x decides the modulus, whatever the angle.
  const Tensor has_no_angle = isinf(x) && !isfinite(y);
  const Tensor cosine = where(has_no_angle, 1, cos(y));
  const Tensor sine = where(has_no_angle && g == 0, 0, sin(y));
  const Tensor re = f * cosine * beyond * beyond;
  const Tensor im = where(y == 0, y * copysign(1, g), g * sine * beyond * beyond);
  const auto zero_at_zero = [&](const Tensor& part) {
    return where(x == 0 && isnan(part), x, part);
  };
  return make_complex(op == Op::sinh ? zero_at_zero(re) : re,
                      op == Op::cosh ? zero_at_zero(im) : im);
}

Tensor complex_expm1(const Tensor& z) {
  const Tensor x = real(z);
  const Tensor y = imag(z);
  const Tensor power = exp(z);
  const Tensor near_zero = expm1(x) * cos(y) - 2 * square(sin(y * 0.5));
  return make_complex(where(abs(x) < 1, near_zero, real(power) - 1), imag(power));
}

// Kahan's form, which holds for large arguments too.
Tensor complex_tanh(const Tensor& x, const Tensor& y) {
  const Tensor slope = tan(where(isinf(x) && !isfinite(y), 0, y));
  const Tensor secant_squared = 1 + square(slope);
  const Tensor s = sinh(clip(x, -20, 20));
  const Tensor divisor = 1 + secant_squared * square(s);
  const Tensor fading = exp(2 * minimum(20 - abs(x), 0));
  return make_complex(where(x == 0, x, secant_squared * sqrt(1 + square(s)) * s / divisor),
                      where(y == 0, y, slope / divisor * fading));
}

Tensor log_modulus(const Tensor& z) {
  return log(abs(moderated(z))) +
         by_size(z, -thresholds_of(z).lift * std::numbers::ln2, 0, 2 * std::numbers::ln2);
}

// log(z), where z is 1 + x + iy, and x has the digits that adding 1 would lose.
Tensor complex_log(const Tensor& z, const Tensor& x, const Tensor& y) {
  const Tensor near_one = 0.5 * log1p(x * (2 + x) + square(y));
  return make_complex(where(abs(x) + abs(y) < 0.5, near_one, log_modulus(z)), atan2(y, real(z)));
}

// asin, acos and acosh by Kahan's formulas, which keep the signs of zero on the branch cuts. Far
// from the origin those would overflow, and z^2 - 1 rounds to z^2.
Tensor complex_arc(Op op, const Tensor& z) {
  const Tensor x = real(z);
  const Tensor y = imag(z);
  const Tensor minus = sqrt(op == Op::acosh ? shifted(z, -1) : shifted(-z, 1));
  const Tensor plus = sqrt(shifted(z, 1));
  const Tensor is_far = abs(x) > thresholds_of(z).far || abs(y) > thresholds_of(z).far;
  const Tensor far = log_modulus(z) + std::numbers::ln2;
  const auto length = [&](const Tensor& near) { return where(is_far, far, abs(asinh(near))); };
  if (op == Op::asin) {
    const Tensor angle = atan2(x, where(is_far, abs(y), real(minus * plus)));
    return make_complex(where(x == 0, x, angle), copysign(length(imag(conj(minus) * plus)), y));
  }
  const Tensor half = atan2(op == Op::acos ? real(minus) : abs(imag(minus)), real(plus));
  const Tensor angle =
      where(x == 0, std::numbers::pi / 2, where(is_far, atan2(abs(y), x), 2 * half));
  if (op == Op::acos) return make_complex(angle, copysign(length(imag(conj(plus) * minus)), -y));
  return make_complex(length(real(conj(minus) * plus)), copysign(angle, y));
}

Tensor complex_atanh(const Tensor& z) {
  const Tensor x = real(z);
  const Tensor y = imag(z);
  const Tensor w = scaled(log1p(z) - log1p(-z), 0.5);
  // Away from the pole, the two logarithms cancel.
  const Tensor distance = hypot(1 - abs(x), y);
  const Tensor away = copysign(0.25 * log1p(4 * (abs(x) / distance / distance)), x);
  return make_complex(
      where(x == 0 || isinf(z), copysign(0, x), where(distance > 0.5, away, real(w))),
      where(isinf(y), copysign(std::numbers::pi / 2, y), imag(w)));
}

Tensor complex_power(const Tensor& z, const Tensor& w) {
  return where(w == 0, 1, where(z == 0 && real(w) > 0, 0, where(w == 2, z * z, exp(w * log(z)))));
}

// The parts of an operand. A real one keeps its dtype, so that it is not rounded to f32.
class ComplexParts {
 public:
  explicit ComplexParts(const Operand& operand) : operand_(operand) {
    if (const Tensor* tensor = TensorAccess::tensor(operand);
        tensor != nullptr && is_complex(operand)) {
      parts_ = {real(*tensor), imag(*tensor)};
    }
  }

  [[nodiscard]] Operand re() const {
    if (!is_complex(operand_)) return operand_;
    return parts_[0].has_value() ? Operand(parts_[0])
                                 : Operand(TensorAccess::scalar(operand_).real());
  }
  [[nodiscard]] Operand im() const {
    return parts_[1].has_value() ? Operand(parts_[1])
                                 : Operand(TensorAccess::scalar(operand_).imag());
  }

 private:
  const Operand& operand_;
  std::array<Tensor, 2> parts_;
};

Tensor write_out(Op op, const Tensor& z) {
  const Tensor x = real(z);
  const Tensor y = imag(z);
  switch (op) {
    case Op::negative: return make_complex(-x, -y);
    case Op::abs: return hypot(x, y);
    case Op::sign: return complex_sign(z);
    case Op::round: return make_complex(round(x), round(y));
    case Op::sqrt: return complex_root(z);
    case Op::exp:
    case Op::sinh:
    case Op::cosh: return complex_exponential(op, x, y);
    case Op::expm1: return complex_expm1(z);
    case Op::log: return complex_log(z, x - 1, y);
    case Op::log1p: return complex_log(shifted(z, 1), x, y);
    case Op::log2: return scaled(log(z), std::numbers::log2e);
    case Op::log10: return scaled(log(z), std::numbers::log10e);
    case Op::tanh: return complex_tanh(x, y);
    case Op::sin: return over_i(sinh(times_i(z)));
    case Op::cos: return cosh(times_i(z));
    case Op::tan: return over_i(tanh(times_i(z)));
    case Op::asin:
    case Op::acos:
    case Op::acosh: return complex_arc(op, z);
    case Op::asinh: return times_i(asin(over_i(z)));
    case Op::atanh: return complex_atanh(z);
    case Op::atan: return over_i(atanh(times_i(z)));
    case Op::isnan: return isnan(x) || isnan(y);
    case Op::isinf: return isinf(x) || isinf(y);
    case Op::isfinite: return isfinite(x) && isfinite(y);
    default: throw_not_for_complex(op, z.dtype());
  }
}

Tensor complex_function(Op op, std::initializer_list<Tensor> arguments, const Tensor& written_out) {
  return as_composite({.kind = graph::Composite::Kind::complex_function, .op = op}, arguments,
                      written_out);
}

}  // namespace

bool is_complex(const Operand& operand) { return graph::is_complex(dtype_of_operand(operand)); }

void refuse_complex(std::string_view action, const Tensor& x) {
  if (graph::is_complex(x.dtype()))
    throw ArgumentError(fmt::format("{}: not defined for dtype {}", action, to_string(x.dtype())));
}

Tensor complex_unary(Op op, const Tensor& z) { return complex_function(op, {z}, write_out(op, z)); }

Tensor complex_binary(Op op, const Operand& first, const Operand& second) {
  const std::string_view name = info(op).name;
  const Stream& stream = common_stream(name, std::array{first, second});
  const DType dtype = common_dtype(name, std::array{first, second});
  const auto lifted = [&](const Operand& operand) {
    return TensorAccess::wrap(to_node(name, operand, dtype), stream);
  };
  const bool has_complex_tensor = (is_complex(first) && TensorAccess::tensor(first) != nullptr) ||
                                  (is_complex(second) && TensorAccess::tensor(second) != nullptr);
  // Parts that are both numbers would give a tensor on the default stream.
  if (!has_complex_tensor) {
    return is_complex(first) ? complex_binary(op, lifted(first), second)
                             : complex_binary(op, first, lifted(second));
  }
  const ComplexParts z(first);
  const ComplexParts w(second);
  switch (op) {
    case Op::add: return make_complex(add(z.re(), w.re()), add(z.im(), w.im()));
    case Op::subtract: return make_complex(subtract(z.re(), w.re()), subtract(z.im(), w.im()));
    case Op::equal: return equal(z.re(), w.re()) && equal(z.im(), w.im());
    case Op::not_equal: return not_equal(z.re(), w.re()) || not_equal(z.im(), w.im());
    case Op::multiply:
      if (!is_complex(first)) return make_complex(multiply(first, w.re()), multiply(first, w.im()));
      if (!is_complex(second))
        return make_complex(multiply(z.re(), second), multiply(z.im(), second));
      return make_complex(multiply(z.re(), w.re()) - multiply(z.im(), w.im()),
                          multiply(z.re(), w.im()) + multiply(z.im(), w.re()));
    case Op::divide:
      if (!is_complex(second)) return make_complex(divide(z.re(), second), divide(z.im(), second));
      break;
    case Op::pow: break;
    default: throw_not_for_complex(op, dtype);
  }
  const Tensor a = lifted(first);
  const Tensor b = lifted(second);
  return complex_function(op, {a, b}, op == Op::pow ? complex_power(a, b) : complex_quotient(a, b));
}

}  // namespace clade::detail
