#include <clade/base/error.hpp>

#include "check/findings.hpp"
#include "commands.hpp"
#include "options.hpp"
#include "system/simulator.hpp"
#include "text.hpp"
#include "usage_error.hpp"

#include <fmt/core.h>

#include <memory>

namespace clade::cli {
namespace {

std::string describe_findings(const Findings& findings) {
  std::string text = "Oclgrind found " + counted(findings.count(), "fault");
  if (findings.reports() > findings.count()) {
    text += fmt::format(", in {} reports", findings.reports());
  }
  if (findings.is_cut_short()) text += "; it stopped reporting there, so there may be more";
  return text;
}

void check_command(const std::vector<std::string>& command) {
  if (command.front().starts_with('-')) {
    throw UsageError(
        R"(Oclgrind would take "{0}" for an option; write a program of that name as "./{0}")",
        command.front());
  }
  Findings findings;
  const Simulation run = simulate(command, [&](std::string_view log) { findings.read(log); });
  findings.finish();

  const std::string failure = fmt::format("\"{}\" {}", command.front(), run.failure);
  if (findings.count() > 0) {
    throw Error(describe_findings(findings) + (run.failure.empty() ? "" : "; also, " + failure));
  }
  if (!run.failure.empty()) throw Error(failure + "; Oclgrind had found no fault until then");
  if (run.used_oclgrind) {
    fmt::print(stderr, "clade: Oclgrind found no fault\n");
  } else {
    fmt::print(stderr,
               "clade: warning: nothing was checked, since \"{}\" made no context on Oclgrind. A "
               "program that opens the OpenCL loader by itself goes around it\n",
               command.front());
  }
}

}  // namespace

void add_check_command(CLI::App& app, std::vector<std::string> checked) {
  const auto before_dashes = std::make_shared<std::vector<std::string>>();
  CLI::App& command = *app.add_subcommand(
      "check", "Find out-of-bounds accesses and races in any OpenCL program, with Oclgrind");
  command.add_option("COMMAND", *before_dashes, "The program and its arguments, after --")
      ->type_name("");
  add_ignored_device(command, "the program runs on Oclgrind's simulated device");
  command.footer("Example:\n  clade check -- ./my_app --size 64");
  command.callback([before_dashes, checked = std::move(checked)] {
    if (checked.empty() || !before_dashes->empty()) {
      throw UsageError("give the COMMAND after --, as in: clade check -- ./my_app --size 64");
    }
    check_command(checked);
  });
}

}  // namespace clade::cli
