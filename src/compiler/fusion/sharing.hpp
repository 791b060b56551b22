#pragma once

#include <span>
#include <vector>

#include "compiler/fused_kernel.hpp"
#include "compiler/target.hpp"

// Horizontal fusion. On a GPU a small kernel takes less time than its launch, so generated kernels
// that do not depend on each other share one, in which each has some of the groups.
namespace clade::compiler {

/// Postpones small kernels until they stand beside others. It comes before memory is reused.
void gather_small_kernels(std::vector<FusedKernel>& kernels, const Target& target);

/// Sets `shares_launch`, once it is known what each kernel overwrites.
void share_launches(std::vector<FusedKernel>& kernels, const Target& target);

/// The runs of kernels that share a launch, and each other kernel by itself.
[[nodiscard]] std::vector<std::span<const FusedKernel>> by_launch(
    const std::vector<FusedKernel>& kernels);

}  // namespace clade::compiler
