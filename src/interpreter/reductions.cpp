#include <cmath>

#include "interpreter/formula.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/places.hpp"

namespace clade::interpreter {
namespace {

using graph::Op;

// Neumaier's summation.
Cell compensated_sum(std::span<const Cell> row) {
  double total = -0.0;
  double lost = 0;
  for (const Cell cell : row) {
    const double term = as_real(cell);
    const double next = total + term;
    lost += std::fabs(total) >= std::fabs(term) ? (total - next) + term : (term - next) + total;
    total = next;
  }
  return to_cell(std::isfinite(lost) && lost != 0 ? total + lost : total);
}

// The position of the first NaN, or else of the first extreme.
Cell position_of_extreme(std::span<const Cell> row, DType dtype, bool is_greatest) {
  std::size_t best = 0;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (graph::is_floating(dtype) && std::isnan(as_real(row[i]))) return i;
    if (comes_before(row[i], row[best], dtype, is_greatest)) best = i;
  }
  return best;
}

Cell reduce_row(Op op, std::span<const Cell> row, DType dtype) {
  if (op == Op::argmin || op == Op::argmax)
    return position_of_extreme(row, dtype, op == Op::argmax);
  if (op == Op::sum && graph::is_floating(dtype)) return compensated_sum(row);
  const Formula combine(graph::combiner(op), dtype);
  Cell total = row.front();
  for (const Cell cell : row.subspan(1)) total = combine(total, cell);
  return total;
}

// The same elements, with the reduced axes last.
Array in_rows(const Array& x, graph::ReducedAxes axes) {
  const std::vector<std::int64_t> all = strides_of(x.shape);
  std::vector<std::int64_t> extents;
  std::vector<std::int64_t> strides;
  for (const bool is_reduced : {false, true}) {
    for (std::size_t axis = 0; axis < all.size(); ++axis) {
      if (axes.contains(axis) != is_reduced) continue;
      extents.push_back(x.shape[axis]);
      strides.push_back(all[axis]);
    }
  }
  return picked(x, extents, places_of(extents, [&](std::size_t axis, std::int64_t at) {
                  return at * strides[axis];
                }));
}

}  // namespace

Array run_reduction(const graph::Node& node, const Array& x) {
  Array result(node.dtype(), node.shape());
  const Array rows = in_rows(x, node.attribute<graph::ReducedAxes>());
  const std::int64_t length = x.size() / result.size();
  for (std::int64_t row = 0; row < result.size(); ++row) {
    if (graph::is_complex(x.dtype)) {
      // Only products come here, since a complex sum is two real ones.
      Complex product = rows.number(row * length);
      for (std::int64_t i = 1; i < length; ++i) product *= rows.number((row * length) + i);
      result.set(row, product);
    } else {
      result.cells[row] =
          reduce_row(node.op(), std::span(rows.cells).subspan(row * length, length), x.dtype);
    }
  }
  return result;
}

}  // namespace clade::interpreter
