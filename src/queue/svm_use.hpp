#pragma once

#include "memory/svm_state.hpp"
#include "queue/enqueue.hpp"

#include <span>

namespace clade::detail {

/// `enqueue`, for a command that uses these blocks: they must be from the queue's context, and
/// none is freed before the command has ended.
Event enqueue_on_svm(const Submission& submission, std::span<const SvmState* const> blocks,
                     const CommandSpec& command, DriverCall call);

}  // namespace clade::detail
