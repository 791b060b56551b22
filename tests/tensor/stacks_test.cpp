// Pieces that have work in common are computed together, and each is written to its place.

#include <gmock/gmock.h>

#include <array>

#include "streams.hpp"

namespace clade::test {
namespace {

constexpr std::array<std::int64_t, 9> down{0, 0, 1, 0, -1, 1, 1, -1, 7};
constexpr std::array<std::int64_t, 9> right{0, 1, 0, -1, 0, 1, -1, -1, -20};

class Stacks : public OnEachFamily {
 protected:
  static constexpr std::int64_t height = 11;
  static constexpr std::int64_t width = 43;

  Stacks() : start_(9 * height * width) {
    for (std::size_t i = 0; i < start_.size(); ++i) start_[i] = static_cast<float>(i * i % 13);
  }

  /// Like a collision of lattice Boltzmann, each direction needs a sum over all.
  [[nodiscard]] Tensor collided() const {
    const Tensor f = Tensor::from(start_, {9, height, width}, stream());
    return f + sum(f * f, 0);
  }

  void expect_streamed_in_one_launch(const Tensor& found) const {
    EXPECT_EQ(count_launches([&] { found.eval(); }), 1);
    std::vector<float> expected(start_.size());
    for (std::int64_t at = 0; at < height * width; ++at) {
      float squares = 0;
      for (std::int64_t i = at; i < std::ssize(start_); i += height * width)
        squares += start_[i] * start_[i];
      for (std::int64_t i = 0; i < 9; ++i) {
        const std::int64_t y = ((at / width) + down[i] + height) % height;
        const std::int64_t x = ((at % width) + right[i] + width) % width;
        expected[(((i * height) + y) * width) + x] = start_[(i * height * width) + at] + squares;
      }
    }
    EXPECT_EQ(found.to_vector<float>(), expected);
  }

 private:
  std::vector<float> start_;
};
CLADE_ON_EACH_FAMILY(Stacks);

CLADE_LABELS(small);
TEST_P(Stacks, OfRollsAreOneKernel) {
  const Tensor f = collided();
  std::vector<Tensor> streamed(9);
  for (int i = 0; i < 9; ++i) streamed[i] = roll(f(i), {down[i], right[i]}, {0, 1});
  expect_streamed_in_one_launch(join(streamed, 0));
}

TEST_P(Stacks, MayBeAssignedOneByOneAndRolledTwice) {
  Tensor f = collided();
  for (int i = 0; i < 9; ++i) f = f.at(i).set(roll(roll(f(i), right[i], 1), down[i], 0));
  expect_streamed_in_one_launch(f);
}

TEST_P(Stacks, KeepTheirBaseWhereTheInputsLeaveAGap) {
  const Tensor x = ones({64}, DType::f32, stream()).eval();
  const Tensor common = exp(x - 1) + log(x);
  const Tensor base = full({2, 64}, 5.0, stream());
  const Tensor twice = base.at(0).set(common * 2).at(0).set(common * 3);
  EXPECT_THAT(sum(twice.eval(), 1).to_vector<float>(), testing::ElementsAre(192, 320));
}

}  // namespace
}  // namespace clade::test
