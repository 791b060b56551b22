#pragma once

#include <clade/device/context.hpp>
#include <clade/device/event.hpp>
#include <clade/device/handle.hpp>
#include <clade/queue/commands.hpp>
#include <clade/queue/queue_options.hpp>

#include <concepts>
#include <span>
#include <utility>
#include <vector>

namespace clade {

class QueueAfter;

/// A command queue of one device. `Commands` has the commands that it can run.
class Queue : public Handle<ObjectKind::queue>, public Commands<Queue> {
 public:
  Queue() = default;

  /// A queue on the context's first device, or on the given one.
  explicit Queue(const Context& context, const QueueOptions& options = {},
                 Origin origin = Origin::current());
  Queue(const Context& context, const Device& device, const QueueOptions& options = {},
        Origin origin = Origin::current());

  [[nodiscard]] static Queue retain(raw::cl_command_queue queue, Origin origin = Origin::current());
  [[nodiscard]] static Queue adopt(raw::cl_command_queue queue, Origin origin = Origin::current());
  [[nodiscard]] raw::cl_command_queue native() const;

  [[nodiscard]] Context context() const;
  [[nodiscard]] Device device() const;
  [[nodiscard]] bool is_in_order() const;
  [[nodiscard]] bool is_profiling() const;

  /// Asks the driver: `queue.info<CommandQueueInfo::properties_array>()`.
  template <CommandQueueInfo Query>
  [[nodiscard]] InfoType<Query> info() const {
    return detail::ask<Query>(native());
  }

  /// This queue's commands, each of which first waits for the events. The queue is unchanged.
  [[nodiscard]] QueueAfter after(std::span<const Event> events) const;
  template <std::derived_from<Event>... Events>
  [[nodiscard]] QueueAfter after(const Events&... events) const;

  /// Sends the commands enqueued so far to the device, without waiting.
  void flush() const;
  /// Blocks until the commands enqueued so far have ended. Throws if a failed user event has
  /// cancelled a plain launch, which has no event to tell of that.
  void finish() const;
  /// An event that ends with them.
  Event finish_async(Origin origin = Origin::current()) const { return marker(origin); }

 private:
  friend Commands;

  [[nodiscard]] detail::Submission submission(detail::Until until,
                                              std::span<const Event> wait_list = {}) const {
    return {*detail::HandleAccess::shared(*this), wait_list, until};
  }

  friend class QueueAfter;
};

/// A queue together with a wait list; see `Queue::after`.
class QueueAfter : public Commands<QueueAfter> {
 private:
  friend class Queue;
  friend Commands;

  QueueAfter(Queue queue, std::vector<Event> wait_list) noexcept
      : queue_(std::move(queue)), wait_list_(std::move(wait_list)) {}

  [[nodiscard]] detail::Submission submission(detail::Until until) const {
    return queue_.submission(until, wait_list_);
  }

  Queue queue_;
  std::vector<Event> wait_list_;
};

template <std::derived_from<Event>... Events>
QueueAfter Queue::after(const Events&... events) const {
  return {*this, std::vector<Event>{events...}};
}

}  // namespace clade
