#include "graph/promotion.hpp"

#include <algorithm>

namespace clade::graph {
namespace {

// Orders bool, integers of either sign, reals and complex numbers.
int kind_rank(DType dtype) {
  const DTypeKind kind = kind_of(dtype);
  return static_cast<int>(kind == DTypeKind::unsigned_integer ? DTypeKind::signed_integer : kind);
}

DType promote_mixed_signs(DType with_sign, DType without_sign) {
  if (size_of(with_sign) > size_of(without_sign)) return with_sign;
  switch (without_sign) {
    case DType::u8: return DType::i16;
    case DType::u16: return DType::i32;
    case DType::u32: return DType::i64;
    default: return DType::f64;
  }
}

}  // namespace

DType promote(DType a, DType b) noexcept {
  if (a == b) return a;
  if (is_complex(a) || is_complex(b)) return std::max(to_complex(a), to_complex(b));
  if (kind_rank(a) != kind_rank(b)) return kind_rank(a) > kind_rank(b) ? a : b;
  if (kind_of(a) != kind_of(b)) {
    return kind_of(a) == DTypeKind::signed_integer ? promote_mixed_signs(a, b)
                                                   : promote_mixed_signs(b, a);
  }
  if (size_of(a) == size_of(b)) return DType::f32;  // f16 with bf16
  return size_of(a) > size_of(b) ? a : b;
}

DType promote_with_scalar(DType tensor, DType scalar) noexcept {
  if (kind_rank(scalar) <= kind_rank(tensor)) return tensor;
  if (is_integer(scalar)) return DType::i64;
  return is_complex(scalar) ? to_complex(tensor) : DType::f32;
}

std::uint64_t highest_integer(DType dtype) noexcept {
  const std::size_t sign_bits = kind_of(dtype) == DTypeKind::signed_integer ? 1 : 0;
  return UINT64_MAX >> (64 - (8 * size_of(dtype)) + sign_bits);
}

std::int64_t lowest_integer(DType dtype) noexcept {
  if (kind_of(dtype) != DTypeKind::signed_integer) return 0;
  return -static_cast<std::int64_t>(highest_integer(dtype)) - 1;
}

bool holds_exactly(DType dtype, DType other) noexcept {
  if (other == DType::boolean || dtype == other) return true;
  if (!is_floating(dtype) || is_floating(other)) return promote(dtype, other) == dtype;
  // The significand of f16, bf16, f32 and f64 holds the integers of half its dtype's size.
  return size_of(other) < size_of(part_dtype(dtype));
}

}  // namespace clade::graph
