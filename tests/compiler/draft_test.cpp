#include "compiler/fusion/draft.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <map>

namespace clade::compiler {
namespace {

using Point = std::map<ValueId, std::int64_t>;

std::int64_t value_at(const Draft& draft, const IndexForm& form, const Point& point) {
  std::int64_t total = form.constant().value();
  for (const auto [variable, coefficient] : form.terms()) {
    const Instruction& value = draft[variable];
    std::int64_t factor =
        value.kind == Kind::axis ? point.at(variable) : value_at(draft, value.form, point);
    if (!value.operands.empty()) {
      const std::int64_t dividend = value_at(draft, draft[value.operands[0]].form, point);
      RC_ASSERT(dividend >= 0);
      factor = value.kind == Kind::quotient ? dividend / value.bound.value()
                                            : dividend % value.bound.value();
    }
    total += coefficient.value() * factor;
  }
  return total;
}

TEST(Draft, DividesAnyFormAsFloorDivisionDoes) {
  const auto between = [](std::int64_t low, std::int64_t high) {
    return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
  };
  EXPECT_TRUE(rc::check([&] {
    Draft draft(Extents{between(2, 12), between(2, 12)});
    const IndexForm form = IndexForm(between(-30, 30))
                               .add(draft.root()[0], between(-12, 12))
                               .add(draft.root()[1], between(-3, 3));
    const std::int64_t divisor = between(1, 12);
    const Draft::Division division = draft.divide(form, divisor);
    for (std::int64_t flat = 0; flat < draft.count(draft.axes()); ++flat) {
      Point point;
      std::int64_t rest = flat;
      for (const ValueId axis : draft.axes())
        point[axis] =
            std::exchange(rest, rest / draft[axis].bound.value()) % draft[axis].bound.value();
      const std::int64_t remainder = value_at(draft, division.remainder, point);
      RC_ASSERT(remainder >= 0 && remainder < divisor);
      RC_ASSERT(value_at(draft, division.quotient, point) * divisor + remainder ==
                value_at(draft, form, point));
    }
  }));
}

TEST(Draft, SplitsAnAxisRatherThanDivide) {
  Draft draft(Extents{12});
  const Coordinates at = draft.unflatten(draft.root()[0], Extents{3, 4});
  ASSERT_EQ(draft.axes().size(), 2);
  EXPECT_EQ(at, (Coordinates{IndexForm::of(draft.axes()[0]), IndexForm::of(draft.axes()[1])}));
}

TEST(Draft, PutsQuotientsAndRemaindersTogetherAgain) {
  Draft draft(Extents{5, 21});
  const IndexForm position = flatten(draft.root(), Extents{5, 21});
  const Extents other{3, 7, 5};
  EXPECT_EQ(draft.normalized(flatten(draft.unflatten(position, other), other)),
            draft.normalized(position));
}

}  // namespace
}  // namespace clade::compiler
