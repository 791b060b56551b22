#include "ops/buffer_call.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "memory/buffer_state.hpp"
#include "ops/executor.hpp"
#include "queue/cross_queue.hpp"

namespace clade::ops {
namespace {

void follow_other_queues(const BufferCall& call, const Queue& queue) {
  for (const AnyBuffer& buffer : call.buffers) {
    if (!buffer) continue;
    const bool is_output = std::ranges::find(call.outputs, buffer) != call.outputs.end();
    detail::follow_other_queues(call.action, queue, detail::state_of(buffer),
                                is_output ? detail::MemoryUse::write : detail::MemoryUse::read);
  }
}

}  // namespace

Event enqueue(const Stream& stream, BufferCall call, std::span<const Event> wait_list) {
  std::vector<Argument> slots;
  for (const AnyBuffer& buffer : call.buffers) {
    if (buffer && buffer.context().native() != stream.context().native()) {
      throw ArgumentError(
          fmt::format("{}: a buffer belongs to another context than the stream", call.action),
          Status::invalid_context);
    }
    slots.push_back(buffer ? Argument::buffer(buffer, {}) : Argument());
  }
  slots.insert(slots.end(), call.scalars.begin(), call.scalars.end());
  // No graph's key starts below zero.
  std::vector<std::int64_t> key{-1};
  graph::write_text_key(call.action, key);
  key.insert(key.end(), call.key.begin(), call.key.end());

  detail::StreamState& state = detail::StreamState::of(stream);
  const auto lock = state.lock();
  Executor& executor = Executor::of(state);
  executor.run_in_groups_that_fit([&] {
    const BuiltPlan& built = executor.find(
        key, {}, [&] { return compiler::Plan{{compiler::Step{executor.fit(call.plan)}}}; });
    if (wait_list.empty()) {
      follow_other_queues(call, state.queue());
    } else {
      state.queue().after(wait_list).marker();
    }
    executor.launch(built, 0, slots);
  });
  return state.queue().marker();
}

}  // namespace clade::ops
