#include "compiler/plan.hpp"

#include <algorithm>
#include <ranges>

#include "compiler/fusion/sharing.hpp"

namespace clade::compiler {
namespace {

// This puts all that the kernel writes in `completes`. `schedule_memory` then removes what a later
// step writes too.
void bind_slots(Step& step, const FusedKernel& kernel, const Graph& graph,
                std::vector<bool>& is_allocated) {
  step.call = kernel.call.node;
  const auto write = [&](int node, int reuses) {
    if (!is_allocated[node]) step.allocations.push_back({node, graph[node].bytes(), reuses});
    is_allocated[node] = true;
    step.completes.push_back(node);
  };
  for (const StridedOperand& operand : kernel.call.operands) {
    const graph::Operation& operation = *graph[kernel.call.node].operation;
    const bool takes_sub_buffer = operation.access() == graph::Access::aligned;
    const DType dtype = graph[graph[kernel.call.node].inputs[step.slots.size()]].dtype;
    step.slots.push_back({operand.prologue >= 0 ? Step::Binding::none : operand.node,
                          takes_sub_buffer ? operand.offset * size_of(dtype) : 0});
  }
  for (const int result : kernel.call.results) {
    const bool is_written = kernel.stores.empty() && !graph[result].is_unwanted;
    step.slots.push_back({is_written ? result : Step::Binding::none});
    if (is_written) write(result, -1);
  }
  for (const BufferUse& buffer : kernel.buffers) {
    step.slots.push_back({buffer.takes_report ? Step::Binding::check_log : buffer.node});
    if (buffer.takes_report) {
      step.checks.push_back(buffer.node);
    } else if (buffer.written) {
      write(buffer.node, buffer.reuses);
    }
  }
  for (const FusedKernel& prologue : kernel.prologues) {
    for (const BufferUse& buffer : prologue.buffers) step.slots.push_back({buffer.node});
  }
  std::ranges::sort(step.checks);
}

void schedule_memory(Plan& plan, const Graph& graph) {
  std::vector<bool> is_needed_later(graph.size());
  std::vector<bool> is_written_later(graph.size());
  for (int index = 0; index < std::ssize(graph); ++index) {
    if (!graph[index].is_output) continue;
    plan.results.push_back({index, buffer_owner(graph, index)});
    is_needed_later[plan.results.back().owner] = true;
  }
  for (Step& step : plan.steps | std::views::reverse) {
    const auto use = [&](int node) {
      if (node < 0 || is_needed_later[node]) return;
      step.releases.push_back(node);
      is_needed_later[node] = true;
    };
    for (const Step::Binding& binding : step.slots) use(binding.node);
    for (const Step::Allocation& allocation : step.allocations) use(allocation.reuses);
    std::erase_if(step.completes, [&](int node) -> bool { return is_written_later[node]; });
    for (const int node : step.completes) is_written_later[node] = true;
  }
}

}  // namespace

std::size_t Plan::launch_count() const noexcept {
  std::size_t count = 0;
  for (const Step& step : steps) count += step.routine.launches.size();
  return count;
}

Plan make_plan(const Graph& graph, const Fusion& fusion,
               const std::function<Routine(std::span<const FusedKernel>)>& make_routine) {
  Plan plan;
  std::vector<bool> is_allocated(graph.size());
  const std::vector<std::span<const FusedKernel>> runs = by_launch(fusion.kernels);
  for (const std::span<const FusedKernel> kernels : runs) {
    Step& step = plan.steps.emplace_back();
    for (const FusedKernel& kernel : kernels) bind_slots(step, kernel, graph, is_allocated);
    step.routine = make_routine(kernels);
  }
  schedule_memory(plan, graph);
  // If the update after a copy fails, the copy is made again from what it has read.
  for (std::size_t position = 0; position < plan.steps.size(); ++position) {
    if (!runs[position].front().copies_base) continue;
    std::ranges::copy(std::exchange(plan.steps[position].releases, {}),
                      std::back_inserter(plan.steps[position + 1].releases));
  }
  return plan;
}

}  // namespace clade::compiler
