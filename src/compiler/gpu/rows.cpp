#include "compiler/arithmetic.hpp"
#include "compiler/emit/accumulator.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/emit/passes.hpp"
#include "compiler/emit/values.hpp"
#include "compiler/gpu/emit.hpp"
#include "compiler/gpu/row_group.hpp"
#include "compiler/gpu/schedule.hpp"

namespace clade::compiler::gpu {
namespace {

// Writes one launch, which runs some of the passes and takes the results of earlier ones from
// scratch memory.
class RowLaunch {
 public:
  RowLaunch(ProgramWriter& program, const Passes& passes, const Schedule& schedule)
      : out_(program), loops_(program.loops()), passes_(passes), schedule_(schedule) {}

  void emit(std::size_t first, std::size_t last) {
    const bool walks_row = first != last || passes_.list[last].has_work();
    const bool in_splits = is_split() && walks_row;
    const bool ends_row = schedule_.last_group_combines && last + 2 == passes_.list.size();
    const Size row_lanes = is_split() && !walks_row ? lanes_for_splits(out_.program(), schedule_)
                                                    : schedule_.row_lanes;
    const Size groups =
        emit_row_position(out_, schedule_.group_size, row_lanes, in_splits ? schedule_.splits : 1);
    emit_coordinates(out_, loops_.outer(), "row");
    declare_kept(out_, passes_, "private", schedule_.block_steps);
    for (std::size_t index = 0; index <= last; ++index) {
      const Pass& pass = passes_.list[index];
      if (!pass.has_work()) continue;
      if (index < first || !is_split()) {
        index < first ? gather_splits(pass) : walk(pass);
        publish(pass);
        continue;
      }
      walk_split(pass);
      if (ends_row) combine_in_last_group(pass);
    }
    if ((ends_row || last + 1 == passes_.list.size()) && !passes_.row_stores.empty()) {
      out_.open("if (active && row_lane == 0{})", in_splits && !ends_row ? " && split == 0" : "");
      emit_stores(out_, passes_.row_stores);
      out_.close();
    }
    out_.finish(groups, schedule_.group_size);
  }

 private:
  /// Whether a block's steps go over a row's elements, or over the partial results of its splits.
  enum class Steps : std::uint8_t { elements, splits };

  [[nodiscard]] bool is_split() const { return schedule_.splits > 1; }

  // Where a split's result lies, such that a warp's accesses are adjacent.
  [[nodiscard]] std::string split_index(std::string_view split) {
    return loops_.across_rows()
               ? fmt::format("{} * rows + row", split)
               : fmt::format("row * {} + {}", out_.argument("splits", schedule_.splits), split);
  }

  void take_step(const Pass& pass, std::string_view valid) {
    emit_coordinates(out_, loops_.reduced(), "step");
    emit_step(out_, pass, "k", valid);
  }

  void take_split(const Pass& pass) {
    for (const ValueId id : pass.reductions)
      Accumulator(out_, id).add_partial(split_index("step"), "valid");
  }

  // A step past the end repeats the last one and is not valid. So the loads need no branch, and
  // all of a block's are in flight together.
  void block(const Pass& pass, std::string_view first, std::string_view end, Steps steps) {
    for (const ValueId id : pass.reductions) {
      Accumulator(out_, id).begin_block();
      if (steps == Steps::elements) Accumulator(out_, id).begin_elements(schedule_.block_steps);
    }
    out_.line("#pragma unroll");
    out_.open("for (int k = 0; k < {}; ++k)", schedule_.block_steps);
    const std::string step = fmt::format("{} + k * row_lanes", first);
    const bool is_inside = schedule_.has_whole_blocks && end == "row_steps";
    out_.line("const bool valid = {}{};", is_inside ? "true" : fmt::format("{} < {}", step, end),
              pass.stores.empty() ? "" : " && active");
    out_.line("const index_t step = {};",
              is_inside ? step : fmt::format("min({}, {} - 1)", step, end));
    steps == Steps::elements ? take_step(pass, "valid") : take_split(pass);
    out_.close();
    for (const ValueId id : pass.reductions) {
      if (steps == Steps::elements) Accumulator(out_, id).end_elements(schedule_.block_steps);
    }
  }

  // A row that is held has been loaded, so its stores skip the steps past its end.
  void store_held_row(const Pass& pass, std::string_view end) {
    out_.line("#pragma unroll");
    out_.open("for (int k = 0; k < {}; ++k)", schedule_.block_steps);
    out_.line("const index_t step = row_lane + k * row_lanes;");
    out_.open("if (step < {} && active)", end);
    take_step(pass, {});
    out_.close();
    out_.close();
  }

  void loop_over_blocks(const Pass& pass, std::string_view first, std::string_view stride,
                        std::string_view end, Steps steps) {
    for (const ValueId id : pass.reductions) {
      Accumulator(out_, id).declare_total();
      Accumulator(out_, id).clear_total();
    }
    out_.open("for (index_t base = {}; base < {}; base += {} * {})", first, end,
              schedule_.block_steps, stride);
    block(pass, "base", end, steps);
    for (const ValueId id : pass.reductions) Accumulator(out_, id).end_block();
    out_.close();
    for (const ValueId id : pass.reductions) Accumulator(out_, id).fold_total();
  }

  void walk(const Pass& pass) {
    emit_values(out_, pass.row_values);
    const std::string end = out_.argument("row_steps", loops_.row_steps());
    if (schedule_.holds_rows && pass.reductions.empty()) {
      store_held_row(pass, end);
    } else if (schedule_.holds_rows) {
      block(pass, "(index_t)row_lane", end, Steps::elements);
      for (const ValueId id : pass.reductions) Accumulator(out_, id).fold_block();
    } else if (is_split()) {
      // The splits interleave, so that the whole device moves through memory together.
      out_.argument("splits", schedule_.splits);
      loop_over_blocks(pass,
                       fmt::format("split * {} * row_lanes + row_lane", schedule_.block_steps),
                       "row_lanes * splits", end, Steps::elements);
    } else {
      loop_over_blocks(pass, "row_lane", "row_lanes", end, Steps::elements);
    }
  }

  void gather_splits(const Pass& pass) {
    loop_over_blocks(pass, "row_lane", "row_lanes", out_.argument("splits", schedule_.splits),
                     Steps::splits);
  }

  void publish(const Pass& pass) {
    for (const ValueId id : pass.reductions) {
      emit_row_combine(out_, id, schedule_.group_size);
      Accumulator(out_, id).publish();
    }
  }

  void walk_split(const Pass& pass) {
    out_.open("");
    walk(pass);
    for (const ValueId id : pass.reductions) {
      emit_row_combine(out_, id, schedule_.group_size);
      out_.open("if (active && row_lane == 0)");
      Accumulator(out_, id).write_partial(split_index("split"));
      out_.close();
    }
    out_.close();
  }

  void combine_in_last_group(const Pass& pass) {
    out_.library().require(Helpers::last_group, {DType::u32});
    out_.declare("local uint arrived;");
    out_.line("if (!is_last_group({} + group, splits, &arrived)) return;", out_.counters());
    gather_splits(pass);
    publish(pass);
  }

  Writer out_;
  const LoopNest& loops_;
  const Passes& passes_;
  const Schedule& schedule_;
};

}  // namespace

void emit_rows(ProgramWriter& program) {
  const Schedule schedule = choose_schedule(program);
  const Passes passes(program, schedule.holds_rows ? Keep::all_values : Keep::nothing);
  std::vector<PassRange> launches = divide_into_launches(program, passes, schedule.splits);
  if (schedule.last_group_combines) launches.pop_back();
  for (const auto [first, last] : launches) {
    RowLaunch(program, passes, schedule).emit(first, last);
  }
  program.describe(fmt::format("{}, {} work-items to each{}",
                               describe_rows(program, schedule.splits), schedule.row_lanes.value(),
                               schedule.holds_rows ? ", held in registers" : ""));
}

}  // namespace clade::compiler::gpu
