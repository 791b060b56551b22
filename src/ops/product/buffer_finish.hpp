#pragma once

#include <clade/ops/products.hpp>

#include <cstdint>

#include "ops/product/plan.hpp"

namespace clade::ops {

/// Where a product's sums go in a user's buffer, and what is added to them there.
struct Destination {
  std::int64_t offset = 0;
  std::int64_t batch_stride = 0;
  std::int64_t row_stride = 0;
  std::int64_t column_stride = 0;
  /// For a convolution, whose rows are the pixels of several images.
  std::int64_t image_rows = 1;
  std::int64_t image_stride = 0;
  std::int64_t bias_offset = 0;
  std::int64_t bias_stride = 1;
  bool is_read = false;
  bool has_bias = false;
  Activation activation = Activation::none;
};

/// The result is slot 2 and the bias slot 3. The epilogue's arguments are alpha and beta.
[[nodiscard]] Finish finish_in_buffer(const Product& product, const Destination& destination,
                                      const compiler::Target& target);

}  // namespace clade::ops
