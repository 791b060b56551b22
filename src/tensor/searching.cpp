// Where values fall among ascending ones. No value is rounded on the way.

#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/sorting.hpp>

#include <array>
#include <cmath>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "ops/select/operation.hpp"
#include "ops/sort/plan.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"

namespace clade {
namespace {

using detail::node_of;

Tensor search_in_one_dtype(const Tensor& sorted, const Tensor& keys, Side side) {
  if (sorted.size() == 0) return zeros(keys.shape(), DType::i64, keys.stream());
  return detail::derive(sorted,
                        graph::call(std::make_shared<const ops::Search>(side),
                                    {node_of(sorted), node_of(keys)}, DType::i64, keys.shape()));
}

// A key that lies between two elements of the dtype is replaced by one of them. It goes to the
// left of an upper neighbour, and to the right of a lower one.
Tensor search_for_number(const Tensor& sorted, const Scalar& given, Side side) {
  const Scalar key = graph::as_written(given, sorted.dtype());
  const bool is_past_integers = std::isnan(key.real()) && !graph::is_floating(sorted.dtype());
  const Scalar near = graph::neighbour(is_past_integers ? Scalar(INFINITY) : key, sorted.dtype());
  if (graph::compare(near, key) > 0) side = Side::left;
  if (graph::compare(near, key) < 0 || is_past_integers) side = Side::right;
  return search_in_one_dtype(sorted, full({}, near, sorted.dtype(), sorted.stream()), side);
}

Tensor search_for_tensor(const Tensor& sorted, const Tensor& keys, Side side) {
  for (const DType dtype : {sorted.dtype(), keys.dtype()}) {
    if (detail::holds_exactly(dtype, sorted) && detail::holds_exactly(dtype, keys)) {
      return search_in_one_dtype(sorted.astype(dtype), keys.astype(dtype), side);
    }
  }
  const Tensor wide = detail::widen_half(sorted);
  const detail::Neighbours near = detail::neighbours(keys, wide.dtype());
  return where(side == Side::left ? near.is_below : !near.is_above,
               search_in_one_dtype(wide, near.values, Side::right),
               search_in_one_dtype(wide, near.values, Side::left));
}

}  // namespace

Tensor searchsorted(const Tensor& sorted, const Operand& keys, Side side) {
  constexpr std::string_view action = "searchsorted";
  static_cast<void>(detail::common_stream(action, std::array{Operand(sorted), keys}));
  graph::require_rank_one(action, "sorted", sorted.shape());
  ops::require_ordered(action, sorted.dtype());
  ops::require_ordered(action, detail::dtype_of_operand(keys));
  const Tensor ordered = sorted.dtype() == DType::boolean ? sorted.astype(DType::u8) : sorted;
  const Tensor* tensor = detail::TensorAccess::tensor(keys);
  return tensor != nullptr ? search_for_tensor(ordered, *tensor, side)
                           : search_for_number(ordered, detail::TensorAccess::scalar(keys), side);
}

}  // namespace clade
