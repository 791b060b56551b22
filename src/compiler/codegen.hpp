#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include "compiler/emit/score_function.hpp"
#include "compiler/fused_kernel.hpp"
#include "compiler/routine.hpp"
#include "compiler/target.hpp"

// Code generation: chooses an emitter for a fused kernel, and gives its OpenCL C and its launches.
namespace clade::compiler {

/// Generates a kernel's source. For a library operation that is its epilogue, and the step's slots
/// are its operands, its results, the epilogue's buffers and then those of the prologues.
[[nodiscard]] Routine emit_kernel(const FusedKernel& kernel, const Target& target);
/// The same for all kernels of a step, whose slots are those of each in turn.
[[nodiscard]] Routine emit_kernels(std::span<const FusedKernel> kernels, const Target& target);
/// The prologue of one of its operands, as `load0` or `load1`.
[[nodiscard]] Routine emit_fused_load(const FusedKernel& kernel, std::size_t operand,
                                      const Target& target);
/// The prologue of attention, as `score`.
[[nodiscard]] std::pair<Routine, ScoreBound> emit_fused_scores(const FusedKernel& kernel,
                                                               const Target& target);

}  // namespace clade::compiler
