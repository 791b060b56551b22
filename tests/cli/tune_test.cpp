#include "cli/command_test.hpp"
#include "support/runtime.hpp"

namespace clade {
namespace {

using testing::HasSubstr;

using TuneCommand = test::CommandTest;

TEST_F(TuneCommand, ListsItsKernelsAndRefusesOthers) {
  EXPECT_THAT(output_of({"tune", "--list"}), HasSubstr("matmul."));
  expect_failure({"tune", "matmul.huge"}, 2, "no tunable kernel \"matmul.huge\"");
}

TEST_F(TuneCommand, ShowsProgressAndStopsWhenInterrupted) {
  if (test::runtime() != test::Runtime::system) GTEST_SKIP() << "this runs on the system's runtime";
  const std::string output = python(R"(
import os, signal, subprocess
tune = subprocess.Popen([")" + command_path() +
                                    R"(", "tune"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                        text=True, env=os.environ | {"CLADE_TUNING_FILE": "table.json"})
print(tune.stdout.readline(), tune.stdout.readline())
tune.send_signal(signal.SIGINT)
print(tune.stdout.read(), "status", tune.wait(), os.listdir())
)");
  EXPECT_THAT(output, testing::ContainsRegex(R"(matmul\.[a-z]+ \[1/[0-9]+\] .*=.* ms)"));
  EXPECT_THAT(output,
              HasSubstr("stored 0 kernels in table.json\nclade: tune: interrupted\n status 1 []"));
}

}  // namespace
}  // namespace clade
