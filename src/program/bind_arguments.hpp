#pragma once

#include <clade/program/argument.hpp>

#include "program/kernel_state.hpp"

#include <cstddef>
#include <cstdint>
#include <span>

// The caller of these functions holds `kernel.launching`.
namespace clade::detail {

/// The local memory that a launch's arguments ask for, in bytes.
struct LocalDemand {
  std::uint64_t per_group = 0;
  std::uint64_t per_item = 0;
};

/// Checks the arguments against the kernel's signature, converts scalars, and sets all but those
/// that depend on the size of a group.
[[nodiscard]] LocalDemand bind_arguments(KernelState& kernel, std::span<const Argument> arguments);

/// Sets the `LocalPerItem` arguments, for groups of so many work-items.
void bind_local_per_item(KernelState& kernel, std::span<const Argument> arguments,
                         std::size_t group_items);

}  // namespace clade::detail
