#include "tensor/scatter.hpp"

#include <clade/tensor/creation.hpp>
#include <clade/tensor/element_function.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/reductions.hpp>
#include <clade/tensor/sorting.hpp>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "graph/views.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/positions.hpp"
#include "tensor/recording.hpp"

namespace clade::detail {
namespace {

using graph::Scattering;

// Up to this many f32 may be added to one element as they are, within 1e-6 of their magnitudes.
constexpr std::int64_t max_plain_additions = 16;
// Sorting the updates pays if the base has at least `least_sparse_base` elements, and
// `least_sparsity` times as many as there are updates.
constexpr std::int64_t least_sparse_base = 1 << 18;
constexpr std::int64_t least_sparsity = 16;
// Up to here, comparing every position with every other beats a sort.
constexpr std::int64_t max_compared_positions = 1024;

Tensor scatter_plainly(Scattering how, const Tensor& base, const Tensor& positions,
                       const Tensor& values, std::size_t axis) {
  return derive(base, graph::scatter(node_of(base), node_of(positions.broadcast(values.shape())),
                                     node_of(values), {axis, how}));
}

// A float that took many additions would stall, as 2^24 + 1 is 2^24, so these sums are kept in
// doubles, or in pairs of floats.
Tensor add_precisely(const Tensor& base, const Tensor& positions, const Tensor& values,
                     std::size_t axis) {
  const auto add_to = [&](const Tensor& into, const Tensor& updates) {
    return scatter_plainly(Scattering::add, into, positions, updates, axis);
  };
  if (graph::is_complex(base.dtype())) {
    return make_complex(add_precisely(real(base), positions, real(values), axis),
                        add_precisely(imag(base), positions, imag(values), axis));
  }
  if (adds_doubles(base.stream())) {
    return add_to(base.astype(DType::f64), values.astype(DType::f64)).astype(DType::f32);
  }
  const Tensor pairs = add_to(base.astype(DType::c64), values);
  return where(imag(pairs) == 0, real(pairs), real(pairs) + imag(pairs));
}

// A dense numbering of the positions along the axis: two get the same number only if they are
// equal.
Tensor rank_along(const Tensor& positions, std::size_t axis, std::int64_t extent) {
  const std::int64_t length = positions.shape()[axis];
  const Shape lines = graph::with_extent(positions.shape(), axis, 1);
  const Tensor line = arange(lines.element_count(), positions.stream()).reshape(lines);
  const Tensor keys =
      lines.element_count() == 1 ? positions : line * extent + positions.astype(DType::i64);
  const Tensor first = searchsorted(sort(keys.reshape({-1})), keys);
  return lines.element_count() == 1 ? first : first - line * length;
}

Tensor add_atomically(const Tensor& base, const Tensor& positions, const Tensor& values,
                      std::size_t axis) {
  const std::int64_t length = values.shape()[axis];
  if (graph::part_dtype(base.dtype()) != DType::f32 || length <= max_plain_additions)
    return scatter_plainly(Scattering::add, base, positions, values, axis);
  if (base.size() < least_sparse_base || base.size() / least_sparsity < values.size())
    return add_precisely(base, positions, values, axis);
  // So as not to pass over the base, the updates of each element are summed first. What remains is
  // one addition to each, and some of -0, which change nothing.
  const std::int64_t extent = base.shape()[axis];
  const Tensor each =
      clip(positions, 0, extent - 1).broadcast(graph::with_extent(positions.shape(), axis, length));
  const Tensor nothing = -zeros_like(values);
  return scatter_plainly(Scattering::add, base, sort(each, static_cast<std::int64_t>(axis)),
                         add_precisely(nothing, rank_along(each, axis, extent), values, axis),
                         axis);
}

Tensor flat_positions(const Tensor& positions, std::int64_t length, std::int64_t extent) {
  return clip(positions.reshape({-1}), 0, extent - 1).broadcast({length});
}

// A vector of positions, sorted. `sorted.values` has their original indices, and `ends` has, for
// each position, the index of the last equal one in sorted order.
struct Runs {
  explicit Runs(const Tensor& line)
      : sorted(sort_by_key(line, arange(line.size(), position_dtype(line.size()), line.stream()))),
        ends(searchsorted(sorted.keys, line, Side::right) - 1) {}

  SortedPairs sorted;
  Tensor ends;
};

// For each position in a vector, the index of the last one that equals it.
Tensor last_equal(const Tensor& line, std::int64_t extent) {
  const Tensor numbers = arange(line.size(), position_dtype(line.size()), line.stream());
  if (line.size() <= max_compared_positions)
    return max(where(line.expand_dims(1) == line, numbers, 0), 1);
  if (extent / least_sparsity <= line.size()) {
    const Tensor none = zeros({extent}, numbers.dtype(), line.stream());
    return take(scatter_plainly(Scattering::max, none, line, numbers, 0), line, OutOfRange::clamp);
  }
  const Runs runs(line);
  return take(runs.sorted.values, runs.ends, OutOfRange::clamp);
}

// Moves a power of two from a complex number that is far from 1 into its exponent.
constexpr std::string_view normalise =
    "const bool is_ordinary = isfinite(*re) && isfinite(*im) && (*re != 0 || *im != 0);"
    "const int shift = is_ordinary ? ilogb(fmax(fabs(*re), fabs(*im))) / 32 * 32 : 0;"
    "*re = ldexp(*re, -shift); *im = ldexp(*im, -shift); *exponent += shift;";

// The two parts and the exponent.
std::vector<Tensor> split_exponent(const Tensor& z) {
  static const ElementFunction split({"x", "y"}, {{"re"}, {"im"}, {"exponent", DType::i64}},
                                     "*re = x; *im = y;" + std::string(normalise));
  return split.results(real(z), imag(z));
}

Tensor with_exponent(const Tensor& z, const Tensor& exponent) {
  static const ElementFunction scale({"x", "exponent"}, "ldexp(x, (int)exponent)");
  const Tensor limited = clip(exponent, -4096, 4096).astype(real(z).dtype());
  return make_complex(scale(real(z), limited), scale(imag(z), limited));
}

// No device updates both parts of a complex number atomically, so a segmented scan first multiplies
// the values for each position. Their product has an exponent of its own, since it may be out of
// range where the result is not.
Tensor scale_complex(Scattering how, const Tensor& base, const Tensor& positions,
                     const Tensor& values, std::size_t axis) {
  static const ElementFunction by_segments(
      {"place_a", "re_a", "im_a", "exponent_a", "place_b", "re_b", "im_b", "exponent_b"},
      {{"place"}, {"re"}, {"im"}, {"exponent"}},
      "const bool joins = place_a == place_b;"
      "*place = place_b < 0 ? place_a : place_b;"
      "*re = place_b < 0 ? re_a : joins ? re_a * re_b - im_a * im_b : re_b;"
      "*im = place_b < 0 ? im_a : joins ? re_a * im_b + im_a * re_b : im_b;"
      "*exponent = exponent_b + (place_b < 0 || joins ? exponent_a : 0);" +
          std::string(normalise));
  const auto along = static_cast<std::int64_t>(axis);
  const auto pick = [&](const Tensor& from, const Tensor& at) {
    return take(from, at, along, OutOfRange::clamp);
  };
  const auto apply = [&](const Tensor& old, const Tensor& factor) {
    return how == Scattering::divide ? old / factor : old * factor;
  };
  const Tensor line = flat_positions(positions, values.shape()[axis], base.shape()[axis]);
  const Runs runs(line);
  const Shape along_axis = graph::with_extent(positions.shape(), axis, line.size());
  const Tensor places = runs.sorted.keys.astype(DType::i64).reshape(along_axis);
  const std::vector<Tensor> each = split_exponent(pick(values, runs.sorted.values));
  const std::vector<Tensor> running =
      scan({places, each[0], each[1], each[2]}, by_segments, {-1, 1, 0, 0}, along);
  // Splitting a factor may flush a part that is far the smaller, so a lone one stays as it is.
  const Tensor is_alone = (searchsorted(runs.sorted.keys, line) == runs.ends).reshape(along_axis);
  const Tensor total =
      where(is_alone, values, pick(make_complex(running[1], running[2]), runs.ends));
  const Tensor exponent = where(is_alone, 0, pick(running[3], runs.ends));

  const Tensor old = pick(base, line);
  const std::vector<Tensor> parts = split_exponent(old);
  const Tensor scaled =
      with_exponent(apply(make_complex(parts[0], parts[1]), total),
                    parts[2] + (how == Scattering::divide ? -exponent : exponent));
  return put_distinct(base, positions, where(exponent == 0, apply(old, total), scaled), axis);
}

Tensor scatter_some(Scattering how, const Tensor& base, const Tensor& positions,
                    const Tensor& values, std::size_t axis) {
  if (how == Scattering::add) return add_atomically(base, positions, values, axis);
  if (how != Scattering::put && graph::is_complex(base.dtype()))
    return scale_complex(how, base, positions, values, axis);
  if (how != Scattering::put) return scatter_plainly(how, base, positions, values, axis);
  const std::int64_t extent = base.shape()[axis];
  const Tensor last = last_equal(flat_positions(positions, values.shape()[axis], extent), extent);
  return put_distinct(base, positions,
                      take(values, last, static_cast<std::int64_t>(axis), OutOfRange::clamp), axis);
}

}  // namespace

bool adds_doubles(const Stream& stream) {
  return widest_real(stream) == DType::f64 && stream.device().supports("cl_khr_int64_base_atomics");
}

DType atomic_dtype(DType dtype) {
  return size_of(dtype) < 4 ? graph::register_dtype(dtype) : dtype;
}

Tensor put_distinct(const Tensor& base, const Tensor& positions, const Tensor& values,
                    std::size_t axis) {
  return recorded("scatter", {base, positions, values},
                  scatter_plainly(Scattering::put, base, positions, values, axis),
                  graph::IndexedAxis{axis, Scattering::put});
}

Tensor scatter(Scattering how, const Tensor& base, const Tensor& positions, const Tensor& values,
               std::size_t axis) {
  if (values.size() == 0 || base.size() == 0) return base;
  return recorded("scatter", {base, positions, values},
                  scatter_some(how, base, positions, values, axis), graph::IndexedAxis{axis, how});
}

}  // namespace clade::detail
