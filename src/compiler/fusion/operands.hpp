#pragma once

#include "compiler/kernel.hpp"
#include "graph/flat_graph.hpp"

namespace clade::compiler {

/// A node's elements in row-major order, in its own memory or that of what it reshapes.
[[nodiscard]] StridedOperand dense_operand(const graph::FlatGraph& graph, int index);

/// A node's elements as strides through the memory of a node below its views, which spares a copy.
[[nodiscard]] StridedOperand strided_operand(const graph::FlatGraph& graph, int index);

}  // namespace clade::compiler
