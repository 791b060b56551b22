#pragma once

#include <functional>

#include "compiler/fusion/ir_builder.hpp"
#include "compiler/graph.hpp"

namespace clade::compiler {

/// Asks for a node's element at some coordinates, and gives the value that will hold it. A complex
/// element takes that value and the next.
using Request = std::function<ValueId(int node, Coordinates at)>;

/// The index, counted in parts, of one part of a node's element in its buffer.
ValueId lower_address(IrBuilder& ir, const Node& node, const Coordinates& at, int part);

/// Fills `slot` with a read of node `index` from memory.
void lower_load(IrBuilder& ir, const Graph& graph, int index, const Coordinates& at, ValueId slot);

/// Fills `slot` with the computation of node `index` from its inputs, which it requests.
void lower_node(IrBuilder& ir, const Graph& graph, int index, const Coordinates& at, ValueId slot,
                const Request& request);

/// The same for a reduction that `can_unroll`, as a chain of element-wise operations.
void lower_unrolled(IrBuilder& ir, const Graph& graph, int index, const Coordinates& at,
                    ValueId slot, const Request& request);

/// The coordinates that a gather reads, or a scatter writes, for position `at` of its indices.
[[nodiscard]] Coordinates lower_indexing(IrBuilder& ir, const Graph& graph, int index,
                                         Coordinates at, const Request& request);

}  // namespace clade::compiler
