#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "graph/flat_graph.hpp"
#include "graph/retention.hpp"
#include "runtime/stream_state.hpp"
#include "tensor/auto_evaluator.hpp"
#include "tensor/host_run.hpp"
#include "tensor/plan_run.hpp"

namespace clade::detail {

/// Evaluates the graphs of one stream. Its caller holds the stream's lock.
///
/// On the warm path it walks the graph, finds the plan by the graph's key and sizes, and runs it.
/// It makes no strings and asks the device nothing.
class Evaluator final : public StreamAttachment {
 public:
  enum class Reason : std::uint8_t { requested, automatic };

  explicit Evaluator(StreamState& stream) : stream_(stream), run_(stream) {}

  /// The stream's evaluator, made on first use.
  [[nodiscard]] static Evaluator& of(StreamState& stream);

  void evaluate(std::span<const graph::NodePtr> outputs, Reason reason = Reason::requested);
  /// Evaluates only the tiny nodes below the outputs, on the host.
  void evaluate_tiny(std::span<const graph::NodePtr> outputs);
  [[nodiscard]] std::string explain(std::span<const graph::NodePtr> outputs, bool with_source);

  /// If a node is a contiguous slice of evaluated data, and starts where a sub-buffer can, this
  /// gives it that sub-buffer as its storage.
  void share_if_contiguous(const graph::NodePtr& node);

  [[nodiscard]] AutoEvaluator& automatic() noexcept { return automatic_; }

 private:
  /// Walks the graph that is left for the device. False if there is none.
  bool flatten(std::span<const graph::NodePtr> outputs);
  void retain(Reason reason);

  StreamState& stream_;
  AutoEvaluator automatic_;

  // Kept between evaluations only for their capacity.
  graph::FlatGraph graph_;
  graph::Retention retention_;
  graph::Description description_;
  HostRun host_run_;
  PlanRun run_;
};

}  // namespace clade::detail
