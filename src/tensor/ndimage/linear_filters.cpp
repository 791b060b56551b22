#include <clade/tensor/elementwise.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "tensor/ndimage/neighbourhood.hpp"
#include "tensor/operands.hpp"
#include "tensor/table.hpp"

namespace clade::ndimage {
namespace {

using Weights = std::vector<double>;

// Truncates as C does. A sum that should be whole, as over a flat region, may lie just below that.
Tensor as_result(const Tensor& sums, DType dtype) {
  if (graph::is_floating(dtype) || !graph::is_floating(sums.dtype())) return sums.astype(dtype);
  const Tensor whole = round(sums);
  const bool is_double = sums.dtype() == DType::f64;
  const Tensor slack = (abs(whole) + 256) * (is_double ? 1e-14 : 2e-6);
  const Tensor settled = where(abs(sums - whole) < slack, whole, sums);
  const Tensor wrapped = settled.astype(DType::i64).astype(dtype);
  return dtype == DType::u64 ? where(settled < 0, wrapped, settled.astype(dtype)) : wrapped;
}

// In x's precision, which is f32 or f64.
Tensor weighted_sums(const Tensor& x, std::span<const Reach> reaches, const Tensor& weights,
                     const FilterOptions& options, bool skips_zeros) {
  const auto of_part = [&](Tensor (*part)(const Tensor&), double cval, const Tensor& multipliers) {
    return fold_windows(part(x), reaches, multipliers.astype(graph::part_dtype(x.dtype())),
                        FilterOptions(options).cval(cval), {.skips_zeros = skips_zeros});
  };
  const Scalar& cval = options.cval();
  if (cval.imag() != 0 && !graph::is_complex(x.dtype()))
    throw ArgumentError(
        fmt::format("filter: cval is complex, but the input is {}", to_string(x.dtype())));
  const auto by_reals = [&](const Tensor& multipliers) {
    const Tensor sums = of_part(real, cval.real(), multipliers);
    return graph::is_complex(x.dtype())
               ? make_complex(sums, of_part(imag, cval.imag(), multipliers))
               : sums;
  };
  if (!graph::is_complex(weights.dtype())) return by_reals(weights);
  const Tensor turned = by_reals(imag(weights)).astype(graph::to_complex(x.dtype()));
  return by_reals(real(weights)) + make_complex(-imag(turned), real(turned));
}

Tensor kernel_tensor(const Weights& kernel, DType real, const Tensor& x) {
  ops::Table table;
  ops::add_to_key(table.key, ops::TableKind::filter_weights, real);
  for (const double weight : kernel) table.key.push_back(std::bit_cast<std::int64_t>(weight));
  table.make = [&] {
    std::vector<std::byte> bytes(kernel.size() * size_of(real));
    for (std::size_t tap = 0; tap < kernel.size(); ++tap)
      graph::store_element(kernel[tap], real, &bytes[tap * size_of(real)]);
    return bytes;
  };
  return detail::table_tensor(table, real, x);
}

// As in SciPy, integers are truncated after each axis.
Tensor correlate_separably(std::string_view action, const Tensor& x, std::span<const Reach> reaches,
                           const std::vector<Weights>& kernels, const FilterOptions& options,
                           bool averages = false) {
  if (x.size() == 0) return x;
  Tensor result = x;
  for (std::size_t pass = 0; pass < reaches.size(); ++pass) {
    const Tensor values = for_summing(action, result);
    const Tensor weights = kernel_tensor(kernels[pass], graph::part_dtype(values.dtype()), x);
    const Tensor sums = weighted_sums(values, reaches.subspan(pass, 1), weights, options, false);
    result = as_result(averages ? sums / reaches[pass].size : sums, graph::widen_half(x.dtype()));
  }
  return result.astype(x.dtype());
}

// The weights that correlate a signal with a derivative of the Gaussian. That is the Gaussian times
// a Hermite polynomial, which follows from the two before it.
Weights gaussian_weights(double sigma, std::int64_t order, std::int64_t radius) {
  Weights weights;
  double total = 0;
  for (std::int64_t step = -radius; step <= radius; ++step) {
    const double at = static_cast<double>(step) / sigma;
    double polynomial = 1;
    double previous = 0;
    for (std::int64_t done = 0; done < order; ++done) {
      previous = std::exchange(
          polynomial, ((at * polynomial) - (static_cast<double>(done) * previous / sigma)) / sigma);
    }
    total += std::exp(-0.5 * at * at);
    weights.push_back(polynomial * std::exp(-0.5 * at * at));
  }
  for (double& weight : weights) weight /= total;
  return weights;
}

Tensor correlate_with(std::string_view action, const Tensor& x, const Tensor& weights,
                      const FilterOptions& options, bool is_flipped) {
  require_filter_rank(action, "the weights", weights, x, options);
  static_cast<void>(detail::common_stream(action, std::array<Operand, 2>{x, weights}));
  const std::vector<Reach> reaches = reaches_of(action, x, weights.shape(), options, is_flipped);
  const bool turns_complex = graph::is_complex(weights.dtype());
  const DType dtype = summing_dtype(x);
  const DType given = turns_complex ? graph::to_complex(dtype) : x.dtype();
  if (x.size() == 0) return x.astype(given);
  const Tensor multipliers = is_flipped ? weights.flip() : turns_complex ? conj(weights) : weights;
  return as_result(weighted_sums(for_summing(action, x), reaches, multipliers, options, true),
                   given);
}

}  // namespace

Tensor correlate(const Tensor& x, const Tensor& weights, const FilterOptions& options) {
  return correlate_with("correlate", x, weights, options, false);
}

Tensor convolve(const Tensor& x, const Tensor& weights, const FilterOptions& options) {
  return correlate_with("convolve", x, weights, options, true);
}

Tensor gaussian_filter(const Tensor& x, const PerAxis& sigma, const FilterOptions& options,
                       const Offsets& order, double truncate) {
  constexpr std::string_view action = "gaussian_filter";
  constexpr double most_radius = 1e6;
  constexpr std::int64_t most_order = 64;
  const std::size_t rank = filtered_axes(action, x, options).size();
  const std::vector<double> sigmas = for_each_axis(action, "sigma", sigma.values(), rank);
  const std::vector<std::int64_t> orders = for_each_axis(action, "the order", order, rank);
  std::vector<std::int64_t> sizes;
  for (std::size_t i = 0; i < rank; ++i) {
    const bool is_valid = sigmas[i] >= 0 && truncate >= 0 && truncate * sigmas[i] <= most_radius &&
                          orders[i] >= 0 && orders[i] <= most_order;
    if (!is_valid) {
      throw ArgumentError(
          fmt::format("{}: sigma and truncate must not be negative, their product at most {} and "
                      "the order from "
                      "0 to {}, but they are {}, {} and {}",
                      action, most_radius, most_order, sigmas[i], truncate, orders[i]));
    }
    sizes.push_back((2 * std::llround(truncate * sigmas[i])) + 1);
  }
  const std::vector<Reach> all = reaches_of(action, x, sizes, options);
  std::vector<Reach> reaches;
  std::vector<Weights> kernels;
  for (std::size_t i = 0; i < rank; ++i) {
    if (sigmas[i] <= 1e-15) continue;
    reaches.push_back(all[i]);
    kernels.push_back(gaussian_weights(sigmas[i], orders[i], sizes[i] / 2));
  }
  return correlate_separably(action, x, reaches, kernels, options);
}

Tensor sobel(const Tensor& x, std::int64_t axis, const FilterOptions& options) {
  std::vector<Reach> reaches = reaches_of("sobel", x, {3}, options);
  const auto derived = std::ranges::find(
      reaches, static_cast<std::int64_t>(graph::resolve_axis("sobel", axis, x.shape())),
      &Reach::axis);
  if (derived == reaches.end())
    throw ArgumentError(fmt::format("sobel: axis {} is not among those that are filtered", axis));
  std::rotate(reaches.begin(), derived, derived + 1);
  std::vector<Weights> kernels(reaches.size(), {1, 2, 1});
  kernels.front() = {-1, 0, 1};
  return correlate_separably("sobel", x, reaches, kernels, options);
}

Tensor uniform_filter(const Tensor& x, const Shape& size, const FilterOptions& options) {
  std::vector<Reach> reaches = reaches_of("uniform_filter", x, size, options);
  std::erase_if(reaches, [](const Reach& reach) { return reach.size == 1; });
  std::vector<Weights> kernels;
  kernels.reserve(reaches.size());
  // A float's sum could overflow, where its mean does not.
  const bool sums_exactly = !graph::is_floating(x.dtype());
  for (const Reach& reach : reaches)
    kernels.emplace_back(reach.size, sums_exactly ? 1 : 1 / static_cast<double>(reach.size));
  return correlate_separably("uniform_filter", x, reaches, kernels, options, sums_exactly);
}

}  // namespace clade::ndimage
