#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/reductions.hpp>

#include <cmath>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "tensor/access.hpp"
#include "tensor/operands.hpp"
#include "tensor/recording.hpp"
#include "tensor/reduction_axes.hpp"

namespace clade {
namespace {

using detail::all_axes;
using detail::as_composite;
using detail::floating_dtype;
using detail::ReductionAxes;
using detail::widened_to_float;
using graph::Composite;
using graph::Op;

Tensor reduce_as_it_is(Op op, const Tensor& x, const Axes& axes, KeepDims keep) {
  const ReductionAxes over(info(op).name, x, axes);
  return over.shaped(detail::derive(x, graph::reduce(op, detail::node_of(x), over.mask())), keep);
}

// Kernels hold true as -1, which would sort below false.
Tensor ordered(const Tensor& x) { return x.dtype() == DType::boolean ? x.astype(DType::u8) : x; }

Tensor accumulate(Op op, const Tensor& x, const Axes& axes, KeepDims keep) {
  if (graph::is_floating(x.dtype())) {
    return reduce_as_it_is(op, widened_to_float(x), axes, keep).astype(x.dtype());
  }
  return reduce_as_it_is(op, x.astype(graph::summed_dtype(x.dtype())), axes, keep);
}

bool is_wide_integer(const Tensor& x) {
  return graph::is_integer(x.dtype()) && size_of(x.dtype()) >= 4;
}

// `x - max(x)` as a float. Integers are subtracted before they are rounded, so that the differences
// between large ones, such as timestamps, survive.
Tensor below_maximum(const Tensor& x, const Axes& axes) {
  if (!is_wide_integer(x)) {
    const Tensor wide = widened_to_float(x);
    return wide - max(wide, axes, keepdims);
  }
  const DType without_sign = size_of(x.dtype()) == 4 ? DType::u32 : DType::u64;
  return 0 - (max(x, axes, keepdims) - x).astype(without_sign).astype(floating_dtype(x));
}

// The sum of integers is exact, unless it is too large for their rounding to matter.
Tensor sum_as_float(const Tensor& x, const ReductionAxes& over) {
  if (!is_wide_integer(x)) return sum(widened_to_float(x), over.axes(), keepdims);
  Tensor exact = sum(x, over.axes(), keepdims).astype(floating_dtype(x));
  if (detail::node_of(x)->max_magnitude() * static_cast<double>(over.count()) < 0x1p63)
    return exact;
  const Tensor estimate = sum(widened_to_float(x), over.axes(), keepdims);
  return where(abs(estimate) < 0x1p62, exact, estimate);
}

// These two keep the axes, and leave the result in the wide float type.
Tensor wide_mean(const Tensor& x, const ReductionAxes& over) {
  return sum_as_float(x, over) / over.count();
}

Tensor wide_variance(const Tensor& deviation, const ReductionAxes& over, double correction) {
  const Tensor squares = square(real(deviation));
  const bool is_complex = graph::is_complex(deviation.dtype());
  const double freedom = static_cast<double>(over.count()) - correction;
  return sum(is_complex ? squares + square(imag(deviation)) : squares, over.axes(), keepdims) /
         (freedom > 0 ? freedom : NAN);
}

// The dtype of a statistic that is real even for complex elements.
DType real_dtype(const Tensor& x) { return graph::part_dtype(floating_dtype(x)); }

}  // namespace

Tensor detail::deviation_from_mean(const Tensor& x, const ReductionAxes& over) {
  const Tensor wide =
      is_wide_integer(x) && over.count() != 0 ? below_maximum(x, over.axes()) : widened_to_float(x);
  return wide - wide_mean(wide, over);
}

Tensor sum(const Tensor& x, KeepDims keep) { return sum(x, all_axes(x), keep); }
Tensor prod(const Tensor& x, KeepDims keep) { return prod(x, all_axes(x), keep); }
Tensor min(const Tensor& x, KeepDims keep) { return min(x, all_axes(x), keep); }
Tensor max(const Tensor& x, KeepDims keep) { return max(x, all_axes(x), keep); }
Tensor argmin(const Tensor& x, KeepDims keep) { return argmin(x, all_axes(x), keep); }
Tensor argmax(const Tensor& x, KeepDims keep) { return argmax(x, all_axes(x), keep); }
Tensor all(const Tensor& x, KeepDims keep) { return all(x, all_axes(x), keep); }
Tensor any(const Tensor& x, KeepDims keep) { return any(x, all_axes(x), keep); }
Tensor mean(const Tensor& x, KeepDims keep) { return mean(x, all_axes(x), keep); }
Tensor logsumexp(const Tensor& x, KeepDims keep) { return logsumexp(x, all_axes(x), keep); }
Tensor var(const Tensor& x, KeepDims keep, double correction) {
  return var(x, all_axes(x), keep, correction);
}
Tensor stddev(const Tensor& x, KeepDims keep, double correction) {
  return stddev(x, all_axes(x), keep, correction);
}

Tensor sum(const Tensor& x, const Axes& axes, KeepDims keep) {
  return accumulate(Op::sum, x, axes, keep);
}

Tensor prod(const Tensor& x, const Axes& axes, KeepDims keep) {
  return accumulate(Op::prod, x, axes, keep);
}

Tensor min(const Tensor& x, const Axes& axes, KeepDims keep) {
  return reduce_as_it_is(Op::min, x, axes, keep);
}

Tensor max(const Tensor& x, const Axes& axes, KeepDims keep) {
  return reduce_as_it_is(Op::max, x, axes, keep);
}

Tensor argmin(const Tensor& x, const Axes& axes, KeepDims keep) {
  return reduce_as_it_is(Op::argmin, ordered(x), axes, keep);
}

Tensor argmax(const Tensor& x, const Axes& axes, KeepDims keep) {
  return reduce_as_it_is(Op::argmax, ordered(x), axes, keep);
}

Tensor all(const Tensor& x, const Axes& axes, KeepDims keep) {
  return reduce_as_it_is(Op::all, x.astype(DType::boolean), axes, keep);
}

Tensor any(const Tensor& x, const Axes& axes, KeepDims keep) {
  return reduce_as_it_is(Op::any, x.astype(DType::boolean), axes, keep);
}

Tensor count_nonzero(const Tensor& x, KeepDims keep) { return count_nonzero(x, all_axes(x), keep); }

Tensor count_nonzero(const Tensor& x, const Axes& axes, KeepDims keep) {
  return sum(x.astype(DType::boolean), axes, keep);
}

Tensor mean(const Tensor& x, const Axes& axes, KeepDims keep) {
  const ReductionAxes over("mean", x, axes);
  return over.shaped(wide_mean(x, over).astype(floating_dtype(x)), keep);
}

Tensor var(const Tensor& x, const Axes& axes, KeepDims keep, double correction) {
  const ReductionAxes over("var", x, axes);
  return over.shaped(
      wide_variance(deviation_from_mean(x, over), over, correction).astype(real_dtype(x)), keep);
}

Tensor stddev(const Tensor& x, const Axes& axes, KeepDims keep, double correction) {
  const ReductionAxes over("stddev", x, axes);
  return over.shaped(
      sqrt(wide_variance(deviation_from_mean(x, over), over, correction)).astype(real_dtype(x)),
      keep);
}

Tensor logsumexp(const Tensor& x, const Axes& axes, KeepDims keep) {
  const ReductionAxes over("logsumexp", x, axes);
  const Tensor wide = widened_to_float(x);
  const Tensor highest = over.count() == 0
                             ? zeros({}, graph::working_real(wide.dtype()), x.stream())
                             : max(wide, axes, keepdims);
  const Tensor total = log(sum(exp(wide - highest), axes, keepdims)) + highest;
  const Tensor result =
      detail::recorded("logsumexp", {wide}, where(isfinite(highest), total, highest), axes);
  return over.shaped(result.astype(real_dtype(x)), keep);
}

Tensor softmax(const Tensor& x, const Axes& axes) {
  const ReductionAxes over("softmax", x, axes);
  if (over.count() == 0) return x.astype(real_dtype(x));
  const Tensor e = exp(below_maximum(x, axes));
  return as_composite({.kind = Composite::Kind::softmax, .axes = over.mask()}, {x},
                      (e / sum(e, axes, keepdims)).astype(real_dtype(x)));
}

Tensor log_softmax(const Tensor& x, const Axes& axes) {
  const ReductionAxes over("log_softmax", x, axes);
  if (over.count() == 0) return x.astype(real_dtype(x));
  const Tensor shifted = below_maximum(x, axes);
  return as_composite({.kind = Composite::Kind::log_softmax, .axes = over.mask()}, {x},
                      (shifted - log(sum(exp(shifted), axes, keepdims))).astype(real_dtype(x)));
}

Tensor layer_norm(const Tensor& x, const Axes& axes, double epsilon) {
  const ReductionAxes over("layer_norm", x, axes);
  const Tensor deviation = deviation_from_mean(x, over);
  const Tensor spread = sqrt(wide_variance(deviation, over, 0) + epsilon);
  const Tensor normalised =
      as_composite({.kind = Composite::Kind::layer_norm, .axes = over.mask(), .epsilon = epsilon},
                   {x}, (deviation / spread).astype(floating_dtype(x)));
  return detail::recorded("layer_norm", {x, spread}, normalised);
}

}  // namespace clade
