#pragma once

#include <vector>

#include "compiler/fused_kernel.hpp"
#include "compiler/graph.hpp"
#include "compiler/target.hpp"

namespace clade::compiler {

/// Kernels come in the order of the outputs that need them. This moves each that frees much more
/// memory than it takes to right after its inputs are ready. So a backward pass finishes with a
/// layer's activations before it goes on to the next.
void hoist_freeing_kernels(std::vector<FusedKernel>& kernels, const Graph& graph,
                           const Target& target);

}  // namespace clade::compiler
