#include <clade/tensor/stft.hpp>

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "ops/fft/roots.hpp"
#include "tensor/operands.hpp"

namespace clade::fft {
namespace {

// The weight of each harmonic in a sum of cosines.
std::array<double, 4> harmonics_of(Window kind) {
  switch (kind) {
    case Window::hamming: return {0.54, -0.46};
    case Window::blackman: return {0.42, -0.5, 0.08};
    case Window::blackmanharris: return {0.35875, -0.48829, 0.14128, -0.01168};
    default: return {0.5, -0.5};
  }
}

double window_at(Window kind, std::int64_t point, std::int64_t period) {
  if (kind == Window::bartlett)
    return 1 - (static_cast<double>(std::abs((2 * point) - period)) / static_cast<double>(period));
  double sum = 0;
  std::int64_t harmonic = 0;
  for (const double weight : harmonics_of(kind))
    sum += weight * ops::fft::root_of_unity(harmonic++ * point, period).real();
  return sum;
}

}  // namespace

Tensor window(Window kind, std::int64_t size, Symmetry symmetry, const Stream& stream) {
  return window(kind, size, symmetry, stream.default_float(), stream);
}

// A window is uploaded as data, since a formula would compute its cosines again for each frame.
Tensor window(Window kind, std::int64_t size, Symmetry symmetry, DType dtype,
              const Stream& stream) {
  constexpr std::int64_t most_points = std::int64_t{1} << 30;
  if (size < 0 || size > most_points)
    throw ShapeError(
        fmt::format("window: the size must be from 0 to {}, but is {}", most_points, size));
  detail::require_real_float("window", dtype);
  const std::int64_t period = symmetry == Symmetry::periodic ? size : size - 1;
  std::vector<double> values(size, 1);
  for (std::int64_t point = 0; size > 1 && point < size; ++point)
    values[point] = window_at(kind, point, period);
  if (dtype == DType::f64) return Tensor::from(values, stream);
  return Tensor::from(std::vector<float>(values.begin(), values.end()), stream).astype(dtype);
}

}  // namespace clade::fft
