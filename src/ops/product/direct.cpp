// The kernels that read their operands straight from global memory.

#include <fmt/format.h>

#include <algorithm>

#include "ops/product/kernels.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view direct_source =
#include "ops/product/cl/direct.cl.inc"
    ;
constexpr std::string_view dots_source =
#include "ops/product/cl/dots.cl.inc"
    ;
constexpr std::string_view small_source =
#include "ops/product/cl/small.cl.inc"
    ;
constexpr std::string_view streamed_source =
#include "ops/product/cl/streamed.cl.inc"
    ;
constexpr std::string_view depthwise_source =
#include "ops/product/cl/depthwise.cl.inc"
    ;

Setting direct_setting(std::int64_t rows, std::int64_t vectors, std::int64_t unroll) {
  return {{"item_rows", rows}, {"item_vectors", vectors}, {"unroll", unroll}};
}

std::vector<Setting> direct_candidates(const Hardware& hardware) {
  if (hardware.is_cpu()) return {};
  std::vector<Setting> settings;
  for (const std::int64_t rows : {4, 2, 8}) {
    for (const std::int64_t vectors : {1, 2}) {
      for (const std::int64_t unroll : {2, 4, 8}) {
        settings.push_back(direct_setting(rows, vectors, unroll));
      }
    }
  }
  return settings;
}

// The work-items that keep a device busy while they wait for memory.
std::int64_t items_to_fill(const Hardware& hardware) {
  return hardware.target.device_width * (hardware.is_cpu() ? 16 : 1024);
}

}  // namespace

const Tunable& direct_tunable() {
  static const Tunable tunable{
      .name = "matmul.skinny",
      .candidates = direct_candidates,
      .defaults = {{"sm_90", direct_setting(4, 1, 8)}},
      .make_trial = [](const Stream& stream) { return product_trial(stream, 1 << 18, 32, 16); }};
  return tunable;
}

Routine plan_direct(ProductWriter writer) {
  const Product& product = writer.product();
  const Hardware& hardware = writer.hardware();
  const Setting setting =
      hardware.is_cpu() ? direct_setting(4, 1, 1) : choose_setting(direct_tunable(), hardware);
  const std::int64_t vectors =
      min(setting.at("item_vectors"), ceil_div(product.columns, writer.width())).fixed();
  const std::int64_t columns = vectors * writer.width();
  std::int64_t rows = min(setting.at("item_rows"), ceil_pow2(product.rows)).fixed();
  if (!hardware.is_cpu() && every_tiling_spills(product, hardware))
    rows = std::min<std::int64_t>(rows, 2);
  const auto count_items = [&] { return writer.count_tiles(rows, columns); };
  // A short sum cannot be split, so it finds more work-items in fewer rows for each.
  while (rows > 1 && product.rows > 4 && count_items() < items_to_fill(hardware) / 4) rows /= 2;
  if (product.inner >= 512) writer.split_k(count_items(), items_to_fill(hardware), 64);

  const std::int64_t group_size = hardware.target.fitting_group(128);
  writer.routine().define({{"GROUP_ITEMS", group_size},
                           {"ITEM_ROWS", rows},
                           {"ITEM_VECTORS", vectors},
                           {"UNROLL", setting.at("unroll")}});
  // For an epilogue that reduces, a work-item takes several turns along its rows.
  constexpr std::int64_t most_turns = 16;
  const Size turns =
      writer.reduces() ? clamp(count_items() / items_to_fill(hardware), 1, most_turns) : 1;
  const Size groups =
      ceil_div(writer.count_tiles(rows, columns * turns) * writer.splits(), group_size);
  return std::move(writer).finish(
      {.source = direct_source,
       .entry = "product_direct",
       .groups = groups,
       .group_size = group_size,
       .strategy = fmt::format("{}x{} sums for each work-item", rows, columns),
       .segments = ceil_div(product.columns, columns * turns)});
}

Routine plan_small(ProductWriter writer) {
  const Product& product = writer.product();
  const std::int64_t units = writer.hardware().target.device_width;
  const std::int64_t item_rows = product.rows == 1 ? 1 : 4;
  std::int64_t row_items = product.rows <= 4 ? 1 : 4;
  std::int64_t column_items = 4;
  // Larger tiles read longer runs, and less in all. Smaller ones reach more compute units.
  const auto count_tiles = [&] {
    return writer.count_tiles(row_items * item_rows, 4 * column_items);
  };
  if (count_tiles() >= 4 * units) column_items *= row_items == 1 ? 4 : 2;
  if (row_items > 1 && count_tiles() < units / 2) row_items = 1;
  // With a compute unit to itself, a long sum is done in fewer turns.
  const bool is_wide = item_rows == 1 && count_tiles() <= units && product.inner > 1024;
  const std::int64_t group_size = writer.hardware().target.fitting_group(is_wide ? 1024 : 256);
  const std::int64_t lanes = group_size / row_items / column_items;
  if (product.inner >= 8192) writer.split_k(count_tiles(), 4 * units, 16 * lanes);
  writer.routine().define({{"GROUP_ITEMS", group_size},
                           {"ITEM_ROWS", item_rows},
                           {"ROW_ITEMS", row_items},
                           {"COLUMN_ITEMS", column_items},
                           {"UNROLL", item_rows == 1 ? 4 : 2}});
  const Size groups = count_tiles() * writer.splits();
  return std::move(writer).finish(
      {.source = small_source,
       .entry = "product_small",
       .groups = groups,
       .group_size = group_size,
       .strategy = fmt::format("tiles of {}x{}, with the sum shared by {} work-items",
                               row_items * item_rows, 4 * column_items, lanes)});
}

Routine plan_streamed(ProductWriter writer) {
  constexpr std::int64_t band_columns = 512;
  constexpr std::int64_t least_shared_elements = 1 << 20;
  const Product& product = writer.product();
  const std::int64_t item_rows = product.rows == 1 ? 1 : 4;
  const Size bands = writer.count_tiles(item_rows, band_columns);
  if (saturated_product(product.inner, product.columns) >= least_shared_elements)
    writer.split_k(bands, 2 * writer.hardware().target.device_width, 256);
  writer.routine().define(
      {{"ITEM_ROWS", item_rows}, {"BAND_VECTORS", band_columns / writer.width()}});
  const Size groups = bands * writer.splits();
  return std::move(writer).finish({.source = streamed_source,
                                   .entry = "product_streamed",
                                   .groups = groups,
                                   .strategy = fmt::format("bands of {} columns", band_columns)});
}

Routine plan_depthwise(ProductWriter writer) {
  const Product& product = writer.product();
  const Window& window = product.window.value();
  const std::int64_t group_size = writer.hardware().target.fitting_group(128);
  const std::int64_t pixels =
      writer.hardware().driver.has_few_registers && !writer.hardware().is_cpu() ? 4 : 8;
  const auto is_aligned = [&](Size distance) {
    return writer.hardware().is_cpu() || distance % writer.width() == 0;
  };
  const auto has_vectors = [&](const ProductOperand& each) {
    return each.batch_strides.back() == 1 &&
           std::ranges::all_of(std::array{each.offset, each.x_stride, each.y_stride}, is_aligned);
  };
  writer.routine().define(
      {{"GROUP_ITEMS", group_size},
       {"CHANNEL_VECTORS", product.batch_count() % writer.width() == 0 && has_vectors(product.a) &&
                               has_vectors(product.b) && is_aligned(product.a.outer_stride)},
       {"ITEM_PIXELS", pixels},
       {"FILTER_WIDTH", window.filter_width.fixed()},
       {"STRIDE", window.x.stride},
       {"DILATION", window.x.dilation}});
  const Size items = product.rows / window.columns_out * ceil_div(window.columns_out, pixels) *
                     ceil_div(product.batch_count(), writer.width());
  return std::move(writer).finish(
      {.source = depthwise_source,
       .entry = "convolve_depthwise",
       .groups = ceil_div(items, group_size),
       .group_size = group_size,
       .strategy = fmt::format("{} pixels for each work-item", pixels)});
}

Routine plan_dots(ProductWriter writer) {
  const Product& product = writer.product();
  const Hardware& hardware = writer.hardware();
  const Size row_groups = writer.count_tiles(1, writer.width());
  std::int64_t group_size = 1;
  std::int64_t row_lanes = 1;
  if (!hardware.is_cpu()) {
    group_size = hardware.target.fitting_group(256);
    row_lanes = std::min<std::int64_t>(product.inner < 512    ? 8
                                       : product.inner < 4096 ? 32
                                                              : 256,
                                       group_size);
  }
  writer.split_k(row_groups * row_lanes, items_to_fill(hardware), 16384);
  writer.routine().define({{"GROUP_ITEMS", group_size},
                           {"ROW_LANES", row_lanes},
                           {"DOTS", min(ceil_pow2(product.columns), writer.width()).fixed()},
                           {"UNROLL", 4}});
  const Size groups = ceil_div(row_groups * writer.splits() * row_lanes, group_size);
  const Size segments = ceil_div(product.columns, writer.width());
  return std::move(writer).finish(
      {.source = dots_source,
       .entry = "product_dots",
       .groups = groups,
       .group_size = group_size,
       .strategy = fmt::format("dot products by row groups of {}", row_lanes),
       .segments = segments});
}

}  // namespace clade::ops
