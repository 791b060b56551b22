#include <clade/base/version.hpp>

#include "commands.hpp"
#include "usage_error.hpp"

#include <cstdio>
#include <new>

namespace clade::cli {
namespace {

constexpr int job_failed = 1;
constexpr int wrong_usage = 2;

int report(std::string_view message, int status) {
  std::fflush(stdout);
  fmt::print(stderr, "clade: {}\n", message);
  return status;
}

int dispatch(int argc, char** argv) {
  CLI::App app("Builds and runs OpenCL kernels on any device.", "clade");
  app.set_version_flag("--version", fmt::format("clade {}", library_version()));
  app.footer("Example:\n  clade run saxpy.cl a=2 x=1,2,3 y=10,20,30 --print y");
  app.require_subcommand(0, 1);
  add_devices_command(app);
  add_info_command(app);
  add_doctor_command(app);
  add_build_command(app);
  add_run_command(app);
  add_bind_command(app);
  add_check_command(app);
  add_cache_command(app);
  add_tune_command(app);

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw UsageError("{}; see --help", error.what());
  }
  if (app.get_subcommands().empty()) throw UsageError("give a command\n\n{}", app.help());
  return std::fflush(stdout) == 0 ? 0 : report("cannot write to standard output", job_failed);
}

}  // namespace
}  // namespace clade::cli

int main(int argc, char** argv) {
  using namespace clade::cli;
  try {
    return dispatch(argc, argv);
  } catch (const UsageError& error) {
    return report(error.what(), wrong_usage);
  } catch (const std::bad_alloc&) {
    return report("the host is out of memory", job_failed);
  } catch (const std::exception& error) {
    return report(error.what(), job_failed);
  }
}
