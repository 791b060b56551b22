#pragma once

#include "graph/node.hpp"
#include "ops/hardware.hpp"
#include "ops/routine.hpp"

namespace clade::detail {

/// The routine of an unevaluated node whose operation is a scan, a sort, or one built on them.
[[nodiscard]] ops::Routine plan_scan_or_sort(const graph::Node& node,
                                             const ops::Hardware& hardware);

}  // namespace clade::detail
