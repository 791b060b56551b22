#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/products.hpp>
#include <clade/tensor/rearranging.hpp>
#include <clade/tensor/reductions.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/views.hpp"
#include "ops/product/nodes.hpp"
#include "tensor/access.hpp"
#include "tensor/contraction.hpp"
#include "tensor/conversion.hpp"

namespace clade {
namespace {

using graph::NodePtr;

// Promotes the operands, and leaves to `multiply` only the dtypes that have kernels.
template <class Multiply>
Tensor product_of(std::string_view action, const Tensor& left, const Tensor& right,
                  Multiply multiply) {
  const std::array<Operand, 2> operands{left, right};
  const Stream& stream = detail::common_stream(action, operands);
  const DType dtype = detail::common_dtype(action, operands);
  DType computed = dtype == DType::boolean ? DType::u32 : dtype;
  // An integer is not rounded to a 16-bit float.
  if (!detail::holds_exactly(dtype, left) || !detail::holds_exactly(dtype, right)) {
    computed = graph::widen_half(computed);
  }
  const bool stays_real = !graph::is_complex(left.dtype());
  const NodePtr a =
      detail::to_node(action, left, stays_real ? graph::part_dtype(computed) : computed);
  const NodePtr b = detail::to_node(action, right, computed);
  return detail::TensorAccess::wrap(graph::cast(multiply(a, b), dtype), stream);
}

// Where few filters see each channel, and no other, there is no product to gain from.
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
  std::vector<graph::Run> pixels = graph::whole_runs(images.shape());
  std::vector<graph::Run> weights = graph::whole_runs(filters.shape());
  const auto pick = [&](std::size_t axis, std::int64_t tap, ConvOptions::Direction along) {
    const std::int64_t room =
        images.shape()[axis + 1] - ((filters.shape()[axis] - 1) * along.dilation);
    pixels[axis + 1] = {tap * along.dilation, along.stride, ((room - 1) / along.stride) + 1};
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

Tensor matmul(const Tensor& a, const Tensor& b, Precision precision) {
  return product_of("matmul", a, b, [&](const NodePtr& left, const NodePtr& right) {
    return ops::matmul_node(left, right, precision);
  });
}

Tensor vecdot(const Tensor& a, const Tensor& b, std::int64_t axis) {
  const Tensor left = moveaxis(a, graph::resolve_axis("vecdot", axis, a.shape()), -1);
  const Tensor right = moveaxis(b, graph::resolve_axis("vecdot", axis, b.shape()), -1);
  if (left.shape()[-1] != right.shape()[-1]) {
    throw ShapeError(fmt::format("vecdot: shapes {} and {} differ along axis {}",
                                 to_string(a.shape()), to_string(b.shape()), axis));
  }
  return detail::sum_of_products("vecdot", conj(left), right, -1);
}

Tensor outer(const Tensor& a, const Tensor& b) {
  return a.reshape({a.size(), 1}) * b.reshape({b.size()});
}

Tensor kron(const Tensor& a, const Tensor& b) {
  const std::size_t rank = std::max(a.rank(), b.rank());
  std::vector<std::int64_t> of_a(2 * rank, 1);
  std::vector<std::int64_t> of_b(2 * rank, 1);
  std::vector<std::int64_t> merged(rank);
  for (std::size_t axis = 0; axis < rank; ++axis) {
    if (axis + a.rank() >= rank) of_a[2 * axis] = a.shape()[axis + a.rank() - rank];
    if (axis + b.rank() >= rank) of_b[(2 * axis) + 1] = b.shape()[axis + b.rank() - rank];
    merged[axis] = graph::checked_element_count({of_a[2 * axis], of_b[(2 * axis) + 1]});
  }
  return (a.reshape(of_a) * b.reshape(of_b)).reshape(merged);
}

Tensor trace(const Tensor& x, std::int64_t offset) {
  graph::require_matrices("trace", x.shape());
  return sum(diagonal(x, offset), -1);
}

Tensor conv2d(const Tensor& images, const Tensor& filters, const ConvOptions& options) {
  return product_of("conv2d", images, filters,
                    [&](const NodePtr& left, const NodePtr& right) -> NodePtr {
                      if (!is_sum_of_windows(*left, *right, options))
                        return ops::conv2d_node(left, right, options);
                      return detail::node_of(convolve_by_channel(
                          detail::derive(images, left), detail::derive(images, right), options));
                    });
}

}  // namespace clade
