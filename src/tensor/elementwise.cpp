#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>

#include <array>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "tensor/access.hpp"
#include "tensor/arithmetic.hpp"
#include "tensor/comparison.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"
#include "tensor/recording.hpp"

namespace clade {
namespace {

using detail::apply;
using detail::compare;
using detail::derive;
using detail::node_of;
using detail::TensorAccess;
using detail::to_node;
using graph::Op;

// Two operands as tensors of one dtype, whose shapes broadcast.
std::array<Tensor, 2> as_tensors(std::string_view action, const Operand& a, const Operand& b,
                                 DType dtype) {
  const Stream& stream = detail::common_stream(action, std::array{a, b});
  std::array tensors{TensorAccess::wrap(to_node(action, a, dtype), stream),
                     TensorAccess::wrap(to_node(action, b, dtype), stream)};
  static_cast<void>(graph::broadcast_shapes(action, tensors[0].shape(), tensors[1].shape()));
  return tensors;
}

Tensor logical(std::string_view action, Op op, const Operand& a, const Operand& b) {
  const auto [first, second] = as_tensors(action, a, b, DType::boolean);
  return apply(op, first, second);
}

}  // namespace

Tensor negative(const Tensor& x) { return apply(Op::negative, x); }
Tensor abs(const Tensor& x) { return apply(Op::abs, x); }
Tensor sign(const Tensor& x) { return apply(Op::sign, x); }
Tensor sqrt(const Tensor& x) { return apply(Op::sqrt, x); }
Tensor floor(const Tensor& x) { return apply(Op::floor, x); }
Tensor ceil(const Tensor& x) { return apply(Op::ceil, x); }
Tensor trunc(const Tensor& x) { return apply(Op::trunc, x); }
Tensor round(const Tensor& x) { return apply(Op::round, x); }
Tensor exp(const Tensor& x) { return apply(Op::exp, x); }
Tensor expm1(const Tensor& x) { return apply(Op::expm1, x); }
Tensor log(const Tensor& x) { return apply(Op::log, x); }
Tensor log1p(const Tensor& x) { return apply(Op::log1p, x); }
Tensor log2(const Tensor& x) { return apply(Op::log2, x); }
Tensor log10(const Tensor& x) { return apply(Op::log10, x); }
Tensor erf(const Tensor& x) { return apply(Op::erf, x); }
Tensor erfc(const Tensor& x) { return apply(Op::erfc, x); }
Tensor erfinv(const Tensor& x) { return apply(Op::erfinv, x); }
Tensor cbrt(const Tensor& x) { return apply(Op::cbrt, x); }
Tensor lgamma(const Tensor& x) { return apply(Op::lgamma, x); }
Tensor sin(const Tensor& x) { return apply(Op::sin, x); }
Tensor cos(const Tensor& x) { return apply(Op::cos, x); }
Tensor tan(const Tensor& x) { return apply(Op::tan, x); }
Tensor asin(const Tensor& x) { return apply(Op::asin, x); }
Tensor acos(const Tensor& x) { return apply(Op::acos, x); }
Tensor atan(const Tensor& x) { return apply(Op::atan, x); }
Tensor sinh(const Tensor& x) { return apply(Op::sinh, x); }
Tensor cosh(const Tensor& x) { return apply(Op::cosh, x); }
Tensor tanh(const Tensor& x) { return apply(Op::tanh, x); }
Tensor asinh(const Tensor& x) { return apply(Op::asinh, x); }
Tensor acosh(const Tensor& x) { return apply(Op::acosh, x); }
Tensor atanh(const Tensor& x) { return apply(Op::atanh, x); }
Tensor isnan(const Tensor& x) { return apply(Op::isnan, x); }
Tensor isinf(const Tensor& x) { return apply(Op::isinf, x); }
Tensor isfinite(const Tensor& x) { return apply(Op::isfinite, x); }
Tensor signbit(const Tensor& x) { return apply(Op::signbit, x); }
Tensor bitwise_invert(const Tensor& x) { return apply(Op::bitwise_invert, x); }

Tensor add(const Operand& a, const Operand& b) { return apply(Op::add, a, b); }
Tensor subtract(const Operand& a, const Operand& b) { return apply(Op::subtract, a, b); }
Tensor multiply(const Operand& a, const Operand& b) { return apply(Op::multiply, a, b); }
Tensor divide(const Operand& a, const Operand& b) { return apply(Op::divide, a, b); }
Tensor floor_divide(const Operand& a, const Operand& b) { return apply(Op::floor_divide, a, b); }
Tensor remainder(const Operand& a, const Operand& b) { return apply(Op::remainder, a, b); }
Tensor pow(const Operand& base, const Operand& exponent) { return apply(Op::pow, base, exponent); }
Tensor hypot(const Operand& a, const Operand& b) { return apply(Op::hypot, a, b); }
Tensor minimum(const Operand& a, const Operand& b) { return apply(Op::minimum, a, b); }
Tensor maximum(const Operand& a, const Operand& b) { return apply(Op::maximum, a, b); }
Tensor atan2(const Operand& y, const Operand& x) { return apply(Op::atan2, y, x); }
Tensor copysign(const Operand& magnitude, const Operand& sign) {
  return apply(Op::copysign, magnitude, sign);
}
Tensor bitwise_and(const Operand& a, const Operand& b) { return apply(Op::bitwise_and, a, b); }
Tensor bitwise_or(const Operand& a, const Operand& b) { return apply(Op::bitwise_or, a, b); }
Tensor bitwise_xor(const Operand& a, const Operand& b) { return apply(Op::bitwise_xor, a, b); }
Tensor bitwise_left_shift(const Operand& x, const Operand& count) {
  return apply(Op::bitwise_left_shift, x, count);
}
Tensor bitwise_right_shift(const Operand& x, const Operand& count) {
  return apply(Op::bitwise_right_shift, x, count);
}

Tensor equal(const Operand& a, const Operand& b) { return compare(Op::equal, a, b); }
Tensor not_equal(const Operand& a, const Operand& b) { return compare(Op::not_equal, a, b); }
Tensor less(const Operand& a, const Operand& b) { return compare(Op::less, a, b); }
Tensor less_equal(const Operand& a, const Operand& b) { return compare(Op::less_equal, a, b); }
Tensor greater(const Operand& a, const Operand& b) { return less(b, a); }
Tensor greater_equal(const Operand& a, const Operand& b) { return less_equal(b, a); }

Tensor logical_and(const Operand& a, const Operand& b) {
  return logical("logical_and", Op::bitwise_and, a, b);
}
Tensor logical_or(const Operand& a, const Operand& b) {
  return logical("logical_or", Op::bitwise_or, a, b);
}
Tensor logical_xor(const Operand& a, const Operand& b) {
  return logical("logical_xor", Op::bitwise_xor, a, b);
}
Tensor logical_not(const Tensor& x) { return bitwise_invert(x.astype(DType::boolean)); }

Tensor positive(const Tensor& x) { return derive(x, node_of(x)); }
Tensor square(const Tensor& x) { return x * x; }
Tensor reciprocal(const Tensor& x) { return 1 / x; }

Tensor clip(const Tensor& x, const Operand& lowest, const Operand& highest) {
  return minimum(maximum(x, lowest), highest);
}

Tensor where(const Tensor& condition, const Operand& if_true, const Operand& if_false) {
  constexpr std::string_view action = "where";
  const DType dtype = detail::common_dtype(std::array{if_true, if_false}, condition.stream());
  // An integer may be too large for f16. That is an error only where it is chosen.
  const auto is_too_wide = [&](const Operand& operand) {
    const Tensor* tensor = TensorAccess::tensor(operand);
    return dtype == DType::f16 && tensor != nullptr && !detail::holds_exactly(dtype, *tensor);
  };
  const DType chosen_in = is_too_wide(if_true) || is_too_wide(if_false) ? DType::f32 : dtype;
  const Tensor chosen = TensorAccess::wrap(
      graph::where(node_of(condition), to_node(action, if_true, chosen_in),
                   to_node(action, if_false, chosen_in)),
      detail::common_stream(action, std::array{Operand(condition), if_true, if_false}));
  return detail::convert(action, chosen, dtype);
}

Tensor logaddexp(const Operand& a, const Operand& b) {
  const DType dtype = detail::common_dtype("logaddexp", std::array{a, b, Operand(0.0)});
  const auto [x, y] = as_tensors("logaddexp", a, b, graph::promote(dtype, DType::f32));
  // Equal infinities have no difference.
  const Tensor total = maximum(x, y) + log1p(exp(where(x == y, 0, -abs(x - y))));
  return detail::recorded("logaddexp", {x, y}, total).astype(dtype);
}

Tensor relu(const Tensor& x) { return detail::recorded("relu", {x}, maximum(x, false)); }

Tensor sigmoid(const Tensor& x) {
  const Tensor wide = detail::widened_to_float(x);
  return detail::as_composite({graph::Composite::Kind::sigmoid}, {x},
                              (1 / (1 + exp(-wide))).astype(detail::floating_dtype(x)));
}

Tensor isclose(const Operand& a, const Operand& b, double relative, double absolute) {
  const DType dtype =
      graph::widen_half(detail::common_dtype("isclose", std::array{a, b, Operand(relative)}));
  const auto [x, y] = as_tensors("isclose", a, b, dtype);
  const Tensor distance =
      abs(graph::is_complex(dtype) ? x - y : detail::difference_in(dtype, a, b));
  return equal(a, b) || (isfinite(y) && distance <= absolute + (relative * abs(y)));
}

Tensor nextafter(const Operand& from, const Operand& towards) {
  const DType dtype = detail::common_dtype("nextafter", std::array{from, towards});
  if (!graph::is_half(dtype)) return apply(Op::nextafter, from, towards);
  // Kernels hold these as f32. A step of a little over half a unit rounds to the neighbour.
  const bool is_f16 = dtype == DType::f16;
  const double half_unit = is_f16 ? 0x1p-11 : 0x1p-8;
  const double largest = graph::highest(dtype).real();
  const auto [start, goal] = as_tensors("nextafter", from, towards, DType::f32);
  const Tensor x = detail::convert("nextafter", start, dtype).astype(DType::f32);
  const Tensor step =
      maximum(abs(x) * (half_unit * (1 + (2 * half_unit))), is_f16 ? 0x1p-24 : 0x1p-133);
  const Tensor moved = where(isinf(x), copysign(largest, x), where(goal > x, x + step, x - step));
  return where(x == goal || isnan(goal), goal, where(moved == 0, copysign(0, x), moved))
      .astype(dtype);
}

Tensor nan_to_num(const Tensor& x, double nan, std::optional<double> posinf,
                  std::optional<double> neginf) {
  if (graph::is_complex(x.dtype()))
    return make_complex(nan_to_num(real(x), nan, posinf, neginf),
                        nan_to_num(imag(x), nan, posinf, neginf));
  if (!graph::is_floating(x.dtype())) return x;
  const double most = graph::highest(x.dtype()).real();
  const Tensor finite =
      where(isinf(x), where(x > 0, full_like(x, posinf.value_or(most)), neginf.value_or(-most)), x);
  return where(isnan(x), nan, finite);
}

Tensor make_complex(const Operand& real, const Operand& imag) {
  const DType dtype = detail::common_dtype("make_complex", std::array{real, imag, Operand(0.0)});
  const auto [x, y] = as_tensors("make_complex", real, imag, graph::working_real(dtype));
  return derive(x, graph::complex(node_of(x), node_of(y)));
}

Tensor real(const Tensor& z) { return derive(z, graph::real_part(node_of(z))); }
Tensor imag(const Tensor& z) { return derive(z, graph::imag_part(node_of(z))); }
Tensor conj(const Tensor& z) {
  return graph::is_complex(z.dtype()) ? make_complex(real(z), -imag(z)) : z;
}

}  // namespace clade
