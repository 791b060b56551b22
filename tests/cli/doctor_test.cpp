#include "cli/command_test.hpp"

#include <clade/device.hpp>

#include "support/runtime.hpp"

#include <dlfcn.h>

namespace clade::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Doctor : public CommandTest {
 protected:
  void SetUp() override {
    if (runtime() == Runtime::oclgrind) GTEST_SKIP() << "Oclgrind takes the place of the loader";
    std::filesystem::create_directory(folder_ / "vendors");
  }

  [[nodiscard]] Finished doctor_with(const std::string& setting) const {
    return run_program({"/usr/bin/env", setting, command_path(), "doctor"}, folder_.path());
  }

  // Runs `clade doctor` with a fault of `preload/faulty_driver.cpp`. PoCL shows this many devices.
  [[nodiscard]] Finished doctor_with_fault(const std::string& fault, int devices = 1) const {
    const std::string library = this_program().parent_path() / "libfaulty_driver.so";
    return run_program(
        {"/usr/bin/env", "LD_PRELOAD=" + library + " libOpenCL.so.1", "CLADE_TEST_FAULT=" + fault,
         devices == 1 ? "POCL_DEVICES=pthread" : "POCL_DEVICES=pthread pthread", command_path(),
         "doctor"},
        folder_.path());
  }

  // With only the drivers that the folder `vendors` registers, and libraries from the test's
  // folder.
  [[nodiscard]] Finished doctor_in_folder() const {
    return run_program({"/usr/bin/env", "-u", "OCL_ICD_FILENAMES",
                        "OCL_ICD_VENDORS=" + (folder_ / "vendors").string(),
                        "LD_LIBRARY_PATH=" + folder_.path().string(), command_path(), "doctor"},
                       folder_.path());
  }
};

TEST_F(Doctor, RunsAKernelOnAHealthySystem) {
  EXPECT_THAT(output_of({"doctor"}),
              AllOf(HasSubstr("ok       loader"),
                    HasSubstr("ok       a kernel runs on " + default_device().name()),
                    HasSubstr("ok       formulas have the right values on")));
}

TEST_F(Doctor, FindsADriverThatComputesWrongly) {
  const Finished finished = doctor_with_fault("wrong");
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.out, AllOf(HasSubstr("ok       a kernel runs"),
                                  HasSubstr("FAULT    a formula fails"), HasSubstr("should be")));
}

TEST_F(Doctor, NamesWhatTheOnlyDeviceLacks) {
  if (devices().size() != 1) GTEST_SKIP() << "there are several devices";
  for (const auto& [fault, lack] :
       {std::pair("old", "OpenCL 1.2"), {"no_long", "64-bit integers"}}) {
    const Finished finished = doctor_with_fault(fault);
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.out, AllOf(HasSubstr(lack), HasSubstr("FAULT    no device has what")));
  }
}

CLADE_LABELS(each_runtime);
TEST_F(Doctor, OnlyWarnsOfAnOldDeviceBesideAGoodOne) {
  if (!default_device().name().starts_with("pthread")) GTEST_SKIP() << "this takes PoCL 3";
  const Finished finished = doctor_with_fault("old", 2);
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.out, AllOf(HasSubstr("warning  Clade passes over"), HasSubstr("has 1.1"),
                                  HasSubstr("ok       formulas have the right values")));
}

TEST_F(Doctor, SaysWhatToInstallWithoutALoader) {
  folder_.write("libOpenCL.so.1", "");
  folder_.write("libOpenCL.so", "");
  const Finished finished = doctor_in_folder();
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.out,
              AllOf(HasSubstr("FAULT    no OpenCL loader"), HasSubstr("ocl-icd-libopencl1")));
}

TEST_F(Doctor, SaysWhatToInstallWithoutADriver) {
  const Finished finished = doctor_in_folder();
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.out,
              AllOf(HasSubstr("no ICD file in"), HasSubstr("apt install pocl-opencl-icd")));
}

TEST_F(Doctor, NamesEachDriverThatFailsToLoad) {
  folder_.write("vendors/gone.icd", "libgone.so\n");
  folder_.write("vendors/math.icd", "libm.so.6\n");
  folder_.write("vendors/windows.icd", "libpocl.so.2\r\n");
  EXPECT_THAT(doctor_in_folder().out,
              AllOf(HasSubstr("gone.icd) fails to load: libgone.so: cannot open"),
                    HasSubstr("math.icd) fails to load: it is not an OpenCL driver"),
                    HasSubstr("windows.icd has a CRLF line ending")));
}

TEST_F(Doctor, FindsAGpuDriverThatIsNotRegistered) {
  // The loader has a driver's entry point, so it can stand in for one.
  Dl_info loader{};
  ASSERT_NE(dladdr(dlsym(dlopen("libOpenCL.so.1", RTLD_LAZY), "clGetPlatformIDs"), &loader), 0);
  std::filesystem::create_symlink(loader.dli_fname, folder_ / "libnvidia-opencl.so.1");
  EXPECT_THAT(doctor_in_folder().out, HasSubstr("echo libnvidia-opencl.so.1 > " +
                                                (folder_ / "vendors/nvidia.icd").string()));
}

CLADE_LABELS(each_runtime);
TEST_F(Doctor, FindsThatPoclHasNoLinker) {
  if (default_device().platform().name() != "Portable Computing Language")
    GTEST_SKIP() << "the device is not PoCL's";
  const Finished finished = doctor_with("PATH=" + folder_.path().string());
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.out,
              AllOf(HasSubstr("FAULT    a kernel fails"), HasSubstr("apt install binutils")));
}

}  // namespace
}  // namespace clade::test
