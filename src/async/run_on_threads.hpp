#pragma once

#include <cstddef>
#include <functional>

namespace clade::detail {

/// Calls `work(0)` on this thread and the other numbers on the pool, waits, and rethrows the first
/// failure. A call that has not begun when this thread's ends is dropped, so each must go on taking
/// from a common supply until that is empty.
void run_on_threads(std::size_t threads, const std::function<void(std::size_t thread)>& work);

}  // namespace clade::detail
