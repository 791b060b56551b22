#pragma once

#include "queue/launch_plan.hpp"

#include <cstddef>
#include <span>

namespace clade::detail {

/// Clade's own local sizes for a grid. Each has up to 256 work-items, and no more than `most_items`
/// unless that is 0. A small grid is spread so that each unit of the device's width gets a group.
class GroupChoice {
 public:
  GroupChoice(std::span<const std::size_t> global_sizes, const DeviceLimits& device,
              std::uint32_t device_width, std::size_t most_items);

  /// Powers of four that divide the grid, since PoCL takes some 140 ms to compile a kernel for each
  /// new size. Only a grid so large that tiny groups would cost as much gets `any_divisor`.
  [[nodiscard]] GroupSize from_short_list() const;
  /// The same if that is large enough to be efficient, and else the largest divisors.
  [[nodiscard]] GroupSize any_divisor() const;
  /// Powers of four, for a grid that will be rounded up to them.
  [[nodiscard]] GroupSize for_rounding() const;

 private:
  template <class Side>
  [[nodiscard]] GroupSize fill(std::size_t enough_items, Side side) const;

  std::span<const std::size_t> global_sizes_;
  const DeviceLimits& device_;
  double grid_items_ = 1;
  std::size_t budget_;
};

}  // namespace clade::detail
