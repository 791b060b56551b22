#pragma once

#include <clade/queue/mapping.hpp>

#include "queue/queue_state.hpp"

#include <memory>

namespace clade::detail {

/// What it takes to unmap memory.
struct MappedState {
  std::shared_ptr<Object> queue;
  std::shared_ptr<Object> memory;  ///< The state of a buffer, an image or SVM.
  void* address;                   ///< Null if the range was empty.
  Event mapped;                    ///< Empty if the mapping had ended when it was returned.
};

}  // namespace clade::detail
