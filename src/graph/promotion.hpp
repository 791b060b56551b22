#pragma once

#include <clade/base/dtype.hpp>

#include <cstdint>

namespace clade::graph {

[[nodiscard]] inline bool is_integer(DType dtype) noexcept {
  const DTypeKind kind = kind_of(dtype);
  return kind == DTypeKind::signed_integer || kind == DTypeKind::unsigned_integer;
}

[[nodiscard]] inline bool is_complex(DType dtype) noexcept {
  return kind_of(dtype) == DTypeKind::complex;
}

/// Whether the dtype is real or complex.
[[nodiscard]] inline bool is_floating(DType dtype) noexcept {
  return kind_of(dtype) >= DTypeKind::real;
}

/// The dtype itself if it is floating, else f32.
[[nodiscard]] inline DType to_floating(DType dtype) noexcept {
  return is_floating(dtype) ? dtype : DType::f32;
}

/// Whether the dtype is f16 or bf16.
[[nodiscard]] inline bool is_half(DType dtype) noexcept {
  return dtype == DType::f16 || dtype == DType::bf16;
}

/// f32 for f16 and bf16, and otherwise the dtype itself.
[[nodiscard]] inline DType widen_half(DType dtype) noexcept {
  return is_half(dtype) ? DType::f32 : dtype;
}

/// The dtype of a sum: 64 bits for bools and integers, else the dtype itself.
[[nodiscard]] inline DType summed_dtype(DType dtype) noexcept {
  if (is_floating(dtype)) return dtype;
  return kind_of(dtype) == DTypeKind::unsigned_integer ? DType::u64 : DType::i64;
}

/// 2 for a complex dtype, else 1.
[[nodiscard]] inline int part_count(DType dtype) noexcept { return is_complex(dtype) ? 2 : 1; }

/// The dtype of one such part.
[[nodiscard]] inline DType part_dtype(DType dtype) noexcept { return detail::row_of(dtype).part; }

/// The dtype in which real numbers are worked out for `dtype`: f64 if its parts are, else f32.
[[nodiscard]] inline DType working_real(DType dtype) noexcept {
  return part_dtype(dtype) == DType::f64 ? DType::f64 : DType::f32;
}

/// The complex dtype with such parts.
[[nodiscard]] inline DType to_complex(DType dtype) noexcept {
  return working_real(dtype) == DType::f64 ? DType::c128 : DType::c64;
}

/// The dtype in which two tensors are combined.
[[nodiscard]] DType promote(DType a, DType b) noexcept;

/// The dtype in which a tensor and a C++ scalar are combined. It is the tensor's, unless the
/// scalar is of a higher kind.
[[nodiscard]] DType promote_with_scalar(DType tensor, DType scalar) noexcept;

/// The dtype in which kernels hold and compute a value: i32, u32, i64, u64, f32 or f64.
/// Complex values are split into their parts first.
[[nodiscard]] inline DType register_dtype(DType dtype) noexcept {
  return detail::row_of(dtype).in_registers;
}

/// The least and the greatest value of an integer dtype.
[[nodiscard]] std::int64_t lowest_integer(DType dtype) noexcept;
[[nodiscard]] std::uint64_t highest_integer(DType dtype) noexcept;

/// Whether every value of `other` is one of `dtype`.
[[nodiscard]] bool holds_exactly(DType dtype, DType other) noexcept;

}  // namespace clade::graph
