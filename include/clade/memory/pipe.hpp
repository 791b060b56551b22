#pragma once

#include <clade/base/element_type.hpp>
#include <clade/memory/memory_handle.hpp>

#include <cstddef>
#include <utility>

namespace clade {

/// A pipe whose packet type is a run-time value. Every `Pipe<T>` is one.
class AnyPipe : public MemoryHandle<ObjectKind::pipe> {
 public:
  AnyPipe() = default;

  AnyPipe(const Context& context, std::size_t capacity, ElementType packet,
          const PipeProperties& properties = {}, Origin origin = Origin::current());

  /// These wrap a native pipe, of whose packets only the size is known.
  [[nodiscard]] static AnyPipe retain(raw::cl_mem memory, Origin origin = Origin::current());
  [[nodiscard]] static AnyPipe adopt(raw::cl_mem memory, Origin origin = Origin::current());

  /// The most packets that it holds.
  [[nodiscard]] std::size_t capacity() const;
  /// The type of its packets.
  [[nodiscard]] ElementType element_type() const;

  /// Asks the driver: `pipe.info<PipeInfo::packet_size>()`.
  template <PipeInfo Query>
  [[nodiscard]] InfoType<Query> info() const {
    return detail::ask<Query>(native_for_query());
  }
  // Clang would let the overload above hide one that a using-declaration brought in.
  template <MemInfo Query>
  [[nodiscard]] InfoType<Query> info() const {
    return MemoryHandle::info<Query>();
  }

 protected:
  /// Gives a pipe that was just wrapped its packet type, which must have the right size.
  AnyPipe(AnyPipe wrapped, ElementType packet);
};

/// Carries packets from one kernel to another, first in, first out; the host cannot reach them.
/// Pass it for a `pipe T` parameter. Needs `Feature::pipes`.
template <DeviceCopyable T>
class Pipe : public AnyPipe {
 public:
  using value_type = T;

  Pipe() = default;

  Pipe(const Context& context, std::size_t capacity, const PipeProperties& properties = {},
       Origin origin = Origin::current())
      : AnyPipe(context, capacity, element_type_of<T>, properties, origin) {}

  [[nodiscard]] static Pipe retain(raw::cl_mem memory, Origin origin = Origin::current()) {
    return Pipe(AnyPipe::retain(memory, origin));
  }
  [[nodiscard]] static Pipe adopt(raw::cl_mem memory, Origin origin = Origin::current()) {
    return Pipe(AnyPipe::adopt(memory, origin));
  }

 private:
  explicit Pipe(AnyPipe wrapped) : AnyPipe(std::move(wrapped), element_type_of<T>) {}
};

}  // namespace clade
