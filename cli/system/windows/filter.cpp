#include "system/filter.hpp"

#include <clade/base/error.hpp>

#include <fmt/core.h>

namespace clade::cli {

std::string output_for_file(std::vector<std::string> command,
                            std::span<const std::byte> /*input*/) {
  throw Unsupported(fmt::format(
      "start {}: on Windows, `clade` starts no other program, so --assembly works only with a "
      "driver that gives text, as NVIDIA's does",
      command.front()));
}

}  // namespace clade::cli
