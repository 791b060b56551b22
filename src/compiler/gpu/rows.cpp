#include "compiler/arithmetic.hpp"
#include "compiler/emit/accumulator.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/emit/passes.hpp"
#include "compiler/emit/values.hpp"
#include "compiler/gpu/emit.hpp"
#include "compiler/gpu/schedule.hpp"
#include "compiler/gpu/team.hpp"

namespace clade::compiler::gpu {
namespace {

// Writes one launch, which runs some of the passes and takes the results of earlier ones from
// scratch memory.
class RowLaunch {
 public:
  RowLaunch(ProgramWriter& program, const Passes& passes, const Schedule& schedule)
      : out_(program), layout_(program.layout()), passes_(passes), schedule_(schedule) {}

  void emit(std::size_t first, std::size_t last) {
    const bool walks_row = first != last || passes_.list[last].has_work();
    const bool in_pieces = is_split() && walks_row;
    const Size team =
        is_split() && !walks_row ? team_for_pieces(out_.program(), schedule_) : schedule_.team;
    const Size groups =
        emit_team_position(out_, schedule_.group_size, team, in_pieces ? schedule_.pieces : 1);
    emit_coordinates(out_, layout_.outer(), "row");
    declare_kept(out_, passes_, "private", schedule_.block_steps);
    for (std::size_t index = 0; index <= last; ++index) {
      const Pass& pass = passes_.list[index];
      if (!pass.has_work()) continue;
      index < first ? gather_pieces(pass) : walk(pass);
      for (const ValueId id : pass.reductions) {
        emit_team_combine(out_, id, schedule_.group_size);
        is_split() && index >= first ? write_piece(id) : Accumulator(out_, id).publish();
      }
    }
    if (last + 1 == passes_.list.size() && !passes_.row_stores.empty()) {
      out_.open("if (active && member == 0{})", in_pieces ? " && piece == 0" : "");
      emit_stores(out_, passes_.row_stores);
      out_.close();
    }
    out_.finish(groups, schedule_.group_size);
  }

 private:
  [[nodiscard]] bool is_split() const { return schedule_.pieces > 1; }

  // Where a piece's result lies, such that a warp's accesses are adjacent.
  [[nodiscard]] std::string piece_index(std::string_view piece) {
    return layout_.across_rows()
               ? fmt::format("{} * rows + row", piece)
               : fmt::format("row * {} + {}", out_.argument("pieces", schedule_.pieces), piece);
  }

  // A step past the end repeats the last one and is not valid. So the loads need no branch, and
  // all of a block's are in flight together.
  template <class Body>
  void block(const Pass& pass, std::string_view first, std::string_view end, Body body) {
    for (const ValueId id : pass.reductions) Accumulator(out_, id).begin_block();
    out_.line("#pragma unroll");
    out_.open("for (int k = 0; k < {}; ++k)", schedule_.block_steps);
    out_.line("const bool valid = {} + k * team < {}{};", first, end,
              pass.stores.empty() ? "" : " && active");
    out_.line("const index_t step = min({} + k * team, {} - 1);", first, end);
    body();
    out_.close();
  }

  // A row that is held has been loaded, so its stores skip the steps past its end.
  void store_held_row(const Pass& pass, std::string_view end) {
    out_.line("#pragma unroll");
    out_.open("for (int k = 0; k < {}; ++k)", schedule_.block_steps);
    out_.line("const index_t step = member + k * team;");
    out_.open("if (step < {} && active)", end);
    emit_step(out_, pass, "k", {});
    out_.close();
    out_.close();
  }

  template <class Body>
  void stream(const Pass& pass, std::string_view first, std::string_view stride,
              std::string_view end, Body body) {
    for (const ValueId id : pass.reductions) {
      Accumulator(out_, id).declare_total();
      Accumulator(out_, id).clear_total();
    }
    out_.open("for (index_t base = {}; base < {}; base += {} * {})", first, end,
              schedule_.block_steps, stride);
    block(pass, "base", end, body);
    for (const ValueId id : pass.reductions) Accumulator(out_, id).end_block();
    out_.close();
    for (const ValueId id : pass.reductions) Accumulator(out_, id).fold_total();
  }

  void walk(const Pass& pass) {
    emit_values(out_, pass.row_values);
    const std::string end = out_.argument("row_steps", layout_.row_steps());
    const auto body = [&] { emit_step(out_, pass, "k", "valid"); };
    if (schedule_.holds_rows && pass.reductions.empty()) {
      store_held_row(pass, end);
    } else if (schedule_.holds_rows) {
      block(pass, "(index_t)member", end, body);
      for (const ValueId id : pass.reductions) Accumulator(out_, id).fold_block();
    } else if (is_split()) {
      // The pieces interleave, so that the whole device moves through memory together.
      out_.argument("pieces", schedule_.pieces);
      stream(pass, fmt::format("piece * {} * team + member", schedule_.block_steps),
             "team * pieces", end, body);
    } else {
      stream(pass, "member", "team", end, body);
    }
  }

  void gather_pieces(const Pass& pass) {
    stream(pass, "member", "team", out_.argument("pieces", schedule_.pieces), [&] {
      for (const ValueId id : pass.reductions)
        Accumulator(out_, id).add_partial(piece_index("step"), "valid");
    });
  }

  void write_piece(ValueId reduction) {
    out_.open("if (active && member == 0)");
    Accumulator(out_, reduction).write_partial(piece_index("piece"));
    out_.close();
  }

  Writer out_;
  const Layout& layout_;
  const Passes& passes_;
  const Schedule& schedule_;
};

}  // namespace

void emit_rows(ProgramWriter& program) {
  const Schedule schedule = choose_schedule(program);
  const Passes passes(program, schedule.holds_rows ? Keep::all_values : Keep::nothing);
  for (const auto [first, last] : divide_into_launches(program, passes, schedule.pieces)) {
    RowLaunch(program, passes, schedule).emit(first, last);
  }
  program.describe(fmt::format("{}, {} work-items to each{}",
                               describe_rows(program, schedule.pieces), schedule.team.value(),
                               schedule.holds_rows ? ", held in registers" : ""));
}

}  // namespace clade::compiler::gpu
