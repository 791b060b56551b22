#pragma once

#include <clade/memory/memory_object.hpp>

#include "gl/object.hpp"

#include <atomic>

namespace clade::detail {

/// What the handles of a shared object share.
struct GlObjectState {
  gl::ObjectName object;
  gl::Storage storage;  ///< As it was when it was shared.
  Context context;
  MemoryAccess access{};
  MemoryObject memory;  ///< The object itself, or a copy.
  bool is_zero_copy = false;
  std::atomic<bool> is_acquired = false;
};

}  // namespace clade::detail
