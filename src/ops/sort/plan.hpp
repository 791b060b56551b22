#pragma once

#include <clade/base/dtype.hpp>
#include <clade/graph/ordering.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "ops/axis_split.hpp"
#include "ops/fused.hpp"
#include "ops/routine.hpp"
#include "ops/tuning/tunable.hpp"

namespace clade::ops {

/// What moves with the keys.
enum class Payload : std::uint8_t { none, indices, values };

struct SortProblem {
  AxisSplit split;
  /// How many of each row's first results are written.
  Size kept = 0;
  DType key = DType::u32;
  Order order = Order::ascending;
  bool writes_keys = true;
  Payload payload = Payload::none;
  std::size_t value_size = 0;
  /// Whether an output is also an input.
  bool is_in_place = false;
  Fused fused{};
};

/// Throws `ArgumentError` for a dtype without an order.
void require_ordered(std::string_view action, DType dtype);
/// The same, and `ShapeError` for rows whose positions would not fit 32 bits.
void require_sortable(std::string_view action, DType dtype, Size length);
/// Throws `ArgumentError` unless a row has a top `k`.
void require_k_within(std::int64_t k, Size length);

/// Its slots are those of these that the problem has: keys, values, sorted keys, and the sorted
/// values or the indices as i64.
[[nodiscard]] Routine plan_sort(const SortProblem& problem, const Hardware& hardware);

/// Adds keys.cl for keys of a dtype, and gives the `flip` with which its functions follow `order`.
Numbers add_key_order(Routine& routine, DType dtype, Order order);

/// The group size and the entries for each work-item, in sorts of long rows on a GPU. The first is
/// for a key and payload of up to 4 bytes together. The second is for 8, and is scaled for more.
[[nodiscard]] const Tunable& narrow_sort_tunable();
[[nodiscard]] const Tunable& wide_sort_tunable();

/// Whether the GPU's kernels can run. If not, the CPU's do.
[[nodiscard]] bool sorts_in_groups(const Hardware& hardware);

}  // namespace clade::ops
