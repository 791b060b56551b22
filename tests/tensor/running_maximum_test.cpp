#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "streams.hpp"

namespace clade::test {
namespace {

constexpr std::int64_t long_row = 40'003;

// Rising, falling, mostly masked, all masked, with an infinity, and with a NaN.
std::vector<float> make_rows() {
  std::vector<float> rows(6 * long_row, -INFINITY);
  for (std::int64_t i = 0; i < long_row; ++i) {
    rows[i] = rows[(2 * long_row) - 1 - i] = 500 + (static_cast<float>(i) / 4096);
    rows[(4 * long_row) + i] = rows[(5 * long_row) + i] = static_cast<float>(i % 7);
  }
  rows[(3 * long_row) - 9] = -1e4F;
  rows[(4 * long_row) + 77] = INFINITY;
  rows[(5 * long_row) + 77] = NAN;
  return rows;
}

double host_logsumexp(std::span<const float> row) {
  const double highest = std::ranges::max(row);
  double total = 0;
  for (const float each : row) total += std::exp(each - highest);
  return std::log(total) + highest;
}

CLADE_LABELS(each_runtime);
TEST(RunningMaximum, TakesLongRowsInOneRead) {
  const std::vector<float> rows = make_rows();
  const Tensor x = Tensor::from(rows, {6, long_row}, stream_of(compiler::Family::gpu));
  const double ramp = host_logsumexp(std::span(rows).first(long_row));
  using testing::DoubleNear;
  using testing::IsNan;
  for (const auto& [input, axis] : {std::pair{x, 1}, {x.transpose().eval(), 0}}) {
    const Tensor found = logsumexp(input, axis);
    EXPECT_THAT(explain(found, ExplainLevel::source), testing::HasSubstr("  add_exponentials_"));
    EXPECT_THAT(found.to_vector<double>(),
                testing::ElementsAre(DoubleNear(ramp, 1e-4), DoubleNear(ramp, 1e-4), -1e4,
                                     -HUGE_VAL, HUGE_VAL, IsNan()));
  }
  const std::vector<double> shares = softmax(x, 1).to_vector<double>();
  for (std::int64_t i = 0; i < long_row; ++i) {
    ASSERT_NEAR(shares[i] / std::exp(rows[i] - ramp), 1, 4e-6) << i;
    ASSERT_EQ(shares[(2 * long_row) + i], i == long_row - 9 ? 1 : 0) << i;
  }
  EXPECT_THAT(std::span(shares).subspan(3 * long_row), testing::Each(IsNan()));
}

}  // namespace
}  // namespace clade::test
