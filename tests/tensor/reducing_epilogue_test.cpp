// A product or a scan reduces the rows of its result itself, so that the result is never written.

#include <gmock/gmock.h>

#include "ops/executor.hpp"
#include "streams.hpp"

namespace clade::test {
namespace {

class ReducingEpilogue : public testing::TestWithParam<compiler::Family> {
 protected:
  using Formula = std::function<std::vector<Tensor>(const Tensor&)>;

  /// Small integers, so that no sum is rounded and there are many ties.
  [[nodiscard]] Tensor integers(const Shape& shape, DType dtype = DType::f32) {
    return random_integers(shape, ++seed_, -3, 4, stream_).astype(dtype).eval();
  }

  [[nodiscard]] std::function<Tensor()> product(std::int64_t rows, std::int64_t inner,
                                                std::int64_t columns, DType dtype = DType::f32) {
    return [a = integers({rows, inner}, dtype), b = integers({inner, columns}, dtype)] {
      return matmul(a, b);
    };
  }

  /// The formula must join the product, and give what it gives on the product's stored result.
  static void check(const std::function<Tensor()>& multiply, const Formula& formula) {
    const std::vector<Tensor> fused = formula(multiply());
    const std::string plan = explain(fused.front());
    EXPECT_THAT(plan, testing::Not(testing::HasSubstr("comes from a library operation")));
    eval(fused);
    const std::vector<Tensor> expected = formula(multiply().eval());
    eval(expected);
    for (std::size_t i = 0; i < fused.size(); ++i)
      EXPECT_TRUE(fused[i].to_vector<float>() == expected[i].to_vector<float>()) << i << plan;
  }

  static std::vector<Tensor> nearest(const Tensor& x) { return {argmin(abs(x - 5), -1)}; }

  // It treats small results as others do large ones.
  Stream stream_ = stream_for([](compiler::Target& target) {
    target.family = GetParam();
    target.launch_work = 0;
    target.device_width = 2;
  });
  std::uint64_t seed_ = 0;
};
CLADE_ON_EACH_FAMILY(ReducingEpilogue);

CLADE_LABELS(small, each_runtime);
TEST_P(ReducingEpilogue, FindsTheFirstOfTheNearest) { check(product(35, 17, 45), nearest); }

// The last stage loads whole vectors, and here the partial results fill their block of memory.
CLADE_LABELS(small);
TEST_P(ReducingEpilogue, ReadsNothingPastItsPartialResults) {
  if (GetParam() == compiler::Family::gpu) GTEST_SKIP() << "its shape is for a CPU's blocks";
  ops::edit_hardware(stream_, [](ops::Hardware& hardware) { hardware.target.vector_width = 16; });
  check(product(21, 17, 520), nearest);
}

CLADE_LABELS(small);
TEST_P(ReducingEpilogue, FollowsAScanOfShortRowsOnAGpu) {
  if (GetParam() == compiler::Family::cpu) GTEST_SKIP() << "a CPU's scans do not reduce";
  // Many rows in a tile, and then a row in several.
  for (const Shape& shape : {Shape{70, 45}, Shape{2, 9001}}) {
    check([x = integers(shape)] { return cumsum(x + 1, 1); },
          [](const Tensor& x) { return std::vector{max(x, 1) + argmin(abs(x - 5), 1)}; });
  }
}

CLADE_LABELS(exhaustive);
TEST_P(ReducingEpilogue, TakesSeveralReductionsAndWorkOnBothSides) {
  const Tensor bias = integers({300});
  check(product(70, 20, 300), [&](const Tensor& x) {
    const Tensor y = x + bias;
    return std::vector{sum(y * y, 1) - 2 * max(y, 1), argmax(y, 1), relu(y)};
  });
}

TEST_P(ReducingEpilogue, TakesManyTurnsAlongTheRowsOfAShortSum) {
  check(product(600, 3, 203), nearest);
}

CLADE_LABELS(exhaustive);
TEST_P(ReducingEpilogue, WorksWithEachKernel) {
  check(product(2, 64, 99), nearest);
  check(product(20, 40'000, 33), nearest);
  check(product(130, 600, 70, DType::i16), nearest);
  check(product(300, 64, 520, DType::f16),
        [](const Tensor& x) { return std::vector{argmax(x, 1), min(x, 1), any(x > 90, 1)}; });
}

CLADE_LABELS(exhaustive);
TEST_P(ReducingEpilogue, ReducesSeveralRowsIntoOne) {
  const auto batched = [a = integers({3, 40, 16}), b = integers({3, 16, 50})] {
    return matmul(a, b);
  };
  check(batched, [](const Tensor& x) { return std::vector{argmax(x, {1, 2})}; });
  check(batched, [](const Tensor& x) { return std::vector{sum(abs(x))}; });
  const auto grouped = [images = integers({2, 6, 6, 4}), filters = integers({3, 3, 2, 36})] {
    return conv2d(images, filters, ConvOptions().groups(2));
  };
  check(grouped, nearest);
}

TEST_P(ReducingEpilogue, NeedsAFractionOfTheResultsMemory) {
  constexpr std::int64_t side = 1024;
  const auto multiply = product(side, 32, side);
  stream_.trim();
  const std::size_t before = stream_.usage().live_bytes;
  max(multiply(), 1).eval();
  EXPECT_LT(stream_.usage().peak_bytes - before, side * side * sizeof(float) / 3);
}

TEST_P(ReducingEpilogue, LeavesOtherReductionsToKernelsOfTheirOwn) {
  const auto multiply = product(40, 20, 50);
  for (const Tensor& result : {softmax(multiply()), sum(multiply(), 0)})
    EXPECT_THAT(explain(result), testing::HasSubstr("comes from a library operation"));
}

}  // namespace
}  // namespace clade::test
