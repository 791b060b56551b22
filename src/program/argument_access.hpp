#pragma once

#include <clade/program/argument.hpp>

#include "memory/buffer_state.hpp"

#include <span>

namespace clade::detail {

/// What an `Argument` holds, according to its kind.
struct ArgumentAccess {
  static std::span<const std::byte> bytes(const Argument& value) noexcept {
    return {value.address_ != nullptr ? static_cast<const std::byte*>(value.address_)
                                      : static_cast<const std::byte*>(value.inline_),
            value.size_};
  }

  /// Null for an empty handle.
  static const BufferState* buffer(const Argument& buffer) noexcept {
    return static_cast<const BufferState*>(static_cast<const Object*>(buffer.address_));
  }

  /// The elements of local memory, or those of a buffer that are meant: 0 if that is all of them.
  static std::size_t count(const Argument& memory) noexcept { return memory.size_; }

  static bool is_immutable(const Argument& buffer) noexcept { return buffer.is_immutable_; }

  /// The queue that writes a buffer, or null.
  static Object* writer(const Argument& buffer) noexcept { return buffer.writer_; }
};

}  // namespace clade::detail
