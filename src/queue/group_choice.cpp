#include "queue/group_choice.hpp"

#include <algorithm>
#include <bit>

namespace clade::detail {
namespace {

constexpr std::size_t largest_chosen_group = 256;
// Enough work-items to fill a CPU's vector registers, and to hide the cost of starting a group.
constexpr std::size_t efficient_cpu_group = 16;
constexpr double large_grid_items = 1 << 20;

std::size_t power_of_four_dividing(std::size_t size, std::size_t limit) {
  const int twos = std::min(std::countr_zero(size), std::countr_zero(std::bit_floor(limit)));
  return std::size_t{1} << (twos / 2 * 2);
}

std::size_t largest_divisor(std::size_t size, std::size_t limit) {
  std::size_t divisor = limit;
  while (size % divisor != 0) --divisor;
  return divisor;
}

}  // namespace

GroupChoice::GroupChoice(std::span<const std::size_t> global_sizes, const DeviceLimits& device,
                         std::uint32_t device_width, std::size_t most_items)
    : global_sizes_(global_sizes), device_(device) {
  for (const std::size_t size : global_sizes) grid_items_ *= static_cast<double>(size);
  const double per_unit = std::min<double>(grid_items_ / device_width, largest_chosen_group);
  budget_ = std::max<std::size_t>(std::min(static_cast<std::size_t>(per_unit), most_items), 1);
}

// The first dimension comes first, since its work-items are neighbours in memory.
template <class Side>
GroupSize GroupChoice::fill(std::size_t enough_items, Side side) const {
  GroupSize group{1, 1, 1};
  for (std::size_t axis = 0; axis < global_sizes_.size(); ++axis) {
    const std::size_t items = item_count(group);
    if (items >= enough_items) break;
    group[axis] =
        side(global_sizes_[axis], std::min(budget_ / items, device_.max_work_item_sizes[axis]));
  }
  return group;
}

GroupSize GroupChoice::from_short_list() const {
  return grid_items_ < large_grid_items ? fill(efficient_cpu_group, power_of_four_dividing)
                                        : any_divisor();
}

GroupSize GroupChoice::any_divisor() const {
  const GroupSize usual = fill(efficient_cpu_group, power_of_four_dividing);
  return item_count(usual) >= efficient_cpu_group ? usual
                                                  : fill(efficient_cpu_group, largest_divisor);
}

GroupSize GroupChoice::for_rounding() const {
  // A side is at most a quarter of the grid's, which bounds the work-items that rounding adds.
  return fill(largest_chosen_group, [](std::size_t size, std::size_t limit) {
    return power_of_four_dividing(std::bit_floor(std::max<std::size_t>(size / 4, 1)), limit);
  });
}

}  // namespace clade::detail
