#include <algorithm>
#include <array>

#include "autodiff/rules.hpp"
#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "ops/product/operation.hpp"
#include "tensor/linalg/matrices.hpp"
#include "tensor/operands.hpp"

namespace clade::autodiff {
namespace {

// `left^T right`, summed along the batch axes that `shape` lacks. Those join the product's own sum.
Tensor product_summed_to(const Tensor& left, const Tensor& right, const Shape& shape,
                         Precision precision) {
  const Shape batch = broadcast_shapes({detail::batch_of(left), detail::batch_of(right)});
  const std::int64_t rank = std::ssize(batch);
  const std::int64_t added = rank + 2 - std::ssize(shape);
  std::vector<std::int64_t> kept;
  std::vector<std::int64_t> summed;
  graph::ListBuilder<Shape> kept_extents;
  for (std::int64_t axis = 0; axis < rank; ++axis) {
    const bool is_kept = axis >= added && shape[axis - added] == batch[axis];
    (is_kept ? kept : summed).push_back(axis);
    if (is_kept) kept_extents.append(batch[axis]);
  }
  kept.insert(kept.end(), summed.begin(), summed.end());
  kept.insert(kept.end(), {rank, rank + 1});
  const auto stacked = [&](const Tensor& x) {
    if (summed.empty()) return x;
    return x.broadcast(detail::with_batch(batch, {x.shape()[-2], x.shape()[-1]}))
        .permute(kept)
        .reshape(detail::with_batch(kept_extents, {-1, x.shape()[-1]}));
  };
  return matmul(stacked(left).matrix_transpose(), stacked(right), precision);
}

bool is_transposed_view(const graph::Node& node) {
  if (node.op() != graph::Op::strided || node.shape().rank() < 2) return false;
  const auto& maps = node.attribute<graph::AxisMaps>();
  return !maps.empty() && maps.back().from == std::ssize(node.shape()) - 2;
}

// Tensor cores would copy a large cotangent whose rows are not aligned, once for each gradient. So
// it is padded as it is computed.
std::int64_t columns_to_add(const Tensor& a, const Tensor& b) {
  constexpr std::int64_t least_side = 256;
  constexpr std::int64_t line = 64;
  const bool pays =
      graph::is_half(b.dtype()) && b.shape()[-1] % 8 != 0 &&
      std::min({a.size() / a.shape()[-1], b.shape()[-2], b.shape()[-1] / 4}) >= least_side;
  return pays ? line - (b.shape()[-1] % line) : 0;
}

void through_matmul(const Backward& step) {
  Tensor a = conj(step.input(0));
  Tensor b = conj(step.input(1));
  Tensor cotangent = step.cotangent().astype(b.dtype());
  if (a.size() == 0) return;
  if (b.rank() == 1) {
    b = b.expand_dims(-1);
    cotangent = cotangent.expand_dims(-1);
  }
  if (a.rank() == 1) {
    a = a.expand_dims(0);
    cotangent = cotangent.expand_dims(-2);
  }
  const std::int64_t columns = b.shape()[-1];
  const std::int64_t added = columns_to_add(a, b);
  cotangent = padded_along(cotangent, -1, 0, added);
  const Tensor b_transposed = is_transposed_view(*step.record().inputs[1])
                                  ? padded_along(b.matrix_transpose(), -2, 0, added)
                                  : padded_along(b, -1, 0, added).matrix_transpose();
  // The gradient by a transposed view is computed in the layout of the viewed tensor, so that what
  // follows it can be its epilogue.
  const auto gradient = [&](std::size_t input, const Tensor& left, const Tensor& right,
                            const Shape& shape) {
    const auto precision = step.settings<Precision>();
    return is_transposed_view(*step.record().inputs[input])
               ? product_summed_to(right, left, shape, precision).matrix_transpose()
               : product_summed_to(left, right, shape, precision);
  };
  if (step.wants(0))
    step.add(0, gradient(0, cotangent.matrix_transpose(), b_transposed, a.shape())
                    .reshape(step.input_shape(0)));
  if (step.wants(1))
    step.add(
        1, gradient(1, a, cotangent, b.shape()).slice(-1, 0, columns).reshape(step.input_shape(1)));
}

// The gradient by the filters is a product of all windows with the cotangent. Each tensor has its
// channels last.
class FilterGradient {
 public:
  FilterGradient(const Tensor& images, const Tensor& cotangent, const Shape& filters,
                 const ConvOptions& options)
      : padded_(images), cotangent_(cotangent), filters_(filters), options_(options) {
    const Offsets margins{0, options.y().padding, options.x().padding, 0};
    if (margins[1] != 0 || margins[2] != 0) padded_ = fusion_barrier(images.pad(margins, margins));
  }

  [[nodiscard]] Tensor compute() const {
    return filters_[2] == 1 && options_.groups() > 1 ? by_channel() : by_windows();
  }

 private:
  [[nodiscard]] static Tensor taps(const Tensor& x, std::int64_t axis, std::int64_t count,
                                   std::int64_t distance, std::int64_t stride) {
    const std::int64_t span = ((count - 1) * distance) + 1;
    return x.windows(axis, span, stride).slice(-1, 0, span, distance);
  }

  // [n, y, x, channels, tap y, tap x]
  [[nodiscard]] Tensor windows() const {
    return taps(taps(padded_, 1, filters_[0], options_.y().dilation, options_.y().stride), 2,
                filters_[1], options_.x().dilation, options_.x().stride);
  }

  [[nodiscard]] Tensor by_channel() const {
    const Shape& shape = cotangent_.shape();
    const Tensor multipliers =
        cotangent_.reshape({shape[0], shape[1], shape[2], 1, 1, options_.groups(), -1});
    const Tensor elements = windows().permute({0, 1, 2, 4, 5, 3}).expand_dims(-1);
    return sum(detail::widen_half(elements) * detail::widen_half(multipliers), {0, 1, 2})
        .reshape(filters_);
  }

  // im2col. Reading shifted slices of all pixels would avoid the copy, but would multiply an
  // infinite pixel by zeros in the taps that never meet it.
  [[nodiscard]] Tensor by_windows() const {
    const std::int64_t groups = options_.groups();
    const Tensor grouped = windows().reshape({-1, groups, filters_[2], filters_[0] * filters_[1]});
    const Tensor rows = grouped.matrix_transpose().reshape({grouped.shape()[0], groups, -1});
    const Tensor stored = filters_[0] * filters_[1] > 1 ? fusion_barrier(rows) : rows;
    const Tensor by_group = cotangent_.reshape({-1, groups, filters_[3] / groups});
    const Tensor products =
        matmul(stored.permute({1, 2, 0}), by_group.permute({1, 0, 2}), options_.precision());
    return moveaxis(products, 0, 1).reshape(filters_);
  }

  Tensor padded_;
  const Tensor& cotangent_;
  const Shape& filters_;
  const ConvOptions& options_;
};

void through_conv2d(const Backward& step) {
  const ConvOptions options =
      ConvOptions(operation_of<ops::Conv2d>(step).options()).channels_first(false);
  const Tensor cotangent = step.cotangent();
  const auto left_over = [&](std::size_t axis, ConvOptions::Direction along) {
    return (step.input_shape(0)[axis + 1] + (2 * along.padding) -
            ((step.input_shape(1)[axis] - 1) * along.dilation) - 1) %
           along.stride;
  };
  if (step.wants(0))
    step.add(0, conv_transpose2d(cotangent, step.input(1), options,
                                 {left_over(0, options.y()), left_over(1, options.x())}));
  if (step.wants(1))
    step.add(1, FilterGradient(step.input(0), cotangent, step.input_shape(1), options).compute());
}

constexpr auto rules_of_products = std::to_array<Rule>({
    {"matmul", through_matmul},
    {"conv2d", through_conv2d},
});

}  // namespace

std::span<const Rule> product_rules() { return rules_of_products; }

}  // namespace clade::autodiff
