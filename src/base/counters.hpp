#pragma once

#include <atomic>
#include <cstdint>

namespace clade::detail {

/// The running totals behind `counters()`.
struct LiveCounters {
  std::atomic<std::uint64_t> launches{0};
  std::atomic<std::uint64_t> builds{0};
  std::atomic<std::uint64_t> compilations{0};
};

extern LiveCounters live_counters;

}  // namespace clade::detail
