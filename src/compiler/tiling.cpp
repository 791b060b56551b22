#include "compiler/tiling.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <ranges>

#include "compiler/loop_nest.hpp"

namespace clade::compiler {
namespace {

// Tiling needs each element to be read this often, and this many points for each compute unit.
constexpr std::int64_t least_reuse = 8;
constexpr std::int64_t least_points_per_unit = 1 << 15;
constexpr std::int64_t jammed_rows = 4;
// What registers and compile times allow.
constexpr std::int64_t most_reductions = 12;
constexpr std::int64_t most_cost = 1200;
constexpr std::int64_t load_cost = 4;
// Well within any device's room for arguments.
constexpr std::size_t most_buffers = 32;

// Builds a kernel from another's values, without repeating any.
class Rebuilder {
 public:
  explicit Rebuilder(const FusedKernel& old) : old_(old), kernel_(old), numbers_(old.size()) {
    kernel_.values.clear();
    kernel_.stores.clear();
    for (std::vector<ValueId>* axes : {&kernel_.outer_axes, &kernel_.reduced_axes}) {
      for (ValueId& axis : *axes) {
        kernel_.values.push_back(old[axis]);
        axis = numbers_[axis] = kernel_.size() - 1;
      }
    }
  }

  [[nodiscard]] FusedKernel& kernel() noexcept { return kernel_; }
  [[nodiscard]] ValueId number(ValueId old) const { return numbers_[old]; }

  ValueId add(Instruction value) {
    const auto [known, is_new] = known_.try_emplace(value.identity(), kernel_.size());
    if (is_new) kernel_.values.push_back(std::move(value));
    return known->second;
  }

  ValueId add_index(IndexForm form, Interval range) {
    return add({.kind = Kind::index, .form = std::move(form), .range = range});
  }

  // Copies all values and stores. `change` may alter each value, once that has its new operands.
  template <class Change>
  void copy_all(Change change) {
    for (ValueId id = 0; id < old_.size(); ++id) {
      if (old_[id].kind == Kind::axis) continue;
      Instruction value = old_[id];
      for (ValueId& operand : value.operands) operand = numbers_[operand];
      value.form = value.form.renamed(numbers_);
      change(id, value);
      numbers_[id] = add(std::move(value));
    }
    for (Store store : old_.stores) {
      for (ValueId* id : {&store.address, &store.value, &store.condition}) {
        if (*id >= 0) *id = numbers_[*id];
      }
      kernel_.stores.push_back(store);
    }
  }

 private:
  const FusedKernel& old_;
  FusedKernel kernel_;
  std::vector<ValueId> numbers_;
  std::map<Instruction::Identity, ValueId> known_;
};

// Past the end of the axis, rows repeat the last one.
FusedKernel jam(const FusedKernel& old, ValueId old_axis, std::int64_t factor) {
  Rebuilder rebuilder(old);
  FusedKernel& kernel = rebuilder.kernel();
  const ValueId axis = rebuilder.number(old_axis);
  const Size extent = old[old_axis].bound;
  const bool is_whole = extent == factor;
  if (is_whole) std::erase(kernel.outer_axes, axis);
  kernel.values[axis].bound = ceil_div(extent, factor);
  kernel.values[axis].range.high = kernel[axis].bound - 1;
  for (std::int64_t row = 0; row < factor; ++row) {
    IndexForm position(row);
    if (!is_whole) position.add(IndexForm::of(axis), factor);
    if (!is_whole && row > 0) {
      const ValueId wanted = rebuilder.add_index(position, {row, extent + factor});
      position = IndexForm::of(rebuilder.add(
          {.kind = Kind::clamp, .operands = {wanted}, .bound = extent, .range = {0, extent - 1}}));
    }
    rebuilder.copy_all([&](ValueId /*old*/, Instruction& value) {
      const Size step = value.form.coefficient(axis);
      if (step.is_always(0)) return;
      value.form.substitute(axis, {});
      value.form.add(position, step);
    });
  }
  kernel.jammed_rows *= factor;
  return std::move(kernel);
}

std::int64_t cost_per_element(const FusedKernel& kernel, const LoopNest& loops,
                              ValueId only_along = -1) {
  std::int64_t cost = 0;
  for (ValueId id = 0; id < kernel.size(); ++id) {
    if (loops.per_element(id) && (only_along < 0 || loops.depends(id, only_along)))
      cost += kernel[id].kind == Kind::load ? load_cost : info(kernel[id].op).cost;
  }
  return cost;
}

// Whether rows along an axis share a fifth of their work, and several of them fit a work-item.
bool pays_to_jam(const FusedKernel& kernel, const LoopNest& loops, ValueId axis,
                 std::int64_t factor) {
  const std::int64_t all = cost_per_element(kernel, loops);
  const std::int64_t own = cost_per_element(kernel, loops, axis);
  const std::int64_t reductions =
      std::ranges::count(kernel.values, Kind::reduce, &Instruction::kind);
  return 5 * (all - own) >= all && all + ((factor - 1) * own) <= most_cost &&
         reductions * factor <= most_reductions;
}

bool rereads_everything(const FusedKernel& kernel, const Target& target) {
  if (kernel.call || kernel.reduced_axes.empty() || kernel.outer_axes.empty()) return false;
  const LoopNest loops(kernel, target);
  const Size points = kernel.points();
  bool has_loads = false;
  for (ValueId id = 0; id < kernel.size(); ++id) {
    if (kernel[id].kind != Kind::load) continue;
    // This comes first, so that ordinary reductions get no guard on their size.
    const auto depends = [&](ValueId axis) { return loops.depends(id, axis); };
    if (std::ranges::all_of(kernel.outer_axes, depends) &&
        std::ranges::all_of(kernel.reduced_axes, depends))
      return false;
    has_loads |= loops.per_element(id);
  }
  return has_loads && points >= least_points_per_unit * target.device_width &&
         std::ranges::all_of(kernel.buffers, [&](const BufferUse& buffer) {
           return buffer.written || buffer.element_count <= points / 2;
         });
}

FusedKernel jam_short_axes(FusedKernel kernel, const Target& target) {
  for (std::size_t place = kernel.outer_axes.size(); place-- > 0;) {
    const ValueId axis = kernel.outer_axes[place];
    if (kernel.outer_axes.size() > 1 && kernel[axis].bound <= jammed_rows &&
        pays_to_jam(kernel, LoopNest(kernel, target), axis, kernel[axis].bound.fixed())) {
      kernel = jam(kernel, axis, kernel[axis].bound.fixed());
    }
  }
  return kernel;
}

// The last axis along which a map repeats a call of several results, if that is short.
std::optional<ValueId> axis_repeating_a_call(const FusedKernel& kernel, const Target& target) {
  const auto is_call = [](const Instruction& value) {
    return value.function && !value.function->results.empty();
  };
  if (kernel.call || !kernel.reduced_axes.empty() || kernel.outer_axes.size() < 2 ||
      kernel.stores.front().scatters() || std::ranges::none_of(kernel.values, is_call))
    return std::nullopt;
  const LoopNest loops(kernel, target);
  for (const ValueId axis : kernel.outer_axes | std::views::reverse) {
    bool repeats = true;
    for (ValueId id = 0; id < kernel.size(); ++id)
      repeats &= !is_call(kernel[id]) || !loops.depends(id, axis);
    if (repeats && kernel[axis].bound <= most_rows_for_a_call / kernel.jammed_rows) return axis;
  }
  return std::nullopt;
}

FusedKernel jam_long_axis(const FusedKernel& kernel, const Target& target) {
  const LoopNest loops(kernel, target);
  std::optional<ValueId> best;
  for (const ValueId axis : kernel.outer_axes) {
    if (axis == loops.vector_axis() || !pays_to_jam(kernel, loops, axis, jammed_rows) ||
        kernel[axis].bound < 4 * jammed_rows) {
      continue;
    }
    if (!best || cost_per_element(kernel, loops, axis) < cost_per_element(kernel, loops, *best))
      best = axis;
  }
  return best ? jam(kernel, *best, jammed_rows) : kernel;
}

// From `[rows, columns]` to `[columns, rows]`.
FusedKernel transposing_kernel(const BufferUse& from, Size rows, Size columns) {
  const Interval all{0, from.element_count - 1};
  FusedKernel copy;
  copy.values = {
      {.kind = Kind::axis, .bound = rows, .range = {0, rows - 1}},
      {.kind = Kind::axis, .bound = columns, .range = {0, columns - 1}},
      {.kind = Kind::index, .form = IndexForm::of(0, columns).add(IndexForm::of(1)), .range = all},
      {.kind = Kind::load, .dtype = from.dtype, .operands = {2}, .source = 0},
      {.kind = Kind::index, .form = IndexForm::of(1, rows).add(IndexForm::of(0)), .range = all}};
  copy.outer_axes = {0, 1};
  copy.buffers = {from,
                  {.node = INT32_MAX,
                   .dtype = from.dtype,
                   .element_count = from.element_count,
                   .written = true}};
  copy.stores = {{.buffer = 1, .address = 4, .value = 3}};
  return copy;
}

// Whether a load takes one column of a small matrix, with a row for each point along an axis.
bool reads_a_column(const FusedKernel& kernel, const LoopNest& loops, ValueId load, ValueId axis) {
  const ValueId address = kernel[load].operands[0];
  const Size count = kernel.buffers[kernel[load].source].element_count;
  const Size step = loops.stride(address, axis);
  const Size points = kernel.points();
  return loops.per_element(load) && step > 1 && step * kernel[axis].bound == count &&
         kernel[address].range.within(count) && count <= min(points / least_reuse / 4, 1 << 24);
}

TiledKernel transpose_operands(const FusedKernel& old, const Target& target) {
  const LoopNest loops(old, target);
  const ValueId old_axis = loops.walked_axis();
  Rebuilder rebuilder(old);
  FusedKernel& kernel = rebuilder.kernel();
  std::vector<TiledKernel::Transposition> transpositions;
  rebuilder.copy_all([&](ValueId id, Instruction& value) {
    if (value.kind != Kind::load || kernel.buffers.size() >= most_buffers ||
        !reads_a_column(old, loops, id, old_axis))
      return;
    const ValueId axis = rebuilder.number(old_axis);
    const Size rows = kernel[axis].bound;
    IndexForm column = kernel[value.operands[0]].form;
    auto known = std::ranges::find(transpositions, value.source, &TiledKernel::Transposition::from);
    const BufferUse from = kernel.buffers[value.source];
    if (known == transpositions.end()) {
      transpositions.push_back(
          {transposing_kernel(from, rows, column.coefficient(axis)), value.source});
      kernel.buffers.push_back(
          {.node = INT32_MAX, .dtype = from.dtype, .element_count = from.element_count});
      known = transpositions.end() - 1;
    }
    column.substitute(axis, {});
    value.source = static_cast<int>(std::ssize(old.buffers) + (known - transpositions.begin()));
    value.operands = {
        rebuilder.add_index(IndexForm::of(axis).add(column, rows), {0, from.element_count - 1})};
  });
  return {std::move(kernel), std::move(transpositions)};
}

}  // namespace

TiledKernel tile_for_reuse(const FusedKernel& kernel, const Target& target) {
  if (const std::optional<ValueId> axis = axis_repeating_a_call(kernel, target))
    return tile_for_reuse(jam(kernel, *axis, kernel[*axis].bound.fixed()), target);
  if (!rereads_everything(kernel, target)) return {kernel};
  TiledKernel tiled = transpose_operands(jam_short_axes(kernel, target), target);
  tiled.kernel = jam_long_axis(tiled.kernel, target);
  return tiled;
}

}  // namespace clade::compiler
