#pragma once

#include <functional>

#include "compiler/fusion/draft.hpp"
#include "graph/flat_graph.hpp"

namespace clade::compiler {

/// Asks for a node's element at some coordinates, and gives the value that will hold it. A complex
/// element takes that value and the next.
using Request = std::function<ValueId(int node, graph::Coordinates at)>;

/// The index, counted in parts, of one part of a node's element in its buffer.
ValueId lower_address(Draft& draft, const graph::Node& node, const graph::Coordinates& at,
                      int part);

/// Fills `slot` with a read of node `index` from memory.
void lower_load(Draft& draft, const graph::FlatGraph& graph, int index,
                const graph::Coordinates& at, ValueId slot);

/// Fills `slot` with the computation of node `index` from its inputs, which it requests.
void lower_node(Draft& draft, const graph::FlatGraph& graph, int index,
                const graph::Coordinates& at, ValueId slot, const Request& request);

/// The coordinates that a gather reads, or a scatter writes, for position `at` of its indices.
[[nodiscard]] graph::Coordinates lower_indexing(Draft& draft, const graph::FlatGraph& graph,
                                                int index, graph::Coordinates at,
                                                const Request& request);

}  // namespace clade::compiler
