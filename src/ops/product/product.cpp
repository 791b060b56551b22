#include "ops/product/product.hpp"

#include <clade/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace clade::ops {
namespace {

// Kernels count rows, columns and inner positions in 32 bits, and run up to a tile past them.
constexpr std::int64_t max_side = (std::int64_t{1} << 31) - (std::int64_t{1} << 20);

void check_sides(std::string_view action, const Product& product) {
  if (max(max(product.rows, product.columns), product.inner) <= max_side) return;
  throw Unsupported(fmt::format(
      "{}: it makes a product of {}x{} and {}x{} matrices, but a side may be at most {}; "
      "divide it along the long one",
      action, product.rows.value(), product.inner.value(), product.inner.value(),
      product.columns.value(), max_side));
}

bool is_a(const Product& product, const ProductOperand& operand) { return &operand == &product.a; }

// Makes the innermost batch axes into more rows, as long as only A moves along them, and evenly.
void fold_batches(Product& product) {
  for (std::size_t axis = product.batches.size(); axis-- > 0;) {
    const Size count = product.batches[axis];
    const Size stride = product.a.batch_strides[axis];
    if (count == 1) continue;
    if (product.b.batch_strides[axis] != 0 || product.rows * count > max_side) return;
    if (product.rows == 1) product.a.outer_stride = stride;
    if (stride != product.rows * product.a.outer_stride) return;
    product.rows *= count;
    product.batches[axis] = 1;
  }
}

}  // namespace

Product describe_matmul(DType dtype, Precision precision, const Strided& a, const Strided& b,
                        bool result_is_stacked) {
  const std::size_t batch_rank = a.shape.size() - 2;
  Product product{.dtype = dtype,
                  .precision = precision,
                  .rows = a.shape[batch_rank],
                  .columns = b.shape[batch_rank + 1],
                  .inner = a.shape[batch_rank + 1],
                  .a = {a.offset, a.strides[batch_rank], a.strides[batch_rank + 1]},
                  .b = {b.offset, b.strides[batch_rank + 1], b.strides[batch_rank]},
                  .window = {}};
  for (std::size_t axis = 0; axis < batch_rank; ++axis) {
    const std::size_t place = product.batches.size() - batch_rank + axis;
    product.batches.at(place) = a.shape[axis];
    product.a.batch_strides.at(place) = a.strides[axis];
    product.b.batch_strides.at(place) = b.strides[axis];
  }
  check_sides("matmul", product);
  if (result_is_stacked) fold_batches(product);
  return product;
}

Product describe_conv2d(DType dtype, const ConvOptions& options, const Strided& images,
                        const Strided& filters, const Extents& result) {
  const Size channels = filters.shape[2];
  const Size columns = filters.shape[3] / options.groups();
  const Extents& in_images = images.strides;
  const Extents& in_filters = filters.strides;
  const Product product{
      .dtype = dtype,
      .precision = options.precision(),
      .batches = {1, 1, options.groups()},
      .rows = result[0] * result[1] * result[2],
      .columns = columns,
      .inner = filters.shape[0] * filters.shape[1] * channels,
      .a = {images.offset,
            in_images[0],
            in_images[3],
            in_images[2],
            in_images[1],
            {0, 0, channels * in_images[3]}},
      .b = {filters.offset,
            in_filters[3],
            in_filters[2],
            in_filters[1],
            in_filters[0],
            {0, 0, columns * in_filters[3]}},
      .window = Window{images.shape[1], images.shape[2], max(channels, 1), filters.shape[0],
                       filters.shape[1], result[1], result[2], options.y(), options.x()}};
  check_sides("conv2d", product);
  return product;
}

bool lies_along_inner(const Product& product, const ProductOperand& operand) {
  const bool is_image = product.window && is_a(product, operand);
  const Size across = abs(is_image ? operand.x_stride : operand.outer_stride);
  const bool is_one_line = (is_a(product, operand) ? product.rows : product.columns) == 1;
  return is_one_line || across == 0 ||
         (operand.inner_stride != 0 && product.inner > 1 && abs(operand.inner_stride) <= across);
}

bool has_runs(const Product& product, const ProductOperand& operand, std::int64_t length) {
  const bool along_inner = lies_along_inner(product, operand);
  if (!along_inner && product.window && is_a(product, operand)) return false;
  const Size outer_extent = is_a(product, operand) ? product.rows : product.columns;
  const Size inner_extent = product.window ? product.window->channels : product.inner;
  const std::array<Size, 8> multiples{operand.is_padded ? 0
                                      : along_inner     ? inner_extent
                                                        : outer_extent,
                                      along_inner ? operand.outer_stride : operand.inner_stride,
                                      operand.offset,
                                      operand.x_stride,
                                      operand.y_stride,
                                      product.batches[0] > 1 ? operand.batch_strides[0] : 0,
                                      product.batches[1] > 1 ? operand.batch_strides[1] : 0,
                                      product.batches[2] > 1 ? operand.batch_strides[2] : 0};
  return (along_inner ? operand.inner_stride : operand.outer_stride) == 1 &&
         std::ranges::all_of(multiples, [&](Size each) { return each % length == 0; });
}

Size reach_of(const Product& product, const ProductOperand& operand) {
  constexpr std::int64_t overrun = 256;
  const auto span = [](Size count, Size stride) { return saturated_product(count, abs(stride)); };
  if (!product.window) {
    return span(is_a(product, operand) ? product.rows : product.columns, operand.outer_stride) +
           span(product.inner + overrun, operand.inner_stride);
  }
  const Window& window = *product.window;
  if (!is_a(product, operand)) {
    return span(product.columns, operand.outer_stride) +
           span(window.channels, operand.inner_stride) +
           span(window.filter_width, operand.x_stride) +
           span(window.filter_height + overrun, operand.y_stride);
  }
  return span(product.rows / (window.rows_out * window.columns_out), operand.outer_stride) +
         span(window.channels, operand.inner_stride) +
         span(window.width + (2 * window.x.padding), operand.x_stride) +
         span(window.height + (2 * window.y.padding) + (overrun * window.y.dilation),
              operand.y_stride);
}

}  // namespace clade::ops
