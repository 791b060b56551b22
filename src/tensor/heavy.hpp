#pragma once

#include "compiler/plan.hpp"
#include "ops/hardware.hpp"
#include "ops/routine.hpp"

namespace clade::detail {

/// The routine of a step that is a heavy operation. Its slots are the node's inputs, and then the
/// result, unless that is written by an epilogue.
[[nodiscard]] ops::Routine plan_heavy(const graph::FlatGraph& graph, const compiler::Step& step,
                                      const ops::Hardware& hardware);

}  // namespace clade::detail
