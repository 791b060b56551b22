#pragma once

#include <clade/queue/submission.hpp>

namespace clade {

namespace detail {

Event marker(const Submission& submission);
Event barrier(const Submission& submission);

}  // namespace detail

/// Commands that do no work, and only mark a place in the queue.
template <class Target>
class OrderCommands {
 public:
  /// An event that ends with all earlier commands. With a wait list, it ends with those events
  /// (and, in an in-order queue, with all earlier commands too).
  Event marker(Origin origin = Origin::current()) const {
    return detail::marker(detail::flushed(*this, origin));
  }

  /// A marker that also holds all later commands back, in an out-of-order queue too.
  Event barrier(Origin origin = Origin::current()) const {
    return detail::barrier(detail::flushed(*this, origin));
  }

 private:
  friend Target;
  friend Commands<Target>;

  OrderCommands() = default;
};

}  // namespace clade
