// What fuses and what is materialised, for both emitter families. No device is involved.

#include "compiler/plan.hpp"

#include <gmock/gmock.h>

#include <set>

#include "compiler/codegen.hpp"
#include "graph/build.hpp"
#include "graph/views.hpp"
#include "support/stub_data.hpp"

namespace clade::compiler {
namespace {

using graph::NodePtr;
using graph::Op;
using testing::HasSubstr;

NodePtr input(const Shape& shape) { return test::stub_data(shape); }
NodePtr map(Op op, const NodePtr& x) { return graph::elementwise(op, {x}); }
NodePtr map(Op op, const NodePtr& a, const NodePtr& b) { return graph::elementwise(op, {a, b}); }
NodePtr over(Op op, const NodePtr& x, int axis) {
  return graph::reduce(op, x, {std::uint64_t{1} << axis});
}

NodePtr naive_softmax(const NodePtr& x, int axis) {
  const NodePtr e = map(Op::exp, map(Op::subtract, x, over(Op::max, x, axis)));
  return map(Op::divide, e, over(Op::sum, e, axis));
}

NodePtr normalised(const NodePtr& x, int axis) {
  const NodePtr d = map(Op::subtract, x, over(Op::sum, x, axis));
  return map(Op::divide, d, map(Op::sqrt, over(Op::sum, map(Op::multiply, d, d), axis)));
}

NodePtr shifted_by(const NodePtr& x, std::int64_t offset) {
  return graph::update_slice(graph::zeros(x->dtype(), x->shape()), x, {{.start = offset}});
}

class Plans : public testing::TestWithParam<Target> {
 protected:
  Plan plan(const std::vector<NodePtr>& outputs) {
    flat_.assign(outputs);
    graph_ = trace_graph(flat_);
    fusion_ = fuse(graph_, GetParam());
    return make_plan(graph_, fusion_, [](std::span<const FusedKernel> step) {
      return emit_kernels(step, GetParam());
    });
  }
  std::size_t kernels(const std::vector<NodePtr>& outputs) { return plan(outputs).launch_count(); }
  std::string why(const NodePtr& output) {
    const std::vector outputs{output};
    const Plan made = plan(outputs);
    return explain(made, graph_, fusion_, false);
  }
  std::string source(const NodePtr& output) {
    return plan({output}).steps.back().routine.source.text;
  }

 private:
  graph::FlatGraph flat_;
  Graph graph_;
  Fusion fusion_;
};

INSTANTIATE_TEST_SUITE_P(
    , Plans,
    testing::Values(Target{.family = Family::cpu, .device_width = 8, .vector_width = 16},
                    Target{.device_width = 132,
                           .max_group_size = 1024,
                           .inline_ptx = true,
                           .sinks_loads = true,
                           .splits_narrow_vectors = true}),
    [](const auto& each) { return each.param.family == Family::cpu ? "Cpu" : "Gpu"; });

TEST_P(Plans, AChainOfMapsIsOneKernel) {
  const NodePtr b = input({128});
  const NodePtr c = input({64, 1});
  NodePtr a = input({64, 128});
  for (int i = 0; i < 100; ++i) a = map(Op::add, map(Op::multiply, a, b), c);
  for (int i = 0; i < 20; ++i) a = map(Op::tanh, a);
  EXPECT_EQ(kernels({a}), 1);
  // A driver would take too long over so many functions.
  for (int i = 0; i < 80; ++i) a = map(Op::tanh, a);
  EXPECT_EQ(kernels({a}), GetParam().family == Family::cpu ? 4 : 2);
}

TEST_P(Plans, OnlyAGpuSharesACostlyRowAmongManyRows) {
  const NodePtr row = map(Op::tanh, map(Op::exp, input({1024})));
  EXPECT_EQ(kernels({map(Op::multiply, input({1 << 20, 1024}), row)}),
            GetParam().family == Family::cpu ? 2 : 1);
}

TEST_P(Plans, AChainOfReductionsOverTheSameAxesIsOneKernel) {
  for (const Shape& shape :
       {Shape{1, 5}, Shape{1000, 1000}, Shape{3, 32768}, Shape{4096, 100'000}}) {
    const NodePtr x = input(shape);
    EXPECT_EQ(kernels({naive_softmax(x, 1)}), 1) << to_string(shape);
    EXPECT_EQ(kernels({normalised(x, 0)}), 1) << to_string(shape);
    EXPECT_EQ(kernels({over(
                  Op::argmax,
                  map(Op::multiply, normalised(naive_softmax(x, 1), 1), input({shape[1]})), 1)}),
              1);
  }
}

TEST_P(Plans, ReductionsFuseThroughReshapesAndTransposes) {
  const NodePtr groups = normalised(graph::reshape(input({8, 32, 49}), {8, 4, -1}), 2);
  EXPECT_EQ(kernels({map(Op::multiply, graph::reshape(groups, {8, 32, 49}), input({32, 1}))}), 1);
  EXPECT_EQ(kernels({graph::permute(naive_softmax(input({40, 50}), 1), {1, 0})}), 1);
}

TEST_P(Plans, OnlyAFewHugeRowsAreSplit) {
  const NodePtr x = input({2, 1 << 24});
  EXPECT_EQ(kernels({over(Op::sum, x, 1)}), 2);
  // A GPU finds the maximum and the sum in one pass.
  EXPECT_EQ(kernels({naive_softmax(x, 1)}), GetParam().family == Family::gpu ? 2 : 3);
  EXPECT_THAT(why(naive_softmax(x, 1)), HasSubstr("ways to fill the device"));
}

TEST_P(Plans, OutputsShareAKernel) {
  const NodePtr x = input({100, 200});
  const NodePtr shared = map(Op::erf, x);
  EXPECT_EQ(kernels({map(Op::exp, shared), map(Op::sin, shared), shared}), 1);
  EXPECT_EQ(kernels({over(Op::min, x, 1), over(Op::max, x, 1)}), 1);
  const NodePtr norm = map(Op::sqrt, over(Op::sum, x, 1));
  EXPECT_EQ(kernels({norm, map(Op::divide, x, norm)}), 1);
}

TEST_P(Plans, AReductionOverOtherAxesIsMaterialised) {
  const NodePtr x = input({100, 100});
  EXPECT_THAT(why(over(Op::sum, map(Op::subtract, x, over(Op::max, x, 0)), 1)),
              testing::AllOf(testing::StartsWith("2 kernels"),
                             HasSubstr("f32[1,100], because it reduces over other axes")));
}

TEST_P(Plans, CheapValuesAreComputedAgainAndCostlyOnesAreNot) {
  const auto stencil = [](const NodePtr& x) {
    return map(Op::add, shifted_by(x, 1), shifted_by(x, -1));
  };
  const NodePtr x = input({1000});
  EXPECT_EQ(kernels({stencil(map(Op::add, x, x))}), 1);
  EXPECT_THAT(why(stencil(map(Op::erf, map(Op::erf, x)))), HasSubstr("again would cost more"));
  NodePtr iterated = x;
  for (int i = 0; i < 200; ++i) iterated = stencil(iterated);
  EXPECT_LE(kernels({iterated}), 200);

  const NodePtr costly = map(Op::tan, map(Op::tan, map(Op::tan, input({1000}))));
  EXPECT_THAT(why(map(Op::add, input({10'000, 1000}), costly)), HasSubstr("again would cost more"));
}

TEST_P(Plans, KernelsKeepToTheLimits) {
  NodePtr total = input({9});
  for (int i = 0; i < 300; ++i) total = map(Op::add, total, input({9}));
  EXPECT_THAT(why(total), HasSubstr("limit on buffers"));
  for (const Step& step : plan({total}).steps)
    EXPECT_LE(8 * step.slots.size(), GetParam().argument_bytes);

  NodePtr deep = input({9});
  for (int i = 0; i < 400; ++i) deep = map(Op::erf, deep);
  EXPECT_THAT(why(deep), HasSubstr("limit on operations"));
}

TEST_P(Plans, IntermediatesAreFreedAfterTheirLastUse) {
  const Plan staged =
      plan({map(Op::exp, graph::barrier(map(Op::sin, graph::barrier(map(Op::cos, input({9}))))))});
  ASSERT_EQ(staged.steps.size(), 3);
  EXPECT_THAT(staged.steps[1].releases, testing::ElementsAre(staged.steps[0].completes.back()));
}

TEST_P(Plans, SizesFallIntoAFewClasses) {
  std::set<std::string> maps;
  std::set<std::string> softmaxes;
  for (std::int64_t n = 2; n < 200'000; n += 1 + n / 7) {
    maps.insert(source(map(Op::exp, input({n}))));
    maps.insert(source(map(Op::exp, input({3, n, 5}))));
    softmaxes.insert(source(naive_softmax(input({1000, n}), 1)));
  }
  EXPECT_EQ(maps.size(), 1);
  // Five lengths, each aligned or not, and two more for rows that are not.
  EXPECT_LE(softmaxes.size(), 12);
}

TEST_P(Plans, TransposesKeepTheirTilesWhileTheCounterHasRoom) {
  const auto turned = [&](const Shape& shape) {
    return why(graph::permute(input(shape), {0, 2, 1}));
  };
  EXPECT_THAT(turned({2, 32'000, 32'000}), HasSubstr("in tiles"));
  // Such small matrices fill little of a tile.
  EXPECT_THAT(turned({7, 17, 17}), HasSubstr("in tiles"));
  EXPECT_THAT(turned({7'000'000, 17, 17}), testing::Not(HasSubstr("in tiles")));
}

TEST_P(Plans, AGpuHoldsRowsAndColumnsInRegistersWhileTheyFit) {
  const auto is_held = [&](const Shape& shape, int axis) {
    return why(naive_softmax(input(shape), axis)).find("held in registers") != std::string::npos;
  };
  const bool is_gpu = GetParam().family == Family::gpu;
  for (const std::int64_t length : {64, 1000, 2048}) {
    EXPECT_EQ(is_held({4096, length}, 1), is_gpu) << length;
    EXPECT_EQ(is_held({length, 4096}, 0), is_gpu) << length;
  }
  EXPECT_FALSE(is_held({4096, 50'000}, 1));
  EXPECT_FALSE(is_held({2049, 4096}, 0));
}

TEST_P(Plans, IndicesAreWideOnlyWhereTheyMustBe) {
  EXPECT_THAT(source(map(Op::exp, input({1 << 30}))), HasSubstr("typedef int index_t"));
  EXPECT_THAT(source(map(Op::exp, input({1LL << 31}))), HasSubstr("typedef long index_t"));
}

TEST_P(Plans, OnlyTheGpuFamilyHasBarriers) {
  EXPECT_EQ(source(naive_softmax(input({64, 2048}), 1)).find("barrier") != std::string::npos,
            GetParam().family == Family::gpu);
}

}  // namespace
}  // namespace clade::compiler
