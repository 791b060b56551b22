#include <clade/base/error.hpp>
#include <clade/base/version.hpp>

#include "commands.hpp"
#include "system/process.hpp"
#include "usage_error.hpp"

#include <algorithm>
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

// Takes off the command that `clade check` is to run. CLI11 would read "[a,b]" in it as a list.
std::vector<std::string> take_checked_command(std::vector<std::string>& words) {
  if (words.empty() || words.front() != "check") return {};
  const auto dashes = std::ranges::find(words, "--");
  if (dashes == words.end()) return {};
  std::vector<std::string> command(dashes + 1, words.end());
  words.erase(dashes, words.end());
  return command;
}

[[maybe_unused]] void add_posix_only_command(CLI::App& app, const std::string& name,
                                             const std::string& advice) {
  app.add_subcommand(name, "Not available on Windows")->prefix_command()->callback([=] {
    throw Unsupported(fmt::format("`clade {}` is not available on Windows; {}", name, advice));
  });
}

int dispatch(std::vector<std::string> words) {
  std::vector<std::string> checked = take_checked_command(words);
  CLI::App app("Builds and runs OpenCL kernels on any device.", "clade");
  app.set_version_flag("--version", fmt::format("clade {}", library_version()));
  app.footer("Example:\n  clade run saxpy.cl a=2 x=1,2,3 y=10,20,30 --print y");
  app.require_subcommand(0, 1);
  add_devices_command(app);
  add_info_command(app);
  if constexpr (is_posix) {
    add_doctor_command(app);
  } else {
    add_posix_only_command(app, "doctor", "`clade devices` lists the devices that Clade finds");
  }
  add_build_command(app);
  add_run_command(app);
  add_bind_command(app);
  if constexpr (is_posix) {
    add_check_command(app, std::move(checked));
  } else {
    add_posix_only_command(app, "check", "run the program with `oclgrind --data-races`");
  }
  add_cache_command(app);
  add_tune_command(app);
  add_man_command(app);

  try {
    std::ranges::reverse(words);  // CLI11 takes them from the back.
    app.parse(words);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw UsageError("{}; see --help", error.what());
  }
  if (app.get_subcommands().empty()) throw UsageError("give a command\n\n{}", app.help());
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return 0;
  return report("cannot write to standard output", job_failed);
}

}  // namespace
}  // namespace clade::cli

int main(int argc, char** argv) {
  using namespace clade::cli;
  try {
    return dispatch(command_line_arguments(argc, argv));
  } catch (const UsageError& error) {
    return report(error.what(), wrong_usage);
  } catch (const std::bad_alloc&) {
    return report("the host is out of memory", job_failed);
  } catch (const std::exception& error) {
    return report(error.what(), job_failed);
  }
}
