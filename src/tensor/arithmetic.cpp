// Arithmetic on operands of different dtypes. An integer or a C++ number often has more digits, or
// a wider range, than the float that the result is promoted to. It is then computed in the
// narrowest way that rounds no operand: in f32 for a 16-bit result, in f64, or for a sum in 64-bit
// integers.

#include "tensor/arithmetic.hpp"

#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>

#include <fmt/format.h>

#include <array>
#include <cfloat>
#include <cmath>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "tensor/access.hpp"
#include "tensor/complex.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"

namespace clade::detail {
namespace {

using graph::Op;

bool is_sum(Op op) { return op == Op::add || op == Op::subtract; }

// Whether rounding an operand can move the result by much more than a unit in the last place.
bool magnifies_rounding(Op op) {
  return is_sum(op) || op == Op::remainder || op == Op::floor_divide || op == Op::pow ||
         op == Op::sin || op == Op::cos || op == Op::tan;
}

bool is_integer_tensor(const Operand& operand) {
  return TensorAccess::tensor(operand) != nullptr && !graph::is_floating(dtype_of_operand(operand));
}

bool holds(DType dtype, const Operand& operand) {
  if (const Tensor* tensor = TensorAccess::tensor(operand)) return holds_exactly(dtype, *tensor);
  const Scalar& number = TensorAccess::scalar(operand);
  return std::isnan(number.real()) || graph::compare(graph::neighbour(number, dtype), number) == 0;
}

bool is_in_normal_f32_range(const Scalar& number) {
  return std::fabs(number.real()) >= FLT_MIN && std::fabs(number.real()) <= FLT_MAX;
}

// Whether f32 would round some integers of an operand's dtype. Where the choice between f32 and f64
// shows in a result's last bit, it depends on the dtype alone, and not on what is known of the
// elements.
bool has_wide_integers(const Operand& operand) {
  return is_integer_tensor(operand) && size_of(dtype_of_operand(operand)) >= 4;
}

bool is_decimal(const Scalar& number) {
  return graph::is_floating(number.dtype()) &&
         (!graph::is_whole(number) || std::fabs(number.real()) > 0x1p53);
}

// Whether a real dtype is precise enough for `operand`. Functions such as `hypot` do not magnify
// its rounding. A number with more digits than f32 may also be rounded beside an f32 operand, as in
// `x + 0.1`.
bool suffices(DType dtype, Op op, const Operand& operand, const Operand& other, bool is_first) {
  if (op == Op::pow && dtype != DType::f64 && has_wide_integers(operand)) return false;
  if (holds(dtype, operand)) return true;
  if (graph::is_half(dtype)) return false;
  const bool is_product = op == Op::multiply || op == Op::divide;
  const bool does_not_mind = !is_product && !magnifies_rounding(op);
  if (TensorAccess::tensor(operand) != nullptr) return does_not_mind;
  const Scalar& number = TensorAccess::scalar(operand);
  if (dtype == DType::f32 && !is_in_normal_f32_range(number)) return false;
  if (does_not_mind) return true;
  if (is_product) return !has_wide_integers(other);
  return is_decimal(number) && !is_integer_tensor(other) && (op != Op::pow || !is_first);
}

bool suffices(DType dtype, Op op, const Operand& a, const Operand& b) {
  return suffices(dtype, op, a, b, true) && suffices(dtype, op, b, a, false);
}

// A term of a sum as `whole + fraction`, where `whole` is exact modulo 2^64, up to 2^65.
struct Term {
  Tensor rounded;
  Tensor whole;
  Tensor fraction{};
};

Term split_term(std::string_view action, const Operand& operand, DType real, const Stream& stream) {
  const Tensor rounded = TensorAccess::wrap(to_node(action, operand, real), stream);
  if (is_integer_tensor(operand)) {
    return {rounded, TensorAccess::tensor(operand)->astype(DType::i64)};
  }
  if (TensorAccess::tensor(operand) != nullptr) {
    const Tensor nearest = round(rounded);
    const Tensor size = abs(nearest);
    const Tensor magnitude =
        where(size < 0x1p64, size, size - 0x1p64).astype(DType::u64).astype(DType::i64);
    return {rounded, where(nearest < 0, -magnitude, magnitude), rounded - nearest};
  }
  const Scalar& number = TensorAccess::scalar(operand);
  const Scalar nearest = graph::is_whole(number) ? number : Scalar(std::round(number.real()));
  const auto whole = static_cast<std::int64_t>(graph::wrapped(nearest));
  return {rounded, full({}, whole, stream), full({}, number.real() - nearest.real(), real, stream)};
}

// Integers give the sum exactly, unless it is so large that the rounded terms cannot have
// cancelled.
Tensor sum_by_integers(Op op, const Operand& a, const Operand& b, DType real,
                       const Stream& stream) {
  const Term first = split_term(info(op).name, a, real, stream);
  const Term second = split_term(info(op).name, b, real, stream);
  const Tensor estimate = apply_in(real, op, first.rounded, second.rounded);
  Tensor exact = apply_in(DType::i64, op, first.whole, second.whole).astype(real);
  if (first.fraction.has_value()) exact = exact + first.fraction;
  if (second.fraction.has_value()) exact = apply_in(real, op, exact, second.fraction);
  return where(abs(estimate) < 0x1p62, exact, estimate);
}

bool can_split(const Operand& operand) {
  return TensorAccess::tensor(operand) != nullptr ||
         std::fabs(TensorAccess::scalar(operand).real()) < 0x1p64 ||
         !graph::is_floating(dtype_of_operand(operand));
}

// An integer that is divided by a whole number, as a timestamp is by `1e9`.
bool divides_integers(Op op, const Operand& a, const Operand& b) {
  if ((op != Op::remainder && op != Op::floor_divide) || !is_integer_tensor(a) ||
      TensorAccess::tensor(b) != nullptr) {
    return false;
  }
  const Scalar& divisor = TensorAccess::scalar(b);
  return divisor.real() > 0 && graph::fits(divisor, dtype_of_operand(a)) &&
         graph::is_integer(dtype_of_operand(a));
}

[[noreturn]] void throw_needs_doubles(Op op, const Scalar& value) {
  throw Unsupported(
      fmt::format("{}: f32 would round {} and spoil the result, and the device lacks cl_khr_fp64; "
                  "work with integers, or accept the rounding with astype",
                  info(op).name, graph::to_text(value)));
}

// In doubles, exp(b log(a)) has all the digits of a float, in a tenth of the time of `pow`.
Tensor power_for_floats(const Operand& base, const Operand& exponent, const Stream& stream) {
  const Tensor a = TensorAccess::wrap(to_node("pow", base, DType::f64), stream);
  const Tensor b = TensorAccess::wrap(to_node("pow", exponent, DType::f64), stream);
  static_cast<void>(graph::broadcast_shapes("pow", a.shape(), b.shape()));
  const Tensor is_whole = trunc(b) == b;
  const Tensor is_one = b == 0 || a == 1 || (a == -1 && is_whole);
  const Tensor size = where(is_one, 1, exp(b * log(abs(a))));
  const Tensor is_odd = is_whole && trunc(b * 0.5) != b * 0.5;
  return where(a < 0 && isfinite(a) && !is_whole, NAN, where(is_odd, copysign(size, a), size));
}

// The result, in `real` or in a wider dtype.
Tensor apply_to_reals(DType real, Op op, const Operand& a, const Operand& b) {
  if (suffices(real, op, a, b)) return apply_in(real, op, a, b);
  const Stream& stream = common_stream(info(op).name, std::array{a, b});
  const DType widest = graph::promote(real, widest_real(stream));
  const bool are_held = holds(widest, a) && holds(widest, b);
  if (!are_held && is_sum(op) && can_split(a) && can_split(b)) {
    return sum_by_integers(op, a, b, widest, stream);
  }
  if (divides_integers(op, a, b)) {
    return apply_in(dtype_of_operand(a), op, a, b).astype(widest);
  }
  if (widest != real && op == Op::pow) return power_for_floats(a, b, stream);
  if (widest == DType::f64) return apply_in(widest, op, a, b);
  for (const Operand& operand : {a, b}) {
    const Scalar& number = TensorAccess::scalar(operand);
    if (TensorAccess::tensor(operand) == nullptr && !holds(widest, number) &&
        !is_in_normal_f32_range(number)) {
      throw_needs_doubles(op, number);
    }
  }
  if (!magnifies_rounding(op)) return apply_in(widest, op, a, b);
  return apply_in(widest, op, exactly_in_f32(op, a, stream), exactly_in_f32(op, b, stream));
}

[[noreturn]] void throw_negative_power(const Scalar& exponent) {
  throw ArgumentError(fmt::format(
      "pow: an integer to the power of {} is no integer; make the base or the exponent a float",
      graph::to_text(exponent)));
}

Tensor integer_power(DType dtype, const Operand& base, const Operand& exponent) {
  Tensor power = apply_in(dtype, Op::pow, base, exponent);
  const Tensor* tensor = TensorAccess::tensor(exponent);
  if (tensor != nullptr ? kind_of(tensor->dtype()) != DTypeKind::signed_integer
                        : TensorAccess::scalar(exponent).real() >= 0) {
    return power;
  }
  // With a negative exponent, the kernel gives 0 unless the base is 1 or -1.
  const Tensor exponents = TensorAccess::wrap(to_node("pow", exponent, dtype), power.stream());
  return checked(power, exponents < 0 && power == 0, exponents, throw_negative_power);
}

}  // namespace

Tensor exactly_in_f32(Op op, const Operand& operand, const Stream& stream) {
  const Tensor* tensor = TensorAccess::tensor(operand);
  if (tensor == nullptr) {
    const Scalar number = graph::as_written(TensorAccess::scalar(operand), DType::f32);
    if (graph::is_whole(number) && !holds(DType::f32, number)) throw_needs_doubles(op, number);
    return TensorAccess::wrap(to_node(info(op).name, number, DType::f32), stream);
  }
  if (holds(DType::f32, operand)) return tensor->astype(DType::f32);
  const Neighbours near = neighbours(*tensor, DType::f32);
  return checked(near.values, near.is_above || near.is_below, *tensor,
                 [op](const Scalar& value) { throw_needs_doubles(op, value); });
}

Tensor apply_in(DType dtype, Op op, const Operand& a, const Operand& b) {
  const std::string_view name = info(op).name;
  return TensorAccess::wrap(
      graph::elementwise(op, {to_node(name, a, dtype), to_node(name, b, dtype)}),
      common_stream(name, std::array{a, b}));
}

Tensor apply(Op op, const Operand& a, const Operand& b) {
  // The fast path: two real tensors of one dtype need no promotion.
  const Tensor* first = TensorAccess::tensor(a);
  const Tensor* second = TensorAccess::tensor(b);
  if (first != nullptr && second != nullptr && TensorAccess::share_stream(*first, *second)) {
    const graph::NodePtr& left = node_of(*first);
    const graph::NodePtr& right = node_of(*second);
    if (left->dtype() == right->dtype() && kind_of(left->dtype()) == DTypeKind::real) {
      return derive(*first, graph::elementwise(op, {left, right}));
    }
  }
  const DType promoted = common_dtype(info(op).name, std::array{a, b});
  if (graph::is_complex(promoted)) return complex_binary(op, a, b);
  DType dtype = graph::operand_dtype(op, promoted);
  if (graph::is_floating(dtype) && !graph::is_floating(promoted))
    dtype = common_stream(info(op).name, std::array{a, b}).default_float();
  if (!graph::is_floating(dtype)) {
    return op == Op::pow ? integer_power(dtype, a, b) : apply_in(dtype, op, a, b);
  }
  // A step of `nextafter` is one of the result's dtype.
  if (op == Op::nextafter || suffices(dtype, op, a, b)) {
    return apply_in(dtype, op, a, b);
  }
  Tensor result = apply_to_reals(graph::widen_half(dtype), op, a, b);
  return result.dtype() == dtype ? result : result.astype(dtype);
}

Tensor apply(Op op, const Tensor& x) {
  if (graph::is_complex(x.dtype())) return complex_unary(op, x);
  if (info(op).rule == graph::TypeRule::floating && floating_dtype(x) == DType::f64)
    return derive(x, graph::elementwise(op, {graph::cast(node_of(x), DType::f64)}));
  if (!magnifies_rounding(op) || !has_wide_integers(x)) {
    return derive(x, graph::elementwise(op, {node_of(x)}));
  }
  const Tensor wide = widest_real(x.stream()) == DType::f64 ? x.astype(DType::f64)
                                                            : exactly_in_f32(op, x, x.stream());
  return apply(op, wide).astype(DType::f32);
}

Tensor difference_in(DType dtype, const Operand& a, const Operand& b) {
  return apply_to_reals(dtype, Op::subtract, a, b).astype(dtype);
}

}  // namespace clade::detail
