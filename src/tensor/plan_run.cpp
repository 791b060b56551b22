#include "tensor/plan_run.hpp"

#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "ops/operation.hpp"

namespace clade::detail {

void PlanRun::run(ops::Executor& executor, const ops::BuiltPlan& built, graph::FlatGraph& graph,
                  std::span<std::uint64_t> scalars) {
  graph_ = &graph;
  try {
    begin();
    for (std::size_t position = 0; position < built.plan.steps.size(); ++position) {
      launch(executor, built, position, scalars);
      finish(built.plan.steps[position], scalars);
    }
    for (const auto [node, owner] : built.plan.results) {
      // No kernel writes a result that has no elements.
      memory_[node] =
          memory_of(owner) ? memory_of(owner) : std::make_shared<DeviceStorage>(stream_, 0);
      if (progress_[node] == Progress::none) progress_[node] = Progress::shared;
    }
  } catch (...) {
    for (const int leaf : overwritten_leaves_) graph.node(leaf).lose();
    if (!overwritten_leaves_.empty()) keep_results();
    clear();
    throw;
  }
  for (int index = 0; index < graph.size(); ++index) ++graph.node(index).marks().times_computed;
  keep_results();
  clear();
}

void PlanRun::begin() {
  memory_.resize(graph_->size());
  progress_.assign(graph_->size(), Progress::none);
  spare_bytes_ = spare_bytes(stream_);
  for (int index = 0; index < graph_->size(); ++index) {
    graph::Storage* const storage = graph_->node(index).storage().get();
    if (storage == nullptr) continue;
    if (HostStorage* const on_host = HostStorage::of(*storage)) on_host->upload(stream_);
    if (!DeviceStorage::of(*storage).faults()) continue;
    faults_.resize(graph_->size());
    faults_[index] = DeviceStorage::of(*storage).faults().pruned();
  }
}

void PlanRun::clear() noexcept {
  memory_.clear();
  faults_.clear();
  overwritten_leaves_.clear();
}

const std::shared_ptr<graph::Storage>& PlanRun::memory_of(int node) const {
  return memory_[node] ? memory_[node] : graph_->node(node).storage();
}

// Memory changes hands only once the step has been enqueued.
const Buffer<std::byte>& PlanRun::buffer_of(int node, const compiler::Step& step) const {
  for (const compiler::Step::Allocation& allocation : step.allocations) {
    if (allocation.node == node && allocation.reuses >= 0) node = allocation.reuses;
  }
  return DeviceStorage::of(*memory_of(node)).buffer();
}

void PlanRun::launch(ops::Executor& executor, const ops::BuiltPlan& built, std::size_t position,
                     std::span<std::uint64_t> scalars) {
  const compiler::Step& step = built.plan.steps[position];
  for (const auto& [node, bytes, reuses] : step.allocations) {
    if (reuses < 0) memory_[node] = std::make_shared<DeviceStorage>(stream_, built.trace[bytes]);
  }
  if (!step.checks.empty()) {
    faults_.resize(graph_->size());
    std::uint32_t slot = 0;
    stream_.submit(
        [&](const Queue& /*queue*/) { slot = stream_.checks().reserve(step.checks.size()); });
    for (const int check : step.checks) scalars[check] = slot++;
  }
  if (built.is_built_elsewhere(position)) {
    std::vector<Buffer<std::byte>> buffers;
    for (const auto& [node, offset] : step.slots) {
      const Buffer<std::byte>& whole = buffer_of(node, step);
      const auto first = static_cast<std::size_t>(built.trace[offset]);
      buffers.push_back(first == 0 ? whole : whole.sub_buffer(first, whole.size() - first));
    }
    return ops::Operation::of(graph_->node(step.call).operation()).enqueue(stream_, buffers);
  }
  slots_.clear();
  for (const compiler::Step::Binding& slot : step.slots) {
    if (slot.node == compiler::Step::Binding::none) {
      slots_.emplace_back();
    } else {
      const bool is_log = slot.node == compiler::Step::Binding::check_log;
      slots_.emplace_back(is_log ? stream_.checks().slots() : buffer_of(slot.node, step));
    }
  }
  executor.launch(built, position, slots_, scalars);
}

void PlanRun::finish(const compiler::Step& step, std::span<const std::uint64_t> scalars) {
  for (const auto& [node, bytes, reuses] : step.allocations) {
    if (reuses < 0) continue;
    memory_[node] = memory_of(reuses);
    memory_[reuses].reset();
    if (graph_->is_evaluated(reuses)) overwritten_leaves_.push_back(reuses);
  }
  for (const int node : step.completes) progress_[node] = Progress::written;
  for (const int check : step.checks) {
    const graph::Node& node = graph_->node(check);
    const DType dtype = graph::register_dtype(node.inputs().back()->dtype());
    faults_[check] = stream_.checks().watch(
        static_cast<std::uint32_t>(scalars[check]),
        [dtype, complain = node.attribute<graph::Complaint>()](const std::byte* culprit) {
          complain(graph::load_element(culprit, dtype));
        });
  }
  // A node that the user holds is kept if the budget allows, or it would be computed again. A held
  // result of a library operation is always kept.
  for (const int node : step.releases) {
    if (!memory_[node]) continue;
    const std::size_t bytes = graph_->node(node).byte_count();
    const bool is_held = graph_->entry(node).is_held;
    if (is_held && bytes <= spare_bytes_) {
      spare_bytes_ -= bytes;
    } else if (!is_held || graph_->node(node).op() != graph::Op::result) {
      memory_[node].reset();
    }
  }
}

// Most nodes have just the faults of one input, so they point to those and copy nothing.
void PlanRun::pass_faults_on() {
  const Faults none;
  std::vector<const Faults*> all(faults_.size(), &none);
  for (int index = 0; index < std::ssize(faults_); ++index) {
    const Faults*& found = all[index];
    const auto add = [&](const Faults& more) {
      Faults merged = *found;
      merged.add(more);
      found = &(faults_[index] = std::move(merged));
    };
    const Faults own = std::exchange(faults_[index], {});
    for (const int input : graph_->inputs(index)) {
      if (found == &none) found = all[input];
      if (all[input] != &none && *all[input] != *found) add(*all[input]);
    }
    if (own) add(own);
    if (memory_[index] && progress_[index] == Progress::written)
      DeviceStorage::of(*memory_[index]).set_faults(*found);
  }
}

void PlanRun::keep_results() {
  pass_faults_on();
  for (int index = 0; index < graph_->size(); ++index) {
    if (memory_[index] && progress_[index] != Progress::none)
      graph_->node(index).keep(std::move(memory_[index]));
  }
}

}  // namespace clade::detail
