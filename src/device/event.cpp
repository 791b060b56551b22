#include <clade/device/event.hpp>

#include "base/exit.hpp"
#include "device/completion.hpp"
#include "device/context_state.hpp"
#include "device/event_state.hpp"
#include "device/query.hpp"

#include <algorithm>

namespace clade {
namespace {

detail::Progress user_event_progress(const std::shared_ptr<detail::TrackedUserEvent>& tracked) {
  return {.event = tracked->event(),
          .user_events = detail::UserEventSet(tracked),
          .may_be_cancelled = true};
}

std::shared_ptr<detail::EventState> create_user_event_state(const Context& context, Origin origin) {
  const auto tracked =
      std::make_shared<detail::TrackedUserEvent>(context.native(), detail::driver_of(context));
  auto state = detail::make_state<detail::EventState>(user_event_progress(tracked), origin);
  state->user_event = tracked;
  return state;
}

// Clade cannot tell what a command that other code enqueued is waiting for.
detail::Progress foreign_progress(const detail::SharedEvent& event) {
  const auto type = detail::query<raw::CommandType>(raw::get_event_info, event.get(),
                                                    raw::EventInfo::command_type);
  if (type == raw::CommandType::user) {
    return user_event_progress(std::make_shared<detail::TrackedUserEvent>(event));
  }
  const auto devices = detail::query<std::vector<raw::cl_device_id>>(
      raw::get_context_info,
      detail::query<raw::cl_context>(raw::get_event_info, event.get(), raw::EventInfo::context),
      raw::ContextInfo::devices);
  std::vector<detail::DriverFacts> drivers(devices.size());
  std::ranges::transform(devices, drivers.begin(), detail::read_driver_facts);
  return {.event = event,
          .driver_spins = std::ranges::any_of(drivers, detail::driver_spins),
          .callback_hides_failure = drivers.front().callback_hides_failure,
          .may_be_cancelled = true};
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

detail::EventState::~EventState() {
  try {
    if (user_event && !user_event->is_foreign() && !is_exiting()) {
      user_event->end(Status::invalid_event);
    }
  } catch (const std::exception& error) {
    log(LogLevel::warning, "release a user event: {}", error.what());
  }
}

Event Event::retain(raw::cl_event event, Origin origin) {
  return adopt(detail::retained(event), origin);
}

Event Event::adopt(raw::cl_event event, Origin origin) {
  return detail::make_handle<Event, detail::EventState>(foreign_progress(detail::adopted(event)),
                                                        origin);
}

raw::cl_event Event::native() const {
  if (const auto& tracked = detail::state_of(*this).user_event) tracked->release_guard_event();
  return native_for_queries();
}

raw::cl_event Event::native_for_queries() const {
  return detail::state_of(*this).progress.event.get();
}

bool Event::ready() const { return detail::state_of(*this).progress.outcome().has_value(); }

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
    : Event(create_user_event_state(context, origin)) {}

UserEvent UserEvent::retain(raw::cl_event event, Origin origin) {
  return adopt(detail::retained(event), origin);
}

UserEvent UserEvent::adopt(raw::cl_event event, Origin origin) {
  const Event wrapped = Event::adopt(event, origin);
  detail::EventState& state = detail::state_of(wrapped);
  if (state.progress.user_events.empty()) {
    throw ArgumentError("wrap a user event: it is a command's event", Status::invalid_event);
  }
  state.user_event = *state.progress.user_events.begin();
  return detail::HandleAccess::wrap<UserEvent>(detail::HandleAccess::shared(wrapped));
}

void UserEvent::complete() const { detail::end_user_event(*this, Status::success); }

void UserEvent::fail(Status status) const {
  if (status >= Status::success) {
    throw ArgumentError(fmt::format("fail a user event: {} is not an error", to_string(status)));
  }
  detail::end_user_event(*this, status);
}

}  // namespace clade
