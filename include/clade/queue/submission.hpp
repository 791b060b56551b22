#pragma once

#include <clade/device/event.hpp>

#include <cstdint>
#include <span>

namespace clade::detail {

/// How far a command has got when the call that enqueues it returns.
enum class Until : std::uint8_t {
  enqueued,  ///< It is in the queue, and has no event.
  flushed,   ///< It is on its way to the device, and has an event.
  finished
};

/// Where a command goes, what it waits for, and when the call returns.
struct Submission {
  Object& queue;
  std::span<const Event> wait_list;
  Until until;
  Origin origin{};  ///< Of its event. If it is not set, the queue's counts.
  /// Whether its event is only for Clade, so that a failure must reach the caller some other way.
  bool hides_event = false;
};

/// A parameter together with the caller's line, for functions whose last parameter is a pack.
template <class T>
struct Located {
  Located(const T& given, Origin caller = Origin::current()) : value(given), origin(caller) {}

  const T& value;
  Origin origin;
};

}  // namespace clade::detail
