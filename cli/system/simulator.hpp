#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace clade::cli {

/// How a command ended under Oclgrind.
struct Simulation {
  std::string failure;         ///< "exited with status 3", say; empty if it succeeded.
  bool used_oclgrind = false;  ///< Whether it made a context on the simulator.
};

/// Runs a command with Oclgrind as its only OpenCL device, and hands Oclgrind's log over in pieces
/// while it runs. The command keeps this process's input and output.
[[nodiscard]] Simulation simulate(const std::vector<std::string>& command,
                                  const std::function<void(std::string_view)>& on_log);

}  // namespace clade::cli
