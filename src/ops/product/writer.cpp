#include "ops/product/writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/emit/expressions.hpp"
#include "graph/promotion.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view elements_source =
#include "ops/product/cl/elements.cl.inc"
    ;
constexpr std::string_view problem_source =
#include "ops/product/cl/problem.cl.inc"
    ;
constexpr std::string_view lanes_source =
#include "ops/product/cl/sum_of_lanes.cl.inc"
    ;
constexpr std::string_view output_source =
#include "ops/product/cl/output.cl.inc"
    ;

// Integers are summed unsigned, so that they wrap.
DType value_dtype(DType dtype) {
  if (!graph::is_integer(dtype)) return graph::register_dtype(dtype);
  return size_of(dtype) == 8 ? DType::u64 : DType::u32;
}

}  // namespace

void define_elements(Routine& routine, compiler::HelperLibrary& library, DType dtype,
                     std::int64_t width) {
  routine.define("ELEMENT", compiler::Type{dtype}.name());
  routine.define("VALUE", compiler::Type{value_dtype(dtype)}.name());
  for (const int lanes : {1, static_cast<int>(width)}) {
    const compiler::Type stored{dtype, lanes};
    routine.define(lanes == 1 ? "DECODE(x)" : "DECODE_VECTOR(x)",
                   graph::is_half(dtype)
                       ? decode(library, "x", stored)
                       : fmt::format("convert_{}(x)", stored.with(value_dtype(dtype)).name()));
  }
  routine.define(
      {{"IS_F16", dtype == DType::f16}, {"IS_BF16", dtype == DType::bf16}, {"WIDTH", width}});
  routine.source.text += elements_source;
}

std::int64_t ProductWriter::value_bytes() const noexcept {
  return static_cast<std::int64_t>(size_of(value_dtype(product_.dtype)));
}

Size ProductWriter::count_tiles(Size rows, Size columns) const {
  return product_.batch_count() * ceil_div(product_.rows, rows) *
         ceil_div(product_.columns, columns);
}

void ProductWriter::split_k(Size jobs, std::int64_t wanted, std::int64_t least_length) {
  // A split is a whole number of every kernel's slices.
  constexpr std::int64_t grain = 64;
  const Size parts = min(wanted / jobs, product_.inner / least_length);
  if (parts > 1) split_length_ = round_up(ceil_div(product_.inner, parts), grain);
}

Size ProductWriter::splits() const {
  return product_.inner == 0 ? 1 : ceil_div(product_.inner, split_length_);
}

bool ProductWriter::has_long_indices() const {
  Size reach = max(max(reach_of(product_, product_.a), reach_of(product_, product_.b)),
                   saturated_product(count_tiles(1, width()), splits()));
  for (const Launch& launch : routine_.launches)
    reach = max(reach, launch.groups * launch.group_size);
  return reach >= (std::int64_t{1} << 31) - (1 << 20);
}

void ProductWriter::replace_operand(std::size_t which, const ProductOperand& layout, Scratch copy) {
  (which == 0 ? product_.a : product_.b) = layout;
  operands_.at(which) = copy;
}

void ProductWriter::write_source(const MainKernel& kernel) {
  const std::int64_t run_length = hardware_.is_cpu() ? 1 : kernel.run_length;
  compiler::HelperLibrary library(hardware_.target);
  define_elements(routine_, library, product_.dtype, width());
  routine_.define("INDEX", has_long_indices() ? "long" : "int");
  routine_.define({{"A_ALONG_INNER", lies_along_inner(product_, product_.a)},
                   {"B_ALONG_INNER", lies_along_inner(product_, product_.b)},
                   {"A_VECTORS", has_runs(product_, product_.a, run_length)},
                   {"B_VECTORS", has_runs(product_, product_.b, run_length)},
                   {"CONVOLVES", product_.window.has_value()},
                   {"BATCHED", product_.batch_count() > 1},
                   {"SPLIT", splits() > 1}});
  routine_.source.text +=
      fmt::format("{}{}{}{}{}", problem_source, epilogue_.source,
                  hardware_.is_cpu() ? "" : lanes_source, output_source, kernel.source);
  epilogue_.fused.prepend_to(routine_, library.definitions());
  // A CPU's driver builds one program at a time, and takes as long over each as over a kernel.
  routine_.source.can_share =
      hardware_.is_cpu() && epilogue_.fused.epilogue && epilogue_.fused.functions.can_share;
}

Numbers ProductWriter::sizes() const {
  const ProductOperand& a = product_.a;
  const ProductOperand& b = product_.b;
  return as_longs({product_.rows, product_.columns, product_.inner, split_length_, a.offset,
                   a.outer_stride, a.inner_stride, b.offset, b.outer_stride, b.inner_stride,
                   product_.batch_count(), splits(), segments_, 0, 0, 0});
}

std::vector<Parameter> ProductWriter::problem_parameters() const {
  const ProductOperand& a = product_.a;
  const ProductOperand& b = product_.b;
  std::vector<Parameter> parameters{
      operands_[0], operands_[1], sizes(),
      as_longs({product_.batches[1], product_.batches[2], a.batch_strides[0], b.batch_strides[0],
                a.batch_strides[1], b.batch_strides[1], a.batch_strides[2], b.batch_strides[2]})};
  if (product_.window) {
    const Window& w = *product_.window;
    parameters.emplace_back(
        as_longs({w.height, w.width, w.channels, w.filter_width, w.rows_out, w.columns_out,
                  w.x.stride, w.y.stride, w.x.padding, w.y.padding, w.x.dilation, w.y.dilation,
                  a.x_stride, a.y_stride, b.x_stride, b.y_stride}));
  }
  return epilogue_.fused.with_loads(std::move(parameters));
}

Routine ProductWriter::finish(const MainKernel& kernel) && {
  const auto append = [](std::vector<Parameter> list, const std::vector<Parameter>& more) {
    list.insert(list.end(), more.begin(), more.end());
    return list;
  };
  if (reduces()) segments_ = splits() == 1 ? kernel.segments : ceil_div(product_.columns, width());
  const std::vector<Parameter> inputs = append(problem_parameters(), kernel.parameters);
  routine_.strategy = kernel.strategy;
  if (splits() == 1) {
    routine_.launch(kernel.entry, kernel.groups, kernel.group_size,
                    append(inputs, epilogue_.parameters));
  } else {
    const Size vectors = count_tiles(1, width());
    const Scratch partial_sums = routine_.add_scratch(vectors * splits() * width() * value_bytes());
    routine_.launch(kernel.entry, kernel.groups, kernel.group_size, append(inputs, {partial_sums}));

    const std::int64_t items = hardware_.target.fitting_group(64);
    const std::int64_t row_lanes = hardware_.is_cpu() || splits() < 16
                                       ? 1
                                       : std::min<std::int64_t>(splits() < 256 ? 8 : 64, items);
    routine_.define({{"COMBINE_ITEMS", items}, {"COMBINE_LANES", row_lanes}});
    routine_.launch("combine", ceil_div(vectors * row_lanes, items), items,
                    append({partial_sums, sizes()}, epilogue_.parameters));
    routine_.strategy += fmt::format(", with the sum split {} ways", splits().value());
  }
  write_source(kernel);
  epilogue_.fused.combine_partials(routine_, product_.batch_count() * product_.rows, segments_);
  return std::move(routine_);
}

}  // namespace clade::ops
