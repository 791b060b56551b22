#include <cmath>
#include <complex>
#include <functional>
#include <limits>

#include "ops/executor.hpp"
#include "scan_and_sort_paths.hpp"
#include "support/errors.hpp"
#include "support/features.hpp"
#include "support/runtime.hpp"

namespace clade::test {
namespace {

using ops::ScanOptions;

template <class Out, class In, class Combine>
std::vector<Out> scan_on_host(const std::vector<In>& input, const AxisSplit& split, ScanKind kind,
                              Out identity, Combine combine) {
  std::vector<Out> output(input.size());
  for_each_line(split, [&](std::int64_t at, std::int64_t stride) {
    Out total = identity;
    for (std::int64_t step = 0; step < split.length; ++step, at += stride) {
      const auto next = static_cast<Out>(combine(total, static_cast<Out>(input[at])));
      output[at] = kind == ScanKind::exclusive ? total : next;
      total = next;
    }
  });
  return output;
}

class Scan : public OnPath {
 protected:
  template <class Out, class In>
  static std::vector<Out> scanned(const std::vector<In>& input, const AxisSplit& split,
                                  ScanOptions options = {}) {
    const Buffer<Out> output = poisoned<Out>(input.size());
    ops::scan(stream(), upload(input), output, options.along(shape_of(split), 1)).wait();
    return download(output);
  }

  template <class Out, class In, class Combine>
  static void expect_scan(const std::vector<In>& input, const AxisSplit& split,
                          const ScanOptions& options, Out identity, Combine combine) {
    EXPECT_TRUE(same_bits(scanned<Out>(input, split, options),
                          scan_on_host(input, split, options.kind(), identity, combine)))
        << to_string(shape_of(split));
  }

  static void expect_sums(const std::vector<AxisSplit>& splits) {
    for (const AxisSplit& split : splits) {
      expect_scan(random_elements<std::uint32_t>(split.count()), split,
                  ScanOptions().kind(ScanKind::exclusive), 0U, std::plus());
    }
  }
};

CLADE_LABELS(small, each_runtime);
TEST_P(Scan, SumsSmallArrays) {
  expect_sums(
      {{1, 0, 1}, {0, 7, 1}, {1, 1, 1}, {1, 481, 1}, {1, 1009, 1}, {37, 29, 1}, {2, 131, 3}});
}

TEST_P(Scan, SumsAroundEachTileAndLevel) {
  const std::int64_t many_rows =
      13 + (4 * std::int64_t{stream().device().info<DeviceInfo::max_compute_units>()});
  // The tiles of the forced paths, and NVIDIA's.
  for (const std::int64_t tile : {15, 480, 7936}) {
    expect_sums({{1, tile - 1, 1},
                 {1, tile, 1},
                 {1, tile + 1, 1},
                 {3, tile, 1},
                 {3, tile + 1, 1},
                 {many_rows, (2 * tile) + 1, 1},
                 {1, 32 * tile, 1},
                 {1, 32 * tile + 1, 1}});
  }
  expect_sums({{1, 1'000'003, 1},
               {2, 65'537, 1},
               {5, 40'009, 1},
               {10'007, 1, 1},
               {10'007, 2, 1},
               {1009, 5, 1},
               {1009, 11, 1},
               {1009, 16, 1},
               {101, 1009, 1}});
}

TEST_P(Scan, SumsAlongLeadingAxes) {
  expect_sums({{1, 1, 5}, {1, 17, 1025}, {3, 65, 2}, {1, 100'003, 3}, {2, 257, 2053}});
}

TEST_P(Scan, WorksInPlace) {
  for (const AxisSplit& split : {AxisSplit{1, 200'003, 1}, {1, 1009, 131}}) {
    const auto input = random_elements<std::uint32_t>(split.count());
    const Buffer<std::uint32_t> both = upload(input);
    ops::scan(stream(), both, both,
              ScanOptions().kind(ScanKind::exclusive).along(shape_of(split), 1));
    EXPECT_TRUE(same_bits(download(both),
                          scan_on_host(input, split, ScanKind::exclusive, 0U, std::plus())));
  }
}

// Each element is a function `x * high + low` of 32-bit words, and the operator composes them.
TEST_P(Scan, KeepsTheOrderOfYourOwnOperator) {
  if (runtime() == Runtime::rusticl && GetParam() == Path::one_item) {
    GTEST_SKIP() << "llvmpipe's compiler recurses without end on this kernel";
  }
  constexpr std::uint64_t high_one = std::uint64_t{1} << 32U;
  const ScanOptions options = ScanOptions().combine(
      "const uint GROUP = b >> 32; return upsample((uint)(a >> 32) * GROUP, (uint)a * GROUP + "
      "(uint)b);",
      high_one);
  const auto compose = [](std::uint64_t a, std::uint64_t b) {
    return (a >> 32U) * (b >> 32U) << 32U | static_cast<std::uint32_t>(a * (b >> 32U) + b);
  };
  for (const AxisSplit& split : {AxisSplit{1, 300'007, 1}, {7, 9001, 1}}) {
    auto input = random_elements<std::uint64_t>(split.count());
    // An even factor would soon forget all that came before.
    for (std::uint64_t& function : input) function |= high_one;
    expect_scan(input, split, options, high_one, compose);
  }
}

TEST_P(Scan, SumsFloatsAsAccuratelyAsInPairsAndTheSameEachTime) {
  const AxisSplit split{1, 1 << 21, 1};
  // A plain loop is 1% off on these.
  const std::vector<float> input(split.count(), 0.1F);
  const std::vector<float> found = scanned<float>(input, split);
  double worst = 0;
  for (std::size_t i = 0; i < found.size(); ++i) {
    worst = std::max(worst, std::abs(found[i] / (static_cast<double>(i + 1) * 0.1F) - 1));
  }
  EXPECT_LT(worst, 21 * 0x1p-24);
  for (int again = 0; again < 3; ++again)
    EXPECT_TRUE(same_bits(scanned<float>(input, split), found));
}

CLADE_ON_PATHS(Scan, Path::native, Path::cpu, Path::portable, Path::looking_back, Path::one_item);

// What differs between operators and dtypes is shared by all paths.
class ScanTypes : public Scan {
 protected:
  static constexpr AxisSplit rows{3, 7001, 1};

  static ScanOptions exclusive(ReduceOp combine) {
    return ScanOptions().combine(combine).kind(ScanKind::exclusive);
  }
};

TEST_P(ScanTypes, HaveTheirOperatorsAndIdentities) {
  auto odd = random_elements<std::int16_t>(rows.count());
  for (std::int16_t& value : odd) value = static_cast<std::int16_t>(value | 1);
  expect_scan(odd, rows, exclusive(ReduceOp::prod), std::int16_t{1}, std::multiplies());
  if (can_test_8_bit_choices()) {
    expect_scan(random_elements<std::int8_t>(rows.count()), rows, exclusive(ReduceOp::max),
                std::int8_t{-128}, [](auto a, auto b) { return std::max(a, b); });
  }
  const AxisSplit short_rows{500, 5, 1};
  const auto bits = random_elements<std::uint64_t>(short_rows.count());
  expect_scan(bits, short_rows, exclusive(ReduceOp::bitwise_and), UINT64_MAX, std::bit_and());
  expect_scan(bits, short_rows, exclusive(ReduceOp::bitwise_or), std::uint64_t{0}, std::bit_or());
  expect_scan(bits, short_rows, exclusive(ReduceOp::bitwise_xor), std::uint64_t{0}, std::bit_xor());
}

TEST_P(ScanTypes, SpreadNan) {
  CLADE_SKIP_WITHOUT(Feature::fp64);
  std::vector<double> input(rows.count());
  for (std::size_t i = 0; i < input.size(); ++i) input[i] = std::sin(i) * static_cast<double>(i);
  input[9000] = std::numeric_limits<double>::quiet_NaN();
  expect_scan(input, rows, exclusive(ReduceOp::min), std::numeric_limits<double>::infinity(),
              [](double a, double b) { return std::isnan(b) ? b : std::min(a, b); });
}

TEST_P(ScanTypes, CarryInfinityThroughASum) {
  std::vector<float> input(rows.count(), 1);
  input[100] = std::numeric_limits<float>::infinity();
  expect_scan(input, rows, {}, 0.0F, std::plus());
}

TEST_P(ScanTypes, AccumulateHalvesInFloats) {
  // In f16 itself, a sum of ones stops at 2048.
  const AxisSplit columns{1, 5000, 2};
  const auto found = scanned<Half>(std::vector(columns.count(), Half(1.0F)), columns);
  for (std::size_t i = 0; i < found.size(); ++i) {
    const std::size_t ones = i / 2 + 1;
    ASSERT_EQ(float{found[i]}, float{Half(static_cast<float>(ones))}) << i;
  }
}

TEST_P(ScanTypes, MultiplyComplexNumbers) {
  using Complex = std::complex<float>;
  const std::vector input(rows.count(), Complex(0, 1));
  EXPECT_EQ(scanned<Complex>(input, rows, exclusive(ReduceOp::prod)),
            scan_on_host(input, rows, ScanKind::exclusive, Complex(1), std::multiplies()));
}

TEST_P(ScanTypes, FollowTheWaitList) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const Buffer<std::uint32_t> both = poisoned<std::uint32_t>(3);
  const UserEvent gate(shared_context());
  const Event written =
      Queue(shared_context()).after(gate).write_async(both, std::vector{1U, 2U, 3U});
  const Event done = ops::scan(stream(), both, both, exclusive(ReduceOp::sum), {written});
  gate.complete();
  done.wait();
  EXPECT_THAT(Queue(shared_context()).read(both), testing::ElementsAre(0, 1, 3));
}

TEST_P(ScanTypes, RefuseMistakes) {
  const Buffer<float> floats(shared_context(), 6);
  const auto scan_into = [&](const AnyBuffer& output, const ScanOptions& options = {}) {
    return [=] { ops::scan(stream(), floats, output, options); };
  };
  EXPECT_THAT(scan_into(Buffer<float>(shared_context(), 5)),
              throws<ArgumentError>("scan: `output` has 5 elements, but needs 6"));
  EXPECT_THAT(scan_into(floats, ScanOptions().along({2, 4}, 1)),
              throws<ArgumentError>("`input`", "needs 8"));
  EXPECT_THAT(scan_into(floats, ScanOptions().along({2, 3}, 2)),
              throws<ShapeError>("scan", "axis 2"));
  EXPECT_THAT(scan_into(Buffer<int>(shared_context(), 6)), throws<ArgumentError>("i32", "f32"));
  EXPECT_THAT(scan_into(Buffer<std::byte>(shared_context(), 24)),
              throws<ArgumentError>("reinterpret"));
  EXPECT_THAT(scan_into(Buffer<float>(shared_context(), 6, MemoryAccess::read_only)),
              throws<ArgumentError>("`output` is read_only"));
  EXPECT_THAT(scan_into(Buffer<Half>(shared_context(), 6), ScanKind::exclusive),
              throws<ArgumentError>("f16", "wider"));
  const Buffer<bool> flags(shared_context(), 6);
  EXPECT_THAT([&] { ops::scan(stream(), flags, flags); }, throws<ArgumentError>("bool", "sum"));
  EXPECT_THAT([&] { ops::scan(stream(), Buffer<std::int64_t>(shared_context(), 6), floats); },
              throws<ArgumentError>("i64", "wider"));
  EXPECT_THAT(scan_into({}), throws<ArgumentError>("`output` is an empty handle"));
  EXPECT_THAT(scan_into(floats, exclusive(ReduceOp::bitwise_or)),
              throws<ArgumentError>("bitwise_or", "f32"));
  EXPECT_THAT(scan_into(floats, ScanOptions().combine("a + c", 0)), throws<BuildError>("'c'"));
}

CLADE_ON_PATHS(ScanTypes, Path::native);

// Were a probe to fail, all the tests above would still pass, on the portable kernels.
TEST(ScanProbes, PassOnNvidia) {
  detail::StreamState& state = detail::StreamState::of(stream_on(Path::native));
  const auto lock = state.lock();
  const ops::Hardware& hardware = ops::Executor::of(state).hardware();
  EXPECT_EQ(hardware.has(ops::Ptx::warp), hardware.target.inline_ptx);
  EXPECT_EQ(hardware.has(ops::Ptx::look_back), hardware.target.inline_ptx);
}

}  // namespace
}  // namespace clade::test
