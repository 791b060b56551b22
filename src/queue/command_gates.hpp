#pragma once

#include "device/gate.hpp"
#include "queue/enqueue.hpp"

#include <span>
#include <vector>

// How user events bear on a command that is being given.
namespace clade::detail {

/// The user events that may still fail a command.
struct CommandGates {
  Gates own;   ///< Those that it is known to be behind.
  Gates near;  ///< Those too, and all that hold up its queue.
  /// Set if an event in its wait list has failed already.
  Status failure = Status::success;
  std::shared_lock<std::shared_mutex> no_failures;
};

[[nodiscard]] CommandGates find_gates(QueueState& queue, std::span<const Event> wait_list,
                                      Ordering order);

/// The events that the driver is told to wait for: those asked for, and the brakes of `own`.
[[nodiscard]] std::vector<raw::cl_event> native_wait_list(const Submission& submission,
                                                          Ordering order, const Gates& own);

/// Those of `own` whose failure would cancel the command while another that it waits for may still
/// be to end. It is empty unless the driver `uses_cancelled_events`.
[[nodiscard]] Gates gates_with_other_causes(QueueState& queue, std::span<const Event> wait_list,
                                            const Gates& own);

}  // namespace clade::detail
