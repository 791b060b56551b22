#pragma once

#include <functional>
#include <string>

namespace clade::cli {

/// What a function returned in a child process, or else why it failed.
struct ChildResult {
  bool passed = false;
  std::string text;
};

/// Runs a function in a child process, since a faulty driver may crash or hang. The caller must not
/// have loaded a driver: its threads would be missing in the child.
[[nodiscard]] ChildResult run_in_child(const std::function<std::string()>& function);

}  // namespace clade::cli
