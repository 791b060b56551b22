#pragma once

#include "device/progress.hpp"
#include "queue/enqueue.hpp"

#include <cstdint>

// Turns commands into the spans of base/trace.hpp.
namespace clade::detail {

/// Reports the command some time after it has ended. `issued` is from just before it was enqueued.
void record_command(QueueState& queue, const CommandSpec& command, const Progress& progress,
                    std::int64_t issued);

/// Reports the recorded commands that have ended.
void report_ended_commands();

/// Blocks until the recorded commands have ended, but for those behind a user event.
void wait_for_recorded_commands();

}  // namespace clade::detail
