#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace clade::detail {

/// Tells which of a kernel's grids are worth a compilation of their own, on a driver that compiles
/// for each local size.
///
/// A grid normally qualifies from its second launch. But a program may launch each of thousands of
/// sizes a few times. So each grid that qualified and is still little used raises the number of
/// launches that the next one needs by one.
class GridHistory {
 public:
  /// Whether the next launch over these global sizes qualifies.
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
