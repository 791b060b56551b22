#pragma once

#include <cstdint>

namespace clade {

/// Totals for the whole process. Subtract two readings to measure a piece of work.
struct Counters {
  std::uint64_t launches = 0;  ///< Kernels enqueued.
  std::uint64_t builds = 0;    ///< Programs built, whether compiled or taken from the disk cache.
  std::uint64_t compilations = 0;  ///< Sources given to a driver's compiler.
};

/// The totals so far.
[[nodiscard]] Counters counters() noexcept;

}  // namespace clade
