// Special functions that OpenCL C lacks, as formulas of those that it has.

#include <clade/tensor/elementwise.hpp>

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numbers>
#include <span>

#include "graph/promotion.hpp"
#include "tensor/arithmetic.hpp"
#include "tensor/complex.hpp"
#include "tensor/operands.hpp"
#include "tensor/recording.hpp"

namespace clade {
namespace {

using std::numbers::pi;

Tensor real_argument(std::string_view action, const Tensor& x) {
  detail::refuse_complex(action, x);
  return detail::widened_to_float(x);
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

Tensor gelu(const Tensor& x, GeluForm form) {
  if (form == GeluForm::exact) return detail::apply(graph::Op::gelu, x);
  const Tensor wide = real_argument("gelu", x);
  const double linear = std::sqrt(8 / pi);
  constexpr double cubic = 0.044715;
  const Tensor weight = 1 / (1 + exp(-linear * wide * (1 + cubic * square(wide))));
  // Far below zero the weight is 0, which an infinity must not turn into NaN.
  return detail::recorded("gelu_by_tanh", {wide}, maximum(wide, -100) * weight,
                          std::array{linear, linear * cubic})
      .astype(detail::floating_dtype(x));
}

}  // namespace clade
