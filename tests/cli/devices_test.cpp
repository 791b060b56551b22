#include <clade/device.hpp>

#include "cli/command_test.hpp"
#include "support/runtime.hpp"

namespace clade::test {
namespace {

using DevicesCommand = CommandTest;

TEST_F(DevicesCommand, MarksTheDefaultDeviceWithAnIdThatFindsIt) {
  folder_.write("devices.json", output_of({"devices", "--json"}));
  const std::string id = python(
      "import json\n"
      "print(*(d['id'] for d in json.load(open('devices.json')) if d['selected']), end='')");
  EXPECT_EQ(find_device(id), default_device());
  EXPECT_THAT(output_of({"devices", "--device", id}),
              testing::HasSubstr("* " + id + "  " + default_device().name()));
  expect_failure({"devices", "--device", "abacus"}, 1, "\"abacus\": none matches");
}

TEST_F(DevicesCommand, SaysWhatToInstallWhenThereIsNoDriver) {
  if (runtime() == Runtime::oclgrind) GTEST_SKIP() << "Oclgrind needs no driver";
  const Finished finished =
      run_program({"env", "-u", "OCL_ICD_FILENAMES", "OCL_ICD_VENDORS=" + folder_.path().string(),
                   command_path(), "devices", "--json"},
                  folder_.path());
  EXPECT_EQ(finished.status, 1);
  EXPECT_EQ(finished.out, "[]\n");
  EXPECT_THAT(finished.err, testing::HasSubstr("apt install"));
}

}  // namespace
}  // namespace clade::test
