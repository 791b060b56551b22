// Each kernel for products, at sizes that end within its tiles and one past them.

#include "ops/executor.hpp"
#include "product_arrays.hpp"
#include "support/devices.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <random>

namespace clade {
namespace {

using test::Arrangement;
using test::check_conv2d;
using test::check_matmul;
using testing::HasSubstr;

const Stream& cpu_products() { return test::product_stream(compiler::Family::cpu); }
const Stream& gpu_products() { return test::product_stream(compiler::Family::gpu); }

const Arrangement transposed{.order = {0, 2, 1}};
const Arrangement with_gaps{.gap = 3};
const Arrangement backwards{.gap = 1, .step = -2};
const Arrangement planes{.order = {0, 3, 1, 2}};
const Arrangement filters_first{.order = {3, 2, 0, 1}};

CLADE_LABELS(small);
TEST(TiledProduct, ReadsAlignedVectors) {
  EXPECT_EQ(check_matmul(gpu_products(), {68, 36, 68}), "product_tiled");
  EXPECT_EQ(check_matmul(gpu_products(), {36, 20, 40, 2, DType::f32, {}, transposed, transposed}),
            "product_tiled");
}

CLADE_LABELS(small);
TEST(TiledProduct, ReadsAnyStrides) {
  EXPECT_EQ(check_matmul(gpu_products(),
                         {65, 17, 37, 1, DType::bf16, {}, backwards, with_gaps, transposed}),
            "product_tiled");
}

TEST(TiledProduct, ChoosesItsTilesByTheResult) {
  for (const std::int64_t side : {255, 769}) {
    EXPECT_EQ(check_matmul(gpu_products(), {side, 17, side}), "product_tiled");
  }
  EXPECT_EQ(check_matmul(gpu_products(), {193, 32, 32}), "product_tiled");
}

TEST(TiledProduct, SplitsK) {
  EXPECT_EQ(check_matmul(gpu_products(), {37, 4099, 13, 1, test::or_narrower(DType::f64)}),
            "product_tiled combine");
  EXPECT_EQ(check_matmul(gpu_products(), {7, 4099, 61, 1, DType::i32}), "product_tiled combine");
}

CLADE_LABELS(small);
TEST(TiledProduct, TakesTheLeastLeanTiling) {
  const Stream stream(test::shared_context());
  ops::edit_hardware(stream, [](ops::Hardware& hardware) {
    hardware.target.family = compiler::Family::gpu;
    hardware.driver.has_few_registers = true;
  });
  EXPECT_EQ(check_matmul(stream, {37, 19, 17, 1, DType::i64}), "product_tiled");
}

CLADE_LABELS(small);
TEST(DirectProduct, TakesSkinnyAndSmallMatrices) {
  EXPECT_EQ(check_matmul(gpu_products(), {517, 8, 8}), "product_direct");
  EXPECT_EQ(check_matmul(gpu_products(), {3, 3, 3, 41, DType::i8, {}, with_gaps}),
            "product_direct");
  EXPECT_EQ(check_matmul(cpu_products(), {5, 7, 19, 3, DType::f16}), "product_direct");
  EXPECT_EQ(check_matmul(gpu_products(), {1, 2053, 6}), "product_direct combine");
}

CLADE_LABELS(small);
TEST(SmallProduct, SlicesKWithinAGroup) {
  EXPECT_EQ(check_matmul(gpu_products(), {20, 132, 24}), "product_small");
  EXPECT_EQ(check_matmul(gpu_products(), {7, 259, 19, 1, DType::i32, {}, transposed, backwards}),
            "product_small");
  EXPECT_EQ(check_matmul(gpu_products(), {1, 131, 44, 2, DType::f16}), "product_small");
}

TEST(SmallProduct, TakesFewRowsByAnyMatrix) {
  EXPECT_EQ(check_matmul(gpu_products(), {3, 129, 517, 1, DType::f32, {}, with_gaps}),
            "product_small");
  EXPECT_EQ(check_matmul(gpu_products(), {1, 9001, 21}), "product_small combine");
  EXPECT_EQ(check_matmul(gpu_products(), {1, 4100, 24}), "product_small");
}

CLADE_LABELS(small);
TEST(DotsProduct, MultipliesAMatrixAndAVector) {
  for (const Stream* stream : {&cpu_products(), &gpu_products()}) {
    EXPECT_EQ(check_matmul(*stream, {33, 132, 1}), "product_dots");
    EXPECT_EQ(check_matmul(*stream, {1, 67, 19, 2, DType::i64, {}, {}, transposed}),
              "product_dots");
  }
}

TEST(DotsProduct, SplitsOneLongDotProduct) {
  for (const Stream* stream : {&cpu_products(), &gpu_products()}) {
    EXPECT_EQ(check_matmul(*stream, {1, 300'007, 1}), "product_dots combine");
  }
}

CLADE_LABELS(small);
TEST(StreamedProduct, TakesFewRowsByAMatrix) {
  EXPECT_EQ(check_matmul(cpu_products(), {1, 67, 515, 1, DType::f16}), "product_streamed");
  EXPECT_EQ(check_matmul(cpu_products(), {3, 22, 77, 2, DType::i32, {}, transposed, with_gaps}),
            "product_streamed");
}

TEST(StreamedProduct, SplitsK) {
  EXPECT_EQ(check_matmul(cpu_products(), {1, 16'001, 67}), "product_streamed combine");
}

CLADE_LABELS(small);
TEST(BlockedProduct, PacksAnyStrides) {
  EXPECT_EQ(check_matmul(cpu_products(), {13, 19, 67}), "product_blocked");
  EXPECT_EQ(
      check_matmul(
          cpu_products(),
          {19, 35, 17, 2, test::or_narrower(DType::f64), {}, transposed, transposed, backwards}),
      "product_blocked");
}

CLADE_LABELS(exhaustive);
TEST(BlockedProduct, SharesBlocksAmongWorkers) {
  // How a result is divided depends on the registers, so they are the same on every device here.
  const Stream stream(test::shared_context());
  ops::edit_hardware(stream, [](ops::Hardware& hardware) {
    hardware.target.family = compiler::Family::cpu;
    hardware.target.device_width = 2;
    hardware.target.vector_width = 16;
    hardware.architecture = "simd512";
  });
  EXPECT_THAT(check_matmul(stream, {193, 521, 257}), HasSubstr("reset_tickets product_blocked"));
  EXPECT_THAT(check_matmul(stream, {517, 33, 263}), HasSubstr("reset_tickets product_blocked"));
  EXPECT_EQ(check_matmul(stream, {5, 701, 2051}), "reset_tickets product_blocked combine");
  EXPECT_EQ(check_matmul(stream, {13, 20'011, 19}), "reset_tickets product_blocked combine");
}

CLADE_LABELS(small);
TEST(Product, TakesEmptyMatrices) {
  for (const Stream* stream : {&cpu_products(), &gpu_products()}) {
    EXPECT_EQ(check_matmul(*stream, {0, 5, 7}), "");
    EXPECT_EQ(check_matmul(*stream, {5, 7, 0}), "");
    EXPECT_EQ(check_matmul(*stream, {5, 7, 3, 0}), "");
  }
  EXPECT_EQ(check_matmul(gpu_products(), {5, 0, 7}), "product_direct");
}

TEST(Product, FitsASmallGroupLimit) {
  for (const std::int64_t limit : {1, 48}) {
    const Stream stream(test::shared_context());
    ops::edit_hardware(stream, [&](ops::Hardware& hardware) {
      hardware.target.family = compiler::Family::gpu;
      hardware.target.max_group_size = limit;
    });
    EXPECT_THAT(check_matmul(stream, {41, 1009, 43}),
                HasSubstr(limit == 1 ? "product_direct" : "product_tiled"));
    EXPECT_EQ(check_matmul(stream, {5, 1009, 1}), "product_dots");
  }
}

CLADE_LABELS(small);
TEST(Convolution, IsDirectForFewFilters) {
  EXPECT_EQ(check_conv2d(gpu_products(), {{2, 7, 9, 8}, {3, 3, 8, 8}, ConvOptions().padding(1)}),
            "product_direct");
  for (const Stream* stream : {&cpu_products(), &gpu_products()}) {
    const ConvOptions depthwise = ConvOptions().groups(5).stride(2, 1).dilation(1, 2).padding(2, 1);
    EXPECT_EQ(check_conv2d(*stream, {{2, 7, 9, 5}, {3, 2, 1, 5}, depthwise}), "product_direct");
  }
}

CLADE_LABELS(small, exhaustive);
TEST(Convolution, IsAnImplicitGemmForManyFilters) {
  const test::ConvCase channels_last{
      {2, 6, 5, 40}, {2, 3, 20, 40}, ConvOptions().groups(2).padding(1)};
  const test::ConvCase channels_first{
      {2, 9, 11, 3}, {3, 3, 3, 19}, ConvOptions().stride(2).dilation(2, 1).padding(3, 0),
      DType::f32,    planes,        filters_first,
      planes};
  for (const test::ConvCase& each : {channels_last, channels_first}) {
    EXPECT_EQ(check_conv2d(gpu_products(), each), "product_tiled");
    EXPECT_EQ(check_conv2d(cpu_products(), each), "product_blocked");
  }
}

CLADE_LABELS(small);
TEST(Convolution, PacksWholeLinesOfAWindow) {
  // Lines that are shorter than a vector, that fill whole ones, and that a block of the sum cuts.
  for (const std::int64_t channels : {3, 16, 37}) {
    const ConvOptions options = ConvOptions().padding(1).dilation(2, 1);
    EXPECT_EQ(check_conv2d(cpu_products(), {{1, 4, 10, channels}, {3, 3, channels, 20}, options}),
              "product_blocked");
  }
}

// With one compute unit, small matrices get the large tiles.
class TensorCores : public testing::TestWithParam<int> {
 protected:
  TensorCores() {
    ops::edit_hardware(stream_, [](ops::Hardware& hardware) { hardware.target.device_width = 1; });
  }
  [[nodiscard]] bool has(ops::Ptx instructions) const {
    detail::StreamState& state = detail::StreamState::of(stream_);
    const auto lock = state.lock();
    return ops::Executor::of(state).hardware().has(instructions);
  }
  std::string check(test::MatmulCase sizes) {
    if (GetParam() % 2 == 1) sizes.a = transposed;
    if (GetParam() / 2 == 1) sizes.b = transposed;
    return check_matmul(stream_, sizes);
  }

  const Stream stream_{test::shared_context()};
};
INSTANTIATE_TEST_SUITE_P(EachLayout, TensorCores, testing::Range(0, 4));

TEST_P(TensorCores, MultiplyByMma) {
  if (!has(ops::Ptx::mma)) GTEST_SKIP() << "no mma.sync";
  ops::edit_hardware(
      stream_, [](ops::Hardware& hardware) { hardware.probed[ops::Ptx::warp_group] = false; });
  for (const auto& [dtype, precision] :
       {std::pair{GetParam() == 1 ? DType::bf16 : DType::f16, Precision::f32},
        {DType::f32, Precision::tf32},
        {DType::f32, Precision::tf32x3}}) {
    EXPECT_EQ(check({120, 264, 120, 2, dtype, precision}), "product_mma");
    EXPECT_EQ(check({129, 257, 67, 1, dtype, precision}), "product_mma");
  }
  EXPECT_EQ(check({257, 67, 259, 2, DType::f32, Precision::tf32}),
            "align_operand align_operand product_mma");
}

TEST_P(TensorCores, MultiplyByWgmma) {
  if (!has(ops::Ptx::warp_group)) GTEST_SKIP() << "no wgmma";
  EXPECT_EQ(check({248, 328, 504, 1, DType::f16}), "product_wgmma");
  EXPECT_EQ(check({249, 67, 505, 2, DType::bf16}), "align_operand product_wgmma");
  EXPECT_EQ(check({504, 328, 120, 1, DType::f16}), "product_wgmma");
}

TEST_P(TensorCores, MultiplyCopiesOfFloatsByWgmma) {
  if (!has(ops::Ptx::warp_group)) GTEST_SKIP() << "no wgmma";
  const std::string_view for_a = GetParam() % 2 == 1 ? "transpose" : "align";
  const std::string_view for_b = GetParam() / 2 == 1 ? "align" : "transpose";
  EXPECT_EQ(check({1017, 771, 769, 1 + (GetParam() % 2), DType::f32, Precision::tf32}),
            fmt::format("{}_operand {}_operand product_wgmma", for_a, for_b));
}

TEST_P(TensorCores, ConvolveWithFiltersInAnyLayout) {
  if (!has(ops::Ptx::mma)) GTEST_SKIP() << "no mma.sync";
  const std::int64_t channels = 8 + (40 * GetParam());
  for (const Arrangement& filters :
       {Arrangement(), Arrangement{{3, 0, 1, 2}}, Arrangement{{1, 0, 2, 3}}}) {
    const ConvOptions options = ConvOptions().padding(1, 2).dilation(1, 2);
    EXPECT_THAT(
        check_conv2d(
            stream_,
            {{2, 15, 16, channels}, {3, 5, channels, 120}, options, DType::f16, {}, filters}),
        HasSubstr("mma"));
  }
}

TEST_P(TensorCores, MultiplyDoubles) {
  if (!has(ops::Ptx::warp_group)) GTEST_SKIP() << "no mma.sync for doubles";
  EXPECT_EQ(check({120, 264, 60, 2, DType::f64}), "product_double_mma");
  EXPECT_THAT(check({129, 257, 67, 1, DType::f64}), HasSubstr("product_double_mma"));
}

// `wgmma` in plain OpenCL C, so that any device tests the pipeline around it.
constexpr std::string_view emulated_tensor_cores = R"(
  void copy_async(local void* to, global const void* from, bool reads) {
    *(local uint4*)to = reads ? *(global const uint4*)from : (uint4)(0);
  }
  #define commit_copies()
  #define AWAIT_COPIES(left)
  #define fence_async_proxy()
  #define wgmma_fence()
  #define wgmma_commit()
  #define WGMMA_WAIT(left)
  #define fence_accumulators(sums, count)
  #define wgmma_descriptor(start) (size_t)(start)

  float element_of(size_t matrix, bool is_across, int outer, int inner) {
    const size_t at = matrix + (is_across ? outer / 64 * 8192 + inner * 128 + outer % 64 * 2
                                          : outer * 128 + inner * 2);
    return as_float((uint)*(local const ushort*)(at ^ (at >> 7 & 7) << 4) << 16);
  }
  __attribute__((noinline)) void emulated_wgmma(size_t a, bool a_is_across, size_t b, bool b_is_across,
                                               int item, float* sums) {
    for (int i = 0; i < TILE_COLUMNS / 2 * 16; ++i) {
      const int sum = i / 16, row = item / 32 % 4 * 16 + item % 32 / 4 + sum / 2 % 2 * 8;
      sums[sum] += element_of(a, a_is_across, row, i % 16) *
                   element_of(b, b_is_across, sum / 4 * 8 + item % 4 * 2 + sum % 2, i % 16);
    }
  }
  #define WGMMA_128 WGMMA_256
  #define WGMMA_256(format, a, b, flags, sums) \
    emulated_wgmma(a, (flags)[2] == '1', b, (flags)[5] == '1', get_local_id(0), sums)
)";

TEST(EmulatedTensorCores, StageAlignedCopiedAndGatheredOperands) {
  const Stream stream(test::shared_context());
  if (stream.device().limits().local_memory_bytes < 200 << 10)
    GTEST_SKIP() << "too little local memory";
  ops::edit_hardware(stream, [](ops::Hardware& hardware) {
    hardware.target.family = compiler::Family::gpu;
    hardware.target.device_width = 1;
    hardware.matrix_ptx_source = emulated_tensor_cores;
    hardware.probed = {{ops::Ptx::mma, true}, {ops::Ptx::warp_group, true}};
  });
  EXPECT_EQ(check_matmul(stream, {120, 328, 248, 1, DType::bf16}), "product_wgmma");
  EXPECT_EQ(check_matmul(stream, {504, 136, 120, 1, DType::bf16}), "product_wgmma");
  EXPECT_EQ(check_matmul(stream, {123, 67, 505, 1, DType::bf16, {}, transposed, transposed}),
            "align_operand product_wgmma");
  // A slice of 64 ends within a pixel's channels, and within a row of taps.
  EXPECT_EQ(
      check_conv2d(stream,
                   {{1, 15, 16, 24}, {3, 2, 24, 120}, ConvOptions().padding(1, 0), DType::bf16}),
      "product_wgmma");
}

// Each draws new sizes, dtypes and layouts, and so builds new programs.
class RandomProducts : public testing::TestWithParam<int> {
 protected:
  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[random_() % choices.size()];
  }
  DType any_dtype() {
    using enum DType;
    return test::or_narrower(pick({f32, f32, f32, f16, f16, bf16, f64, i8, i32, i64}));
  }
  Precision any_precision() { return pick({Precision::f32, Precision::tf32, Precision::tf32x3}); }
  Arrangement any_arrangement(std::size_t rank) {
    Arrangement arrangement{std::vector<std::size_t>(rank), pick({0, 0, 0, 8, 3}),
                            pick({1, 1, 1, 1, 1, 2, -1})};
    std::iota(arrangement.order.begin(), arrangement.order.end(), 0);
    if (pick({false, true})) std::ranges::shuffle(arrangement.order, random_);
    return arrangement;
  }

  const Stream stream_{test::shared_context()};
  std::mt19937 random_{static_cast<unsigned>(GetParam())};
};
INSTANTIATE_TEST_SUITE_P(EachSeed, RandomProducts, testing::Range(0, 32));

CLADE_LABELS(exhaustive);
TEST_P(RandomProducts, MatchTheHost) {
  for (int round = 0; round < 4; ++round) {
    const auto side = [&] {
      return pick({1, 2, 4, 7, 16, 17, 32, 33, 64, 65, 128, 131, 256, 264});
    };
    check_matmul(stream_,
                 {side(), pick({side(), side(), 2056, 1031}), side(), pick({1, 1, 3}), any_dtype(),
                  any_precision(), any_arrangement(3), any_arrangement(3), any_arrangement(3)});
  }
  for (int round = 0; round < 2; ++round) {
    const int groups = pick({1, 1, 2, 3});
    const int channels = pick({1, 3, 8, 16, 33, 64});
    ConvOptions options;
    options.groups(groups).precision(any_precision()).stride(pick({1, 2}), pick({1, 3}));
    options.padding(pick({0, 1, 4}), pick({0, 1})).dilation(pick({1, 2}), pick({1, 2}));
    check_conv2d(stream_,
                 {{pick({1, 3}), pick({9, 16}), pick({9, 13}), groups * channels},
                  {pick({1, 3, 5}), pick({1, 2, 3}), channels, groups * pick({1, 4, 17, 40, 72})},
                  options,
                  any_dtype(),
                  any_arrangement(4),
                  any_arrangement(4),
                  pick({Arrangement(), planes})});
  }
}

}  // namespace
}  // namespace clade
