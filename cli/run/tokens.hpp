#pragma once

#include <string>
#include <vector>

namespace clade::cli {

/// The words and single marks of an OpenCL C file, without blanks and comments.
[[nodiscard]] std::vector<std::string> read_tokens(const std::string& source_file);

}  // namespace clade::cli
