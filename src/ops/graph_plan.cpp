#include "ops/graph_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/codegen.hpp"
#include "compiler/doubles_as_bits.hpp"
#include "compiler/partial_results.hpp"
#include "compiler/rewrite.hpp"
#include "graph/promotion.hpp"
#include "ops/operation.hpp"

namespace clade::ops {
namespace {

void require_support(const Device& device, const compiler::FusedKernel& kernel,
                     const compiler::Graph& graph) {
  for (const compiler::FusedKernel& prologue : kernel.prologues)
    require_support(device, prologue, graph);
  bool needs_f64 = std::ranges::find(kernel.values, DType::f64, &compiler::Instruction::dtype) !=
                   kernel.values.end();
  if (kernel.call && Operation::of(*graph[kernel.call.node].operation).computes_in_its_dtypes()) {
    const auto is_double = [&](int node) {
      return graph::part_dtype(graph[node].dtype) == DType::f64;
    };
    needs_f64 |= is_double(kernel.call.node) ||
                 std::ranges::any_of(graph[kernel.call.node].inputs, is_double);
  }
  if (needs_f64 && !device.supports(Feature::fp64)) {
    throw Unsupported(fmt::format(
        "eval: the formula computes in f64, but \"{}\" lacks cl_khr_fp64; convert its tensors "
        "first, with astype(DType::f32)",
        device.name()));
  }
  const bool needs_wide_atomics =
      std::ranges::any_of(kernel.stores, [&](const compiler::Store& store) {
        if (!store.accumulates()) return false;
        const DType dtype = kernel.buffers[store.buffer].dtype;
        return size_of(dtype) == 8 &&
               (store.effect != compiler::Effect::add || dtype == DType::f64);
      });
  if (needs_wide_atomics && !device.supports("cl_khr_int64_base_atomics")) {
    throw Unsupported(
        fmt::format("updating 64-bit elements by index needs cl_khr_int64_base_atomics, which "
                    "\"{}\" lacks; use at(...) on a dtype of 32 bits",
                    device.name()));
  }
}

// The kernel and the target must outlive the planning of the operation.
void add_last_stage(Fused& fused, const compiler::FusedKernel& kernel,
                    const compiler::Target& target) {
  std::vector<Parameter> slots;
  slots.reserve(kernel.buffers.size());
  const std::size_t first_slot = kernel.call.operands.size() + kernel.call.results.size();
  for (std::size_t buffer = 0; buffer < kernel.buffers.size(); ++buffer)
    slots.emplace_back(Slot{first_slot + buffer});
  for (const compiler::PartialResult& partial : partial_results_of(kernel)) {
    slots.emplace_back(Scratch{fused.partial_bytes.size()});
    fused.epilogue.value().push_back(slots.back());
    fused.partial_bytes.push_back(size_of(partial.dtype));
  }
  fused.append_last_stage = [&kernel, &target, slots](Routine& routine, Size segments) {
    routine.append(emit_kernel(combining_stage(kernel, segments), target), slots);
  };
}

struct FusedGraph {
  FusedGraph(const graph::FlatGraph& flat, const compiler::Target& target)
      : graph(compiler::trace_graph(flat)) {
    compiler::rewrite(graph, target);
    fusion = fuse(graph, target);
    if (!target.has_doubles) std::ranges::for_each(fusion.kernels, compiler::hold_doubles_as_bits);
  }

  [[nodiscard]] compiler::Plan plan(const Executor& executor) const {
    return make_plan(graph, fusion, [&](std::span<const compiler::FusedKernel> kernels) {
      return executor.fit(
          [&](const Hardware& hardware) { return plan_step(kernels, graph, hardware); });
    });
  }

  compiler::Graph graph;
  compiler::Fusion fusion;
};

}  // namespace

Routine plan_step(std::span<const compiler::FusedKernel> kernels, const compiler::Graph& graph,
                  const Hardware& hardware) {
  const compiler::FusedKernel& kernel = kernels.front();
  if (!kernel.call) return emit_kernels(kernels, hardware.target);
  const compiler::Node& call = graph[kernel.call.node];
  Invocation invocation{.operands = {}, .results = {}, .fused = {}};
  Fused& fused = invocation.fused;
  if (!kernel.stores.empty())
    fused.epilogue = fused.add_function(emit_kernel(kernel, hardware.target));
  if (!kernel.reduced_axes.empty()) add_last_stage(fused, kernel, hardware.target);
  for (const compiler::StridedOperand& operand : kernel.call.operands) {
    const std::size_t position = invocation.operands.size();
    const compiler::Node& input = graph[call.inputs[position]];
    if (operand.prologue >= 0 && !kernel.prologues[operand.prologue].coordinates.empty()) {
      const auto [function, bound] = emit_fused_scores(kernel, hardware.target);
      fused.scores = {fused.add_function(function), bound};
    } else if (operand.prologue >= 0) {
      fused.loads.at(position) =
          fused.add_function(emit_fused_load(kernel, position, hardware.target));
    }
    invocation.operands.push_back({input.dtype, {input.shape, operand.offset, operand.strides}});
  }
  for (const int result : results_of(graph, kernel.call.node)) {
    invocation.results.push_back({graph[result].dtype,
                                  {kernel.call.taken_of(graph[result].shape),
                                   kernel.call.slice ? kernel.call.slice->low : 0,
                                   {}},
                                  graph[result].is_unwanted});
  }
  if (call.offered >= 0) fused.offered = graph[call.offered].operation;
  Routine routine = Operation::of(*call.operation).plan(invocation, hardware);
  routine.fused_text = std::move(fused.functions.text);
  return routine;
}

compiler::Plan plan_graph(const graph::FlatGraph& flat, const Executor& executor,
                          const Device& device) {
  const FusedGraph fused(flat, executor.hardware().target);
  for (const compiler::FusedKernel& kernel : fused.fusion.kernels) {
    require_support(device, kernel, fused.graph);
  }
  return fused.plan(executor);
}

// It records a trace too, since a variable that happens to be 0 shows in the source.
std::string explain_graph(const graph::FlatGraph& flat, const Executor& executor,
                          bool with_source) {
  compiler::SizeTrace trace;
  const compiler::SizeTrace::Recording recording(&trace);
  const FusedGraph fused(flat, executor.hardware().target);
  return explain(fused.plan(executor), fused.graph, fused.fusion, with_source);
}

}  // namespace clade::ops
