#pragma once

#include <cstdint>

namespace clade {

/// The built-in operators of a scan. Those on bits take integers and `bool`; NaN spreads through
/// `min` and `max`.
enum class ScanOperator : std::uint8_t { sum, product, min, max, bit_and, bit_or, bit_xor };

/// Whether each result of a scan includes its own element. An exclusive scan starts with the
/// operator's identity.
enum class ScanKind : std::uint8_t { inclusive, exclusive };

}  // namespace clade
