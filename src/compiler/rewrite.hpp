#pragma once

#include "compiler/graph.hpp"
#include "compiler/target.hpp"

namespace clade::compiler {

/// Merges equal nodes, folds exact identities, lowers composites and finds attention. Nodes keep
/// their positions: one that is replaced becomes a reshape of its replacement, and one that nothing
/// needs a constant.
///
/// No rule looks at a constant's value, since a new scalar must never need a new kernel.
void rewrite(Graph& graph, const Target& target);

}  // namespace clade::compiler
