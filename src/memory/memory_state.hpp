#pragma once

#include <clade/memory/memory_handle.hpp>
#include <clade/memory/memory_options.hpp>

#include "device/object.hpp"
#include "device/owned.hpp"
#include "memory/memory_users.hpp"
#include "memory/retained_sub_buffers.hpp"

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>

namespace clade::detail {

/// A number that is never given twice, unlike an address, so that a kernel can remember which
/// object it has as an argument.
[[nodiscard]] std::uint64_t next_serial() noexcept;

/// What the states of buffers, images and pipes have in common.
struct MemoryState : Object {
  MemoryState(ObjectKind kind, Context owner, Owned<raw::cl_mem> memory, MemFlags created_with,
              Origin made_at);

  [[nodiscard]] const void* identity() const noexcept final { return native.get(); }

  /// Notes that code outside Clade may reach the memory, through a native handle or a pointer.
  void expose() noexcept;

  /// The queues that use the memory. A sub-buffer or an image shares its parent's.
  [[nodiscard]] MemoryUsers& users(MemoryUse use) const noexcept {
    return parent ? parent->users(use) : users_[static_cast<std::size_t>(use)];
  }

  Context context;
  std::shared_ptr<MemoryState> parent;  ///< Whose memory a sub-buffer or an image shares.
  Owned<raw::cl_mem> native;            ///< Null for an empty buffer.
  MemoryAccess access;
  HostAccess host_access;
  std::uint64_t serial = next_serial();
  std::atomic<bool> is_exposed;  ///< If it is set, it is set on the parent too.
  RetainedSubBuffers sub_buffers;

 private:
  mutable std::array<MemoryUsers, 2> users_;
};

template <ObjectKind Kind>
std::shared_ptr<MemoryState> shared_state_of(const MemoryHandle<Kind>& memory) {
  return std::static_pointer_cast<MemoryState>(HandleAccess::shared(memory));
}

[[nodiscard]] MemFlags to_flags(const MemoryOptions& options);

/// The flags that give an object the access of its parent.
[[nodiscard]] MemFlags inherited_flags(const MemoryState& parent);

/// Host memory that a new object copies or keeps using, if any.
struct HostContents {
  const void* address = nullptr;
  MemFlags flag{};  ///< `copy_host_ptr` or `use_host_ptr`.
};

/// The flags to create an object with; throws if the options do not fit the context or contents.
[[nodiscard]] MemFlags creation_flags(const Context& context, const MemoryOptions& options,
                                      HostContents contents);

/// `count` times the size of the type; throws `OutOfMemory` if that overflows.
[[nodiscard]] std::size_t array_bytes(std::size_t count, std::size_t element_size);

}  // namespace clade::detail
