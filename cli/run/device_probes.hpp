#pragma once

#include <clade/queue.hpp>

#include <optional>

// What `clade run` finds out about a device with kernels of its own.
namespace clade::cli {

/// The best bandwidth of a copy that moves this many bytes, in bytes read plus written per second.
/// Empty if there is no memory for the copy. The queue must have profiling.
[[nodiscard]] std::optional<double> copy_speed(const Queue& queue, std::size_t moved_bytes);

/// The local size that the driver gives a small kernel over this grid.
[[nodiscard]] std::vector<std::size_t> driver_local_size(const Queue& queue, const Grid& grid);

}  // namespace clade::cli
