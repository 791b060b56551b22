#include <fmt/format.h>

#include <algorithm>

#include "ops/linalg/algorithms.hpp"

namespace clade::ops::linalg {
namespace {

constexpr std::string_view lu_source =
#include "ops/linalg/cl/lu.cl.inc"
    ;
constexpr std::string_view lu_in_registers_source =
#include "ops/linalg/cl/lu_in_registers.cl.inc"
    ;
constexpr std::string_view pivot_search_source =
#include "ops/linalg/cl/pivot_search.cl.inc"
    ;
constexpr std::string_view pivots_source =
#include "ops/linalg/cl/pivots.cl.inc"
    ;

// As in pivots.cl.
constexpr std::int64_t widest_lu_panel = 32;
constexpr std::int64_t swapped_bytes = 128;

constexpr std::int64_t narrowest_held = 4;

// Beside the panel lie a column of multipliers and two of the pivots' rows.
PanelShape lu_shape(std::int64_t rows, std::int64_t columns) {
  return {rows, columns, 1 + ceil_div(2 * std::max(columns, widest_lu_panel), rows)};
}

// Toledo's recursive LU. A panel's swaps are made in all columns at once.
struct BlockedLu {
  Planner& planner;
  Block lu;
  Block pivots;

  // The rows of so many columns that a work-item can hold in registers.
  [[nodiscard]] std::int64_t rows_to_hold(std::int64_t width) const {
    if (planner.hardware().is_cpu() || width > widest_lu_panel) return 0;
    const std::int64_t bytes = planner.hardware().driver.has_many_registers ? 256 : 128;
    return bytes / (width * static_cast<std::int64_t>(size_of(planner.dtype())));
  }

  [[nodiscard]] bool is_held(const Panel& panel, std::int64_t rows, std::int64_t width) const {
    return panel.group.capacity != 0 && width <= panel.group.items &&
           rows <= rows_to_hold(width) * panel.group.items;
  }

  [[nodiscard]] Panel fit(std::int64_t rows, std::int64_t columns) const {
    return planner.panels().fit(lu_shape(rows, columns), planner.batch());
  }

  // A narrower panel in registers is faster than a wider one in local memory.
  [[nodiscard]] std::int64_t panel_width(std::int64_t rows) const {
    const std::int64_t width = planner.panels().fitting_width(rows, 2, 4, widest_lu_panel);
    const bool halves = width > narrowest_held && !is_held(fit(rows, width), rows, width) &&
                        is_held(fit(rows, width / 2), rows, width / 2);
    return halves ? width / 2 : width;
  }

  void factor_panel(const Block& from, Range columns, std::int64_t width) const {
    const Range rows{columns.first, lu.rows};
    const Panel panel = fit(rows.size(), columns.size());
    std::string source(pivot_search_source);
    if (is_held(panel, rows.size(), width)) {
      source += fmt::format("#define HELD_ROWS {}\n#define HELD_COLUMNS {}\n{}",
                            lu.rows <= panel.group.items ? 1 : rows_to_hold(width), width,
                            lu_in_registers_source);
    } else {
      source += lu_source;
    }
    planner.launch_on_panels(
        source, "lu_panel", panel, planner.batch(),
        {from(rows, columns), lu(rows, columns),
         as_ints({rows.size(), columns.size(), columns.first, pivots.rows}), pivots.memory});
  }

  void swap_rows(Range panel) const {
    const std::int64_t strip = swapped_bytes / static_cast<std::int64_t>(size_of(planner.dtype()));
    if (panel.size() == lu.columns) return;
    planner.launch_plain(
        pivots_source, "swap_rows", planner.batch() * ceil_div(lu.columns - panel.size(), strip),
        {lu, as_ints({panel.first, panel.size(), lu.columns, pivots.rows}), pivots.memory});
  }

  void solve_for_rows(Range factored, Range columns) const {
    solve_triangular(planner, {lu(factored, factored)}, lu(factored, columns));
  }

  void factor(Range columns) const {
    if (const std::int64_t width = panel_width(lu.rows - columns.first); columns.size() <= width) {
      factor_panel(lu, columns, width);
      return swap_rows(columns);
    }
    const Range left{columns.first, columns.middle()};
    const Range right{left.end, columns.end};
    const Range below{left.end, lu.rows};
    factor(left);
    solve_for_rows(left, right);
    planner.multiply(lu(below, left), lu(left, right), lu(below, right), Accumulate::subtract);
    factor(right);
  }
};

void plan_consequences(Planner& planner, const Block& lu, const Block& pivots) {
  const std::int64_t items = planner.panels().plain_group().items;
  if (planner.is_wanted(1)) {
    const Size rows = planner.batch() * lu.rows;
    const std::int64_t rows_per_item = planner.hardware().is_cpu() ? 256 : 1;
    planner.launch_plain(pivots_source, "trace_rows", ceil_div(rows, items * rows_per_item),
                         {pivots.memory, planner.result(1).memory,
                          as_longs({lu.rows, pivots.rows, rows, rows_per_item})});
  }
  if (planner.is_wanted(2) || planner.is_wanted(3) || planner.is_wanted(4)) {
    planner.launch_plain(pivots_source, "multiply_pivots", ceil_div(planner.batch(), items),
                         {lu, pivots.memory, planner.result(2).memory, planner.result(3).memory,
                          planner.result(4).memory, as_longs({pivots.rows, planner.batch()})});
  }
}

}  // namespace

std::string plan_lu(Planner& planner) {
  const Block a = planner.operand(0);
  const std::int64_t steps = std::min(a.rows, a.columns);
  const BlockedLu blocked{planner, planner.result(0),
                          planner.temporary("pivots", steps, 1, DType::i32)};
  const bool fits = planner.panels().fits(lu_shape(a.rows, a.columns));
  if (fits) {
    blocked.factor_panel(a, {0, a.columns}, ceil_pow2(std::max<std::int64_t>(a.columns, 16)));
  } else {
    planner.copy(a, blocked.lu);
    blocked.factor({0, steps});
    if (a.columns > steps) blocked.solve_for_rows({0, steps}, {steps, a.columns});
  }
  plan_consequences(planner, blocked.lu, blocked.pivots);
  return fits ? "a group for each matrix" : "recursive panels and products";
}

}  // namespace clade::ops::linalg
