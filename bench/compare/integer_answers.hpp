#pragma once

#include <memory>
#include <numeric>

#include "job.hpp"

namespace bench {

/// The running sums of array 0 as u32, which wrap.
inline Answer scan_answer(std::int64_t count) {
  const auto sums =
      std::make_shared<std::vector<std::uint32_t>>(first_elements(random_word, 0, count));
  std::partial_sum(sums->begin(), sums->end(), sums->begin());
  return {count, [=](std::int64_t i) { return static_cast<double>((*sums)[i]); }, 0, 0};
}

/// Array 0 as u32, sorted. Sorting all of it on the host would take minutes, so this counts the
/// words by their upper halves, and sorts only the few buckets that a check looks into.
inline Answer sort_answer(std::int64_t count) {
  constexpr std::size_t buckets = 1U << 16U;
  const auto starts = std::make_shared<std::vector<std::int64_t>>(buckets + 1);
  for (std::int64_t i = 0; i < count; ++i) ++(*starts)[random_word(0, i) >> 16U];
  std::partial_sum(starts->begin(), starts->end(), starts->begin());
  const auto lower_halves = std::make_shared<std::vector<std::uint16_t>>(count);
  for (std::int64_t i = 0; i < count; ++i) {
    const std::uint32_t word = random_word(0, i);
    (*lower_halves)[--(*starts)[word >> 16U]] = static_cast<std::uint16_t>(word);
  }
  const auto element = [=](std::int64_t i) {
    const auto next = std::upper_bound(starts->begin(), starts->end(), i);
    std::sort(lower_halves->begin() + next[-1], lower_halves->begin() + next[0]);
    return static_cast<double>(((next - 1 - starts->begin()) * buckets) + (*lower_halves)[i]);
  };
  return {count, element, 0, 0};
}

}  // namespace bench
