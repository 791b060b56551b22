// Special functions that OpenCL C lacks, as formulas of those that it has.

#include <clade/tensor/elementwise.hpp>

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numbers>
#include <span>

#include "graph/promotion.hpp"
#include "tensor/access.hpp"

namespace clade {
namespace {

using std::numbers::pi;

Tensor real_argument(std::string_view action, const Tensor& x) {
  if (graph::is_complex(x.dtype()))
    throw ArgumentError(fmt::format("{}: not defined for dtype {}", action, to_string(x.dtype())));
  return detail::widened_to_float(x);
}

// The highest power comes first.
Tensor polynomial(const Tensor& x, std::span<const double> coefficients) {
  Tensor value = coefficients[0] * x + coefficients[1];
  for (const double coefficient : coefficients.subspan(2)) value = value * x + coefficient;
  return value;
}

// Minimax fits of erfinv(y) / y, within 2e-7, in the variables that M. Giles proposed in
// "Approximating the erfinv function". `depth` is -log(1 - y^2).
Tensor erfinv_in_f32(const Tensor& y, const Tensor& depth) {
  constexpr std::array central{2.85349344e-08,  3.43709019e-07, -3.52887128e-06,
                               -4.39662062e-06, 0.000218602276, -0.00125370792,
                               -0.00417770771,  0.246640727,    1.50140941};
  constexpr std::array tail{-0.000195355926, 0.000100988953, 0.00134243013,
                            -0.00367417629,  0.00574246142,  -0.00762196584,
                            0.00943850726,   1.00167406,     2.83297682};
  return y * where(depth < 5, polynomial(depth - 2.5, central), polynomial(sqrt(depth) - 3, tail));
}

// Winitzki's approximation, which is within 0.2%, and then Halley's method.
Tensor erfinv_in_f64(const Tensor& y, const Tensor& depth) {
  constexpr double a = 0.147;
  const Tensor is_small = y < 0.5;
  const Tensor middle = (2 / (pi * a)) - 0.5 * depth;
  const Tensor guess = sqrt(sqrt(square(middle) + depth * (1 / a)) - middle);
  // That cancels near zero, where the Taylor series starts off better.
  Tensor root = where(is_small, (std::sqrt(pi) / 2) * y * (1 + (pi / 12) * square(y)), guess);
  for (int step = 0; step < 3; ++step) {
    const Tensor excess = where(is_small, erf(root) - y, (1 - y) - erfc(root));
    const Tensor newton = excess * (std::sqrt(pi) / 2) * exp(square(root));
    root -= newton / (1 + root * newton);
  }
  return root;
}

// The normal distribution function. As 1 + erf it would lose its digits below zero, and drivers'
// erfc is slow, so f32 has a minimax fit of the tail over exp(-x^2 / 2), within 2e-7.
Tensor normal_cdf(const Tensor& x) {
  if (x.dtype() == DType::f64) return 0.5 * erfc(x * (-1 / std::numbers::sqrt2));
  constexpr std::array fit{0.0168910306, 0.030481888, -0.0292566922, -0.0923652351, 0.00334244338,
                           0.262896508,  0.500661552, 0.550620258,   0.420168608,   0.233653024};
  const Tensor t = 1 / (1 + 0.25 * abs(x));
  const Tensor tail = exp(-0.5 * square(x)) * t * polynomial(t - 0.625, fit);
  return where(x < 0, tail, 1 - tail);
}

// The asymptotic series, at a point so far up that it has converged. The recurrence leads back.
Tensor digamma_of_positive(const Tensor& x) {
  // The Bernoulli numbers B(2k) / 2k.
  constexpr std::array<double, 7> series{1.0 / 12,  -1.0 / 120,     1.0 / 252, -1.0 / 240,
                                         1.0 / 132, -691.0 / 32760, 1.0 / 12};
  const bool is_double = x.dtype() == DType::f64;
  const int shift = is_double ? 10 : 5;
  const Tensor far = x + shift;
  const Tensor inverse = 1 / far;
  const Tensor squared = square(inverse);
  const std::span terms = std::span(series).first(is_double ? 7 : 3);
  Tensor tail = terms.back() * squared;
  for (std::size_t k = terms.size() - 1; k-- > 0;) tail = (tail + terms[k]) * squared;
  Tensor steps = tail + 0.5 * inverse;
  for (int k = shift - 1; k >= 0; --k) steps += 1 / (x + k);
  return log(far) - steps;
}

}  // namespace

Tensor digamma(const Tensor& x) {
  const Tensor wide = real_argument("digamma", x);
  const Tensor is_negative = wide < 0;
  const Tensor value = digamma_of_positive(where(is_negative, 1 - wide, wide));
  const Tensor fraction = wide - round(wide);
  const Tensor reflected = where(fraction == 0, NAN, value - pi / tan(pi * fraction));
  // At a zero, the sign tells from which side it is reached.
  return where(wide == 0, -1 / wide, where(is_negative, reflected, value))
      .astype(detail::floating_dtype(x));
}

Tensor erfinv(const Tensor& x) {
  const Tensor wide = real_argument("erfinv", x);
  const Tensor y = abs(wide);
  const Tensor depth = -log((1 - y) * (1 + y));
  const Tensor root = y.dtype() == DType::f64 ? erfinv_in_f64(y, depth) : erfinv_in_f32(y, depth);
  return copysign(where(y == 1, INFINITY, root), wide).astype(detail::floating_dtype(x));
}

Tensor gelu(const Tensor& x, GeluForm form) {
  const Tensor wide = real_argument("gelu", x);
  const Tensor weight =
      form == GeluForm::exact
          ? normal_cdf(wide)
          : 1 / (1 + exp(-std::sqrt(8 / pi) * wide * (1 + 0.044715 * square(wide))));
  // Far below zero the weight is 0, which an infinity must not turn into NaN.
  return (maximum(wide, -100) * weight).astype(detail::floating_dtype(x));
}

}  // namespace clade
