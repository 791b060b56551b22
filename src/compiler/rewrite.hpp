#pragma once

#include "compiler/graph.hpp"

namespace clade::compiler {

/// Merges equal nodes, and folds exact identities. A node that is replaced keeps its position, as a
/// reshape of what replaces it.
///
/// No rule looks at a constant's value, since a new scalar must never need a new kernel.
void rewrite(Graph& graph);

}  // namespace clade::compiler
