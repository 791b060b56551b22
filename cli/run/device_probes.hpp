#pragma once

#include <clade/queue.hpp>

#include <optional>

// What `clade run` finds out about a device with kernels of its own.
namespace clade::cli {

/// The bytes a second, read and written together, of the fastest copy that moves this many. Nothing
/// if there is no memory for it. The queue must have profiling.
[[nodiscard]] std::optional<double> copy_speed(const Queue& queue, std::size_t moved_bytes);

/// The local size that the driver gives a small kernel over this grid.
[[nodiscard]] std::vector<std::size_t> drivers_local_size(const Queue& queue, const Grid& grid);

}  // namespace clade::cli
