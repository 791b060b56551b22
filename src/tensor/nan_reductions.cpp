#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/statistics.hpp>

#include <fmt/format.h>

#include <cmath>

#include "graph/promotion.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"
#include "tensor/reduction_axes.hpp"

namespace clade {
namespace {

using detail::all_axes;

bool has_nans(const Tensor& x) { return graph::is_floating(x.dtype()); }

Tensor nan_as(const Tensor& x, double value) { return has_nans(x) ? where(isnan(x), value, x) : x; }

Tensor nan_if_all_are(const Tensor& extreme, const Tensor& x, const Axes& axes, KeepDims keep) {
  return has_nans(x) ? where(all(isnan(x), axes, keep), NAN, extreme) : extreme;
}

// The first element that equals the extreme is no NaN, even if the extreme is an infinity.
Tensor position_of(std::string_view action, const Tensor& extreme, const Tensor& x,
                   const Axes& axes, KeepDims keep) {
  return detail::ReductionAxes(action, x, axes)
      .shaped(detail::checked(argmax(x == extreme, axes, keepdims), isnan(extreme), extreme,
                              [action](const Scalar& /*nan*/) {
                                throw ArgumentError(
                                    fmt::format("{}: all the elements are NaN", action));
                              }),
              keep);
}

// In the dtype of the parts of `wide`.
Tensor count_numbers(const Tensor& wide, const Axes& axes, KeepDims keep) {
  return sum(!isnan(wide), axes, keep).astype(graph::part_dtype(wide.dtype()));
}

Tensor wide_nanvar(const Tensor& x, const Axes& axes, KeepDims keep, double correction) {
  const Tensor wide = detail::widened_to_float(x);
  const Tensor deviation = where(isnan(wide), 0, wide - nanmean(wide, axes, keepdims));
  const Tensor freedom = count_numbers(wide, axes, keep) - correction;
  return sum(real(deviation * conj(deviation)), axes, keep) / where(freedom > 0, freedom, NAN);
}

}  // namespace

Tensor nansum(const Tensor& x, KeepDims keep) { return nansum(x, all_axes(x), keep); }
Tensor nanprod(const Tensor& x, KeepDims keep) { return nanprod(x, all_axes(x), keep); }
Tensor nanmin(const Tensor& x, KeepDims keep) { return nanmin(x, all_axes(x), keep); }
Tensor nanmax(const Tensor& x, KeepDims keep) { return nanmax(x, all_axes(x), keep); }
Tensor nanargmin(const Tensor& x, KeepDims keep) { return nanargmin(x, all_axes(x), keep); }
Tensor nanargmax(const Tensor& x, KeepDims keep) { return nanargmax(x, all_axes(x), keep); }
Tensor nanmean(const Tensor& x, KeepDims keep) { return nanmean(x, all_axes(x), keep); }
Tensor nanvar(const Tensor& x, KeepDims keep, double correction) {
  return nanvar(x, all_axes(x), keep, correction);
}
Tensor nanstd(const Tensor& x, KeepDims keep, double correction) {
  return nanstd(x, all_axes(x), keep, correction);
}

Tensor nansum(const Tensor& x, const Axes& axes, KeepDims keep) {
  return sum(nan_as(x, 0), axes, keep);
}

Tensor nanprod(const Tensor& x, const Axes& axes, KeepDims keep) {
  return prod(nan_as(x, 1), axes, keep);
}

Tensor nanmin(const Tensor& x, const Axes& axes, KeepDims keep) {
  return nan_if_all_are(min(nan_as(x, INFINITY), axes, keep), x, axes, keep);
}

Tensor nanmax(const Tensor& x, const Axes& axes, KeepDims keep) {
  return nan_if_all_are(max(nan_as(x, -HUGE_VAL), axes, keep), x, axes, keep);
}

Tensor nanargmin(const Tensor& x, const Axes& axes, KeepDims keep) {
  if (!has_nans(x)) return argmin(x, axes, keep);
  return position_of("nanargmin", nanmin(x, axes, keepdims), x, axes, keep);
}

Tensor nanargmax(const Tensor& x, const Axes& axes, KeepDims keep) {
  if (!has_nans(x)) return argmax(x, axes, keep);
  return position_of("nanargmax", nanmax(x, axes, keepdims), x, axes, keep);
}

Tensor nanmean(const Tensor& x, const Axes& axes, KeepDims keep) {
  if (!has_nans(x)) return mean(x, axes, keep);
  const Tensor wide = detail::widened_to_float(x);
  return (nansum(wide, axes, keep) / count_numbers(wide, axes, keep)).astype(x.dtype());
}

Tensor nanvar(const Tensor& x, const Axes& axes, KeepDims keep, double correction) {
  if (!has_nans(x)) return var(x, axes, keep, correction);
  return wide_nanvar(x, axes, keep, correction).astype(graph::part_dtype(x.dtype()));
}

Tensor nanstd(const Tensor& x, const Axes& axes, KeepDims keep, double correction) {
  if (!has_nans(x)) return stddev(x, axes, keep, correction);
  return sqrt(wide_nanvar(x, axes, keep, correction)).astype(graph::part_dtype(x.dtype()));
}

}  // namespace clade
