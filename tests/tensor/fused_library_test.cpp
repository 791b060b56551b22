// Formulas and views fuse into the loads and stores of library operations.

#include <gmock/gmock.h>

#include "streams.hpp"

namespace clade::test {
namespace {

class FusedLibrary : public OnEachFamily {
 protected:
  using Stage = std::function<Tensor(const Tensor&)>;

  static Tensor integers(const Shape& shape, std::uint64_t seed = 1) {
    return random_integers(shape, seed, -50, 50, stream()).astype(DType::i32).eval();
  }

  /// The three stages must take no more launches than the middle one alone, and give what they give
  /// when each is evaluated by itself.
  static void check(const Tensor& x, const Stage& before, const Stage& operation,
                    const Stage& after) {
    const Tensor operand = before(x).eval();
    // The first run may also launch kernels that probe the device.
    const Tensor result = operation(operand).eval();
    const std::uint64_t alone = count_launches([&] { operation(operand).eval(); });
    Tensor fused = after(operation(before(x)));
    const std::string plan = explain(fused);
    EXPECT_EQ(count_launches([&] { fused.eval(); }), alone) << plan;
    EXPECT_TRUE(fused.to_vector<float>() == after(result).to_vector<float>()) << plan;
  }

  static Tensor affine(const Tensor& x) { return x * 3 - 1; }
  static Tensor turned(const Tensor& x) { return x.transpose().slice(0, 1, x.shape()[1]); }
};
CLADE_ON_EACH_FAMILY(FusedLibrary);

CLADE_LABELS(small, each_runtime);
TEST_P(FusedLibrary, AScanTakesFormulasOnBothSides) {
  const Tensor weights = integers({37});
  check(
      integers({3, 37}), [&](const Tensor& x) { return x * weights; },
      [](const Tensor& x) { return scan(x, ReduceOp::sum, 1); },
      [&](const Tensor& x) { return x - weights; });
}

CLADE_LABELS(exhaustive);
TEST_P(FusedLibrary, AScanOfAnyLengthAndAxisDoes) {
  const auto halves = [](const Tensor& x) { return (x > 0).astype(DType::f16); };
  check(
      integers({300'000}), [](const Tensor& x) { return x > 0; },
      [](const Tensor& x) { return cumsum(x); }, affine);
  check(integers({40, 50}), halves, [](const Tensor& x) { return cumsum(x, 0); }, affine);
  check(
      integers({40, 50}), turned, [](const Tensor& x) { return scan(x, ReduceOp::max, 1); },
      affine);
}

CLADE_LABELS(small, each_runtime);
TEST_P(FusedLibrary, ASortTakesAViewAndAFormula) {
  check(
      integers({30, 6}).astype(DType::f32).eval(), turned, [](const Tensor& x) { return sort(x); },
      affine);
}

CLADE_LABELS(exhaustive);
TEST_P(FusedLibrary, ALongSortAndASelectionDo) {
  const Tensor x = integers({70'000});
  check(x, affine, [](const Tensor& keys) { return sort(keys, 0, Order::descending); }, affine);
  const auto look_up = [&](const Tensor& positions) {
    return take(x, positions, OutOfRange::clamp);
  };
  check(x, affine, [](const Tensor& keys) { return argsort(keys); }, look_up);
  check(x, affine, [](const Tensor& keys) { return top_k(keys, 5).indices; }, look_up);
}

TEST_P(FusedLibrary, SortByKeyIsLazyAndComputesBothOperands) {
  const Tensor x = Tensor::from({3, 1, 2}, stream());
  SortedPairs sorted;
  EXPECT_EQ(count_launches([&] { sorted = sort_by_key(-x, x.astype(DType::f32) / 2); }), 0);
  EXPECT_EQ(count_launches([&] {
              EXPECT_EQ(to_string(sorted.values), "[1.5,1.0,0.5]");
              EXPECT_EQ(to_string(sorted.keys), "[-3,-2,-1]");
            }),
            1);
}

CLADE_LABELS(small, each_runtime);
TEST_P(FusedLibrary, AProductComputesCheapOperands) {
  const Tensor a = integers({40, 36});
  const Tensor b = integers({24, 36}, 2).astype(DType::i16).eval();
  const Tensor scales = integers({24, 1}, 3).astype(DType::f32).eval();
  const auto left = [&] { return a.astype(DType::f32) + 1; };
  const auto right = [&] { return (b * scales).transpose(); };
  const Tensor fused = matmul(left(), right());
  EXPECT_THAT(explain(fused), testing::StartsWith("1 kernel"));
  EXPECT_EQ(fused.to_vector<float>(), matmul(left().eval(), right().eval()).to_vector<float>());
}

TEST_P(FusedLibrary, SoDoesAProductWithAVector) {
  const Tensor vector = integers({128}, 2).astype(DType::f16).eval();
  check(
      integers({50, 128}), [](const Tensor& x) { return (x > 0).astype(DType::f16); },
      [&](const Tensor& x) { return matmul(x, vector); }, affine);
}

}  // namespace
}  // namespace clade::test
