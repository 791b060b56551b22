#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "graph/flat_graph.hpp"
#include "ops/executor.hpp"
#include "tensor/storage.hpp"

namespace clade::detail {

/// The memory that one evaluation may keep just to save work later.
[[nodiscard]] inline std::size_t spare_bytes(const StreamState& stream) {
  return stream.memory_limit() / 16;
}

/// Runs a plan: binds the graph's memory and checks to its steps, and stores the results in the
/// graph.
///
/// If a step fails, the graph is left as it was. But if an earlier step has overwritten a leaf, the
/// graph keeps all that has been finished, and can be evaluated from there.
class PlanRun {
 public:
  explicit PlanRun(StreamState& stream) : stream_(stream) {}

  /// The slots of checks are written into `scalars`.
  void run(ops::Executor& executor, const ops::BuiltPlan& built, graph::FlatGraph& graph,
           std::span<std::uint64_t> scalars);

 private:
  /// Whether a node's memory has all its elements, and whether that is its own or another node's.
  enum class Progress : std::uint8_t { none, written, shared };

  [[nodiscard]] const std::shared_ptr<graph::Storage>& memory_of(int node) const;
  [[nodiscard]] const Buffer<std::byte>& buffer_of(int node, const compiler::Step& step) const;
  void begin();
  void launch(ops::Executor& executor, const ops::BuiltPlan& built, std::size_t position,
              std::span<std::uint64_t> scalars);
  void finish(const compiler::Step& step, std::span<const std::uint64_t> scalars);
  void pass_faults_on();
  /// Stores the memory of each finished node in that node, with the faults of all that it was
  /// computed from.
  void keep_results();
  void clear() noexcept;

  StreamState& stream_;
  graph::FlatGraph* graph_ = nullptr;
  /// For each node that has been written, and is needed or will be kept.
  std::vector<std::shared_ptr<graph::Storage>> memory_;
  std::vector<Progress> progress_;
  /// For each node, while a graph that has any faults or checks is run.
  std::vector<Faults> faults_;
  std::vector<int> overwritten_leaves_;
  std::size_t spare_bytes_ = 0;
  std::vector<Argument> slots_;
};

}  // namespace clade::detail
