#include <clade/base/log.hpp>
#include <clade/gl/acquired.hpp>
#include <clade/raw/generated/extension_functions.hpp>

#include "base/fork.hpp"
#include "gl/copying.hpp"
#include "queue/cross_queue.hpp"
#include "queue/enqueue.hpp"

#include <exception>
#include <utility>

namespace clade::gl {
namespace {

using States = std::vector<std::shared_ptr<detail::GlObjectState>>;

void require_unchanged(std::string_view verb, const detail::GlObjectState& state) {
  if (examine(verb, state.object) == state.storage) return;
  throw ArgumentError(fmt::format("{} {}: its size or format has changed; share it anew", verb,
                                  to_string(state.object)),
                      Status::invalid_gl_object);
}

void require_acquirable(const Queue& queue, const detail::GlObjectState& state) {
  if (state.context != queue.context()) {
    throw ArgumentError(
        fmt::format("acquire {}: it is shared with another context than the queue's",
                    to_string(state.object)),
        Status::invalid_context);
  }
  require_unchanged("acquire", state);
}

// Such a driver orders acquiring and releasing with the current OpenGL context by itself.
bool orders_implicitly(const Queue& queue) { return queue.device().supports("cl_khr_gl_event"); }

std::vector<raw::cl_mem> zero_copy_natives(const States& states) {
  std::vector<raw::cl_mem> natives;
  for (const auto& state : states) {
    if (state->is_zero_copy) natives.push_back(state->memory.native());
  }
  return natives;
}

void enqueue_handover(const Queue& queue, const std::vector<raw::cl_mem>& natives,
                      const char* action,
                      decltype(&raw::Extensions::enqueue_acquire_gl_objects) command) {
  const raw::Extensions functions(queue.device().platform().native());
  detail::enqueue(
      {.queue = detail::state_of(queue), .wait_list = {}, .until = detail::Until::enqueued},
      {.action = action}, [&](const detail::EnqueueSlots& slots) {
        return (functions.*command)(slots.queue, static_cast<std::uint32_t>(natives.size()),
                                    natives.data(), slots.wait_count, slots.wait_list, slots.event);
      });
}

/// On an out-of-order queue, makes later commands wait for the earlier ones.
void keep_order(const Queue& queue) {
  if (!queue.is_in_order()) queue.barrier();
}

/// Commands on other queues, such as a stream's, may have used the objects too.
void follow_users(std::string_view action, const Queue& queue, const States& states) {
  for (const auto& state : states) {
    const MemoryObject& memory = state->memory;
    follow_other_queues(action, queue,
                        memory.image() ? *detail::shared_state_of(memory.image())
                                       : *detail::shared_state_of(memory.buffer()),
                        detail::MemoryUse::write);
  }
}

void acquire_all(const Queue& queue, const States& states) {
  keep_order(queue);
  for (const auto& state : states) {
    if (!state->is_zero_copy) copy_from_opengl(queue, *state);
  }
  const std::vector<raw::cl_mem> natives = zero_copy_natives(states);
  if (natives.empty()) return;
  if (!orders_implicitly(queue)) glFinish();
  enqueue_handover(queue, natives, "acquire OpenGL's objects",
                   &raw::Extensions::enqueue_acquire_gl_objects);
  keep_order(queue);
}

void release_all(const Queue& queue, const States& states) {
  follow_users("release OpenGL's objects", queue, states);
  keep_order(queue);
  if (const std::vector<raw::cl_mem> natives = zero_copy_natives(states); !natives.empty()) {
    enqueue_handover(queue, natives, "release OpenGL's objects",
                     &raw::Extensions::enqueue_release_gl_objects);
    orders_implicitly(queue) ? queue.flush() : queue.finish();
  }
  // If copying one object back fails, the others must still be copied.
  std::exception_ptr failure;
  for (const auto& state : states) {
    if (state->is_zero_copy || state->access == MemoryAccess::read_only) continue;
    try {
      require_direct_state_access("release OpenGL's objects");
      require_unchanged("release", *state);
      copy_to_opengl(queue, *state);
    } catch (const Error&) {
      if (!failure) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace

Acquired::Acquired(Queue queue, const std::vector<SharedObject>& objects)
    : queue_(std::move(queue)) {
  require_direct_state_access("acquire OpenGL's objects");
  states_.reserve(objects.size());
  try {
    for (const SharedObject& object : objects) {
      detail::GlObjectState& state = object.state();
      require_acquirable(queue_, state);
      if (state.is_acquired.exchange(true)) {
        throw ArgumentError(
            fmt::format("acquire {}: it is acquired already", to_string(state.object)));
      }
      states_.push_back(object.state_);
    }
    acquire_all(queue_, states_);
  } catch (...) {
    for (const auto& state : states_) state->is_acquired = false;
    throw;
  }
}

Acquired::~Acquired() {
  if (detail::is_forked_child()) return;
  try {
    release();
  } catch (const std::exception& error) {
    log_message(LogLevel::error, error.what());
  }
}

void Acquired::release() {
  const States states = std::exchange(states_, {});
  for (const auto& state : states) state->is_acquired = false;
  if (!states.empty()) release_all(queue_, states);
}

}  // namespace clade::gl
