// The two kernels that read their operands straight from global memory.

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
  const auto count_items = [&] { return writer.count_tiles(rows, columns); };
  // A short sum cannot be split, so it finds more work-items in fewer rows for each.
  while (rows > 1 && product.rows > 4 && count_items() < items_to_fill(hardware) / 4) rows /= 2;
  if (product.inner >= 512) writer.split_sum(count_items(), items_to_fill(hardware), 64);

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
  writer.split_sum(row_groups * row_lanes, items_to_fill(hardware), 16384);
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
