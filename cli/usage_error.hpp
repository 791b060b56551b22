#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace clade::cli {

/// The command line is wrong, as opposed to a job that failed.
class UsageError : public std::runtime_error {
 public:
  template <class... Args>
  explicit UsageError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace clade::cli
