#include <clade/base/counters.hpp>

#include "cli/command_test.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"

#include <cmath>
#include <cstdlib>
#include <thread>

// The everyday mistakes of docs/mistakes.md, in its order. They are here because some need
// the command as well as the library.
namespace clade::test {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view everyday_kernels = R"(
  typedef float real;
  kernel void saxpy(float a, global const float* x, global float* y) {
    y[get_global_id(0)] += a * x[get_global_id(0)];
  }
  kernel void set(global real* y, int value) { y[get_global_id(0)] = value; }
  kernel void copy(global float* from, global float* to) {
    to[get_global_id(0)] = from[get_global_id(0)];
  })";

class Mistake : public CommandTest {
 public:
  template <class... Arguments>
  auto launching(const char* name, const Grid& grid, const Arguments&... arguments) {
    return [=, this] { queue.launch(program.kernel(name), grid, arguments...); };
  }

  /// Runs one of the disabled tests below under `clade check`.
  Finished check_test(const std::string& name) {
    return clade({"check", "--", "env", "-u", "CLADE_TEST_RUNTIME", this_program(),
                  "--gtest_also_run_disabled_tests", "--gtest_filter=Mistake.DISABLED_" + name});
  }

  Context context = shared_context();
  Queue queue{context};
  Program program = built_program(everyday_kernels);
  Buffer<float> x{context, std::vector<float>{1, 2, 3}, MemoryAccess::read_only};
  Buffer<float> y{context, std::vector<float>{0, 0, 0}};
  Grid three{3};
};

TEST_F(Mistake, ADoubleForAFloat) {
  launching("saxpy", three, 0.1, x, y)();
  EXPECT_EQ(queue.read(y)[0], 0.1F);
  launching("saxpy", three, HUGE_VAL, x, y)();
  EXPECT_EQ(queue.read(y)[0], HUGE_VALF);
  EXPECT_THAT(launching("saxpy", three, 1e39, x, y),
              throws<ArgumentError>("launch \"saxpy\": argument 1 (a) is float, but got the double "
                                    "1e+39, which does not fit"));
}

TEST_F(Mistake, AnIntegerOfAnotherType) {
  launching("set", three, y, std::size_t{10})();
  launching("saxpy", three, 2, x, y)();
  EXPECT_THAT(queue.read(y), ElementsAre(12, 14, 16));
  EXPECT_THAT(
      launching("set", three, y, std::size_t{1} << 31U),
      throws<ArgumentError>("argument 2 (value) is int, but got the ulong 2147483648, which "
                            "does not fit"));
  EXPECT_THAT(launching("saxpy", three, 16777217, x, y),
              throws<ArgumentError>("(a) is float, but got the int 16777217, which does not fit"));
  EXPECT_THAT(launching("saxpy", three, UINT64_MAX, x, y), throws<ArgumentError>("does not fit"));
  EXPECT_THAT(launching("set", three, y, 2.5),
              throws<ArgumentError>("(value) is int, but got the double 2.5, which does not fit"));
}

TEST_F(Mistake, ABufferOfAnotherType) {
  const Buffer<int> ints(context, 3);
  EXPECT_THAT(
      launching("saxpy", three, 1, ints, y),
      throws<ArgumentError>("launch \"saxpy\": argument 2 (x) is global const float*, but "
                            "got Buffer<int>; if that is meant, pass its reinterpret<T>()"));
  EXPECT_THAT(launching("set", three, ints, 1),
              throws<ArgumentError>("launch \"set\": argument 1 (y) is global real* (real is "
                                    "float), but got Buffer<int>"));
  launching("set", three, ints.reinterpret<float>(), 1)();
  EXPECT_THAT(queue.read(ints), Each(0x3F800000));
}

TEST_F(Mistake, AnArgumentLeftOut) {
  EXPECT_THAT(
      launching("saxpy", three, 1, x),
      throws<ArgumentError>("argument 3 (y) is missing: got 2 arguments, but saxpy(float a, "
                            "global const float* x, global float* y) takes 3"));
}

TEST_F(Mistake, AMisspeltKernel) {
  EXPECT_THAT([&] { return program.kernel("sapxy"); },
              throws<ArgumentError>("get kernel \"sapxy\"", "did you mean \"saxpy\"?",
                                    "Its kernels are: copy, saxpy, set"));
}

TEST_F(Mistake, ATypoInAHeader) {
  folder_.write("twice.h", "// Doubles.\nfloat twice(float x) {\n  return 2 * y;\n}\n");
  folder_.write("main.cl", "#include \"twice.h\"\nkernel void k() {}\n");
  EXPECT_THAT([&] { Program::from_file(context, folder_ / "main.cl").build(); },
              throws<BuildError>("twice.h:3:", "return 2 * y;"));
}

TEST_F(Mistake, ALocalSizeThatDoesNotDivideOrIsTooLarge) {
  EXPECT_THAT(launching("saxpy", three.local(2), 1, x, y),
              throws<ArgumentError>("launch \"saxpy\" over 3 in groups of 2: local size 2 does not "
                                    "divide global size 3; use Grid::rounded_up"));
  const std::size_t limit = queue.device().limits().max_work_item_sizes[0];
  EXPECT_THAT(launching("saxpy", Grid{limit + 1}.local(limit + 1), 1, x, y),
              throws<ArgumentError>("local size " + std::to_string(limit + 1) +
                                    " is over the device's limit of " + std::to_string(limit)));
}

TEST_F(Mistake, UnevenGroupsRunWhereTheyAreAllowed) {
  if (runtime() != Runtime::intel) GTEST_SKIP() << "of the runtimes, only Intel's allows them";
  const Program uneven = Program::from_source(context, everyday_kernels);
  uneven.build(BuildOptions().flag("-cl-std=CL2.0"));
  queue.launch(uneven.kernel("saxpy"), three.local(2), 1, x, y);
  EXPECT_THAT(queue.read(y), ElementsAre(1, 2, 3));
}

TEST_F(Mistake, DISABLED_ReadsPastTheEnd) {
  launching("copy", Grid{4}, x, Buffer<float>(context, 4))();
  queue.finish();
}

CLADE_LABELS(each_runtime);
TEST_F(Mistake, AReadPastTheEndOfABuffer) {
  CLADE_SKIP_UNLESS_CHECK_RUNS();
  const Finished run = check_test("ReadsPastTheEnd");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, AllOf(HasSubstr("Invalid read of size 4"), HasSubstr("Kernel: copy"),
                             HasSubstr("Global(3,0,0)"), HasSubstr("found 1 fault")));
}

TEST_F(Mistake, DISABLED_WritesToAReadOnlyBuffer) {
  launching("copy", three, y, x)();
  queue.finish();
}

CLADE_LABELS(each_runtime);
TEST_F(Mistake, AWriteToAReadOnlyBuffer) {
  CLADE_SKIP_UNLESS_CHECK_RUNS();
  const Finished run = check_test("WritesToAReadOnlyBuffer");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, AllOf(HasSubstr("write to read-only buffer"), HasSubstr("Kernel: copy")));
}

TEST_F(Mistake, AReadOnlyBufferForAPlainPointerIsAccepted) {
  launching("copy", three, x, y)();
  EXPECT_THAT(queue.read(y), ElementsAre(1, 2, 3));
}

TEST_F(Mistake, ABufferFromAnotherContext) {
  const Buffer<float> stranger(Context(context.device()), 3);
  EXPECT_THAT(launching("saxpy", three, 1, x, stranger),
              throws<ArgumentError>("argument 3 (y) is global float*, but got Buffer<float> from "
                                    "another context"));
  EXPECT_THAT([&] { return queue.read(stranger); }, throws<ArgumentError>("another context"));
}

TEST_F(Mistake, AVectorFreedBeforeItsUploadEnds) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const UserEvent gate(context);
  {
    std::vector<float> values{4, 5, 6};
    queue.after(gate).write_async(y, values);
    std::ranges::fill(values, -1);
  }
  gate.complete();
  EXPECT_THAT(queue.read(y), ElementsAre(4, 5, 6));
}

TEST_F(Mistake, OneKernelLaunchedFromEightThreads) {
  if (on_oclgrind()) GTEST_SKIP() << "Oclgrind cannot be called from several threads";
  const Kernel set = program.kernel("set");
  const Counters before = counters();
  std::vector<std::jthread> threads;
  for (int number = 1; number <= 8; ++number) {
    threads.emplace_back([&, number] {
      const Buffer<float> own(context, 3);
      for (int value = 100 * number; value < 100 * number + 50; ++value) {
        queue.launch(set, three, own, value);
        EXPECT_THAT(queue.read(own), Each(value));
      }
    });
  }
  threads.clear();
  EXPECT_EQ(counters().launches - before.launches, 400U);
}

TEST_F(Mistake, EmptyInput) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const std::vector<float> nothing;
  const Buffer<float> empty(context, nothing);
  const UserEvent gate(context);
  const Event written = queue.after(gate).write_async(empty, nothing);
  const Event launched = Queue(context).after(written).launch_async(
      program.kernel("saxpy"), Grid{empty.size()}, 1, empty, empty);
  EXPECT_FALSE(launched.ready());
  gate.complete();
  launched.wait();
  EXPECT_EQ(queue.read(empty), nothing);
}

TEST_F(Mistake, AMisalignedSubBuffer) {
  const std::size_t alignment = queue.device().limits().sub_buffer_alignment_bytes;
  EXPECT_THAT([&] { return y.sub_buffer(1, 2); },
              throws<ArgumentError>("byte 4", std::to_string(alignment) + " bytes"));
}

CLADE_LABELS(each_runtime);
TEST_F(Mistake, NoDriverOrNoLoader) {
  if (runtime() != Runtime::system) GTEST_SKIP() << "this hides the runtime anyway";
  const auto list_devices = [&](const std::string& setting) {
    return run_program({"env", "-u", "OCL_ICD_FILENAMES", setting, command_path(), "devices"},
                       folder_.path());
  };
  const Finished no_driver = list_devices("OCL_ICD_VENDORS=" + folder_.path().string());
  EXPECT_EQ(no_driver.status, 1);
  EXPECT_THAT(no_driver.err, AllOf(HasSubstr("install"), HasSubstr("pocl-opencl-icd")));

  // Empty files hide the system's loader.
  for (const char* name : {"libOpenCL.so.1", "libOpenCL.so"}) folder_.write(name, "");
  const char* const libraries = std::getenv("LD_LIBRARY_PATH");
  const Finished no_loader = list_devices("LD_LIBRARY_PATH=" + folder_.path().string() + ':' +
                                          (libraries != nullptr ? libraries : ""));
  EXPECT_EQ(no_loader.status, 1);
  EXPECT_THAT(no_loader.err, AllOf(HasSubstr("no OpenCL loader"), HasSubstr("ocl-icd-libopencl1")));
}

}  // namespace
}  // namespace clade::test
