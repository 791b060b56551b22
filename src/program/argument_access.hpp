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

  static std::size_t count(const Argument& local) noexcept { return local.size_; }
};

}  // namespace clade::detail
