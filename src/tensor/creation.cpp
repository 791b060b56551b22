#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>

#include <fmt/format.h>

#include <cmath>

#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "tensor/access.hpp"

namespace clade {
namespace {

using detail::TensorAccess;

Tensor positions(std::int64_t count, const Stream& stream) {
  return TensorAccess::wrap(graph::position({count}), stream);
}

bool are_integers(const Scalar& start, const Scalar& stop, const Scalar& step) {
  return !graph::is_floating(start.dtype()) && !graph::is_floating(stop.dtype()) &&
         !graph::is_floating(step.dtype());
}

// Unsigned arithmetic holds the distance between any two 64-bit integers.
double count_steps(const Scalar& start, const Scalar& stop, const Scalar& step) {
  if (!are_integers(start, stop, step))
    return std::ceil((stop.real() - start.real()) / step.real());
  const bool rising = step.integer() > 0;
  if (rising ? stop.integer() <= start.integer() : stop.integer() >= start.integer()) return 0;
  const auto magnitude = [&](std::uint64_t value) { return rising ? value : 0 - value; };
  const std::uint64_t distance =
      magnitude(static_cast<std::uint64_t>(stop.integer()) - start.integer());
  const std::uint64_t count = ((distance - 1) / magnitude(step.integer())) + 1;
  return static_cast<double>(count);
}

}  // namespace

Tensor full(const Shape& shape, Scalar value, const Stream& stream) {
  return full(shape, value, graph::natural_dtype(value), stream);
}

Tensor full(const Shape& shape, Scalar value, DType dtype, const Stream& stream) {
  return TensorAccess::wrap(graph::constant("full", value, dtype, shape), stream);
}

Tensor zeros(const Shape& shape, const Stream& stream) { return full(shape, 0.0F, stream); }

Tensor zeros(const Shape& shape, DType dtype, const Stream& stream) {
  return full(shape, 0, dtype, stream);
}

Tensor ones(const Shape& shape, const Stream& stream) { return full(shape, 1.0F, stream); }

Tensor ones(const Shape& shape, DType dtype, const Stream& stream) {
  return full(shape, 1, dtype, stream);
}

Tensor full_like(const Tensor& model, Scalar value) {
  return full(model.shape(), value, model.dtype(), model.stream());
}

Tensor zeros_like(const Tensor& model) { return full_like(model, 0); }

Tensor ones_like(const Tensor& model) { return full_like(model, 1); }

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
  return arange(start, stop, step, are_integers(start, stop, step) ? DType::i64 : DType::f32,
                stream);
}

Tensor arange(Scalar start, Scalar stop, Scalar step, DType dtype, const Stream& stream) {
  const double count = step.real() == 0 ? NAN : count_steps(start, stop, step);
  if (std::isnan(count) || count > 0x1p53) {
    throw ShapeError(
        fmt::format("arange: steps of {} do not lead from {} to {} within 2^53 elements",
                    step.real(), start.real(), stop.real()));
  }
  const Tensor steps = positions(count > 0 ? static_cast<std::int64_t>(count) : 0, stream);
  const DType working = are_integers(start, stop, step) ? DType::i64 : graph::working_real(dtype);
  return (steps.astype(working) * step + start).astype(dtype);
}

Tensor linspace(double start, double stop, std::int64_t count, const Stream& stream) {
  return linspace(start, stop, count, DType::f32, stream);
}

Tensor linspace(double start, double stop, std::int64_t count, DType dtype, const Stream& stream) {
  const Tensor steps = positions(count, stream);
  const double step = count > 1 ? (stop - start) / static_cast<double>(count - 1) : 0;
  // Each half counts from its own end, so that both ends are exact.
  const Tensor from_start = start + steps.astype(graph::working_real(dtype)) * step;
  const Tensor from_stop = stop - (count - 1 - steps).astype(graph::working_real(dtype)) * step;
  return where(steps <= (count - 1) / 2, from_start, from_stop).astype(dtype);
}

Tensor eye(std::int64_t size, const Stream& stream) { return eye(size, size, stream); }

Tensor eye(std::int64_t rows, std::int64_t columns, const Stream& stream) {
  return eye(rows, columns, DType::f32, stream);
}

Tensor eye(std::int64_t rows, std::int64_t columns, DType dtype, const Stream& stream) {
  return (positions(rows, stream).expand_dims(1) == positions(columns, stream)).astype(dtype);
}

}  // namespace clade
