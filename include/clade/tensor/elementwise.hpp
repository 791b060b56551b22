#pragma once

#include <clade/tensor/tensor.hpp>

#include <cstdint>
#include <optional>

// The element-wise functions of the Python array API standard, with its names and meanings, and a
// few more.
//
// Operands broadcast, aligned at the last axis, and are promoted to a common dtype; a C++ number
// never widens a tensor within its kind. Functions of real numbers take integers as the default
// float.
namespace clade {

/// Arithmetic. Integers wrap, and give 0 for a remainder or a floor division by zero.
[[nodiscard]] Tensor add(const Operand& a, const Operand& b);
[[nodiscard]] Tensor subtract(const Operand& a, const Operand& b);
[[nodiscard]] Tensor multiply(const Operand& a, const Operand& b);
[[nodiscard]] Tensor divide(const Operand& a, const Operand& b);
[[nodiscard]] Tensor floor_divide(const Operand& a, const Operand& b);
[[nodiscard]] Tensor remainder(const Operand& a, const Operand& b);
[[nodiscard]] Tensor pow(const Operand& base, const Operand& exponent);
[[nodiscard]] Tensor positive(const Tensor& x);
[[nodiscard]] Tensor negative(const Tensor& x);
[[nodiscard]] Tensor abs(const Tensor& x);
[[nodiscard]] Tensor sign(const Tensor& x);
[[nodiscard]] Tensor square(const Tensor& x);
[[nodiscard]] Tensor reciprocal(const Tensor& x);
[[nodiscard]] Tensor sqrt(const Tensor& x);
[[nodiscard]] Tensor cbrt(const Tensor& x);
[[nodiscard]] Tensor hypot(const Operand& a, const Operand& b);

/// Choosing. A NaN in any operand of the first three gives NaN.
[[nodiscard]] Tensor minimum(const Operand& a, const Operand& b);
[[nodiscard]] Tensor maximum(const Operand& a, const Operand& b);
[[nodiscard]] Tensor clip(const Tensor& x, const Operand& lowest, const Operand& highest);
[[nodiscard]] Tensor where(const Tensor& condition, const Operand& if_true,
                           const Operand& if_false);

/// Rounding, which keeps the dtype. `round` takes halves to the even neighbour.
[[nodiscard]] Tensor floor(const Tensor& x);
[[nodiscard]] Tensor ceil(const Tensor& x);
[[nodiscard]] Tensor trunc(const Tensor& x);
[[nodiscard]] Tensor round(const Tensor& x);

/// Exponentials and logarithms. `logaddexp` is `log(exp(a) + exp(b))` without overflow.
[[nodiscard]] Tensor exp(const Tensor& x);
[[nodiscard]] Tensor expm1(const Tensor& x);
[[nodiscard]] Tensor log(const Tensor& x);
[[nodiscard]] Tensor log1p(const Tensor& x);
[[nodiscard]] Tensor log2(const Tensor& x);
[[nodiscard]] Tensor log10(const Tensor& x);
[[nodiscard]] Tensor logaddexp(const Operand& a, const Operand& b);

/// Special functions. `lgamma` is the logarithm of the gamma function's magnitude, and `digamma`
/// its derivative.
[[nodiscard]] Tensor lgamma(const Tensor& x);
[[nodiscard]] Tensor digamma(const Tensor& x);
[[nodiscard]] Tensor erfinv(const Tensor& x);
[[nodiscard]] Tensor erf(const Tensor& x);
[[nodiscard]] Tensor erfc(const Tensor& x);

/// Activations: `maximum(x, 0)` and `1 / (1 + exp(-x))`.
[[nodiscard]] Tensor relu(const Tensor& x);
[[nodiscard]] Tensor sigmoid(const Tensor& x);

/// `x` times the normal distribution function, or the approximation by `tanh` that GPT-2 uses.
enum class GeluForm : std::uint8_t { exact, tanh };
/// The Gaussian error linear unit.
[[nodiscard]] Tensor gelu(const Tensor& x, GeluForm form = GeluForm::exact);

/// Trigonometric and hyperbolic functions, in radians.
[[nodiscard]] Tensor sin(const Tensor& x);
[[nodiscard]] Tensor cos(const Tensor& x);
[[nodiscard]] Tensor tan(const Tensor& x);
[[nodiscard]] Tensor asin(const Tensor& x);
[[nodiscard]] Tensor acos(const Tensor& x);
[[nodiscard]] Tensor atan(const Tensor& x);
[[nodiscard]] Tensor atan2(const Operand& y, const Operand& x);
[[nodiscard]] Tensor sinh(const Tensor& x);
[[nodiscard]] Tensor cosh(const Tensor& x);
[[nodiscard]] Tensor tanh(const Tensor& x);
[[nodiscard]] Tensor asinh(const Tensor& x);
[[nodiscard]] Tensor acosh(const Tensor& x);
[[nodiscard]] Tensor atanh(const Tensor& x);

/// The parts of floating-point numbers.
[[nodiscard]] Tensor isnan(const Tensor& x);
[[nodiscard]] Tensor isinf(const Tensor& x);
[[nodiscard]] Tensor isfinite(const Tensor& x);
[[nodiscard]] Tensor signbit(const Tensor& x);
[[nodiscard]] Tensor copysign(const Operand& magnitude, const Operand& sign);
[[nodiscard]] Tensor nextafter(const Operand& from, const Operand& towards);

/// Replaces NaNs, and infinities by the dtype's extremes unless others are given.
[[nodiscard]] Tensor nan_to_num(const Tensor& x, double nan = 0, std::optional<double> posinf = {},
                                std::optional<double> neginf = {});

/// Comparisons, which give bool.
[[nodiscard]] Tensor equal(const Operand& a, const Operand& b);
[[nodiscard]] Tensor not_equal(const Operand& a, const Operand& b);
[[nodiscard]] Tensor less(const Operand& a, const Operand& b);
[[nodiscard]] Tensor less_equal(const Operand& a, const Operand& b);
[[nodiscard]] Tensor greater(const Operand& a, const Operand& b);
[[nodiscard]] Tensor greater_equal(const Operand& a, const Operand& b);
/// Whether `a` equals `b`, or lies within `absolute + relative * abs(b)` of a finite `b`.
[[nodiscard]] Tensor isclose(const Operand& a, const Operand& b, double relative = 1e-5,
                             double absolute = 1e-8);

/// Logic, in which whatever is not zero is true.
[[nodiscard]] Tensor logical_and(const Operand& a, const Operand& b);
[[nodiscard]] Tensor logical_or(const Operand& a, const Operand& b);
[[nodiscard]] Tensor logical_xor(const Operand& a, const Operand& b);
[[nodiscard]] Tensor logical_not(const Tensor& x);

/// Bits of integers. Shifting by the width or more shifts every bit out.
[[nodiscard]] Tensor bitwise_and(const Operand& a, const Operand& b);
[[nodiscard]] Tensor bitwise_or(const Operand& a, const Operand& b);
[[nodiscard]] Tensor bitwise_xor(const Operand& a, const Operand& b);
[[nodiscard]] Tensor bitwise_invert(const Tensor& x);
[[nodiscard]] Tensor bitwise_left_shift(const Operand& x, const Operand& count);
[[nodiscard]] Tensor bitwise_right_shift(const Operand& x, const Operand& count);

/// Complex numbers and their parts.
[[nodiscard]] Tensor make_complex(const Operand& real, const Operand& imag);
[[nodiscard]] Tensor real(const Tensor& z);
[[nodiscard]] Tensor imag(const Tensor& z);
[[nodiscard]] Tensor conj(const Tensor& z);

}  // namespace clade
