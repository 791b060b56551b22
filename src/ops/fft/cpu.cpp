#include <fmt/format.h>

#include <algorithm>

#include "ops/fft/plan.hpp"

namespace clade::ops::fft {
namespace {

constexpr std::int64_t most_cpu_radix = 8;

std::int64_t band_point_bytes(const Hardware& hardware, DType real) {
  return 2 * static_cast<std::int64_t>(size_of(real)) * hardware.target.vector_width;
}

// The lines that lie side by side, both in the input and in the output or else as its rows.
struct Run {
  Size lines;
  std::string_view in_kernel;
};

Run run_of(const Pass& pass) {
  if (!pass.columns.is_always(1)) return {pass.columns, "sizes.s4"};
  if (!pass.stores_rows()) return {pass.inner, "inner"};
  return pass.loads_rows() ? Run{pass.lines, "sizes.s0"} : Run{pass.blocks, "BLOCKS"};
}

std::string steps_of_band(const Pass& pass, PassWriter& writer) {
  const std::string_view take = pass.loads_rows() ? "TAKE_ROWS" : "TAKE_COLUMNS";
  std::string steps = fmt::format("    FIND_LINES\n    {}(INPUT, LOADED)\n", take);
  int stages = 0;
  for (const Transform& transform : pass.transforms) {
    if (&transform != &pass.transforms.front())
      steps += fmt::format("    {}(FORMULA, BINS)\n", take);
    if (transform.gives_reals()) steps += "    TANGLE\n";
    for (const Stage& stage : writer.stages_of(transform, most_cpu_radix)) {
      steps += fmt::format("    STAGE({})\n", stage.arguments);
      ++stages;
    }
    if (transform.takes_reals()) steps += "    UNTANGLE\n";
  }
  if (pass.blocks > 1) {
    const RootTable::Block lane_roots{pass.length() * pass.blocks, 0, pass.length(),
                                      writer.hardware().target.vector_width};
    steps +=
        fmt::format("    TWIDDLE({})\n", pass.stores_rows() ? writer.roots().add(lane_roots) : -1);
  }
  return fmt::format("    enum {{ STAGES = {} }};\n", stages) + steps +
         (pass.stores_rows() ? "    STORE_ROWS\n" : "    STORE_COLUMNS\n");
}

}  // namespace

// A band's two arrays should fit a second-level cache.
std::int64_t longest_cpu_pass(const Hardware& hardware, DType real) {
  constexpr std::int64_t array_bytes = std::int64_t{512} * 1024;
  return array_bytes / band_point_bytes(hardware, real);
}

PassCode write_cpu_pass(const Pass& pass, PassWriter& writer) {
  const compiler::Target& target = writer.hardware().target;
  const Run run = run_of(pass);
  const Size bands = pass.lines / run.lines * ceil_div(run.lines, target.vector_width);
  const Size items = min(bands, 4 * target.device_width);
  return {fmt::format("  EACH_BAND({}) {{\n{}  }}\n", run.in_kernel, steps_of_band(pass, writer)),
          items, 1,
          items * 2 * (pass.length() + target.vector_width) *
              band_point_bytes(writer.hardware(), writer.real())};
}

}  // namespace clade::ops::fft
