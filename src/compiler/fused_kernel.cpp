#include "compiler/fused_kernel.hpp"

#include <algorithm>
#include <iterator>

namespace clade::compiler {

std::vector<ValueId> Instruction::dependencies() const {
  std::vector<ValueId> all = operands;
  if (kind == Kind::index) {
    for (const IndexForm::Term& term : form.terms()) all.push_back(term.variable);
  }
  return all;
}

Instruction::Identity Instruction::identity() const {
  return {kind, dtype, op, operands, form.identity(), bound.identity(), source, function.get()};
}

ValueId FusedKernel::result() const {
  return static_cast<ValueId>(std::ranges::find(values, Kind::result, &Instruction::kind) -
                              values.begin());
}

ValueId FusedKernel::position() const {
  return call ? values[result()].operands[0] : stores.front().address;
}

Size FusedKernel::count(const std::vector<ValueId>& axes) const {
  return count_points(values, axes);
}

Size FusedKernel::points() const {
  return saturated_product(count(outer_axes), count(reduced_axes));
}

int FusedKernel::cost() const {
  int total = 0;
  for (const Instruction& value : values) total += info(value.op).cost;
  return total;
}

std::vector<int> FusedKernel::nodes_read() const {
  std::vector<int> nodes;
  for (const StridedOperand& operand : call.operands) {
    if (operand.prologue < 0) nodes.push_back(operand.node);
  }
  for (const FusedKernel& prologue : prologues)
    std::ranges::copy(prologue.nodes_read(), std::back_inserter(nodes));
  for (const BufferUse& buffer : buffers) {
    if (!buffer.written && !buffer.takes_report) nodes.push_back(buffer.node);
  }
  return nodes;
}

std::vector<int> FusedKernel::nodes_written() const {
  std::vector<int> nodes = stores.empty() ? call.results : std::vector<int>();
  for (const BufferUse& buffer : buffers) {
    if (buffer.written && !buffer.takes_report) nodes.push_back(buffer.node);
  }
  return nodes;
}

bool FusedKernel::is_per_element(const Store& store) const {
  std::vector<bool> varies(values.size());
  for (const ValueId axis : reduced_axes) varies[axis] = true;
  for (ValueId id = 0; id <= store.address; ++id) {
    if (values[id].kind == Kind::reduce) continue;
    for (const ValueId other : values[id].dependencies()) varies[id] = varies[id] || varies[other];
  }
  return varies[store.address];
}

bool FusedKernel::is_aliased(const BufferUse& buffer) const {
  return !buffer.takes_report && std::ranges::any_of(buffers, [&](const BufferUse& other) {
    return !other.takes_report && (other.reuses == buffer.node || other.node == buffer.reuses);
  });
}

Size count_points(const std::vector<Instruction>& values, const std::vector<ValueId>& axes) {
  Size product = 1;
  for (const ValueId axis : axes) product *= values[axis].bound;
  return product;
}

}  // namespace clade::compiler
