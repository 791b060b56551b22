#pragma once

#include <clade/queue/queue.hpp>

#include "device/object.hpp"
#include "device/owned.hpp"
#include "queue/activity.hpp"
#include "queue/user_event_tracker.hpp"

#include <mutex>

namespace clade::detail {

struct QueueState final : Object {
  QueueState(Context owner, Device target, Owned<raw::cl_command_queue> queue, QueueOptions chosen,
             Origin made_at)
      : Object(ObjectKind::queue, made_at),
        context(std::move(owner)),
        device(std::move(target)),
        native(std::move(queue)),
        options(std::move(chosen)),
        user_events(*this),
        activity(*this) {}

  [[nodiscard]] const void* identity() const noexcept override { return native.get(); }

  Context context;
  Device device;
  SharedQueue native;
  QueueOptions options;
  /// A byte that is filled in the place of an empty command, if the queue is out of order.
  std::once_flag placeholder_made;
  Owned<raw::cl_mem> placeholder;
  UserEventTracker user_events;
  /// Last, since other threads reach the queue through its tail until it is destroyed.
  QueueActivity activity;
};

inline QueueState& state_of(const Queue& queue) { return state_as<QueueState>(queue); }

inline QueueState& queue_of(const Submission& submission) {
  return static_cast<QueueState&>(submission.queue);
}

}  // namespace clade::detail
