#pragma once

#include <clade/tensor/tensor.hpp>

#include <string_view>

namespace clade::autodiff {

/// What a formula of `graph::Derivatives` comes to. Its numbers take the precision of `a`.
[[nodiscard]] Tensor evaluate_formula(std::string_view formula, const Tensor& a, const Tensor& b,
                                      const Tensor& y);

}  // namespace clade::autodiff
