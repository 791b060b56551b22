#pragma once

#include <clade/program/program.hpp>

#include <string>
#include <vector>

namespace clade::cli {

/// What `clade run` was asked, as typed.
struct JobRequest {
  std::vector<std::string> words;  ///< `[KERNEL] ARG=VALUE...`
  std::string global;
  std::string local;
  std::vector<std::string> saves;
  std::vector<std::string> prints;
  int repeat = 1;
};

/// Checks the whole request, runs the kernel, and only then prints and saves.
void run_job(const Program& program, const std::string& source_file, const BuildOptions& options,
             const JobRequest& request);

}  // namespace clade::cli
