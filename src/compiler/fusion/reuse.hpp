#pragma once

#include <vector>

#include "compiler/fused_kernel.hpp"
#include "compiler/graph.hpp"
#include "compiler/target.hpp"

namespace clade::compiler {

/// Lets results take over the memory of values that nothing needs afterwards. The copy before an
/// update or a scatter is then dropped, and a map writes over its input.
void reuse_memory(std::vector<FusedKernel>& kernels, const Graph& graph, const Target& target);

}  // namespace clade::compiler
