#pragma once

#include <clade/async/future.hpp>

#include "raw/check.hpp"

#include <memory>
#include <tuple>

namespace clade::detail {

/// A future that a destructor callback makes ready. `set_callback` is the native function that
/// registers one.
template <class SetCallback, class Native>
Future<void> watch_destruction(SetCallback set_callback, Native native) {
  auto promise = std::make_unique<Promise<void>>();
  Future<void> future = promise->future();
  const auto on_destroyed = [](Native /*gone*/, void* kept) noexcept {
    std::unique_ptr<Promise<void>>(static_cast<Promise<void>*>(kept))->set_from([] {});
  };
  raw::check(set_callback(native, on_destroyed, promise.get()), "watch for a destruction");
  std::ignore = promise.release();  // The callback owns it now.
  return future;
}

}  // namespace clade::detail
