#pragma once

#include "run/job.hpp"

namespace clade::cli {

/// The options of `clade tune FILE.cl`, not yet parsed.
struct FileSearch {
  std::string file;
  BuildOptions options;
  JobRequest job;
  std::vector<std::string> tries;  ///< `NAME=VALUE,VALUE...`
  std::vector<std::string> ignored;
};

/// Searches, shows each trial, and says what has been stored.
void tune_file(const Device& device, const FileSearch& search);

}  // namespace clade::cli
