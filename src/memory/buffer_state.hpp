#pragma once

#include <clade/memory/any_buffer.hpp>

#include "device/object.hpp"
#include "device/owned.hpp"

#include <atomic>
#include <cstdint>
#include <memory>

namespace clade::detail {

/// A buffer's memory. The element type is in the handle, so that views of it share this.
struct BufferState final : Object {
  BufferState(Context owner, Owned<raw::cl_mem> memory, std::size_t bytes, MemoryAccess allowed,
              Origin made_at);

  [[nodiscard]] const void* identity() const noexcept override { return native.get(); }

  /// The buffer that holds the memory: the parent, or this one.
  [[nodiscard]] BufferState& root() noexcept { return parent ? *parent : *this; }

  Context context;
  std::shared_ptr<BufferState> parent;  ///< Set for a sub-buffer, and never itself a sub-buffer.
  Owned<raw::cl_mem> native;            ///< Null for an empty buffer.
  std::size_t offset_in_parent = 0;
  std::size_t size_bytes;
  MemoryAccess access;
  /// Never used twice, unlike an address, so that a kernel can remember which buffer it has.
  std::uint64_t serial;
  /// Set on the root once code outside Clade may hold a native handle to the memory.
  std::atomic<bool> is_exposed{false};
};

inline BufferState& state_of(const AnyBuffer& buffer) { return state_as<BufferState>(buffer); }

/// "Buffer<float>".
[[nodiscard]] std::string buffer_type_name(ElementType type);

}  // namespace clade::detail
