#pragma once

#include <clade/base/dtype.hpp>
#include <clade/graph/conv_options.hpp>
#include <clade/graph/shape.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "ops/operation.hpp"
#include "ops/product/nodes.hpp"

namespace clade::ops {

/// One side of a product; see cl/problem.cl. For a convolution, the outer stride of the images is
/// from one to the next, and the inner strides are those of channels.
struct ProductOperand {
  Size offset = 0;
  Size outer_stride = 0;
  Size inner_stride = 0;
  Size x_stride = 0;
  Size y_stride = 0;
  std::array<Size, max_batch_axes> batch_strides{};
  /// Whether its lines are followed by zeros, up to a whole run.
  bool is_padded = false;
};

/// The geometry of a convolution, for one group.
struct Window {
  Size height = 0;
  Size width = 0;
  Size channels = 0;
  Size filter_height = 0;
  Size filter_width = 0;
  Size rows_out = 0;
  Size columns_out = 0;
  ConvOptions::Direction y;
  ConvOptions::Direction x;
};

/// A batch of matrix products. A convolution is one too, with a matrix for each group.
struct Product {
  /// An integer or a real.
  DType dtype = DType::f32;
  Precision precision = Precision::f32;
  std::array<Size, max_batch_axes> batches{1, 1, 1};
  Size rows = 0;
  Size columns = 0;
  Size inner = 0;
  ProductOperand a;
  ProductOperand b;
  std::optional<Window> window;

  [[nodiscard]] Size batch_count() const { return batches[0] * batches[1] * batches[2]; }
};

/// `a` is `[..., rows, inner]` and `b` is `[..., inner, columns]`, with equal batch axes. If the
/// result's matrices lie one below the other, and share `b`, they are taken as one.
[[nodiscard]] Product describe_matmul(DType dtype, Precision precision, const Strided& a,
                                      const Strided& b, bool result_is_stacked);

/// All three have their channels last.
[[nodiscard]] Product describe_conv2d(DType dtype, const ConvOptions& options,
                                      const Strided& images, const Strided& filters,
                                      const Extents& result);

/// Whether an operand's neighbours in memory are neighbours in the sum.
[[nodiscard]] bool lies_along_inner(const Product& product, const ProductOperand& operand);

/// Whether all of an operand can be read in aligned runs of `length` elements.
[[nodiscard]] bool has_runs(const Product& product, const ProductOperand& operand,
                            std::int64_t length);

/// An upper bound on the distance, in elements, from a matrix's start to any place that a kernel
/// works out, even one that it does not read.
[[nodiscard]] Size reach_of(const Product& product, const ProductOperand& operand);

}  // namespace clade::ops
