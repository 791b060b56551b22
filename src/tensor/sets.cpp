#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/eval.hpp>
#include <clade/tensor/indexing.hpp>
#include <clade/tensor/reductions.hpp>
#include <clade/tensor/scans.hpp>
#include <clade/tensor/sets.hpp>
#include <clade/tensor/sorting.hpp>

#include <array>

#include "graph/promotion.hpp"
#include "ops/sort/plan.hpp"
#include "tensor/access.hpp"
#include "tensor/operands.hpp"
#include "tensor/scatter.hpp"

namespace clade {
namespace {

// Up to here, comparing with each element of a set beats sorting it.
constexpr std::int64_t max_compared_set = 32;

Tensor sortable_line(std::string_view action, const Tensor& x) {
  ops::require_sortable(action, graph::part_dtype(x.dtype()), x.size());
  return x.reshape({x.size()});
}

Tensor ascending_order(const Tensor& line) {
  if (!graph::is_complex(line.dtype())) return argsort(line);
  const Tensor by_imag = argsort(imag(line));
  return sort_by_key(take(real(line), by_imag, OutOfRange::clamp), by_imag).values;
}

Tensor sort_all(std::string_view action, const Tensor& x) {
  const Tensor line = sortable_line(action, x);
  if (!graph::is_complex(x.dtype())) return sort(line).eval();
  return take(line, ascending_order(line), OutOfRange::clamp).eval();
}

// A mask of the first element of each run.
Tensor starts_of_runs(const Tensor& sorted) {
  return sorted != sorted.translate({1}) || arange(sorted.size(), sorted.stream()) == 0;
}

Tensor lengths_of_runs(const Tensor& starts, std::int64_t end) {
  return starts.translate({-1}, end) - starts;
}

// Only the values are evaluated.
UniqueAll find_unique(std::string_view action, const Tensor& x) {
  const Tensor line = sortable_line(action, x);
  const Tensor order = ascending_order(line);
  const Tensor sorted = take(line, order, OutOfRange::clamp);
  eval(order, sorted);
  const Tensor is_start = starts_of_runs(sorted);
  const Tensor starts = flatnonzero(is_start).eval();
  const Tensor inverse = detail::put_distinct(zeros_like(order), order, cumsum(is_start) - 1, 0);
  return {take(sorted, starts, OutOfRange::clamp).eval(), take(order, starts, OutOfRange::clamp),
          inverse.reshape(x.shape()), lengths_of_runs(starts, x.size())};
}

}  // namespace

Tensor isin(const Operand& x, const Operand& set) {
  static_cast<void>(detail::common_stream("isin", std::array{x, set}));
  const Tensor* elements = detail::TensorAccess::tensor(x);
  const Tensor* members = detail::TensorAccess::tensor(set);
  if (members == nullptr) return equal(x, set);
  if (elements == nullptr) return any(equal(x, set));
  const Tensor line = members->reshape({members->size()});
  if (line.size() <= max_compared_set || graph::is_complex(line.dtype()) ||
      graph::is_complex(elements->dtype())) {
    return any(elements->expand_dims(-1) == line, -1);
  }
  const Tensor sorted = sort(line);
  return take(sorted, searchsorted(sorted, x), OutOfRange::clamp) == x;
}

Tensor unique(const Tensor& x) {
  const Tensor sorted = sort_all("unique", x);
  return compact(sorted, starts_of_runs(sorted)).eval();
}

UniqueCounts unique_counts(const Tensor& x) {
  const Tensor sorted = sort_all("unique_counts", x);
  const Tensor starts = flatnonzero(starts_of_runs(sorted));
  UniqueCounts found{take(sorted, starts, OutOfRange::clamp), lengths_of_runs(starts, x.size())};
  eval(found.values, found.counts);
  return found;
}

UniqueInverse unique_inverse(const Tensor& x) {
  const UniqueAll found = find_unique("unique_inverse", x);
  return {found.values, found.inverse_indices.eval()};
}

UniqueAll unique_all(const Tensor& x) {
  UniqueAll found = find_unique("unique_all", x);
  eval(found.indices, found.inverse_indices, found.counts);
  return found;
}

}  // namespace clade
