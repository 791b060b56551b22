#include "queue/command_gates.hpp"

#include "device/device_state.hpp"
#include "device/event_state.hpp"

#include <algorithm>

namespace clade::detail {

CommandGates find_gates(QueueState& queue, std::span<const Event> wait_list, Ordering order) {
  CommandGates gates;
  if (wait_list.empty() && !queue.activity.may_be_gated()) return gates;
  gates.no_failures = Gate::put_off_failures();
  queue.activity.outlast_cancellation();
  for (const Event& event : wait_list) {
    const Progress& progress = state_of(event).progress;
    merge_gates(gates.own, progress.gates);
    const Status outcome = progress.outcome().value_or(first_failure(progress.gates));
    if (outcome != Status::success) gates.failure = outcome;
  }
  std::erase_if(gates.own, [](const auto& gate) { return gate->status() == 0; });
  gates.near = queue.activity.pending_gates();
  merge_gates(gates.near, gates.own);
  const bool follows_all =
      queue.options.is_in_order() || (order != Ordering::none && wait_list.empty());
  merge_gates(gates.own, follows_all ? gates.near : queue.activity.barrier_gates());
  if (gates.near.empty()) gates.no_failures.unlock();
  return gates;
}

std::vector<raw::cl_event> native_wait_list(const Submission& submission, Ordering order,
                                            const Gates& own) {
  std::vector<raw::cl_event> natives;
  natives.reserve(submission.wait_list.size());
  for (const Event& event : submission.wait_list) {
    natives.push_back(state_of(event).progress.event.get());
  }
  // Out of order, a marker or barrier waits for all earlier commands only if its list is empty.
  if (order != Ordering::none && natives.empty() && !queue_of(submission).options.is_in_order()) {
    return natives;
  }
  for (const auto& gate : own) {
    if (gate->brake() != nullptr) natives.push_back(gate->brake());
  }
  return natives;
}

Gates gates_with_other_causes(QueueState& queue, std::span<const Event> wait_list,
                              const Gates& own) {
  if (own.empty() || !driver_of(queue.device).uses_cancelled_events) return {};
  const Gates ahead = queue.options.is_in_order() ? queue.activity.pending_gates() : Gates();
  Gates found = own;
  std::erase_if(found, [&](const auto& gate) {
    const auto falls_with_it = [&](const Event& event) {
      const Progress& progress = state_of(event).progress;
      return std::ranges::count(progress.gates, gate) != 0 || progress.outcome().has_value();
    };
    return (!queue.activity.may_be_busy() || std::ranges::count(ahead, gate) != 0) &&
           std::ranges::all_of(wait_list, falls_with_it);
  });
  return found;
}

}  // namespace clade::detail
