#include <clade/raw.hpp>

#include <CL/opencl.h>

#include "raw/check.hpp"
#include "support/runtime.hpp"

#include <gmock/gmock.h>

#include <array>
#include <cstdlib>

// The Khronos names and the whole of `clade` are in scope together, as in a user's program.
namespace {

using namespace clade;

cl_platform_id first_platform() {
  cl_platform_id platform = nullptr;
  raw::check(raw::get_platform_ids(1, &platform, nullptr), "list platforms");
  return platform;
}

class RawCalls : public testing::Test {
 protected:
  void SetUp() override {
    raw::check(raw::get_device_ids(first_platform(), raw::DeviceType::all, 1, &device_, nullptr),
               "list devices");
    context_ = raw::create_context(nullptr, 1, &device_, nullptr, nullptr, nullptr);
    ASSERT_NE(context_, nullptr);
  }
  void TearDown() override { raw::release_context(context_); }

  // Runs `items` work-items that each store their square, and reads the four there is room for.
  std::array<cl_int, 4> squares(std::size_t items) {
    const char* source =
        "kernel void square(global int* x) { int i = get_global_id(0); x[i] = i * i; }";
    std::array<cl_int, 4> result{};
    cl_program program = raw::create_program_with_source(context_, 1, &source, nullptr, nullptr);
    raw::check(raw::build_program(program, 0, nullptr, "", nullptr, nullptr), "build");
    cl_kernel kernel = raw::create_kernel(program, "square", nullptr);
    cl_command_queue queue = raw::create_command_queue(context_, device_, {}, nullptr);
    cl_mem buffer =
        raw::create_buffer(context_, raw::MemFlags::write_only, sizeof(result), nullptr, nullptr);
    raw::set_kernel_arg(kernel, 0, sizeof(buffer), &buffer);
    raw::enqueue_nd_range_kernel(queue, kernel, 1, nullptr, &items, nullptr, 0, nullptr, nullptr);
    raw::enqueue_read_buffer(queue, buffer, CL_TRUE, 0, sizeof(result), result.data(), 0, nullptr,
                             nullptr);
    raw::release_mem_object(buffer);
    raw::release_command_queue(queue);
    raw::release_kernel(kernel);
    raw::release_program(program);
    return result;
  }

  cl_device_id device_ = nullptr;
  cl_context context_ = nullptr;
};

TEST_F(RawCalls, RunAKernel) { EXPECT_THAT(squares(4), testing::ElementsAre(0, 1, 4, 9)); }

// CTest runs this under Oclgrind alone, and expects that run to fail.
TEST_F(RawCalls, DISABLED_WriteOutOfBounds) { EXPECT_EQ(squares(5).back(), 9); }

TEST_F(RawCalls, ReportAStatus) {
  Status status = Status::success;
  EXPECT_EQ(raw::create_buffer(context_, {}, 0, nullptr, &status), nullptr);
  EXPECT_EQ(status, Status::invalid_buffer_size);
}

TEST_F(RawCalls, ReachAnExtensionFunctionOfThePlatform) {
  const raw::Extensions extensions(first_platform());
  if (!extensions.has(raw::Command::retain_command_buffer_khr)) {
    GTEST_SKIP() << "the platform lacks cl_khr_command_buffer";
  }
  EXPECT_EQ(extensions.retain_command_buffer_khr(nullptr), Status::invalid_command_buffer_khr);
}

TEST_F(RawCalls, ReleaseFromAStaticDestructor) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto exit_holding_context = [this] {
    static const std::shared_ptr<_cl_context> held(context_, [](cl_context context) {
      std::_Exit(raw::release_context(context) == Status::success ? 7 : 1);
    });
    std::exit(0);
  };
  EXPECT_EXIT(exit_holding_context(), testing::ExitedWithCode(7), "");
}

TEST(RawLoader, HonoursPreloadedOclgrind) {
  if (test::runtime() != test::Runtime::oclgrind) GTEST_SKIP() << "not running under Oclgrind";
  std::array<char, 64> name{};
  raw::get_platform_info(first_platform(), raw::PlatformInfo::name, name.size(), name.data(),
                         nullptr);
  EXPECT_STREQ(name.data(), "Oclgrind");
  EXPECT_TRUE(raw::loader().found);
  EXPECT_EQ(raw::loader().name, "");
}

}  // namespace
