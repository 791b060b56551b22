#include "compiler/gpu/row_group.hpp"

#include "compiler/arithmetic.hpp"
#include "compiler/emit/accumulator.hpp"

namespace clade::compiler::gpu {
namespace {

constexpr std::int64_t warp_size = 32;

// Reductions that carry the same types share an array, so local memory does not grow with them.
std::string exchange_array(Writer& out, const Accumulator& accumulator, int part,
                           std::int64_t length) {
  const Type type = accumulator.result_type(part);
  const std::string storage = fmt::format("exchange{}", part);
  out.declare_local(storage, type.with(DType::u64).bytes() * length);
  return fmt::format("((local {}*){})", type.name(), storage);
}

// Each work-item for which `writes` holds puts its result at `mine`; then all read from `theirs`.
Accumulator::Parts exchange(Writer& out, const Accumulator& accumulator, std::int64_t length,
                            std::string_view writes, std::string_view mine,
                            std::string_view theirs) {
  Accumulator::Parts others;
  for (int part = 0; part < accumulator.part_count(); ++part) {
    out.line("if ({}) {}[{}] = {};", writes, exchange_array(out, accumulator, part, length), mine,
             accumulator.result()[part]);
  }
  out.line("barrier(CLK_LOCAL_MEM_FENCE);");
  for (int part = 0; part < accumulator.part_count(); ++part) {
    others.push_back(fmt::format("other{}", part));
    out.line("const {} {} = {}[{}];", accumulator.result_type(part).name(), others.back(),
             exchange_array(out, accumulator, part, length), theirs);
  }
  out.line("barrier(CLK_LOCAL_MEM_FENCE);");
  return others;
}

bool takes_sub_groups(const Writer& out) {
  return out.program().target().sub_group_shuffles && !out.loops().across_rows();
}

// With the result of the work-item that is `distance` away.
void combine_by_shuffle(Writer& out, Accumulator& accumulator) {
  Accumulator::Parts others;
  for (int part = 0; part < accumulator.part_count(); ++part) {
    const Type type = accumulator.result_type(part);
    out.library().require(Helpers::shuffle, {});
    others.push_back(fmt::format("shuffled{}", part));
    out.line("const {} {} = clade_shuffle_xor({}, distance);", type.name(), others.back(),
             accumulator.result()[part]);
  }
  accumulator.add_to_result(others);
}

void combine_by_shuffles(Writer& out, Accumulator& accumulator, std::string_view count) {
  out.line("#pragma unroll");
  out.open("for (int bit = 0; bit < {}; ++bit)", ceil_log2(warp_size));
  out.line("const int distance = 1 << bit;");
  out.line("if (distance >= {}) break;", count);
  combine_by_shuffle(out, accumulator);
  out.close();
}

void combine_in_warps(Writer& out, Accumulator& accumulator, std::int64_t group_size) {
  combine_by_shuffles(out, accumulator, "row_lanes");
  out.open("if (row_lanes > {})", warp_size);
  out.line("const int warps = row_lanes / {};", warp_size);
  const Accumulator::Parts others =
      exchange(out, accumulator, group_size / warp_size, fmt::format("item % {} == 0", warp_size),
               fmt::format("item / {}", warp_size),
               fmt::format("(item - row_lane) / {} + (item & (warps - 1))", warp_size));
  for (int part = 0; part < accumulator.part_count(); ++part) {
    out.line("{} = {};", accumulator.result()[part], others[part]);
  }
  combine_by_shuffles(out, accumulator, "warps");
  out.close();
}

}  // namespace

Size emit_row_position(Writer& out, std::int64_t group_size, Size row_lanes, Size splits) {
  const LoopNest& loops = out.loops();
  const Size groups_per_split = ceil_div(loops.rows(), group_size / row_lanes);
  if (takes_sub_groups(out)) out.library().require(Helpers::shuffle, {});
  out.line("const uint item = {};", takes_sub_groups(out) ? "clade_rank()" : "get_local_id(0)");
  out.line("const int row_lanes = 1 << {};",
           out.argument("row_lane_bits", ceil_log2(row_lanes), DType::i32));
  out.line("const int rows_per_group = {} >> row_lane_bits;", group_size);
  out.line("index_t group = {};", out.group_id());
  if (splits > 1) {
    out.line("const index_t split = {};",
             out.divide("group", 1, "groups_per_split", groups_per_split));
    out.line("group -= split * {};", out.argument("groups_per_split", groups_per_split));
  }
  if (loops.across_rows()) {
    out.line("const int row_lane = item >> ({} - row_lane_bits);", ceil_log2(group_size));
    out.line("index_t row = group * rows_per_group + (item & (rows_per_group - 1));");
  } else {
    out.line("const int row_lane = item & (row_lanes - 1);");
    out.line("index_t row = group * rows_per_group + (item >> row_lane_bits);");
  }
  out.line("const bool active = row < {};", out.argument("rows", loops.rows()));
  out.line("row = min(row, rows - 1);");
  return groups_per_split * splits;
}

void emit_row_combine(Writer& out, ValueId reduction, std::int64_t group_size) {
  Accumulator accumulator(out, reduction);
  const bool across_rows = out.loops().across_rows();
  if (out.program().target().inline_ptx && !across_rows && group_size >= warp_size) {
    return combine_in_warps(out, accumulator, group_size);
  }
  if (takes_sub_groups(out)) {
    out.open(
        "for (int distance = 1; distance < min(row_lanes, (int)clade_sub_group_width()); distance "
        "*= 2)");
    combine_by_shuffle(out, accumulator);
    out.close();
  }
  out.open("for (int distance = {}; distance < row_lanes; distance *= 2)",
           takes_sub_groups(out) ? "clade_sub_group_width()" : "1");
  accumulator.add_to_result(
      exchange(out, accumulator, group_size, "true", "item",
               across_rows ? "item ^ (distance * rows_per_group)" : "item ^ distance"));
  out.close();
}

}  // namespace clade::compiler::gpu
