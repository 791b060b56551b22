#pragma once

#include <clade/device/context.hpp>
#include <clade/device/handle.hpp>
#include <clade/device/info.hpp>
#include <clade/memory/access.hpp>

namespace clade {

/// What buffers, images and pipes have in common.
template <ObjectKind Kind>
class MemoryHandle : public Handle<Kind> {
 public:
  /// Null for a buffer without elements.
  [[nodiscard]] raw::cl_mem native() const;

  [[nodiscard]] Context context() const;
  [[nodiscard]] MemoryAccess access() const;
  [[nodiscard]] HostAccess host_access() const;

  /// Becomes ready when the last handle is gone, the commands that use the memory have ended, and
  /// the driver has destroyed it. From then on, host memory that it wraps may be freed. For a
  /// callback, use `when_destroyed().then(function)`.
  [[nodiscard]] Future<void> when_destroyed() const;

  /// Asks the driver: `buffer.info<MemInfo::flags>()`.
  template <MemInfo Query>
  [[nodiscard]] InfoType<Query> info() const {
    return detail::ask<Query>(native_for_query(Query == MemInfo::associated_memobject));
  }

 protected:
  MemoryHandle() = default;
  explicit MemoryHandle(std::shared_ptr<detail::Object> object) noexcept
      : Handle<Kind>(std::move(object)) {}

  /// The native handle, for a query. Unlike `native`, it marks the memory as exposed only if the
  /// query's answer is another handle to that memory.
  [[nodiscard]] raw::cl_mem native_for_query(bool answer_is_memory = false) const;
};

}  // namespace clade
