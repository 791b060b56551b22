// `conv2d`. It is a library operation, or a formula where that would gain nothing.

#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/products.hpp>
#include <clade/tensor/reductions.hpp>

#include <optional>

#include "graph/promotion.hpp"
#include "graph/views.hpp"
#include "ops/product/nodes.hpp"
#include "tensor/access.hpp"
#include "tensor/operands.hpp"
#include "tensor/product_of.hpp"

namespace clade {
namespace {

// Whether it is a depthwise convolution with few filters for each channel, for which there is no
// kernel of its own. A matrix product would gain nothing there.
bool is_sum_of_windows(const graph::Node& images, const graph::Node& filters,
                       const ConvOptions& options) {
  const Shape& shape = filters.shape();
  const Axes order = ops::filter_axes(options);
  return shape.rank() == 4 && shape[order[2]] == 1 && shape[order[3]] / 4 < options.groups() &&
         !graph::is_complex(filters.dtype()) && images.element_count() != 0 &&
         filters.element_count() != 0 && !ops::is_depthwise(shape, options);
}

// These two take padded images of [batch, height, width, group, 1], and filters of
// [height, width, group, multiplier].
Tensor sum_over_windows(const Tensor& images, const Tensor& filters, const ConvOptions& options) {
  const ConvOptions::Direction y = options.y();
  const ConvOptions::Direction x = options.x();
  const Tensor windows = images.windows(1, ((filters.shape()[0] - 1) * y.dilation) + 1, y.stride)
                             .windows(2, ((filters.shape()[1] - 1) * x.dilation) + 1, x.stride)(
                                 ellipsis, Slice{{}, {}, y.dilation}, Slice{{}, {}, x.dilation});
  const Tensor terms = windows * filters.permute({2, 3, 0, 1});
  return sum(options.is_channels_first() ? terms.permute({0, 3, 4, 1, 2, 5, 6}) : terms, {-2, -1});
}

Tensor sum_tap_by_tap(const Tensor& images, const Tensor& filters, const ConvOptions& options) {
  std::vector<graph::AxisRange> pixels = graph::whole_ranges(images.shape());
  std::vector<graph::AxisRange> weights = graph::whole_ranges(filters.shape());
  const auto pick = [&](std::size_t axis, std::int64_t tap, ConvOptions::Direction along) {
    const std::int64_t starts =
        images.shape()[axis + 1] - ((filters.shape()[axis] - 1) * along.dilation);
    pixels[axis + 1] = {tap * along.dilation, along.stride, ((starts - 1) / along.stride) + 1};
    weights[axis] = {.start = tap, .count = 1};
  };
  std::optional<Tensor> total;
  for (std::int64_t row = 0; row < filters.shape()[0]; ++row) {
    pick(0, row, options.y());
    for (std::int64_t column = 0; column < filters.shape()[1]; ++column) {
      pick(1, column, options.x());
      const Tensor term = detail::derive(images, graph::slice(detail::node_of(images), pixels)) *
                          detail::derive(filters, graph::slice(detail::node_of(filters), weights));
      total = total ? *total + term : term;
    }
  }
  return options.is_channels_first() ? total->permute({0, 3, 4, 1, 2}) : *total;
}

// Its vectors lie along whichever axis is contiguous.
Tensor convolve_by_channel(Tensor images, Tensor filters, const ConvOptions& options) {
  // A loop over a few taps would cost as much as they do.
  constexpr std::int64_t most_unrolled_taps = 32;
  const Shape shape = ops::convolved_shape(images.shape(), filters.shape(), options);
  const DType dtype = images.dtype();
  filters = detail::widen_half(filters.permute(ops::filter_axes(options)));
  filters = filters.reshape({filters.shape()[0], filters.shape()[1], options.groups(), -1});
  images = detail::widen_half(images.permute(ops::image_axes(options))).expand_dims(-1);
  const Offsets margins{0, options.y().padding, options.x().padding, 0, 0};
  if (margins[1] != 0 || margins[2] != 0) images = images.pad(margins, margins);
  const bool is_unrolled =
      graph::is_floating(dtype) && filters.shape()[0] * filters.shape()[1] <= most_unrolled_taps;
  return (is_unrolled ? sum_tap_by_tap : sum_over_windows)(images, filters, options)
      .reshape(shape)
      .astype(dtype);
}

}  // namespace

Tensor conv2d(const Tensor& images, const Tensor& filters, const ConvOptions& options) {
  return detail::product_of(
      "conv2d", images, filters,
      [&](const graph::NodePtr& left, const graph::NodePtr& right) -> graph::NodePtr {
        if (!is_sum_of_windows(*left, *right, options))
          return ops::conv2d_node(left, right, options);
        return detail::node_of(convolve_by_channel(detail::derive(images, left),
                                                   detail::derive(images, right), options));
      });
}

}  // namespace clade
