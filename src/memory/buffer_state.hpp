#pragma once

#include <clade/memory/any_buffer.hpp>

#include "memory/memory_state.hpp"

namespace clade::detail {

/// A buffer's memory. The element type is in the handle, so that views of it share this. The
/// parent of a sub-buffer is never itself a sub-buffer.
struct BufferState final : MemoryState {
  BufferState(Context owner, Owned<raw::cl_mem> memory, std::size_t bytes, MemFlags flags,
              Origin made_at)
      : MemoryState(ObjectKind::buffer, std::move(owner), std::move(memory), flags, made_at),
        size_bytes(bytes) {
    note_size(bytes);
  }

  /// The buffer that holds the memory: the parent, or this one.
  [[nodiscard]] const MemoryState& root() const noexcept { return *(parent ? parent.get() : this); }

  std::size_t offset_in_parent = 0;
  std::size_t size_bytes;
  /// The user's memory that the root wraps, if any. It may be aligned less than a driver's.
  const void* wrapped = nullptr;
};

inline BufferState& state_of(const AnyBuffer& buffer) { return state_as<BufferState>(buffer); }

/// "Buffer<float>".
[[nodiscard]] std::string buffer_type_name(ElementType type);

}  // namespace clade::detail
