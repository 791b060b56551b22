#include <gmock/gmock.h>

#include "../streams.hpp"
#include "differences.hpp"
#include "ops/executor.hpp"
#include "support/devices.hpp"
#include "support/labels.hpp"

namespace clade::test {
namespace {

class AttentionGradient : public OnEachFamily {
 protected:
  struct Sizes {
    std::int64_t queries;
    std::int64_t keys;
    std::int64_t width;
    std::int64_t value_width;
    std::int64_t heads = 2;
  };

  [[nodiscard]] static Arguments operands(Sizes sizes, DType dtype) {
    const auto draw = [&](const Shape& shape, int seed) {
      return random_normal(shape, seed, DType::f32, stream()).astype(dtype).eval();
    };
    return {draw({sizes.heads, sizes.queries, sizes.width}, 1),
            draw({1, sizes.keys, sizes.width}, 2), draw({1, sizes.keys, sizes.value_width}, 3),
            draw({sizes.heads, sizes.queries, sizes.value_width}, 4)};
  }

  // Beside the gradient of the written-out formula in f32, whose rules are checked apart. `bias` is
  // what the options amount to.
  static void check(Sizes sizes, DType dtype, const AttentionOptions& options, const Tensor& bias) {
    Arguments given = operands(sizes, dtype);
    const Tensor cotangent = given.back();
    given.pop_back();
    const Arguments found =
        vjp([&](const Arguments& x) { return attention(x[0], x[1], x[2], options); }, given)
            .pullback(cotangent);
    const std::string plan = explain(found);
    EXPECT_THAT(plan, testing::Not(testing::HasSubstr("computes matmul"))) << plan;
    const auto written_out = [&](const Arguments& x) {
      const Tensor products =
          matmul(x[0].astype(DType::f32), x[1].astype(DType::f32).matrix_transpose());
      const Tensor sees = any(bias != -INFINITY, -1, keepdims);
      const Tensor scores = products / std::sqrt(sizes.width) + where(sees, bias, 0);
      return matmul(where(sees, softmax(scores), 0), x[2].astype(DType::f32));
    };
    const Arguments expected = vjp(written_out, given).pullback(cotangent);
    eval(found);
    eval(expected);
    for (std::size_t i = 0; i < 3; ++i) {
      EXPECT_THAT(found[i].to_vector<float>(),
                  testing::Pointwise(testing::FloatNear(dtype == DType::bf16  ? 0.07
                                                        : dtype == DType::f16 ? 0.01
                                                                              : 1e-4),
                                     expected[i].to_vector<float>()))
          << "by operand " << i;
    }
  }

  static void check_causal(Sizes sizes, DType dtype) {
    const Tensor sees = tril(ones({sizes.queries, sizes.keys}, DType::boolean, stream()),
                             sizes.keys - sizes.queries);
    check(sizes, dtype, AttentionOptions().causal(), where(sees, 0.0, -INFINITY).eval());
  }
};
CLADE_ON_EACH_FAMILY(AttentionGradient);

CLADE_LABELS(small, each_runtime);
TEST_P(AttentionGradient, IsThatOfTheFormula) {
  check({7, 35, 5, 3}, DType::f32, {}, zeros({1}, stream()).eval());
}

TEST_P(AttentionGradient, SkipsWhatACausalMaskRulesOut) {
  check_causal({330, 300, 64, 40}, DType::bf16);
}

TEST(AttentionGradientInLeanTiles, IsThatOfTheOthers) {
  const auto gradient_for = [](bool has_few_registers, std::int64_t group_size) {
    const Stream stream(shared_context());
    ops::edit_hardware(stream, [&](ops::Hardware& hardware) {
      hardware.target.family = compiler::Family::gpu;
      hardware.target.max_group_size = group_size;
      hardware.driver.has_few_registers = has_few_registers;
    });
    const Tensor keys = random_normal({70, 40}, 1, stream).eval();
    return grad([&](const Tensor& q) { return sum(square(attention(q, keys, keys))); })(
               random_normal({9, 40}, 2, stream).eval())
        .to_vector<float>();
  };
  EXPECT_THAT(gradient_for(true, 32),
              testing::Pointwise(testing::FloatNear(1e-4), gradient_for(false, 256)));
}

CLADE_LABELS(exhaustive);
TEST_P(AttentionGradient, HoldsForOtherWidthsAndMasks) {
  check_causal({300, 300, 128, 128}, DType::f16);
  check_causal({70, 130, 24, 32}, DType::f16);
  check_causal({1500, 1500, 64, 64, 1}, DType::bf16);
  check_causal({40, 1300, 200, 70, 1}, DType::f32);
  const Tensor rows = arange(70, stream()).expand_dims(1);
  const Tensor bias =
      where(rows == 3, -INFINITY, where(rows == 5 || arange(300, stream()) > 200, -1e9, 0.0))
          .eval();
  check({70, 300, 16, 16}, DType::f32, AttentionOptions().mask(bias), bias);
}

CLADE_LABELS(exhaustive);
TEST_P(AttentionGradient, AgreesWithDifferencesToTheSecondOrder) {
  if (!can_test(Feature::fp64)) return;
  Backend device(stream());
  Differences differences(device);
  for (const std::int64_t keys : {6, 33}) {
    differences.expect("attention",
                       [](const Arguments& x) {
                         return attention(x[0], x[1], x[2],
                                          AttentionOptions().causal().scale(-0.7).mask(x[3]));
                       },
                       {differences.sample({2, 1, 2, 4, 5, 3}), differences.sample({2, keys, 3}),
                        differences.sample({2, keys, 2}), differences.sample({keys})});
  }
}

}  // namespace
}  // namespace clade::test
