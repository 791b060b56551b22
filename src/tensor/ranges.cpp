// Evenly spaced numbers. Integers are worked out in integers, and reals in the widest float.

#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>

#include <fmt/format.h>

#include <cmath>

#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"

namespace clade {
namespace {

Tensor positions(std::int64_t count, const Stream& stream) {
  return detail::TensorAccess::wrap(graph::position({count}), stream);
}

void require_fit(std::string_view action, const Scalar& value, DType dtype) {
  if (!graph::fits(value, dtype)) graph::throw_misfit(action, value, dtype);
}

// Whether the numbers between two whole ones are all of i64, or all of u64.
bool spans_one_integer_dtype(const Scalar& a, const Scalar& b) {
  return (graph::fits(a, DType::i64) && graph::fits(b, DType::i64)) ||
         (graph::fits(a, DType::u64) && graph::fits(b, DType::u64));
}

// A whole number modulo 2^64, in which kernels add and multiply.
std::int64_t as_i64(const Scalar& whole) {
  return static_cast<std::int64_t>(graph::wrapped(whole));
}

double count_steps(const Scalar& start, const Scalar& stop, const Scalar& step) {
  if (step.real() == 0 || std::isnan(start.real() + stop.real() + step.real())) return NAN;
  const bool rising = step.real() > 0;
  if (rising ? graph::compare(stop, start) <= 0 : graph::compare(stop, start) >= 0) return 0;
  if (!spans_one_integer_dtype(start, stop) || !graph::is_whole(step)) {
    const double count = std::ceil((stop.real() - start.real()) / step.real());
    return count == 0 ? 1 : count;  // The start is there, however long the step.
  }
  const auto magnitude = [&](std::uint64_t value) { return rising ? value : 0 - value; };
  const std::uint64_t distance = magnitude(graph::wrapped(stop) - graph::wrapped(start));
  const std::uint64_t count = ((distance - 1) / magnitude(graph::wrapped(step))) + 1;
  return static_cast<double>(count);
}

Tensor whole_range(const Scalar& start, const Scalar& step, std::int64_t count, DType wide,
                   DType dtype, const Stream& stream) {
  const std::uint64_t last =
      graph::wrapped(start) + (graph::wrapped(step) * static_cast<std::uint64_t>(count - 1));
  require_fit("arange", wide == DType::u64 ? Scalar(last) : static_cast<std::int64_t>(last), dtype);
  return (positions(count, stream) * as_i64(step) + as_i64(start)).astype(wide).astype(dtype);
}

// The exact quotients, rounded down as NumPy rounds them.
Tensor integer_linspace(double start, double stop, const Tensor& steps, DType dtype) {
  const std::uint64_t distance = start <= stop ? graph::wrapped(stop) - graph::wrapped(start)
                                               : graph::wrapped(start) - graph::wrapped(stop);
  const auto intervals = static_cast<std::uint64_t>(steps.size() - 1);
  const std::uint64_t rest = distance % intervals;
  if (rest > (UINT64_MAX - intervals) / intervals) {
    throw ShapeError(
        fmt::format("linspace: {} integers are too many for uneven steps", steps.size()));
  }
  const Tensor index = steps.astype(DType::u64);
  const std::uint64_t upwards = start <= stop ? 0 : intervals - 1;
  const Tensor way =
      index * (distance / intervals) + floor_divide(index * rest + upwards, intervals);
  return (start <= stop ? graph::wrapped(start) + way : graph::wrapped(start) - way).astype(dtype);
}

}  // namespace

Tensor arange(Scalar stop, const Stream& stream) { return arange(0, stop, 1, stream); }

Tensor arange(Scalar stop, DType dtype, const Stream& stream) {
  return arange(0, stop, 1, dtype, stream);
}

Tensor arange(Scalar start, Scalar stop, DType dtype, const Stream& stream) {
  return arange(start, stop, 1, dtype, stream);
}

Tensor arange(Scalar start, Scalar stop, const Stream& stream) {
  return arange(start, stop, 1, stream);
}

Tensor arange(Scalar start, Scalar stop, Scalar step, const Stream& stream) {
  const bool has_real = graph::is_floating(start.dtype()) || graph::is_floating(stop.dtype()) ||
                        graph::is_floating(step.dtype());
  return arange(start, stop, step, has_real ? stream.default_float() : DType::i64, stream);
}

Tensor arange(Scalar start, Scalar stop, Scalar step, DType dtype, const Stream& stream) {
  for (const Scalar& number : {start, stop, step}) require_fit("arange", number, DType::f64);
  const double steps = count_steps(start, stop, step);
  if (std::isnan(steps) || steps > 0x1p53) {
    throw ShapeError(
        fmt::format("arange: steps of {} do not lead from {} to {} within 2^53 elements",
                    step.real(), start.real(), stop.real()));
  }
  const auto count = static_cast<std::int64_t>(steps);
  if (count == 0) return zeros({0}, dtype, stream);
  require_fit("arange", start, dtype);
  if (count == 1) return full({1}, start, dtype, stream);

  const Scalar end = graph::is_whole(stop) ? stop : Scalar(std::trunc(stop.real()));
  if (graph::is_whole(step) && spans_one_integer_dtype(start, end)) {
    const bool has_sign = graph::fits(start, DType::i64) && graph::fits(end, DType::i64);
    return whole_range(start, step, count, has_sign ? DType::i64 : DType::u64, dtype, stream);
  }
  require_fit("arange", start.real() + step.real(), dtype);
  require_fit("arange", start.real() + (step.real() * (steps - 1)), dtype);
  return (positions(count, stream).astype(detail::widest_real(stream)) * step + start)
      .astype(dtype);
}

Tensor linspace(double start, double stop, std::int64_t count, const Stream& stream) {
  return linspace(start, stop, count, stream.default_float(), stream);
}

Tensor linspace(double start, double stop, std::int64_t count, Endpoint endpoint,
                const Stream& stream) {
  return linspace(start, stop, count, stream.default_float(), endpoint, stream);
}

Tensor linspace(double start, double stop, std::int64_t count, DType dtype, Endpoint endpoint,
                const Stream& stream) {
  if (endpoint == Endpoint::included) return linspace(start, stop, count, dtype, stream);
  // The end that is left out need not fit.
  const bool is_narrow = graph::is_integer(dtype) && size_of(dtype) < 8;
  const std::int64_t points = graph::checked_element_count({count}) + 1;
  if (is_narrow && count > 0) {
    require_fit("linspace", start, dtype);
    require_fit("linspace", std::floor(stop - ((stop - start) / static_cast<double>(count))),
                dtype);
  }
  return linspace(start, stop, points, is_narrow ? DType::i64 : dtype, stream)
      .slice(0, 0, count)
      .astype(dtype);
}

Tensor linspace(double start, double stop, std::int64_t count, DType dtype, const Stream& stream) {
  const Tensor steps = positions(count, stream);
  require_fit("linspace", start, dtype);
  if (count <= 1) return full({count}, start, dtype, stream);
  require_fit("linspace", stop, dtype);
  if (graph::is_integer(dtype)) return integer_linspace(start, stop, steps, dtype);

  const auto intervals = static_cast<double>(count - 1);
  double step = (stop - start) / intervals;
  if (std::isinf(step)) step = (stop / intervals) - (start / intervals);
  // Two ends need no step, which might not fit.
  if (count == 2) step = 0;
  // Each half counts from its own end, so that both ends are exact.
  const DType real = detail::widest_real(stream);
  const Tensor is_early = steps <= (count - 1) / 2;
  const Tensor from_end = where(is_early, steps, steps - (count - 1)).astype(real);
  const Tensor end = where(is_early, full({}, start, real, stream), stop);
  return (end + from_end * step).astype(dtype);
}

}  // namespace clade
