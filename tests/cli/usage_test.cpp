#include <clade/base/version.hpp>

#include "cli/command_test.hpp"

#include <sstream>

namespace clade::test {
namespace {

using Usage = CommandTest;

// The first word of each entry under "Subcommands:", so that a new command is tested automatically.
std::vector<std::string> commands_in(const std::string& help) {
  std::istringstream lines(help.substr(help.find("Subcommands:")));
  std::vector<std::string> commands;
  for (std::string line; std::getline(lines, line) && !line.empty();) {
    if (line.find_first_not_of(' ') == 2) commands.push_back(line.substr(2, line.find(' ', 2) - 2));
  }
  return commands;
}

TEST_F(Usage, EveryCommandHasHelpWithAnExample) {
  const std::string help = output_of({"--help"});
  EXPECT_THAT(help, testing::HasSubstr("Example:\n  clade "));
  const std::vector<std::string> commands = commands_in(help);
  EXPECT_THAT(commands, testing::IsSupersetOf({"devices", "run", "cache"}));
  for (const std::string& command : commands) {
    EXPECT_THAT(output_of({command, "--help"}),
                testing::ContainsRegex("--device.*Examples?:\n  clade " + command));
  }
  EXPECT_EQ(output_of({"--version"}), "clade " + std::string(library_version()) + "\n");
}

TEST_F(Usage, TheManualPageHasEveryCommandAndItsOptions) {
  output_of({"man", "clade.1"});
  const std::string page = folder_.read("clade.1");
  for (const std::string& command : commands_in(output_of({"--help"}))) {
    EXPECT_THAT(page, testing::HasSubstr("\n.SS clade " + command + "\n"));
  }
  EXPECT_THAT(page, testing::HasSubstr(R"(\fB\-\-try\fR NAME=VALUE)"));
}

TEST_F(Usage, CommandsWithNoUseForADeviceTakeOneAndSaySo) {
  for (const char* command : {"cache", "check"}) {
    EXPECT_THAT(output_of({command, "--help"}),
                testing::ContainsRegex("--device DEVICE +Has no effect"));
  }
  EXPECT_EQ(output_of({"cache", "--device", "abacus", "clear"}).substr(0, 7), "removed");
}

TEST_F(Usage, MistakesExitWithTwo) {
  expect_failure({}, 2, "give a command");
  expect_failure({"frobnicate"}, 2, "frobnicate");
  expect_failure({"devices", "--jsno"}, 2, "--jsno");
  expect_failure({"build"}, 2, "FILE");
  expect_failure({"run", "k.cl", "--repeat", "0"}, 2, "--repeat");
}

}  // namespace
}  // namespace clade::test
