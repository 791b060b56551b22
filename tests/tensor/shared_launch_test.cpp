// On a GPU, small kernels that do not depend on each other are one launch.

#include <gmock/gmock.h>

#include <cmath>

#include "streams.hpp"

namespace clade::test {
namespace {

using testing::ElementsAre;

const Stream& gpu_style() { return stream_of(compiler::Family::gpu); }

Tensor counting(const Shape& shape, const Stream& stream = gpu_style()) {
  std::vector<float> values(static_cast<std::size_t>(shape.element_count()));
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<float>(i);
  return Tensor::from(values, shape, stream);
}

void expect_elements(const Tensor& found, const std::function<double(double)>& of_position) {
  const std::vector<double> values = found.to_vector<double>();
  for (std::size_t i = 0; i < values.size(); ++i)
    ASSERT_EQ(values[i], of_position(static_cast<double>(i))) << "at " << i;
}

CLADE_LABELS(small, each_runtime, gpu_kernels);
TEST(SharedLaunch, TakesMapsAndReductionsOfAnyShape) {
  const Tensor map = counting({1500}) * 2 + 1;
  const Tensor rows = sum(counting({7, 300}), 1);
  const Tensor columns = max(counting({40, 12}), 0);
  const Tensor same_map = counting({5}) * 3 + 4;
  EXPECT_EQ(count_launches([&] { eval(map, rows, columns, same_map); }), 1);
  expect_elements(map, [](double i) { return (2 * i) + 1; });
  expect_elements(rows, [](double i) { return (90000 * i) + 44850; });
  expect_elements(columns, [](double i) { return 468 + i; });
  expect_elements(same_map, [](double i) { return (3 * i) + 4; });
}

TEST(SharedLaunch, StepsManyParametersWithinTheSmallestArgumentLimit) {
  const Stream stream = stream_for([](compiler::Target& target) {
    target.family = compiler::Family::gpu;
    target.argument_bytes = 1024;
  });
  std::vector<Tensor> weights;
  for (std::int64_t size = 2; size < 42; ++size)
    weights.push_back(counting({size * size}, stream) - 0.5 * counting({size * size}, stream) +
                      size);
  EXPECT_LE(count_launches([&] { eval(weights); }), 5);
  for (const Tensor& each : weights)
    expect_elements(each, [&](double i) { return (i / 2) + std::sqrt(each.size()); });
}

TEST(SharedLaunch, WaitsForAPartnerPastAProduct) {
  const Tensor x = counting({2, 2});
  const Tensor early = counting({3}) + 1;
  const Tensor late = sum(matmul(x, x), 0);
  EXPECT_EQ(count_launches([&] { eval(early, late); }), 2);
  EXPECT_THAT(early.to_vector<float>(), ElementsAre(1, 2, 3));
  EXPECT_THAT(late.to_vector<float>(), ElementsAre(8, 14));
}

TEST(SharedLaunch, UpdatesInPlaceButNotWhatAPartnerReads) {
  Tensor keys = counting({4, 8});
  Tensor values = counting({6, 8});
  keys = keys.at(1).set(-1);
  values = values.at(2).set(-2);
  EXPECT_EQ(count_launches([&] { eval(keys, values); }), 1);

  const Tensor old_row = values(3) * 2;
  values = values.at(3).set(-3);
  EXPECT_EQ(count_launches([&] { eval(old_row, values); }), 2);
  expect_elements(old_row, [](double i) { return 2 * (24 + i); });
  expect_elements(keys, [](double i) { return i >= 8 && i < 16 ? -1 : i; });
  expect_elements(values, [](double i) { return i >= 16 && i < 32 ? -std::floor(i / 8) : i; });
}

TEST(SharedLaunch, PostponesNoReaderPastAnUpdateInPlace) {
  Tensor cache = counting({6, 8});
  const Tensor row = cache(3) * 2;
  cache = cache.at(1).set(-1);
  const std::vector all{row, std::move(cache), counting({5}) + 1};
  EXPECT_THAT(explain(all), testing::HasSubstr(" over t"));
}

TEST(SharedLaunch, BlamesOnlyTheResultWhoseCheckFails) {
  const Tensor good = take(counting({9}), Tensor::from({8, 0}, gpu_style()));
  const Tensor bad = take(counting({4}), Tensor::from({1, 2, 7}, gpu_style()));
  EXPECT_EQ(count_launches([&] { eval(good, bad); }), 1);
  EXPECT_THAT(good.to_vector<float>(), ElementsAre(8, 0));
  EXPECT_THROW(static_cast<void>(bad.to_vector<float>()), IndexError);
}

}  // namespace
}  // namespace clade::test
