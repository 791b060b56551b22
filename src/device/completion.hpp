#pragma once

#include <clade/device/event.hpp>

#include <memory>

// How the end of a command reaches the host.
namespace clade::detail {

/// Blocks until the command has ended, and throws if it failed.
void wait_for(const Event& event);

/// Keeps host memory alive until the command has ended, whether or not its event is kept.
void keep_until_ended(const Event& event, const std::shared_ptr<const void>& owner);

/// Ends a user event, and its future.
void end_user_event(const UserEvent& event, Status status);

}  // namespace clade::detail
