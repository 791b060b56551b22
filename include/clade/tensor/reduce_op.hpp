#pragma once

#include <cstdint>
#include <string_view>

namespace clade {

/// How an all-reduce combines elements. The dtype stays as it is: integers wrap, f16 and bf16 are
/// combined in f32 and rounded once, and NaN spreads through `min` and `max`.
enum class ReduceOp : std::uint8_t { sum, prod, min, max };

/// "sum" and so on.
[[nodiscard]] std::string_view to_string(ReduceOp op) noexcept;

}  // namespace clade
