#pragma once

#include <cstdint>

namespace clade {

/// The built-in operators of a scan. Those on bits take integers and `bool`; NaN spreads through
/// `min` and `max`.
enum class ScanOp : std::uint8_t { sum, prod, min, max, bitwise_and, bitwise_or, bitwise_xor };

/// Whether each result of a scan includes its own element. An exclusive scan starts with the
/// operator's identity.
enum class ScanKind : std::uint8_t { inclusive, exclusive };

}  // namespace clade
