#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/fft.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "tensor/along_axis.hpp"
#include "tensor/fft/axis.hpp"
#include "tensor/operands.hpp"

namespace clade::fft {
namespace {

using detail::AxisTransform;

constexpr std::int64_t max_length = std::int64_t{1} << 30;

// One of the public functions.
struct Function {
  std::string_view name;
  bool has_one_axis = false;
  bool is_real = false;
  bool is_inverse = false;
};

Axes axes_to_transform(const Function& function, const Tensor& x, const Options& options) {
  const std::size_t usual = function.has_one_axis ? 1 : x.rank();
  const std::size_t count = options.shape() ? options.shape()->size() : usual;
  graph::ListBuilder<Axes> last;
  for (auto axis = -static_cast<std::int64_t>(count); axis < 0; ++axis) last.append(axis);
  const Axes axes = options.axes().value_or(last);
  static_cast<void>(graph::resolve_axes(function.name, axes, x.shape()));
  if (function.has_one_axis && axes.size() != 1) {
    throw ShapeError(
        fmt::format("{}: it transforms one axis, but got {}; use fftn or rfftn for several",
                    function.name, axes.size()));
  }
  if (function.is_real && axes.empty())
    throw ShapeError(fmt::format("{}: it needs at least one axis", function.name));
  if (options.shape() && count != axes.size()) {
    throw ShapeError(fmt::format("{}: axes {} need one length each, but got {}", function.name,
                                 to_string(axes), to_string(*options.shape())));
  }
  return axes;
}

// The transform along each axis, in order. An inverse takes the opposite order, so that it starts
// on the axis on which a forward transform has ended.
std::vector<AxisTransform> steps_of(const Function& function, const Tensor& x,
                                    const Options& options) {
  const Axes axes = axes_to_transform(function, x, options);
  std::vector<AxisTransform> steps;
  for (std::size_t i = 0; i < axes.size(); ++i) {
    const std::size_t axis = graph::resolve_axis(function.name, axes[i], x.shape());
    const bool is_real = function.is_real && i + 1 == axes.size();
    const std::int64_t extent = x.shape()[axis];
    std::int64_t length = is_real && function.is_inverse ? 2 * (extent - 1) : extent;
    if (options.shape() && (function.has_one_axis || (*options.shape())[i] != -1))
      length = (*options.shape())[i];
    if (length < 1 || length > max_length) {
      throw ShapeError(
          fmt::format("{}: the length must be from 1 to {}, but is {} along axis {} of {}",
                      function.name, max_length, length, axis, to_string(x.shape())));
    }
    const auto points = static_cast<double>(length);
    const bool divides = (options.norm() == Norm::backward) == function.is_inverse;
    steps.push_back({axis, length, is_real, function.is_inverse,
                     options.norm() == Norm::ortho ? 1 / std::sqrt(points)
                     : divides                     ? 1 / points
                                                   : 1});
  }
  if (!function.is_inverse) std::ranges::reverse(steps);
  return steps;
}

Tensor transform(const Function& function, const Tensor& x, const Options& options) {
  const bool takes_reals = function.is_real && !function.is_inverse;
  if (takes_reals && graph::is_complex(x.dtype())) {
    throw ArgumentError(
        fmt::format("{}: the input must be real, but is {}; use fft, or take real(x)",
                    function.name, to_string(x.dtype())));
  }
  Tensor result = detail::widened_to_float(x);
  const DType complex = graph::to_complex(result.dtype());
  const std::vector<AxisTransform> steps = steps_of(function, x, options);
  if (!takes_reals) result = result.astype(complex);
  // Axes are truncated first and padded last, so that no line is transformed in vain.
  const auto taken_by = [](const AxisTransform& step) {
    return step.is_real && step.is_inverse ? (step.length / 2) + 1 : step.length;
  };
  for (const AxisTransform& step : steps)
    result = detail::resized(result, step.axis, std::min(taken_by(step), x.shape()[step.axis]));
  for (const AxisTransform& step : steps) {
    const bool gives_half = step.is_real && !step.is_inverse;
    result = result.size() != 0
                 ? detail::transform_axis(detail::resized(result, step.axis, taken_by(step)), step)
                 : zeros(graph::with_extent(result.shape(), step.axis,
                                            gives_half ? (step.length / 2) + 1 : step.length),
                         step.is_real && step.is_inverse ? graph::part_dtype(complex) : complex,
                         x.stream());
  }
  return result;
}

// A Hermitian transform is a real one in the other direction, on conjugates.
Options with_opposite_norm(Options options) {
  if (options.norm() == Norm::ortho) return options;
  return options.norm(options.norm() == Norm::backward ? Norm::forward : Norm::backward);
}

}  // namespace

Tensor fft(const Tensor& x, const Options& options) {
  return transform({.name = "fft", .has_one_axis = true}, x, options);
}

Tensor ifft(const Tensor& x, const Options& options) {
  return transform({.name = "ifft", .has_one_axis = true, .is_inverse = true}, x, options);
}

Tensor fftn(const Tensor& x, const Options& options) {
  return transform({.name = "fftn"}, x, options);
}

Tensor ifftn(const Tensor& x, const Options& options) {
  return transform({.name = "ifftn", .is_inverse = true}, x, options);
}

Tensor rfft(const Tensor& x, const Options& options) {
  return transform({.name = "rfft", .has_one_axis = true, .is_real = true}, x, options);
}

Tensor irfft(const Tensor& x, const Options& options) {
  return transform({.name = "irfft", .has_one_axis = true, .is_real = true, .is_inverse = true}, x,
                   options);
}

Tensor rfftn(const Tensor& x, const Options& options) {
  return transform({.name = "rfftn", .is_real = true}, x, options);
}

Tensor irfftn(const Tensor& x, const Options& options) {
  return transform({.name = "irfftn", .is_real = true, .is_inverse = true}, x, options);
}

Tensor hfft(const Tensor& x, const Options& options) {
  return transform({.name = "hfft", .has_one_axis = true, .is_real = true, .is_inverse = true},
                   conj(detail::widened_to_float(x)), with_opposite_norm(options));
}

Tensor ihfft(const Tensor& x, const Options& options) {
  return conj(transform({.name = "ihfft", .has_one_axis = true, .is_real = true}, x,
                        with_opposite_norm(options)));
}

}  // namespace clade::fft
