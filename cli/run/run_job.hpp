#pragma once

#include "json.hpp"
#include "run/job.hpp"

namespace clade::cli {

/// The options that `clade run` has and `clade tune` lacks.
struct RunRequest {
  std::vector<std::string> saves;
  std::vector<std::string> prints;
  int repeat = 0;  ///< 0 is one run, with no warm-up.
};

/// Validates the request, runs the kernel, prints and saves the results, and then throws if an
/// `--expect` fails. If `json` is not null, the report goes there and nothing is printed.
void run_job(Job& job, const JobRequest& request, const RunRequest& run, Json* json);

}  // namespace clade::cli
