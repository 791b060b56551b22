// A CPU's loops, where they are split at the places at which a range test changes.

#include <gmock/gmock.h>

#include "streams.hpp"

namespace clade::test {
namespace {

class SplitLoops : public testing::Test {
 protected:
  static constexpr std::int64_t rows = 3;

  [[nodiscard]] Tensor numbers(std::int64_t columns) const {
    return (arange(rows * columns, DType::i32, stream_) + 1).reshape({rows, columns}).eval();
  }

  template <class Element>
  static void check(const Tensor& found, Element element) {
    EXPECT_THAT(explain(found, ExplainLevel::source), testing::HasSubstr("in_run"));
    const std::int64_t columns = found.shape()[1];
    std::vector<std::int64_t> expected(rows * columns);
    std::vector<std::int64_t> totals(rows);
    for (std::int64_t i = 0; i < rows * columns; ++i)
      totals[i / columns] += expected[i] = element(i / columns, i % columns);
    EXPECT_EQ(sum(found, 1).to_vector<std::int64_t>(), totals);
    EXPECT_EQ(found.to_vector<std::int64_t>(), expected);
  }

  Stream stream_ = stream_for([](compiler::Target& target) {
    target.family = compiler::Family::cpu;
    target.launch_work = 0;
  });
};

CLADE_LABELS(small, each_runtime);
TEST_F(SplitLoops, RollByAnyDistance) {
  for (const std::int64_t columns : {64, 301}) {
    for (const std::int64_t shift : {1, 15, 16, 17, 63}) {
      const Tensor x = numbers(columns);
      check(roll(x, shift, 1) + 2 * roll(x, 1, 0), [&](std::int64_t row, std::int64_t column) {
        return (row * columns) + ((column + columns - shift) % columns) + 1 +
               (2 * (((row + rows - 1) % rows * columns) + column + 1));
      });
    }
  }
}

CLADE_LABELS(small);
TEST_F(SplitLoops, PadAndJoinInputsOfAnyLength) {
  for (const std::int64_t columns : {2, 33, 80}) {
    const Tensor x = numbers(columns);
    check(concatenate({x.pad({0, 37}, {0, 50}), -x}, 1),
          [&](std::int64_t row, std::int64_t column) {
            if (column >= 87 + columns) return -((row * columns) + column - 87 - columns + 1);
            return column >= 37 && column < 37 + columns ? (row * columns) + column - 36 : 0;
          });
  }
}

}  // namespace
}  // namespace clade::test
