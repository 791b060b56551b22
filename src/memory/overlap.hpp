#pragma once

#include "memory/buffer_state.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

// Whether strided arrays share memory. As in NumPy's `shares_memory`, that is a bounded linear
// Diophantine equation. If the search runs out of steps, the arrays count as overlapping.
namespace clade::detail {

/// The memory of a strided array's elements.
struct Footprint {
  struct Axis {
    std::int64_t extent;
    std::int64_t stride;  ///< In elements.
  };

  /// The buffer that holds the memory; null for the host's memory, which any buffer may wrap.
  const void* space = nullptr;
  std::int64_t first_byte = 0;
  std::int64_t element_bytes = 1;
  std::vector<Axis> axes{};
};

/// The elements of a buffer, each of `element_bytes`, along these axes from number `first`.
[[nodiscard]] Footprint footprint_in(const BufferState& buffer, std::size_t element_bytes,
                                     std::int64_t first, std::vector<Footprint::Axis> axes);

/// A run of a buffer's bytes.
[[nodiscard]] Footprint footprint_in(const BufferState& buffer, std::size_t first_byte,
                                     std::size_t bytes);

/// Whether they share a byte. Their elements must be of one size.
[[nodiscard]] bool overlap(const Footprint& left, const Footprint& right);

/// Whether two of its elements are in one place.
[[nodiscard]] bool overlaps_itself(const Footprint& array);

}  // namespace clade::detail
