#include "tensor/host_run.hpp"

#include <algorithm>

#include "graph/retention.hpp"
#include "graph/scalars.hpp"
#include "interpreter/interpreter.hpp"
#include "tensor/storage.hpp"

namespace clade::detail {
namespace {

class FoundOnHost final : public FaultSource {
 public:
  explicit FoundOnHost(std::function<void()> finding) : finding_(std::move(finding)) {}

  State poll(const Parts& /*parts*/) override { return State::failed; }
  void request(const Parts& /*parts*/, Verdict& verdict) override {
    verdict.findings.push_back(finding_);
  }

 private:
  std::function<void()> finding_;
};

Faults faults_of_check(const graph::Node& check, interpreter::Operands operands) {
  const std::vector<interpreter::Cell>& is_wrong = operands[1]->cells;
  const auto first = std::ranges::find(is_wrong, 1U);
  if (first == is_wrong.end()) return {};
  const Scalar wide = operands[2]->scalar(first - is_wrong.begin());
  const bool is_float = graph::register_dtype(operands[2]->dtype) == DType::f32;
  return {
      std::make_shared<FoundOnHost>([complain = check.attribute<graph::Complaint>(),
                                     culprit = is_float ? Scalar(static_cast<float>(wide.real()))
                                                        : wide] { complain(culprit); }),
      1};
}

// Whether every device gives the same bits for it as the host.
bool is_exact(const graph::Node& node) {
  using graph::Op;
  const graph::OpClass op_class = info(node.op()).op_class;
  if (op_class == graph::OpClass::reduction || op_class == graph::OpClass::library) return false;
  return node.op() != Op::barrier && node.op() != Op::scatter && node.op() != Op::check &&
         (!graph::is_floating(node.dtype()) || info(node.op()).cost <= 4);
}

}  // namespace

void HostRun::classify(const graph::FlatGraph& graph, std::int64_t most_elements) {
  states_.assign(graph.size(), {});
  for (int index = 0; index < graph.size(); ++index) {
    const graph::Node& node = graph.node(index);
    State& state = states_[index];
    if (node.element_count() > most_elements) continue;
    if (graph.is_evaluated(index)) {
      state.is_tiny = node.storage()->is_on_host();
      continue;
    }
    const std::span<const int> inputs = graph.inputs(index);
    state.is_tiny =
        std::ranges::all_of(inputs, [&](int input) { return states_[input].is_tiny; }) &&
        interpreter::can_run(node);
    state.is_free = state.is_tiny && is_exact(node) &&
                    std::ranges::all_of(inputs, [&](int input) { return states_[input].is_free; });
    if (!state.is_tiny || !graph::has_several_results(node)) continue;
    state.is_tiny = std::ranges::all_of(
        node.attribute<graph::Call>().results,
        [&](const auto& each) { return each.shape.element_count() <= most_elements; });
  }
}

// Views are left to the kernels that read them, which then share one copy of their data.
bool HostRun::choose(const graph::FlatGraph& graph) {
  bool keeps_any = false;
  for (int index = graph.size(); index-- > 0;) {
    if (graph.is_evaluated(index)) continue;
    const graph::FlatGraph::Entry& entry = graph.entry(index);
    State& state = states_[index];
    const bool is_view_only = is_view(entry.node->op()) && entry.node->op() != graph::Op::barrier;
    const bool is_for_device = state.is_read_by_device && !state.is_free && !is_view_only;
    state.is_kept =
        state.is_tiny && !graph::has_several_results(*entry.node) &&
        (entry.is_output || is_for_device || (entry.is_held && !state.is_free && !is_view_only));
    state.is_needed |= state.is_kept;
    keeps_any |= state.is_kept;
    for (const int input : graph.inputs(index)) {
      states_[input].is_needed |= state.is_needed;
      states_[input].is_read_by_device |=
          !state.is_tiny || (state.is_read_by_device && !state.is_kept);
    }
  }
  return keeps_any;
}

void HostRun::compute(const graph::FlatGraph& graph, int index, std::vector<Value>& values) {
  const graph::Node& node = graph.node(index);
  Value& value = values[index];
  if (graph.is_evaluated(index)) {
    const HostStorage& storage = *HostStorage::of(*node.storage());
    value.array = &storage.array();
    value.faults = storage.faults();
    if (value.array->shape == node.shape() && value.array->dtype == node.dtype()) return;
    // A plan has let a reshape share the storage of its input.
    interpreter::Array& reshaped = value.owned.emplace_back(*value.array);
    reshaped.shape = node.shape();
    reshaped.dtype = node.dtype();
    value.array = &reshaped;
    return;
  }
  operands_.clear();
  for (const int input : graph.inputs(index)) {
    operands_.push_back(values[input].array);
    if (values[input].faults) value.faults.add(values[input].faults);
  }
  if (node.op() == graph::Op::result) {
    // They follow their call, in its order.
    const int call = graph.inputs(index).front();
    value.owned.push_back(std::move(values[call].owned[index - call - 1]));
  } else if (graph::has_several_results(node)) {
    value.owned = interpreter::run_library(node, operands_);
  } else {
    value.owned.push_back(interpreter::run(node, operands_));
  }
  value.array = value.owned.data();
  if (node.op() == graph::Op::check) value.faults.add(faults_of_check(node, operands_));
}

bool HostRun::run(graph::FlatGraph& graph, std::int64_t most_elements) {
  classify(graph, most_elements);
  graph::hold_viewed_nodes(graph);
  if (!choose(graph)) return false;
  std::vector<Value> values(graph.size());
  for (int index = 0; index < graph.size(); ++index) {
    if (states_[index].is_needed) compute(graph, index, values);
  }
  // Keeping a node frees the nodes below it, so those must be kept first.
  for (int index = 0; index < graph.size(); ++index) {
    if (!states_[index].is_kept) continue;
    graph.node(index).keep(std::make_shared<HostStorage>(std::move(values[index].owned.front()),
                                                         values[index].faults.pruned()));
  }
  return true;
}

}  // namespace clade::detail
