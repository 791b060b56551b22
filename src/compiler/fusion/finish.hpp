#pragma once

#include <vector>

#include "compiler/fusion/ir_builder.hpp"
#include "compiler/graph.hpp"

namespace clade::compiler {

/// Makes a kernel of what was built: orders its values, drops dead and repeated ones, merges the
/// axes that every index walks as one, and picks the index type. Each store's `buffer` names a
/// node.
[[nodiscard]] FusedKernel finish_kernel(const IrBuilder& ir, std::vector<Store> stores,
                                        const std::vector<ValueId>& coordinates,
                                        const Graph& graph);

}  // namespace clade::compiler
