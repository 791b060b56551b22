#include "device/progress.hpp"

#include <clade/raw/generated/core_functions.hpp>

#include "base/exit.hpp"
#include "base/system.hpp"
#include "device/poller.hpp"
#include "device/query.hpp"

#include <algorithm>
#include <thread>
#include <tuple>

namespace clade::detail {
namespace {

using namespace std::chrono_literals;

// A wait up to this long never sleeps, since waking costs 50 us or more.
constexpr std::chrono::nanoseconds short_wait = 10ms;

std::optional<bool> polling_choice() {
  const std::optional<std::string> choice = environment_variable("CLADE_WAIT");
  if (choice == "poll" || choice == "driver") return choice == "poll";
  if (choice) log(LogLevel::warning, "CLADE_WAIT={} is neither poll nor driver", *choice);
  return std::nullopt;
}

template <class Condition>
void poll_until(const Condition& is_done, std::chrono::nanoseconds spin) {
  const auto start = std::chrono::steady_clock::now();
  while (!is_done()) {
    const auto pause = polling_pause(std::chrono::steady_clock::now() - start, spin);
    if (pause == 0ns) {
      std::this_thread::yield();
    } else {
      std::this_thread::sleep_for(pause);
    }
  }
}

void on_event_ended(raw::cl_event /*event*/, std::int32_t status, void* context) noexcept {
  const std::unique_ptr<EndHandler> handler(static_cast<EndHandler*>(context));
  (*handler)(Status{std::min(status, 0)});
}

// Only for a driver that needs it: Mesa 22 calls back with the event locked, and would hang.
void ask_how_event_ended(raw::cl_event event, std::int32_t status, void* context) noexcept {
  if (status >= 0) {
    std::ignore = raw::get_event_info(event, raw::EventInfo::command_execution_status,
                                      sizeof(status), &status, nullptr);
  }
  on_event_ended(event, status, context);
}

bool set_end_callback(const Progress& progress, const EndHandler& handler) {
  auto context = std::make_unique<EndHandler>(handler);
  const auto callback = progress.callback_hides_failure ? ask_how_event_ended : on_event_ended;
  constexpr auto when = static_cast<std::int32_t>(raw::ExecutionStatus::complete);
  if (raw::set_event_callback(progress.event.get(), when, callback, context.get()) !=
      Status::success) {
    return false;
  }
  std::ignore = context.release();  // The callback owns it now.
  return true;
}

Status wait_in_driver(raw::cl_event event) { return raw::wait_for_events(1, &event); }

}  // namespace

bool driver_spins(const DriverFacts& driver) {
  static const std::optional<bool> choice = polling_choice();
  return choice.value_or(driver.spins_while_waiting);
}

std::chrono::nanoseconds polling_pause(std::chrono::nanoseconds waited,
                                       std::chrono::nanoseconds spin) {
  return waited < spin ? 0ns : std::clamp<std::chrono::nanoseconds>(waited / 64, 20us, 1ms);
}

std::optional<Status> Progress::outcome() const {
  const std::int32_t status = execution_status(event.get());
  if (status > 0) return std::nullopt;
  // By OpenCL's rules, only a wait makes what the command wrote visible to the host.
  if (status == 0) std::ignore = wait_in_driver(event.get());
  // Intel's runtime reports a command that it has cancelled as complete.
  const Status cause = user_events.first_failure();
  if (cause != Status::success) return cause;
  return status == 0 && host_outcome ? host_outcome->load() : Status{status};
}

void Progress::flush() const {
  if (is_flush_deferred) return;
  if (execution_status(event.get()) != static_cast<std::int32_t>(raw::ExecutionStatus::queued)) {
    return;
  }
  const SharedQueue kept = queue ? queue->lock() : nullptr;
  auto* const native = queue ? kept.get()
                             : query<raw::cl_command_queue>(raw::get_event_info, event.get(),
                                                            raw::EventInfo::command_queue);
  if (native != nullptr) raw::check(flush_or_wait(native), "flush an event's queue");
}

Status Progress::flush_or_wait(raw::cl_command_queue through) const {
  const Status flushed = raw::flush(through);
  if (flushed == Status::success) return flushed;
  if (user_events.any_pending() || user_events.first_failure() != Status::success) return flushed;
  return wait_in_driver(event.get());
}

Status Progress::wait() const {
  std::optional<Status> status;
  const auto has_ended = [&] { return (status = outcome()).has_value(); };
  if (!user_events.empty())
    poll_until([&] { return has_ended() || !user_events.any_pending(); }, 0ns);
  if (driver_spins || is_flush_deferred || user_events.first_failure() != Status::success) {
    poll_until(has_ended, driver_spins ? short_wait : 0ns);
  }
  if (status) return *status;

  const Status waited = wait_in_driver(event.get());
  // The event's own status says more than the wait's, and some drivers report only there.
  const Status own = outcome().value_or(Status::success);
  return own != Status::success ? own : waited;
}

void Progress::when_ended(EndHandler handler, Urgency urgency) const {
  // Oclgrind never calls back for a command that has ended.
  if (const std::optional<Status> status = outcome()) {
    handler(*status);
    return;
  }
  if (host_outcome) {
    handler = [inner = std::move(handler), own = host_outcome](Status status) {
      inner(status == Status::success ? own->load() : status);
    };
  }
  const bool prefers_polling = (driver_spins || may_be_cancelled) && !is_exiting();
  if (prefers_polling || !set_end_callback(*this, handler)) {
    poll_in_background(*this, std::move(handler), urgency);
  }
}

}  // namespace clade::detail
