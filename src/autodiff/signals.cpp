// Fourier transforms and image filters.

#include <array>
#include <numeric>

#include "autodiff/rules.hpp"
#include "ops/fft/operation.hpp"
#include "tensor/fft/axis.hpp"
#include "tensor/ndimage/neighbourhood.hpp"

namespace clade::autodiff {
namespace {

// The adjoint is the opposite transform. In a real one, each bin but the ends stands for two.
void through_fourier(const Backward& step) {
  const auto [length, is_real, is_inverse, scale] =
      operation_of<ops::fft::Fourier>(step).transform();
  const detail::AxisTransform opposite{1, is_real ? 2 * length : length, is_real, !is_inverse,
                                       scale};
  if (!is_real) return step.add(0, detail::transform_axis(step.cotangent(), opposite));
  const auto weighted = [last = length](const Tensor& bins, double weight) {
    const Tensor bin = positions_along(bins, 1);
    return where(bin == 0 || bin == last, bins, bins * weight);
  };
  step.add(0, is_inverse ? weighted(detail::transform_axis(step.cotangent(), opposite), 2)
                         : detail::transform_axis(weighted(step.cotangent(), 0.5), opposite));
}

// The axes from `first` up to `end`.
std::vector<std::int64_t> axes_between(std::size_t first, std::size_t end) {
  std::vector<std::int64_t> axes(end - first);
  std::iota(axes.begin(), axes.end(), first);
  return axes;
}

void through_correlate(const Backward& step) {
  const auto& [reaches, skips_zeros] = step.settings<ndimage::Correlation>();
  const Tensor cotangent = step.cotangent();
  if (step.wants(0)) {
    std::vector<std::int64_t> margins(cotangent.rank());
    for (const ndimage::Reach& reach : reaches) margins[reach.axis] = reach.size - 1;
    step.add(0,
             ndimage::fold_windows(cotangent.pad(margins, margins), reaches, step.input(1).flip(),
                                   std::nullopt, {.skips_zeros = skips_zeros}));
  }
  if (!step.wants(1)) return;
  const Tensor windows = ndimage::windows_of(step.input(), reaches);
  const Tensor terms =
      chain(cotangent.expand_dims(axes_between(cotangent.rank(), windows.rank())), windows);
  step.add(1, sum(terms, axes_between(0, cotangent.rank())));
}

// The inputs are the windows, and perhaps a footprint.
void through_rank_filter(const Backward& step) {
  const Tensor windows = step.input();
  const Axes taps = axes_between(step.node().shape().rank(), windows.rank());
  step.add(0, share_among_equals(windows, step.output().expand_dims(taps),
                                 step.cotangent().expand_dims(taps), taps, step.input(1)));
}

constexpr auto rules_of_signals = std::to_array<Rule>({
    {"fft", through_fourier},
    {"ifft", through_fourier},
    {"rfft", through_fourier},
    {"irfft", through_fourier},
    {"correlate", through_correlate},
    {"rank_filter", through_rank_filter},
});

}  // namespace

std::span<const Rule> signal_rules() { return rules_of_signals; }

}  // namespace clade::autodiff
