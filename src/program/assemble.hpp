#pragma once

#include <clade/program/build_options.hpp>

#include "program/inline_includes.hpp"

#include <string>

namespace clade::detail {

/// Starts the options of every build. Launches are checked against the information that it keeps.
inline constexpr const char* keep_argument_info = "-cl-kernel-arg-info";

/// What a driver's compiler is given.
struct CompilerInput {
  std::string text;
  std::string options;
  SourceMap map{};
  /// Whether the compiler reads nothing else, so that the result may be cached.
  bool is_self_contained = false;
};

/// The source with its headers inlined and its defines in front. Drivers mishandle both as options:
/// they split them at every space, and their own caches overlook a header that has changed.
[[nodiscard]] CompilerInput assemble(const Source& source, const BuildOptions& options);
[[nodiscard]] CompilerInput assemble(const Source& source, const BuildOptions& options,
                                     IncludeSearch& search);

/// The options for a program whose text Clade does not have, and so cannot put anything into.
[[nodiscard]] std::string options_with_defines(const BuildOptions& options);

}  // namespace clade::detail
