#pragma once

#include <clade/queue/command_calls.hpp>

#include "base/trace.hpp"
#include "queue/queue_state.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

// Every command is enqueued through here, except for the launches of repeat_launch.hpp.
namespace clade::detail {

/// What there is to know about a command, apart from its driver call.
struct CommandSpec {
  std::string_view action;              ///< "launch", "write" and so on.
  std::string_view name{};              ///< Of the kernel, if any.
  std::size_t bytes = 0;                ///< How many it transfers.
  std::span<const std::size_t> grid{};  ///< Of a launch.
  bool is_empty = false;                ///< It has no work, so only its place in the order is kept.
  bool can_block = false;               ///< The driver call has a `blocking` parameter.
  HostOwner host_owner{};               ///< Kept until the command has ended.
  Ordering order = Ordering::none;
};

/// The parameters that every `enqueue_*` function has.
struct EnqueueSlots {
  raw::cl_command_queue queue;
  std::uint32_t blocking;
  std::uint32_t wait_count;
  const raw::cl_event* wait_list;
  raw::cl_event* event;
};

/// Refers to a callable that makes the driver call; unlike `std::function`, it never allocates.
class DriverCall {
 public:
  template <class Function>
  DriverCall(const Function& function)
      : function_(&function), invoke_([](const void* target, const EnqueueSlots& slots) {
          return (*static_cast<const Function*>(target))(slots);
        }) {}

  Status operator()(const EnqueueSlots& slots) const { return invoke_(function_, slots); }

 private:
  const void* function_;
  Status (*invoke_)(const void*, const EnqueueSlots&);
};

/// Whether there is nothing to wait for, to watch or to record, as for most launches.
[[nodiscard]] inline bool is_plain(const Submission& submission) {
  return submission.until == Until::enqueued && submission.wait_list.empty() &&
         !queue_of(submission).user_events.is_active() && !is_tracing();
}

/// The same submission, but with an event even if its caller wants none.
[[nodiscard]] inline Submission with_event(Submission submission) {
  submission.hides_event |= submission.until == Until::enqueued;
  submission.until = Until::flushed;
  return submission;
}

/// Makes the call with the submission's wait list, throws if it fails, and then flushes or waits
/// as the submission says. The event is empty unless that is `Until::flushed`.
///
/// If an event in the wait list has already failed, the call is not made, and this throws or
/// returns a failed event.
Event enqueue(const Submission& submission, const CommandSpec& command, DriverCall call);

/// See `UserEventTracker::keep_alive`.
inline void keep_while_held_up(const Submission& submission, const Object& object) {
  queue_of(submission).user_events.keep_alive(submission.wait_list, object);
}

/// Blocks until the commands enqueued so far have ended.
void finish(QueueState& queue);

/// Throws unless `context`, which holds what the command uses, is the queue's.
void require_queue_context(const Submission& submission, const Context& context,
                           const CommandSpec& command, std::string_view what);

/// `launch "saxpy"`, or `write of 64 bytes`.
[[nodiscard]] std::string describe(const CommandSpec& command);

}  // namespace clade::detail
