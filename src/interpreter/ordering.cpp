// Sorts, searches and scans.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "graph/reduce_op.hpp"
#include "graph/scalars.hpp"
#include "interpreter/formula.hpp"
#include "interpreter/library.hpp"
#include "interpreter/places.hpp"
#include "ops/scan/operation.hpp"
#include "ops/select/operation.hpp"
#include "ops/sort/operation.hpp"

namespace clade::interpreter {
namespace {

// For numbers of any two dtypes. NaN comes last.
bool is_below(const Scalar& a, const Scalar& b) {
  return std::isnan(b.real()) ? !std::isnan(a.real()) : graph::compare(a, b) < 0;
}

std::int64_t count_before(const Array& sorted, const Scalar& key, Side side) {
  const auto is_before = [&](const Cell& cell) {
    const Scalar element = sorted.scalar(&cell - sorted.cells.data());
    return side == Side::left ? is_below(element, key) : !is_below(key, element);
  };
  return std::ranges::partition_point(sorted.cells, is_before) - sorted.cells.begin();
}

}  // namespace

void run_sort(const LibraryCall& call) {
  const auto& sort = call.operation<ops::Sort>();
  const Array& keys = call.first();
  const Lines from(keys.shape, sort.axis());
  const Lines to(call.result().shape, sort.axis());
  std::vector<std::int64_t> order(from.length);
  for (std::int64_t line = 0; line < from.count; ++line) {
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](std::int64_t i, std::int64_t j) {
      const Cell a = keys.cells[from.place(line, i)];
      const Cell b = keys.cells[from.place(line, j)];
      const bool descends = sort.order() == Order::descending;
      return i < j ? !comes_before(b, a, keys.dtype, descends)
                   : comes_before(a, b, keys.dtype, descends);
    });
    for (std::int64_t at = 0; at < to.length; ++at) {
      for (std::size_t which = 0; which < call.results.size(); ++which)
        call.results[which].copy(to.place(line, at), *call.operands[which],
                                 from.place(line, order[at]));
      if (sort.name() == "argsort") call.result().cells[to.place(line, at)] = order[at];
    }
  }
}

void run_search(const LibraryCall& call) {
  const Side side = call.operation<ops::Search>().side();
  for (std::int64_t i = 0; i < call.last().size(); ++i)
    call.result().cells[i] = count_before(call.first(), call.last().scalar(i), side);
}

void run_histogram(const LibraryCall& call) {
  const Array& edges = call.last();
  for (std::int64_t i = 0; i < call.first().size(); ++i) {
    const Scalar value = call.first().scalar(i);
    const std::int64_t reached = count_before(edges, value, Side::right);
    if (reached > 0 && !is_below(edges.scalar(edges.size() - 1), value))
      ++call.result().cells[std::min(reached, call.result().size()) - 1];
  }
}

// With the mask alone, it gives positions.
void run_compact(const LibraryCall& call) {
  Array& result = call.result();
  for (std::int64_t from = 0, to = 0; to < result.size(); ++from) {
    if (call.last().cells[from] == 0) continue;
    if (call.operands.size() == 1) {
      result.cells[to++] = from;
    } else {
      result.copy(to++, call.first(), from);
    }
  }
}

void run_scan(const LibraryCall& call) {
  const auto& scan = call.operation<ops::Scan>();
  const Array& x = call.first();
  Array& result = call.result();
  const ReduceOp op = scan.combine().built_in;
  const Formula combine(op, result.dtype);
  const DType part = graph::part_dtype(result.dtype);
  const Cell identity =
      from_register(graph::register_bits(graph::identity_of(op, part), part), part);
  const Lines lines(x.shape, scan.axis());
  const std::int64_t delay = scan.combine().kind == ScanKind::exclusive ? 1 : 0;
  for (std::int64_t line = 0; line < lines.count; ++line) {
    const auto place = [&](std::int64_t at) { return lines.place(line, at); };
    result.cells[place(0) * x.width()] = identity;
    for (std::int64_t at = delay; at < lines.length; ++at) {
      if (at == delay) {
        result.copy(place(at), x, place(0));
      } else if (graph::is_complex(x.dtype)) {
        const Complex total = result.number(place(at - 1));
        const Complex next = x.number(place(at - delay));
        result.set(place(at), op == ReduceOp::sum ? total + next : total * next);
      } else {
        result.cells[place(at)] = combine(result.cells[place(at - 1)], x.cells[place(at - delay)]);
      }
    }
  }
}

}  // namespace clade::interpreter
