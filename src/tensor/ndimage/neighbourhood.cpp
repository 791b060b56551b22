#include "tensor/ndimage/neighbourhood.hpp"

#include <clade/tensor/eval.hpp>

#include <algorithm>
#include <numeric>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/recording.hpp"

namespace clade::ndimage {
namespace {

std::optional<PadMode> padding_of(Mode mode) {
  switch (mode) {
    case Mode::reflect: return PadMode::symmetric;
    case Mode::mirror: return PadMode::reflect;
    case Mode::nearest: return PadMode::edge;
    case Mode::wrap:
    case Mode::grid_wrap: return PadMode::wrap;
    case Mode::constant:
    case Mode::grid_constant: break;
  }
  return std::nullopt;
}

ops::Filter::Border border_of(PadMode mode) {
  using enum ops::Filter::Border;
  switch (mode) {
    case PadMode::edge: return edge;
    case PadMode::reflect: return reflect;
    case PadMode::symmetric: return symmetric;
    case PadMode::wrap: break;
  }
  return wrap;
}

// Gives the shape that the kernels take, and sets the filter's for it. There is a reach for each
// axis.
std::vector<std::int64_t> merge_axes(const Shape& shape, std::span<const Reach> reaches,
                                     ops::Filter::Settings& settings) {
  // Neighbouring axes that are not filtered become one.
  std::vector<std::int64_t> extents{1};
  std::vector<Reach> merged(1);
  for (std::size_t axis = 0; axis < shape.rank(); ++axis) {
    if (reaches[axis].size > 1 || merged.back().size > 1) {
      extents.push_back(1);
      merged.push_back(reaches[axis]);
    }
    extents.back() *= shape[axis];
  }
  // A few channels join the last filtered axis.
  if (merged.size() > 2 && merged.back().size == 1 &&
      extents.back() <= ops::Filter::most_dilation) {
    settings.dilation = extents.back();
    extents.pop_back();
    merged.pop_back();
    extents.back() *= settings.dilation;
  }
  if (merged.size() == 1) {
    extents.insert(extents.begin(), 1);
    merged.emplace_back();
  }
  for (const Reach& reach : merged) {
    settings.sizes.push_back(reach.size);
    settings.before.push_back(reach.before);
  }
  return extents;
}

}  // namespace
std::vector<std::int64_t> filtered_axes(std::string_view action, const Tensor& x,
                                        const FilterOptions& options) {
  const Axes given = options.axes().value_or(detail::all_axes(x));
  static_cast<void>(graph::resolve_axes(action, given, x.shape()));
  std::vector<std::int64_t> axes;
  for (const std::int64_t axis : given)
    axes.push_back(static_cast<std::int64_t>(graph::resolve_axis(action, axis, x.shape())));
  return axes;
}

void require_filter_rank(std::string_view action, std::string_view name, const Tensor& filter,
                         const Tensor& x, const FilterOptions& options) {
  const std::size_t rank = filtered_axes(action, x, options).size();
  if (filter.rank() == rank) return;
  throw ShapeError(fmt::format("{}: {} {} must have one axis for each of the {} that are filtered",
                               action, name, to_string(filter.shape()), rank));
}

std::vector<Reach> reaches_of(std::string_view action, const Tensor& x, const Shape& size,
                              const FilterOptions& options, bool is_flipped) {
  constexpr std::int64_t most_size = std::int64_t{1} << 24;
  const std::vector<std::int64_t> axes = filtered_axes(action, x, options);
  const std::vector<std::int64_t> sizes = for_each_axis(action, "the size", size, axes.size());
  const std::vector<std::int64_t> origins =
      for_each_axis(action, "the origin", options.origin(), axes.size());
  std::vector<Reach> reaches;
  for (std::size_t i = 0; i < axes.size(); ++i) {
    if (sizes[i] < 1 || sizes[i] > most_size) {
      throw ShapeError(fmt::format("{}: a filter's extents must be from 1 to {}, but are {}",
                                   action, most_size, to_string(size)));
    }
    if (origins[i] < -(sizes[i] / 2) || origins[i] > (sizes[i] - 1) / 2) {
      throw ArgumentError(fmt::format("{}: origin {} lies outside a filter of size {}", action,
                                      origins[i], sizes[i]));
    }
    const std::int64_t before = (sizes[i] / 2) + origins[i];
    reaches.push_back({axes[i], sizes[i], is_flipped ? sizes[i] - 1 - before : before});
  }
  return reaches;
}

Tensor with_borders(const Tensor& x, std::span<const Reach> reaches, const FilterOptions& options) {
  std::vector<std::int64_t> before(x.rank());
  std::vector<std::int64_t> after(x.rank());
  for (const Reach& reach : reaches) {
    before[reach.axis] = reach.before;
    after[reach.axis] = reach.size - 1 - reach.before;
  }
  const std::optional<PadMode> mode = padding_of(options.mode());
  return mode ? x.pad(before, after, *mode) : x.pad(before, after, options.cval());
}

Tensor windows_of(Tensor padded, std::span<const Reach> reaches) {
  for (const Reach& reach : reaches) padded = padded.windows(reach.axis, reach.size);
  return padded;
}

Tensor fold_windows(const Tensor& x, std::span<const Reach> reaches, const Tensor& weights,
                    const std::optional<FilterOptions>& options, ops::Filter::Settings settings) {
  // The kernels handle a border themselves if it is no wider than its axis. Any other is padded
  // first.
  const std::optional<PadMode> mode = options ? padding_of(options->mode()) : std::nullopt;
  const bool is_padded = !mode || std::ranges::any_of(reaches, [&](const Reach& reach) {
    return reach.size > x.shape()[reach.axis];
  });
  const Tensor input = options && is_padded ? with_borders(x, reaches, *options) : x;
  if (mode && !is_padded) settings.border = border_of(*mode);
  std::vector<Reach> all(x.rank());
  graph::ListBuilder<Shape> result(input.shape());
  for (const auto& [axis, size, before] : reaches) {
    all[axis] = {axis, size, is_padded ? 0 : before};
    if (is_padded) result.entry(axis) -= size - 1;
  }
  std::vector<std::int64_t> extents = merge_axes(input.shape(), all, settings);
  if (extents.size() > ops::Filter::most_axes ||
      Shape(settings.sizes).element_count() > INT32_MAX) {
    throw ShapeError(
        fmt::format("filter: a window of {} has too many taps or axes; the limits "
                    "are {} taps and {} axes",
                    to_string(Shape(settings.sizes)), INT32_MAX, ops::Filter::most_axes));
  }
  std::vector<graph::NodePtr> operands{detail::node_of(input.reshape(extents))};
  for (std::size_t axis = 0; is_padded && axis < extents.size(); ++axis)
    extents[axis] -=
        (settings.sizes[axis] - 1) * (axis + 1 == extents.size() ? settings.dilation : 1);
  if (weights.has_value()) {
    std::vector<std::int64_t> order(reaches.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::int64_t i) { return reaches[i].axis; });
    operands.push_back(detail::node_of(fusion_barrier(weights.permute(order))));
  }
  Tensor folded = detail::derive(x, graph::call(std::make_shared<const ops::Filter>(settings),
                                                std::move(operands), x.dtype(), extents))
                      .reshape(result);
  if (settings.fold != ops::Filter::Fold::sum ||
      !(detail::is_recorded(x) || detail::is_recorded(weights)))
    return folded;
  return detail::recorded("correlate", {options ? with_borders(x, reaches, *options) : x, weights},
                          folded,
                          Correlation{{reaches.begin(), reaches.end()}, settings.skips_zeros});
}

void require_cval(std::string_view action, Mode mode, const Scalar& cval, DType dtype) {
  if (!padding_of(mode) && !graph::fits(cval, dtype)) graph::throw_misfit(action, cval, dtype);
}

Tensor for_summing(std::string_view action, const Tensor& x) {
  Tensor converted = x.astype(summing_dtype(x));
  if (converted.dtype() != DType::f32 || detail::holds_exactly(DType::f32, x)) return converted;
  const auto complain = [action = std::string(action)](const Scalar& number) {
    throw Unsupported(
        fmt::format("{}: the device has no doubles, and f32 would round {}; to accept that, use "
                    "astype(DType::f32)",
                    action, graph::to_text(number)));
  };
  return detail::checked(converted, converted != x, x, complain);
}

DType summing_dtype(const Tensor& x) {
  return graph::is_floating(x.dtype()) ? graph::widen_half(x.dtype())
                                       : detail::widest_real(x.stream());
}

}  // namespace clade::ndimage
