#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace clade::detail {

/// Tells which of a kernel's grids are worth a compilation of their own, on a driver that compiles
/// for each local size.
///
/// A grid is worth it from its second launch. But a program may launch each of thousands of sizes a
/// few times, so every grid that was compiled for and is still little used makes the next one wait
/// one launch longer.
class GridHistory {
 public:
  /// Whether the next launch over these global sizes repeats an earlier one in that sense.
  [[nodiscard]] bool repeats(std::span<const std::size_t> sizes) const;

  /// Counts a launch, and tells whether later ones of these sizes need no more counting.
  bool count(std::span<const std::size_t> sizes);

 private:
  struct Entry {
    std::array<std::size_t, 3> sizes{};
    std::size_t launches = 0;
    bool repeats = false;
  };

  /// The one launched last comes first.
  std::vector<Entry> entries_;
  std::size_t little_used_ = 0;
};

}  // namespace clade::detail
