#pragma once

#include <clade/graph/reduce_op.hpp>
#include <clade/graph/scan_kind.hpp>
#include <clade/tensor/tensor.hpp>

#include <cstdint>

// Running results along one axis. For your own operator, see element_function.hpp.
namespace clade {

/// The running sum, which for bools and integers has 64 bits, as `sum` has. Without an axis it is
/// that of all elements in row-major order, and has rank 1.
[[nodiscard]] Tensor cumsum(const Tensor& x);
[[nodiscard]] Tensor cumsum(const Tensor& x, std::int64_t axis,
                            ScanKind kind = ScanKind::inclusive);

/// The running product, likewise.
[[nodiscard]] Tensor cumulative_prod(const Tensor& x);
[[nodiscard]] Tensor cumulative_prod(const Tensor& x, std::int64_t axis,
                                     ScanKind kind = ScanKind::inclusive);

/// The same with any built-in operator: `scan(x, ReduceOp::max, 1)`. It keeps the dtype, in
/// which integers wrap; only sums and products of dtypes narrower than 32 bits have 64.
[[nodiscard]] Tensor scan(const Tensor& x, ReduceOp combine, std::int64_t axis,
                          ScanKind kind = ScanKind::inclusive);

}  // namespace clade
