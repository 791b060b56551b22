// The kernels for tensor cores under Oclgrind, which sees their races and stray accesses. It cannot
// run NVIDIA's instructions, so those are replaced by plain C that touches the same memory.

#include <clade/base/counters.hpp>
#include <clade/ops.hpp>

#include "ops/executor.hpp"
#include "support/devices.hpp"

#include <gmock/gmock.h>

namespace clade {
namespace {

CLADE_FILE_LABELS(much_local_memory);

// Each step adds 1 to its sums, whatever the operands are.
constexpr std::string_view counting_instructions = R"(
void copy_async(local void* to, global const void* from, bool reads) {
  *(local uint4*)to = reads ? *(global const uint4*)from : (uint4)(0);
}
#define commit_copies()
#define AWAIT_COPIES(left)
#define load_matrices(row) (*(local const uint4*)(row))
#define load_matrices_transposed load_matrices
void count_step(float* sums, int count) {
  for (int i = 0; i < count; ++i) sums[i] += 1;
}
#define mma_f16(a, b, sums) count_step(sums, 4)
#define mma_tf32 mma_f16

#define fence_async_proxy()
#define wgmma_fence()
#define wgmma_commit()
#define WGMMA_WAIT(left)
#define fence_accumulators(sums, count)
#define wgmma_descriptor(start) (*(local const ulong*)(start))
#define WGMMA_256(format, a, b, flags, sums) ((a), (b), count_step(sums, SUM_COUNT))
#define WGMMA_128 WGMMA_256
)";

class TensorCoreMemory : public testing::Test {
 protected:
  void SetUp() override {
    if (!test::on_oclgrind() || stream_.device().limits().local_memory_bytes < (200 << 10)) {
      GTEST_SKIP() << "runs as ops.tensor_core_memory, on Oclgrind with more local memory";
    }
  }

  void allow(bool warp_groups) {
    ops::edit_hardware(stream_, [&](ops::Hardware& hardware) {
      hardware.target.family = compiler::Family::gpu;
      hardware.target.device_width = 1;
      hardware.matrix_ptx_source = counting_instructions;
      hardware.probed = {{ops::Ptx::mma, true}, {ops::Ptx::warp_group, warp_groups}};
    });
  }

  /// Expects so many launches, and every element to have had each step of 32 bytes of the sum.
  template <class T>
  void expect_steps(std::int64_t rows, std::int64_t inner, std::int64_t columns, int launches) {
    const Context context = stream_.context();
    const Buffer<T> a(context, std::vector<T>(rows * inner));
    const Buffer<T> b(context, std::vector<T>(inner * columns));
    const Buffer<T> result(context, std::vector<T>(rows * columns));
    const std::uint64_t before = counters().launches;
    ops::matmul(stream_, {a, {rows, inner}}, {b, {inner, columns}}, {result, {rows, columns}},
                Precision::tf32);
    EXPECT_EQ(counters().launches - before, launches);
    const std::vector<T> sums = stream_.queue().read(result);
    const std::size_t slices = (inner * sizeof(T) + 127) / 128;
    EXPECT_THAT(std::vector<float>(sums.begin(), sums.end()), testing::Each(4.0F * slices));
  }

  const Stream stream_{test::shared_context()};
};

TEST_F(TensorCoreMemory, WarpsReuseTheirStages) {
  allow(false);
  expect_steps<float>(40, 132, 36, 1);
}

TEST_F(TensorCoreMemory, OneUnalignedOperandIsCopiedAndTheOtherGathered) {
  allow(false);
  expect_steps<Half>(257, 35, 33, 2);
}

TEST_F(TensorCoreMemory, WarpGroupsReuseTheirStages) {
  allow(true);
  expect_steps<Half>(120, 264, 248, 1);
}

}  // namespace
}  // namespace clade
