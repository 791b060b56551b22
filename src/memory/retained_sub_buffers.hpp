#pragma once

#include "device/owned.hpp"

#include <mutex>
#include <vector>

namespace clade::detail {

/// One more reference to each sub-buffer of a buffer, for PoCL 7. A command on the buffer walks its
/// sub-buffers without a lock, so the end of another command must not be what frees one. And once
/// the last one is gone, each command on the buffer leaks its event.
class RetainedSubBuffers {
 public:
  /// Retains a new sub-buffer, and releases those that nothing else uses.
  void add(raw::cl_mem sub_buffer);
  /// Releases one now, because a caller waits for its destruction.
  void remove(raw::cl_mem sub_buffer);

 private:
  std::mutex mutex_;
  std::vector<Owned<raw::cl_mem>> sub_buffers_;
  std::size_t next_sweep_ = 0;
};

}  // namespace clade::detail
