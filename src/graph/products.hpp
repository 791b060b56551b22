#pragma once

#include <clade/graph/conv_options.hpp>

#include <cstdint>
#include <vector>

#include "graph/node.hpp"

// Makes the nodes of matrix products and convolutions. Both operands have one dtype, which is
// neither bool nor complex.
namespace clade::graph {

/// The most batch axes of a `matmul` node. More are merged into one.
inline constexpr std::size_t max_batch_axes = 3;

/// NumPy's `matmul`. The node's own inputs are `[..., m, k]` and `[..., k, n]`, with equal batches.
[[nodiscard]] NodePtr matmul(NodePtr a, NodePtr b, Precision precision);

/// The node's own inputs and result have their channels last, whatever the options say.
[[nodiscard]] NodePtr conv2d(NodePtr images, NodePtr filters, const ConvOptions& options);

/// The axes of images and results, and of filters, in the order that has the channels last.
[[nodiscard]] Axes image_axes(const ConvOptions& options);
[[nodiscard]] Axes filter_axes(const ConvOptions& options);

/// The shape of a convolution's result, with its axes in the order of the images'. Throws if the
/// shapes and options do not fit together.
[[nodiscard]] Shape convolved_shape(const Shape& images, const Shape& filters,
                                    const ConvOptions& options);

/// The columns of the matrices that a `matmul` or `conv2d` node computes.
[[nodiscard]] std::int64_t product_columns(const Node& node);

void write_conv_key(const ConvOptions& options, std::vector<std::int64_t>& key);

}  // namespace clade::graph
