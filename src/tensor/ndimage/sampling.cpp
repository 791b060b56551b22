#include "tensor/ndimage/sampling.hpp"

#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>

#include <algorithm>

#include "graph/promotion.hpp"
#include "graph/views.hpp"
#include "tensor/access.hpp"
#include "tensor/ndimage/neighbourhood.hpp"
#include "tensor/positions.hpp"

namespace clade::ndimage {
namespace {

Tensor modulo(const Tensor& at, double period) { return at - (period * floor(at / period)); }

// Brings a coordinate to within one element of its axis. Where two elements are equally near, the
// side from which it comes decides, so these follow SciPy's cases.
Tensor folded_coordinate(const Tensor& at, std::int64_t extent, Mode mode) {
  const auto size = static_cast<double>(extent);
  if (mode == Mode::grid_constant) return clip(at, -1, size);
  if (mode == Mode::constant || mode == Mode::nearest || extent == 1) return clip(at, 0, size - 1);
  if (mode == Mode::grid_wrap) return modulo(at, size);
  if (mode == Mode::reflect) {
    const Tensor turn = modulo(at, 2 * size);
    return where(turn >= size, (2 * size) - 1 - turn, turn);
  }
  if (mode == Mode::mirror) {
    const Tensor turn = modulo(at, 2 * (size - 1));
    return where(where(at<0, turn> size - 1, turn >= size), (2 * (size - 1)) - turn, turn);
  }
  const Tensor turn = modulo(at, size - 1);
  return where(at < 0, where(turn == 0, size - 1, turn), where(at > size - 1, turn, at));
}

// An element along one axis.
struct Neighbour {
  Tensor index;
  /// Empty if it always is.
  Tensor is_inside{};
};

Neighbour neighbour_at(const Tensor& index, std::int64_t extent, Mode mode) {
  if (mode == Mode::constant || mode == Mode::nearest) return {minimum(index, extent - 1)};
  const Tensor nearest = clip(index, 0, extent - 1);
  if (mode == Mode::grid_constant) return {nearest, nearest == index};
  if (mode == Mode::grid_wrap) return {where(index >= extent, index - extent, index)};
  if (mode == Mode::mirror && extent > 1) return {(2 * nearest) - index};
  return {nearest};
}

class Sampler {
 public:
  Sampler(std::string_view action, const Tensor& x, const SampleOptions& options, bool blends)
      : action_(action),
        x_(x),
        elements_(x.reshape({x.size()})),
        options_(options),
        dtype_(blends ? summing_dtype(x) : x.dtype()) {
    require_cval(action, options.mode(), options.cval(), dtype_);
  }

  Tensor run(const std::vector<Tensor>& coordinates) {
    for (const Tensor& at : coordinates) add_axis(at, x_.shape()[neighbours_.size()]);
    const Tensor values = blend(0, {});
    return is_outside_.has_value() ? where(is_outside_, outside(), values) : values;
  }

 private:
  [[nodiscard]] Tensor outside() const { return full({}, options_.cval(), dtype_, x_.stream()); }

  void add_axis(const Tensor& coordinate, std::int64_t extent) {
    const DType index_dtype = detail::position_dtype(x_.size() + 2);
    std::vector<Neighbour>& neighbours = neighbours_.emplace_back();
    Tensor& weight = weights_.emplace_back();
    if (!graph::is_floating(coordinate.dtype()))
      return neighbours.push_back({coordinate.astype(index_dtype)});
    const Tensor at = folded_coordinate(coordinate, extent, options_.mode());
    if (options_.mode() == Mode::constant)
      is_outside_ = is_outside_.has_value() ? is_outside_ | (at != coordinate) : at != coordinate;
    const Tensor below = floor(at);
    const Tensor index = below.astype(index_dtype);
    if (options_.interpolation() == Interpolation::nearest)
      return neighbours.push_back(
          neighbour_at(index + (at - below >= 0.5), extent, options_.mode()));
    neighbours.push_back(neighbour_at(index, extent, options_.mode()));
    neighbours.push_back(neighbour_at(index + 1, extent, options_.mode()));
    weight = (at - below).astype(graph::part_dtype(dtype_));
  }

  // Interpolates along the axes from `axis` on, at an element of those before it.
  // NOLINTNEXTLINE(misc-no-recursion): it goes as deep as there are axes.
  Tensor blend(std::size_t axis, const Neighbour& outer) const {
    if (axis == neighbours_.size()) {
      const graph::NodePtr places = detail::node_of(outer.index.reshape({-1}));
      Tensor values = detail::derive(x_, graph::gather(detail::node_of(elements_), places, 0))
                          .reshape(outer.index.shape());
      if (dtype_ != x_.dtype()) values = for_summing(action_, values);
      return outer.is_inside.has_value() ? where(outer.is_inside, values, outside()) : values;
    }
    std::vector<Tensor> ends;
    for (const auto& [index, is_inside] : neighbours_[axis]) {
      Neighbour inner{axis == 0 ? index : (outer.index * x_.shape()[axis]) + index,
                      outer.is_inside};
      if (is_inside.has_value())
        inner.is_inside = outer.is_inside.has_value() ? outer.is_inside & is_inside : is_inside;
      ends.push_back(blend(axis + 1, inner));
    }
    if (ends.size() == 1) return ends[0];
    // What has no weight may be NaN or infinite.
    const Tensor& weight = weights_[axis];
    return where(weight == 0, ends[0], (ends[0] * (1 - weight)) + (ends[1] * weight));
  }

  std::string_view action_;
  const Tensor& x_;
  Tensor elements_;
  const SampleOptions& options_;
  DType dtype_;
  /// For each axis: one or two, and the weight of the second.
  std::vector<std::vector<Neighbour>> neighbours_;
  std::vector<Tensor> weights_;
  Tensor is_outside_;
};

}  // namespace

Tensor sample(std::string_view action, const Tensor& x, const std::vector<Tensor>& coordinates,
              const Shape& shape, const SampleOptions& options) {
  constexpr std::ptrdiff_t most_blended_axes = 10;
  if (shape.element_count() == 0) return zeros(shape, x.dtype(), x.stream());
  if (x.rank() == 0 || x.size() == 0)
    throw ShapeError(fmt::format("{}: the input needs an axis and an element, but is {}", action,
                                 to_string(x.shape())));
  const std::ptrdiff_t blended_axes =
      options.interpolation() == Interpolation::linear
          ? std::ranges::count_if(coordinates, graph::is_floating, &Tensor::dtype)
          : 0;
  if (blended_axes > most_blended_axes)
    throw ShapeError(fmt::format("{}: it interpolates linearly along at most {} axes", action,
                                 most_blended_axes));
  Tensor values = Sampler(action, x, options, blended_axes > 0).run(coordinates);
  // As in SciPy, integers are rounded, but a blend of true and false is false.
  if (blended_axes > 0 && !graph::is_floating(x.dtype()))
    values = x.dtype() == DType::boolean ? abs(values) > 0.999999
                                         : trunc(values + copysign(0.5, values));
  return values.astype(x.dtype()).broadcast(shape);
}

}  // namespace clade::ndimage
