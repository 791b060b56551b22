#pragma once

#include <vector>

#include "compiler/fusion/draft.hpp"
#include "compiler/graph.hpp"

namespace clade::compiler {

/// Turns a draft into a kernel: orders its values, drops dead and repeated ones, merges the axes
/// that every index walks as one, and picks the index type. Each store's `buffer` names a node.
[[nodiscard]] Kernel finish_kernel(const Draft& draft, std::vector<Store> stores,
                                   const Graph& graph);

}  // namespace clade::compiler
