#pragma once

#include <stdexcept>
#include <vector>

#include "compiler/fused_kernel.hpp"
#include "compiler/target.hpp"
#include "graph/flat_graph.hpp"
#include "host_operations.hpp"

// An interpreter of the compiler's kernel IR. It takes its arithmetic on single numbers from the
// graph interpreter, and all else from the IR.
namespace clade::test {

/// A number in memory or in a register.
struct Cell {
  Real value = 0;
  /// False for memory that nothing has written, and for what depends on a load outside its buffer.
  bool is_defined = false;
};

/// A buffer, with two cells for a complex element; or one value at each point of a domain.
using Cells = std::vector<Cell>;

/// A plan has done what no plan may.
struct PlanError : std::logic_error {
  using std::logic_error::logic_error;
};

/// Runs a kernel at each point that its layout for the target visits. There is memory for each of
/// its buffers; that of a report has a cell for each element to check. An epilogue takes the
/// product's elements. A check that fails throws its own error.
void interpret_kernel(const compiler::FusedKernel& kernel, const compiler::Target& target,
                      const graph::FlatGraph& graph, const std::vector<Cells*>& buffers,
                      const std::vector<Real>& product);

/// A number from the bits in which a kernel gets it.
Real from_register(std::uint64_t bits, DType dtype);

/// The entry of `user_functions()` that has this code.
const Function& host_function(const graph::UserFunction& function);

}  // namespace clade::test
