#pragma once

#include <clade/base/dtype.hpp>
#include <clade/program/source_file.hpp>

#include <map>
#include <set>
#include <string>
#include <vector>

namespace clade::cli {

/// What a kernel's body suggests about its launch. No driver reports this, and a signature does not
/// show it, so it is guessed from the calls in the source. `--global` and prefixes such as `float:`
/// override the guesses.
struct KernelUsage {
  /// 2 if it calls `get_global_id(1)`, for example.
  std::size_t dimensions = 1;
  /// By the name of the image: `f32` for `read_imagef`, `i32` for `write_imagei`, and so on.
  std::map<std::string, std::set<DType>> image_dtypes;
};

/// Scans the files, without the other kernels that `kernel` does not call.
[[nodiscard]] KernelUsage scan_kernel_usage(const std::vector<SourceFile>& files,
                                            const std::string& kernel);

}  // namespace clade::cli
