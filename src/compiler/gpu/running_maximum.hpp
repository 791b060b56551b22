#pragma once

#include <optional>

#include "compiler/fused_kernel.hpp"
#include "compiler/target.hpp"

namespace clade::compiler::gpu {

/// The online softmax of Milakov and Gimelshein. Where a kernel takes `sum(exp(x - max(x)))` of
/// rows that it would have to read twice, this gives one whose maximum carries the sum along.
[[nodiscard]] std::optional<FusedKernel> with_running_maximum(const FusedKernel& kernel,
                                                              const Target& target);

}  // namespace clade::compiler::gpu
