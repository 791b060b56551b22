#pragma once

#include "queue/launch_plan.hpp"
#include "queue/queue_state.hpp"

// The short way for a plain launch. After a GPU driver's own call the processor's caches are cold,
// so the full checks cost several times what their length suggests.
namespace clade::detail {

/// Notes a launch that the driver has taken, unless its arguments needed more than setting. The
/// caller holds `kernel.launching`.
void remember_launch(KernelState& kernel, const QueueState& queue, const Grid& grid,
                     const LaunchPlan& plan, std::span<const Argument> arguments);

/// Enqueues a launch that is like the one noted, without an event. False if it is not like it.
[[nodiscard]] bool repeat_launch(KernelState& kernel, QueueState& queue, const Grid& grid,
                                 std::span<const Argument> arguments);

}  // namespace clade::detail
