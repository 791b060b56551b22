#pragma once

#include <cstdint>

namespace clade {

/// The direction of a sort. In both, equal keys keep their order and NaNs come last.
enum class Order : std::uint8_t { ascending, descending };

/// Whether a search finds the place before the elements that equal its key, or after them.
enum class Side : std::uint8_t { left, right };

}  // namespace clade
