#include "ops/linalg/panel.hpp"

#include <algorithm>
#include <array>

namespace clade::ops::linalg {
namespace {

struct SizeClass {
  std::int64_t bytes;
  std::int64_t items;
};

// A group's local memory limits how many share a compute unit, so it declares little to spare.
constexpr std::array<SizeClass, 4> small_classes{
    {{6 << 10, 32}, {12 << 10, 64}, {24 << 10, 128}, {47 << 10, 256}}};
constexpr std::int64_t largest_items = 512;
// What a CPU's core keeps in its cache.
constexpr std::int64_t cached_bytes = 256 << 10;

}  // namespace

PanelFitter::PanelFitter(DType dtype, const Hardware& hardware)
    : hardware_(hardware),
      pack_bytes_(4 * (hardware.is_cpu() ? hardware.target.vector_width : 4)),
      pack_(pack_bytes_ / static_cast<std::int64_t>(size_of(dtype))) {}

GroupKind PanelFitter::plain_group() const { return {.items = hardware_.group_or_one(256)}; }

GroupKind PanelFitter::group_for(std::int64_t bytes, std::int64_t items) const {
  items = hardware_.group_or_one(items);
  // Reductions exchange a pair of reals for each warp, or else for each work-item.
  const std::int64_t reserved = 256 + (16 * (hardware_.target.inline_ptx ? 32 : items));
  const auto local_bytes = static_cast<std::int64_t>(hardware_.target.local_bytes);
  return {items, std::max<std::int64_t>(std::min(bytes, local_bytes - reserved), 0) / pack_bytes_};
}

GroupKind PanelFitter::largest_group() const {
  GroupKind group = group_for(hardware_.is_cpu() ? cached_bytes : 64 << 10, largest_items);
  constexpr std::int64_t reserved = 1 << 10;
  if (!hardware_.is_cpu() && hardware_.target.inline_ptx && hardware_.has_extended_local_memory()) {
    const std::int64_t bytes =
        hardware_.has(Ptx::warp_group) ? sm_90a_local_bytes : extended_local_bytes;
    group.capacity = (bytes - reserved) / pack_bytes_;
  }
  return group;
}

Panel PanelFitter::lay_out(const PanelShape& shape, GroupKind group) const {
  const std::int64_t packs = ceil_div(shape.rows, pack_);
  std::int64_t lanes = floor_pow2(std::max<std::int64_t>(group.items / shape.columns, 1));
  // Global memory is read in whole lines.
  if (group.capacity == 0) lanes = std::max(lanes, std::min<std::int64_t>(group.items, 32));
  lanes = std::min(lanes, ceil_pow2(packs));
  // With an odd multiple of the lanes, column groups meet in no bank, and columns in no cache set.
  const std::int64_t unit = group.capacity == 0 && !hardware_.is_cpu() ? 8 : lanes < 8 ? lanes : 1;
  const std::int64_t stride = (ceil_div(packs, unit) | 1) * unit;
  return {group, stride, stride * (shape.columns + shape.other_columns), lanes};
}

Panel PanelFitter::spread(const PanelShape& shape, std::int64_t items) const {
  return lay_out(shape, group_for(0, items));
}

Panel PanelFitter::fit_largest(const PanelShape& shape) const {
  const Panel panel = lay_out(shape, largest_group());
  return panel.packs <= panel.group.capacity ? panel : spread(shape, largest_items);
}

std::optional<Panel> PanelFitter::fit_small(const PanelShape& shape) const {
  for (const auto [bytes, items] : small_classes) {
    const Panel panel = lay_out(shape, group_for(bytes, items));
    if (panel.packs <= panel.group.capacity) return panel;
  }
  return std::nullopt;
}

Panel PanelFitter::fit(const PanelShape& shape, Size groups) const {
  const std::optional<Panel> small = hardware_.is_cpu() ? std::nullopt : fit_small(shape);
  if (!small) return fit_largest(shape);
  if (small->group.items <= small_classes[0].items || groups > hardware_.target.device_width)
    return *small;
  const Panel large = fit_largest(shape);
  return large.group.capacity != 0 ? large : *small;
}

bool PanelFitter::fits(const PanelShape& shape) const {
  if (hardware_.is_cpu()) return fit_largest(shape).packs * pack_bytes_ <= cached_bytes;
  return fit_small(shape) || fit_largest(shape).group.capacity != 0;
}

std::int64_t PanelFitter::fitting_width(std::int64_t rows, std::int64_t other_columns,
                                        std::int64_t least, std::int64_t most) const {
  constexpr std::int64_t in_global_memory = 16;
  for (std::int64_t width = most; width >= least; width /= 2) {
    if (fits({rows, width, other_columns})) return width;
  }
  return in_global_memory;
}

}  // namespace clade::ops::linalg
