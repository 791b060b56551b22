#include "job_options.hpp"

#include "options.hpp"

namespace clade::cli {

void add_job_options(CLI::App& command, JobRequest& request) {
  command.add_option("--global", request.global, "Work-items; by default, as the buffers agree")
      ->type_name("N[,N[,N]]");
  command.add_option("--local", request.local, "Work-items in a group")->type_name("N[,N[,N]]");
  command.add_flag("--round-up", request.rounds_up,
                   "Raise the grid to a multiple of the local size");
  command.add_option("--seed", request.seed, "Of the values that are random:N")->type_name("N");
  add_repeatable(command, "--expect", request.expects, "ARG=VALUE",
                 "Fail unless a buffer ends as this, such as a .npy file");
  const auto add_tolerance = [&](const char* name, std::optional<double>& value, const char* help) {
    command.add_option_function<double>(
               name, [&value](double given) { value = given; }, help)
        ->check(CLI::Range(0.0, 1e300).description(""))
        ->type_name("X");
  };
  add_tolerance("--rtol,--tolerance", request.tolerance.relative,
                "The relative tolerance; 1e-4 for floats, 0 for integers");
  add_tolerance("--atol", request.tolerance.absolute,
                "The absolute one; by default rtol times the median magnitude");
}

}  // namespace clade::cli
