#pragma once

#include <clade/graph/conv_options.hpp>
#include <clade/graph/precision.hpp>
#include <clade/tensor/tensor.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

// These read transposed, sliced and broadcast operands in place, and the element-wise work that
// follows them joins their kernel. f16 and bf16 are summed in f32, and integers wrap.
namespace clade {

/// The matrix product over the last two axes; the axes before those broadcast. A vector is a row
/// on the left and a column on the right, and the result lacks that axis.
[[nodiscard]] Tensor matmul(const Tensor& a, const Tensor& b, Precision precision = Precision::f32);

/// Einstein summation, as in NumPy: `einsum("bij,bjk->bik", a, b)`. It multiplies the operands two
/// at a time, in the order that takes the fewest multiplications (beyond 10 operands, a greedy
/// one).
[[nodiscard]] Tensor einsum(std::string_view subscripts, std::span<const Tensor> operands,
                            Precision precision = Precision::f32);
template <std::same_as<Tensor>... More>
[[nodiscard]] Tensor einsum(std::string_view subscripts, const Tensor& first, const More&... more) {
  return einsum(subscripts, std::array{first, more...});
}

/// The sum of products over the last `axes` axes of `a` and the first of `b`, or over pairs of
/// axes.
[[nodiscard]] Tensor tensordot(const Tensor& a, const Tensor& b, std::int64_t axes = 2);
[[nodiscard]] Tensor tensordot(const Tensor& a, const Tensor& b, const Axes& of_a,
                               const Axes& of_b);

/// The sum of `conj(a) * b` along an axis of each. The other axes broadcast.
[[nodiscard]] Tensor vecdot(const Tensor& a, const Tensor& b, std::int64_t axis = -1);

/// The matrix of each element of `a` times each of `b`, both in row-major order.
[[nodiscard]] Tensor outer(const Tensor& a, const Tensor& b);

/// The Kronecker product: a copy of `b` for each element of `a`, times that element.
[[nodiscard]] Tensor kron(const Tensor& a, const Tensor& b);

/// The sum of `diagonal(x, offset)`, for the matrices in the last two axes.
[[nodiscard]] Tensor trace(const Tensor& x, std::int64_t offset = 0);

/// Slides filters `[height, width, channels, filters]` over images `[n, height, width, channels]`,
/// without flipping them, and gives `[n, height, width, filters]`.
[[nodiscard]] Tensor conv2d(const Tensor& images, const Tensor& filters,
                            const ConvOptions& options = {});

/// The transpose of `conv2d` with the same filters and options: it takes `[n, height, width,
/// filters]`, and gives `[n, height, width, channels]`. With a stride several sizes would fit;
/// `output_padding` adds so many rows and columns to the smallest.
[[nodiscard]] Tensor conv_transpose2d(const Tensor& images, const Tensor& filters,
                                      const ConvOptions& options = {},
                                      std::array<std::int64_t, 2> output_padding = {});

}  // namespace clade
