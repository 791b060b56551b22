#pragma once

#include <clade/tensor/tensor.hpp>

#include <cstdint>

// Indices are integers. Whatever they are, no memory outside the tensor is touched.
namespace clade {

/// What an index does that lies outside its axis.
enum class OutOfRange : std::uint8_t {
  /// Reading the result, or anything computed from it, throws `IndexError`. Negative indices count
  /// from the end, except in `one_hot`.
  error,
  /// It reads zero and adds nothing. Negative indices count as for `error`.
  zero,
  /// It is moved to the nearer end, so any negative index means 0: NumPy's "clip".
  clamp,
  /// It is taken modulo the extent.
  wrap,
};

/// Picks whole slices along an axis, which the indices' shape replaces. Without an axis it picks
/// elements by row-major position.
[[nodiscard]] Tensor take(const Tensor& source, const Tensor& indices,
                          OutOfRange outside = OutOfRange::error);
[[nodiscard]] Tensor take(const Tensor& source, const Tensor& indices, std::int64_t axis,
                          OutOfRange outside = OutOfRange::error);

/// Picks single elements: along axis 1, `out[i][j] = source[i][indices[i][j]]`. The ranks must be
/// equal, and the other axes broadcast.
[[nodiscard]] Tensor gather(const Tensor& source, const Tensor& indices, std::int64_t axis,
                            OutOfRange outside = OutOfRange::error);

/// The reverse: `base`, with `out[i][indices[i][j]] += updates[i][j]` along axis 1. The indices
/// have its rank, and broadcast with the updates. Floats are added in no fixed order, so their last
/// bits may vary.
[[nodiscard]] Tensor scatter_add(const Tensor& base, const Tensor& indices, const Operand& updates,
                                 std::int64_t axis, OutOfRange outside = OutOfRange::error);

/// One more axis, of extent `classes`, with 1 at each index and 0 elsewhere; the default float
/// unless a dtype is given.
[[nodiscard]] Tensor one_hot(const Tensor& indices, std::int64_t classes,
                             OutOfRange outside = OutOfRange::error);
[[nodiscard]] Tensor one_hot(const Tensor& indices, std::int64_t classes, DType dtype,
                             OutOfRange outside = OutOfRange::error);

/// Sums the slices of `values` by their ids, which run from 0 to `count - 1`. The ids have the
/// shape of the leading axes of `values`, and may come in any order; a negative one is out of
/// range. Integers are summed in 64 bits.
[[nodiscard]] Tensor segment_sum(const Tensor& values, const Tensor& ids, std::int64_t count,
                                 OutOfRange outside = OutOfRange::error);
/// The same for the extremes. An empty segment gets the dtype's other extreme, or an infinity.
[[nodiscard]] Tensor segment_min(const Tensor& values, const Tensor& ids, std::int64_t count,
                                 OutOfRange outside = OutOfRange::error);
[[nodiscard]] Tensor segment_max(const Tensor& values, const Tensor& ids, std::int64_t count,
                                 OutOfRange outside = OutOfRange::error);

}  // namespace clade
