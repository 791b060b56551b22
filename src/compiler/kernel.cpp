#include "compiler/kernel.hpp"

#include <algorithm>

namespace clade::compiler {

std::vector<ValueId> Instruction::dependencies() const {
  std::vector<ValueId> all = operands;
  if (kind == Kind::index) {
    for (const IndexForm::Term& term : form.terms()) all.push_back(term.variable);
  }
  return all;
}

ValueId Kernel::result() const {
  return static_cast<ValueId>(std::ranges::find(values, Kind::result, &Instruction::kind) -
                              values.begin());
}

ValueId Kernel::position() const {
  return call ? values[result()].operands[0] : stores.front().address;
}

Size Kernel::count(const std::vector<ValueId>& axes) const { return count_points(values, axes); }

bool Kernel::is_aliased(const BufferUse& buffer) const {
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
