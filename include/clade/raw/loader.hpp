#pragma once

#include <clade/raw/generated/command.hpp>

#include <string>

namespace clade::raw {

/// How the search for the system's OpenCL loader went.
struct Loader {
  bool found = false;   ///< Whether OpenCL can be called at all.
  std::string name;     ///< The library that was opened; empty if the process already had OpenCL.
  std::string problem;  ///< If none was found: why, and what to install.
};

/// Looks for the loader on first use. OpenCL that is already in the process, whether linked or
/// preloaded as Oclgrind is, comes before the system's library.
[[nodiscard]] const Loader& loader();

/// Whether the table in force has a core function. Calling one that it lacks throws `Unsupported`.
[[nodiscard]] bool has(Command command);

}  // namespace clade::raw
