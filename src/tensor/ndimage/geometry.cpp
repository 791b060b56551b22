// Coordinates are worked out in the widest float, since f32 would be off by a thousandth of an
// element in a large image.

#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/reductions.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "tensor/conversion.hpp"
#include "tensor/ndimage/neighbourhood.hpp"
#include "tensor/ndimage/sampling.hpp"
#include "tensor/operands.hpp"
#include "tensor/positions.hpp"

namespace clade::ndimage {
namespace {

// For each axis, the positions along it.
std::vector<Tensor> open_grid(const Shape& shape, const Stream& stream) {
  std::vector<Tensor> grid;
  grid.reserve(shape.rank());
  for (std::size_t axis = 0; axis < shape.rank(); ++axis) {
    grid.push_back(arange(shape[axis], stream)
                       .astype(detail::position_dtype(shape[axis]))
                       .reshape(graph::vector_shape(shape.rank(), axis, shape[axis])));
  }
  return grid;
}

void require_real(std::string_view action, std::string_view name, const Tensor& tensor) {
  if (graph::is_complex(tensor.dtype()))
    throw ArgumentError(
        fmt::format("{}: {} must be real, not {}", action, name, to_string(tensor.dtype())));
}

// Exact at multiples of 90 degrees.
std::array<double, 2> cosine_and_sine(double degrees) {
  int quarters = 0;
  const double angle = std::remquo(degrees, 90, &quarters) * (std::numbers::pi / 180);
  std::array turned{std::cos(angle), std::sin(angle)};
  for (int quarter = 0; quarter < ((quarters % 4) + 4) % 4; ++quarter)
    turned = {-turned[1], turned[0]};
  return turned;
}

}  // namespace

Tensor map_coordinates(const Tensor& x, const Tensor& coordinates, const SampleOptions& options) {
  require_real("map_coordinates", "the coordinates", coordinates);
  if (coordinates.rank() == 0 || std::cmp_not_equal(coordinates.shape()[0], x.rank())) {
    throw ShapeError(
        fmt::format("map_coordinates: for {}, the coordinates must be [{}, ...], but are {}",
                    to_string(x.shape()), x.rank(), to_string(coordinates.shape())));
  }
  const Stream& stream =
      detail::common_stream("map_coordinates", std::array<Operand, 2>{x, coordinates});
  // Coordinates in f32 stay exact if they are only clipped, and to bounds that it holds.
  const Mode mode = options.mode();
  const bool stay_exact =
      (mode == Mode::constant || mode == Mode::nearest || mode == Mode::grid_constant) &&
      std::ranges::all_of(x.shape(), [](std::int64_t extent) { return extent < 1 << 24; });
  const DType real = stay_exact ? summing_dtype(coordinates) : detail::widest_real(stream);
  return sample("map_coordinates", x, coordinates.astype(real).split(0),
                graph::without_axes(coordinates.shape(), {1}), options);
}

Tensor affine_transform(const Tensor& x, const Tensor& matrix, const PerAxis& offset,
                        const Shape& shape, const SampleOptions& options) {
  constexpr std::string_view action = "affine_transform";
  const auto rank = static_cast<std::int64_t>(x.rank());
  const Shape result = shape.empty() ? x.shape() : shape;
  require_real(action, "the matrix", matrix);
  const bool has_offset =
      matrix.shape() == Shape{rank, rank + 1} || matrix.shape() == Shape{rank + 1, rank + 1};
  if (result.rank() != x.rank() ||
      (!has_offset && matrix.shape() != Shape{rank} && matrix.shape() != Shape{rank, rank})) {
    throw ShapeError(fmt::format("{}: a matrix {} does not map {} to {}", action,
                                 to_string(matrix.shape()), to_string(result),
                                 to_string(x.shape())));
  }
  const std::vector<double> offsets =
      for_each_axis(action, "the offset", offset.values(), x.rank());
  if (has_offset && std::ranges::any_of(offsets, [](double each) { return each != 0; }))
    throw ArgumentError(
        "affine_transform: the matrix has an offset as its last column, so it takes no other");
  const DType real =
      detail::widest_real(detail::common_stream(action, std::array<Operand, 2>{x, matrix}));
  const Tensor factors = matrix.astype(real);
  const std::vector<Tensor> grid = open_grid(result, x.stream());
  std::vector<Tensor> coordinates;
  for (std::int64_t row = 0; row < rank; ++row) {
    Tensor at = matrix.rank() == 1 ? factors(row) * grid[row].astype(real)
                                   : factors(row, 0) * grid[0].astype(real);
    for (std::int64_t column = 1; matrix.rank() == 2 && column < rank; ++column)
      at = at + (factors(row, column) * grid[column].astype(real));
    coordinates.push_back(has_offset ? at + factors(row, rank) : at + offsets[row]);
  }
  if (matrix.shape() == Shape{rank + 1, rank + 1} && rank > 0) {
    const auto complain = [](const Scalar&) {
      throw ArgumentError(
          "affine_transform: the last row of a homogeneous matrix must be 0, ..., 0, 1");
    };
    const Tensor is_wrong = any(factors(rank) != eye(rank + 1, real, x.stream())(rank));
    coordinates[0] =
        coordinates[0] + detail::checked(zeros({}, real, x.stream()), is_wrong, is_wrong, complain);
  }
  return sample(action, x, coordinates, result, options);
}

Tensor zoom(const Tensor& x, const PerAxis& factor, const SampleOptions& options, Align align) {
  constexpr double most_extent = 0x1p40;
  if (factor.values().empty()) throw ArgumentError("zoom: it needs a factor");
  if (align == Align::edges && (options.mode() == Mode::constant || options.mode() == Mode::wrap)) {
    throw ArgumentError(
        "zoom: Align::edges samples beyond the outermost centres, so it needs a mode such as "
        "nearest, grid_constant or grid_wrap");
  }
  const std::vector<double> factors =
      for_each_axis("zoom", "the factor", factor.values(), x.rank());
  graph::ListBuilder<Shape> shape;
  for (std::size_t axis = 0; axis < x.rank(); ++axis) {
    const double extent = std::nearbyint(static_cast<double>(x.shape()[axis]) * factors[axis]);
    const bool is_valid = factors[axis] >= 0 && extent <= most_extent;
    if (!is_valid)
      throw ArgumentError(
          fmt::format("zoom: cannot resize {} by {}", to_string(x.shape()), factors[axis]));
    shape.append(static_cast<std::int64_t>(extent));
  }
  std::vector<Tensor> coordinates = open_grid(shape, x.stream());
  for (std::size_t axis = 0; axis < x.rank(); ++axis) {
    if (shape[axis] == x.shape()[axis] || shape[axis] == 0) continue;
    const auto from = static_cast<double>(x.shape()[axis]);
    const auto to = static_cast<double>(shape[axis]);
    const Tensor steps = coordinates[axis].astype(detail::widest_real(x.stream()));
    // Rounding must not put the last point outside.
    coordinates[axis] = align == Align::edges
                            ? ((steps + 0.5) * (from / to)) - 0.5
                            : minimum(steps * ((from - 1) / std::max(to - 1, 1.0)), from - 1);
  }
  return sample("zoom", x, coordinates, shape, options);
}

Tensor rotate(const Tensor& x, double angle, const SampleOptions& options, Bounds bounds,
              const Axes& axes) {
  static_cast<void>(graph::resolve_axes("rotate", axes, x.shape()));
  if (axes.size() != 2)
    throw ShapeError(fmt::format("rotate: a plane has two axes, not {}", to_string(axes)));
  if (!std::isfinite(angle)) throw ArgumentError(fmt::format("rotate: the angle is {}", angle));
  std::array plane{graph::resolve_axis("rotate", axes[0], x.shape()),
                   graph::resolve_axis("rotate", axes[1], x.shape())};
  std::ranges::sort(plane);
  const auto [cosine, sine] = cosine_and_sine(angle);
  const std::array<std::array<double, 2>, 2> matrix{{{cosine, sine}, {-sine, cosine}}};
  const auto extent = [&](const Shape& of, std::size_t i) {
    return static_cast<double>(of[plane.at(i)]);
  };
  graph::ListBuilder<Shape> shape(x.shape());
  for (std::size_t i = 0; bounds == Bounds::whole && i < 2; ++i) {
    shape.entry(plane.at(i)) = std::llround((std::abs(matrix.at(i)[0]) * extent(x.shape(), 0)) +
                                            (std::abs(matrix.at(i)[1]) * extent(x.shape(), 1)));
  }
  const std::vector<Tensor> grid = open_grid(shape, x.stream());
  std::vector<Tensor> coordinates = grid;
  const DType real = detail::widest_real(x.stream());
  for (std::size_t i = 0; i < 2; ++i) {
    const auto [down, across] = matrix.at(i);
    const double offset = (extent(x.shape(), i) - 1 - (down * (extent(shape, 0) - 1)) -
                           (across * (extent(shape, 1) - 1))) /
                          2;
    coordinates[plane.at(i)] =
        (grid[plane[0]].astype(real) * down) + (grid[plane[1]].astype(real) * across) + offset;
  }
  return sample("rotate", x, coordinates, shape, options);
}

}  // namespace clade::ndimage
