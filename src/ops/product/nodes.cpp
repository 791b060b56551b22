#include "ops/product/nodes.hpp"

#include <clade/base/error.hpp>

#include <fmt/format.h>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/tape.hpp"
#include "graph/views.hpp"
#include "ops/product/operation.hpp"

namespace clade::ops {
namespace {

// Keeps every coordinate within an image, padding included, far from overflow in 32 bits.
constexpr std::int64_t max_conv_extent = std::int64_t{1} << 28;

Shape batch_of(const Shape& matrices) {
  return Shape(std::span(matrices.data(), matrices.rank() - 2));
}

Shape with_matrix(const Shape& batch, std::int64_t rows, std::int64_t columns) {
  graph::ListBuilder extents(batch);
  extents.append(rows);
  extents.append(columns);
  return extents;
}

// A complex product is a real one. A row of the left operand is its numbers' parts, side by side,
// and so is one of the result.
graph::NodePtr as_real_rows(graph::NodePtr matrices) {
  if (!graph::is_complex(matrices->dtype())) return matrices;
  const Shape& shape = matrices->shape();
  const Shape doubled = graph::with_extent(shape, shape.rank() - 1, 2 * shape[-1]);
  return graph::reshape(graph::parts(std::move(matrices)), doubled);
}

graph::NodePtr as_real_right_operand(const graph::Node& left, graph::NodePtr right) {
  return graph::is_complex(left.dtype()) ? graph::real_matrix(std::move(right))
                                         : as_real_rows(std::move(right));
}

graph::NodePtr as_complex(graph::NodePtr rows, const Shape& shape) {
  std::vector<std::int64_t> extents = graph::extents_of(shape);
  extents.push_back(2);
  return graph::from_parts(graph::reshape(std::move(rows), extents));
}

void check_conv_setting(std::string_view name, std::int64_t value, std::int64_t least) {
  if (value < least || value > max_conv_extent) {
    throw ArgumentError(
        fmt::format("conv2d: {} is {}, but must be from {} to 2^28", name, value, least));
  }
}

std::int64_t count_windows(std::string_view name, std::int64_t image, std::int64_t filter,
                           const ConvOptions::Direction& direction) {
  check_conv_setting("the stride", direction.stride, 1);
  check_conv_setting("the padding", direction.padding, 0);
  check_conv_setting("the dilation", direction.dilation, 1);
  check_conv_setting(fmt::format("the images' {}", name), image, 0);
  check_conv_setting(fmt::format("the filters' {}", name), filter, 1);
  const std::int64_t padded = image + (2 * direction.padding);
  const std::int64_t window = ((filter - 1) * direction.dilation) + 1;
  if (window > padded) {
    throw ShapeError(fmt::format(
        "conv2d: the filters' {} is {} with dilation, but the images' is only {} with padding",
        name, window, padded));
  }
  return ((padded - window) / direction.stride) + 1;
}

graph::NodePtr multiply_nodes(graph::NodePtr a, graph::NodePtr b, Precision precision, Sums sums) {
  const Shape left = a->shape();
  const Shape right = b->shape();
  const auto refuse = [&](std::string_view reason) {
    throw ShapeError(
        fmt::format("matmul: shapes {} and {} {}", to_string(left), to_string(right), reason));
  };
  if (left.empty() || right.empty()) refuse("include a scalar; multiply with *");
  if (left.rank() == 1) a = graph::reshape(std::move(a), {1, left[0]});
  if (right.rank() == 1) b = graph::reshape(std::move(b), {right[0], 1});
  const std::int64_t rows = a->shape().end()[-2];
  const std::int64_t inner = a->shape().end()[-1];
  const std::int64_t columns = b->shape().end()[-1];
  if (const std::int64_t other = b->shape().end()[-2]; other != inner) {
    refuse(
        fmt::format("do not fit: the first has {} columns, and the second {} rows", inner, other));
  }
  const Shape batch = graph::broadcast_shapes("matmul, in the batch axes", batch_of(a->shape()),
                                              batch_of(b->shape()));

  graph::ListBuilder result(batch);
  if (left.rank() > 1) result.append(rows);
  if (right.rank() > 1) result.append(columns);
  const DType dtype = sums == Sums::widened ? graph::widen_half(b->dtype()) : b->dtype();
  if (inner == 0) return graph::zeros(dtype, result);
  if (graph::is_complex(dtype)) {
    return as_complex(
        multiply_nodes(as_real_rows(a), as_real_right_operand(*a, b), precision, sums), result);
  }
  const Shape merged = batch.rank() > max_batch_axes ? Shape{batch.element_count()} : batch;
  const auto batched = [&](graph::NodePtr operand, std::int64_t height, std::int64_t width) {
    return graph::reshape(
        graph::broadcast("matmul", std::move(operand), with_matrix(batch, height, width)),
        with_matrix(merged, height, width));
  };
  return graph::reshape(
      graph::call(std::make_shared<const Matmul>(precision),
                  {batched(std::move(a), rows, inner), batched(std::move(b), inner, columns)},
                  dtype, with_matrix(merged, rows, columns)),
      result);
}

}  // namespace

graph::NodePtr matmul_node(graph::NodePtr a, graph::NodePtr b, Precision precision, Sums sums) {
  const std::array operands{std::move(a), std::move(b)};
  graph::NodePtr product = multiply_nodes(operands[0], operands[1], precision, sums);
  graph::record_function("matmul", operands, std::span(&product, 1), precision);
  return product;
}

// Its source has a line for each tap in a row, and for each pixel that those reach.
bool is_depthwise(const Shape& filters, const ConvOptions& options) {
  return !options.is_channels_first() && filters[2] == 1 && filters[3] == options.groups() &&
         options.groups() >= 4 && filters[1] <= 15 &&
         std::max(options.x().stride, options.x().dilation) <= 4;
}

Axes image_axes(const ConvOptions& options) {
  return options.is_channels_first() ? Axes{0, 2, 3, 1} : Axes{0, 1, 2, 3};
}

Axes filter_axes(const ConvOptions& options) {
  return options.is_channels_first() ? Axes{2, 3, 1, 0} : Axes{0, 1, 2, 3};
}

Shape convolved_shape(const Shape& images, const Shape& filters, const ConvOptions& options) {
  const auto refuse = [&](std::string_view reason) {
    throw ShapeError(
        fmt::format("conv2d: images {} and filters {} {}; they are read as {}", to_string(images),
                    to_string(filters), reason,
                    options.is_channels_first()
                        ? "[n,channels,height,width] and [filters,channels/groups,height,width]"
                        : "[n,height,width,channels] and [height,width,channels/groups,filters], "
                          "unless you ask for channels_first"));
  };
  if (images.rank() != 4 || filters.rank() != 4) refuse("must each have 4 axes");
  check_conv_setting("groups", options.groups(), 1);
  const Axes image_order = image_axes(options);
  const Axes filter_order = filter_axes(options);
  const auto image = [&](std::size_t axis) { return images[image_order[axis]]; };
  const auto filter = [&](std::size_t axis) { return filters[filter_order[axis]]; };
  if (image(3) % options.groups() != 0 || filter(3) % options.groups() != 0) {
    refuse(fmt::format("do not divide into {} groups", options.groups()));
  }
  if (image(3) / options.groups() != filter(2)) {
    refuse(fmt::format("differ in channels: {} in each group against {}",
                       image(3) / options.groups(), filter(2)));
  }
  std::vector<std::int64_t> result = graph::extents_of(images);
  result[image_order[1]] = count_windows("height", image(1), filter(0), options.y());
  result[image_order[2]] = count_windows("width", image(2), filter(1), options.x());
  result[image_order[3]] = filter(3);
  return result;
}

Shape transposed_convolution_shape(const Shape& images, const Shape& filters,
                                   const ConvOptions& options,
                                   std::array<std::int64_t, 2> output_padding) {
  const auto refuse = [&](std::string_view reason) {
    throw ShapeError(fmt::format("conv_transpose2d: images {} and filters {} {}", to_string(images),
                                 to_string(filters), reason));
  };
  if (images.rank() != 4 || filters.rank() != 4) refuse("must each have 4 axes");
  check_conv_setting("groups", options.groups(), 1);
  const auto image = [&](std::size_t axis) { return images[image_axes(options)[axis]]; };
  const auto filter = [&](std::size_t axis) { return filters[filter_axes(options)[axis]]; };
  if (image(3) != filter(3) || filter(3) % options.groups() != 0)
    refuse("must have a channel for each filter, in whole groups; the filters lie as for conv2d");
  const auto extent = [&](std::size_t axis, const ConvOptions::Direction& direction) {
    static_cast<void>(count_windows("size", max_conv_extent, filter(axis), direction));
    check_conv_setting("the images' size", image(axis + 1), 1);
    if (output_padding.at(axis) < 0 ||
        output_padding.at(axis) >= std::max(direction.stride, direction.dilation)) {
      throw ArgumentError(
          fmt::format("conv_transpose2d: the output padding is {}, but must be from 0 to below the "
                      "stride or the dilation",
                      output_padding.at(axis)));
    }
    const std::int64_t size = ((image(axis + 1) - 1) * direction.stride) +
                              ((filter(axis) - 1) * direction.dilation) + 1 +
                              output_padding.at(axis) - (2 * direction.padding);
    if (size < 0) refuse("give less than the padding takes away");
    return size;
  };
  return {image(0), extent(0, options.y()), extent(1, options.x()), filter(2) * options.groups()};
}

graph::NodePtr conv2d_node(graph::NodePtr images, graph::NodePtr filters,
                           const ConvOptions& options) {
  const Shape shape = convolved_shape(images->shape(), filters->shape(), options);
  const DType dtype = filters->dtype();
  if (images->element_count() == 0) return graph::zeros(dtype, shape);
  const Axes order = image_axes(options);
  const Shape ordered{shape[order[0]], shape[order[1]], shape[order[2]], shape[order[3]]};
  if (!graph::is_complex(dtype) && is_depthwise(filters->shape(), options))
    return graph::call(std::make_shared<const DepthwiseConv2d>(options), {images, filters}, dtype,
                       shape);
  images = graph::permute(std::move(images), order);
  filters = graph::permute(std::move(filters), filter_axes(options));
  graph::NodePtr result =
      graph::is_complex(dtype)
          ? as_complex(conv2d_node(as_real_rows(images), as_real_right_operand(*images, filters),
                                   ConvOptions(options).channels_first(false)),
                       ordered)
          : graph::call(std::make_shared<const Conv2d>(options), {images, filters}, dtype, ordered);
  return options.is_channels_first() ? graph::permute(std::move(result), {0, 3, 1, 2}) : result;
}

}  // namespace clade::ops
