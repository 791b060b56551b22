#include "graph/magnitude.hpp"

#include <algorithm>
#include <cmath>

#include "graph/promotion.hpp"

namespace clade::graph {
namespace {

// The bound if integers never wrapped. It is infinite where nothing is known.
double bound_without_wrapping(const Node& node) {
  const auto of = [&](std::size_t input) { return node.inputs()[input]->max_magnitude(); };
  const auto count_of_first = [&] {
    return static_cast<double>(node.inputs()[0]->element_count());
  };
  const bool has_sign = kind_of(node.dtype()) == DTypeKind::signed_integer;
  switch (node.op()) {
    case Op::constant:
      return has_sign ? std::fabs(static_cast<double>(static_cast<std::int64_t>(node.bits())))
                      : static_cast<double>(node.bits());
    case Op::position: return static_cast<double>(node.element_count());
    case Op::cast:
      return has_sign || kind_of(node.inputs()[0]->dtype()) != DTypeKind::signed_integer ? of(0)
                                                                                         : INFINITY;
    case Op::gather:
    case Op::check:
    case Op::abs:
    case Op::floor_divide:
    case Op::min:
    case Op::max: return of(0);
    case Op::negative: return has_sign ? of(0) : INFINITY;
    case Op::remainder: return of(1);
    case Op::update_slice:
    case Op::minimum:
    case Op::maximum: return std::max(of(0), of(1));
    case Op::where: return std::max(of(1), of(2));
    case Op::add: return of(0) + of(1);
    case Op::subtract: return has_sign ? of(0) + of(1) : INFINITY;
    case Op::multiply: return of(0) * of(1);
    case Op::sum: return of(0) * count_of_first() / static_cast<double>(node.element_count());
    case Op::argmin:
    case Op::argmax: return count_of_first();
    case Op::concatenate:
      return std::ranges::max(node.inputs(), {}, &Node::max_magnitude)->max_magnitude();
    case Op::library: return node.operation().bound_magnitude(node);
    default: return is_view(node.op()) ? of(0) : INFINITY;
  }
}

}  // namespace

double bound_magnitude(const Node& node) {
  if (node.dtype() == DType::boolean) return 1;
  if (!is_integer(node.dtype())) return INFINITY;
  const double widest = std::max(-static_cast<double>(lowest_integer(node.dtype())),
                                 static_cast<double>(highest_integer(node.dtype())));
  // Past 2^52 the sums and products above would be rounded, perhaps downwards.
  const double bound = bound_without_wrapping(node);
  return bound < std::min(widest, 0x1p52) ? bound : widest;
}

}  // namespace clade::graph
