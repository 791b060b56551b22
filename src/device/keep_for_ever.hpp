#pragma once

#include "base/immortal.hpp"
#include "device/owned.hpp"

#include <mutex>
#include <vector>

namespace clade::detail {

/// Adds a reference that is never released, to an object that a driver cannot free safely. It stays
/// listed here, or else a leak checker would report it to the user.
template <class Native>
void keep_for_ever(Native native) {
  struct Kept {
    std::mutex mutex;
    std::vector<Native> natives;
  };
  auto& kept = immortal<Kept>();
  const std::scoped_lock lock(kept.mutex);
  kept.natives.push_back(retained(native));
}

}  // namespace clade::detail
