#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace clade::ops::fft {

/// How a group's lines lie in local memory: `pitch` apart, with a gap after each `period` points.
struct Spacing {
  std::int64_t pitch = 0;
  std::int64_t period = 1;
  std::int64_t gap = 0;
};

struct Point {
  std::int64_t line = 0;
  std::int64_t index = 0;
};
/// The point that each work-item of a group touches by one instruction.
using Touch = std::function<Point(std::int64_t item)>;

/// An exchange of points through local memory.
struct Exchange {
  std::int64_t length = 1;
  std::int64_t group_size = 1;
  std::size_t point_bytes = 8;
  std::int64_t most_pitch = 1;
  /// A period must be a multiple of the first, and divide the second.
  std::int64_t least_period = 1;
  std::int64_t whole_periods = 1;
  Touch write;
  Touch read;
};

/// The spacing with the fewest conflicts among 32 banks of 4 bytes.
[[nodiscard]] Spacing avoid_bank_conflicts(const Exchange& exchange);

}  // namespace clade::ops::fft
