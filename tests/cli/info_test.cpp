#include "cli/command_test.hpp"

#include <clade/device.hpp>

#include <fmt/core.h>

namespace clade::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

using InfoCommand = CommandTest;

TEST_F(InfoCommand, ShowsAnswersFeaturesAndFormats) {
  const std::string text = output_of({"info"});
  EXPECT_THAT(text, HasSubstr(default_device().name()));
  EXPECT_THAT(text, ContainsRegex("CL_PLATFORM_VERSION +OpenCL"));
  EXPECT_THAT(text, ContainsRegex("CL_DEVICE_SINGLE_FP_CONFIG .*CL_FP_ROUND_TO_NEAREST"));
  EXPECT_THAT(text, ContainsRegex("compiler +yes"));
  EXPECT_THAT(text, ContainsRegex("CL_RGBA .*CL_UNORM_INT8"));
  expect_failure({"info", "no such device"}, 1, "none matches");
}

TEST_F(InfoCommand, JsonHasTypedValues) {
  const Device device = default_device();
  folder_.write("info.json", output_of({"info", device.name(), "--json"}));
  EXPECT_EQ(python("import json\n"
                   "[platform] = json.load(open('info.json'))['platforms']\n"
                   "[device] = platform['devices']\n"
                   "info = device['info']\n"
                   "print(info['CL_DEVICE_MAX_COMPUTE_UNITS'] + 1, info['CL_DEVICE_AVAILABLE'],\n"
                   "      len(info['CL_DEVICE_MAX_WORK_ITEM_SIZES']), len(info) > 70)"),
            fmt::format("{} True 3 True\n", device.limits().compute_units + 1));
}

}  // namespace
}  // namespace clade::test
