#pragma once

#include <clade/base/element_type.hpp>
#include <clade/memory/memory_handle.hpp>
#include <clade/memory/memory_options.hpp>

#include <cstddef>
#include <span>

namespace clade {

template <DeviceCopyable T>
class Buffer;

/// An array in device memory whose element type is a run-time value. Every `Buffer<T>` is one.
/// It may have no elements; a kernel then gets a null pointer.
class AnyBuffer : public MemoryHandle<ObjectKind::buffer> {
 public:
  AnyBuffer() = default;

  /// Allocates `count` elements, with unspecified contents. The default type is untyped bytes.
  AnyBuffer(const Context& context, std::size_t count, ElementType type = {},
            const MemoryOptions& options = {}, Origin origin = Origin::current());

  /// A copy of `contents`, which must be a whole number of elements.
  AnyBuffer(const Context& context, std::span<const std::byte> contents, ElementType type = {},
            const MemoryOptions& options = {}, Origin origin = Origin::current());

  /// See `Buffer::wrap`.
  [[nodiscard]] static AnyBuffer wrap(const Context& context, std::span<std::byte> memory,
                                      ElementType type = {}, const MemoryOptions& options = {},
                                      Origin origin = Origin::current());

  /// These wrap a native buffer as untyped bytes.
  [[nodiscard]] static AnyBuffer retain(raw::cl_mem memory, Origin origin = Origin::current());
  [[nodiscard]] static AnyBuffer adopt(raw::cl_mem memory, Origin origin = Origin::current());

  /// The number of elements.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::size_t size_bytes() const;
  [[nodiscard]] ElementType element_type() const noexcept { return element_type_; }

  /// Whether this handle is the only way to reach the memory: no copy, view, sub-buffer, parent
  /// handle, image or mapping exists, it wraps neither host memory nor a native handle, and its
  /// native handle has never been asked for. Commands in flight do not count.
  [[nodiscard]] bool is_unique() const;

  /// A sub-buffer of `count` elements, which shares their memory. It must start at a multiple of
  /// the device's `sub_buffer_alignment_bytes`.
  [[nodiscard]] AnyBuffer sub_buffer(std::size_t first, std::size_t count,
                                     Origin origin = Origin::current()) const;
  /// The same, with less access than the buffer has.
  [[nodiscard]] AnyBuffer sub_buffer(std::size_t first, std::size_t count, MemoryAccess access,
                                     HostAccess host_access = HostAccess::read_write,
                                     Origin origin = Origin::current()) const;

  /// The same memory, seen as a whole number of elements of another type.
  [[nodiscard]] AnyBuffer reinterpret(ElementType type) const;
  template <DeviceCopyable T>
  [[nodiscard]] Buffer<T> reinterpret() const {
    return Buffer<T>(reinterpret(element_type_of<T>));
  }

 private:
  ElementType element_type_;
};

namespace detail {

/// Elements of a buffer.
struct BufferRange {
  const AnyBuffer& buffer;
  std::size_t first;
  std::size_t count;
};

/// Throws unless the range lies inside its buffer.
void check_range(const char* action, const BufferRange& range);

}  // namespace detail
}  // namespace clade
