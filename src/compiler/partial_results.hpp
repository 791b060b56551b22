#pragma once

#include <vector>

#include "compiler/fused_kernel.hpp"

// A kernel that reduces the result of a product or a scan runs in two stages. The epilogue reduces
// segments of each row of the result, as CUTLASS's visitors do, and writes partial results. A
// second launch combines those, and does the kernel's work for each of its rows.

namespace clade::compiler {

/// One of the values that a reduction carries, and its dtype among the partial results.
struct PartialResult {
  ValueId reduction = 0;
  int part = 0;
  DType dtype = DType::f32;
};

[[nodiscard]] std::vector<PartialResult> partial_results_of(const FusedKernel& kernel);

/// The second stage, when each row of the result has so many segments. Its buffers are the
/// kernel's, and then one for each partial result.
[[nodiscard]] FusedKernel combining_stage(const FusedKernel& kernel, Size segments);

}  // namespace clade::compiler
