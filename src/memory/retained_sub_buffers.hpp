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
  /// Keeps a new sub-buffer, and lets go of those that nothing else uses.
  void add(raw::cl_mem sub_buffer);
  /// Lets go of one now, for somebody who waits for its end.
  void remove(raw::cl_mem sub_buffer);

 private:
  std::mutex mutex_;
  std::vector<Owned<raw::cl_mem>> sub_buffers_;
  std::size_t next_sweep_ = 0;
};

}  // namespace clade::detail
