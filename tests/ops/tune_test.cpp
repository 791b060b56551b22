#include <clade/base/log.hpp>
#include <clade/ops/tune.hpp>

#include "ops/executor.hpp"
#include "ops/product/kernels.hpp"
#include "ops/tuning/tuner.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <thread>

namespace clade {
namespace {

using ops::Setting;
using testing::ElementsAre;
using testing::HasSubstr;

Setting numbered(std::int64_t number) { return {{"number", number}}; }

const ops::Tunable& toy_tunable();

Setting setting_on(const Stream& stream) {
  return ops::choose_setting(toy_tunable(),
                             ops::Executor::of(detail::StreamState::of(stream)).hardware());
}

// Setting 1 is slow, 2 is wrong, 3 does not run, and 4 is good.
ops::Trial toy_trial(const Stream& stream) {
  const auto number = [=] { return setting_on(stream).at("number"); };
  return {.run =
              [=] {
                if (number() == 1) std::this_thread::sleep_for(std::chrono::milliseconds(60));
                if (number() == 3) throw Unsupported("too many registers");
              },
          .check = [=] { return number() != 2; }};
}

const ops::Tunable& toy_tunable() {
  static const ops::Tunable tunable{.name = "toy",
                                    .candidates =
                                        [](const ops::Hardware&) {
                                          return std::vector{numbered(1), numbered(2), numbered(3),
                                                             numbered(4)};
                                        },
                                    .defaults = {{"a vendor", numbered(2)},
                                                 {"an architecture", numbered(3)},
                                                 {"a device", numbered(4)},
                                                 {"a small device", numbered(9)}},
                                    .make_trial = toy_trial};
  return tunable;
}

TEST(Defaults, GoByTuningThenDeviceArchitectureAndVendor) {
  ops::Hardware hardware;
  EXPECT_EQ(ops::choose_setting(toy_tunable(), hardware), numbered(1));
  hardware.vendor = "a vendor";
  EXPECT_EQ(ops::choose_setting(toy_tunable(), hardware), numbered(2));
  hardware.architecture = "an architecture";
  hardware.device = "a small device";
  EXPECT_EQ(ops::choose_setting(toy_tunable(), hardware), numbered(3));
  hardware.device = "a device";
  hardware.tuned["toy"] = numbered(-5);
  EXPECT_EQ(ops::choose_setting(toy_tunable(), hardware), numbered(4));
  hardware.tuned["toy"] = numbered(1);
  EXPECT_EQ(ops::choose_setting(toy_tunable(), hardware), numbered(1));
}

class Tuning : public testing::Test {
 protected:
  Tuning() { setenv("CLADE_TUNING_FILE", path_.c_str(), 1); }
  void TearDown() override { unsetenv("CLADE_TUNING_FILE"); }

  static Setting on_a_new_stream() { return setting_on(Stream(test::shared_context())); }
  static std::string table_with(std::string_view version, std::string_view entry) {
    return std::string(R"({"format": "clade tuning table", "version": )") + std::string(version) +
           ",\r\n\"devices\": {\"" + detail::tuning_key(default_device()) +
           "\": " + std::string(entry) + "}}\r\n";
  }

  test::ScratchFolder folder_;
  std::string path_ = folder_ / "réglages 1.json";
};

TEST_F(Tuning, StoresTheFastestRightSettingAndKeepsOtherEntries) {
  folder_.write("réglages 1.json", table_with("1", R"({"from a later Clade": {"x": 1}})"));
  std::vector<std::string> failures;
  const std::optional<TunedKernel> tuned = ops::tune_kernel(
      Stream(test::shared_context()), toy_tunable(), path_, [&](const TuningTrial& trial) {
        failures.push_back(trial.failure);
        return true;
      });
  EXPECT_THAT(failures, ElementsAre("", "its result is wrong", "too many registers", ""));
  EXPECT_EQ(tuned.value_or(TunedKernel()).best.setting, "number=4");
  EXPECT_EQ(on_a_new_stream(), numbered(4));
  EXPECT_THAT(folder_.read("réglages 1.json"), HasSubstr("from a later Clade"));
}

TEST_F(Tuning, StoresNothingOfAKernelThatIsStopped) {
  EXPECT_FALSE(ops::tune_kernel(Stream(test::shared_context()), toy_tunable(), path_,
                                [](const TuningTrial& trial) { return trial.number < 4; }));
  EXPECT_TRUE(std::filesystem::is_empty(folder_.path()));
}

TEST_F(Tuning, ReadsVersionOneAsAWindowsEditorSavesIt) {
  folder_.write("réglages 1.json", "\xEF\xBB\xBF" + table_with("1", R"({"toy": {"number": 3}})"));
  EXPECT_EQ(on_a_new_stream(), numbered(3));
}

TEST_F(Tuning, LeavesAloneATableThatItCannotRead) {
  const std::vector<std::pair<std::string, std::string>> tables{
      {table_with("2", R"({"toy": {"number": 3}})"), "version 2"},
      {table_with("1", R"({"toy": {"number": "three"}})"), "must be number"},
      {"{\"format\": ", "parse error"},
      {"[1]", "not a tuning table"},
      {std::string(100'000, '['), "nested too deeply"},
      {std::string(2 << 20, ' '), "1 MiB"}};
  const std::string kernel = tunable_kernels(default_device()).at(0);
  for (const auto& [text, reason] : tables) {
    folder_.write("réglages 1.json", text);
    std::string logged;
    const LogSink previous = set_log_sink([&](LogLevel, std::string_view line) { logged += line; });
    EXPECT_EQ(on_a_new_stream(), numbered(1));
    EXPECT_THAT([&] { tune(default_device(), {kernel}); }, test::throws<Error>(path_, reason));
    set_log_sink(previous);
    EXPECT_THAT(logged, HasSubstr(reason));
    EXPECT_TRUE(folder_.read("réglages 1.json") == text);
  }
}

TEST(ProductTrial, PassesOnlyAfterARun) {
  const ops::Trial trial = ops::product_trial(Stream(test::shared_context()), 13, 19, 67);
  trial.run();
  EXPECT_TRUE(trial.check());
  EXPECT_FALSE(trial.check());
}

}  // namespace
}  // namespace clade
