#pragma once

#include <clade/graph/reduce_op.hpp>
#include <clade/graph/scan_kind.hpp>
#include <clade/tensor/tensor.hpp>

#include <cstdint>

// Running results along one axis. Sums and products of `bool` and of integers narrower than 32 bits
// have 64 bits; all else keeps its dtype. For your own operator, see element_function.hpp.
namespace clade {

/// The running sum. Without an axis it is that of all elements in row-major order, and has rank 1.
[[nodiscard]] Tensor cumsum(const Tensor& x);
[[nodiscard]] Tensor cumsum(const Tensor& x, std::int64_t axis,
                            ScanKind kind = ScanKind::inclusive);

/// The same with any built-in operator: `scan(x, ReduceOp::max, 1)`.
[[nodiscard]] Tensor scan(const Tensor& x, ReduceOp combine, std::int64_t axis,
                          ScanKind kind = ScanKind::inclusive);

}  // namespace clade
