#pragma once

#include <clade/queue/queue.hpp>

#include <span>

namespace clade {

/// The grid that `queue.launch` would now pass to the driver: rounded up if that was asked for, and
/// with its local size. It has none if the driver chooses and does not tell. Nothing is launched.
[[nodiscard]] Grid settled_grid(const Queue& queue, const Kernel& kernel, const Grid& grid,
                                std::span<const Argument> arguments);

}  // namespace clade
