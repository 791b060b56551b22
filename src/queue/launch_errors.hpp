#pragma once

#include <clade/queue/grid.hpp>

#include "program/kernel_state.hpp"

namespace clade::detail {

/// Throws for a launch that the driver refused, with the reason where the grid shows one.
[[noreturn]] void throw_launch_refused(const KernelState& kernel, const Device& device,
                                       const Grid& grid, Status status);

}  // namespace clade::detail
