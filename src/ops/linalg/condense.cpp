#include <fmt/format.h>

#include <algorithm>

#include "ops/linalg/algorithms.hpp"

namespace clade::ops::linalg {
namespace {

constexpr std::string_view condense_source =
#include "ops/linalg/cl/reflectors.cl.inc"

#include "ops/linalg/cl/condense.cl.inc"
    ;

// As in condense.cl.
constexpr std::int64_t condense_vectors = 8;

// The launches for matrices that lie in global memory.
struct Phases {
  Planner& planner;
  const std::string& source;
  const Arguments& results;
  std::int64_t side;
  Panel panel;
  Parameter counters;

  void launch(const std::string& entry, std::int64_t step, std::int64_t count,
              std::int64_t lines_per_group, const Panel& form, const Arguments& more = {}) const {
    const std::int64_t groups = ceil_div(count, lines_per_group);
    planner.launch_on_panels(source, entry, form, planner.batch(),
                             {results, as_ints({side, step, groups, lines_per_group}), more},
                             planner.batch() * groups);
  }

  void launch_alone(const std::string& entry, std::int64_t step) const {
    launch(entry, step, 1, 1, panel);
  }

  // Launches a parallel phase over `lines` lines of `length` packs. On a GPU, each line gets as
  // many lanes as it takes to fill the device.
  void launch_shared(const std::string& entry, std::int64_t step, std::int64_t lines,
                     std::int64_t length) const {
    if (lines == 0) return;
    const Hardware& hardware = planner.hardware();
    const std::int64_t width = hardware.target.device_width;
    if (hardware.is_cpu()) {
      constexpr std::int64_t least_packs = 2048;
      return launch(entry, step, lines,
                    std::max(ceil_div(lines, width), ceil_div(least_packs, length)), panel,
                    counters);
    }
    Panel form = panel;
    while (2 * form.lanes <= std::min(panel.group.items, length / 2) &&
           planner.batch() * lines * form.lanes < 1024 * width)
      form.lanes *= 2;
    launch(entry, step, lines, panel.group.items / form.lanes, form, counters);
  }
};

}  // namespace

std::string plan_condense(Planner& planner, bool is_bidiagonal) {
  const Block a = planner.operand(0);
  const std::int64_t side = a.rows;
  const Reflectors left(planner.result(2), planner.result(3), side);
  const Reflectors right =
      is_bidiagonal ? Reflectors(planner.result(4), planner.result(5), side) : left;
  const Arguments results{left.vectors,
                          left.divisors,
                          right.vectors,
                          right.divisors,
                          planner.result(0).memory,
                          planner.result(1).memory};
  const PanelShape shape{side, side, condense_vectors};
  const bool fits = planner.panels().fits(shape);
  const bool chains = !fits && planner.panels().plain_group().items > 1 &&
                      planner.hardware().target.fences_device &&
                      planner.batch() <= compiler::Counters::count;
  const std::string source =
      fmt::format("#define BIDIAGONAL {:d}\n#define IS_WHOLE {:d}\n#define CHAINS {:d}\n{}",
                  is_bidiagonal, fits, chains, condense_source);
  if (fits) {
    planner.launch_on_panels(source, "condense", planner.panels().fit(shape, planner.batch()),
                             planner.batch(), {results, as_ints({side, 0, 0, 0}), a});
    return "a group for each matrix";
  }
  const Phases phases{planner,
                      source,
                      results,
                      side,
                      planner.panels().spread(shape, 512),
                      chains ? Parameter(compiler::Counters{}) : NullPointer{}};
  phases.launch("load_columns", 0, side + condense_vectors, 16, phases.panel, a);
  const std::int64_t pack = planner.panels().pack();
  for (std::int64_t step = 0; step < side; ++step) {
    const std::int64_t columns = side - step - 1;
    const std::int64_t packs = ceil_div(side, pack) - (step / pack);
    if (!chains || step == 0) phases.launch_alone("column_phase", step);
    phases.launch_shared("update_phase", step, columns, packs);
    if (!is_bidiagonal) continue;
    if (!chains || columns == 0) phases.launch_alone("row_phase", step);
    if (columns > 0) phases.launch_shared("multiply_phase", step, packs, columns);
  }
  return "Householder reflections, with each update fused into the next product";
}

}  // namespace clade::ops::linalg
