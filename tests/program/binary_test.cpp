#include "program/native_program.hpp"
#include "support/errors.hpp"
#include "support/fake_driver.hpp"
#include "support/features.hpp"

#include <atomic>
#include <future>
#include <thread>

namespace clade {
namespace {

using test::throws;
using testing::ElementsAre;

constexpr std::string_view binary_source =
    "kernel void scale(global float* x, float by) { x[get_global_id(0)] *= by; }\n"
    "kernel void idle() {}";

class Binaries : public testing::Test {
 public:
  [[nodiscard]] std::vector<float> scaled_by(const Program& program, auto factor) const {
    const Buffer<float> values(context, std::array{1.0F, 2.0F});
    queue.launch(program.kernel("scale"), Grid{2}, values, factor);
    return queue.read(values);
  }

  [[nodiscard]] Program compiled(std::string_view source, const BuildOptions& options = {}) const {
    return Program::from_source(context, source).compile(options);
  }

  Context context = test::shared_context();
  Queue queue{context};
};

TEST_F(Binaries, KeepTheirSignaturesAndMayBeBuiltAgain) {
  const Program loaded = Program::from_binary(context, test::built_program(binary_source).binary());
  loaded.build();
  const std::vector<Kernel> kernels = loaded.kernels();
  ASSERT_EQ(kernels.size(), 2U);
  EXPECT_EQ(to_string(kernels[1].signature()), "scale(global float* x, float by)");
  loaded.build();
  EXPECT_THAT(scaled_by(loaded, 3), ElementsAre(3, 6));
}

TEST_F(Binaries, AreAskedForByOneThreadAtATime) {
  const Program program = test::built_program(binary_source);
  const Device device = context.device();
  std::atomic<int> askers = 0;
  const raw::ScopedInterceptor linger([&](raw::Command command) {
    if (command != raw::Command::get_program_info) return Status::success;
    EXPECT_EQ(++askers, 1);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    --askers;
    return Status::success;
  });
  const auto read = [&] { return detail::read_binaries(program.native(), {&device, 1}).at(0); };
  auto on_another_thread = std::async(std::launch::async, read);
  EXPECT_FALSE(read().empty());
  EXPECT_FALSE(on_another_thread.get().empty());
}

TEST_F(Binaries, OfTheDriverItselfLoadToo) {
  const auto binaries = test::built_program(binary_source).info<ProgramInfo::binaries>();
  context.device().platform().unload_compiler();
  const Program loaded = Program::from_binaries(context, context.devices(), binaries);
  loaded.build();
  EXPECT_THAT(scaled_by(loaded, 4.0F), ElementsAre(4, 8));
}

TEST_F(Binaries, ThatAreDamagedNeverReachTheDriver) {
  std::vector<std::byte> binary = test::built_program(binary_source).binary();
  for (const std::size_t size :
       {std::size_t{0}, std::size_t{5}, std::size_t{20}, binary.size() - 1}) {
    EXPECT_THAT([&] { return Program::from_binary(context, std::span(binary).first(size)); },
                throws<ArgumentError>("cut short"))
        << size;
  }
  binary[binary.size() / 2] ^= std::byte{1};
  EXPECT_THAT([&] { return Program::from_binary(context, binary); },
              throws<ArgumentError>("checksum"));
  binary[13] = std::byte{'9'};
  EXPECT_THAT([&] { return Program::from_binary(context, binary); },
              throws<ArgumentError>("later version"));
  EXPECT_THAT([&] { return Program::from_source(context, binary_source).binary(); },
              throws<Error>("has not been built"));
}

TEST_F(Binaries, ObjectsAndLibrariesAreLinked) {
  const Program caller = compiled(
      "#include \"times.h\"\nkernel void scale(global float* x, float by) {"
      " x[get_global_id(0)] = times(x[get_global_id(0)], by); }",
      BuildOptions().header("times.h", "float times(float a, float b);"));
  const Program library =
      Program::link_library({compiled("float times(float a, float b) { return a * b + PLUS; }",
                                      BuildOptions().define("PLUS", 10))});
  EXPECT_EQ(library.info<ProgramBuildInfo::binary_type>(context.device()),
            ProgramBinaryType::library);
  EXPECT_THAT(scaled_by(Program::link({caller, library}), 2.0F), ElementsAre(12, 14));
  const Program stored = Program::from_binary(context, library.binary());
  EXPECT_THAT(scaled_by(Program::link({caller, stored}), 3.0F), ElementsAre(13, 16));
}

TEST_F(Binaries, CompileAndLinkErrorsAreExplained) {
  EXPECT_THAT([&] { return compiled("\nint f() { return nowhere; }"); },
              throws<BuildError>("compile", ":2:", "nowhere"));
  EXPECT_THAT([&] { return Program::link({test::built_program(binary_source)}); },
              throws<ArgumentError>("program 0", "compile()"));
  if (test::on_oclgrind())
    GTEST_SKIP() << "Oclgrind notices a missing function only when it is called";
  const Program caller = compiled("int absent(); kernel void k(global int* x) { *x = absent(); }");
  EXPECT_THAT([&] { return Program::link({caller}); }, throws<BuildError>("link"));
}

// PoCL lists built-in kernels, but its packages lack the file that they are in.
TEST_F(Binaries, ABuiltInKernelNeedsNoBuild) {
  static std::string asked;
  test::FakeDriver driver;
  test::FakeDriver::answer_text(DeviceInfo::built_in_kernels, "scale;idle");
  driver.replace<raw::Command::create_program_with_built_in_kernels>(
      [](raw::cl_context owner, auto, auto, const char* names, Status* status) {
        asked = names;
        const char* text = binary_source.data();
        const std::size_t size = binary_source.size();
        return raw::system_table().get<raw::Command::create_program_with_source>()(owner, 1, &text,
                                                                                   &size, status);
      });
  const Device device = context.device();
  EXPECT_THAT(scaled_by(Program::from_built_in_kernels(context, device, {"scale", "idle"}), 2.0F),
              ElementsAre(2, 4));
  EXPECT_EQ(asked, "scale;idle");
  EXPECT_THAT([&] { return Program::from_built_in_kernels(context, device, {"blur"}); },
              throws<Unsupported>("blur", device.name(), "only idle, scale"));
}

TEST_F(Binaries, SubGroupQueriesAgreeWithTheKernel) {
  CLADE_SKIP_WITHOUT(Feature::sub_groups);
  const Program program = Program::from_source(
      context,
      "#pragma OPENCL EXTENSION cl_khr_subgroups : enable\n"
      "kernel void count(global uint* out) { if (get_global_id(0) == 0) {"
      " out[0] = get_num_sub_groups(); out[1] = get_max_sub_group_size(); } }");
  program.build(BuildOptions().flag("-cl-std=CL3.0"));
  const Kernel count = program.kernel("count");
  const Buffer<std::uint32_t> seen(context, 2);
  queue.launch(count, Grid{64}.local(64), seen);
  const Device device = context.device();
  using enum KernelSubGroupInfo;
  EXPECT_THAT(queue.read(seen),
              ElementsAre(count.info<sub_group_count_for_ndrange>(device, {64}),
                          count.info<max_sub_group_size_for_ndrange>(device, {64})));
  EXPECT_GE(count.info<max_num_sub_groups>(device), 1U);
  EXPECT_GE(count.info<local_size_for_sub_group_count>(device, {1})[0], 1U);
}

}  // namespace
}  // namespace clade
