#include <clade/tensor/combine.hpp>
#include <clade/tensor/creation.hpp>
#include <clade/tensor/differences.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/indexing.hpp>
#include <clade/tensor/reductions.hpp>
#include <clade/tensor/sorting.hpp>

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"

namespace clade {
namespace {

// `a - b` as a float. Integers are subtracted before they are rounded, and do not wrap.
Tensor float_difference(const Operand& a, const Operand& b, DType real) {
  const DType common = detail::common_dtype("subtract", std::array{a, b});
  const auto fits = [&](const Operand& each) {
    return detail::TensorAccess::tensor(each) != nullptr ||
           graph::fits(detail::TensorAccess::scalar(each), common);
  };
  if (graph::is_floating(common) || !fits(a) || !fits(b)) {
    const DType wide = graph::promote(common, real);
    const Stream& stream = detail::common_stream("subtract", std::array{a, b});
    const auto widened = [&](const Operand& each) {
      return detail::TensorAccess::wrap(detail::to_node("subtract", each, wide), stream);
    };
    return subtract(widened(a), widened(b));
  }
  const Tensor distance =
      (maximum(a, b).astype(DType::u64) - minimum(a, b).astype(DType::u64)).astype(real);
  return where(less(a, b), -distance, distance);
}

// The element before each one along an axis, and the one after. At the ends they repeat.
std::array<Tensor, 2> neighbours_along(const Tensor& x, std::size_t axis) {
  std::vector<std::int64_t> widths(x.rank());
  widths[axis] = 1;
  const Tensor padded = x.pad(widths, widths, PadMode::edge);
  const auto along = static_cast<std::int64_t>(axis);
  return {padded.slice(along, 0, -2), padded.slice(along, 2, INT64_MAX)};
}

}  // namespace

Tensor diff(const Tensor& x, std::int64_t axis, std::int64_t n, const Tensor& prepend,
            const Tensor& append) {
  const std::size_t along = graph::resolve_axis("diff", axis, x.shape());
  if (n < 0) throw ArgumentError(fmt::format("diff: n must be at least 0, but is {}", n));
  std::vector<Tensor> parts;
  for (const Tensor& each : {prepend, x, append}) {
    if (!each.has_value()) continue;
    parts.push_back(each.rank() == 0 ? each.broadcast(graph::with_extent(x.shape(), along, 1))
                                     : each);
  }
  Tensor result = concatenate(parts, axis);
  for (; n > 0 && result.shape()[along] > 0; --n) {
    const Tensor later = result.slice(axis, 1, INT64_MAX);
    const Tensor earlier = result.slice(axis, 0, -1);
    result = result.dtype() == DType::boolean ? later != earlier : later - earlier;
  }
  return result;
}

Tensor gradient(const Tensor& x) {
  if (x.rank() != 1)
    throw ShapeError(
        fmt::format("gradient: shape {} is no vector, so name an axis", to_string(x.shape())));
  return gradient(x, 0);
}

Tensor gradient(const Tensor& x, std::int64_t axis, const Operand& spacing) {
  const std::size_t along = graph::resolve_axis("gradient", axis, x.shape());
  const std::int64_t count = x.shape()[along];
  const Tensor* coordinates = detail::TensorAccess::tensor(spacing);
  const bool is_even = coordinates == nullptr || coordinates->rank() == 0;
  if (count < 2 || (!is_even && coordinates->shape() != Shape{count})) {
    throw ShapeError(
        fmt::format("gradient: axis {} of shape {} needs at least two elements, and any "
                    "coordinates one for each",
                    axis, to_string(x.shape())));
  }
  const DType dtype = detail::floating_dtype(x);
  const DType real = graph::working_real(dtype);
  const Shape along_axis = graph::vector_shape(x.rank(), along, count);
  const Tensor position = arange(count, x.stream()).reshape(along_axis);
  const Tensor is_end = position == 0 || position == count - 1;
  const Tensor samples = detail::widen_half(x);
  const auto [before, after] = neighbours_along(samples, along);
  const Tensor rise = float_difference(after, before, real);
  if (is_even) {
    const Tensor each_step = where(is_end, rise, rise * 0.5);
    const bool is_unit = coordinates == nullptr &&
                         detail::TensorAccess::scalar(spacing).real() == 1 &&
                         detail::TensorAccess::scalar(spacing).imag() == 0;
    return (is_unit ? each_step : each_step / spacing).astype(dtype);
  }

  // The slopes on the two sides, each weighted by the length of the other.
  const Tensor places = detail::widen_half(*coordinates).reshape(along_axis);
  const auto [earlier, later] = neighbours_along(places, along);
  const Tensor behind = float_difference(places, earlier, real);
  const Tensor ahead = float_difference(later, places, real);
  const Tensor weighted = float_difference(samples, before, real) * (ahead / behind) +
                          float_difference(after, samples, real) * (behind / ahead);
  return (where(is_end, rise, weighted) / (behind + ahead)).astype(dtype);
}

Tensor interp(const Operand& x, const Tensor& xp, const Tensor& fp, std::optional<Scalar> left,
              std::optional<Scalar> right) {
  constexpr std::string_view action = "interp";
  const std::array<Operand, 3> operands{x, xp, fp};
  const Stream& stream = detail::common_stream(action, operands);
  if (xp.rank() != 1 || xp.size() == 0 || fp.shape() != xp.shape()) {
    throw ShapeError(
        fmt::format("interp: xp and fp must be vectors of one length, not empty, but are {} and {}",
                    to_string(xp.shape()), to_string(fp.shape())));
  }
  const DType dtype = detail::floating_dtype(detail::common_dtype(action, operands), stream);
  const DType real = graph::working_real(dtype);
  const Tensor points = detail::widen_half(xp);
  const Tensor values = fp.astype(graph::is_complex(fp.dtype()) ? dtype : real);
  const Tensor after = searchsorted(points, x, Side::right);
  const auto ends = [&](const Tensor& of) {
    return std::array{take(of, after - 1, OutOfRange::clamp), take(of, after, OutOfRange::clamp)};
  };
  const auto [x0, x1] = ends(points);
  const auto [f0, f1] = ends(values);
  const Tensor share = float_difference(x, x0, real) / float_difference(x1, x0, real);
  Tensor result = where(x0 == x1 || equal(x, x0) || f0 == f1, f0, f0 + (f1 - f0) * share);
  result = where(not_equal(x, x0) && !(less(x, x0) || less(x0, x)), NAN, result);
  if (left) result = where(less(x, points(0)), *left, result);
  if (right) result = where(less(points(-1), x), *right, result);
  const Tensor later = points(Slice{1});
  const Tensor descends = !(points(Slice{{}, -1}) <= later);
  if (xp.size() == 1) return result.astype(dtype);
  return detail::checked(result, any(descends), argmax(descends) + 1,
                         [](const Scalar& position) {
                           throw ArgumentError(
                               fmt::format("interp: xp must ascend, but does not at position {}",
                                           graph::to_text(position)));
                         })
      .astype(dtype);
}

}  // namespace clade
