#pragma once

#include "device/completion.hpp"
#include "queue/enqueue.hpp"

#include <memory>
#include <vector>

// The arguments that Clade keeps alive for a launch, since the driver does not.
namespace clade::detail {

using KeptObjects = std::vector<std::shared_ptr<const Object>>;

/// OpenCL puts off freeing a queue only for its own commands. It should do so for a sampler, but
/// PoCL frees one that a queued kernel has yet to read.
[[nodiscard]] inline bool needs_keeping(const Object& argument) noexcept {
  return argument.kind() == ObjectKind::sampler || argument.kind() == ObjectKind::device_queue;
}

/// Calls `give(submission)` for a command that uses these objects, and keeps them until its end.
template <class Give>
Event keeping(const Submission& submission, KeptObjects objects, const Give& give) {
  if (objects.empty() || submission.until == Until::finished) return give(submission);
  Event event = give(with_event(submission));
  release_after(event, [objects = std::move(objects)] {});
  return event;
}

}  // namespace clade::detail
