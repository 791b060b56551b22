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

// Fills the first dimension first, since its work-items are neighbours in memory.
template <class Divisor>
GroupSize fill_group(std::span<const std::size_t> global_sizes, const DeviceLimits& device,
                     std::size_t budget, Divisor divisor) {
  GroupSize group{1, 1, 1};
  for (std::size_t axis = 0; axis < global_sizes.size(); ++axis) {
    const std::size_t items = item_count(group);
    if (items >= efficient_cpu_group) break;
    group[axis] =
        divisor(global_sizes[axis], std::min(budget / items, device.max_work_item_sizes[axis]));
  }
  return group;
}

}  // namespace

GroupSize choose_group(std::span<const std::size_t> global_sizes, const DeviceLimits& device,
                       std::uint32_t device_width, std::size_t most_items) {
  double grid_items = 1;
  for (const std::size_t size : global_sizes) grid_items *= static_cast<double>(size);
  // A small grid is spread so that each compute unit gets a group.
  const double per_unit = std::min<double>(grid_items / device_width, largest_chosen_group);
  const std::size_t budget =
      std::max<std::size_t>(std::min(static_cast<std::size_t>(per_unit), most_items), 1);

  const GroupSize usual = fill_group(global_sizes, device, budget, power_of_four_dividing);
  if (item_count(usual) >= efficient_cpu_group || grid_items < large_grid_items) return usual;
  return fill_group(global_sizes, device, budget, largest_divisor);
}

}  // namespace clade::detail
