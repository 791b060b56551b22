#pragma once

#include "device/completion.hpp"
#include "queue/enqueue.hpp"

#include <memory>
#include <vector>

// The arguments that Clade keeps alive for a launch, since the driver does not.
namespace clade::detail {

using KeptObjects = std::vector<std::shared_ptr<const Object>>;

/// OpenCL defers freeing a queue only for its own commands. It should do so for a sampler, but
/// PoCL frees one that a queued kernel has yet to read.
[[nodiscard]] inline bool needs_keeping(const Object& argument) noexcept {
  return argument.kind() == ObjectKind::sampler || argument.kind() == ObjectKind::device_queue;
}

/// Calls `enqueue_command(submission)` for a command that uses these objects, and keeps them until
/// its end.
template <class Enqueue>
Event keeping(const Submission& submission, KeptObjects objects, const Enqueue& enqueue_command) {
  if (objects.empty() || submission.until == Until::finished) return enqueue_command(submission);
  Event event = enqueue_command(with_event(submission));
  release_after(event, [objects = std::move(objects)] {});
  return event;
}

}  // namespace clade::detail
