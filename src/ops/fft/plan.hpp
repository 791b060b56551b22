#pragma once

#include <span>

#include "ops/fft/pass.hpp"

namespace clade::ops::fft {

/// The routine of one transform, or of two with the formula of the second operand between them.
[[nodiscard]] Routine plan_transforms(std::span<const Transform> transforms,
                                      const Invocation& invocation, const Hardware& hardware);

// Each family has its own kernels.
[[nodiscard]] std::int64_t longest_gpu_pass(const Hardware& hardware, DType real, bool along_rows);
[[nodiscard]] std::int64_t longest_cpu_pass(const Hardware& hardware, DType real);
[[nodiscard]] PassCode write_gpu_pass(const Pass& pass, PassWriter& writer);
[[nodiscard]] PassCode write_cpu_pass(const Pass& pass, PassWriter& writer);

}  // namespace clade::ops::fft
