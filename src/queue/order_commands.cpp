#include <clade/queue/command_calls.hpp>

#include "queue/enqueue.hpp"

namespace clade::detail {

Event barrier(const Submission& submission) {
  return enqueue(submission, {.action = "barrier", .order = Ordering::barrier},
                 [](const EnqueueSlots& slots) {
                   return raw::enqueue_barrier_with_wait_list(slots.queue, slots.wait_count,
                                                              slots.wait_list, slots.event);
                 });
}

}  // namespace clade::detail
