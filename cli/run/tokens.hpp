#pragma once

#include <clade/program/build_options.hpp>

#include <string>
#include <vector>

namespace clade::cli {

/// The words and single marks of OpenCL C, without blanks and comments.
using Tokens = std::vector<std::string>;

/// Those of a file and of the headers that it includes.
[[nodiscard]] Tokens read_tokens(const std::string& source_file, const BuildOptions& options);

}  // namespace clade::cli
