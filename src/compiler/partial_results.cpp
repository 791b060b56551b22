#include "compiler/partial_results.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "compiler/verify.hpp"

namespace clade::compiler {
namespace {

// Copies what a kernel does once for each row, with partial results for its reductions' operands.
class StageBuilder {
 public:
  StageBuilder(const FusedKernel& whole, Size segments)
      : whole_(whole),
        segments_(segments),
        row_length_(whole.count(whole.reduced_axes)),
        partials_(partial_results_of(whole)),
        numbers_(whole.size(), -1) {}

  FusedKernel run() && {
    stage_.index_dtype = whole_.index_dtype;
    stage_.buffers = whole_.buffers;
    for (BufferUse& buffer : stage_.buffers) buffer.written = false;
    for (const ValueId axis : whole_.outer_axes)
      stage_.outer_axes.push_back(numbers_[axis] = add(whole_[axis]));
    if (!partials_.empty()) load_partials();

    std::vector<Store> stores = whole_.stores;
    std::erase_if(stores, [&](const Store& store) { return whole_.is_per_element(store); });
    copy_values(stores);
    for (Store& store : stores) {
      store.address = numbers_[store.address];
      store.value = numbers_[store.value];
      if (store.condition >= 0) store.condition = numbers_[store.condition];
      stage_.buffers[store.buffer].written = true;
    }
    stage_.stores = std::move(stores);
    return std::move(stage_);
  }

 private:
  ValueId add(Instruction value) {
    stage_.values.push_back(std::move(value));
    return stage_.size() - 1;
  }

  ValueId add_index(IndexForm form, Size count) {
    return add({.kind = Kind::index, .form = std::move(form), .range = {0, count - 1}});
  }

  void load_partials() {
    const Size length = row_length_ / whole_.columns * segments_;
    const Size count = whole_.count(whole_.outer_axes) * length;
    IndexForm form;
    for (const ValueId axis : whole_.outer_axes) {
      const Size rows_apart = whole_[whole_.position()].form.coefficient(axis) / row_length_;
      form.add(IndexForm::of(numbers_[axis], rows_apart * length));
    }
    if (length > 1) {
      stage_.reduced_axes.push_back(
          add({.kind = Kind::axis, .bound = length, .range = {0, length - 1}, .reduced = true}));
      form.add(IndexForm::of(stage_.reduced_axes.front()));
    }
    const ValueId address = add_index(std::move(form), count);
    for (const auto& [reduction, part, dtype] : partials_) {
      const int buffer = static_cast<int>(stage_.buffers.size());
      stage_.buffers.push_back({.node = -2, .dtype = dtype, .element_count = count});
      ValueId value =
          add({.kind = Kind::load, .dtype = dtype, .operands = {address}, .source = buffer});
      if (part == 1 && whole_[reduction].seeks_position()) {
        const ValueId position = add({.kind = Kind::clamp,
                                      .operands = {value},
                                      .bound = row_length_,
                                      .range = {0, row_length_ - 1}});
        value = add_index(IndexForm::of(position), row_length_);
      }
      loaded_[reduction].push_back(value);
    }
  }

  void copy_values(const std::vector<Store>& stores) {
    std::vector<bool> is_needed(whole_.size());
    for (const Store& store : stores) {
      is_needed[store.address] = is_needed[store.value] = true;
      if (store.condition >= 0) is_needed[store.condition] = true;
    }
    for (ValueId id = whole_.size(); id-- > 0;) {
      if (!is_needed[id] || whole_[id].kind == Kind::reduce) continue;
      for (const ValueId other : whole_[id].dependencies()) is_needed[other] = true;
    }
    for (ValueId id = 0; id < whole_.size(); ++id) {
      if (is_needed[id] && whole_[id].kind != Kind::axis) numbers_[id] = copy(id);
    }
  }

  ValueId copy(ValueId id) {
    Instruction value = whole_[id];
    // A row of one segment is reduced already.
    if (stage_.reduced_axes.empty()) {
      if (value.kind == Kind::reduce) return loaded_[id].front();
      if (value.kind == Kind::second) return loaded_[value.operands[0]].back();
    }
    for (ValueId& operand : value.operands) operand = numbers_[operand];
    if (value.kind == Kind::reduce) value.operands = loaded_[id];
    value.form = value.form.renamed(numbers_);
    return add(std::move(value));
  }

  const FusedKernel& whole_;
  Size segments_;
  Size row_length_;
  std::vector<PartialResult> partials_;
  /// For each of the kernel's values, its copy.
  std::vector<ValueId> numbers_;
  std::map<ValueId, std::vector<ValueId>> loaded_;
  FusedKernel stage_;
};

}  // namespace

std::vector<PartialResult> partial_results_of(const FusedKernel& kernel) {
  std::vector<PartialResult> partials;
  for (ValueId id = 0; id < kernel.size(); ++id) {
    const Instruction& value = kernel[id];
    if (value.kind != Kind::reduce) continue;
    partials.push_back({id, 0, value.dtype});
    if (value.operands.size() == 2)
      partials.push_back({id, 1, value.seeks_position() ? kernel.index_dtype : value.dtype});
  }
  return partials;
}

FusedKernel combining_stage(const FusedKernel& kernel, Size segments) {
  FusedKernel stage = StageBuilder(kernel, segments).run();
  if (!stage.stores.empty()) verify(stage);
  return stage;
}

}  // namespace clade::compiler
