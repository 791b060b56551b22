#pragma once

#include <clade/tensor/tensor.hpp>

#include <cstdint>

// Indices are integers, and negative ones count from the end. One that is out of range reads zero
// and adds nothing; no memory outside the tensor is touched.
namespace clade {

/// Picks whole slices along an axis, which the indices' shape replaces. Without an axis it picks
/// elements by row-major position.
[[nodiscard]] Tensor take(const Tensor& source, const Tensor& indices);
[[nodiscard]] Tensor take(const Tensor& source, const Tensor& indices, std::int64_t axis);

/// Picks single elements: along axis 1, `out[i][j] = source[i][indices[i][j]]`. The ranks must be
/// equal, and the other axes broadcast.
[[nodiscard]] Tensor gather(const Tensor& source, const Tensor& indices, std::int64_t axis);

/// The reverse: `base`, with `out[i][indices[i][j]] += updates[i][j]` along axis 1. The indices
/// have its rank, and broadcast with the updates. Floats are added in no fixed order, so their last
/// bits may vary.
[[nodiscard]] Tensor scatter_add(const Tensor& base, const Tensor& indices, const Operand& updates,
                                 std::int64_t axis);

/// One more axis, of extent `classes`, with 1 at each index and 0 elsewhere.
[[nodiscard]] Tensor one_hot(const Tensor& indices, std::int64_t classes, DType dtype = DType::f32);

}  // namespace clade
