// A plan serves other extents and offsets, exactly where planning for them would give the same.

#include <gmock/gmock.h>

#include <map>
#include <random>

#include "planned.hpp"
#include "programs.hpp"
#include "support/devices.hpp"

namespace clade::test {
namespace {

class SizeClasses : public Planned {
 protected:
  /// All that reaches the driver, at the sizes of the trace's last replay.
  static std::pair<std::string, std::vector<std::int64_t>> launches_of(const Outcome& outcome) {
    std::string text;
    std::vector<std::int64_t> numbers;
    const auto add = [&](compiler::Size size) { numbers.push_back(outcome.trace[size]); };
    for (const compiler::Step& step : outcome.plan.steps) {
      for (const auto& slot : step.slots) add(slot.node), add(slot.offset);
      for (const auto& memory : step.allocations) add(memory.bytes), add(memory.reuses);
      std::ranges::for_each(step.routine.scratch_bytes, add);
      for (const compiler::Launch& launch : step.routine.launches) {
        text += launch.entry + step.routine.source_of(launch).text;
        add(launch.groups);
        add(launch.group_size);
        for (const compiler::Parameter& parameter : launch.parameters) {
          if (const auto* values = std::get_if<compiler::Numbers>(&parameter)) {
            for (const compiler::Numbers::Lane& lane : values->lanes) add(lane.number);
          }
        }
      }
    }
    return {text, numbers};
  }

  /// Plans a formula at each size, and holds each earlier plan that claims to serve it against
  /// that. Gives the number of plans that a cache would keep.
  static std::size_t count_plans(const std::vector<std::int64_t>& sizes,
                                 const std::function<Tensor(std::int64_t)>& formula) {
    std::vector<Outcome> kept;
    for (const std::int64_t size : sizes) {
      Outcome fresh = plan(formula(size));
      bool is_served = false;
      for (Outcome& earlier : kept) {
        if (earlier.description.key != fresh.description.key ||
            !earlier.trace.replay(fresh.description.sizes)) {
          continue;
        }
        is_served = true;
        EXPECT_TRUE(launches_of(earlier) == launches_of(fresh))
            << "at " << size << ", " << fresh.explanation << "is not " << earlier.explanation;
      }
      if (!is_served) kept.push_back(std::move(fresh));
    }
    return kept.size();
  }

  static std::vector<std::int64_t> sizes_from(std::int64_t first, std::int64_t count,
                                              std::int64_t step = 1) {
    std::vector<std::int64_t> sizes(count);
    for (std::int64_t& size : sizes) size = std::exchange(first, first + step);
    return sizes;
  }

  std::map<std::string, std::function<Tensor(std::int64_t)>> formulas() const {
    const auto matrix = [this](std::int64_t n) { return data({n, 96}); };
    return {
        {"map", [=](std::int64_t n) { return tanh(matrix(n) * 2); }},
        {"rows", [=](std::int64_t n) { return softmax(matrix(n), 1); }},
        {"long rows", [this](std::int64_t n) { return softmax(data({7, n}), 1); }},
        {"columns", [=](std::int64_t n) { return argmax(matrix(n), 0); }},
        {"transpose", [=](std::int64_t n) { return matrix(n).transpose().reshape({-1}); }},
        {"stencil", [=](std::int64_t n) { return stencil_step(stencil_step(matrix(n + 3))); }},
        {"scale", [=](std::int64_t n) { return matrix(n).scale({(2 * n) + 1, 96}); }},
        {"gravity", [this](std::int64_t n) { return gravity(data({n, 3})); }},
        {"matmul", [=, this](std::int64_t n) { return exp(matmul(matrix(n), data({96, 200}))); }},
        {"long sum", [=](std::int64_t n) { return matmul(matrix(n).transpose(), matrix(n)); }},
        {"conv2d",
         [this](std::int64_t n) { return conv2d(data({2, n + 2, 20, 8}), data({3, 3, 8, 40})); }},
        {"scan", [=](std::int64_t n) { return cumsum(matrix(n), 0) + cumsum(matrix(n), 1); }},
        {"sort", [this](std::int64_t n) { return sort(data({n})); }},
        {"top_k", [this](std::int64_t n) { return top_k(data({3, n + 5}), 5).values; }},
        {"update",
         [=](std::int64_t n) { return matrix(n + 4).with_slice(0, n / 2, (n / 2) + 2, 1); }},
    };
  }
};
CLADE_ON_EACH_FAMILY(SizeClasses);

TEST_P(SizeClasses, APlanServesOnlySizesThatWouldGetTheSame) {
  std::mt19937 engine(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  std::vector<std::int64_t> sizes(40);
  for (std::size_t i = 0; i < sizes.size(); ++i)
    sizes[i] = 2 + static_cast<std::int64_t>(engine() % (8U << (i % 20)));
  for (const auto& [name, formula] : formulas()) {
    SCOPED_TRACE(name);
    EXPECT_LT(count_plans(sizes, formula), sizes.size());
  }
}

TEST_P(SizeClasses, NeighbouringExtentsShareAPlan) {
  for (const auto& [name, formula] : formulas()) {
    EXPECT_LE(count_plans(sizes_from(1100, 24), formula), 4) << name;
  }
}

TEST_P(SizeClasses, EveryOffsetSharesOne) {
  const Tensor x = data({500, 64});
  const auto slice = [&](std::int64_t i) { return x.slice(0, i, i + 8); };
  EXPECT_EQ(
      count_plans(sizes_from(0, 20, 25), [&](std::int64_t i) { return sum(exp(slice(i)), 1); }), 1);
  EXPECT_EQ(count_plans(sizes_from(0, 20, 25),
                        [&](std::int64_t i) {
                          return x.with_slice(0, i, i + 1, matmul(data({1, 32}), data({32, 64})));
                        }),
            1);
  EXPECT_EQ(count_plans(sizes_from(0, 20, 25),
                        [&](std::int64_t i) { return data({500, 64}).with_slice(0, i, i + 1, 1); }),
            1);
}

TEST(Sizes, ServeEveryExtentAndOffsetWithoutABuildOrANewPlan) {
  const Stream stream(shared_context());
  const Tensor x = arange(4000, stream).astype(DType::i32).eval();
  const auto check = [&](std::int64_t first, std::int64_t count) {
    const Tensor part = x.slice(0, first, first + count);
    ASSERT_EQ(sum(part * 2).item<std::int64_t>(), count * ((2 * first) + count - 1));
  };
  check(0, 1000);
  check(1, 1001);
  const std::size_t plans = stream.usage().plans;
  EXPECT_EQ(count_builds([&] {
              for (std::int64_t i = 0; i < 20; ++i) check(100 * i, 1000 + (4 * (i % 5)));
            }),
            0);
  EXPECT_EQ(stream.usage().plans, plans);
}

}  // namespace
}  // namespace clade::test
