#pragma once

#include <clade/base/dtype.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace clade::graph {

/// What a node computes. The order is that of the table in op.cpp.
enum class Op : std::uint8_t {
  // Sources.
  data,
  constant,
  position,
  random_bits,
  // Views and other index maps.
  reshape,
  strided,
  resample,
  windows,
  pad_edge,
  pad_reflect,
  pad_symmetric,
  pad_wrap,
  parts,
  from_parts,
  real_matrix,
  update_slice,
  concatenate,
  gather,
  scatter,
  barrier,
  composite,
  // Element-wise, with rules of their own.
  cast,
  where,
  check,
  custom,
  complex,
  real,
  imag,
  // Element-wise, as the table spells them.
  negative,
  abs,
  sign,
  floor,
  ceil,
  trunc,
  round,
  sqrt,
  exp,
  expm1,
  log,
  log1p,
  log2,
  log10,
  sin,
  cos,
  tan,
  asin,
  acos,
  atan,
  sinh,
  cosh,
  tanh,
  asinh,
  acosh,
  atanh,
  erf,
  erfc,
  cbrt,
  lgamma,
  erfinv,
  gelu,
  isnan,
  isinf,
  isfinite,
  signbit,
  bitwise_invert,
  add,
  subtract,
  multiply,
  multiply_or_zero,  ///< 0 if either operand is, even if the other is not finite.
  multiply_high,
  divide,
  floor_divide,
  remainder,
  pow,
  minimum,
  maximum,
  atan2,
  hypot,
  copysign,
  nextafter,
  equal,
  not_equal,
  less,
  less_equal,
  bitwise_and,
  bitwise_or,
  bitwise_xor,
  bitwise_left_shift,
  bitwise_right_shift,
  // A `graph::Operation`, and one of its results if it has several.
  library,
  result,
  // Reductions.
  sum,
  prod,
  min,
  max,
  all,
  any,
  argmin,
  argmax,
  custom_reduce,
};

enum class OpClass : std::uint8_t {
  source,
  index_map,
  elementwise,
  reduction,
  library,
};

/// How an element-wise operation's dtype follows from the promoted dtype of its operands.
enum class TypeRule : std::uint8_t {
  same,
  floating,        ///< Integers become f32.
  predicate,       ///< The result is bool.
  real_predicate,  ///< Integers become f32, and the result is bool.
};

/// An operation in OpenCL C, for each kind of operand; empty where it does not apply.
///
/// `{0}` and `{1}` are the operands, both of type `{T}`, a scalar or a vector; `{U}` is the
/// unsigned type of that size. A name ending in `_{T}` is a function from compiler/cl/. A bool is
/// an int with all bits set or none, and a predicate gives the result of a comparison.
struct Spelling {
  std::string_view boolean{};
  std::string_view integer{};
  std::string_view real{};
};

/// The partial derivative by each operand, as a formula of the operands `a` and `b` and the result
/// `y`. It may have numbers, `+ - * /`, the table's functions, `where` and `digamma`. Where the
/// operation takes complex numbers, so must the formula.
using Derivatives = std::array<std::string_view, 2>;

struct OpInfo {
  Op op;
  std::string_view name;
  OpClass op_class;
  int arity;  ///< -1 where it varies.
  int cost;   ///< Roughly, the instructions spent on one element.
  TypeRule rule = TypeRule::same;
  Spelling spelling{};
  Derivatives derivatives{};
};

/// The whole table, in the order of `Op`.
[[nodiscard]] std::span<const OpInfo> all_ops() noexcept;

extern const OpInfo* const op_rows;

[[nodiscard]] inline const OpInfo& info(Op op) noexcept {
  return op_rows[static_cast<std::size_t>(op)];
}

/// The spelling for operands of `dtype`, or nothing.
[[nodiscard]] std::string_view spelling(Op op, DType dtype) noexcept;

/// Whether it only rearranges the elements of its one input.
[[nodiscard]] inline bool is_view(Op op) noexcept {
  return info(op).op_class == OpClass::index_map && info(op).arity == 1;
}

/// Whether it extends its input by elements of its own.
[[nodiscard]] inline bool is_padding(Op op) noexcept {
  return op >= Op::pad_edge && op <= Op::pad_wrap;
}

/// Whether its attribute is `AxisMaps`.
[[nodiscard]] inline bool has_maps(Op op) noexcept {
  return op == Op::strided || op == Op::update_slice || is_padding(op);
}

/// Whether the result is bool whatever the operands are.
[[nodiscard]] inline bool is_predicate(Op op) noexcept {
  return info(op).rule == TypeRule::predicate || info(op).rule == TypeRule::real_predicate;
}

/// The element-wise operation with which a plain reduction combines two values.
[[nodiscard]] Op combiner(Op reduction) noexcept;

}  // namespace clade::graph
