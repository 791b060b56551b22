#pragma once

#include <clade/tensor/reductions.hpp>

// These take axes as the reductions do. Integers give floats.
namespace clade {

/// The value below which a fraction `q` of the elements lie, interpolated linearly. It is NaN if
/// there is a NaN among them, or no element. If `q` is a tensor, its axes come first in the result.
/// It costs a sort, and so does `median`.
[[nodiscard]] Tensor quantile(const Tensor& x, const Operand& q, KeepDims keep = false);
[[nodiscard]] Tensor quantile(const Tensor& x, const Operand& q, const Axes& axes,
                              KeepDims keep = false);
[[nodiscard]] Tensor median(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor median(const Tensor& x, const Axes& axes, KeepDims keep = false);

/// The covariances between the rows of a matrix, whose columns are observations; a vector gives its
/// variance. It divides by their count less `correction`. A second operand adds rows.
[[nodiscard]] Tensor cov(const Tensor& x, double correction = 1);
[[nodiscard]] Tensor cov(const Tensor& x, const Tensor& y, double correction = 1);
/// Pearson's correlations, likewise.
[[nodiscard]] Tensor corrcoef(const Tensor& x);
[[nodiscard]] Tensor corrcoef(const Tensor& x, const Tensor& y);

/// Reductions that leave NaNs out. If all elements are NaN, a sum is 0, a product is 1, reading a
/// position throws `ArgumentError`, and the others give NaN.
[[nodiscard]] Tensor nansum(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor nansum(const Tensor& x, const Axes& axes, KeepDims keep = false);
[[nodiscard]] Tensor nanprod(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor nanprod(const Tensor& x, const Axes& axes, KeepDims keep = false);
[[nodiscard]] Tensor nanmin(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor nanmin(const Tensor& x, const Axes& axes, KeepDims keep = false);
[[nodiscard]] Tensor nanmax(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor nanmax(const Tensor& x, const Axes& axes, KeepDims keep = false);
[[nodiscard]] Tensor nanargmin(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor nanargmin(const Tensor& x, const Axes& axes, KeepDims keep = false);
[[nodiscard]] Tensor nanargmax(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor nanargmax(const Tensor& x, const Axes& axes, KeepDims keep = false);
[[nodiscard]] Tensor nanmean(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor nanmean(const Tensor& x, const Axes& axes, KeepDims keep = false);
[[nodiscard]] Tensor nanvar(const Tensor& x, KeepDims keep = false, double correction = 0);
[[nodiscard]] Tensor nanvar(const Tensor& x, const Axes& axes, KeepDims keep = false,
                            double correction = 0);
[[nodiscard]] Tensor nanstd(const Tensor& x, KeepDims keep = false, double correction = 0);
[[nodiscard]] Tensor nanstd(const Tensor& x, const Axes& axes, KeepDims keep = false,
                            double correction = 0);
[[nodiscard]] Tensor nanmedian(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor nanmedian(const Tensor& x, const Axes& axes, KeepDims keep = false);
[[nodiscard]] Tensor nanquantile(const Tensor& x, const Operand& q, KeepDims keep = false);
[[nodiscard]] Tensor nanquantile(const Tensor& x, const Operand& q, const Axes& axes,
                                 KeepDims keep = false);

}  // namespace clade
