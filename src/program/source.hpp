#pragma once

#include <clade/program/build_options.hpp>

#include <string>

namespace clade::detail {

/// OpenCL C as the user gave it.
struct Source {
  std::string text;
  std::string path;  ///< Empty if the text did not come from a file.
};

/// What a driver's compiler is given.
struct CompilerInput {
  std::string text;
  std::string options;
};

[[nodiscard]] Source read_source(const std::string& path);

/// The source with its defines in front, since drivers split options at every space.
[[nodiscard]] CompilerInput assemble(const Source& source, const BuildOptions& options);

/// The options for a program whose text Clade does not have, and so cannot put defines into.
[[nodiscard]] std::string options_with_defines(const BuildOptions& options);

}  // namespace clade::detail
