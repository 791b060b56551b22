#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/fft.hpp>
#include <clade/tensor/rearranging.hpp>

#include <fmt/format.h>

#include <cmath>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "tensor/access.hpp"
#include "tensor/operands.hpp"

namespace clade::fft {
namespace {

void require_sampling(std::string_view action, std::int64_t size, double spacing, DType dtype) {
  if (size < 1)
    throw ShapeError(fmt::format("{}: the size must be positive, but is {}", action, size));
  if (spacing == 0 || !std::isfinite(spacing))
    throw ArgumentError(
        fmt::format("{}: the spacing must be finite and not 0, but is {}", action, spacing));
  detail::require_real_float(action, dtype);
}

Tensor frequencies_of(const Tensor& bins, std::int64_t size, double spacing, DType dtype) {
  return (bins.astype(graph::widen_half(dtype)) / (static_cast<double>(size) * spacing))
      .astype(dtype);
}

// Unlike `roll`, this reads its input in one place, which lets it join a transform's kernel.
Tensor shifted_by_half(std::string_view action, Tensor x, const Axes& axes, bool is_inverse) {
  const graph::ReducedAxes chosen = graph::resolve_axes(action, axes, x.shape());
  for (std::size_t axis = 0; axis < x.rank(); ++axis) {
    const std::int64_t extent = x.shape()[axis];
    if (!chosen.contains(axis) || extent < 2) continue;
    const std::int64_t start = (extent + (is_inverse ? 0 : 1)) / 2;
    std::vector<std::int64_t> twice(x.rank(), 1);
    twice[axis] = 2;
    x = tile(x, twice).slice(static_cast<std::int64_t>(axis), start, start + extent);
  }
  return x;
}

}  // namespace

Tensor fftfreq(std::int64_t size, double spacing, const Stream& stream) {
  return fftfreq(size, spacing, stream.default_float(), stream);
}

Tensor fftfreq(std::int64_t size, double spacing, DType dtype, const Stream& stream) {
  require_sampling("fftfreq", size, spacing, dtype);
  const Tensor bins = arange(size, stream);
  return frequencies_of(where(bins < (size + 1) / 2, bins, bins - size), size, spacing, dtype);
}

Tensor rfftfreq(std::int64_t size, double spacing, const Stream& stream) {
  return rfftfreq(size, spacing, stream.default_float(), stream);
}

Tensor rfftfreq(std::int64_t size, double spacing, DType dtype, const Stream& stream) {
  require_sampling("rfftfreq", size, spacing, dtype);
  return frequencies_of(arange((size / 2) + 1, stream), size, spacing, dtype);
}

Tensor fftshift(const Tensor& x) { return fftshift(x, detail::all_axes(x)); }

Tensor fftshift(const Tensor& x, const Axes& axes) {
  return shifted_by_half("fftshift", x, axes, false);
}

Tensor ifftshift(const Tensor& x) { return ifftshift(x, detail::all_axes(x)); }

Tensor ifftshift(const Tensor& x, const Axes& axes) {
  return shifted_by_half("ifftshift", x, axes, true);
}

}  // namespace clade::fft
