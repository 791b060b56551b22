#pragma once

#include <clade/graph/conv_options.hpp>
#include <clade/graph/precision.hpp>
#include <clade/tensor/tensor.hpp>

// These read transposed, sliced and broadcast operands in place, and the element-wise work that
// follows them joins their kernel. f16 and bf16 are summed in f32, and integers wrap.
namespace clade {

/// The matrix product over the last two axes; the axes before those broadcast. A vector is a row
/// on the left and a column on the right, and the result lacks that axis.
[[nodiscard]] Tensor matmul(const Tensor& a, const Tensor& b, Precision precision = Precision::f32);

/// Slides filters `[height, width, channels, filters]` over images `[n, height, width, channels]`,
/// without flipping them, and gives `[n, height, width, filters]`.
[[nodiscard]] Tensor conv2d(const Tensor& images, const Tensor& filters,
                            const ConvOptions& options = {});

}  // namespace clade
