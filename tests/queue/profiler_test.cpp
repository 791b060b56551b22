#include "support/devices.hpp"
#include "support/value_kernel.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace clade {
namespace {

ProfileRow row_of(const Profiler& profiler, std::string_view action) {
  const std::vector<ProfileRow> rows = profiler.summary();
  const auto row = std::ranges::find(rows, action, &ProfileRow::action);
  return row == rows.end() ? ProfileRow() : *row;
}

TEST(Profiler, SumsBuildsTransfersAndKernels) {
  const Context& context = test::shared_context();
  const Profiler profiler;
  const Queue queue(context);
  const Program program = Program::from_source(context, test::value_kernel);
  program.build(BuildOptions().define("VALUE", 7));
  const Buffer<int> buffer(context, 1 << 16);
  const Event filled = queue.fill_async(buffer, 1);
  queue.write(buffer, std::vector{1, 2, 3});
  const Kernel kernel = program.kernel("get");
  for (int launch = 0; launch < 300; ++launch) queue.launch(kernel, Grid{1}, buffer);

  const ProfileRow launches = row_of(profiler, "launch");
  EXPECT_EQ(launches.name, "get");
  EXPECT_EQ(launches.count, 300U);
  EXPECT_LE(launches.min_ns * 300, launches.total_ns);
  EXPECT_GE(launches.max_ns * 300, launches.total_ns);
  EXPECT_EQ(row_of(profiler, "write").bytes, 12U);
  EXPECT_EQ(row_of(profiler, "fill").total_ns, filled.times().duration_ns());
  EXPECT_EQ(row_of(profiler, "build").name, "get");
  EXPECT_THAT(to_string(profiler), testing::ContainsRegex("launch get +300 "));
}

TEST(Profiler, EstimatesOnAnEarlierQueueAndCountsOnlyItsOwnTime) {
  const Queue queue(test::shared_context());
  const Buffer<int> buffer(queue.context(), 1 << 16);
  const Profiler outer;
  queue.fill_async(buffer, 1);
  const Profiler inner;
  // This also settles the first fill, which would get the time of both if the host saw it end late.
  EXPECT_EQ(row_of(inner, "fill").count, 0U);
  queue.fill_async(buffer, 2);
  EXPECT_EQ(row_of(outer, "fill").count, 2U);
  const ProfileRow row = row_of(inner, "fill");
  EXPECT_EQ(row.count, 1U);
  EXPECT_GT(row.total_ns, 0U);
  EXPECT_TRUE(row.is_estimated);
}

}  // namespace
}  // namespace clade
