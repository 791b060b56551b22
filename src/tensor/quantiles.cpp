#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/indexing.hpp>
#include <clade/tensor/sorting.hpp>
#include <clade/tensor/statistics.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "ops/sort/plan.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"
#include "tensor/reduction_axes.hpp"

namespace clade {
namespace {

enum class Nans : std::uint8_t { spread, skip };

// The neighbours in a sorted row of a position that is not whole, and how far it is from the first.
struct Between {
  Tensor low;
  Tensor high;
  Tensor fraction;
};

// `q` as u64 in units of 2^-63, so that any device finds positions in long rows exactly.
Tensor fixed_point_share(std::string_view action, const Operand& q, const Stream& stream) {
  const auto complain = [action](const Scalar& share) {
    throw ArgumentError(
        fmt::format("{}: q must be from 0 to 1, but is {}", action, graph::to_text(share)));
  };
  if (const Tensor* tensor = detail::TensorAccess::tensor(q)) {
    const Tensor shares = detail::widened_to_float(*tensor);
    return (detail::checked(shares, !(shares >= 0 && shares <= 1), shares, complain) * 0x1p63)
        .astype(DType::u64);
  }
  const Scalar& share = detail::TensorAccess::scalar(q);
  if (std::isnan(share.real()) || share.real() < 0 || share.real() > 1 || share.imag() != 0)
    complain(share);
  return full({}, static_cast<std::uint64_t>(share.real() * 0x1p63), stream);
}

// The rows are sorted, and `last` is the position of each one's last number.
Between find_share(const Tensor& rows, const Tensor& last, const Tensor& share, DType real) {
  const Tensor steps = last.astype(DType::u64);
  const Tensor whole =
      detail::derive(rows, graph::elementwise(graph::Op::multiply_high,
                                              {detail::node_of(share), detail::node_of(steps * 2)}))
          .astype(DType::i64);
  const Tensor fraction = (share * steps * 2).astype(real) * 0x1p-64;
  const auto element = [&](const Tensor& position) {
    return gather(rows, position.broadcast(graph::with_extent(rows.shape(), 1, share.size())), 1,
                  OutOfRange::clamp);
  };
  return {element(whole), element(minimum(whole + 1, last)), fraction};
}

// Each half counts from its own end, as in NumPy. The difference may overflow.
Tensor interpolated(const Between& between, DType real) {
  const auto& [low, high, t] = between;
  const Tensor a = low.astype(real);
  const Tensor b = high.astype(real);
  const Tensor gap = b - a;
  const Tensor inside =
      where(isfinite(gap), where(t < 0.5, a + gap * t, b - gap * (1 - t)), a * (1 - t) + b * t);
  return where(t == 0 || a == b, a, where(t == 1, b, inside));
}

Tensor quantile_of(std::string_view action, const Tensor& x, const Operand& q, const Axes& axes,
                   KeepDims keep, Nans nans) {
  const Stream& stream = detail::common_stream(action, std::array{Operand(x), q});
  const detail::ReductionAxes over(action, x, axes);
  ops::require_sortable(action, x.dtype(), over.count());
  const Tensor share = fixed_point_share(action, q, stream);
  std::vector<std::int64_t> extents = graph::extents_of(share.shape());
  std::vector<std::int64_t> order;
  for (std::size_t axis = 0; axis < x.rank(); ++axis) {
    const bool is_reduced = over.mask().contains(axis);
    if (!is_reduced) order.push_back(static_cast<std::int64_t>(axis));
    if (keep || !is_reduced) extents.push_back(is_reduced ? 1 : x.shape()[axis]);
  }
  const DType dtype = detail::floating_dtype(x);
  if (x.size() == 0) return full(extents, NAN, dtype, stream);
  order.insert(order.end(), axes.begin(), axes.end());

  const Tensor rows = sort(x.permute(order).reshape({-1, over.count()}));
  const bool has_nans = graph::is_floating(x.dtype());
  const Tensor last = has_nans && nans == Nans::skip
                          ? maximum(sum(!isnan(rows), 1, keepdims) - 1, 0)
                          : full({}, over.count() - 1, stream);
  const DType real =
      detail::holds_exactly(dtype, x) ? graph::widen_half(dtype) : detail::widest_real(stream);
  Tensor found = interpolated(find_share(rows, last, share.reshape({share.size()}), real), real);
  // A sort puts NaNs last.
  if (has_nans && nans == Nans::spread) found = where(isnan(rows(Slice{}, Slice{-1})), NAN, found);
  return found.astype(dtype).transpose().reshape(extents);
}

}  // namespace

Tensor quantile(const Tensor& x, const Operand& q, KeepDims keep) {
  return quantile(x, q, detail::all_axes(x), keep);
}
Tensor median(const Tensor& x, KeepDims keep) { return median(x, detail::all_axes(x), keep); }
Tensor nanquantile(const Tensor& x, const Operand& q, KeepDims keep) {
  return nanquantile(x, q, detail::all_axes(x), keep);
}
Tensor nanmedian(const Tensor& x, KeepDims keep) { return nanmedian(x, detail::all_axes(x), keep); }

Tensor quantile(const Tensor& x, const Operand& q, const Axes& axes, KeepDims keep) {
  return quantile_of("quantile", x, q, axes, keep, Nans::spread);
}

Tensor median(const Tensor& x, const Axes& axes, KeepDims keep) {
  return quantile_of("median", x, 0.5, axes, keep, Nans::spread);
}

Tensor nanquantile(const Tensor& x, const Operand& q, const Axes& axes, KeepDims keep) {
  return quantile_of("nanquantile", x, q, axes, keep, Nans::skip);
}

Tensor nanmedian(const Tensor& x, const Axes& axes, KeepDims keep) {
  return quantile_of("nanmedian", x, 0.5, axes, keep, Nans::skip);
}

}  // namespace clade
