#pragma once

#include "host_operations.hpp"
#include "ops/fft/operation.hpp"
#include "ops/filter/operation.hpp"

// The interpreter's library operations. The operands of each have one dtype.
namespace clade::test {

/// For operands of rank 2 or more. The batch axes of `b` broadcast to those of `a`, or the reverse.
HostTensor host_matmul(const HostTensor& a, const HostTensor& b);

/// Along the last axis, of f32 or f64.
HostTensor host_softmax(const HostTensor& x);

/// With the channels last, whatever the options say.
HostTensor host_conv2d(const HostTensor& images, const HostTensor& filters,
                       const ConvOptions& options);

/// Scans in the dtype of `x`.
HostTensor host_scan(const HostTensor& x, std::size_t axis, ScanKind kind, ReduceOp combine);
HostTensor host_scan(const HostTensor& x, std::size_t axis, ScanKind kind, const Function& combine,
                     Real identity);

/// These give the first `kept` elements along the axis.
HostTensor host_sort(const HostTensor& x, std::size_t axis, Order order, std::int64_t kept);
HostTensor host_argsort(const HostTensor& x, std::size_t axis, Order order, std::int64_t kept);
/// The sorted keys and the values that go with them. The keys must be exact.
std::vector<HostTensor> host_sort_by_key(const HostTensor& keys, const HostTensor& values,
                                         std::size_t axis, Order order);

/// `sorted`, `edges` and `mask` must be exact.
HostTensor host_searchsorted(const HostTensor& sorted, const HostTensor& keys, Side side);
HostTensor host_histogram(const HostTensor& x, const HostTensor& edges);
HostTensor host_compact(const HostTensor& x, const HostTensor& mask);
HostTensor host_flatnonzero(const HostTensor& mask);

/// Each element's row-major position, as i64.
HostTensor host_positions(const Index& shape);

/// The operator that composes the maps `x -> a x + b` of u32, and its scan.
ElementFunction affine_operator();
std::vector<HostTensor> host_affine_scan(const HostTensor& a, const HostTensor& b, std::size_t axis,
                                         ScanKind kind);

/// Along the second axis.
HostTensor host_fourier(const HostTensor& x, const ops::fft::Transform& transform);

/// The weighted sums of the windows of a tensor, without a border or with one that wraps.
HostTensor host_filter(const HostTensor& x, const HostTensor& weights,
                       const ops::Filter::Settings& settings);

/// For a matrix whose elements touch along rows and columns: where each one's component starts.
HostTensor host_components(const HostTensor& is_set);

/// For a batch of f32 matrices whose diagonals dominate: the lower factors, and whether each
/// failed.
std::vector<HostTensor> host_cholesky(const HostTensor& a);

}  // namespace clade::test
