#include <clade/tensor/elementwise.hpp>

#include <array>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "tensor/access.hpp"
#include "tensor/complex.hpp"

namespace clade {
namespace {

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

Tensor unary(Op op, const Tensor& x) {
  if (x.dtype() == DType::c64) return detail::complex_unary(op, x);
  return derive(x, graph::elementwise(op, {node_of(x)}));
}

Tensor binary(Op op, const Operand& a, const Operand& b, DType promoted) {
  const std::string_view name = info(op).name;
  if (promoted == DType::c64) {
    const auto [z, w] = as_tensors(name, a, b, promoted);
    return detail::complex_binary(op, z, w);
  }
  const DType dtype = graph::operand_dtype(op, promoted);
  // A braced list would copy each pointer, at the price of two atomic operations.
  std::vector<graph::NodePtr> inputs(2);
  inputs[0] = to_node(name, a, dtype);
  inputs[1] = to_node(name, b, dtype);
  return TensorAccess::wrap(graph::elementwise(op, std::move(inputs)),
                            detail::common_stream(name, std::array{a, b}));
}

Tensor binary(Op op, const Operand& a, const Operand& b) {
  return binary(op, a, b, detail::common_dtype(std::array{a, b}));
}

// An integer beyond a tensor's range is an error in arithmetic, but can still be compared. It is
// above every element or below, so the answer is that of comparing 0 with its sign.
Tensor compare(Op op, const Operand& a, const Operand& b) {
  const DType dtype = detail::common_dtype(std::array{a, b});
  const auto is_beyond = [&](const Operand& number, const Operand& other) {
    return TensorAccess::tensor(number) == nullptr && TensorAccess::tensor(other) != nullptr &&
           !graph::fits(TensorAccess::scalar(number), dtype);
  };
  const auto zeros = [](const Operand& operand) {
    const Tensor& tensor = *TensorAccess::tensor(operand);
    return derive(tensor, graph::zeros(DType::f32, tensor.shape()));
  };
  if (is_beyond(a, b)) return binary(op, a, zeros(b), DType::f32);
  if (is_beyond(b, a)) return binary(op, zeros(a), b, DType::f32);
  return binary(op, a, b, dtype);
}

Tensor logical(std::string_view action, Op op, const Operand& a, const Operand& b) {
  const auto [first, second] = as_tensors(action, a, b, DType::boolean);
  return binary(op, first, second);
}

}  // namespace

Tensor negative(const Tensor& x) { return unary(Op::negative, x); }
Tensor abs(const Tensor& x) { return unary(Op::abs, x); }
Tensor sign(const Tensor& x) { return unary(Op::sign, x); }
Tensor sqrt(const Tensor& x) { return unary(Op::sqrt, x); }
Tensor floor(const Tensor& x) { return unary(Op::floor, x); }
Tensor ceil(const Tensor& x) { return unary(Op::ceil, x); }
Tensor trunc(const Tensor& x) { return unary(Op::trunc, x); }
Tensor round(const Tensor& x) { return unary(Op::round, x); }
Tensor exp(const Tensor& x) { return unary(Op::exp, x); }
Tensor expm1(const Tensor& x) { return unary(Op::expm1, x); }
Tensor log(const Tensor& x) { return unary(Op::log, x); }
Tensor log1p(const Tensor& x) { return unary(Op::log1p, x); }
Tensor log2(const Tensor& x) { return unary(Op::log2, x); }
Tensor log10(const Tensor& x) { return unary(Op::log10, x); }
Tensor erf(const Tensor& x) { return unary(Op::erf, x); }
Tensor erfc(const Tensor& x) { return unary(Op::erfc, x); }
Tensor sin(const Tensor& x) { return unary(Op::sin, x); }
Tensor cos(const Tensor& x) { return unary(Op::cos, x); }
Tensor tan(const Tensor& x) { return unary(Op::tan, x); }
Tensor asin(const Tensor& x) { return unary(Op::asin, x); }
Tensor acos(const Tensor& x) { return unary(Op::acos, x); }
Tensor atan(const Tensor& x) { return unary(Op::atan, x); }
Tensor sinh(const Tensor& x) { return unary(Op::sinh, x); }
Tensor cosh(const Tensor& x) { return unary(Op::cosh, x); }
Tensor tanh(const Tensor& x) { return unary(Op::tanh, x); }
Tensor asinh(const Tensor& x) { return unary(Op::asinh, x); }
Tensor acosh(const Tensor& x) { return unary(Op::acosh, x); }
Tensor atanh(const Tensor& x) { return unary(Op::atanh, x); }
Tensor isnan(const Tensor& x) { return unary(Op::isnan, x); }
Tensor isinf(const Tensor& x) { return unary(Op::isinf, x); }
Tensor isfinite(const Tensor& x) { return unary(Op::isfinite, x); }
Tensor signbit(const Tensor& x) { return unary(Op::signbit, x); }
Tensor bitwise_invert(const Tensor& x) { return unary(Op::bitwise_invert, x); }

Tensor add(const Operand& a, const Operand& b) { return binary(Op::add, a, b); }
Tensor subtract(const Operand& a, const Operand& b) { return binary(Op::subtract, a, b); }
Tensor multiply(const Operand& a, const Operand& b) { return binary(Op::multiply, a, b); }
Tensor divide(const Operand& a, const Operand& b) { return binary(Op::divide, a, b); }
Tensor floor_divide(const Operand& a, const Operand& b) { return binary(Op::floor_divide, a, b); }
Tensor remainder(const Operand& a, const Operand& b) { return binary(Op::remainder, a, b); }
Tensor pow(const Operand& base, const Operand& exponent) { return binary(Op::pow, base, exponent); }
Tensor hypot(const Operand& a, const Operand& b) { return binary(Op::hypot, a, b); }
Tensor minimum(const Operand& a, const Operand& b) { return binary(Op::minimum, a, b); }
Tensor maximum(const Operand& a, const Operand& b) { return binary(Op::maximum, a, b); }
Tensor atan2(const Operand& y, const Operand& x) { return binary(Op::atan2, y, x); }
Tensor copysign(const Operand& magnitude, const Operand& sign) {
  return binary(Op::copysign, magnitude, sign);
}
Tensor bitwise_and(const Operand& a, const Operand& b) { return binary(Op::bitwise_and, a, b); }
Tensor bitwise_or(const Operand& a, const Operand& b) { return binary(Op::bitwise_or, a, b); }
Tensor bitwise_xor(const Operand& a, const Operand& b) { return binary(Op::bitwise_xor, a, b); }
Tensor bitwise_left_shift(const Operand& x, const Operand& count) {
  return binary(Op::bitwise_left_shift, x, count);
}
Tensor bitwise_right_shift(const Operand& x, const Operand& count) {
  return binary(Op::bitwise_right_shift, x, count);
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
  const DType dtype = detail::common_dtype(std::array{if_true, if_false});
  return TensorAccess::wrap(
      graph::where(node_of(condition), to_node("where", if_true, dtype),
                   to_node("where", if_false, dtype)),
      detail::common_stream("where", std::array{Operand(condition), if_true, if_false}));
}

Tensor logaddexp(const Operand& a, const Operand& b) {
  const DType dtype = graph::to_floating(detail::common_dtype(std::array{a, b}));
  const auto [x, y] = as_tensors("logaddexp", a, b, graph::promote(dtype, DType::f32));
  // Equal infinities have no difference.
  return (maximum(x, y) + log1p(exp(where(x == y, 0, -abs(x - y))))).astype(dtype);
}

Tensor relu(const Tensor& x) { return maximum(x, false); }

Tensor sigmoid(const Tensor& x) {
  const Tensor wide = x.astype(graph::promote(x.dtype(), DType::f32));
  return (1 / (1 + exp(-wide))).astype(graph::to_floating(x.dtype()));
}

Tensor isclose(const Operand& a, const Operand& b, double relative, double absolute) {
  const DType dtype = graph::promote(detail::common_dtype(std::array{a, b}), DType::f32);
  const auto [x, y] = as_tensors("isclose", a, b, dtype);
  return x == y || (isfinite(y) && abs(x - y) <= absolute + (relative * abs(y)));
}

Tensor nextafter(const Operand& from, const Operand& towards) {
  const DType dtype = detail::common_dtype(std::array{from, towards});
  if (!graph::is_half(dtype)) return binary(Op::nextafter, from, towards);
  // Kernels hold these as f32. A step of a little over half a unit rounds to the neighbour.
  const bool is_f16 = dtype == DType::f16;
  const double half_unit = is_f16 ? 0x1p-11 : 0x1p-8;
  const double largest = is_f16 ? 65504 : 0x1.fep127;
  const auto [start, goal] = as_tensors("nextafter", from, towards, dtype);
  const Tensor x = start.astype(DType::f32);
  const Tensor step =
      maximum(abs(x) * (half_unit * (1 + (2 * half_unit))), is_f16 ? 0x1p-24 : 0x1p-133);
  const Tensor moved = where(isinf(x), copysign(largest, x), where(goal > x, x + step, x - step));
  return where(start == goal || isnan(goal), goal,
               where(moved == 0, copysign(0, x), moved).astype(dtype));
}

Tensor make_complex(const Operand& real, const Operand& imag) {
  const auto [x, y] = as_tensors("make_complex", real, imag, DType::f32);
  return derive(x, graph::complex(node_of(x), node_of(y)));
}

Tensor real(const Tensor& z) { return derive(z, graph::real_part(node_of(z))); }
Tensor imag(const Tensor& z) { return derive(z, graph::imag_part(node_of(z))); }
Tensor conj(const Tensor& z) {
  return z.dtype() == DType::c64 ? make_complex(real(z), -imag(z)) : z;
}

}  // namespace clade
