#pragma once

#include <clade/program/argument.hpp>

#include "device/object.hpp"

#include <span>

namespace clade::detail {

/// What an `Argument` holds, according to its kind.
struct ArgumentAccess {
  static std::span<const std::byte> bytes(const Argument& value) noexcept {
    return {value.address_ != nullptr ? static_cast<const std::byte*>(value.address_)
                                      : static_cast<const std::byte*>(value.inline_),
            value.size_};
  }

  template <ObjectKind Kind>
  static Argument refer_to(Argument::Kind kind, const Handle<Kind>& handle, ElementType type = {},
                           std::size_t svm_offset = 0) noexcept {
    Argument argument(kind, type, svm_offset);
    argument.address_ = HandleAccess::peek(handle);
    return argument;
  }

  /// The state of the buffer, image or other object; null for an empty handle.
  template <class State>
  static const State* state(const Argument& object) noexcept {
    return static_cast<const State*>(static_cast<const Object*>(object.address_));
  }

  /// In bytes, from the start of the block.
  static std::size_t svm_offset(const Argument& svm) noexcept { return svm.size_; }

  /// The elements of local memory, or those of a buffer that are used; 0 means the whole buffer.
  static std::size_t count(const Argument& memory) noexcept { return memory.size_; }

  static bool is_immutable(const Argument& buffer) noexcept { return buffer.is_immutable_; }

  /// The object that it refers to, if any.
  static const Object* object(const Argument& argument) noexcept {
    if (argument.kind_ == Argument::Kind::value) return nullptr;
    return static_cast<const Object*>(argument.address_);
  }

  /// The queue that writes a buffer, or null.
  static Object* writer(const Argument& buffer) noexcept { return buffer.writer_; }
};

}  // namespace clade::detail
