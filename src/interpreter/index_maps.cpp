// Views, updates, gathers and scatters.

#include <algorithm>

#include "interpreter/formula.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/places.hpp"

namespace clade::interpreter {
namespace {

using graph::Op;

// Where the points of `shape` lie in `target`, by a map for each axis of that.
Places mapped_places(const graph::Node& node, const Shape& shape, const Shape& target) {
  const auto& maps = node.attribute<graph::AxisMaps>();
  const std::vector<std::int64_t> strides = strides_of(target);
  return places_of(shape, [&](std::size_t axis, std::int64_t at) {
    std::int64_t term = 0;
    for (std::size_t along = 0; along < maps.size(); ++along) {
      if (std::cmp_not_equal(maps[along].from, axis)) continue;
      std::int64_t coordinate = maps[along].start + (maps[along].step * at);
      if (is_padding(node.op())) coordinate = fold_into_axis(node.op(), coordinate, target[along]);
      term += coordinate >= 0 && coordinate < target[along] ? coordinate * strides[along] : outside;
    }
    return term;
  });
}

Places viewed_places(const graph::Node& node, const Shape& from) {
  if (has_maps(node.op())) return mapped_places(node, node.shape(), from);
  const std::vector<std::int64_t> strides = strides_of(from);
  return places_of(node.shape(), [&](std::size_t axis, std::int64_t at) {
    if (node.op() == Op::resample) return at * from[axis] / node.shape()[axis] * strides[axis];
    const auto [along, step] = node.attribute<graph::Windows>();
    return axis == from.rank() ? at * strides[along]
                               : at * strides[axis] * (axis == along ? step : 1);
  });
}

// For each index, the place in `target` that it names.
Places indexed_places(const Array& indices, const Shape& target, std::size_t along) {
  const std::vector<std::int64_t> strides = strides_of(target);
  Places places = places_of(indices.shape, [&](std::size_t axis, std::int64_t at) {
    return axis == along ? 0 : at * strides[axis];
  });
  const Cell last = target[along] - 1;
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Cell index = indices.cells[i];
    const Cell clamped = comes_before(index, 0, indices.dtype) ? 0 : std::min(index, last);
    places[i] += static_cast<std::int64_t>(clamped) * strides[along];
  }
  return places;
}

Array put_at(Array base, const Places& places, const Array& values) {
  for (std::int64_t i = 0; i < std::ssize(places); ++i) {
    if (places[i] >= 0) base.copy(places[i], values, i);
  }
  return base;
}

Array scattered(Array base, const Array& indices, const Array& updates, graph::IndexedAxis how) {
  const Places places = indexed_places(indices, base.shape, how.axis);
  if (how.scattering == graph::Scattering::put) return put_at(std::move(base), places, updates);
  constexpr std::array ops{Op::add, Op::multiply, Op::divide, Op::minimum, Op::maximum};
  const Formula combine(ops.at(static_cast<std::size_t>(how.scattering)), base.dtype);
  for (std::int64_t i = 0; i < std::ssize(places); ++i) {
    for (std::int64_t part = 0; part < updates.width(); ++part) {
      Cell& cell = base.cells[(places[i] * base.width()) + part];
      cell = combine(cell, updates.cells[(i * updates.width()) + part]);
    }
  }
  return base;
}

Array concatenated(const graph::Node& node, Operands inputs) {
  Array result(node.dtype(), node.shape());
  const std::size_t axis = node.attribute<graph::IndexedAxis>().axis;
  const Lines whole(result.shape, axis);
  std::int64_t start = 0;
  for (const Array* input : inputs) {
    const Lines lines(input->shape, axis);
    for (std::int64_t line = 0; line < lines.count; ++line) {
      for (std::int64_t at = 0; at < lines.length; ++at)
        result.copy(whole.place(line, start + at), *input, lines.place(line, at));
    }
    start += lines.length;
  }
  return result;
}

// The block of z is ((re, im), (-im, re)).
Array as_real_blocks(const graph::Node& node, const Array& x) {
  Array result(node.dtype(), node.shape());
  const std::int64_t columns = x.shape[-1];
  for (std::int64_t i = 0; i < x.size(); ++i) {
    const Complex z = x.number(i);
    const std::int64_t upper = 2 * (i + (i / columns * columns));
    result.set(upper, z.real());
    result.set(upper + 1, z.imag());
    result.set(upper + (2 * columns), -z.imag());
    result.set(upper + (2 * columns) + 1, z.real());
  }
  return result;
}

}  // namespace

Array run_index_map(const graph::Node& node, Operands operands) {
  const Array& x = *operands.front();
  switch (node.op()) {
    case Op::reshape:
    case Op::barrier:
    case Op::composite:
    case Op::parts:
    case Op::from_parts: {
      Array same = x;
      same.dtype = node.dtype();
      same.shape = node.shape();
      return same;
    }
    case Op::real_matrix: return as_real_blocks(node, x);
    case Op::concatenate: return concatenated(node, operands);
    case Op::update_slice:
      return put_at(x, mapped_places(node, operands[1]->shape, x.shape), *operands[1]);
    case Op::gather:
      return picked(
          x, node.shape(),
          indexed_places(*operands[1], x.shape, node.attribute<graph::IndexedAxis>().axis));
    case Op::scatter:
      return scattered(x, *operands[1], *operands[2], node.attribute<graph::IndexedAxis>());
    default: return picked(x, node.shape(), viewed_places(node, x.shape));
  }
}

}  // namespace clade::interpreter
