#include "ops/filter/operation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "compiler/emit/expressions.hpp"
#include "compiler/emit/helper_library.hpp"
#include "graph/promotion.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view filter_source =
#include "ops/filter/tiles.cl.inc"
    ;

// The constants of tiles.cl.
struct FilterTile {
  std::int64_t lanes = 1;
  std::int64_t rows = 8;
  std::int64_t items_x = 1;
  std::int64_t items_y = 1;
  std::int64_t part_width = 1;
  std::int64_t part_height = 1;
  std::int64_t dilation = 1;

  [[nodiscard]] std::int64_t chunk() const { return std::min<std::int64_t>(part_height, 8); }
  [[nodiscard]] std::int64_t pitch() const {
    return round_up((items_x * lanes) + ((part_width - 1) * dilation), lanes);
  }
  [[nodiscard]] std::int64_t elements() const {
    return pitch() * ((items_y * rows) + round_up(part_height, chunk()) - 1);
  }
};

FilterTile choose_tile(const Filter::Settings& settings, const Invocation::Array& result,
                       const Hardware& hardware) {
  // The rounding errors of a longer sum would show.
  constexpr std::int64_t most_terms = 512;
  const compiler::Target& target = hardware.target;
  const bool is_cpu = hardware.is_cpu();
  const std::int64_t height = settings.sizes.end()[-2];
  const std::int64_t width = settings.sizes.back();
  const std::int64_t group = target.fitting_group(is_cpu ? 64 : 256);
  const bool is_light =
      !is_cpu && size_of(result.dtype) == 4 && settings.fold != Filter::Fold::rank;
  FilterTile tile{.lanes = is_cpu ? target.vector_width : 1,
                  .rows = is_light ? 16 : 8,
                  .dilation = settings.dilation};
  // A tile is long where the filter is, so that less of it is overlap.
  tile.items_x =
      std::min<std::int64_t>(group, height == 1 ? (is_cpu ? 32 : 128) : (is_cpu ? 8 : 32));
  if (result.layout.shape.end()[-2] < 4) {
    tile.rows = 1;
    tile.items_x = group;
  }
  tile.items_y = group / tile.items_x;
  const auto capacity = static_cast<std::int64_t>(
      std::min<std::size_t>(target.local_bytes, is_cpu ? 128 << 10 : 32 << 10) /
      size_of(result.dtype));
  for (std::int64_t parts_down = 1, parts_across = 1;;) {
    tile.part_height = ceil_div(height, parts_down);
    tile.part_width = ceil_div(width, parts_across);
    const bool is_short =
        settings.fold != Filter::Fold::sum || tile.part_height * tile.part_width <= most_terms;
    if (tile.elements() <= capacity && is_short) return tile;
    const std::int64_t tile_width = tile.items_x * tile.lanes;
    const std::int64_t tile_height = tile.items_y * tile.rows;
    if (2 * tile_width * tile_height > capacity) {
      (tile.items_y > 1 ? tile.items_y : tile.items_x) /= 2;
    } else if ((tile.part_height - 1) * tile_width >=
               (tile.part_width - 1) * tile.dilation * tile_height) {
      parts_down += 1 + (parts_down / 8);
    } else {
      parts_across += 1 + (parts_across / 8);
    }
  }
}

std::string identity_of(Filter::Fold fold, DType dtype) {
  if (fold != Filter::Fold::minimum && fold != Filter::Fold::maximum) return "0";
  return compiler::identity_of(fold == Filter::Fold::minimum ? graph::Op::min : graph::Op::max,
                               {dtype});
}

}  // namespace

void Filter::write_key(std::vector<std::int64_t>& key) const {
  add_to_key(key, settings_.fold, settings_.dilation, settings_.rank, settings_.bits,
             settings_.border, settings_.skips_zeros);
  key.insert(key.end(), settings_.before.begin(), settings_.before.end());
  key.insert(key.end(), settings_.sizes.begin(), settings_.sizes.end());
}

Routine Filter::plan(const Invocation& invocation, const Hardware& hardware) const {
  const Invocation::Array& input = invocation.operands[0];
  const Invocation::Array& result = invocation.results[0];
  const Extents& shape = input.layout.shape;
  const std::span<const std::int64_t> sizes = settings_.sizes;
  const std::size_t outer_axes = sizes.size() - 2;
  const FilterTile tile = choose_tile(settings_, result, hardware);
  const compiler::Type value{result.dtype, static_cast<int>(tile.lanes)};
  const bool has_weights = invocation.operands.size() == 2;
  compiler::HelperLibrary library(hardware.target);
  if (hardware.is_cpu()) library.require(compiler::Helpers::lanes, value);

  Routine routine;
  routine.define("Element", compiler::Type{result.dtype}.name());
  routine.define("Value", value.name());
  routine.define("Index", input.count() < max_narrow_index ? "int" : "long");
  routine.define("IDENTITY", identity_of(settings_.fold, result.dtype));
  routine.define("SIZES", fmt::format("{}", fmt::join(sizes, ", ")));
  routine.define("BEFORE", fmt::format("{}", fmt::join(settings_.before, ", ")));
  routine.define({{"BORDER", static_cast<std::int64_t>(settings_.border)},
                  {"ABOVE", settings_.before[outer_axes]},
                  {"LEFT", settings_.before.back() * tile.dilation},
                  {"SKIPS_ZEROS", has_weights && settings_.skips_zeros},
                  {"FOLD", static_cast<std::int64_t>(settings_.fold)},
                  {"BITS", settings_.bits},
                  {"RANK", settings_.rank},
                  {"HAS_WEIGHTS", has_weights},
                  {"OUTER_AXES", outer_axes},
                  {"PLANES", Shape(sizes.first(outer_axes)).element_count()},
                  {"FILTER_HEIGHT", sizes[outer_axes]},
                  {"FILTER_WIDTH", sizes.back()},
                  {"DILATION", tile.dilation},
                  {"LANES", tile.lanes},
                  {"ROWS", tile.rows},
                  {"ITEMS_X", tile.items_x},
                  {"ITEMS_Y", tile.items_y},
                  {"PART_WIDTH", tile.part_width},
                  {"PART_HEIGHT", tile.part_height},
                  {"CHUNK", tile.chunk()},
                  {"PITCH", tile.pitch()},
                  {"TILE_ELEMENTS", tile.elements()}});
  routine.source.text += filter_source;
  invocation.fused.prepend_to(routine, library.definitions());
  routine.strategy = fmt::format("tiles of {} x {} in local memory", tile.items_y * tile.rows,
                                 tile.items_x * tile.lanes);

  Numbers extents{DType::i64, std::vector<Numbers::Lane>(most_axes - 2)};
  for (std::size_t axis = 0; axis < outer_axes; ++axis) extents.lanes[axis].number = shape[axis];
  const std::span<const Size> filtered = result.layout.shape;
  const Size tiles = product_of(filtered.first(outer_axes)) *
                     ceil_div(filtered[outer_axes], tile.items_y * tile.rows) *
                     ceil_div(filtered.back(), tile.items_x * tile.lanes);
  routine.launch("filter_tiles", tiles, tile.items_x * tile.items_y,
                 invocation.fused.with_all(
                     {Slot{0}, has_weights ? Parameter(Slot{1}) : Parameter(NullPointer{}),
                      Slot{invocation.operands.size()}, extents,
                      as_longs({shape[outer_axes], shape.back(), input.count(), 0})}));
  return routine;
}

}  // namespace clade::ops
