#pragma once

#include <clade/graph/ordering.hpp>
#include <clade/tensor/sets.hpp>
#include <clade/tensor/tensor.hpp>

#include <cstdint>
#include <vector>

// These take any real dtype. Every sort is stable, puts NaNs last in both orders, and takes -0.0
// and 0.0 as equal. Indices, positions and counts are i64.
namespace clade {

/// The elements in order along an axis.
[[nodiscard]] Tensor sort(const Tensor& x, std::int64_t axis = -1, Order order = Order::ascending);

/// The positions along the axis from which the sorted elements come.
[[nodiscard]] Tensor argsort(const Tensor& x, std::int64_t axis = -1,
                             Order order = Order::ascending);

/// What `sort_by_key` gives.
struct SortedPairs {
  Tensor keys;
  Tensor values;
};

/// Sorts the keys, and moves with each the element of `values`, which has their shape and any
/// dtype.
[[nodiscard]] SortedPairs sort_by_key(const Tensor& keys, const Tensor& values,
                                      std::int64_t axis = -1, Order order = Order::ascending);

/// What `top_k` gives.
struct TopK {
  Tensor values;
  Tensor indices;
};

/// The first `k` elements in that order along an axis, so by default the largest, and their
/// positions.
[[nodiscard]] TopK top_k(const Tensor& x, std::int64_t k, std::int64_t axis = -1,
                         Order order = Order::descending);

/// For each key, the position at which it would go into an ascending tensor of rank 1.
[[nodiscard]] Tensor searchsorted(const Tensor& sorted, const Operand& keys,
                                  Side side = Side::left);

/// How many elements lie from each of the ascending `edges` up to the next; the last bin includes
/// its upper edge. NaNs, and what lies outside, are not counted.
[[nodiscard]] Tensor histogram(const Tensor& x, const Tensor& edges);
/// The same with `bins` of equal width from `low` to `high`.
[[nodiscard]] Tensor histogram(const Tensor& x, std::int64_t bins, double low, double high);

/// The same from the least element to the greatest, which this evaluates at once, and waits for.
[[nodiscard]] Tensor histogram(const Tensor& x, std::int64_t bins);
/// These sum each element's weight, where the others count 1. The weights broadcast to `x`.
[[nodiscard]] Tensor histogram(const Tensor& x, const Tensor& edges, const Tensor& weights);
[[nodiscard]] Tensor histogram(const Tensor& x, std::int64_t bins, double low, double high,
                               const Tensor& weights);
[[nodiscard]] Tensor histogram(const Tensor& x, std::int64_t bins, const Tensor& weights);

/// How often each number below `length` is among the integers, or the sum of their weights. Reading
/// the result throws `IndexError` if there is any other.
[[nodiscard]] Tensor bincount(const Tensor& x, std::int64_t length);
[[nodiscard]] Tensor bincount(const Tensor& x, std::int64_t length, const Tensor& weights);

// The shapes of the results below depend on the data, so these functions evaluate and wait.

/// NumPy's `x[mask]`, for any dtype. The mask is `bool`, and has the shape of the leading axes or
/// of all. In the result, one axis replaces those, and holds the picked slices in row-major order.
[[nodiscard]] Tensor compact(const Tensor& x, const Tensor& mask);

/// The row-major positions of the elements that are not zero.
[[nodiscard]] Tensor flatnonzero(const Tensor& x);

/// For each axis, their coordinates along it.
[[nodiscard]] std::vector<Tensor> nonzero(const Tensor& x);

}  // namespace clade
