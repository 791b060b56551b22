#pragma once

#include <functional>

#include "compiler/fused_kernel.hpp"
#include "compiler/graph.hpp"
#include "compiler/target.hpp"

namespace clade::compiler {

/// Whether a node is worth having whole, for a view that takes so many of its elements.
using IsWorthStoring = std::function<bool(int node, Size wanted)>;

/// Where a library operation finds a node's elements. As far as `access` allows, that is in the
/// memory of a node below its views, which spares a copy.
[[nodiscard]] StridedOperand locate_operand(const Graph& graph, int index, graph::Access access,
                                            const Target& target,
                                            const IsWorthStoring& is_worth_storing);

}  // namespace clade::compiler
