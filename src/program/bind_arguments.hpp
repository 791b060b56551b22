#pragma once

#include <clade/program/argument.hpp>

#include "program/kernel_state.hpp"

#include <cstddef>
#include <span>

namespace clade::detail {

/// Checks the arguments against the kernel's signature, converts scalars, and sets them all.
/// `group_size` is the number of work-items in a group, or 0 where the driver will choose it.
/// The caller holds `kernel.launching`.
void bind_arguments(KernelState& kernel, std::span<const Argument> arguments,
                    std::size_t group_size);

}  // namespace clade::detail
