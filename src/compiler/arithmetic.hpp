#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace clade::compiler {

/// Indices below this take 32 bits. It leaves room for loop counters, lanes and work-items to run
/// past the last index.
inline constexpr std::int64_t max_narrow_index = (std::int64_t{1} << 31) - (1 << 24);

[[nodiscard]] constexpr std::int64_t ceil_div(std::int64_t a, std::int64_t b) {
  return (a + b - 1) / b;
}

[[nodiscard]] constexpr std::int64_t round_up(std::int64_t a, std::int64_t multiple) {
  return ceil_div(a, multiple) * multiple;
}

/// The least power of two that is at least `value`.
[[nodiscard]] constexpr std::int64_t ceil_pow2(std::int64_t value) {
  return static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(value)));
}

/// The greatest power of two that is at most `value`, or 1.
[[nodiscard]] constexpr std::int64_t floor_pow2(std::int64_t value) {
  return static_cast<std::int64_t>(std::bit_floor(std::max<std::uint64_t>(value, 1)));
}

[[nodiscard]] constexpr int ceil_log2(std::int64_t value) {
  return std::countr_zero(static_cast<std::uint64_t>(ceil_pow2(value)));
}

}  // namespace clade::compiler
