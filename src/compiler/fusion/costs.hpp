#pragma once

#include <cstdint>
#include <vector>

#include "compiler/graph.hpp"
#include "compiler/target.hpp"

namespace clade::compiler {

/// What one element of a node costs if all below it is fused. The unit is an instruction, as in the
/// table of operations.
struct Estimate {
  /// Arithmetic, with loads that hit the cache.
  std::int64_t work = 0;
  /// The same, if the long reductions below it are in memory.
  std::int64_t own_work = 0;
  /// The same, without what is broadcast to it, which its slices have in common.
  std::int64_t unshared_work = 0;
  /// Reading its inputs from memory.
  std::int64_t traffic = 0;
  bool has_reduction = false;
  /// Whether it is far larger than all that it is computed from, as an outer product is.
  bool expands = false;
  /// Whether it is a map over a library operation's result, and so could be its epilogue.
  bool follows_library = false;
  /// Whether a function of several results is below it.
  bool follows_call = false;
};

[[nodiscard]] bool is_call_of_several(const Node& node);

/// Where a node is needed.
struct Demand {
  /// The distinct coordinates in all kernels, and the kernels.
  std::int64_t places = 0;
  std::int64_t kernels = 0;
  /// The elements that would be computed, with and without the repeats of broadcasting.
  Size evaluations{};
  Size distinct_evaluations{};
  /// Whether all of those kernels are plain maps.
  bool is_in_maps = true;
  /// Whether all of them write stacks; see stacks.hpp.
  bool is_in_stacks = true;
  /// Whether one of them reads it at indices that are data.
  bool is_gathered = false;
  /// Whether one of those kernels can write it as well.
  bool has_writer = false;
};

/// Weighs computing a value again against storing it: arithmetic, bytes moved, launches, and the
/// size of the source.
class CostModel {
 public:
  /// `is_stored` marks the nodes that are in memory whatever they cost.
  CostModel(const Graph& graph, const Target& target, const std::vector<bool>& is_stored);

  [[nodiscard]] const Estimate& operator[](int index) const { return estimates_[index]; }
  [[nodiscard]] bool pays_to_store(int index, const Demand& demand) const;

  /// What an operation adds to the time that its kernel takes to compile.
  [[nodiscard]] std::int64_t code_size(graph::Op op) const;
  /// The most for one kernel, which the driver then compiles in about a second.
  [[nodiscard]] std::int64_t max_code_size() const;
  /// The same for a formula that a library operation calls.
  [[nodiscard]] std::int64_t max_code_size(const graph::Fusing& caller) const;

  /// Whether a library operation should compute a node as it loads it, given that it `uses` each
  /// element that many times.
  [[nodiscard]] bool pays_to_fuse_load(int index, const graph::Fusing& caller, Size uses) const;
  /// Whether a product with rows of this length should reduce them itself. That spares writing its
  /// result, but its kernel must be built again for each formula.
  [[nodiscard]] bool pays_to_reduce_early(int index, Size columns) const;

 private:
  [[nodiscard]] Estimate estimate(int index) const;

  const Graph& graph_;
  const Target& target_;
  std::vector<Estimate> estimates_;
};

/// Whether copying a node takes longer than a launch.
[[nodiscard]] bool outweighs_launch(const Node& node, const Target& target);

/// Whether a reduction is short enough to become a chain of element-wise operations.
[[nodiscard]] bool can_unroll(const Graph& graph, int index);

}  // namespace clade::compiler
