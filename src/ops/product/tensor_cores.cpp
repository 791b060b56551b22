#include <fmt/format.h>

#include <algorithm>

#include "graph/promotion.hpp"
#include "ops/product/kernels.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view pipeline_source =
#include "ops/product/cl/pipeline.cl.inc"
    ;
constexpr std::string_view align_source =
#include "ops/product/cl/align.cl.inc"
    ;
constexpr std::string_view mma_source =
#include "ops/product/cl/mma.cl.inc"
    ;
constexpr std::string_view wgmma_source =
#include "ops/product/cl/wgmma.cl.inc"
    ;
constexpr std::string_view double_mma_source =
#include "ops/product/cl/double_mma.cl.inc"
    ;

// Below this, f32's own error is so small that splitting the operands would more than double it.
constexpr std::int64_t least_tf32x3_inner = 256;
// No tiling for `mma` has a larger group, and the copy of an operand takes one of this size.
constexpr std::int64_t largest_mma_group = 256;

struct WarpTiling {
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t warp_rows;
  std::int64_t warp_columns;
  std::int64_t stages;

  [[nodiscard]] static WarpTiling from(const Setting& setting) {
    return {setting.at("rows"), setting.at("columns"), setting.at("warp_rows"),
            setting.at("warp_columns"), setting.at("stages")};
  }
  [[nodiscard]] Setting setting() const {
    return {{"rows", rows},
            {"columns", columns},
            {"warp_rows", warp_rows},
            {"warp_columns", warp_columns},
            {"stages", stages}};
  }
  [[nodiscard]] std::int64_t group_size() const {
    return 32 * (rows / warp_rows) * (columns / warp_columns);
  }
  // The stages, whose memory later holds the result, and room to align them.
  [[nodiscard]] std::int64_t local_bytes(std::int64_t value_bytes) const {
    return std::max(stages * (rows + columns) * 128, rows * (columns + 8) * value_bytes) + 1024;
  }
};

constexpr WarpTiling small_warp_tiling{64, 64, 32, 32, 4};
constexpr WarpTiling wgmma_tiling{128, 256, 16, 256, 4};
constexpr WarpTiling narrow_wgmma_tiling{256, 128, 16, 128, 4};
constexpr WarpTiling double_tiling{128, 64, 64, 32, 4};

std::vector<Setting> with_mma(std::initializer_list<WarpTiling> tilings, const Hardware& hardware) {
  std::vector<Setting> settings;
  for (const WarpTiling& tiling : tilings) {
    if (hardware.has(Ptx::mma)) settings.push_back(tiling.setting());
  }
  return settings;
}

std::vector<Setting> mma_candidates(const Hardware& hardware) {
  return with_mma({{128, 128, 64, 64, 3},
                   {128, 128, 64, 32, 3},
                   {128, 128, 32, 64, 3},
                   {128, 128, 64, 64, 2},
                   {128, 64, 64, 32, 3}},
                  hardware);
}

std::vector<Setting> tf32x3_candidates(const Hardware& hardware) {
  return with_mma({{128, 64, 32, 64, 3},
                   {128, 128, 32, 64, 3},
                   {128, 128, 64, 32, 3},
                   {128, 64, 64, 32, 3},
                   {64, 128, 64, 32, 3}},
                  hardware);
}

// Has the kernel read an operand from an aligned copy, whose lines run along the sum or across it.
void copy_operand(ProductWriter& writer, std::size_t which, std::int64_t run_length,
                  bool along_inner) {
  constexpr std::int64_t group_size = largest_mma_group;
  const Product& product = writer.product();
  const ProductOperand& operand = which == 0 ? product.a : product.b;
  const Size outer = which == 0 ? product.rows : product.columns;
  const Size length = along_inner ? product.inner : outer;
  const Size lines = along_inner ? outer : product.inner;
  // Long lines start on cache lines.
  const Size padded = round_up(length, length < 512 ? run_length : 8 * run_length);
  ProductOperand copy{.outer_stride = along_inner ? padded : 1,
                      .inner_stride = along_inner ? 1 : padded,
                      .is_padded = true};
  // What is broadcast is copied only once.
  std::array extents = product.batches;
  Size all_lines = lines;
  for (std::size_t axis = extents.size(); axis-- > 0;) {
    if (operand.batch_strides[axis] == 0) extents[axis] = 1;
    copy.batch_strides[axis] = extents[axis] == 1 ? 0 : all_lines * padded;
    all_lines *= extents[axis];
  }
  const Size chunks = all_lines * padded / run_length;
  const Scratch memory = writer.routine().add_scratch(16 * chunks);
  const auto& strides = operand.batch_strides;
  const bool transposes = along_inner != lies_along_inner(product, operand);
  const Size groups = transposes ? ceil_div(all_lines, 32) * ceil_div(padded / run_length, 8)
                                 : ceil_div(chunks, group_size);
  writer.routine().launch(
      transposes ? "transpose_operand" : "align_operand", groups, group_size,
      {Slot{which}, memory,
       as_longs({operand.offset, along_inner ? operand.outer_stride : operand.inner_stride,
                 along_inner ? operand.inner_stride : operand.outer_stride, length,
                 padded / run_length, lines, all_lines, 0}),
       as_longs({extents[1], extents[2], strides[0], strides[1], strides[2], 0, 0, 0})});
  writer.replace_operand(which, copy, memory);
}

// Gathering unaligned elements takes several times as long as multiplying them. So an operand that
// several tiles would gather is copied once instead.
void align_if_it_pays(ProductWriter& writer, std::size_t which, std::int64_t run_length) {
  constexpr std::int64_t least_reuse = 256;
  const Product& product = writer.product();
  const ProductOperand& operand = which == 0 ? product.a : product.b;
  const Size reuse = which == 0 ? product.columns : product.rows;
  // Lines that straddle the cache's 32-byte sectors are cheaper than gathers, but still cost half
  // as much again as aligned ones.
  const std::int64_t wanted_run = reuse < 16 * least_reuse ? run_length : 2 * run_length;
  if (product.window || reuse < least_reuse || has_runs(product, operand, wanted_run)) return;
  copy_operand(writer, which, run_length, lies_along_inner(product, operand));
}

// `wgmma` neither rounds floats nor reads them across the sum, so it takes copies of both operands.
bool pays_to_copy_floats(const Product& product) {
  constexpr std::int64_t least_reuse = 768;
  return product.dtype == DType::f32 && product.precision == Precision::tf32 && !product.window &&
         min(min(product.rows, product.columns), product.inner) >= least_reuse;
}

// Whether one stride leads through all taps and channels.
bool has_dense_filters(const Product& product) {
  const ProductOperand& filters = product.b;
  return product.window && filters.x_stride == filters.inner_stride * product.window->channels &&
         filters.y_stride == filters.x_stride * product.window->filter_width;
}

struct ChosenTiling {
  WarpTiling tiling;
  bool uses_wgmma = false;
  /// For `wgmma`.
  std::int64_t splits = 1;
};

// A group that uses `wgmma` has a compute unit to itself. So a few tiles with a long K, as in the
// gradient of a layer's weights, take split-K. This gives the number of splits, and their time as a
// percentage of that without them.
std::pair<std::int64_t, Size> split_for_wgmma(const ProductWriter& writer,
                                              const WarpTiling& tiling) {
  // The cost of starting and ending a tile, and of adding up one split of it. The unit is one
  // position along K.
  constexpr std::int64_t fixed_time = 512;
  constexpr std::int64_t combining_time = 600;
  const Size tiles = writer.count_tiles(tiling.rows, tiling.columns);
  const Size inner = writer.product().inner;
  const std::int64_t units = writer.hardware().target.device_width;
  std::pair<std::int64_t, Size> best{1, 100};
  if (writer.reduces() || inner < 4 * fixed_time || tiles >= units) return best;
  for (const std::int64_t parts : {2, 3, 4, 5, 7, 10, 14, 21, 32, 64}) {
    const Size time = (ceil_div(tiles * parts, units) * (inner / parts + fixed_time)) +
                      (tiles * parts * combining_time / units);
    const Size percent = 100 * time / (inner + fixed_time);
    if (percent < best.second && inner >= parts * fixed_time) best = {parts, percent};
  }
  return best;
}

ChosenTiling choose_warp_tiling(const ProductWriter& writer, bool has_three_products) {
  const Hardware& hardware = writer.hardware();
  const DType dtype = writer.product().dtype;
  ChosenTiling best{dtype == DType::f64
                        ? double_tiling
                        : WarpTiling::from(choose_setting(
                              has_three_products ? tf32x3_tunable() : mma_tunable(), hardware))};
  Size time = estimate_time(writer, best.tiling.rows, best.tiling.columns, 1);
  const auto consider = [&](const WarpTiling& tiling, bool uses_wgmma, double speed) {
    const auto [splits, percent] =
        uses_wgmma ? split_for_wgmma(writer, tiling) : std::pair<std::int64_t, Size>{1, 100};
    const Size whole = estimate_time(writer, tiling.rows, tiling.columns, speed);
    const Size own = splits == 1 ? whole : whole * percent / 100;
    if (own >= time || tiling.group_size() > hardware.target.max_group_size ||
        (uses_wgmma && !hardware.has(Ptx::warp_group)))
      return;
    best = {tiling, uses_wgmma, splits};
    time = own;
  };
  if (hardware.on_trial.empty()) consider(small_warp_tiling, false, 0.6);
  if (graph::is_half(dtype) ||
      (hardware.on_trial.empty() && pays_to_copy_floats(writer.product()))) {
    consider(wgmma_tiling, true, 1.9);
    consider(narrow_wgmma_tiling, true, 1.6);
  }
  return best;
}

Trial tensor_core_trial(const Stream& stream, Precision precision) {
  const std::int64_t side = side_for_tiles(stream, 8);
  return product_trial(stream, side, 2048, side, precision);
}

}  // namespace

const Tunable& mma_tunable() {
  static const Tunable tunable{.name = "matmul.mma",
                               .candidates = mma_candidates,
                               .defaults = {},
                               .make_trial = [](const Stream& stream) {
                                 return tensor_core_trial(stream, Precision::tf32);
                               }};
  return tunable;
}

const Tunable& tf32x3_tunable() {
  static const Tunable tunable{.name = "matmul.tf32x3",
                               .candidates = tf32x3_candidates,
                               .defaults = {},
                               .make_trial = [](const Stream& stream) {
                                 return tensor_core_trial(stream, Precision::tf32x3);
                               }};
  return tunable;
}

bool takes_tensor_cores(const Product& product, const Hardware& hardware) {
  const bool is_asked_for =
      product.precision == Precision::tf32 ||
      (product.precision == Precision::tf32x3 && product.inner >= least_tf32x3_inner);
  if (product.dtype == DType::f64) {
    return min(product.rows, product.columns) > 32 &&
           hardware.target.max_group_size >= largest_mma_group && hardware.target.sm == 90 &&
           hardware.has(Ptx::warp_group);
  }
  const bool may = graph::is_half(product.dtype) || (product.dtype == DType::f32 && is_asked_for);
  return may && hardware.target.max_group_size >= largest_mma_group && hardware.has(Ptx::mma);
}

Routine plan_tensor_cores(ProductWriter writer) {
  const Product& product = writer.product();
  const Hardware& hardware = writer.hardware();
  const bool is_double = product.dtype == DType::f64;
  const bool has_three_products =
      product.dtype == DType::f32 && product.precision == Precision::tf32x3;
  const auto [tiling, uses_wgmma, splits] = choose_warp_tiling(writer, has_three_products);

  const Size tiles = writer.count_tiles(tiling.rows, tiling.columns);
  const std::int64_t units = hardware.target.device_width;
  if (!uses_wgmma && tiles < units) writer.split_k(tiles, 3 * units, 512);
  if (splits > 1) writer.split_k(1, splits, 1);
  const std::int64_t run_length = 16 / static_cast<std::int64_t>(size_of(product.dtype));
  const bool rounds_copies = uses_wgmma && product.dtype == DType::f32;
  for (const std::size_t which : {0, 1}) {
    rounds_copies ? copy_operand(writer, which, run_length, true)
                  : align_if_it_pays(writer, which, run_length);
  }
  writer.routine().source.for_sm_90a = uses_wgmma && hardware.target.sm == 90;
  writer.routine().define({{"GROUP_ITEMS", tiling.group_size()},
                           {"TILE_ROWS", tiling.rows},
                           {"TILE_COLUMNS", tiling.columns},
                           {"WARP_ROWS", tiling.warp_rows},
                           {"WARP_COLUMNS", tiling.warp_columns},
                           {"STAGES", tiling.stages},
                           {"LOCAL_BYTES", tiling.local_bytes(writer.value_bytes())},
                           {"DENSE_FILTERS", has_dense_filters(product)},
                           {"ROUNDS_COPIES", rounds_copies},
                           {"THREE_PRODUCTS", has_three_products}});
  const std::string source =
      fmt::format("{}{}{}{}", hardware.matrix_ptx_source, pipeline_source, align_source,
                  uses_wgmma  ? wgmma_source
                  : is_double ? double_mma_source
                              : mma_source);
  const Size groups = tiles * writer.splits();
  return std::move(writer).finish(
      {.source = source,
       .entry = uses_wgmma  ? "product_wgmma"
                : is_double ? "product_double_mma"
                            : "product_mma",
       .groups = groups,
       .group_size = tiling.group_size(),
       .strategy = fmt::format("tiles of {}x{} on tensor cores", tiling.rows, tiling.columns),
       .run_length = run_length,
       .segments = 2 * ceil_div(product.columns, tiling.columns)});
}

}  // namespace clade::ops
