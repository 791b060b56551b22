#include "compiler/loop_nest.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "compiler/arithmetic.hpp"

namespace clade::compiler {
namespace {

constexpr std::size_t gpu_access_bytes = 16;
constexpr std::int64_t min_tiled_extent = 16;
// Keeps the sum over all accesses from overflowing.
constexpr std::int64_t most_counted_bytes = std::int64_t{1} << 44;

Size count_values(const std::vector<LoopIndex>& indices) {
  Size product = 1;
  for (const LoopIndex& index : indices) product *= index.count;
  return product;
}

// Accumulators take a register for each lane and, across rows, local memory too.
std::size_t most_lanes(bool is_map, bool is_narrow) {
  if (is_map) return 16;
  return is_narrow ? 4 : 8;
}

// A stencil with much work for each of many taps, such as a median, holds them all in registers.
bool is_costly_stencil(const FusedKernel& kernel, std::int64_t taps) {
  return kernel.buffers.size() == 2 && taps > 25 && kernel.cost() > 4 * taps;
}

bool calls_template(const Instruction& value) {
  return value.function && value.function->is_template();
}

}  // namespace

LoopNest::LoopNest(const FusedKernel& kernel, const Target& target) : kernel_(kernel) {
  find_dependencies();
  if (kernel.is_device_function()) {
    follow_caller(target);
    return;
  }
  list_accesses();
  const std::vector<ValueId> outer = by_falling_stride(kernel.outer_axes);
  const std::vector<ValueId> reduced = by_falling_stride(kernel.reduced_axes);
  std::vector<ValueId> all = outer;
  all.insert(all.end(), reduced.begin(), reduced.end());
  // Scattered elements go one at a time in any case.
  if (!all.empty() && !kernel.stores.front().scatters()) choose_vectors(all, target);
  for (const ValueId axis : outer) outer_.push_back({axis, steps_along(axis)});
  for (const ValueId axis : reduced) reduced_.push_back({axis, steps_along(axis)});
  if (reduced.empty() && width_ > 1) tile(target);
}

Size LoopNest::rows() const { return count_values(outer_); }

Size LoopNest::row_steps() const { return count_values(reduced_); }

Size LoopNest::steps_along(ValueId axis) const {
  return ceil_div(kernel_[axis].bound, axis == vector_axis_ ? width_ : 1);
}

Size LoopNest::stride(ValueId index, ValueId axis) const {
  const IndexForm& form = kernel_[index].form;
  const bool is_even = std::ranges::none_of(form.terms(), [&](const IndexForm::Term& term) {
    return term.variable != axis && depends(term.variable, axis);
  });
  return is_even ? form.coefficient(axis) : 0;
}

bool LoopNest::is_run(ValueId index) const { return !spread_ && stride(index, vector_axis_) == 1; }

bool LoopNest::is_aligned_run(ValueId index) const {
  const IndexForm& form = kernel_[index].form;
  return is_run(index) && !starts_anywhere_ && form.constant() % width_ == 0 &&
         std::ranges::all_of(form.terms(), [&](const IndexForm::Term& term) {
           return term.variable == vector_axis_ || term.coefficient % width_ == 0;
         });
}

// Every extent is at least 2 and their product fits 63 bits, so each axis can have a bit.
void LoopNest::find_dependencies() {
  axes_of_.assign(kernel_.size(), 0);
  std::uint64_t next_bit = 1;
  for (const ValueId axis : kernel_.outer_axes)
    axes_of_[axis] = std::exchange(next_bit, 2 * next_bit);
  const std::uint64_t outer_mask = next_bit - 1;
  for (const ValueId axis : kernel_.reduced_axes) {
    reduced_mask_ |= axes_of_[axis] = std::exchange(next_bit, 2 * next_bit);
  }
  for (ValueId id = 0; id < kernel_.size(); ++id) {
    for (const ValueId other : kernel_[id].dependencies()) axes_of_[id] |= axes_of_[other];
    if (kernel_[id].kind == Kind::reduce) axes_of_[id] = outer_mask;
  }
}

void LoopNest::list_accesses() {
  const auto add = [&](int buffer, ValueId address, bool is_store) {
    // A report moves no bytes, but a kernel may have no other access.
    if (kernel_.buffers[buffer].takes_report) return accesses_.push_back({address, 1, 0});
    const std::size_t element_bytes = size_of(kernel_.buffers[buffer].dtype);
    // A store that is not contiguous costs more than such a load.
    Size bytes = element_bytes * (is_store ? 6 : 4);
    for (const auto* axes : {&kernel_.outer_axes, &kernel_.reduced_axes}) {
      for (const ValueId axis : *axes) {
        if (depends(address, axis)) bytes = saturated_product(bytes, kernel_[axis].bound);
      }
    }
    accesses_.push_back({address, element_bytes, min(bytes, most_counted_bytes)});
  };
  for (const Store& store : kernel_.stores) add(store.buffer, store.address, true);
  for (const Instruction& value : kernel_.values) {
    if (value.kind == Kind::load) add(value.source, value.operands[0], false);
  }
}

Size LoopNest::contiguous_bytes(ValueId axis) const {
  Size bytes = 0;
  for (const Access& access : accesses_) {
    const Size stride = abs(kernel_[access.address].form.coefficient(axis));
    if (stride == 1 || stride == 2) bytes += access.bytes / stride;
  }
  return bytes;
}

std::vector<ValueId> LoopNest::by_falling_stride(std::vector<ValueId> axes) const {
  const Access& dominant = *std::ranges::max_element(accesses_, {}, &Access::bytes);
  std::ranges::stable_sort(axes, std::greater<>(), [&](ValueId axis) {
    const Size stride = abs(kernel_[dominant.address].form.coefficient(axis));
    // An axis that only picks a scatter's places has no stride to go by.
    const bool is_picked = kernel_.stores.front().scatters() && stride == 0;
    return depends(dominant.address, axis) && !is_picked ? stride : Size(INT64_MAX);
  });
  return axes;
}

void LoopNest::choose_vectors(const std::vector<ValueId>& axes, const Target& target) {
  const auto innermost_first = axes | std::views::reverse;
  vector_axis_ = *std::ranges::max_element(innermost_first, {},
                                           [&](ValueId axis) { return contiguous_bytes(axis); });
  if (target.family == Family::cpu) {
    width_ = target.vector_width;
    ragged_ = true;
    // Gathering along a long axis beats vectors that are mostly empty.
    if (kernel_[vector_axis_].bound <= width_ / 4) {
      const auto long_axis = std::ranges::find_if(
          innermost_first, [&](ValueId axis) { return kernel_[axis].bound >= 4 * width_; });
      if (long_axis != innermost_first.end()) vector_axis_ = *long_axis;
    }
  }
  walked_axis_ = vector_axis_;
  across_rows_ = !kernel_[vector_axis_].reduced;
  if (target.family == Family::gpu) fit_vectors_to_gpu();
}

// Several gathers for one element are likely to lie near one another, and near those of the next
// element. A warp then touches fewer cache lines if its work-items take neighbouring elements.
bool LoopNest::interpolates() const {
  const auto gathers = [&](const Access& access) {
    return std::ranges::any_of(
        kernel_[access.address].form.terms(), [&](const IndexForm::Term& term) {
          const Instruction& value = kernel_[term.variable];
          return value.kind == Kind::clamp && !kernel_[value.operands[0]].is_index() &&
                 varies(term.variable);
        });
  };
  return std::ranges::count_if(accesses_, gathers) >= 4;
}

void LoopNest::fit_vectors_to_gpu() {
  std::size_t widest_element = 1;
  const Access* dominant = nullptr;
  const bool is_map = kernel_.reduced_axes.empty();
  for (const Access& access : accesses_) {
    if (!varies(access.address) || access.bytes == 0) continue;
    if (is_map || per_element(access.address)) {
      widest_element = std::max(widest_element, access.element_bytes);
    }
    if (dominant == nullptr || access.bytes > dominant->bytes) dominant = &access;
  }
  width_ = static_cast<int>(std::min(gpu_access_bytes / widest_element,
                                     most_lanes(is_map, across_rows_ || dominant == nullptr)));

  if (is_map && is_costly_stencil(kernel_, std::ssize(accesses_))) width_ = std::min(width_, 2);

  // One kernel serves a flat map at every length, at the price of a test on its last vector.
  const bool is_flat_map = is_map && kernel_.outer_axes.size() == 1;
  spread_ = (!is_flat_map && kernel_[vector_axis_].bound % width_ != 0) ||
            (is_map && interpolates()) ||
            (dominant != nullptr && !is_aligned_run(dominant->address));
  if (spread_) width_ = 4;
  // A row group that walks a row coalesces single elements just as well, with less to compute. And
  // one small matrix is enough for a work-item's registers.
  const bool holds_matrix = std::ranges::any_of(kernel_.values, calls_template);
  if ((spread_ && !across_rows_) || holds_matrix) {
    vector_axis_ = -1;
    width_ = 1;
    spread_ = false;
  }
  ragged_ = spread_ || (is_flat_map && !holds_matrix);
}

// A device function's vectors lie along the rows of the library operation that calls it.
void LoopNest::follow_caller(const Target& target) {
  const IndexForm& position = kernel_[kernel_.position()].form;
  const auto indices_of = [&](const std::vector<ValueId>& axes) {
    std::vector<LoopIndex> indices;
    indices.reserve(axes.size());
    for (const ValueId axis : axes) indices.push_back({axis, kernel_[axis].bound});
    std::ranges::sort(indices, std::greater<>(),
                      [&](const LoopIndex& index) { return position.coefficient(index.axis); });
    return indices;
  };
  outer_ = indices_of(kernel_.outer_axes);
  reduced_ = indices_of(kernel_.reduced_axes);
  const Size columns = kernel_.columns;
  if (!kernel_.coordinates.empty() && target.family == Family::cpu) {
    const IndexForm& row = kernel_[kernel_.coordinates[1]].form;
    if (row.terms().size() != 1) return;
    vector_axis_ = row.terms().front().variable;
    width_ = target.product_width();
    ragged_ = starts_anywhere_ = true;
  }
  if (columns == 1) return;
  const bool takes_pairs = target.family == Family::gpu && !kernel_.follows_product;
  if (takes_pairs && !reduced_.empty()) return;
  const LoopIndex& last = reduced_.empty() ? outer_.back() : reduced_.back();
  if (last.count % columns != 0) return;
  vector_axis_ = last.axis;
  width_ = takes_pairs ? 2 : target.product_width();
  ragged_ = starts_anywhere_ = !takes_pairs && (!kernel_.follows_product || columns % width_ != 0);
}

std::vector<LoopIndex> LoopNest::indices_of_tile(const Target& target) const {
  const auto down = [&](std::int64_t count, std::int64_t scale) {
    return LoopIndex{tiled_axis_, count, scale, true};
  };
  const auto along = [&](std::int64_t count, std::int64_t scale) {
    return LoopIndex{vector_axis_, count, scale, true};
  };
  // The innermost loop makes a square of vectors, which a CPU can transpose in its registers.
  if (target.family == Family::cpu) {
    // Large tiles write whole cache lines at once, and read long runs.
    if (min(kernel_[tiled_axis_].bound, kernel_[vector_axis_].bound) >= 16 * width_)
      return {down(32, width_), along(4, 1), down(width_, 1)};
    return {along(2, 1), down(16, width_), down(width_, 1)};
  }
  // A warp spans the two innermost loops. It needs 64 adjacent bytes along the vectors, and gets 32
  // along the other axis only if the vectors are contiguous.
  if (spread_) return {down(16, 2), along(2, 16), down(2, 1), along(16, 1)};
  return {down(4, 8), along(2, 4), down(8, 1), along(4, 1)};
}

// Walks two axes in tiles, so that whole cache lines are used along both.
void LoopNest::tile(const Target& target) {
  for (const LoopIndex& index : outer_) {
    if (index.axis != vector_axis_ &&
        8 * contiguous_bytes(index.axis) >= contiguous_bytes(vector_axis_) &&
        min(kernel_[index.axis].bound, kernel_[vector_axis_].bound) >= min_tiled_extent) {
      tiled_axis_ = index.axis;
    }
  }
  if (tiled_axis_ < 0) return;

  const std::vector<LoopIndex> inside = indices_of_tile(target);
  std::vector<LoopIndex> tiled = outer_;
  for (LoopIndex& index : tiled) {
    for (const LoopIndex& inner : inside) {
      if (inner.axis == index.axis) index.scale *= inner.count.fixed();
    }
    index.count = ceil_div(index.count, index.scale);
  }
  tiled.insert(tiled.end(), inside.begin(), inside.end());
  // Both axes are rounded up to whole tiles, which may overflow the counter.
  if (kernel_.index_dtype == DType::i32 && count_values(tiled) > INT32_MAX) {
    tiled_axis_ = -1;
  } else {
    outer_ = std::move(tiled);
  }
}

}  // namespace clade::compiler
