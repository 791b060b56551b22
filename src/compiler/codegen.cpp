#include "compiler/codegen.hpp"

#include "compiler/cpu/emit.hpp"
#include "compiler/emit/bins.hpp"
#include "compiler/emit/device_function.hpp"
#include "compiler/emit/program_writer.hpp"
#include "compiler/gpu/emit.hpp"
#include "compiler/gpu/running_maximum.hpp"
#include "compiler/tiling.hpp"

namespace clade::compiler {
namespace {

Routine emit_standalone(const FusedKernel& kernel, const Target& target) {
  const bool is_for_gpu = target.family == Family::gpu;
  const std::optional<FusedKernel> merged =
      is_for_gpu ? gpu::with_running_maximum(kernel, target) : std::nullopt;
  ProgramWriter program(merged ? *merged : kernel, target);
  if (Bins::suit(program)) {
    is_for_gpu ? gpu::emit_binned_scatter(program) : cpu::emit_binned_scatter(program);
  } else if (kernel.reduced_axes.empty()) {
    is_for_gpu ? gpu::emit_map(program) : cpu::emit_map(program);
  } else {
    is_for_gpu ? gpu::emit_rows(program) : cpu::emit_rows(program);
  }
  return std::move(program).finish();
}

ProgramWriter writer_of_prologue(const FusedKernel& kernel, int prologue, const Target& target) {
  std::size_t first_slot =
      kernel.call.operands.size() + kernel.call.results.size() + kernel.buffers.size();
  for (int earlier = 0; earlier < prologue; ++earlier)
    first_slot += kernel.prologues[earlier].buffers.size();
  return {kernel.prologues[prologue], target, first_slot};
}

}  // namespace

Routine emit_kernel(const FusedKernel& kernel, const Target& target) {
  if (kernel.stores.empty()) return {};
  if (kernel.call) {
    ProgramWriter program(kernel, target, kernel.call.operands.size() + kernel.call.results.size());
    emit_epilogue(program);
    return std::move(program).finish();
  }
  const auto [tiled, transpositions] = tile_for_reuse(kernel, target);
  Routine main = emit_standalone(tiled, target);
  if (transpositions.empty()) return main;
  Routine routine;
  routine.strategy = main.strategy + ", after transposing what it would gather";
  std::vector<Parameter> slots;
  slots.reserve(tiled.buffers.size());
  while (slots.size() < kernel.buffers.size()) slots.emplace_back(Slot{slots.size()});
  for (const auto& [copy, from] : transpositions) {
    const BufferUse& buffer = copy.buffers.back();
    slots.emplace_back(routine.add_scratch((buffer.element_count * size_of(buffer.dtype)) +
                                           graph::Storage::padding));
    routine.append(emit_standalone(copy, target), {slots[from], slots.back()});
  }
  routine.fused_text = main.source.text;
  routine.append(std::move(main), slots);
  return routine;
}

Routine emit_kernels(std::span<const FusedKernel> kernels, const Target& target) {
  return kernels.size() == 1 ? emit_kernel(kernels.front(), target)
                             : gpu::emit_shared_launch(kernels, target);
}

Routine emit_fused_load(const FusedKernel& kernel, std::size_t operand, const Target& target) {
  ProgramWriter program =
      writer_of_prologue(kernel, kernel.call.operands[operand].prologue, target);
  emit_prologue(program, operand == 0 ? "load0" : "load1");
  return std::move(program).finish();
}

std::pair<Routine, ScoreBound> emit_fused_scores(const FusedKernel& kernel, const Target& target) {
  ProgramWriter program = writer_of_prologue(kernel, 0, target);
  const ScoreBound bound = emit_score_function(program);
  return {std::move(program).finish(), bound};
}

}  // namespace clade::compiler
