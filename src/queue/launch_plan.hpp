#pragma once

#include <clade/queue/grid.hpp>

#include "program/bind_arguments.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace clade::detail {

/// The size of a work-group, with 1 for the dimensions that a grid lacks.
using GroupSize = std::array<std::size_t, 3>;

[[nodiscard]] inline std::size_t item_count(const GroupSize& group) noexcept {
  return group[0] * group[1] * group[2];
}

/// A group as the driver takes it. Zeros leave the choice to the driver.
[[nodiscard]] inline const std::size_t* local_sizes(const GroupSize& group) noexcept {
  return group[0] == 0 ? nullptr : group.data();
}

/// A launch whose arguments are set, and that has passed every check but the driver's.
struct LaunchPlan {
  const KernelState& kernel;
  const KernelTarget& target;
  /// With the global sizes that the driver gets.
  Grid grid;
  LocalDemand demand;
  GroupSize group{};  ///< Zeros where the driver chooses.

  /// The group must not be the driver's to choose.
  [[nodiscard]] Grid grid_with_group() const {
    return grid.local(std::span(group).first(grid.rank()));
  }

  /// Whether the group is another once the grid repeats.
  [[nodiscard]] bool depends_on_history() const noexcept {
    return grid.groups() == Grid::Groups::automatic && target.driver.compiles_for_each_local_size &&
           target.limits.required_work_group_size[0] == 0;
  }

  /// What each group needs, with what the kernel declares itself.
  [[nodiscard]] std::uint64_t local_memory_bytes() const noexcept {
    return target.limits.local_memory_bytes + demand.per_group +
           demand.per_item * item_count(group);
  }

  /// The largest group whose private memory fits, as far as that is known.
  [[nodiscard]] std::size_t most_items_on_stack() const noexcept;
};

/// How often a launch will run, as far as its caller knows.
enum class Runs : bool { once, repeatedly };

/// Checks and sets the arguments, and settles the size of the groups. The caller holds
/// `kernel.launching` until the driver has taken the launch.
[[nodiscard]] LaunchPlan plan_launch(KernelState& kernel, const Device& device, const Grid& grid,
                                     std::span<const Argument> arguments, Runs runs = Runs::once);

}  // namespace clade::detail
