#pragma once

#include <clade/memory/any_buffer.hpp>

#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

namespace clade {

/// An array of `T` in device memory. `Buffer<std::byte>` is untyped: any pointer parameter accepts
/// it.
template <DeviceCopyable T>
class Buffer : public AnyBuffer {
 public:
  using value_type = T;

  Buffer() = default;

  /// Allocates `count` elements, with unspecified contents.
  Buffer(const Context& context, std::size_t count, const MemoryOptions& options = {},
         Origin origin = Origin::current())
      : AnyBuffer(context, count, element_type_of<T>, options, origin) {}

  /// A copy of any contiguous range.
  Buffer(const Context& context, std::span<const T> contents, const MemoryOptions& options = {},
         Origin origin = Origin::current())
      : AnyBuffer(context, std::as_bytes(contents), element_type_of<T>, options, origin) {}

  /// A buffer that keeps its elements in the caller's memory, which must last until
  /// `when_destroyed`. A device may work on a copy: the memory is current while it is mapped.
  [[nodiscard]] static Buffer wrap(const Context& context, std::span<T> memory,
                                   const MemoryOptions& options = {},
                                   Origin origin = Origin::current()) {
    return Buffer(AnyBuffer::wrap(context, std::as_writable_bytes(memory), element_type_of<T>,
                                  options, origin));
  }

  [[nodiscard]] static Buffer retain(raw::cl_mem memory, Origin origin = Origin::current()) {
    return AnyBuffer::retain(memory, origin).reinterpret<T>();
  }
  [[nodiscard]] static Buffer adopt(raw::cl_mem memory, Origin origin = Origin::current()) {
    return AnyBuffer::adopt(memory, origin).reinterpret<T>();
  }

  /// See `AnyBuffer::sub_buffer`.
  [[nodiscard]] Buffer sub_buffer(std::size_t first, std::size_t count,
                                  Origin origin = Origin::current()) const {
    return Buffer(AnyBuffer::sub_buffer(first, count, origin));
  }
  [[nodiscard]] Buffer sub_buffer(std::size_t first, std::size_t count, MemoryAccess access,
                                  HostAccess host_access = HostAccess::read_write,
                                  Origin origin = Origin::current()) const {
    return Buffer(AnyBuffer::sub_buffer(first, count, access, host_access, origin));
  }

 private:
  friend class AnyBuffer;

  explicit Buffer(AnyBuffer typed) noexcept : AnyBuffer(std::move(typed)) {}
};

template <class Range, class... Access>
Buffer(const Context&, const Range& contents, Access...)
    -> Buffer<std::remove_cvref_t<decltype(*std::data(contents))>>;

}  // namespace clade
