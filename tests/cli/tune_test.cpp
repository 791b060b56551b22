#include <clade/device/selection.hpp>
#include <clade/runtime.hpp>

#include "cli/command_test.hpp"
#include "runtime/tuning/tuning_table.hpp"
#include "support/runtime.hpp"
#include "support/tuning_file.hpp"

#include <thread>

namespace clade {
namespace {

using testing::HasSubstr;

using TuneCommand = test::CommandTest;

TEST_F(TuneCommand, ListsItsKernelsAndRefusesOthers) {
  EXPECT_THAT(output_of({"tune", "--list"}), HasSubstr("matmul."));
  expect_failure({"tune", "matmul.huge"}, 2, "no tunable kernel \"matmul.huge\"");
}

CLADE_LABELS(each_runtime);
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

constexpr std::string_view tiled_kernel = R"(
  #if TILE == 3
  #error no odd tiles
  #endif
  kernel void twice(global const float* in, global float* out, local float* spare) {
    for (int i = 0; i < TILE; ++i) {
      const size_t at = get_global_id(0) * TILE + i;
      out[at] = in[at] * (TILE == 4 ? 3 : 2);
    }
  })";

TEST_F(TuneCommand, StoresTheFastestCorrectSettingOfAFileForProgramsToFind) {
  const test::TuningFile table;
  folder_.write("k.cl", tiled_kernel);
  const std::vector<std::string> tune{
      "tune",     "k.cl",    "in=iota:64", "out=zeros:64",   "spare=local:TILE*2",
      "--global", "64/TILE", "--try",      "local=8,5000000"};
  const auto with = [&](std::vector<std::string> more) {
    more.insert(more.begin(), tune.begin(), tune.end());
    return more;
  };
  EXPECT_THAT(
      output_of(with({"--try", "TILE=2,3,4"})),
      testing::AllOf(
          testing::ContainsRegex(R"(twice \[1/6\] local=8 TILE=2: [0-9.e-]+ ms)"),
          testing::ContainsRegex("2/6.* rejected: launch .* limit"),
          testing::ContainsRegex("3/6.* rejected: k.cl:3.*no odd tiles"),
          HasSubstr("local=8 TILE=4: rejected: its results differ: number 1 of out is 3, not 2"),
          HasSubstr("best: local=8 TILE=2,")));
  const Program copy = Program::from_source(Context(default_device()), tiled_kernel);
  EXPECT_EQ(to_string(tuned_setting(copy, "twice")), "local=8 TILE=2");

  python("np.save('triple.npy', np.arange(64, dtype='f4') * 3)");
  output_of(with({"--try", "TILE=2,4", "--expect", "out=triple.npy"}));
  EXPECT_EQ(to_string(tuned_setting(copy, "twice")), "local=8 TILE=4");

  expect_failure(with({"--try", "TILE=2", "--expect", "out=triple.npy"}), 1, "no setting works");
  expect_failure(with({"--try", "TILE"}), 2, "NAME=VALUE");
  expect_failure(with({"--try", "TILE=2", "--ignore", "typo"}), 2, "\"typo\" is not a parameter");
  expect_failure(with({"--try", "TILT=2"}), 2, "use such a macro");
  expect_failure(with({"--try", "TIL=2"}), 2, "use such a macro");
  expect_failure({"tune", "k.cl"}, 2, "give what to try");
  expect_failure({"tune", "--global", "5"}, 2, "give FILE.cl first");
  EXPECT_EQ(to_string(tuned_setting(copy, "twice")), "local=8 TILE=4");
}

TEST_F(TuneCommand, KeepsTheBestSoFarOfAFileWhenInterrupted) {
  const test::TuningFile table;
  const std::string source = "kernel void k(global int* x) { *x = N - N; }";
  folder_.write("k.cl", source);
  EXPECT_EQ(python(R"(
import signal, subprocess
tune = subprocess.Popen([")" +
                   command_path() +
                   R"(", "tune", "k.cl", "x=0", "--try", "N=" + ",".join(map(str, range(5000)))],
                        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
next(line for line in tune.stdout if "[2/5000]" in line)
tune.send_signal(signal.SIGINT)
print("best: N=" in tune.stdout.read(), tune.wait())
)"),
            "True 1\n");
  EXPECT_GE(tuned_setting(Program::from_source(Context(default_device()), source), "k").number("N"),
            0);
}

CLADE_LABELS(each_runtime);
TEST_F(TuneCommand, WritersOfOneTableLoseNoEntry) {
  if (test::runtime() != test::Runtime::system) GTEST_SKIP() << "this runs on the system's runtime";
  const Device device = default_device();
  const std::string path = folder_ / "table.json";
  std::vector<std::jthread> writers;
  for (const char* writer : {"a", "b", "c", "d"}) {
    writers.emplace_back([&, writer] {
      for (int turn = 0; turn < 5; ++turn) {
        detail::store_setting(path, device, writer + std::to_string(turn), {{"n", turn}});
      }
    });
  }
  writers.clear();
  EXPECT_EQ(detail::read_tuning_table(path).at(detail::tuning_key(device)).size(), 20U);
}

}  // namespace
}  // namespace clade
