#include <algorithm>

#include "ops/linalg/algorithms.hpp"

namespace clade::ops::linalg {
namespace {

constexpr std::string_view qr_source =
#include "ops/linalg/cl/reflectors.cl.inc"

#include "ops/linalg/cl/qr.cl.inc"
    ;
constexpr std::string_view apply_source =
#include "ops/linalg/cl/reflectors.cl.inc"  // NOLINT(readability-duplicate-include): it is text.

#include "ops/linalg/cl/apply_reflectors.cl.inc"
    ;

// The number of reflectors in a block, which is applied by matrix products.
std::int64_t reflector_block(const Planner& planner) {
  return planner.hardware().is_cpu() ? 64 : 128;
}

// Applies the reflectors one after the other, with each strip of columns in a group's workspace.
void apply_singly(Planner& planner, const Reflectors& reflectors, const Block& from,
                  const Block& to, bool is_adjoint) {
  const Hardware& hardware = planner.hardware();
  std::int64_t strip = planner.panels().fitting_width(to.rows, 0, 1, hardware.is_cpu() ? 16 : 128);
  while (strip > 1 && !hardware.is_cpu() &&
         planner.batch() * ceil_div(to.columns, strip) < hardware.target.device_width / 2)
    strip /= 2;
  strip = ceil_div(to.columns, ceil_div(to.columns, strip));
  const Size groups = planner.batch() * ceil_div(to.columns, strip);
  planner.launch_on_panels(
      apply_source, "apply_reflectors", planner.panels().fit({to.rows, strip}, groups), groups,
      {reflectors.vectors, reflectors.divisors, from, to,
       as_ints({to.rows, to.columns, strip, reflectors.divisors.rows}), as_ints({is_adjoint})});
}

// By the UT transform: their product is `I - V T^-1 V*`, where T is the upper triangle of `V* V`
// with the divisors on its diagonal.
void apply_together(Planner& planner, const Reflectors& reflectors, const Block& c,
                    bool is_adjoint) {
  const Block& v = reflectors.vectors;
  const Block overlaps = planner.temporary("overlaps", v.columns, v.columns);
  const Block weights = planner.temporary("weights", v.columns, c.columns);
  planner.multiply(v.adjoint(), v, overlaps);
  planner.multiply(v.adjoint(), c, weights);
  solve_triangular(
      planner,
      {overlaps, is_adjoint ? reflectors.divisors.conjugated() : reflectors.divisors, !is_adjoint},
      weights);
  planner.multiply(v, weights, c, Accumulate::subtract);
}

void factor_qr_panel(Planner& planner, const Block& from, const Block& to,
                     const Reflectors& reflectors, std::int64_t top, const Panel& panel) {
  planner.launch_on_panels(
      qr_source, "qr_panel", panel, planner.batch(),
      {from, to, reflectors.vectors, reflectors.divisors, as_ints({to.rows, to.columns, top, 0})});
}

void factor_qr_block(Planner& planner, const Block& r, const Reflectors& reflectors, Range block) {
  const PanelFitter& panels = planner.panels();
  for (std::int64_t top = block.first; top < block.end;) {
    const Range rows{top, r.rows};
    // A reflector must start at a whole pack.
    const std::int64_t width =
        panels.fitting_width(rows.size(), 1, std::max<std::int64_t>(panels.pack(), 4), 32);
    const Range columns{top, std::min(top + width, block.end)};
    const Reflectors part = reflectors.part(columns);
    factor_qr_panel(planner, r(rows, columns), r(rows, columns), part, top,
                    panels.fit({rows.size(), columns.size(), 1}, planner.batch()));
    const Block rest = r(rows, {columns.end, block.end});
    if (rest.columns > 0) apply_singly(planner, part, rest, rest, true);
    top = columns.end;
  }
}

}  // namespace

std::string plan_qr(Planner& planner) {
  const Block a = planner.operand(0);
  const Block r = planner.result(0);
  const Reflectors reflectors(planner.result(1), planner.result(2), a.rows);
  if (const PanelShape whole{a.rows, a.columns, 1}; planner.panels().fits(whole)) {
    factor_qr_panel(planner, a, r, reflectors, 0, planner.panels().fit(whole, planner.batch()));
    return "a group for each matrix";
  }
  planner.copy(a, r);
  const std::int64_t steps = reflectors.divisors.rows;
  for (std::int64_t top = 0; top < steps; top += reflector_block(planner)) {
    const Range block{top, std::min(top + reflector_block(planner), steps)};
    factor_qr_block(planner, r, reflectors, block);
    if (block.end < a.columns) {
      apply_together(planner, reflectors.part(block), r({top, a.rows}, {block.end, a.columns}),
                     true);
    }
  }
  return "blocked Householder reflections";
}

std::string plan_apply_reflectors(Planner& planner, bool starts_as_identity) {
  const Block c = planner.operand(2);
  const Block product = planner.result(0);
  const Reflectors reflectors(planner.operand(0), planner.operand(1), c.rows);
  const std::int64_t count = reflectors.divisors.rows;
  const std::int64_t block = reflector_block(planner);
  if (count <= block) {
    apply_singly(planner, reflectors, c, product, false);
    return "a group for each strip of columns";
  }
  planner.copy(c, product);
  for (std::int64_t top = (count - 1) / block * block; top >= 0; top -= block) {
    apply_together(planner, reflectors.part({top, std::min(top + block, count)}),
                   product({top, c.rows}, {starts_as_identity ? top : 0, c.columns}), false);
  }
  return "blocked Householder reflections";
}

}  // namespace clade::ops::linalg
