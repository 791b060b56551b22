#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "compiler/fusion/fuse.hpp"
#include "compiler/routine.hpp"

namespace clade::compiler {

/// A routine, and the memory that it runs on. Memory and scalars are numbered as the graph's nodes
/// were, but a plan needs no graph to run.
struct Step {
  /// What stands in one of the routine's slots.
  struct Binding {
    /// In place of a node: the buffer in which checks report.
    static constexpr int check_log = -1;
    /// A null pointer, where a fused formula stands for memory.
    static constexpr int none = -2;

    int node = 0;
    /// In bytes. Any but 0 takes a sub-buffer.
    Size offset{};
  };
  /// Memory that the step is the first to write.
  struct Allocation {
    int node = 0;
    Size bytes;
    /// The node whose memory it takes over and overwrites; or -1.
    int reuses = -1;
  };

  Routine routine;
  std::vector<Binding> slots{};
  std::vector<Allocation> allocations{};
  /// The checks that it makes, in the order of the graph.
  std::vector<int> checks{};
  /// The nodes that are whole after it.
  std::vector<int> completes{};
  /// The nodes whose memory no later step needs.
  std::vector<int> releases{};
  /// Its library operation, or -1.
  int call = -1;
};

/// A node that keeps its result, and the node in whose memory that lies.
struct Result {
  int node = 0;
  int owner = 0;
};

/// How to evaluate every graph that has one key, at the sizes for which its trace holds.
struct Plan {
  std::vector<Step> steps;
  /// In the order of the graph.
  std::vector<Result> results{};

  [[nodiscard]] std::size_t launch_count() const noexcept;
};

/// Each kernel, or run of kernels that share a launch, becomes one step, with the routine that
/// `make_routine` gives it.
[[nodiscard]] Plan make_plan(
    const Graph& graph, const Fusion& fusion,
    const std::function<Routine(std::span<const FusedKernel>)>& make_routine);

/// Lists the plan's kernels, what each computes and why it ends where it does.
[[nodiscard]] std::string explain(const Plan& plan, const Graph& graph, const Fusion& fusion,
                                  bool with_source);

}  // namespace clade::compiler
