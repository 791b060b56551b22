// Reductions over a broadcast of two operands, at extents that end within a work-item's rows.

#include <gmock/gmock.h>

#include <algorithm>

#include "streams.hpp"

namespace clade::test {
namespace {

class Tiling : public testing::TestWithParam<compiler::Family> {
 protected:
  // Small whole numbers, so that every sum is exact.
  static float coordinate(std::int64_t point, std::int64_t axis, std::int64_t seed) {
    return static_cast<float>(((point * point * seed) + (axis * (point + 5))) % 13) - 6;
  }

  [[nodiscard]] Tensor points(std::int64_t count, std::int64_t axes, std::int64_t seed) const {
    std::vector<float> values(count * axes);
    for (std::int64_t i = 0; i < count * axes; ++i)
      values[i] = coordinate(i / axes, i % axes, seed);
    return Tensor::from(values, {count, axes}, stream_);
  }

  static float squared_distance(std::int64_t from, std::int64_t to, std::int64_t axes) {
    float total = 0;
    for (std::int64_t axis = 0; axis < axes; ++axis) {
      const float offset = coordinate(to, axis, 7) - coordinate(from, axis, 3);
      total += offset * offset;
    }
    return total;
  }

  Stream stream_ = stream_for([](compiler::Target& target) {
    target.family = GetParam();
    target.device_width = 1;
  });
};
CLADE_ON_EACH_FAMILY(Tiling);

CLADE_LABELS(each_runtime);
TEST_P(Tiling, SumsForcesOverAllPairs) {
  // The second pair of counts takes the plan of the first.
  for (const auto& [targets, sources] : {std::pair{203, 301}, {206, 299}, {256, 512}}) {
    const Tensor offsets = points(sources, 3, 7) - points(targets, 3, 3)(Slice{}, new_axis);
    const Tensor forces = sum(offsets * sum(offsets * offsets, -1, keepdims), 1);
    EXPECT_THAT(explain(forces), testing::AllOf(testing::HasSubstr("that each stand for"),
                                                testing::HasSubstr("after transposing")));
    std::vector<float> expected(3 * static_cast<std::size_t>(targets));
    for (int i = 0; i < 3 * targets; ++i) {
      for (int source = 0; source < sources; ++source) {
        expected[i] += (coordinate(source, i % 3, 7) - coordinate(i / 3, i % 3, 3)) *
                       squared_distance(i / 3, source, 3);
      }
    }
    EXPECT_EQ(forces.to_vector<float>(), expected);
  }
}

TEST_P(Tiling, FindsTheNearestCentres) {
  constexpr std::int64_t count = 1001;
  constexpr std::int64_t centres = 37;
  for (const std::int64_t axes : {20, 33}) {
    const Tensor distances =
        sum(square(points(count, axes, 3)(Slice{}, new_axis) - points(centres, axes, 7)), -1);
    const Tensor labels = argmin(distances, 1);
    EXPECT_THAT(explain(labels), testing::HasSubstr("that each stand for"));
    std::vector<std::int64_t> expected(count);
    for (std::int64_t point = 0; point < count; ++point) {
      for (std::int64_t centre = 1; centre < centres; ++centre) {
        if (squared_distance(point, centre, axes) < squared_distance(point, expected[point], axes))
          expected[point] = centre;
      }
    }
    EXPECT_EQ(labels.to_vector<std::int64_t>(), expected);
  }
}

}  // namespace
}  // namespace clade::test
