#pragma once

#include <vector>

#include "compiler/fusion/fuse.hpp"
#include "graph/build.hpp"
#include "graph/views.hpp"
#include "ops/product/nodes.hpp"
#include "support/stub_data.hpp"

// Small kernels that between them hold every kind of value and of store.
namespace clade::compiler::samples {

using graph::NodePtr;
using graph::Op;

using test::stub_data;

inline FusedKernel last_kernel(const NodePtr& output) {
  graph::FlatGraph graph;
  graph.assign(std::span(&output, 1));
  return fuse(trace_graph(graph), {}).kernels.back();
}

/// `x - max(x, 1)`.
inline FusedKernel rows() {
  const NodePtr x = stub_data({3, 4});
  return last_kernel(graph::elementwise(Op::subtract, {x, graph::reduce(Op::max, x, {2})}));
}

inline FusedKernel argmax() {
  return last_kernel(graph::reduce(Op::argmax, stub_data({3, 4}), {2}));
}

/// Zeros, and in them a reshaped transpose, which needs a division.
inline FusedKernel padded() {
  const NodePtr patch = graph::reshape(graph::permute(stub_data({2, 3}), {1, 0}), {6});
  return last_kernel(graph::update_slice(graph::zeros(DType::f32, {13}), patch, {{.start = 1}}));
}

/// A scatter of random words.
inline FusedKernel scatter() {
  return last_kernel(graph::scatter(stub_data({5}, DType::u32), stub_data({4}, DType::i32),
                                    graph::random_bits({4}, 1, 2), {}));
}

/// The user's function of a checked value.
inline FusedKernel checked() {
  const NodePtr x = stub_data({4});
  const auto function = std::make_shared<graph::UserFunction>(graph::UserFunction{{"a"}, "a"});
  const NodePtr check = graph::check(x, graph::elementwise(Op::isnan, {x}), x, {});
  return last_kernel(graph::custom(function, DType::f32, {check}));
}

/// `exp(a @ transpose(b))`.
inline FusedKernel epilogue() {
  const NodePtr b = graph::permute(stub_data({4, 3}), {1, 0});
  return last_kernel(
      graph::elementwise(Op::exp, {ops::matmul_node(stub_data({2, 3}), b, Precision::f32)}));
}

}  // namespace clade::compiler::samples
