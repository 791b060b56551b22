#include <algorithm>

#include "ops/linalg/algorithms.hpp"

namespace clade::ops::linalg {
namespace {

constexpr std::string_view triangular_source =
#include "ops/linalg/cl/triangular.cl.inc"
    ;

// The columns of the right-hand side that a group takes: few while that leaves compute units idle.
constexpr std::int64_t widest_strip = 32;
constexpr std::int64_t narrow_strip = 8;
constexpr std::int64_t largest_substitution = 128;

PanelShape substitution_shape(const Block& b, std::int64_t widest = widest_strip) {
  const std::int64_t side = round_up(b.rows, 4);
  const std::int64_t strip = std::min(b.columns, widest);
  return {side, strip, side + 2 + strip};
}

bool is_one_substitution(const Planner& planner, const Block& b) {
  return b.rows <= 16 ||
         (b.rows <= largest_substitution && planner.panels().fits(substitution_shape(b)));
}

// An upper triangle is a lower one with its rows and columns reversed.
void substitute(Planner& planner, const Triangle& triangle, const Block& b, const Block& x) {
  const auto in_order = [&](const Block& block) {
    return triangle.is_upper ? block.upside_down() : block;
  };
  const bool is_little =
      planner.batch() * ceil_div(b.columns, narrow_strip) <= planner.hardware().target.device_width;
  const PanelShape shape = substitution_shape(b, is_little ? narrow_strip : widest_strip);
  const Size groups = planner.batch() * ceil_div(b.columns, shape.columns);
  planner.launch_on_panels(
      triangular_source, "substitute", planner.panels().fit(shape, groups), groups,
      {in_order(in_order(triangle.matrix).transposed()).transposed(), in_order(triangle.diagonal),
       in_order(b), in_order(x),
       as_ints({b.rows, b.columns, shape.columns, triangle.diagonal.is_conjugated})});
}

}  // namespace

void solve_triangular(Planner& planner, const Triangle& triangle, const Block& x) {
  if (is_one_substitution(planner, x)) return substitute(planner, triangle, x, x);
  Range first{0, Range{0, x.rows}.middle()};
  Range second{first.end, x.rows};
  if (triangle.is_upper) std::swap(first, second);
  const auto solve_part = [&](Range part) {
    solve_triangular(
        planner, {triangle.matrix(part, part), triangle.diagonal.rows_in(part), triangle.is_upper},
        x.rows_in(part));
  };
  solve_part(first);
  planner.multiply(triangle.matrix(second, first), x.rows_in(first), x.rows_in(second),
                   Accumulate::subtract);
  solve_part(second);
}

std::string plan_solve_triangular(Planner& planner, bool is_upper, bool is_unit) {
  const Block a = planner.operand(0);
  const Block b = planner.operand(1);
  const Block x = planner.result(0);
  const Triangle triangle{a, is_unit ? Block() : a.diagonal(), is_upper};
  if (is_one_substitution(planner, b)) {
    substitute(planner, triangle, b, x);
    return "a group for each matrix";
  }
  planner.copy(b, x);
  solve_triangular(planner, triangle, x);
  return "recursive substitutions and products";
}

std::string plan_solve_factored(Planner& planner) {
  const Block lu = planner.operand(0);
  const Block x = planner.result(0);
  planner.copy(planner.operand(2), x, planner.operand(1));
  solve_triangular(planner, {lu}, x);
  solve_triangular(planner, {lu, lu.diagonal(), true}, x);
  return "forward and back substitution";
}

}  // namespace clade::ops::linalg
