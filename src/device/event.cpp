#include <clade/device/event.hpp>

#include "device/completion.hpp"
#include "device/event_state.hpp"
#include "device/query.hpp"

namespace clade {
namespace {

detail::Owned<raw::cl_event> create_native_user_event(const Context& context) {
  Status status{};
  detail::Owned<raw::cl_event> event(raw::create_user_event(context.native(), &status));
  raw::check(status, "create a user event");
  return event;
}

std::uint64_t stage_time(raw::cl_event event, raw::ProfilingInfo stage) {
  std::uint64_t time = 0;
  const Status status = raw::get_event_profiling_info(event, stage, sizeof(time), &time, nullptr);
  if (status == Status::profiling_info_not_available) {
    throw Error(
        "read an event's times: none were recorded; make its queue with QueueOptions().profiling()",
        status);
  }
  raw::check(status, "read an event's times");
  return time;
}

}  // namespace

Event Event::retain(raw::cl_event event, Origin origin) {
  return adopt(detail::retained(event), origin);
}

Event Event::adopt(raw::cl_event event, Origin origin) {
  return detail::make_handle<Event, detail::EventState>(detail::adopted(event), origin);
}

raw::cl_event Event::native() const { return detail::state_of(*this).native.get(); }

bool Event::ready() const { return detail::execution_status(native()) <= 0; }

void Event::wait() const { detail::wait_for(*this); }

EventTimes Event::times() const {
  wait();
  return {.queued_ns = stage_time(native(), raw::ProfilingInfo::queued),
          .submitted_ns = stage_time(native(), raw::ProfilingInfo::submit),
          .started_ns = stage_time(native(), raw::ProfilingInfo::start),
          .ended_ns = stage_time(native(), raw::ProfilingInfo::end)};
}

detail::FutureAwaiter<void> Event::operator co_await() const {
  return detail::FutureAwaiter<void>(to_future(*this));
}

UserEvent::UserEvent(const Context& context, Origin origin)
    : Event(std::make_shared<detail::EventState>(create_native_user_event(context), origin)) {}

void UserEvent::complete() const { detail::end_user_event(*this, Status::success); }

void UserEvent::fail(Status status) const {
  if (status >= Status::success) {
    throw ArgumentError(fmt::format("fail a user event: {} is not an error", to_string(status)));
  }
  detail::end_user_event(*this, status);
}

}  // namespace clade
