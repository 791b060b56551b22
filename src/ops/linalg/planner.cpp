#include "ops/linalg/planner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "compiler/emit/helper_library.hpp"
#include "graph/promotion.hpp"
#include "ops/product/buffer_epilogue.hpp"

namespace clade::ops::linalg {
namespace {

constexpr std::string_view panel_source =
#include "ops/linalg/cl/panel.cl.inc"
    ;
constexpr std::string_view copy_source =
#include "ops/linalg/cl/copy.cl.inc"
    ;

std::int64_t extent_of(const Extents& shape, std::size_t axis) {
  return axis < shape.size() ? shape[axis].fixed() : 1;
}

// A complex block with contiguous rows, as twice as many columns of reals.
Block as_reals(Block block) {
  block.columns *= 2;
  for (Size* each : {&block.offset, &block.batch_stride, &block.row_stride}) *each *= 2;
  block.column_stride = 1;
  return block;
}

Numbers as_real(DType dtype, double value) {
  return numbers_of(dtype,
                    {dtype == DType::f64 ? std::bit_cast<std::int64_t>(value)
                                         : std::bit_cast<std::int32_t>(static_cast<float>(value))});
}

}  // namespace

std::string_view numbers_source() {
  return
#include "ops/linalg/cl/numbers.cl.inc"
      ;
}

compiler::Source begin_source(DType dtype, int width, std::int64_t items,
                              const Hardware& hardware) {
  compiler::HelperLibrary library(hardware.target);
  if (items > 1) library.require(compiler::Helpers::shuffle, {});
  if (items > 1 && hardware.target.fences_device)
    library.require(compiler::Helpers::last_group, {DType::u32});
  Routine routine;
  routine.source.definitions = library.definitions();
  routine.source.definitions.front() += fmt::format("#define CLADE_GROUP_SIZE {}\n", items);
  routine.source.build_flag = library.build_flag();
  routine.source.text = compiler::macros_for({graph::part_dtype(dtype), width});
  routine.define("OWN(name)", "name##_");
  routine.define({{"COMPLEX", graph::is_complex(dtype)}, {"ITEMS", items}});
  routine.source.text += numbers_source();
  return std::move(routine.source);
}

void Arguments::add(const Block& block) {
  add(block.memory);
  add(as_longs({block.offset, block.batch_stride, block.row_stride, block.column_stride}));
}

Planner::Planner(const Invocation& invocation, const Hardware& hardware)
    : invocation_(invocation),
      hardware_(hardware),
      dtype_(invocation.operands[0].dtype),
      batch_(invocation.operands[0].layout.shape[0]),
      panels_(dtype_, hardware) {}

Block Planner::operand(std::size_t index) const {
  const auto& [shape, offset, strides] = invocation_.operands.at(index).layout;
  return {.memory = Slot{index},
          .rows = extent_of(shape, 1),
          .columns = extent_of(shape, 2),
          .offset = offset,
          .batch_stride = strides[0],
          .row_stride = strides[1],
          .column_stride = strides.size() > 2 ? strides[2] : 0};
}

bool Planner::is_wanted(std::size_t result) const {
  return !invocation_.results.at(result).is_unwanted;
}

Block Planner::result(std::size_t index) {
  const Invocation::Array& array = invocation_.results.at(index);
  const std::int64_t rows = extent_of(array.layout.shape, 1);
  const std::int64_t columns = extent_of(array.layout.shape, 2);
  return array.is_unwanted ? temporary(fmt::format("result {}", index), rows, columns, array.dtype)
                           : Block::dense(Slot{invocation_.operands.size() + index}, rows, columns);
}

Block Planner::temporary(const std::string& name, std::int64_t rows, std::int64_t columns) {
  return temporary(name, rows, columns, dtype_);
}

Block Planner::temporary(const std::string& name, std::int64_t rows, std::int64_t columns,
                         DType dtype) {
  if (!temporaries_.contains(name)) temporaries_[name] = routine_.add_scratch(0);
  const Scratch memory = temporaries_[name];
  Size& bytes = routine_.scratch_bytes[memory.index];
  bytes = max(bytes, batch_ * rows * columns * size_of(dtype));
  return Block::dense(memory, rows, columns);
}

void Planner::launch(const std::string& source, const std::string& entry, GroupKind group,
                     Size groups, const Arguments& arguments) {
  std::shared_ptr<const compiler::Source>& program = programs_[{source, group}];
  if (!program) {
    compiler::Source whole = begin_source(dtype_, 1, group.items, hardware_);
    whole.text += fmt::format("#define CAPACITY {}\n#define PACK_REALS {}\n{}", group.capacity,
                              panels_.pack() * graph::part_count(dtype_), source);
    whole.for_sm_90a =
        group.capacity * panels_.pack_bytes() > extended_local_bytes && hardware_.target.sm == 90;
    program = std::make_shared<const compiler::Source>(std::move(whole));
  }
  routine_.launches.push_back({entry, groups, group.items, arguments.list(), program});
}

void Planner::launch_plain(std::string_view source, const std::string& entry, Size groups,
                           const Arguments& arguments) {
  launch(std::string(panel_source).append(source), entry, panels_.plain_group(), groups, arguments);
}

void Planner::launch_on_panels(std::string_view source, const std::string& entry,
                               const Panel& panel, Size count, const Arguments& arguments,
                               std::optional<Size> groups) {
  Parameter workspaces = NullPointer{};
  if (panel.group.capacity == 0) {
    workspaces = temporary("workspaces", 0, 0).memory;
    Size& bytes = routine_.scratch_bytes[std::get<Scratch>(workspaces).index];
    bytes = max(bytes, count * panel.packs * panels_.pack_bytes());
  }
  launch(std::string(panel_source).append(source), entry, panel.group, groups.value_or(count),
         {workspaces, as_longs({panel.stride, panel.lanes, panel.packs, 0}), arguments});
}

void Planner::launch_copy(const std::string& entry, const Block& from, const Block& to,
                          const Arguments& more) {
  const std::int64_t band = ceil_div(hardware_.is_cpu() ? 1 << 15 : 1 << 11, from.columns);
  launch_plain(copy_source, entry, batch_ * ceil_div(from.rows, band),
               {from, to, as_ints({from.rows, from.columns, band, from.is_conjugated}), more});
}

void Planner::copy(const Block& from, const Block& to, const Block& sources) {
  launch_copy("copy_matrix", from, to, sources);
}

void Planner::multiply(Block a, Block b, const Block& c, Accumulate accumulate) {
  Block sums = c;
  if (graph::is_complex(dtype_)) {
    if (a.is_conjugated || (a.columns > 1 && a.column_stride != 1)) {
      const Block plain = temporary("left operand", a.rows, a.columns);
      copy(std::exchange(a, plain), plain);
    }
    const Block expanded = temporary("right operand", 2 * b.rows, b.columns);
    launch_copy("expand_matrix", b, expanded, {});
    a = as_reals(a);
    b = as_reals(expanded);
    sums = as_reals(c);
  }
  const DType real = graph::part_dtype(dtype_);
  const Product product{
      .dtype = real,
      .batches = {1, 1, batch_},
      .rows = a.rows,
      .columns = b.columns,
      .inner = a.columns,
      .a = {a.offset, a.row_stride, a.column_stride, 0, 0, {0, 0, a.batch_stride}},
      .b = {b.offset, b.column_stride, b.row_stride, 0, 0, {0, 0, b.batch_stride}},
      .window = {}};
  const bool subtracts = accumulate == Accumulate::subtract;
  const Destination destination{.offset = sums.offset,
                                .batch_stride = sums.batch_stride,
                                .row_stride = sums.row_stride,
                                .column_stride = sums.column_stride,
                                .is_read = subtracts};
  routine_.append(
      plan_product(product, epilogue_in_buffer(product, destination, hardware_.target), hardware_),
      {a.memory, b.memory, c.memory, NullPointer{}, as_real(real, subtracts ? -1 : 1),
       as_real(real, 1)});
}

Routine Planner::finish(std::string strategy) && {
  routine_.strategy = std::move(strategy);
  return std::move(routine_);
}

}  // namespace clade::ops::linalg
