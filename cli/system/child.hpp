#pragma once

#include <functional>
#include <string>

namespace clade::cli {

/// How a trial went: what it returned, or else why it failed.
struct Trial {
  bool passed = false;
  std::string text;
};

/// Runs a function in a child process, since a faulty driver may crash or hang. The caller must not
/// have loaded a driver: its threads would be missing in the child.
[[nodiscard]] Trial try_in_child(const std::function<std::string()>& function);

}  // namespace clade::cli
