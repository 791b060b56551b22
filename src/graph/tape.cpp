#include "graph/tape.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "graph/build.hpp"
#include "graph/promotion.hpp"

namespace clade::graph {

/// The part of a tape that its nodes point to. Closing the tape takes the records away, which
/// breaks the reference cycle.
struct Recorder {
  std::mutex mutex;
  std::atomic<bool> is_open = true;
  std::deque<Record> records;
};

namespace {

bool is_open(const std::shared_ptr<Recorder>& recorder) { return recorder->is_open; }

bool lists(const Recorders& recorders, const std::shared_ptr<Recorder>& recorder) {
  return recorders && std::ranges::find(*recorders, recorder) != recorders->end();
}

Recorders with_one_more(const Recorders& recorders, std::shared_ptr<Recorder> recorder) {
  auto longer = recorders ? *recorders : std::vector<std::shared_ptr<Recorder>>();
  longer.push_back(std::move(recorder));
  return std::make_shared<const decltype(longer)>(std::move(longer));
}

Recorders open_recorders_of(std::span<const NodePtr> nodes) {
  Recorders all;
  for (const NodePtr& node : nodes) {
    const Recorders& own = node->recorders();
    if (!own || own == all) continue;
    if (!all && std::ranges::all_of(*own, is_open)) all = own;
    for (const std::shared_ptr<Recorder>& each : *own) {
      if (is_open(each) && !lists(all, each)) all = with_one_more(all, each);
    }
  }
  return all;
}

void append_record(const Recorders& recorders, std::string_view function,
                   std::span<const NodePtr> inputs, std::span<const NodePtr> outputs,
                   const std::any& settings) {
  for (const std::shared_ptr<Recorder>& each : *recorders) {
    const std::scoped_lock lock(each->mutex);
    if (each->is_open)
      each->records.push_back({function, Inputs::copy(inputs), Inputs::copy(outputs), settings});
  }
}

}  // namespace

Tape::Tape() : recorder_(std::make_shared<Recorder>()) {}

NodePtr Tape::watch(NodePtr node) const {
  NodePtr variable = identity(node);
  record_function("identity", std::span(&node, 1), std::span(&variable, 1));
  variable->set_recorders(with_one_more(variable->recorders(), recorder_));
  return variable;
}

void Tape::close() noexcept {
  const std::scoped_lock lock(recorder_->mutex);
  if (recorder_->is_open.exchange(false)) records_.swap(recorder_->records);
}

bool Tape::has(const Node& node) const noexcept { return lists(node.recorders(), recorder_); }

bool is_recorded(const Node& node) noexcept {
  return node.recorders() && std::ranges::any_of(*node.recorders(), is_open);
}

void record_operation(const NodePtr& node) {
  if (!is_floating(node->dtype()) || node->element_count() == 0) return;
  std::span<const NodePtr> inputs = node->inputs();
  std::vector<NodePtr> arguments;
  if (node->op() == Op::composite) {
    for (const std::weak_ptr<Node>& argument : node->attribute<Composite>().arguments)
      arguments.emplace_back(argument);
    inputs = arguments;
  }
  Recorders recorders = open_recorders_of(inputs);
  if (!recorders) return;
  node->set_recorders(std::move(recorders));
  append_record(node->recorders(), {}, inputs, std::span(&node, 1), {});
}

void record_function(std::string_view function, std::span<const NodePtr> inputs,
                     std::span<NodePtr> outputs, const std::any& settings) {
  const Recorders recorders = open_recorders_of(inputs);
  if (!recorders) return;
  for (NodePtr& output : outputs) {
    if (!is_floating(output->dtype()) || output->element_count() == 0) continue;
    const bool will_do = std::ranges::find(inputs, output) == inputs.end() &&
                         std::ranges::all_of(*recorders, [&](const auto& each) {
                           return lists(output->recorders(), each);
                         });
    if (will_do) continue;
    output = identity(std::move(output));
    output->set_recorders(recorders);
  }
  append_record(recorders, function, inputs, outputs, settings);
}

DerivativeScope::DerivativeScope() noexcept {
  static std::atomic<std::uint64_t> scopes{0};
  innermost = ++scopes;
}

}  // namespace clade::graph
