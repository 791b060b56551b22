#include "ops/fft/banks.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace clade::ops::fft {
namespace {

constexpr std::int64_t bank_bytes = 128;

// The cycles that some accesses take, when `slots` of them can be served at once.
std::int64_t count_cycles(const std::vector<Point>& points, const Spacing& spacing,
                          std::int64_t slots) {
  std::int64_t cycles = 0;
  for (std::int64_t first = 0; first < std::ssize(points); first += slots) {
    std::array<std::int64_t, 16> hits{};
    for (std::int64_t at = first; at < std::min<std::int64_t>(first + slots, std::ssize(points));
         ++at) {
      const auto [line, index] = points[at];
      ++hits.at(((line * spacing.pitch) + index + (index / spacing.period * spacing.gap)) % slots);
    }
    cycles += std::ranges::max(hits);
  }
  return cycles;
}

std::vector<Spacing> spacings_of(const Exchange& exchange, std::int64_t slots) {
  const std::int64_t length = exchange.length;
  std::vector<Spacing> gapped{{length, length, 0}};
  for (std::int64_t period = exchange.least_period; period <= 8 * exchange.least_period;
       period *= 2) {
    if (exchange.whole_periods % period != 0) continue;
    for (std::int64_t gap = 1; gap < slots && 8 * gap <= period; ++gap)
      gapped.push_back({length + (length / period * gap), period, gap});
  }
  std::vector<Spacing> all;
  for (const auto [least, period, gap] : gapped) {
    for (std::int64_t pitch = least; pitch < least + slots && pitch <= exchange.most_pitch; ++pitch)
      all.push_back({pitch, period, gap});
  }
  return all;
}

}  // namespace

Spacing avoid_bank_conflicts(const Exchange& exchange) {
  constexpr std::int64_t most_items = 128;
  const std::int64_t slots = bank_bytes / static_cast<std::int64_t>(exchange.point_bytes);
  std::vector<Point> written;
  std::vector<Point> read;
  for (std::int64_t item = 0; item < std::min(exchange.group_size, most_items); ++item) {
    written.push_back(exchange.write(item));
    read.push_back(exchange.read(item));
  }
  Spacing best{exchange.length, exchange.length, 0};
  std::pair<std::int64_t, std::int64_t> least{INT64_MAX, 0};
  for (const Spacing& spacing : spacings_of(exchange, slots)) {
    const std::pair cost{count_cycles(written, spacing, slots) + count_cycles(read, spacing, slots),
                         spacing.pitch};
    if (cost >= least) continue;
    least = cost;
    best = spacing;
  }
  return best;
}

}  // namespace clade::ops::fft
