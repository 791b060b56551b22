#include <clade/base/error.hpp>
#include <clade/graph.hpp>

#include "support/errors.hpp"

#include <sstream>

namespace clade::test {
namespace {

TEST(Shape, TakesIntegersOfAnyMixOfTypesAndNothingElse) {
  static_assert(std::is_constructible_v<Shape, int, std::size_t, std::uint8_t>);
  static_assert(!std::is_constructible_v<Shape, int, float> &&
                !std::is_constructible_v<Axes, bool>);
  const Shape shape{2, std::size_t{3}, short{4}};
  EXPECT_THAT(shape, testing::ElementsAre(2, 3, 4));
  EXPECT_EQ(shape, Shape(std::vector<std::int64_t>{2, 3, 4}));
  EXPECT_EQ(Shape{}.element_count(), 1);
  EXPECT_EQ(to_string(Shape{1, 2, 3, 4, 5, 6, 7}), "[1,2,3,4,5,6,7]");
}

TEST(Shape, IsIndexedAsAxesAre) {
  const Shape shape{640, 8};
  EXPECT_EQ(shape[-1], 8);
  EXPECT_EQ(shape[-2], 640);
  EXPECT_THAT([&] { return shape[2]; }, throws<ShapeError>("index 2", "[640,8]"));
  EXPECT_THAT([&] { return shape[-3]; }, throws<ShapeError>("index -3"));
}

TEST(Shape, PrintsLikeItsDtype) {
  EXPECT_EQ((std::ostringstream() << DType::bf16 << Shape{2, 3}).str(), "bf16[2,3]");
}

TEST(Shape, RefusesWhatDoesNotFit) {
  EXPECT_THAT([] { return Shape{SIZE_MAX}; }, throws<ShapeError>("18446744073709551615"));
  EXPECT_THAT([] { return Shape(1LL << 40, 0, 1LL << 40).element_count(); },
              throws<ShapeError>("2^63"));
}

}  // namespace
}  // namespace clade::test
