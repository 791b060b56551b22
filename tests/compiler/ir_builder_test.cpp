#include "compiler/fusion/ir_builder.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <map>

namespace clade::compiler {
namespace {

using Point = std::map<ValueId, std::int64_t>;

std::int64_t value_at(const IrBuilder& ir, const IndexForm& form, const Point& point) {
  std::int64_t total = form.constant().value();
  for (const auto [variable, coefficient] : form.terms()) {
    const Instruction& value = ir[variable];
    std::int64_t factor =
        value.kind == Kind::axis ? point.at(variable) : value_at(ir, value.form, point);
    if (!value.operands.empty()) {
      const std::int64_t dividend = value_at(ir, ir[value.operands[0]].form, point);
      RC_ASSERT(dividend >= 0);
      factor = value.kind == Kind::quotient ? dividend / value.bound.value()
                                            : dividend % value.bound.value();
    }
    total += coefficient.value() * factor;
  }
  return total;
}

TEST(IrBuilder, DividesAnyFormAsFloorDivisionDoes) {
  const auto between = [](std::int64_t low, std::int64_t high) {
    return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
  };
  EXPECT_TRUE(rc::check([&] {
    IrBuilder ir(Extents{between(2, 12), between(2, 12)});
    const IndexForm form = IndexForm(between(-30, 30))
                               .add(ir.root()[0], between(-12, 12))
                               .add(ir.root()[1], between(-3, 3));
    const std::int64_t divisor = between(1, 12);
    const IrBuilder::Division division = ir.divide(form, divisor);
    for (std::int64_t flat = 0; flat < ir.count(ir.axes()); ++flat) {
      Point point;
      std::int64_t rest = flat;
      for (const ValueId axis : ir.axes())
        point[axis] = std::exchange(rest, rest / ir[axis].bound.value()) % ir[axis].bound.value();
      const std::int64_t remainder = value_at(ir, division.remainder, point);
      RC_ASSERT(remainder >= 0 && remainder < divisor);
      RC_ASSERT(value_at(ir, division.quotient, point) * divisor + remainder ==
                value_at(ir, form, point));
    }
  }));
}

TEST(IrBuilder, SplitsAnAxisRatherThanDivide) {
  IrBuilder ir(Extents{12});
  const Coordinates at = ir.unflatten(ir.root()[0], Extents{3, 4});
  ASSERT_EQ(ir.axes().size(), 2);
  EXPECT_EQ(at, (Coordinates{IndexForm::of(ir.axes()[0]), IndexForm::of(ir.axes()[1])}));
}

TEST(IrBuilder, PutsQuotientsAndRemaindersTogetherAgain) {
  IrBuilder ir(Extents{5, 21});
  const IndexForm position = flatten(ir.root(), Extents{5, 21});
  const Extents other{3, 7, 5};
  EXPECT_EQ(ir.normalized(flatten(ir.unflatten(position, other), other)), ir.normalized(position));
}

}  // namespace
}  // namespace clade::compiler
