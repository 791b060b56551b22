#pragma once

#include <clade/async/executor.hpp>

#include <memory>

namespace clade::detail {

/// The built-in executor. Clade's own background work, such as builds, runs here even when the
/// user has set another executor.
///
/// When the process exits, work that is running gets some time to end before any static is
/// destroyed, and work that has not begun is dropped.
const std::shared_ptr<Executor>& thread_pool();

}  // namespace clade::detail
