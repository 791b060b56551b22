#pragma once

#include "device/progress.hpp"

// One thread that watches the commands for which a driver's callback is costly or may not come.
namespace clade::detail {

/// Calls `handler` on that thread once the command has ended. At exit, such commands get some time
/// to end before any static is destroyed.
void poll_in_background(Progress progress, EndHandler handler, Urgency urgency);

/// Makes that thread look again now.
void wake_poller();

}  // namespace clade::detail
