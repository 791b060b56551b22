#pragma once

#include "json.hpp"
#include "run/job.hpp"

namespace clade::cli {

/// What only `clade run` is told.
struct RunRequest {
  std::vector<std::string> saves;
  std::vector<std::string> prints;
  int repeat = 0;  ///< 0 is one run, with no warm-up.
};

/// Checks the whole request, runs the kernel, and only then prints and saves. With `json`, it adds
/// to that and prints nothing. Throws last of all if a result is not as expected.
void run_job(Job& job, const JobRequest& request, const RunRequest& run, Json* json);

}  // namespace clade::cli
