#pragma once

#include <cstdint>

namespace clade {

/// Whether each result of a scan includes its own element. An exclusive scan starts with the
/// operator's identity.
enum class ScanKind : std::uint8_t { inclusive, exclusive };

}  // namespace clade
