#pragma once

#include <clade/program.hpp>

#include <optional>
#include <string>
#include <vector>

namespace clade::cli {

/// A file as it is under one set of options.
struct Variant {
  /// For each `--variant`, its value here as a template argument.
  std::vector<std::string> arguments{};
  BuildOptions options;
  std::vector<SourceFile> files{};
  Declarations declared{};
};

/// All that goes into the header for one OpenCL C file.
struct Binding {
  std::string namespace_name;  ///< Empty for the global one.
  std::string class_name;
  /// "class" or "long long" for each `--variant`.
  std::vector<std::string> template_parameters{};
  std::vector<Variant> variants{};
};

/// Gives `binding` a variant for each combination of the values in words such as
/// "REAL=float,double". With a device, it also compiles each variant whose types the device
/// supports, and checks the parsed declarations against the compiler's.
void read_variants(Binding& binding, const std::string& file, const BuildOptions& options,
                   const std::vector<std::string>& words, const std::optional<Device>& device);

}  // namespace clade::cli
