#pragma once

#include <string>

#include "compiler/plan.hpp"
#include "graph/flat_graph.hpp"
#include "ops/executor.hpp"

namespace clade::ops {

/// Rewrites a graph, fuses it, and plans each kernel and library operation. Throws `Unsupported`
/// for what the device cannot run.
[[nodiscard]] compiler::Plan plan_graph(const graph::FlatGraph& flat, const Executor& executor,
                                        const Device& device);

/// The same plan in words.
[[nodiscard]] std::string explain_graph(const graph::FlatGraph& flat, const Executor& executor,
                                        bool with_source);

/// The routine of a step's fused kernels, or of the library operation that its one kernel follows.
[[nodiscard]] Routine plan_step(std::span<const compiler::FusedKernel> kernels,
                                const compiler::Graph& graph, const Hardware& hardware);

}  // namespace clade::ops
