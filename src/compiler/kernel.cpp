#include "compiler/kernel.hpp"

#include <algorithm>

namespace clade::compiler {

std::vector<ValueId> Instruction::dependencies() const {
  std::vector<ValueId> all = operands;
  if (kind == Kind::index) {
    for (const graph::IndexForm::Term& term : form.terms()) all.push_back(term.variable);
  }
  return all;
}

ValueId Kernel::product() const {
  return static_cast<ValueId>(std::ranges::find(values, Kind::product, &Instruction::kind) -
                              values.begin());
}

std::int64_t Kernel::count(const std::vector<ValueId>& axes) const {
  return count_points(values, axes);
}

std::int64_t count_points(const std::vector<Instruction>& values,
                          const std::vector<ValueId>& axes) {
  std::int64_t product = 1;
  for (const ValueId axis : axes) {
    product = graph::checked_multiply_add(product, values[axis].bound, 0);
  }
  return product;
}

}  // namespace clade::compiler
