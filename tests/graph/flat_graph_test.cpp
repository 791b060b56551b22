#include "graph/flat_graph.hpp"

#include <gtest/gtest.h>

#include "graph/build.hpp"
#include "graph/views.hpp"

namespace clade::graph {
namespace {

NodePtr some_data(const Shape& shape) {
  return data(DType::f32, shape, std::make_shared<Storage>(true));
}

std::vector<std::int64_t> key_of(const NodePtr& output) {
  FlatGraph graph;
  graph.assign(std::span(&output, 1));
  std::vector<std::int64_t> key;
  graph.write_key(key);
  return key;
}

TEST(FlatGraph, KeysIgnoreDataAndScalarsButNothingElse) {
  const auto formula = [](Op op, const Shape& shape, double factor, std::int64_t start) {
    return key_of(elementwise(
        op, {slice(some_data(shape), 0, {start, 1, 2}), constant("test", factor, DType::f32)}));
  };
  const auto key = formula(Op::add, {4}, 2, 0);
  EXPECT_EQ(key, formula(Op::add, {4}, 3, 0));
  EXPECT_NE(key, formula(Op::multiply, {4}, 2, 0));
  EXPECT_NE(key, formula(Op::add, {5}, 2, 0));
  EXPECT_NE(key, formula(Op::add, {4}, 2, 1));
  const NodePtr x = some_data({4});
  EXPECT_NE(key_of(elementwise(Op::add, {x, x})),
            key_of(elementwise(Op::add, {x, some_data({4})})));
}

TEST(FlatGraph, AMillionNodesDeepAreWalkedAndFreedWithoutRecursion) {
  NodePtr node = some_data({1});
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
