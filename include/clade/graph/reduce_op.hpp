#pragma once

#include <cstdint>
#include <string_view>

namespace clade {

/// How a scan or an all-reduce combines elements. Integers wrap, f16 and bf16 are combined in f32,
/// and NaN spreads through `min` and `max`. Those on bits take integers and `bool`.
enum class ReduceOp : std::uint8_t { sum, prod, min, max, bitwise_and, bitwise_or, bitwise_xor };

/// "sum" and so on.
[[nodiscard]] std::string_view to_string(ReduceOp op) noexcept;

}  // namespace clade
