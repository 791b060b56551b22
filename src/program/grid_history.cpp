#include "program/grid_history.hpp"

#include <algorithm>

namespace clade::detail {
namespace {

constexpr std::size_t grids_remembered = 64;
constexpr std::size_t launches_of_a_used_grid = 32;

std::array<std::size_t, 3> three_sizes(std::span<const std::size_t> sizes) {
  std::array<std::size_t, 3> all{1, 1, 1};
  std::ranges::copy(sizes, all.begin());
  return all;
}

}  // namespace

bool GridHistory::repeats(std::span<const std::size_t> sizes) const {
  const auto entry = std::ranges::find(entries_, three_sizes(sizes), &Entry::sizes);
  return entry != entries_.end() && (entry->repeats || entry->launches > little_used_);
}

bool GridHistory::count(std::span<const std::size_t> sizes) {
  const bool is_repeated = repeats(sizes);
  auto found = std::ranges::find(entries_, three_sizes(sizes), &Entry::sizes);
  if (found == entries_.end()) {
    if (entries_.size() == grids_remembered) entries_.pop_back();
    found = entries_.insert(entries_.end(), {.sizes = three_sizes(sizes)});
  }
  std::rotate(entries_.begin(), found, found + 1);

  Entry& entry = entries_.front();
  if (is_repeated && !entry.repeats) ++little_used_;
  entry.repeats = is_repeated;
  if (++entry.launches == launches_of_a_used_grid) {
    if (entry.repeats) --little_used_;
    entry.repeats = true;
  }
  return entry.launches > launches_of_a_used_grid;
}

}  // namespace clade::detail
