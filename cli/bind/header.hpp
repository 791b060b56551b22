#pragma once

#include <clade/program.hpp>

#include <string>
#include <vector>

namespace clade::cli {

/// All that goes into the header for one OpenCL C file.
struct Binding {
  std::string namespace_name;  ///< Empty for the global one.
  std::string class_name;
  std::vector<SourceFile> files;
  BuildOptions options;
  std::vector<Signature> kernels;
};

/// A C++ header with the sources, and a class that has two functions for each kernel.
[[nodiscard]] std::string header_text(const Binding& binding);

}  // namespace clade::cli
