#pragma once

// What group.cpp and cub_peer.cu both time: each group of 256 reduces or scans its own tile.

#include <cstddef>
#include <vector>

namespace bench {

inline constexpr std::size_t group_size = 256;
inline constexpr std::size_t group_elements = std::size_t{1} << 26U;
inline constexpr int group_launches = 20;

struct GroupCase {
  bool is_scan;
  /// The elements of each work-item.
  int items;
  /// Above 1, it does the same again on values in registers, so that memory does not bound it.
  int rounds;
};

inline constexpr GroupCase group_cases[]{{false, 1, 1},  {false, 4, 1}, {false, 16, 1},
                                         {false, 4, 16}, {true, 1, 1},  {true, 4, 1},
                                         {true, 4, 16}};

inline std::vector<float> group_input() {
  std::vector<float> input(group_elements);
  for (std::size_t at = 0; at < input.size(); ++at) input[at] = static_cast<float>(at * 7 % 5);
  return input;
}

/// Whether every output is right. The sums are whole numbers, and exact.
inline bool is_right(const GroupCase& job, const std::vector<float>& input,
                     const std::vector<float>& output) {
  const std::size_t tile = group_size * static_cast<std::size_t>(job.items);
  float sum = 0;
  for (std::size_t at = 0; at < input.size(); ++at) {
    sum = (at % tile == 0 ? 0 : sum) + input[at];
    const float all_rounds = sum * static_cast<float>(job.rounds * (job.rounds + 1)) / 2;
    if (job.is_scan ? output[at] != all_rounds
                    : at % tile == tile - 1 && output[at / tile] != all_rounds)
      return false;
  }
  return true;
}

}  // namespace bench
