#pragma once

#include <clade/tensor.hpp>

#include <functional>

// Whole programs, written as a NumPy user would. Tests plan them with no driver, or run them.
namespace clade::test {

/// Gives a tensor of a shape.
using MakeData = std::function<Tensor(const Shape&)>;

inline Tensor normalised(const Tensor& x) {
  const Tensor centred = x - mean(x, -1, keepdims);
  return centred / sqrt(mean(centred * centred, -1, keepdims) + 1e-5);
}

struct TransformerLayer {
  TransformerLayer(std::int64_t width, const MakeData& make)
      : to_heads(make({width, 3 * width})),
        head_bias(make({3 * width})),
        from_heads(make({width, width})),
        up(make({width, 4 * width})),
        down(make({4 * width, width})) {}

  /// `x` is `[length, width]`.
  [[nodiscard]] Tensor operator()(const Tensor& x, std::int64_t heads) const {
    const std::int64_t length = x.shape()[0];
    const std::int64_t width = x.shape()[1];
    const Tensor all = matmul(normalised(x), to_heads) + head_bias;
    const auto part = [&](std::int64_t which) {
      return all.slice(1, which * width, (which + 1) * width)
          .reshape({length, heads, -1})
          .permute({1, 0, 2});
    };
    const Tensor weights = softmax(matmul(part(0), part(1).matrix_transpose()) * 0.125, -1);
    const Tensor mixed = matmul(weights, part(2)).permute({1, 0, 2}).reshape({length, width});
    const Tensor residual = x + matmul(mixed, from_heads);
    const Tensor hidden = matmul(normalised(residual), up);
    return residual + matmul(hidden * 0.5 * (1 + erf(hidden * 0.70710678)), down);
  }

  Tensor to_heads;
  Tensor head_bias;
  Tensor from_heads;
  Tensor up;
  Tensor down;
};

/// Replaces the inner points by the mean of themselves and their four neighbours.
inline Tensor stencil_step(const Tensor& u) {
  const std::int64_t rows = u.shape()[0];
  const std::int64_t columns = u.shape()[1];
  const auto shifted = [&](std::int64_t down, std::int64_t right) {
    return u.slice(0, 1 + down, rows - 1 + down).slice(1, 1 + right, columns - 1 + right);
  };
  const Tensor inner =
      0.2 * (shifted(0, 0) + shifted(-1, 0) + shifted(1, 0) + shifted(0, -1) + shifted(0, 1));
  return u.with_slice(0, 1, rows - 1, u.slice(0, 1, rows - 1).with_slice(1, 1, columns - 1, inner));
}

/// `positions` is `[n, 3]`.
inline Tensor gravity(const Tensor& positions) {
  const Tensor apart = positions.expand_dims(0) - positions.expand_dims(1);
  return sum(apart * pow(sum(apart * apart, -1, keepdims) + 0.01, -1.5), 1);
}

}  // namespace clade::test
