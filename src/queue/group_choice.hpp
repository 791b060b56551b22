#pragma once

#include "queue/launch_plan.hpp"

#include <cstddef>
#include <span>

namespace clade::detail {

/// A group size that divides the grid and has at most `most_items` work-items, or else one.
///
/// PoCL takes some 140 ms to compile a kernel for each new group size, so the answer comes from a
/// short list: powers of four up to 256. Only a grid so large that tiny groups would soon cost
/// more than that gets another divisor.
[[nodiscard]] GroupSize choose_group(std::span<const std::size_t> global_sizes,
                                     const DeviceLimits& device, std::uint32_t device_width,
                                     std::size_t most_items);

}  // namespace clade::detail
