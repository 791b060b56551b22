#pragma once

#include "graph/node.hpp"
#include "interpreter/array.hpp"

// Computes the nodes of a graph on the host, one by one. For tiny tensors that is quicker than
// building a kernel, or even launching one. Floats are worked out as doubles and then rounded.
namespace clade::interpreter {

/// False for what is written in OpenCL C by the user, and for a few operations that tiny tensors
/// never reach.
[[nodiscard]] bool can_run(const graph::Node& node);

/// Any node but `data`, `result` and a call with several results. A check passes its value on.
[[nodiscard]] Array run(const graph::Node& node, Operands operands);

/// All results of a library operation.
[[nodiscard]] std::vector<Array> run_library(const graph::Node& node, Operands operands);

// The parts of the interpreter that the functions above call.
[[nodiscard]] bool has_library_routine(const graph::Node& node);
[[nodiscard]] Array run_index_map(const graph::Node& node, Operands operands);
[[nodiscard]] Array run_reduction(const graph::Node& node, const Array& x);

}  // namespace clade::interpreter
