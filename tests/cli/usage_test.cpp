#include <clade/base/version.hpp>

#include "cli/command_test.hpp"

namespace clade::test {
namespace {

using Usage = CommandTest;

TEST_F(Usage, EveryCommandHasHelpWithAnExample) {
  EXPECT_THAT(output_of({"--help"}), testing::HasSubstr("Example"));
  for (const std::string command : {"devices", "build", "run"}) {
    EXPECT_THAT(output_of({command, "--help"}),
                testing::ContainsRegex("--device.*Examples?:\n  clade " + command));
  }
  EXPECT_EQ(output_of({"--version"}), "clade " + std::string(library_version()) + "\n");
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
