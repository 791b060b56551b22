#pragma once

#include <clade/program/program.hpp>
#include <clade/queue/grid.hpp>
#include <clade/runtime/comparison.hpp>

#include "run/arguments.hpp"

#include <string>
#include <vector>

namespace clade::cli {

/// The options of `clade run` and `clade tune` that describe one launch, not yet parsed.
struct JobRequest {
  std::vector<std::string> words;  ///< `[KERNEL] ARG=VALUE...`
  std::string global;
  std::string local;
  bool rounds_up = false;
  std::uint32_t seed = 0;
  std::vector<std::string> expects;
  Tolerance tolerance;

  /// The kernel's name, if the first word is one.
  [[nodiscard]] std::optional<std::string> kernel_name() const;
};

/// A launch that has been read and checked, with its arguments still on the host.
struct Job {
  Kernel kernel;
  Signature signature;
  std::vector<SourceFile> sources;
  ValueContext context;
  std::vector<Value> values;
  Grid grid;
};

/// The kernel that the request names, or else the only one of `names`.
[[nodiscard]] std::string choose_kernel(const JobRequest& request, const std::string& file,
                                        const std::vector<std::string>& names);

/// Parses the arguments and chooses the grid. `kernel` was built from `sources`.
[[nodiscard]] Job prepare_job(const Kernel& kernel, std::vector<SourceFile> sources,
                              const JobRequest& request);

}  // namespace clade::cli
