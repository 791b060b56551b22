#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "ops/executor.hpp"
#include "planned.hpp"
#include "streams.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

using testing::HasSubstr;

struct AttentionCase {
  std::int64_t heads = 2;
  std::int64_t key_heads = 2;
  std::int64_t queries = 70;
  std::int64_t keys = 300;
  std::int64_t depth = 24;
  std::int64_t columns = 16;
  DType dtype = DType::f32;
};

// Inputs in the layout that a model has them in, and the answer in doubles.
class AttentionInputs {
 public:
  using Change = std::function<double(double product, std::int64_t head, std::int64_t query,
                                      std::int64_t key)>;

  AttentionInputs(const AttentionCase& sizes, const Stream& stream)
      : q(draw(sizes.heads, sizes.queries, sizes.depth, 1, sizes.dtype, stream)),
        k(draw(sizes.key_heads, sizes.keys, sizes.depth, 2, sizes.dtype, stream)),
        v(draw(sizes.key_heads, sizes.keys, sizes.columns, 3, sizes.dtype, stream)),
        sizes_(sizes) {}

  [[nodiscard]] Tensor products() const { return matmul(q, k.matrix_transpose()); }

  void expect(const Tensor& found, const Change& change) const {
    const auto [heads, key_heads, queries, keys, depth, columns, dtype] = sizes_;
    ASSERT_EQ(found.shape(), (Shape{1, heads, queries, columns}));
    ASSERT_EQ(found.dtype(), dtype);
    const double tolerance = dtype == DType::f64   ? 1e-13
                             : dtype == DType::f32 ? 2e-5
                             : dtype == DType::f16 ? 4e-3
                                                   : 2e-2;
    const std::vector<double> values = found.to_vector<double>();
    for (std::int64_t row = 0; row < heads * queries; ++row) {
      const std::vector<double> expected = answer(row / queries, row % queries, change);
      for (std::int64_t column = 0; column < columns; ++column)
        ASSERT_NEAR(values[(row * columns) + column], expected[column], tolerance) << "row " << row;
    }
  }

  Tensor q;
  Tensor k;
  Tensor v;

 private:
  // Multiples of 1/64, which every dtype holds.
  static double element(std::int64_t seed, std::int64_t head, std::int64_t row,
                        std::int64_t column) {
    const auto mixed =
        static_cast<std::uint64_t>((((seed * 31) + head) * 100'003) + (row * 257) + column);
    return (static_cast<double>(mixed * mixed * 0x9e3779b97f4a7c15U >> 57U) / 64) - 1;
  }

  static Tensor draw(std::int64_t heads, std::int64_t rows, std::int64_t columns, std::int64_t seed,
                     DType dtype, const Stream& stream) {
    std::vector<float> values(static_cast<std::size_t>(rows * heads * columns));
    for (std::int64_t i = 0; i < std::ssize(values); ++i)
      values[i] =
          static_cast<float>(element(seed, i / columns % heads, i / columns / heads, i % columns));
    return Tensor::from(values, {1, rows, heads, columns}, stream)
        .astype(dtype)
        .eval()
        .permute({0, 2, 1, 3});
  }

  [[nodiscard]] std::vector<double> answer(std::int64_t head, std::int64_t query,
                                           const Change& change) const {
    const std::int64_t key_head = head / (sizes_.heads / sizes_.key_heads);
    std::vector<double> scores(static_cast<std::size_t>(sizes_.keys));
    for (std::int64_t key = 0; key < sizes_.keys; ++key) {
      for (std::int64_t i = 0; i < sizes_.depth; ++i)
        scores[key] += element(1, head, query, i) * element(2, key_head, key, i);
      scores[key] = change(scores[key], head, query, key);
    }
    std::vector<double> sums(static_cast<std::size_t>(sizes_.columns));
    const double highest = std::ranges::max(scores);
    if (std::isinf(highest)) return sums;
    double total = 0;
    for (double& score : scores) total += score = std::exp(score - highest);
    for (std::int64_t key = 0; key < sizes_.keys; ++key) {
      for (std::int64_t i = 0; i < sizes_.columns; ++i)
        sums[i] += scores[key] / total * element(3, key_head, key, i);
    }
    return sums;
  }

  AttentionCase sizes_;
};

class Attention : public OnEachFamily {
 protected:
  static void check_causal(const AttentionCase& sizes) {
    const AttentionInputs given(sizes, stream());
    const Tensor found = attention(given.q, given.k, given.v, AttentionOptions().causal());
    if (sizes.queries > 4 || GetParam() == compiler::Family::gpu) {
      EXPECT_THAT(explain(found), HasSubstr("attention_"));
    }
    given.expect(found, [&](double product, std::int64_t, std::int64_t query, std::int64_t key) {
      return key - sizes.keys <= query - sizes.queries ? product / std::sqrt(sizes.depth)
                                                       : -HUGE_VAL;
    });
  }
};
CLADE_ON_EACH_FAMILY(Attention);

CLADE_LABELS(each_runtime);
TEST_P(Attention, IsCausalFromTheLastKeyAndSharesKeyHeads) {
  check_causal({.heads = 4, .queries = 270, .dtype = DType::f16});
}

CLADE_LABELS(small);
TEST_P(Attention, TakesOddWidthsAndMoreQueriesThanKeys) {
  check_causal({.heads = 1, .key_heads = 1, .queries = 37, .keys = 33, .depth = 5, .columns = 7});
}

CLADE_LABELS(small);
TEST_P(Attention, TakesOneQuery) {
  check_causal({.queries = 1, .keys = 260, .depth = 8, .columns = 8});
}

TEST_P(Attention, SplitsManyKeysForFewQueries) {
  for (const std::int64_t queries : {2, 9})
    check_causal(
        {.heads = 1, .key_heads = 1, .queries = queries, .keys = 2500, .dtype = DType::bf16});
}

CLADE_LABELS(exhaustive);
TEST_P(Attention, TakesEveryDtypeAndWidth) {
  for (const DType dtype : {DType::f16, DType::bf16, DType::f32, or_narrower(DType::f64)}) {
    for (const std::int64_t depth : {32, 64, 80, 128, 256}) {
      check_causal({.queries = 130, .keys = 333, .depth = depth, .columns = depth, .dtype = dtype});
      check_causal({.queries = 3, .depth = depth, .columns = depth - 8, .dtype = dtype});
    }
  }
}

TEST_P(Attention, TakesMasksOfBoolsAndOfFloats) {
  const AttentionInputs given({}, stream());
  // The first head sees no key, and the second a few.
  const Tensor allows =
      (arange(300, stream()) < Tensor::from({0, 41}, stream()).reshape({2, 1, 1})).eval();
  const auto masked = [](double product, std::int64_t head, std::int64_t, std::int64_t key) {
    return head == 1 && key < 41 ? product / 4 : -HUGE_VAL;
  };
  for (const Tensor& mask : {allows, where(allows, 3.0, -INFINITY).eval()}) {
    const Tensor found =
        attention(given.q, given.k, given.v, AttentionOptions().mask(mask).scale(0.25));
    EXPECT_THAT(explain(found), HasSubstr("skipping"));
    given.expect(found, masked);
  }
}

TEST_P(Attention, IsFoundInAFormulaAndKeepsItsMeaning) {
  const AttentionInputs given({}, stream());
  // A row that the mask leaves nothing of weighs all keys equally.
  const Tensor allows = arange(70, stream()).expand_dims(1) > arange(300, stream());
  const Tensor scores = where(allows, 5 * tanh(given.products() / 5), -1e9);
  const Tensor powers = exp(scores - max(scores, -1, keepdims));
  const Tensor found = matmul(powers / sum(powers, -1, keepdims), given.v);
  EXPECT_THAT(explain(found), testing::StartsWith("2 kernels\nfind_bounds, attention_"));
  given.expect(found, [](double product, std::int64_t, std::int64_t query, std::int64_t key) {
    return query > key ? 5 * std::tanh(product / 5) : -1e9;
  });
}

TEST_P(Attention, IsRightWhereItsScoresCannotFuse) {
  const AttentionInputs given({.keys = 40}, stream());
  const Tensor products = given.products();
  const Tensor found =
      matmul(softmax(products / max(products, -2, keepdims) + products, -1), given.v);
  const Tensor apart = matmul(
      fusion_barrier(softmax(products / max(products, -2, keepdims) + products, -1)), given.v);
  EXPECT_THAT(explain(found), HasSubstr("attention_"));
  EXPECT_THAT(found.to_vector<float>(),
              testing::Pointwise(testing::FloatNear(1e-5F), apart.to_vector<float>()));
}

using PlannedAttention = Planned;
CLADE_ON_EACH_FAMILY(PlannedAttention);

TEST(AttentionInLeanTiles, SharesWideValuesAmongGroups) {
  const Stream stream(shared_context());
  ops::edit_hardware(stream, [](ops::Hardware& hardware) {
    hardware.target.family = compiler::Family::gpu;
    hardware.target.device_width = 8;
    hardware.driver.has_few_registers = true;
  });
  for (const std::int64_t keys : {70, 1100}) {
    const AttentionInputs given({.queries = 9, .keys = keys, .depth = 16, .columns = 136}, stream);
    given.expect(
        attention(given.q, given.k, given.v),
        [](double product, std::int64_t, std::int64_t, std::int64_t) { return product / 4; });
  }
}

TEST_P(PlannedAttention, TakesMemoryLinearInTheLength) {
  const Tensor x = data({1, 2, 65'536, 64}, DType::f16);
  const Outcome outcome = plan(attention(x, x, x, AttentionOptions().causal()));
  ASSERT_EQ(outcome.plan.steps.size(), 1);
  const compiler::Step& step = outcome.plan.steps[0];
  ASSERT_EQ(step.allocations.size(), 1);
  EXPECT_LE(step.routine.scratch_bytes.at(0).value(), step.allocations[0].bytes.value());
}

TEST_P(PlannedAttention, LeavesWeightsThatAreNeededElsewhere) {
  const Tensor x = data({64, 64});
  const Tensor weights = softmax(matmul(x, x), -1);
  EXPECT_THAT(plan(matmul(weights, x)).explanation, HasSubstr("attention"));
  EXPECT_THAT(plan(matmul(weights, x) + weights).explanation, Not(HasSubstr("attention")));
  EXPECT_THAT(plan(matmul(softmax(matmul(x, x), 0), x)).explanation, Not(HasSubstr("attention")));
}

TEST(AttentionArguments, AreChecked) {
  const Tensor x = zeros({1, 4, 6, 8});
  EXPECT_THAT([&] { return attention(x, zeros({1, 4, 6, 7}), x); },
              throws<ShapeError>("attention", "[1,4,6,7]"));
  EXPECT_THAT([&] { return attention(x, zeros({1, 3, 6, 8}), x); },
              throws<ShapeError>("attention", "batch"));
  EXPECT_THAT([&] { return attention(x, x, x, AttentionOptions().mask(zeros({5}))); },
              throws<ShapeError>("attention", "mask"));
  EXPECT_THAT([&] { return attention(x, x, x, AttentionOptions().mask(zeros({6}, DType::i32))); },
              throws<ArgumentError>("mask", "i32"));
  EXPECT_EQ(to_string(attention(ones({1, 2}), ones({0, 2}), ones({0, 3}))), "[[0.0,0.0,0.0]]");
}

}  // namespace
}  // namespace clade::test
