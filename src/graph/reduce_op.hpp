#pragma once

#include <clade/base/dtype.hpp>
#include <clade/graph/reduce_op.hpp>
#include <clade/graph/scalar.hpp>

#include <string_view>

namespace clade::graph {

/// Throws for an order among complex numbers, and for the bits of floats.
void require_defined(std::string_view action, ReduceOp op, DType dtype);

/// The identity element of `op`. Conversion to an integer dtype saturates, so an infinity stands
/// for that dtype's extreme.
[[nodiscard]] Scalar identity_of(ReduceOp op, DType dtype) noexcept;

}  // namespace clade::graph
