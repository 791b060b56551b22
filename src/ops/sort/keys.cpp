#include <fmt/format.h>

#include "graph/promotion.hpp"
#include "ops/sort/plan.hpp"
#include "ops/source.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view keys_source =
#include "ops/sort/keys.cl.inc"
    ;

// Below 2^32 by more than any tile, which leaves room for the ranges of a look-back's reports.
constexpr std::int64_t longest_row = 4'000'000'000;

std::int64_t infinity_bits(DType dtype) {
  switch (dtype) {
    case DType::f16: return 0x7c00;
    case DType::bf16: return 0x7f80;
    case DType::f32: return 0x7f80'0000;
    default: return 0x7ff0'0000'0000'0000;
  }
}

}  // namespace

void require_ordered(std::string_view action, DType dtype) {
  if (graph::is_complex(dtype)) {
    throw ArgumentError(
        fmt::format("{}: not defined for dtype {}, which has no order", action, to_string(dtype)));
  }
}

void require_sortable(std::string_view action, DType dtype, Size length) {
  require_ordered(action, dtype);
  if (length > longest_row) {
    throw ShapeError(fmt::format("{}: the axis has {} elements, but the most is {}", action,
                                 length.value(), longest_row));
  }
}

void require_k_within(std::int64_t k, Size length) {
  if (k < 0 || k > length) {
    throw ArgumentError(
        fmt::format("top_k: k is {}, but the axis has {} elements", k, length.value()));
  }
}

Numbers add_key_order(Routine& routine, DType dtype, Order order) {
  const std::size_t bytes = size_of(dtype);
  routine.define("Key", stored_type(unsigned_dtype(bytes)));
  if (kind_of(dtype) == DTypeKind::real) routine.define({{"INFINITY_BITS", infinity_bits(dtype)}});
  routine.define({{"KEY_IS_BOOL", dtype == DType::boolean}});
  routine.source.text += keys_source;

  const std::uint64_t sign_bit = std::uint64_t{1} << (8 * bytes - 1);
  const std::uint64_t ascending = kind_of(dtype) == DTypeKind::signed_integer ? sign_bit : 0;
  const std::uint64_t flip = order == Order::ascending ? ascending : ~ascending;
  return numbers_of(unsigned_dtype(bytes), {flip});
}

}  // namespace clade::ops
