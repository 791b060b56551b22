#pragma once

#include <clade/program/build_options.hpp>

#include <string>
#include <vector>

namespace clade {

/// OpenCL C that is held in memory, under the name by which `#include` and messages know it.
struct SourceFile {
  std::string name;
  std::string text;
  std::string path{};  ///< Where `read_with_includes` found it. A build does not look there.
};

/// A file, followed by every header that it may include under any condition, named so that
/// `Program::from_embedded` needs no include folder. Clade's own kernel libraries are left out.
/// It needs no device.
[[nodiscard]] std::vector<SourceFile> read_with_includes(const std::string& path,
                                                         const BuildOptions& options = {});

}  // namespace clade
