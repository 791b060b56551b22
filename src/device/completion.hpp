#pragma once

#include <clade/device/event.hpp>

// How the end of a command reaches the host.
namespace clade::detail {

/// Blocks until the command has ended, and throws if it failed.
void wait_for(const Event& event);

/// Destroys `holder` when the command has ended, and never on a driver's thread.
void release_after(const Event& event, Work holder);

/// Ends a user event, and its future.
void end_user_event(const UserEvent& event, Status status);

}  // namespace clade::detail
