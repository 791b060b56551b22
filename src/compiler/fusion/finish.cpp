#include "compiler/fusion/finish.hpp"

#include <algorithm>
#include <map>

#include "compiler/arithmetic.hpp"
#include "compiler/fusion/lower.hpp"
#include "graph/promotion.hpp"

namespace clade::compiler {
namespace {

// Value numbering: copies the values that the stores reach into a kernel, in order and once each.
class Numbering {
 public:
  Numbering(const IrBuilder& ir, const Graph& graph, FusedKernel& kernel)
      : ir_(ir), graph_(graph), kernel_(kernel), numbers_(ir.size(), unnumbered) {}

  ValueId number(ValueId root) {
    for (std::vector<ValueId> stack{root}; !stack.empty();) {
      const ValueId id = stack.back();
      if (numbers_[id] != unnumbered) {
        stack.pop_back();
        continue;
      }
      Instruction value = ir_[id];
      value.form = value.kind == Kind::index ? ir_.normalized(value.form) : IndexForm();
      const std::vector<ValueId> needed = value.dependencies();
      const auto missing = std::ranges::find_if(
          needed, [&](ValueId other) { return numbers_[other] == unnumbered; });
      if (missing != needed.end()) {
        stack.push_back(*missing);
      } else {
        numbers_[id] = intern(std::move(value));
      }
    }
    return numbers_[root];
  }

  int buffer_of(int index) {
    std::vector<BufferUse>& buffers = kernel_.buffers;
    const auto known = std::ranges::find_if(
        buffers, [&](const BufferUse& use) { return use.node == index && !use.takes_report; });
    if (known != buffers.end()) return static_cast<int>(known - buffers.begin());
    const Node& node = graph_[index];
    buffers.push_back({.node = index,
                       .dtype = graph::part_dtype(node.dtype),
                       .element_count = node.count * graph::part_count(node.dtype),
                       .padded = node.is_padded,
                       .is_complex = graph::is_complex(node.dtype)});
    return static_cast<int>(buffers.size()) - 1;
  }

  int report_buffer_of(int check) {
    kernel_.buffers.push_back({.node = check, .dtype = DType::u32, .takes_report = true});
    return static_cast<int>(kernel_.buffers.size()) - 1;
  }

 private:
  static constexpr ValueId unnumbered = -1;

  ValueId intern(Instruction value) {
    for (ValueId& operand : value.operands) operand = numbers_[operand];
    if (value.kind == Kind::alias) return value.operands[0];
    if (value.kind == Kind::load) value.source = buffer_of(value.source);
    if (value.kind == Kind::index) {
      value.range = ir_.range(value.form);
      value.form = value.form.renamed(numbers_);
    }
    if (value.kind != Kind::axis) {
      const auto [known, is_new] = known_.try_emplace(value.identity(), kernel_.size());
      if (!is_new) return known->second;
    }
    kernel_.values.push_back(std::move(value));
    return kernel_.size() - 1;
  }

  const IrBuilder& ir_;
  const Graph& graph_;
  FusedKernel& kernel_;
  std::vector<ValueId> numbers_;
  std::map<Instruction::Identity, ValueId> known_;
};

bool merge_two_axes(FusedKernel& kernel, std::vector<ValueId>& axes) {
  for (const ValueId outer : axes) {
    for (const ValueId inner : axes) {
      const Size extent = kernel[inner].bound;
      const auto walks_as_one = [&](const Instruction& value) {
        return is_product(value.form.coefficient(outer), extent, value.form.coefficient(inner));
      };
      if (outer == inner || !std::ranges::all_of(kernel.values, walks_as_one)) continue;
      for (Instruction& value : kernel.values) value.form.substitute(outer, {});
      kernel.values[inner].bound *= kernel[outer].bound;
      kernel.values[inner].range.high = kernel[inner].bound - 1;
      std::erase(axes, outer);
      return true;
    }
  }
  return false;
}

// Every partial sum of every index must fit, not only the whole.
bool fits_narrow_index(const FusedKernel& kernel) {
  Size greatest = kernel.points();
  for (const BufferUse& buffer : kernel.buffers) greatest = max(greatest, buffer.element_count);
  for (const Instruction& value : kernel.values) {
    if (!value.is_index() && value.kind != Kind::within) continue;
    Size reach = abs(value.form.constant());
    for (const auto [variable, coefficient] : value.form.terms()) {
      reach += saturated_product(abs(coefficient), max(kernel[variable].range.high, 1));
    }
    greatest = max(greatest, max(reach, value.bound));
  }
  return greatest < max_narrow_index;
}

}  // namespace

FusedKernel finish_kernel(const IrBuilder& ir, std::vector<Store> stores,
                          const std::vector<ValueId>& coordinates, const Graph& graph) {
  FusedKernel kernel;
  Numbering numbering(ir, graph, kernel);
  for (Store& store : stores) {
    store.value = numbering.number(store.value);
    store.address = numbering.number(store.address);
    if (store.effect == Effect::yield) continue;
    if (store.effect == Effect::report) {
      store.condition = numbering.number(store.condition);
      store.buffer = numbering.report_buffer_of(store.buffer);
    } else {
      store.buffer = numbering.buffer_of(store.buffer);
    }
    kernel.buffers[store.buffer].written = true;
  }
  kernel.stores = std::move(stores);
  for (const ValueId index : coordinates) kernel.coordinates.push_back(numbering.number(index));
  for (const ValueId axis : ir.axes()) {
    (ir[axis].reduced ? kernel.reduced_axes : kernel.outer_axes).push_back(numbering.number(axis));
  }
  while (merge_two_axes(kernel, kernel.outer_axes) || merge_two_axes(kernel, kernel.reduced_axes)) {
  }
  kernel.index_dtype = fits_narrow_index(kernel) ? DType::i32 : DType::i64;
  return kernel;
}

}  // namespace clade::compiler
