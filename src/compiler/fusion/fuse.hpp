#pragma once

#include <vector>

#include "compiler/fused_kernel.hpp"
#include "compiler/fusion/survey.hpp"
#include "compiler/graph.hpp"
#include "compiler/target.hpp"

namespace clade::compiler {

struct Fusion {
  /// In the order in which they must run.
  std::vector<FusedKernel> kernels;
  /// For each node.
  std::vector<StoreReason> reasons;
};

/// Divides a graph into as few kernels as pays.
[[nodiscard]] Fusion fuse(const Graph& graph, const Target& target);

}  // namespace clade::compiler
