#include "graph/flat_graph.hpp"

#include <gtest/gtest.h>

#include "graph/build.hpp"
#include "graph/views.hpp"
#include "support/stub_data.hpp"

namespace clade::graph {
namespace {

using test::stub_data;

Description describe(const NodePtr& output) {
  FlatGraph graph;
  graph.assign(std::span(&output, 1));
  Description description;
  graph.describe(description);
  return description;
}

TEST(FlatGraph, KeysHoldStructureAndNeitherSizesNorScalars) {
  const auto formula = [](Op op, const Shape& shape, double factor, graph::AxisRange range) {
    return describe(
        elementwise(op, {slice(stub_data(shape), 0, range), constant("test", factor, DType::f32)}));
  };
  const Description first = formula(Op::add, {9}, 2, {0, 1, 2});
  const Description other = formula(Op::add, {8}, 3, {4, 1, 3});
  EXPECT_EQ(first.key, other.key);
  EXPECT_EQ(other.sizes, (std::vector<std::int64_t>{8, 3, 4, 3}));
  EXPECT_NE(first.scalars, other.scalars);
  EXPECT_NE(first.key, formula(Op::multiply, {9}, 2, {0, 1, 2}).key);
  EXPECT_NE(first.key, formula(Op::add, {9}, 2, {0, 2, 2}).key);
  EXPECT_NE(first.key, formula(Op::add, {9}, 2, {0, 1, 1}).key);
  const NodePtr x = stub_data({4});
  EXPECT_NE(describe(elementwise(Op::add, {x, x})).key,
            describe(elementwise(Op::add, {x, stub_data({4})})).key);
}

TEST(FlatGraph, AMillionNodesDeepAreWalkedAndFreedWithoutRecursion) {
  NodePtr node = stub_data({1});
  const std::weak_ptr<Node> first = node;
  for (int i = 0; i < 1'000'000; ++i) node = make_node(Op::add, DType::f32, {1}, {node, node});
  FlatGraph graph;
  graph.assign(std::span(&node, 1));
  EXPECT_EQ(graph.size(), 1'000'001);
  node.reset();
  EXPECT_TRUE(first.expired());
}

}  // namespace
}  // namespace clade::graph
