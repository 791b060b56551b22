#pragma once

#include <clade/tensor/tensor.hpp>

#include <cstdint>
#include <vector>

// These are views: they fuse into what uses them, and copy only if they are evaluated.
namespace clade {

/// The shape to which all the shapes broadcast; and the tensors, broadcast to their common shape.
[[nodiscard]] Shape broadcast_shapes(const std::vector<Shape>& shapes);
[[nodiscard]] std::vector<Tensor> broadcast_arrays(const std::vector<Tensor>& tensors);

/// Moves some axes to other places. The rest keep their order.
[[nodiscard]] Tensor moveaxis(const Tensor& x, const Axes& source, const Axes& destination);

/// Shifts the elements towards the end, and those that leave come in at the start. There is one
/// shift for each axis, or one for all. Without axes it shifts in row-major order.
[[nodiscard]] Tensor roll(const Tensor& x, std::int64_t shift);
[[nodiscard]] Tensor roll(const Tensor& x, const Offsets& shifts, const Axes& axes);

/// Repeats the whole tensor along each axis. `repetitions` is aligned with the last axis.
[[nodiscard]] Tensor tile(const Tensor& x, const Shape& repetitions);

/// Each slice along an axis `count` times; without an axis, each element in row-major order.
[[nodiscard]] Tensor repeat(const Tensor& x, std::int64_t count);
[[nodiscard]] Tensor repeat(const Tensor& x, std::int64_t count, std::int64_t axis);
/// The same with a count for each. This is no view: it evaluates the counts at once, and waits.
[[nodiscard]] Tensor repeat(const Tensor& x, const Tensor& counts);
[[nodiscard]] Tensor repeat(const Tensor& x, const Tensor& counts, std::int64_t axis);

/// The diagonals of the matrices in the last two axes, or those `offset` above them.
[[nodiscard]] Tensor diagonal(const Tensor& x, std::int64_t offset = 0);

}  // namespace clade
