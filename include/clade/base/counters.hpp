#pragma once

#include <cstdint>

namespace clade {

/// Totals for the whole process. Subtract two readings to measure a piece of work.
struct Counters {
  std::uint64_t launches = 0;  ///< Kernels enqueued.
  std::uint64_t builds = 0;    ///< Programs built, whether compiled or taken from the disk cache.
};

/// The totals so far.
[[nodiscard]] Counters counters() noexcept;

}  // namespace clade
