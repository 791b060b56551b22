#pragma once

#include <clade/graph/reduce_op.hpp>

#include "graph/op.hpp"
#include "interpreter/array.hpp"

namespace clade::interpreter {

/// A row of the table of element-wise operations, for one dtype. Its result is not yet rounded, and
/// that of a predicate is only zero or not. One that takes a single operand ignores the second.
class Formula {
 public:
  Formula(graph::Op op, DType dtype);
  Formula(ReduceOp op, DType dtype);

  Cell operator()(Cell a, Cell b) const { return function_(a, b); }

 private:
  Cell (*function_)(Cell, Cell) = nullptr;
};

/// The order of sorts, in which NaN comes last.
[[nodiscard]] bool comes_before(Cell a, Cell b, DType dtype, bool descends = false) noexcept;

}  // namespace clade::interpreter
