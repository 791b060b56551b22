// Fourier transforms, image filters and connected components.

#include <algorithm>
#include <numbers>
#include <numeric>

#include "interpreter/formula.hpp"
#include "interpreter/library.hpp"
#include "interpreter/places.hpp"
#include "ops/fft/operation.hpp"
#include "ops/filter/operation.hpp"
#include "ops/label/operation.hpp"

namespace clade::interpreter {
namespace {

using Line = std::vector<Complex>;

// Quarter turns are exact, and the rest of an angle is at most an eighth of a turn.
Line roots_of_unity(std::int64_t length, bool is_inverse) {
  Line roots(length);
  for (std::int64_t k = 0; k < length; ++k) {
    const std::int64_t quarters = ((8 * k) + length) / (2 * length);
    const auto rest = static_cast<double>((4 * k) - (quarters * length));
    Complex root = std::polar(1.0, std::numbers::pi / 2 * rest / static_cast<double>(length));
    for (std::int64_t turn = 0; turn < quarters; ++turn) root = {-root.imag(), root.real()};
    roots[k] = is_inverse ? root : std::conj(root);
  }
  return roots;
}

// Stockham's algorithm, with a pass for each prime factor.
Line transformed(Line line, const Line& roots) {
  const std::int64_t length = std::ssize(line);
  for (std::int64_t done = 1, radix = 2; done < length; done *= radix) {
    while (length / done % radix != 0) ++radix;
    const std::int64_t rest = length / done / radix;
    Line next(length);
    for (std::int64_t i = 0; i < length; ++i) {
      const std::int64_t bin = i / rest;
      const std::int64_t first = (bin % done * radix * rest) + (i % rest);
      next[i] = line[first];
      for (std::int64_t j = 1; j < radix; ++j)
        next[i] += line[first + (j * rest)] * roots[j * bin * rest % length];
    }
    line = std::move(next);
  }
  return line;
}

// The taps of one element of a filter's result.
Places window_places(const ops::Filter::Settings& settings, const Shape& shape,
                     std::span<const std::int64_t> corner) {
  using graph::Op;
  constexpr std::array paddings{Op::pad_edge, Op::pad_edge, Op::pad_reflect, Op::pad_symmetric,
                                Op::pad_wrap};
  const Op padding = paddings.at(static_cast<std::size_t>(settings.border));
  const std::vector<std::int64_t> strides = strides_of(shape);
  return places_of(settings.sizes, [&](std::size_t axis, std::int64_t tap) {
    const std::int64_t before =
        settings.border == ops::Filter::Border::none ? 0 : settings.before[axis];
    const std::int64_t step = axis + 1 == shape.rank() ? settings.dilation : 1;
    const std::int64_t pixel =
        fold_into_axis(padding, (corner[axis] / step) + tap - before, shape[axis] / step);
    return ((pixel * step) + (corner[axis] % step)) * strides[axis];
  });
}

Cell fold_window(const LibraryCall& call, const Places& places) {
  using Fold = ops::Filter::Fold;
  const ops::Filter::Settings& settings = call.operation<ops::Filter>().settings();
  const DType dtype = call.result().dtype;
  const bool has_weights = call.operands.size() == 2;
  const Formula is_equal(graph::Op::equal, dtype);
  const Formula multiply(graph::Op::multiply, dtype);
  std::vector<Cell> taps;
  for (std::size_t tap = 0; tap < places.size(); ++tap) {
    const Cell value = call.first().cells[places[tap]];
    if (has_weights && settings.skips_zeros && is_equal(call.last().cells[tap], 0) != 0) continue;
    taps.push_back(has_weights && settings.fold == Fold::sum
                       ? multiply(value, call.last().cells[tap])
                       : value);
  }
  if (settings.fold == Fold::rank) {
    std::ranges::nth_element(taps, taps.begin() + settings.rank);
    return taps[settings.rank];
  }
  if (settings.fold == Fold::sum)
    return std::accumulate(taps.begin(), taps.end(), Cell{0}, Formula(ReduceOp::sum, dtype));
  return std::accumulate(
      taps.begin(), taps.end(), taps.front(),
      Formula(settings.fold == Fold::minimum ? ReduceOp::min : ReduceOp::max, dtype));
}

}  // namespace

void run_fourier(const LibraryCall& call) {
  const ops::fft::Transform& transform = call.operation<ops::fft::Fourier>().transform();
  const Lines from(call.first().shape, 1);
  const Lines to(call.result().shape, 1);
  const std::int64_t length = transform.length * (transform.is_real ? 2 : 1);
  const Line roots = roots_of_unity(length, transform.is_inverse);
  for (std::int64_t line = 0; line < from.count; ++line) {
    Line points(length);
    for (std::int64_t at = 0; at < length; ++at) {
      const bool is_mirrored = at >= from.length;
      const Complex z = call.first().number(from.place(line, is_mirrored ? length - at : at));
      const bool is_end = transform.gives_reals() && at % transform.length == 0;
      points[at] = is_end ? z.real() : is_mirrored ? std::conj(z) : z;
    }
    points = transformed(std::move(points), roots);
    for (std::int64_t at = 0; at < to.length; ++at)
      call.result().set(to.place(line, at), points[at] * transform.scale);
  }
}

void run_filter(const LibraryCall& call) {
  Array& result = call.result();
  const std::vector<std::int64_t> strides = strides_of(result.shape);
  std::vector<std::int64_t> corner(strides.size());
  for (std::int64_t i = 0; i < result.size(); ++i) {
    for (std::size_t axis = 0; axis < corner.size(); ++axis)
      corner[axis] = i / strides[axis] % result.shape[axis];
    result.cells[i] = fold_window(
        call, window_places(call.operation<ops::Filter>().settings(), call.first().shape, corner));
  }
}

// By union-find, in which the lower position becomes the root.
void run_label(const LibraryCall& call) {
  const std::vector<Cell>& is_set = call.first().cells;
  std::vector<Cell>& parents = call.result().cells;
  const std::vector<std::int64_t> strides = strides_of(call.first().shape);
  const auto root_of = [&](Cell at) {
    while (parents[at] != at) at = parents[at];
    return at;
  };
  std::iota(parents.begin(), parents.end(), Cell{0});
  for (const auto& steps : call.operation<ops::ConnectedComponents>().neighbours()) {
    const std::int64_t distance =
        std::inner_product(steps.begin(), steps.end(), strides.begin(), std::int64_t{0});
    for (Cell at = 0; at < is_set.size(); ++at) {
      const Cell other = at + distance;
      if (other >= is_set.size() || is_set[at] == 0 || is_set[other] == 0) continue;
      const auto [lower, upper] = std::minmax({root_of(at), root_of(other)});
      parents[upper] = lower;
    }
  }
  for (Cell at = 0; at < is_set.size(); ++at)
    parents[at] = is_set[at] != 0 ? root_of(at) : UINT64_MAX;
}

}  // namespace clade::interpreter
