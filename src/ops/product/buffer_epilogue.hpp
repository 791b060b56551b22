#pragma once

#include <clade/ops/products.hpp>

#include "ops/product/plan.hpp"

namespace clade::ops {

/// Where a product's sums go in a user's buffer, and what is added to them there.
struct Destination {
  Size offset = 0;
  Size batch_stride = 0;
  Size row_stride = 0;
  Size column_stride = 0;
  /// For a convolution, whose rows are the pixels of several images.
  Size image_rows = 1;
  Size image_stride = 0;
  Size bias_offset = 0;
  Size bias_stride = 1;
  bool is_read = false;
  bool has_bias = false;
  Activation activation = Activation::none;
};

/// Slots 2 to 5 are the result, the bias, alpha and beta.
[[nodiscard]] ProductEpilogue epilogue_in_buffer(const Product& product,
                                                 const Destination& destination,
                                                 const compiler::Target& target);

}  // namespace clade::ops
