#include <clade/base/counters.hpp>

#include "support/devices.hpp"
#include "support/errors.hpp"

#include <unistd.h>
#include <filesystem>
#include <fstream>

namespace clade {
namespace {

using test::throws;
using testing::ElementsAre;

constexpr std::string_view two_kernels = R"(
  kernel void scale(global const float4* in, constant uint* table, local int* tile, long count) {}
  kernel __attribute__((reqd_work_group_size(2, 1, 1))) void add(int n) {})";

float value_of(const Kernel& kernel) {
  const Queue queue(kernel.context());
  const Buffer<float> out(kernel.context(), 1);
  queue.launch(kernel, Grid{1}, out);
  return queue.read(out).front();
}

TEST(Program, AKernelWithoutParametersBuildsBesideOthers) {
  const Program program =
      test::built_program("kernel void idle() {} kernel void get(global float* out) { *out = 7; }");
  EXPECT_THAT(program.kernel("idle").signature().parameters, ElementsAre());
  EXPECT_EQ(to_string(program.kernel("get").signature()), "get(global float* out)");
  EXPECT_EQ(value_of(program.kernel("get")), 7);
}

TEST(Program, ListsItsKernelsAndSuggestsTheNearest) {
  const Program program = test::built_program(two_kernels);
  EXPECT_THAT(program.kernel_names(), ElementsAre("add", "scale"));
  EXPECT_THAT([&] { return program.kernel("scael"); },
              throws<ArgumentError>("\"scael\"", "did you mean \"scale\"", "add, scale"));
}

TEST(Program, KernelsKnowTheirSignatureAndLimits) {
  const Program program = test::built_program(two_kernels);
  const Signature signature = program.kernel("scale").signature();
  EXPECT_EQ(to_string(signature),
            "scale(global const float4* in, constant uint* table, local int* tile, long count)");
  EXPECT_EQ(signature.parameters[0].element_type, element_type_of<Float4>);
  EXPECT_THAT(program.kernel("add").limits(default_device()).required_work_group_size,
              ElementsAre(2, 1, 1));
}

TEST(Program, NativeProgramsAndKernelsCanBeWrapped) {
  const Program program = test::built_program(two_kernels);
  EXPECT_EQ(Program::retain(program.native()).kernel_names(), program.kernel_names());
  EXPECT_EQ(Kernel::retain(program.kernel("add").native()).name(), "add");
}

TEST(Program, ARebuildLeavesEarlierKernelsAlone) {
  const Program program = Program::from_source(test::shared_context(), R"(
    kernel void get(global float* out) { const float list[] = LIST; *out = list[1] * FACTOR; })");
  EXPECT_THAT([&] { return program.kernel("get"); }, throws<Error>("call build()"));
  const Counters before = counters();
  program.build(BuildOptions().define("LIST", "{ 1, 3 }").define("FACTOR", 2));
  const Kernel first = program.kernel("get");
  program.build_async(BuildOptions().define("LIST", "{1,\n1}").define("FACTOR", 0.1F)).get();
  EXPECT_EQ(value_of(first), 6.0F);
  EXPECT_EQ(value_of(program.kernel("get")), 0.1F);
  EXPECT_EQ(counters().builds - before.builds, 2U);
}

TEST(Program, ADefineMayEndInASlash) {
  const Program program = Program::from_source(
      test::shared_context(), "kernel void get(global float* out) { *out = 8 OP -2; }");
  program.build(BuildOptions().define("OP", "/"));
  EXPECT_EQ(value_of(program.kernel("get")), -4);
}

TEST(Program, AFailedBuildGivesTheCompilersLog) {
  const Program program =
      Program::from_source(test::shared_context(), "kernel void broken() { misspelt = 1; }");
  EXPECT_THAT([&] { program.build_async().get(); }, throws<BuildError>("misspelt"));
}

TEST(Program, AFileFindsTheHeaderBesideIt) {
  const std::filesystem::path folder = testing::TempDir() + "clade_" + std::to_string(getpid());
  std::filesystem::create_directory(folder);
  std::ofstream(folder / "value.h") << "#define VALUE 5\n";
  std::ofstream(folder / "main.cl") << "\xEF\xBB\xBF#include \"value.h\"\r\n"
                                       "kernel void get(global float* out) { *out = VALUE; }";
  const Program program = Program::from_file(test::shared_context(), folder / "main.cl");
  program.build();
  EXPECT_EQ(value_of(program.kernel("get")), 5.0F);
  std::filesystem::remove_all(folder);
  EXPECT_THAT([&] { return Program::from_file(test::shared_context(), folder / "main.cl"); },
              throws<ArgumentError>("main.cl", "No such file"));
}

TEST(BuildOptions, NumbersBecomeLiteralsOfTheirType) {
  const auto options = BuildOptions().define("A", 1).define("B", 2.0).define("A", 2.0F);
  ASSERT_EQ(options.defines().size(), 2U);
  EXPECT_EQ(options.defines()[0].value, "2.0");
  EXPECT_EQ(options.defines()[1].value, "2.0f");
  EXPECT_THAT([] { BuildOptions().define("A B"); }, throws<ArgumentError>("\"A B\""));
}

}  // namespace
}  // namespace clade
