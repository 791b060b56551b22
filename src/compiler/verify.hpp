#pragma once

#include "compiler/fused_kernel.hpp"

namespace clade::compiler {

/// Checks what the emitters take for granted of a finished kernel: the order of its values, their
/// operands and dtypes, the ranges of its indices, and that its stores stay within their buffers
/// and depend on the right axes. Throws an `Error` with the broken rule and the printed kernel.
void verify(const FusedKernel& kernel);

}  // namespace clade::compiler
