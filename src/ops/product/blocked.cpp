#include <fmt/format.h>

#include <algorithm>

#include "ops/product/kernels.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view blocked_source =
#include "ops/product/cl/blocked.cl.inc"
    ;

// Below so many multiplications, waking a second thread costs more than it gains.
constexpr std::int64_t least_shared_work = 1 << 22;

Setting blocked_setting(std::int64_t rows, std::int64_t vectors, std::int64_t inner,
                        std::int64_t columns) {
  return {{"tile_rows", rows},
          {"tile_vectors", vectors},
          {"block_inner", inner},
          {"block_columns", columns}};
}

// A tile and one row of B fill the 16 vector registers of AVX2, or the 32 of AVX-512.
std::vector<Setting> blocked_candidates(const Hardware& hardware) {
  if (!hardware.is_cpu()) return {};
  std::vector<Setting> settings;
  for (const auto& [rows, vectors] : {std::pair{6, 2}, {4, 3}, {6, 4}, {12, 2}, {8, 3}}) {
    for (const auto& [inner, columns] : {std::pair{256, 256}, {512, 256}, {256, 512}}) {
      settings.push_back(blocked_setting(rows, vectors, inner, columns));
    }
  }
  return settings;
}

// The least multiple of `unit` such that `count` blocks of that size cover `extent`.
Size block_size(Size extent, Size count, std::int64_t unit) {
  return round_up(ceil_div(extent, count), unit);
}

}  // namespace

const Tunable& blocked_tunable() {
  static const Tunable tunable{
      .name = "matmul.cpu",
      .candidates = blocked_candidates,
      .defaults = {{"simd512", blocked_setting(6, 4, 256, 256)}},
      .make_trial = [](const Stream& stream) { return product_trial(stream, 1024, 1024, 1024); }};
  return tunable;
}

Routine plan_blocked(ProductWriter writer) {
  constexpr std::int64_t most_block_rows = 512;
  const Product& product = writer.product();
  const Setting setting = choose_setting(blocked_tunable(), writer.hardware());
  // A vector of 64-bit values takes two registers.
  const std::int64_t registers = writer.value_bytes() / 4;
  const std::int64_t vectors =
      clamp(setting.at("tile_vectors") / registers, 1, ceil_div(product.columns, writer.width()))
          .fixed();
  const bool is_narrow = 2 * vectors * registers <= setting.at("tile_vectors");
  const std::int64_t tile_rows =
      min(setting.at("tile_rows") * (is_narrow ? 2 : 1), ceil_pow2(product.rows)).fixed();
  const std::int64_t tile_columns = vectors * writer.width();
  // With one strip of rows, reading B is all that counts, and long rows of it read fastest.
  const std::int64_t flattening =
      product.rows <= tile_rows && !lies_along_inner(product, product.b) ? 8 : 1;
  const std::int64_t block_inner = setting.at("block_inner") / registers / flattening;

  const Size work =
      saturated_product(writer.count_tiles(1, writer.width()), writer.width() * product.inner);
  const std::int64_t cores = work < least_shared_work ? 1 : writer.hardware().target.device_width;
  Size rows = block_size(product.rows, ceil_div(product.rows, most_block_rows), tile_rows);
  Size columns =
      block_size(product.columns,
                 ceil_div(product.columns, setting.at("block_columns") * flattening), tile_columns);
  // Several jobs for each core even out their ends. Smaller blocks pack their operands more often,
  // so a long sum is split instead.
  const bool is_long = product.inner >= 16 * cores * block_inner;
  while (cores > 1 && flattening == 1 && !is_long &&
         writer.count_tiles(rows, columns) < 4 * cores &&
         max(rows / tile_rows, 4 * columns / tile_columns) > 8) {
    if (2 * rows >= columns && rows > tile_rows) {
      rows = block_size(rows, 2, tile_rows);
    } else {
      columns = block_size(columns, 2, tile_columns);
    }
  }
  if (cores > 1)
    writer.split_k(writer.count_tiles(rows, columns), (is_long ? 6 : 2) * cores, 2 * block_inner);

  const Size workers = min(cores, writer.count_tiles(rows, columns) * writer.splits());
  const Size sums =
      writer.split_length() <= block_inner ? tile_rows * tile_columns : rows * columns;
  const Size workspace =
      (columns * block_inner) +
      (std::max<std::int64_t>(tile_rows, writer.width()) * (block_inner + writer.width())) + sums;
  Routine& routine = writer.routine();
  routine.define(
      {{"TILE_ROWS", tile_rows}, {"TILE_VECTORS", vectors}, {"BLOCK_INNER", block_inner}});
  Parameter tickets = NullPointer{};
  if (workers > 1) {
    tickets = routine.add_scratch(2 * sizeof(std::uint32_t));
    routine.launch("reset_tickets", 1, 1, {tickets});
  }
  const Numbers blocks =
      numbers_of(DType::i32, {rows, columns, workers, workspace / writer.width()});
  const Scratch workspaces = routine.add_scratch(workers * workspace * writer.value_bytes());
  // With spare groups, every thread of the driver gets one, however it schedules them.
  return std::move(writer).finish(
      {.source = blocked_source,
       .entry = "product_blocked",
       .groups = workers == 1 ? 1 : 8 * workers,
       .parameters = {blocks, tickets, workspaces},
       .strategy = fmt::format("packed blocks of {}x{} in tiles of {}x{}", rows.value(),
                               columns.value(), tile_rows, tile_columns),
       .segments = ceil_div(product.columns, columns)});
}

}  // namespace clade::ops
