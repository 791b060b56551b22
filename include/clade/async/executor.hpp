#pragma once

#include <clade/async/work.hpp>

#include <memory>

namespace clade {

/// Where coroutines resume and continuations run. Derive from it to use your own event loop.
class Executor {
 public:
  virtual ~Executor() = default;

  /// Arranges for `work` to run once. This is called on any thread, a driver's too, so it must
  /// not throw, block, or run `work` itself.
  virtual void post(Work work) = 0;
};

/// The executor in use: at first a pool of threads that grows whenever all of them are busy, so
/// that a coroutine may block.
[[nodiscard]] std::shared_ptr<Executor> executor();

/// Replaces the executor for awaits and continuations that begin from now on, and returns the
/// previous one. Null brings back the pool.
std::shared_ptr<Executor> set_executor(std::shared_ptr<Executor> replacement);

}  // namespace clade
