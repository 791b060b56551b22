// Each distribution, by a chi-square test against its exact probabilities.

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "streams.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

constexpr std::int64_t draw_count = 200'000;

// Each bin is up to and including its end, and one more takes the rest. A fit fails by chance once
// in about a million seeds.
void expect_fit(const Tensor& draws, const std::vector<double>& ends,
                const std::function<double(double)>& at_most) {
  std::vector<double> counts(ends.size() + 1);
  for (const double draw : draws.to_vector<double>()) {
    ASSERT_TRUE(draw >= 0 && std::isfinite(draw)) << draw;
    ++counts[std::ranges::lower_bound(ends, draw) - ends.begin()];
  }
  double chi_square = 0;
  double below = 0;
  for (std::size_t bin = 0; bin < counts.size(); ++bin) {
    const double reached = bin < ends.size() ? at_most(ends[bin]) : 1;
    const double expected =
        (reached - std::exchange(below, reached)) * static_cast<double>(draws.size());
    chi_square += std::pow(counts[bin] - expected, 2) / std::max(expected, 1e-9);
  }
  const auto freedom = static_cast<double>(ends.size());
  EXPECT_LT(chi_square, freedom + (7 * std::sqrt(freedom)) + 17) << testing::PrintToString(counts);
}

std::vector<double> ends_around(double mean, double spread, bool are_whole) {
  std::vector<double> ends;
  for (int step = -12; step <= 14; ++step) {
    const double end = mean + (spread * step / 4);
    if (end > 0) ends.push_back(are_whole ? std::floor(end) : end);
  }
  ends.erase(std::ranges::unique(ends).begin(), ends.end());
  return ends;
}

// The regularised lower incomplete gamma function, by its series.
double gamma_below(double alpha, double x) {
  double term = std::exp((alpha * std::log(x)) - x - std::lgamma(alpha + 1));
  double total = 0;
  for (int n = 1; term > 1e-18 || alpha + n < x; ++n)
    total += std::exchange(term, term * x / (alpha + n));
  return total;
}

TEST(RandomDraws, Exponential) {
  for (const DType dtype : {DType::f32, DType::f64}) {
    if (dtype == DType::f64 && !can_test(Feature::fp64)) continue;
    expect_fit(random_exponential({draw_count}, 1, dtype), {1e-3, 0.1, 0.3, 0.69, 0.7, 1, 2, 4, 8},
               [](double x) { return -std::expm1(-x); });
  }
}

TEST(RandomDraws, Bernoulli) {
  for (const double p : {0.0, 0.001, 0.7, 1.0}) {
    expect_fit(random_bernoulli({draw_count}, 2, p), {0}, [&](double) { return 1 - p; });
  }
  const Tensor each = random_bernoulli({draw_count, 3}, 3, Tensor::from({0.0, 0.25, 1.0})).eval();
  for (const int column : {0, 1, 2}) {
    expect_fit(each(Slice{}, column), {0}, [&](double) { return 1 - (column * column / 4.0); });
  }
}

CLADE_LABELS(each_runtime);
TEST(RandomDraws, Gamma) {
  for (const double alpha : {0.2, 1.0, 2.5, 1e6}) {
    expect_fit(random_gamma({draw_count}, 4, alpha), ends_around(alpha, std::sqrt(alpha), false),
               [&](double x) { return gamma_below(alpha, x); });
  }
  EXPECT_EQ(to_string(random_gamma({2}, 4, 0)), "[0.0,0.0]");
}

CLADE_LABELS(each_runtime);
TEST(RandomDraws, Poisson) {
  for (const double rate : {0.3, 9.9, 10.0, 77.7, 1e7}) {
    expect_fit(random_poisson({draw_count}, 5, rate), ends_around(rate, std::sqrt(rate), true),
               [&](double k) { return 1 - gamma_below(k + 1, rate); });
  }
  EXPECT_EQ(to_string(random_poisson({2}, 5, 0)), "[0,0]");
}

TEST(RandomDraws, Categorical) {
  const Tensor logits = log(Tensor::from({{1.0, 0.0, 2.0, 7.0}, {0.0, 0.0, 0.0, 1.0}})) + 1000;
  const Tensor classes = random_categorical({draw_count, 2}, 6, logits).eval();
  expect_fit(classes(Slice{}, 0), {0, 1, 2}, [](double k) { return k < 2 ? 0.1 : 0.3; });
  EXPECT_EQ(min(classes(Slice{}, 1)).item<int>(), 3);
}

TEST(RandomDraws, RefuseParametersOutOfRange) {
  EXPECT_THAT([] { return random_bernoulli({2}, 0, 1.5); },
              throws<ArgumentError>("probability", "1.5"));
  EXPECT_THAT([] { return random_poisson({2}, 0, NAN); }, throws<ArgumentError>("rate", "nan"));
  EXPECT_THAT([] { return to_string(random_gamma({2}, 0, Tensor::from({1, -2}))); },
              throws<ArgumentError>("alpha", "-2"));
  EXPECT_THAT([] { return random_poisson({2}, 0, ones({3})); },
              throws<ShapeError>("random_poisson", "[3]"));
  EXPECT_THAT([] { return to_string(random_categorical({}, 0, Tensor::from({1.0F, NAN}))); },
              throws<ArgumentError>("logit", "nan"));
}

}  // namespace
}  // namespace clade::test
