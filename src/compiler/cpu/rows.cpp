#include <algorithm>

#include "compiler/arithmetic.hpp"
#include "compiler/cpu/emit.hpp"
#include "compiler/cpu/vector_loop.hpp"
#include "compiler/emit/accumulator.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/emit/passes.hpp"
#include "compiler/emit/values.hpp"

namespace clade::compiler::cpu {
namespace {

// Rows of up to this many elements are never split.
constexpr std::int64_t longest_unsplit_row = 65536;
// Across rows, this many vectors of rows advance together, so that whole pages are read in order.
constexpr std::int64_t max_band = 64;
// Along a row, a block is as long as pairwise summation's. Across rows each of its steps is a
// stream of its own, and prefetchers follow only a few.
constexpr std::int64_t block_along = 16;
constexpr std::int64_t block_across = 8;
// What is kept of a row should stay in the core's own cache.
constexpr std::size_t max_kept_bytes = std::size_t{512} * 1024;

// Whether the steps along a row read the same cache lines again, as over a sliding window.
bool steps_overlap(const FusedKernel& kernel, const LoopNest& loops) {
  const ValueId axis = loops.reduced().back().axis;
  return std::ranges::all_of(kernel.values, [&](const Instruction& value) {
    if (value.kind != Kind::load || !loops.depends(value.operands[0], axis) ||
        !loops.varies(value.operands[0]))
      return true;
    const Size stride = abs(loops.stride(value.operands[0], axis));
    return stride > 0 && stride <= 4 && loops.is_run(value.operands[0]);
  });
}

struct Division {
  bool in_bands = false;
  Size chunk_rows = 1;
  Size splits = 1;
  Size split_steps = 0;
};

Division divide_work(const ProgramWriter& program) {
  const FusedKernel& kernel = program.kernel();
  const LoopNest& loops = program.loops();
  const Size length = kernel.count(kernel.reduced_axes);
  const Size wanted = count_chunks(program.target(), kernel.count(kernel.outer_axes) * length);
  const std::int64_t cores = program.target().device_width;
  Division division{.in_bands = loops.across_rows() && !steps_overlap(kernel, loops),
                    .chunk_rows = ceil_div(loops.rows(), wanted),
                    .split_steps = loops.row_steps()};
  if (division.in_bands) {
    const bool is_long = length >= longest_unsplit_row;
    division.chunk_rows = min(ceil_div(loops.rows(), is_long ? 1 : min(wanted, cores)), max_band);
  }
  const Size chunks = ceil_div(loops.rows(), division.chunk_rows);
  if (length >= longest_unsplit_row + (loops.across_rows() ? 0 : 1) && chunks < 2 * cores) {
    division.split_steps = ceil_div(loops.row_steps(), ceil_div(wanted, chunks));
    division.splits = ceil_div(loops.row_steps(), division.split_steps);
  }
  return division;
}

// Writes one launch, which runs some of the passes and takes the results of earlier ones from
// scratch memory.
//
// Along rows, each row goes through all passes while it is in the cache. Across rows, a band of
// rows usually goes through each pass together, and every total is an array with a slot for each.
class ChunkLaunch {
 public:
  ChunkLaunch(ProgramWriter& program, const Passes& passes, const Division& division)
      : out_(program),
        loops_(program.loops()),
        passes_(passes),
        division_(division),
        banded_(division.in_bands) {}

  void emit(PassRange range, std::int64_t kept_steps) {
    const bool in_splits = division_.splits > 1 && passes_.list[range.last].has_work();
    const Size splits = in_splits ? division_.splits : 1;
    out_.line("const index_t split = (index_t)get_global_id(0) % {};",
              out_.argument("launched_splits", splits));
    emit_chunk(out_, "(index_t)get_global_id(0) / launched_splits", loops_.rows(),
               division_.chunk_rows);
    out_.line("const index_t first_step = split * {};",
              out_.argument("split_steps", division_.split_steps));
    out_.line("const index_t end_step = first_step + min(split_steps, {} - first_step);",
              out_.argument("row_steps", loops_.row_steps()));
    declare_kept(out_, passes_, "local", kept_steps);

    if (!banded_) open_row();
    for (std::size_t index = 0; index <= range.last; ++index) {
      run(passes_.list[index], index >= range.first);
    }
    if (range.last + 1 == passes_.list.size() && !passes_.row_stores.empty()) {
      out_.open("if (split == 0)");
      for_each_row([&] { emit_stores(out_, passes_.row_stores); });
      out_.close();
    }
    if (!banded_) out_.close();
    out_.finish(ceil_div(loops_.rows(), division_.chunk_rows) * splits, 1);
  }

 private:
  Accumulator accumulator(ValueId id) { return {out_, id, banded_ ? "row - first_row" : ""}; }

  void open_row() {
    out_.open("for (index_t row = first_row; row < end_row; ++row)");
    emit_coordinates(out_, loops_.outer(), "row");
  }

  void publish(ValueId id) {
    accumulator(id).fold_total();
    accumulator(id).publish();
  }

  // Runs `body` where the row's coordinates and finished reductions are in scope.
  template <class Body>
  void for_each_row(Body body) {
    if (!banded_) return body();
    open_row();
    for (const ValueId id : finished_) publish(id);
    body();
    out_.close();
  }

  template <class Body>
  void for_each_block(const Pass& pass, std::string_view first, std::string_view end,
                      const std::vector<ValueId>& row_values, const std::vector<LoopIndex>& indices,
                      Body body) {
    const std::int64_t steps = banded_ ? block_across : block_along;
    if (!banded_) emit_values(out_, row_values);
    out_.open("for (index_t base = {}; base < {}; base += {})", first, end, steps);
    out_.line("const index_t end_block = min(base + {}, {});", steps, end);
    for_each_row([&] {
      emit_values(out_, row_values);
      for (const ValueId id : pass.reductions) accumulator(id).begin_block();
      emit_vector_loop(out_, indices, "step", "base", "end_block", body);
      for (const ValueId id : pass.reductions) accumulator(id).end_block();
    });
    out_.close();
  }

  void run(const Pass& pass, bool walks_row) {
    if (!pass.has_work()) return;
    const auto each_reduction = [&](auto action) {
      if (pass.reductions.empty()) return;
      for_each_row([&] { std::ranges::for_each(pass.reductions, action); });
    };
    const auto split_index = [&](std::string_view split) {
      return fmt::format("{} * rows + row", split);
    };

    for (const ValueId id : pass.reductions) accumulator(id).declare_total(banded_ ? max_band : 0);
    each_reduction([&](ValueId id) { accumulator(id).clear_total(); });
    if (walks_row) {
      for_each_block(pass, "first_step", "end_step", pass.row_values, loops_.reduced(),
                     [&] { emit_step(out_, pass, "step"); });
    } else {
      for_each_block(pass, "0", out_.argument("splits", division_.splits), {}, {}, [&] {
        for (const ValueId id : pass.reductions) accumulator(id).add_partial(split_index("step"));
      });
    }

    if (walks_row && division_.splits > 1) {
      each_reduction([&](ValueId id) {
        accumulator(id).fold_total();
        accumulator(id).write_partial(split_index("split"));
      });
    } else if (banded_) {
      finished_.insert(finished_.end(), pass.reductions.begin(), pass.reductions.end());
    } else {
      for (const ValueId id : pass.reductions) publish(id);
    }
  }

  Writer out_;
  const LoopNest& loops_;
  const Passes& passes_;
  const Division& division_;
  bool banded_;
  std::vector<ValueId> finished_;
};

}  // namespace

void emit_rows(ProgramWriter& program) {
  const LoopNest& loops = program.loops();
  const Division division = divide_work(program);
  Passes passes(program, Keep::costly_values);
  const std::size_t capacity = std::min(program.target().local_bytes, max_kept_bytes);
  const auto kept_steps =
      static_cast<std::int64_t>(capacity / std::max<std::size_t>(passes.kept_bytes, 1));
  if (passes.kept.empty() || loops.across_rows() || division.splits > 1 ||
      loops.row_steps() > kept_steps) {
    passes = Passes(program, Keep::nothing);
  }
  for (const PassRange range : divide_into_launches(program, passes, division.splits)) {
    ChunkLaunch(program, passes, division).emit(range, kept_steps);
  }
  program.describe(fmt::format("{}, with vectors {} them", describe_rows(program, division.splits),
                               loops.across_rows() ? "across" : "along"));
}

}  // namespace clade::compiler::cpu
