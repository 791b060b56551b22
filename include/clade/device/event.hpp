#pragma once

#include <clade/async/future.hpp>
#include <clade/device/context.hpp>
#include <clade/device/handle.hpp>

#include <cstdint>
#include <utility>

namespace clade {

/// When a command passed each stage, in nanoseconds on its device's clock.
struct EventTimes {
  std::uint64_t queued_ns = 0;
  std::uint64_t submitted_ns = 0;
  std::uint64_t started_ns = 0;
  std::uint64_t ended_ns = 0;

  /// How long the command ran.
  [[nodiscard]] std::uint64_t duration_ns() const noexcept { return ended_ns - started_ns; }
};

class Event;

/// The end of an event's command, as a future.
[[nodiscard]] Future<void> to_future(const Event& event);

/// The progress of one command. Dropping an event neither waits for nor cancels the command.
class Event : public Handle<ObjectKind::event> {
 public:
  Event() = default;

  [[nodiscard]] static Event retain(raw::cl_event event, Origin origin = Origin::current());
  [[nodiscard]] static Event adopt(raw::cl_event event, Origin origin = Origin::current());
  [[nodiscard]] raw::cl_event native() const;

  /// Whether the command has ended, well or badly.
  [[nodiscard]] bool ready() const;

  /// Blocks until the command has ended, and throws if it failed.
  void wait() const;

  /// Waits, and gives the command's times. Its queue must have `QueueOptions().profiling()`.
  [[nodiscard]] EventTimes times() const;

  /// Asks the driver: `event.info<EventInfo::command_type>()`, or for one time of `ProfilingInfo`.
  template <auto Query>
    requires(std::same_as<decltype(Query), EventInfo> ||
             std::same_as<decltype(Query), ProfilingInfo>)
  [[nodiscard]] InfoType<Query> info() const {
    return detail::ask<Query>(native_for_queries());
  }

  /// Calls `function` on the executor once the command has succeeded; see `Future::then`.
  template <class Function>
  auto then(Function function) const {
    return to_future(*this).then(std::move(function));
  }

  /// Suspends a coroutine until the command has ended, and throws there if it failed.
  detail::FutureAwaiter<void> operator co_await() const;

 protected:
  explicit Event(std::shared_ptr<detail::Object> object) noexcept : Handle(std::move(object)) {}

 private:
  /// The native handle, for a use that cannot end the event.
  [[nodiscard]] raw::cl_event native_for_queries() const;
};

/// An event that the host ends, to hold commands back until then. One that loses its last
/// handle before it has ended fails.
class UserEvent : public Event {
 public:
  UserEvent() = default;
  explicit UserEvent(const Context& context, Origin origin = Origin::current());

  /// These throw unless it is a user event. Others may end it too, so dropping it fails nothing.
  [[nodiscard]] static UserEvent retain(raw::cl_event event, Origin origin = Origin::current());
  [[nodiscard]] static UserEvent adopt(raw::cl_event event, Origin origin = Origin::current());

  /// Lets the commands that wait for this event run.
  void complete() const;

  /// Ends the event with an error, which must be a negative status. The commands behind it fail
  /// with the same status.
  void fail(Status status = Status::invalid_operation) const;
};

}  // namespace clade
