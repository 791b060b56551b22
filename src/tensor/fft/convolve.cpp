#include <clade/tensor/creation.hpp>
#include <clade/tensor/fft.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "ops/fft/factors.hpp"
#include "tensor/access.hpp"
#include "tensor/operands.hpp"

namespace clade::fft {
namespace {

// What a mode keeps of the full convolution along one axis.
struct Kept {
  std::int64_t start = 0;
  std::int64_t extent = 0;
};

Kept kept_by(ConvolveMode mode, std::int64_t a, std::int64_t b) {
  if (a == 0 || b == 0) return {0, mode == ConvolveMode::same ? a : 0};
  if (mode == ConvolveMode::full) return {0, a + b - 1};
  if (mode == ConvolveMode::same) return {(b - 1) / 2, a};
  return {std::min(a, b) - 1, std::max(a, b) - std::min(a, b) + 1};
}

void require_one_inside(const Shape& a, const Shape& b, const Axes& axes) {
  const auto is_inside = [&](const Shape& inner, const Shape& outer) {
    return std::ranges::all_of(axes, [&](std::int64_t axis) { return inner[axis] <= outer[axis]; });
  };
  if (is_inside(a, b) || is_inside(b, a)) return;
  throw ShapeError(
      fmt::format("convolve: for the valid mode, one of {} and {} must fit in the other",
                  to_string(a), to_string(b)));
}

}  // namespace

Tensor convolve(const Tensor& a, const Tensor& b, ConvolveMode mode) {
  return convolve(a, b, detail::all_axes(a), mode);
}

Tensor convolve(const Tensor& a, const Tensor& b, const Axes& axes, ConvolveMode mode) {
  if (a.rank() != b.rank()) {
    throw ShapeError(fmt::format("convolve: {} and {} must have the same rank",
                                 to_string(a.shape()), to_string(b.shape())));
  }
  const graph::ReducedAxes chosen = graph::resolve_axes("convolve", axes, a.shape());
  const Stream& stream = detail::common_stream("convolve", std::array<Operand, 2>{a, b});
  const DType dtype =
      graph::widen_half(detail::floating_dtype(graph::promote(a.dtype(), b.dtype()), stream));
  // Along an axis of extent 1, a convolution is a product.
  graph::ListBuilder<Axes> transformed;
  graph::ListBuilder<Shape> lengths;
  graph::ListBuilder<Shape> kept_of_a(a.shape());
  graph::ListBuilder<Shape> kept_of_b(b.shape());
  for (std::size_t axis = 0; axis < a.rank(); ++axis) {
    const std::int64_t longer = std::max(a.shape()[axis], b.shape()[axis]);
    if (!chosen.contains(axis)) {
      if (a.shape()[axis] == b.shape()[axis] || a.shape()[axis] == 1 || b.shape()[axis] == 1)
        continue;
      throw ShapeError(fmt::format("convolve: {} and {} do not broadcast along axis {}",
                                   to_string(a.shape()), to_string(b.shape()), axis));
    }
    const auto [start, extent] = kept_by(mode, a.shape()[axis], b.shape()[axis]);
    kept_of_a.entry(axis) = kept_of_b.entry(axis) = extent;
    if (std::min(a.shape()[axis], b.shape()[axis]) <= 1) continue;
    transformed.append(static_cast<std::int64_t>(axis));
    // What wraps around the circle lands before the start.
    lengths.append(ops::fft::next_fast_length(
        std::max({a.shape()[axis] + b.shape()[axis] - 1 - start, start + extent, longer})));
  }
  if (mode == ConvolveMode::valid) require_one_inside(a.shape(), b.shape(), transformed);
  const Shape shape = graph::broadcast_shapes("convolve", kept_of_a, kept_of_b);
  if (a.size() == 0 || b.size() == 0) return zeros(shape, dtype, stream);

  const Options options = Options().axes(transformed).shape(lengths);
  const Tensor x = a.astype(dtype);
  const Tensor y = b.astype(dtype);
  Tensor result = transformed.empty() ? x * y
                  : graph::is_complex(dtype)
                      ? ifftn(fftn(x, options) * fftn(y, options), options)
                      : irfftn(rfftn(x, options) * rfftn(y, options), options);
  for (const std::int64_t axis : axes) {
    const auto [start, extent] = kept_by(mode, a.shape()[axis], b.shape()[axis]);
    result = result.slice(axis, start, start + extent);
  }
  return result;
}

}  // namespace clade::fft
