#pragma once

#include "commands.hpp"
#include "run/job.hpp"

namespace clade::cli {

/// Adds the options that describe a launch and its right results. `request` must outlive the
/// parsing.
void add_job_options(CLI::App& command, JobRequest& request);

}  // namespace clade::cli
