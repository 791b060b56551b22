#pragma once

#include "device/completion.hpp"
#include "queue/enqueue.hpp"

#include <memory>
#include <vector>

namespace clade::detail {

using Samplers = std::vector<std::shared_ptr<const Object>>;

/// Calls `give(submission)` for a command that uses these samplers, and keeps them until it has
/// ended. The driver should do that, but PoCL frees a sampler that a queued kernel has yet to read.
template <class Give>
Event keeping_samplers(const Submission& submission, Samplers samplers, const Give& give) {
  if (samplers.empty() || submission.until == Until::finished) return give(submission);
  Event event = give(with_event(submission));
  release_after(event, [samplers = std::move(samplers)] {});
  return event;
}

}  // namespace clade::detail
