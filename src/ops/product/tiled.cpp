#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "ops/product/kernels.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view tiled_source =
#include "ops/product/cl/tiled.cl.inc"
    ;

struct Tiling {
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t inner;
  std::int64_t item_rows;
  std::int64_t item_columns;
  /// A limit for NVIDIA's compiler, so that more groups fit on a compute unit; or 0.
  std::int64_t registers = 0;

  [[nodiscard]] static Tiling from(const Setting& setting) {
    return {setting.at("rows"),      setting.at("columns"),      setting.at("inner"),
            setting.at("item_rows"), setting.at("item_columns"), setting.at("registers")};
  }
  [[nodiscard]] Setting setting() const {
    return {{"rows", rows},           {"columns", columns},           {"inner", inner},
            {"item_rows", item_rows}, {"item_columns", item_columns}, {"registers", registers}};
  }
  [[nodiscard]] std::int64_t group_size() const {
    return rows / item_rows * columns / item_columns;
  }
  [[nodiscard]] bool fits(const Hardware& hardware, std::int64_t value_bytes = 4) const {
    const std::int64_t local_bytes = 2 * inner * (rows + columns + 8) * value_bytes;
    return (registers == 0 || hardware.limits_registers) &&
           group_size() <= hardware.target.max_group_size &&
           std::cmp_less_equal(local_bytes, hardware.target.local_bytes);
  }
};

// For a short side, for 64-bit sums on a small device, and for work-groups of only 32 or 64.
constexpr Tiling least_tiling{32, 32, 8, 4, 8};
constexpr Tiling wide_value_tiling{64, 64, 8, 8, 4};
constexpr Tiling narrow_tiling{64, 16, 16, 4, 4};
constexpr Tiling tall_tiling{64, 32, 16, 4, 4};
constexpr Tiling flat_tiling{16, 64, 16, 4, 4};
// A work-item of these has the fewest sums and loads that the kernel allows.
constexpr Tiling lean_tiling{64, 64, 16, 4, 4};
constexpr Tiling least_lean_tiling{32, 32, 8, 4, 4};

std::vector<Setting> fitting(std::initializer_list<Tiling> tilings, const Hardware& hardware) {
  std::vector<Setting> settings;
  for (const Tiling& tiling : tilings) {
    if (!hardware.is_cpu() && tiling.fits(hardware)) settings.push_back(tiling.setting());
  }
  return settings;
}

std::vector<Setting> large_candidates(const Hardware& hardware) {
  return fitting({{128, 128, 8, 8, 8},
                  {128, 128, 16, 8, 8},
                  {128, 128, 8, 8, 8, 128},
                  {128, 128, 16, 8, 8, 128},
                  {128, 64, 8, 8, 8, 128},
                  {128, 64, 16, 8, 8, 128},
                  {128, 64, 16, 8, 8, 168},
                  {128, 256, 16, 8, 16},
                  {128, 128, 8, 16, 8},
                  {128, 128, 8, 8, 16},
                  {128, 128, 16, 16, 8},
                  {128, 128, 16, 8, 16},
                  {128, 256, 8, 8, 16},
                  {256, 128, 8, 16, 8},
                  {128, 64, 8, 8, 8},
                  {128, 64, 16, 8, 8},
                  {64, 128, 16, 8, 8},
                  {128, 64, 16, 8, 4},
                  lean_tiling,
                  least_tiling},
                 hardware);
}

std::vector<Setting> small_candidates(const Hardware& hardware) {
  return fitting({{64, 64, 16, 4, 4},
                  {64, 64, 16, 8, 4},
                  {64, 64, 16, 4, 8},
                  {64, 64, 8, 8, 4},
                  {64, 64, 8, 8, 8},
                  {64, 64, 16, 8, 8},
                  {64, 32, 16, 4, 4},
                  least_tiling},
                 hardware);
}

// Sums and indices of 64 bits take two registers each. `./dev cross-compile` shows where the usual
// tilings then spill.
std::optional<Tiling> tiling_against_spills(const ProductWriter& writer) {
  const Hardware& hardware = writer.hardware();
  const bool has_wide_sums = writer.value_bytes() > 4;
  const bool has_short_side = min(writer.product().rows, writer.product().columns) <= 32;
  const bool would_spill =
      hardware.driver.has_few_registers
          ? has_wide_sums || writer.has_long_indices()
          : hardware.driver.spills_wide_sums && has_wide_sums && has_short_side;
  if (!would_spill) return std::nullopt;
  return !has_short_side && lean_tiling.fits(hardware, writer.value_bytes()) ? lean_tiling
                                                                             : least_lean_tiling;
}

Tiling choose_tiling(const ProductWriter& writer) {
  const Product& product = writer.product();
  const Hardware& hardware = writer.hardware();
  const auto if_it_fits = [&](const Tiling& tiling) {
    return tiling.fits(hardware, writer.value_bytes()) ? tiling : least_tiling;
  };
  if (const std::optional<Tiling> lean = tiling_against_spills(writer)) return if_it_fits(*lean);
  if (product.columns <= 16) return if_it_fits(narrow_tiling);
  if (product.rows <= 16) return if_it_fits(flat_tiling);
  if (product.rows <= 32) return least_tiling;
  if (product.columns <= 32) return if_it_fits(tall_tiling);
  if (writer.value_bytes() > 4) return if_it_fits(wide_value_tiling);

  // Small tiles are slower, but waste less at the edges and in the device's last round.
  const Tiling large = Tiling::from(choose_setting(large_tiles_tunable(), hardware));
  const Tiling small = Tiling::from(choose_setting(small_tiles_tunable(), hardware));
  if (!hardware.on_trial.empty())
    return hardware.on_trial == small_tiles_tunable().name ? small : large;
  return estimate_time(writer, large.rows, large.columns, 1) <=
                 estimate_time(writer, small.rows, small.columns, 0.75)
             ? large
             : small;
}

}  // namespace

// A work-item has 256 registers on AMD's GPUs. On Intel's it has 128, where 8 by 8 sums always
// spill, and 8 by 4 do with an epilogue such as GELU.
const Tunable& large_tiles_tunable() {
  static const Tunable tunable{.name = "matmul.large",
                               .candidates = large_candidates,
                               .defaults = {{"nvidia", Tiling{128, 128, 16, 8, 8, 128}.setting()},
                                            {"amd", Tiling{128, 128, 8, 8, 8}.setting()},
                                            {"intel", lean_tiling.setting()}},
                               .make_trial = [](const Stream& stream) {
                                 const std::int64_t side = side_for_tiles(stream, 8);
                                 return product_trial(stream, side, 2048, side);
                               }};
  return tunable;
}

const Tunable& small_tiles_tunable() {
  static const Tunable tunable{.name = "matmul.small",
                               .candidates = small_candidates,
                               .defaults = {},
                               .make_trial = [](const Stream& stream) {
                                 const std::int64_t side = side_for_tiles(stream, 0.5);
                                 return product_trial(stream, side, 1024, side);
                               }};
  return tunable;
}

bool has_tiles(const Hardware& hardware) { return least_tiling.fits(hardware, 8); }

// Emulated 64-bit arithmetic leaves no registers for a convolution's index arithmetic.
bool every_tiling_spills(const Product& product, const Hardware& hardware) {
  return hardware.driver.emulates_long_integers && product.window &&
         (product.dtype == DType::i64 || product.dtype == DType::u64);
}

Routine plan_tiled(ProductWriter writer) {
  const Tiling tiling = choose_tiling(writer);
  const Size tiles = writer.count_tiles(tiling.rows, tiling.columns);
  const std::int64_t units = writer.hardware().target.device_width;
  if (tiles * tiling.group_size() < 192 * units) {
    writer.split_k(tiles * tiling.group_size(), 512 * units, 256);
  }
  writer.routine().define({{"TILE_ROWS", tiling.rows},
                           {"TILE_COLUMNS", tiling.columns},
                           {"TILE_INNER", tiling.inner},
                           {"ITEM_ROWS", tiling.item_rows},
                           {"ITEM_COLUMNS", tiling.item_columns},
                           {"LIMITS_REGISTERS", tiling.registers}});
  if (tiling.registers != 0)
    writer.routine().source.build_flag = fmt::format("-cl-nv-maxrregcount={}", tiling.registers);
  const Size groups = tiles * writer.splits();
  const Size segments =
      ceil_div(writer.product().columns, tiling.columns) * (tiling.columns / tiling.item_columns);
  return std::move(writer).finish(
      {.source = tiled_source,
       .entry = "product_tiled",
       .groups = groups,
       .group_size = tiling.group_size(),
       .strategy = fmt::format("tiles of {}x{}", tiling.rows, tiling.columns),
       .segments = segments});
}

}  // namespace clade::ops
