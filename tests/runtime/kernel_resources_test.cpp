#include <clade/runtime.hpp>

#include "runtime/compiler_reports.hpp"
#include "support/devices.hpp"
#include "support/scratch_folder.hpp"
#include "support/subprocess.hpp"

#include <gmock/gmock.h>

namespace clade {
namespace {

constexpr std::string_view hungry_source = R"(
  kernel void lean(global int* x) { *x = 1; }
  kernel void hungry(global int* x) {
    local int shared[100];
    int own[1000];
    for (int i = 0; i < 1000; ++i) own[i] = x[i];
    shared[x[0]] = own[x[1]];
    *x = shared[x[2]];
  })";

TEST(KernelResources, AreWhatTheDriverTells) {
  const Device device = test::shared_context().device();
  const Program program = test::built_program(hungry_source);
  const KernelResources hungry = kernel_resources(program.kernel("hungry"), device);
  EXPECT_GE(hungry.local_memory_bytes, 400U);
  const std::string platform = device.platform().name();
  if (!platform.starts_with("NVIDIA") && !platform.starts_with("Portable")) {
    return test::skip_part("this driver's private memory is taken as it reports it");
  }
  EXPECT_GE(hungry.private_memory_bytes, 4000U);
  EXPECT_LT(kernel_resources(program.kernel("lean"), device).private_memory_bytes, 100U);
  if (!platform.starts_with("NVIDIA")) return;
  EXPECT_THAT(hungry.registers,
              testing::Optional(testing::AllOf(testing::Gt(4U), testing::Lt(256U))));
  EXPECT_THAT(hungry.spill_bytes, testing::Optional(0U));
}

TEST(KernelResources, AreReadFromAmdsCodeObjects) {
  const test::ScratchFolder folder;
  folder.write("k.cl", hungry_source);
  if (test::run_program(
          {"sh", "-c", "clang-19 -target amdgcn-amd-amdhsa -mcpu=gfx1030 -nogpulib -O2 -c k.cl"},
          folder.path())
          .status != 0) {
    GTEST_SKIP() << "this needs clang-19";
  }
  const std::string listing =
      test::run_program({"clang-19", "-target", "amdgcn-amd-amdhsa", "-mcpu=gfx1030", "-nogpulib",
                         "-O2", "-S", "k.cl", "-o", "-"},
                        folder.path())
          .out;
  KernelResources resources;
  detail::read_amd_metadata(folder.read("k.o"), "hungry", resources);
  EXPECT_EQ(resources.registers, std::stoul(listing.substr(listing.rfind("; NumVgprs: ") + 12)));
  EXPECT_EQ(resources.spill_bytes, 0U);
}

}  // namespace
}  // namespace clade
