#pragma once

#include <clade/base/error.hpp>

#include <fmt/core.h>

#include <concepts>
#include <string_view>
#include <utility>

namespace clade::raw {

/// Throws the class of `Error` that fits a failed status, with the message "ACTION: CL_STATUS".
[[noreturn]] void throw_status(Status status, std::string_view action);

/// Throws unless `status` is success: `check(status, "read {} bytes", size)`.
template <class... Args>
void check(Status status, fmt::format_string<Args...> action, Args&&... args) {
  if (status != Status::success) [[unlikely]] {
    throw_status(status, fmt::format(action, std::forward<Args>(args)...));
  }
}

/// The same, for an action whose parts are costly to get: `describe` runs only on failure.
template <std::invocable Describe>
void check(Status status, const Describe& describe) {
  if (status != Status::success) [[unlikely]] {
    throw_status(status, describe());
  }
}

}  // namespace clade::raw
