// Work and memory are linear in the program, and first runs need few, small kernels.

#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "planned.hpp"
#include "programs.hpp"
#include "support/devices.hpp"

namespace clade::test {
namespace {

class ProgramPlans : public Planned {
 protected:
  static std::int64_t largest_allocation(const Outcome& outcome) {
    std::int64_t largest = 0;
    for (const compiler::Step& step : outcome.plan.steps) {
      for (const auto& memory : step.allocations) largest = std::max(largest, memory.bytes.value());
    }
    return largest;
  }

  static std::set<std::string> sources_of(const Outcome& outcome) {
    std::set<std::string> sources;
    for (const compiler::Step& step : outcome.plan.steps) sources.insert(step.routine.source.text);
    return sources;
  }
};
CLADE_ON_EACH_FAMILY(ProgramPlans);

TEST_P(ProgramPlans, ATransformerLayerIsSevenSteps) {
  for (const DType dtype : {DType::f32, DType::f16}) {
    const TransformerLayer layer(512, [&](const Shape& shape) { return data(shape, dtype); });
    Tensor x = data({256, 512}, dtype);
    for (std::size_t layers = 1; layers <= 4; ++layers) {
      x = layer(x, 8);
      const Outcome outcome = plan(x);
      ASSERT_EQ(outcome.plan.steps.size(), 7 * layers) << outcome.explanation;
      // No step reads more than a product's two operands, a bias and one residual.
      for (const compiler::Step& step : outcome.plan.steps)
        EXPECT_LE(
            std::ranges::count_if(step.slots, [](const auto& slot) { return slot.node >= 0; }), 4);
    }
  }
}

TEST_P(ProgramPlans, AShortReductionStaysInTheKernelThatUsesIt) {
  const Outcome forces = plan(gravity(data({4096, 3})));
  EXPECT_EQ(forces.plan.steps.size(), 1) << forces.explanation;
  EXPECT_EQ(largest_allocation(forces), 4096 * 3 * 4);

  const Tensor flows = data({9, 512, 512});
  const Tensor density = sum(flows, 0);
  const Outcome smoothed = plan(sum(density * density, 1));
  EXPECT_EQ(smoothed.plan.steps.size(), 1) << smoothed.explanation;
  const Outcome directions =
      plan(data({100'000, 3}) / sqrt(sum(square(data({100'000, 3})), 1, keepdims)));
  EXPECT_EQ(directions.plan.steps.size(), 1) << directions.explanation;
}

TEST_P(ProgramPlans, PickingFromASoftmaxDoesNotStoreIt) {
  const Outcome loss =
      plan(gather(log_softmax(data({512, 50'000})), data({512, 1}, DType::i64), 1));
  EXPECT_LT(largest_allocation(loss), 50'000) << loss.explanation;
}

TEST_P(ProgramPlans, EqualWorkIsDoneOnce) {
  const Tensor a = data({100, 100});
  EXPECT_EQ(plan(matmul(a, a.transpose()) * matmul(a, a.transpose())).plan.steps.size(), 1);
  EXPECT_EQ(plan(-(-a)).plan.steps.size(), 0);
  EXPECT_EQ(plan(a.astype(DType::f64).astype(DType::f32)).plan.steps.size(), 0);
  EXPECT_EQ(plan(a.astype(DType::f16).astype(DType::f32)).plan.steps.size(), 1);
  EXPECT_EQ(plan(sort(a.slice(0, 0, 50)) + sort(a.slice(0, 0, 50))).plan.steps.size(), 1);
  EXPECT_EQ(plan(sort(a.slice(0, 0, 50)) + sort(a.slice(0, 50, 100))).plan.steps.size(), 2);
}

// Written out, each has constants of its own, which never merge.
TEST_P(ProgramPlans, EqualFunctionsMergeAsWholes) {
  using testing::HasSubstr;
  const Tensor a = data({100, 100});
  const Tensor z = data({100}, DType::c64);
  EXPECT_THAT(plan(sigmoid(a) * sigmoid(a)).explanation, HasSubstr(" exp,"));
  EXPECT_THAT(plan(sigmoid(a) * sigmoid(-a)).explanation, HasSubstr(" exp x2,"));
  EXPECT_THAT(plan(tanh(z) + tanh(z)).explanation, HasSubstr(" tan,"));
  EXPECT_THAT(plan(tanh(z) + tan(z)).explanation, HasSubstr(" tan x2,"));
  EXPECT_THAT(plan(layer_norm(a, 1, 0.1) - layer_norm(a, 1, 0.2)).explanation,
              HasSubstr(" sqrt x2"));
}

TEST(WholePrograms, FunctionsWhoseArgumentsAreGoneDoNotMerge) {
  const auto cut_off = [](float value) {
    const Tensor whole = sigmoid(Tensor::from({value}));
    detail::derive(whole, detail::node_of(whole)->inputs().front()).eval();
    return whole;
  };
  EXPECT_NEAR((cut_off(100) - cut_off(0)).item<float>(), 0.5, 1e-6);
}

TEST_P(ProgramPlans, PaddedStencilsAndPoolingAreOneStep) {
  const Tensor u = data({512, 512});
  const Slice inner{1, -1};
  const Tensor p = u.pad({1, 1}, {1, 1}, PadMode::reflect);
  for (const Tensor& each :
       {p(Slice{2}, inner) + p(Slice{{}, -2}, inner) + p(inner, Slice{2}) + p(inner, Slice{{}, -2}),
        roll(u, 1, 0) + roll(u, -1, 0) + roll(u, 1, 1) + roll(u, -1, 1) - 4 * u,
        max(p.windows(0, 3, 2).windows(1, 3, 2), {2, 3}),
        matmul(u(0).windows(0, 64), data({64, 64})),
        matmul(data({64, 64}, DType::c64), data({64, 64}, DType::c64))}) {
    const Outcome outcome = plan(each);
    EXPECT_EQ(outcome.plan.steps.size(), 1) << outcome.explanation;
  }
  Tensor rolled = u;
  for (int turn = 0; turn < 100; ++turn) rolled = roll(rolled, 3, 1);
  EXPECT_LT(plan(rolled).plan.steps.front().routine.source.text.size(), 100'000);
}

TEST_P(ProgramPlans, AnUpdateBySubscriptsTakesOverItsBase) {
  const Tensor rows = data({5}, DType::i32);
  const auto updates = std::to_array<std::function<Tensor(const Tensor&)>>({
      [&](const Tensor& x) { return x.at(Slice{1, 5}, Slice{{}, {}, -2}).add(1); },
      [&](const Tensor& x) { return x.at(rows).set(data({5, 300})); },
      [&](const Tensor& x) { return x.at(rows, rows).add(data({5})); },
      [&](const Tensor& x) { return x.at(Slice{2, 9}, rows).max(1); },
  });
  for (const auto& update : updates) {
    const Tensor updated = update(data({200'000, 300}));
    const Outcome outcome = plan(updated);
    EXPECT_THAT(outcome.explanation, testing::HasSubstr(" over t"));
    for (const compiler::Step& step : outcome.plan.steps) {
      for (const auto& memory : step.allocations)
        EXPECT_TRUE(memory.reuses >= 0 || memory.bytes.value() < 10'000) << outcome.explanation;
    }
  }
}

TEST_P(ProgramPlans, WideJoinsReuseAFewKernels) {
  const Tensor x = data({1000, 1000});
  for (const std::int64_t axis : {0, 1}) {
    std::vector<Tensor> pieces = x.split(axis);
    for (Tensor& piece : pieces) piece = piece * 1.5;
    const Outcome outcome = plan(join(pieces, axis));
    EXPECT_LE(sources_of(outcome).size(), 2);
    EXPECT_LE(outcome.plan.steps.size(), 125);
  }
}

TEST_P(ProgramPlans, LongChainsReuseAFewKernels) {
  const Tensor c = data({1000});
  Tensor z = data({1000});
  for (int step = 0; step < 80; ++step) z = sin(z) * 0.5 + c;
  EXPECT_LE(sources_of(plan(z)).size(), 3);
}

TEST(WholePrograms, AStencilIsALaunchAStepAtAnyDepth) {
  constexpr int side = 12;
  std::vector<float> host(side * side);
  host[(side * 5) + 6] = 1000;
  Tensor u = Tensor::from(host, {side, side});
  const std::uint64_t launches = count_launches([&] {
    for (int step = 0; step < 150; ++step) u = stencil_step(u);
    u.eval();
  });
  EXPECT_LE(launches, 150);
  for (int step = 0; step < 150; ++step) {
    const std::vector<float> old = host;
    for (int i = side; i < side * (side - 1); ++i) {
      if (i % side == 0 || i % side == side - 1) continue;
      host[i] = 0.2F * (old[i] + old[i - side] + old[i + side] + old[i - 1] + old[i + 1]);
    }
  }
  EXPECT_THAT(u.to_vector<float>(), testing::Pointwise(testing::FloatNear(1e-5F), host));
}

TEST(WholePrograms, AutomaticEvaluationMaterialisesBetweenLayers) {
  const TransformerLayer layer(
      16, [](const Shape& shape) { return (random_uniform(shape, 1) * 0.1).eval(); });
  const Tensor start = random_uniform({8, 16}, 2).eval();
  const auto run = [&](int layers, bool evaluates_each) {
    Tensor x = start;
    for (int i = 0; i < layers; ++i) x = evaluates_each ? layer(x, 2).eval() : layer(x, 2);
    return x.eval();
  };
  Tensor whole;
  EXPECT_EQ(count_launches([&] { whole = run(48, false); }), 48 * 9);
  EXPECT_EQ(whole.to_vector<float>(), run(48, true).to_vector<float>());
}

// `escaped` is not below `z`, yet needs every step of it.
TEST(WholePrograms, ALoopsVariablesAreEvaluatedTogether) {
  const Tensor turn = eye(4).flip(0).eval();
  Tensor z = arange(16).reshape({4, 4}).astype(DType::f32).eval();
  Tensor total = zeros({4, 4}).eval();
  const std::uint64_t launches = count_launches([&] {
    for (int step = 0; step < 1200; ++step) {
      z = matmul(z, turn);
      total = total + z;
    }
    eval(z, total);
  });
  EXPECT_LE(launches, 1200 + 100);
  EXPECT_EQ(total.slice(0, 0, 1).to_vector<float>(), std::vector<float>(4, 600 * 3));
}

TEST(WholePrograms, AProductThatIsHeldIsNotComputedAgainAndAgain) {
  const Tensor ones_4 = ones({4, 4}).eval();
  const Tensor held = matmul(ones_4, ones_4) + 1;
  for (int turn = 0; turn < 3; ++turn) EXPECT_EQ(max(held * turn).item<int>(), 5 * turn);
  EXPECT_EQ(explain(held), "0 kernels\n");
}

CLADE_LABELS(each_runtime, cpu_kernels);
TEST(WholePrograms, ProductsShareAProgramOnACpu) {
  if (!default_device().is_cpu()) GTEST_SKIP() << "a GPU's driver builds programs side by side";
  const Stream stream(shared_context());
  const Tensor x = Tensor::from(std::vector<float>(40 * 40, 0.5F), {40, 40}, stream);
  const Tensor hidden = matmul(x, x) + 1;
  const Tensor result =
      max(matmul(hidden.transpose(), x).astype(DType::i32) - 20) + matmul(x(0), hidden);
  EXPECT_EQ(count_builds([&] { result.eval(); }), 1);
  EXPECT_THAT(result.to_vector<float>(), testing::Each(420));
}

TEST(WholePrograms, NBodyForcesAreRight) {
  const std::vector<float> places{0, 0, 0, 1, 0, 0, 0, 2, 0, 3, 1, 2, -1, 5, 1};
  const std::vector<float> found = gravity(Tensor::from(places, {5, 3})).to_vector<float>();
  for (std::size_t at = 0; at < places.size(); ++at) {
    double force = 0;
    const std::size_t own = at - (at % 3);
    for (std::size_t other = 0; other < places.size(); other += 3) {
      const double distance =
          std::hypot(places[other] - places[own], places[other + 1] - places[own + 1],
                     places[other + 2] - places[own + 2]);
      force +=
          (places[other + (at % 3)] - places[at]) * std::pow((distance * distance) + 0.01, -1.5);
    }
    EXPECT_NEAR(found[at], force, 1e-5);
  }
}

TEST(WholePrograms, AWideJoinIsRight) {
  const Tensor x = arange(40 * 6).reshape({40, 6}).eval();
  std::vector<Tensor> rows = x.split(0);
  std::ranges::reverse(rows);
  EXPECT_EQ(join(rows, 0).to_vector<int>(), x.flip(0).to_vector<int>());
  EXPECT_EQ(join(rows, 1).to_vector<int>(), x.flip(0).transpose().to_vector<int>());
}

}  // namespace
}  // namespace clade::test
