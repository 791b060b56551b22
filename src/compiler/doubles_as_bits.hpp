#pragma once

#include "compiler/fused_kernel.hpp"

namespace clade::compiler {

/// For a device without doubles. If a kernel only moves, compares and converts f64, this makes it
/// do so on their bits, as u64, with the same results. A kernel that computes in f64 stays as it
/// is.
void hold_doubles_as_bits(FusedKernel& kernel);

}  // namespace clade::compiler
