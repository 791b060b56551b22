#pragma once

#include <clade/base/dtype.hpp>
#include <clade/graph/reduce_op.hpp>

#include <string_view>

namespace clade::graph {

/// Throws for an order among complex numbers, and for the bits of floats.
void require_defined(std::string_view action, ReduceOp op, DType dtype);

}  // namespace clade::graph
