#pragma once

#include <clade/raw/generated/command.hpp>

#include <array>

namespace clade::raw {

/// What the registry says about a command.
struct CommandFacts {
  const char* name;
  const char* origin;  ///< "OpenCL 2.0", or an extension's name.
  bool is_exported;    ///< Whether it is a symbol of the loader, rather than found by platform.
};

extern constinit const std::array<CommandFacts, command_count> command_facts;

[[nodiscard]] inline const CommandFacts& facts_of(Command command) {
  return command_facts.at(static_cast<std::size_t>(command));
}

}  // namespace clade::raw
