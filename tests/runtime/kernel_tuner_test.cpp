#include <clade/runtime.hpp>

#include "runtime/tuning/tuning_table.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"
#include "support/features.hpp"
#include "support/tuning_file.hpp"

namespace clade {
namespace {

using test::throws;
using testing::ElementsAre;
using testing::HasSubstr;

// STEP is right if it is 1 in any spelling.
constexpr std::string_view stepping_source = R"(
  #ifndef STEP
  #define STEP 1
  #endif
  typedef struct { char tag; float3 at; } Point;
  kernel void advance(global Point* points, global int* groups) {
    points[get_global_id(0)].at.y += STEP;
    if (get_local_id(0) == 0) groups[get_group_id(0)] = get_local_size(0);
  }
  kernel void paint(write_only image2d_t picture) { write_imagef(picture, (int2)(0), (float4)(STEP)); })";

class Tuner : public testing::Test {
 protected:
  struct Point {
    char tag;
    Float3 at;
  };

  TuningResult tune(const KernelTuner& tuner) {
    return tuner.tune(queue_, Grid{8}, points_, groups_);
  }

  static std::vector<std::string> failures_of(const TuningResult& result) {
    std::vector<std::string> failures;
    failures.reserve(result.trials.size());
    for (const TuningTrial& trial : result.trials) failures.push_back(trial.failure);
    return failures;
  }

  test::TuningFile table_;
  Context context_ = test::shared_context();
  Queue queue_{context_};
  Program program_ = Program::from_source(context_, stepping_source);
  Buffer<Point> points_{context_, std::vector(8, Point{1, {0, 5, 0}})};
  Buffer<int> groups_{context_, std::vector<int>(8)};
};

TEST_F(Tuner, KeepsOnlySettingsWithTheResultsOfTheKernelAsWritten) {
  const TuningResult result =
      tune(KernelTuner(program_, "advance").try_define("STEP", {"2", "(", "1.000001f", "NAN"}));
  EXPECT_THAT(failures_of(result),
              ElementsAre("", HasSubstr("number 1 of points.at is 7, not 6 (8 in all)"),
                          HasSubstr("error"), "", HasSubstr("is nan")));
  EXPECT_EQ(to_string(result.best), "STEP=1.000001f");
  EXPECT_EQ(tuned_setting(program_, "advance"), result.best);
  EXPECT_EQ(queue_.read(points_)[7].at[1], 5);
  EXPECT_THAT([&] { return program_.kernel_names(); }, throws<Error>("has not been built"));

  program_.build(result.best.applied_to(BuildOptions()));
  queue_.launch(program_.kernel("advance"), result.best.applied_to(Grid{8}), points_, groups_);
  EXPECT_GT(queue_.read(points_)[7].at[1], 6);
  EXPECT_THAT(
      [&] {
        tune(KernelTuner(program_, "advance")
                 .try_define("STEP", {"1.000001f"})
                 .tolerance({.relative = 0}));
      },
      throws<Error>("no setting works"));
}

TEST_F(Tuner, IgnoresVerifiesAndRestrictsAsItIsTold) {
  KernelTuner tuner(program_, "advance");
  tuner.try_local({2, 4, 8}).only_if(
      [](const KernelSetting& setting) { return setting.local[0] < 8; });
  EXPECT_THAT(failures_of(tune(tuner)),
              ElementsAre("", HasSubstr("number 0 of groups is 4, not 2")));
  tuner.ignore("groups").verify([&] { return queue_.read(groups_)[0] == 4 ? "" : "not four"; });
  const TuningResult result = tune(tuner);
  EXPECT_THAT(failures_of(result), ElementsAre("not four", ""));
  EXPECT_THAT(result.best.local, ElementsAre(4));
}

TEST_F(Tuner, ComparesImages) {
  CLADE_SKIP_WITHOUT(Feature::images);
  const Image picture(context_, {ChannelOrder::rgba, ChannelType::float_},
                      ImageDescriptor::image2d(1, 1), std::array{Float4()});
  EXPECT_THAT(
      failures_of(
          KernelTuner(program_, "paint").try_define("STEP", {2, 1}).tune(queue_, Grid{1}, picture)),
      ElementsAre("", HasSubstr("of picture is 2, not 1"), ""));
  EXPECT_THAT(queue_.read<Float4>(picture), ElementsAre(Float4()));
}

TEST_F(Tuner, AStoppedSearchIsStoredUnlessACompleteOneHasBeen) {
  const auto stopped_after_one = [&](const std::vector<LocalSize>& sizes) {
    return tune(KernelTuner(program_, "advance")
                    .try_local(sizes)
                    .ignore("groups")
                    .on_trial([](const TuningTrial& /*trial*/) { return false; }));
  };
  EXPECT_TRUE(stopped_after_one({2, 4}).is_stored);
  EXPECT_FALSE(stopped_after_one({4, 2}).is_stored);
  EXPECT_THAT(tuned_setting(program_, "advance").local, ElementsAre(2));
  EXPECT_TRUE(stopped_after_one({8}).is_stored);
  EXPECT_THAT(tuned_setting(program_, "advance").local, ElementsAre(8));
}

TEST_F(Tuner, ASettingIsForOneKernelSourceAndOptionsAndOtherEntriesStay) {
  table_.write(
      R"({"format": "clade tuning table", "version": 1, "devices": {"Other": {"matmul.large": {"rows": 64}}}})");
  const auto with_header = [](const char* text) {
    return BuildOptions().header("h.h", text).define("M", 1);
  };
  const Program program =
      Program::from_source(context_, "#include \"h.h\"" + std::string(stepping_source));
  KernelTuner(program, "advance", with_header("// one"))
      .try_define("STEP", {1})
      .tune(queue_, [&](const KernelSetting& setting, const Kernel& /*kernel*/) {
        return TrialLaunch{Grid{8}.local(4 * setting.number("STEP")), {points_, groups_}};
      });
  EXPECT_EQ(to_string(tuned_setting(program, "advance", with_header("// one").define("STEP", 9))),
            "local=4 STEP=1");
  for (const BuildOptions& other : {with_header("// two"), with_header("// one").define("M", 2),
                                    with_header("// one").flag("-w")}) {
    EXPECT_EQ(tuned_setting(program, "advance", other), KernelSetting());
  }
  EXPECT_EQ(tuned_setting(program, "paint", with_header("// one")), KernelSetting());
  EXPECT_EQ(detail::read_tuning_table(table_.path())["Other"]["matmul.large"]["rows"], 64);
}

TEST_F(Tuner, TakesTheSourcesOwnValueForTheReferenceAndRejectsWhatItOverrides) {
  const auto launch_of = [&](const KernelSetting& setting, const Kernel& /*kernel*/) {
    return TrialLaunch{Grid{8}.local(setting.number("STEP") > 0 ? 4 : 2), {points_, groups_}};
  };
  EXPECT_EQ(
      to_string(
          KernelTuner(program_, "advance").try_define("STEP", {2, 1}).tune(queue_, launch_of).best),
      "local=4 STEP=1");
  const Program fixed =
      Program::from_source(context_, "#undef STEP\n" + std::string(stepping_source));
  EXPECT_THAT(
      [&] { KernelTuner(fixed, "advance").try_define("STEP", {2}).tune(queue_, launch_of); },
      throws<Error>("the source defines STEP as 1 itself"));

  const BuildOptions three = BuildOptions().define("STEP", 3);
  tune(KernelTuner(program_, "advance", three).try_local({8}));
  EXPECT_EQ(to_string(tuned_setting(program_, "advance", three)), "local=8");
  EXPECT_EQ(to_string(tuned_setting(program_, "advance")), "local=4 STEP=1");
}

TEST_F(Tuner, RefusesWhatItCouldNotKeep) {
  KernelTuner tuner(program_, "advance");
  EXPECT_THAT([&] { tuner.try_define("A B", {1}); },
              throws<ArgumentError>("not the name of a macro"));
  EXPECT_THAT([&] { tuner.try_define("A", std::vector<std::string>{"1\n#error"}); },
              throws<ArgumentError>("on one line"));
  std::string full =
      R"({"format": "clade tuning table", "version": 1, "devices": {"Other": {"0": {})";
  for (int entry = 1; entry < 4997; ++entry) full += ",\"" + std::to_string(entry) + "\": {}";
  table_.write(full += "}}}");
  EXPECT_THAT([&] { tune(tuner); }, throws<Error>("more than 5000 entries"));
  EXPECT_EQ(table_.text(), full);
}

template <class T>
std::size_t mismatches(std::vector<T> actual, std::vector<T> expected, Tolerance tolerance = {}) {
  return find_mismatches(std::as_bytes(std::span(actual)), std::as_bytes(std::span(expected)),
                         dtype_of<T>, tolerance)
      .count;
}

TEST(Mismatches, AreJudgedAtTheScaleOfTheData) {
  EXPECT_EQ(mismatches<float>({1e-6F, 100.005F, NAN, INFINITY, 90}, {0, 100, NAN, INFINITY, 90}),
            0U);
  EXPECT_EQ(mismatches<float>({2e-20F, 1e-20F, 1e9F}, {1e-20F, 1e-20F, 1e9F}), 1U);
  EXPECT_EQ(mismatches<float>({1, NAN, INFINITY, -INFINITY}, {NAN, 1, 1e38F, INFINITY}), 4U);
  EXPECT_EQ(mismatches<double>({1 + 1e-8}, {1}), 1U);
  EXPECT_EQ(mismatches<std::int64_t>({INT64_MAX, INT64_MIN}, {INT64_MAX - 1, INT64_MAX}), 2U);
  EXPECT_EQ(mismatches<std::uint8_t>({0, 7}, {1, 5}, {.absolute = 1}), 1U);
}

}  // namespace
}  // namespace clade
