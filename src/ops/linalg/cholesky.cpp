#include "ops/linalg/algorithms.hpp"

namespace clade::ops::linalg {
namespace {

constexpr std::string_view cholesky_source =
#include "ops/linalg/cl/cholesky.cl.inc"
    ;

// Recursive on columns. Panels go from `a` to `l`, and products update what is left of `a`.
struct BlockedCholesky {
  Planner& planner;
  Block a;
  Block l;
  Parameter failed;
  std::int64_t width;
  std::int64_t band;

  void factor_panel(Range columns) const {
    const Range rows{columns.first, a.rows};
    const std::int64_t bands = std::max<std::int64_t>(ceil_div(a.rows - columns.end, band), 1);
    const Panel panel =
        planner.panels().fit({std::min(width + band, a.rows), width}, planner.batch() * bands);
    planner.launch_on_panels(
        cholesky_source, "cholesky_panel", panel, planner.batch() * bands,
        {a(rows, columns), l(rows, columns),
         as_ints({rows.size(), columns.size(), band, columns.first == 0}), failed});
  }

  void factor(Range columns) const {
    if (columns.size() <= width) return factor_panel(columns);
    const Range left{columns.first, columns.middle()};
    const Range right{left.end, columns.end};
    const Range below{left.end, a.rows};
    factor(left);
    planner.multiply(l(below, left), l(right, left).adjoint(), a(below, right),
                     Accumulate::subtract);
    factor(right);
  }
};

}  // namespace

std::string plan_cholesky(Planner& planner) {
  const Block a = planner.operand(0);
  const std::int64_t side = a.rows;
  BlockedCholesky cholesky{planner, a, planner.result(0), planner.result(1).memory, side, 1};
  if (planner.panels().fits({side, side})) {
    cholesky.factor_panel({0, side});
    return "a group for each matrix";
  }
  cholesky.band = planner.hardware().is_cpu() ? 192 : 32;
  cholesky.width = planner.panels().fitting_width(cholesky.band + 128, 0, 16, 64);
  cholesky.a = planner.temporary("matrix", side, round_up(side, 4)).columns_in({0, side});
  planner.copy(a, cholesky.a);
  cholesky.factor({0, side});
  return "recursive panels and products";
}

}  // namespace clade::ops::linalg
