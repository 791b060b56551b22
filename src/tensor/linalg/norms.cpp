#include <clade/tensor/creation.hpp>

#include <fmt/format.h>

#include <cmath>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "tensor/access.hpp"
#include "tensor/linalg/matrices.hpp"
#include "tensor/operands.hpp"
#include "tensor/recording.hpp"
#include "tensor/reduction_axes.hpp"

namespace clade::linalg {
namespace {

// Blue's method: one pass sums the squares at three scales, of which one is always in range.
Tensor euclidean_norm(const Tensor& x, const Axes& axes) {
  const auto at_scale = [&](double scale) {
    const auto squares = [&](const Tensor& part) {
      return square(scale == 1 ? part : part * scale);
    };
    return sum(graph::is_complex(x.dtype()) ? squares(real(x)) + squares(imag(x)) : squares(x),
               axes, keepdims);
  };
  const bool is_double = graph::part_dtype(x.dtype()) == DType::f64;
  const double shift = is_double ? 0x1p600 : 0x1p88;
  const Tensor plain = at_scale(1);
  return where(plain < (is_double ? 0x1p-800 : 0x1p-80), sqrt(at_scale(shift)) * (1 / shift),
               where(isfinite(plain), sqrt(plain), sqrt(at_scale(1 / shift)) * shift));
}

// The largest or smallest of some magnitudes. Over no elements, the largest is 0 and the smallest
// infinite.
Tensor extreme(const Tensor& x, const Axes& axes, KeepDims keep, bool is_largest) {
  if (x.size() == 0) return full_like(sum(x, axes, keep), is_largest ? 0 : INFINITY);
  return is_largest ? max(x, axes, keep) : min(x, axes, keep);
}

Tensor power_norm(const Tensor& magnitudes, const Axes& axes, KeepDims keep, double order) {
  const Tensor leading = extreme(magnitudes, axes, keepdims, order > 0);
  const Tensor unit = where(isfinite(leading) && leading > 0, leading, 1);
  const Tensor norm = unit * pow(sum(pow(magnitudes / unit, order), axes, keepdims), 1 / order);
  return keep ? norm : norm.squeeze(axes);
}

Tensor with_matrix_axes(const Tensor& norm, KeepDims keep) {
  return keep ? norm.expand_dims({-2, -1}) : norm;
}

}  // namespace

Tensor vector_norm(const Tensor& x, const Axes& axes, KeepDims keep, double order) {
  static_cast<void>(detail::ReductionAxes("vector_norm", x, axes));
  if (std::isnan(order)) throw ArgumentError("vector_norm: the order is NaN");
  const Tensor values = detail::widened_to_float(x);
  if (order == 2) {
    const Tensor norm = detail::recorded("euclidean_norm", {values}, euclidean_norm(values, axes));
    return keep ? norm : norm.squeeze(axes);
  }
  if (order == 0)
    return count_nonzero(values, axes, keep).astype(graph::part_dtype(values.dtype()));
  if (order == 1) return sum(abs(values), axes, keep);
  if (std::isinf(order)) return extreme(abs(values), axes, keep, order > 0);
  return power_norm(abs(values), axes, keep, order);
}

Tensor vector_norm(const Tensor& x, KeepDims keep, double order) {
  return vector_norm(x, detail::all_axes(x), keep, order);
}

Tensor matrix_norm(const Tensor& x, KeepDims keep, Norm norm) {
  graph::require_matrices("matrix_norm", x.shape());
  if (norm == Norm::frobenius) return vector_norm(x, {-2, -1}, keep);
  return with_matrix_axes(sum(svdvals(x, OnFailure::nan), -1), keep);
}

Tensor matrix_norm(const Tensor& x, KeepDims keep, double order) {
  graph::require_matrices("matrix_norm", x.shape());
  const double kind = std::abs(order);
  if (kind != 1 && kind != 2 && !std::isinf(kind)) {
    throw ArgumentError(fmt::format(
        "matrix_norm: the order is {}, but must be 1, 2, infinity or the negative of one", order));
  }
  const Tensor candidates = kind == 2 ? svdvals(x, OnFailure::nan)
                                      : sum(abs(detail::widened_to_float(x)), kind == 1 ? -2 : -1);
  return with_matrix_axes(extreme(candidates, -1, false, order > 0), keep);
}

}  // namespace clade::linalg
