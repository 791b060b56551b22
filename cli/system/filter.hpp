#pragma once

#include <span>
#include <string>
#include <vector>

namespace clade::cli {

/// Runs a command with the path of a temporary file that holds `input` as its last word, and gives
/// its standard output. Throws if it fails.
[[nodiscard]] std::string output_for_file(std::vector<std::string> command,
                                          std::span<const std::byte> input);

}  // namespace clade::cli
