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

/// The kernels and structs that a source declares at file scope, in source order.
struct Declarations {
  /// The kernels that it defines, with their typedefs resolved.
  std::vector<Signature> kernels;
  /// The named structs and unions, including those of any kernel library that the source includes.
  std::vector<std::shared_ptr<const StructLayout>> structs;
  /// The number of kernels whose declarations could not be parsed, and are missing from `kernels`.
  std::size_t unread_kernels = 0;
};

/// Says whether a device has an extension or a feature, such as "cl_khr_fp16" or "__opencl_c_fp64".
using HasExtension = std::function<bool(std::string_view)>;

/// Parses the declarations in `files`, which are as for `Program::from_embedded`. It needs no
/// driver, and assumes a 64-bit device with the given extensions. It skips the bodies of functions,
/// and any declaration that it cannot parse. Throws `BuildError` if it reaches an `#error`.
[[nodiscard]] Declarations read_declarations(std::span<const SourceFile> files,
                                             const BuildOptions& options,
                                             const HasExtension& has_extension);

}  // namespace clade
