#include <clade/tensor/combine.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/products.hpp>
#include <clade/tensor/rearranging.hpp>
#include <clade/tensor/statistics.hpp>

#include <fmt/format.h>

#include <cmath>

#include "graph/promotion.hpp"
#include "tensor/operands.hpp"
#include "tensor/reduction_axes.hpp"

namespace clade {
namespace {

Tensor as_variables(std::string_view action, const Tensor& x) {
  if (x.rank() != 1 && x.rank() != 2) {
    throw ShapeError(fmt::format("{}: it takes a vector or a matrix, but got shape {}", action,
                                 to_string(x.shape())));
  }
  return x.rank() == 1 ? x.expand_dims(0) : x;
}

Tensor both_variables(std::string_view action, const Tensor& x, const Tensor& y) {
  return concatenate({as_variables(action, x), as_variables(action, y)});
}

// In at least f32.
Tensor sums_of_deviation_products(std::string_view action, const Tensor& x) {
  const Tensor rows = as_variables(action, x);
  const Axes observations = 1;
  const Tensor deviations = detail::deviation_from_mean(rows, {action, rows, observations});
  return matmul(deviations, conj(deviations).transpose());
}

// As in NumPy, one variable gives a scalar.
Tensor as_statistic(const Tensor& matrix, const Tensor& x) {
  return (matrix.size() == 1 ? matrix.squeeze() : matrix).astype(detail::floating_dtype(x));
}

}  // namespace

Tensor cov(const Tensor& x, double correction) {
  const Tensor sums = sums_of_deviation_products("cov", x);
  const double freedom = static_cast<double>(x.shape()[-1]) - correction;
  return as_statistic(sums / (freedom > 0 ? freedom : NAN), x);
}

Tensor cov(const Tensor& x, const Tensor& y, double correction) {
  return cov(both_variables("cov", x, y), correction);
}

Tensor corrcoef(const Tensor& x) {
  const Tensor sums = sums_of_deviation_products("corrcoef", x);
  const Tensor lengths = sqrt(real(diagonal(sums)));
  const Tensor r = sums / lengths.expand_dims(1) / lengths;
  // Rounding can take it just past 1.
  const Tensor within = clip(real(r), -1, 1);
  return as_statistic(
      graph::is_complex(x.dtype()) ? make_complex(within, clip(imag(r), -1, 1)) : within, x);
}

Tensor corrcoef(const Tensor& x, const Tensor& y) {
  return corrcoef(both_variables("corrcoef", x, y));
}

}  // namespace clade
