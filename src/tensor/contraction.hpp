#pragma once

#include <clade/graph/precision.hpp>
#include <clade/tensor/tensor.hpp>

#include <string_view>
#include <vector>

// Sums of products over labelled axes, for `einsum` and its kin.
namespace clade::detail {

/// A label for each axis.
using AxisLabels = std::vector<int>;

struct LabelledTensor {
  Tensor tensor;
  AxisLabels labels;
};

/// The product of the operands, summed over the labels that the result lacks. The axes with one
/// label have one extent, or 1 in some operands. `action` must be a literal.
[[nodiscard]] Tensor contract(std::string_view action, std::vector<LabelledTensor> operands,
                              const AxisLabels& result, Precision precision = Precision::f32);

/// `sum(a * b, axes)` in the dtype of the product, and as accurately as `matmul` sums.
[[nodiscard]] Tensor sum_of_products(std::string_view action, const Tensor& a, const Tensor& b,
                                     const Axes& axes);

}  // namespace clade::detail
