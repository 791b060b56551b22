#pragma once

#include "compiler/plan.hpp"
#include "ops/hardware.hpp"
#include "ops/routine.hpp"

namespace clade::ops {

/// The routine for a step of a formula that is a `matmul` or a `conv2d` with its epilogue.
[[nodiscard]] Routine plan_fused_product(const graph::FlatGraph& graph, const compiler::Step& step,
                                         const Hardware& hardware);

}  // namespace clade::ops
