#pragma once

#include <clade/base/log.hpp>

#include <fmt/core.h>

#include <utility>

namespace clade::detail {

/// Formats and logs a message, but only if its level is enabled.
template <class... Args>
void log(LogLevel level, fmt::format_string<Args...> format, Args&&... args) {
  if (log_enabled(level)) log_message(level, fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace clade::detail
