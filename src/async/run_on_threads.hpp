#pragma once

#include <cstddef>
#include <functional>

namespace clade::detail {

/// Calls `work(0)` on this thread and `work(1)` to `work(threads - 1)` on the pool. It waits for
/// them, and rethrows the first failure. A call that has not begun when `work(0)` returns is
/// skipped, so every call must take tasks from a shared queue until that is empty.
void run_on_threads(std::size_t threads, const std::function<void(std::size_t thread)>& work);

}  // namespace clade::detail
