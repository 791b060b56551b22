#pragma once

#include <clade/graph/conv_options.hpp>

#include <array>
#include <cstddef>

#include "graph/node.hpp"

// Makes the nodes of matrix products and convolutions. Both operands have one dtype, which is
// neither bool nor complex.
namespace clade::ops {

/// The most batch axes of a `matmul` node. More are merged into one.
inline constexpr std::size_t max_batch_axes = 3;

/// Whether the sums of 16-bit floats are rounded to those, or stay f32.
enum class Sums : std::uint8_t { rounded, widened };

/// NumPy's `matmul`.
[[nodiscard]] graph::NodePtr matmul_node(graph::NodePtr a, graph::NodePtr b, Precision precision,
                                         Sums sums = Sums::rounded);

[[nodiscard]] graph::NodePtr conv2d_node(graph::NodePtr images, graph::NodePtr filters,
                                         const ConvOptions& options);

/// Whether a convolution with these filters has a kernel that lays its vectors across the channels.
[[nodiscard]] bool is_depthwise(const Shape& filters, const ConvOptions& options);

/// The axes of images and results, and of filters, in the order that has the channels last.
[[nodiscard]] Axes image_axes(const ConvOptions& options);
[[nodiscard]] Axes filter_axes(const ConvOptions& options);

/// The shape of a convolution's result, with its axes in the order of the images'. Throws if the
/// shapes and options do not fit together.
[[nodiscard]] Shape convolved_shape(const Shape& images, const Shape& filters,
                                    const ConvOptions& options);
/// The same for `conv_transpose2d`, but always with the channels last.
[[nodiscard]] Shape transposed_convolution_shape(const Shape& images, const Shape& filters,
                                                 const ConvOptions& options,
                                                 std::array<std::int64_t, 2> output_padding);

}  // namespace clade::ops
