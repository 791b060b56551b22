#pragma once

#include <clade/program/build_options.hpp>
#include <clade/program/signature.hpp>
#include <clade/program/source_file.hpp>

#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace clade {

/// What a source declares at file scope, in its own order.
struct Declarations {
  std::vector<Signature> kernels;
  /// Those that have a name. The structs of Clade's kernel libraries are among them.
  std::vector<std::shared_ptr<const StructLayout>> structs;
  /// How many kernels had to be skipped.
  std::size_t unread_kernels = 0;
};

/// Says whether a device has an extension or a feature, such as "cl_khr_fp16" or "__opencl_c_fp64".
using HasExtension = std::function<bool(std::string_view)>;

/// Reads the files that `Program::from_embedded` takes, with no driver, as they would be compiled
/// for a 64-bit device with these extensions. It is no compiler: it skips the bodies of functions,
/// and any declaration that it cannot read. Throws `BuildError` if it reaches an `#error`.
[[nodiscard]] Declarations read_declarations(std::span<const SourceFile> files,
                                             const BuildOptions& options,
                                             const HasExtension& has_extension);

}  // namespace clade
