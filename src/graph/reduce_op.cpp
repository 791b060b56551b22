#include "graph/reduce_op.hpp"

#include <clade/base/error.hpp>

#include <fmt/format.h>

#include <array>
#include <limits>

#include "graph/promotion.hpp"

namespace clade {

std::string_view to_string(ReduceOp op) noexcept {
  constexpr std::array<std::string_view, 7> names{"sum",         "prod",       "min",        "max",
                                                  "bitwise_and", "bitwise_or", "bitwise_xor"};
  return names[static_cast<std::size_t>(op)];
}

void graph::require_defined(std::string_view action, ReduceOp op, DType dtype) {
  if (op == ReduceOp::sum || op == ReduceOp::prod) return;
  const bool is_order = op == ReduceOp::min || op == ReduceOp::max;
  if (is_order ? is_complex(dtype) : is_floating(dtype)) {
    throw ArgumentError(
        fmt::format("{}: {} is not defined for dtype {}", action, to_string(op), to_string(dtype)));
  }
}

Scalar graph::identity_of(ReduceOp op, DType dtype) noexcept {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  switch (op) {
    case ReduceOp::prod: return 1;
    case ReduceOp::min: return infinity;
    case ReduceOp::max: return dtype == DType::boolean ? 0 : -infinity;
    case ReduceOp::bitwise_and: return -1;
    default: return 0;
  }
}

}  // namespace clade
