#include <clade/tensor/eval.hpp>

#include <algorithm>

#include "graph/views.hpp"
#include "tensor/access.hpp"
#include "tensor/evaluator.hpp"

namespace clade {
namespace {

using detail::Evaluator;
using detail::StreamState;

// Calls `action(evaluator, nodes)`, under the lock, for each stream among the tensors.
template <class Action>
void for_each_stream(std::span<const Tensor> tensors, Action action) {
  std::vector<std::pair<StreamState*, std::vector<graph::NodePtr>>> groups;
  for (const Tensor& tensor : tensors) {
    StreamState* stream = &StreamState::of(tensor.stream());
    auto group = std::ranges::find(groups, stream, [](const auto& each) { return each.first; });
    if (group == groups.end()) group = groups.insert(group, {stream, {}});
    group->second.push_back(detail::node_of(tensor));
  }
  for (const auto& [stream, nodes] : groups) {
    const auto lock = stream->lock();
    action(Evaluator::of(*stream), nodes);
  }
}

}  // namespace

Tensor Tensor::eval() const {
  StreamState& state = StreamState::of(stream());
  const auto lock = state.lock();
  Evaluator::of(state).evaluate(std::span(&node_, 1));
  return *this;
}

void eval(std::span<const Tensor> tensors) {
  for_each_stream(tensors,
                  [](Evaluator& evaluator, const auto& nodes) { evaluator.evaluate(nodes); });
}

Tensor fusion_barrier(const Tensor& tensor) {
  return detail::derive(tensor, graph::barrier(detail::node_of(tensor)));
}

std::string explain(const Tensor& tensor, ExplainLevel level) {
  return explain(std::span(&tensor, 1), level);
}

std::string explain(std::span<const Tensor> tensors, ExplainLevel level) {
  std::string text;
  for_each_stream(tensors, [&](Evaluator& evaluator, const auto& nodes) {
    text += evaluator.explain(nodes, level == ExplainLevel::source);
  });
  return text;
}

}  // namespace clade
