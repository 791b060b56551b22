#include <gmock/gmock.h>

#include <cmath>

#include "streams.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

class BinnedScatters : public OnEachFamily {
 protected:
  static constexpr std::int64_t rows = 6001;
  static constexpr std::int64_t columns = 3;

  static std::int64_t place_of(std::int64_t row, std::int64_t places) { return row * row % places; }
  static std::int64_t value_of(std::int64_t index) { return (index * 7919 % 2001) - 1000; }

  static Tensor ids(std::int64_t places) {
    return (square(arange(rows, stream())) % places).eval();
  }
  static Tensor values(DType dtype) {
    const Tensor numbers = (arange(rows * columns, stream()) * 7919 % 2001) - 1000;
    return numbers.reshape({rows, columns}).astype(dtype).eval();
  }

  template <class Combine>
  static void check(const Tensor& found, double start, Combine combine) {
    EXPECT_THAT(explain(found), testing::HasSubstr("gathered in local memory"));
    const std::int64_t places = found.shape()[0];
    std::vector<double> expected(static_cast<std::size_t>(found.size()), start);
    for (std::int64_t index = 0; index < rows * columns; ++index) {
      double& total = expected[(place_of(index / columns, places) * columns) + (index % columns)];
      total = combine(total, static_cast<double>(value_of(index)));
    }
    EXPECT_EQ(found.to_vector<double>(), expected);
  }
};
CLADE_ON_EACH_FAMILY(BinnedScatters);

CLADE_LABELS(each_runtime);
TEST_P(BinnedScatters, AddEveryUpdate) {
  for (const std::int64_t places : {1, 61}) {
    const Tensor base = full({places, columns}, 5, DType::i64, stream());
    // These carry from one half of a word into the other, in both directions.
    check(base.at(ids(places)).add(values(DType::i64) << 28), 5,
          [](double total, double value) { return total + (value * 0x1p28); });
    check(segment_sum(values(DType::f32), ids(places), places), 0, std::plus());
  }
}

TEST_P(BinnedScatters, AddWideRows) {
  constexpr std::int64_t places = 5;
  for (const std::int64_t width : {32, 24}) {
    const Tensor wide = (arange(rows * width, stream()) % 7).reshape({rows, width});
    const Tensor found = segment_sum(wide.astype(DType::f32).eval(), ids(places), places);
    EXPECT_THAT(explain(found), testing::HasSubstr("gathered in local memory"));
    std::vector<float> expected(places * width);
    for (std::int64_t i = 0; i < rows * width; ++i)
      expected[(place_of(i / width, places) * width) + (i % width)] += static_cast<float>(i % 7);
    EXPECT_EQ(found.to_vector<float>(), expected);
  }
}

CLADE_LABELS(each_runtime);
TEST(BinnedScattersOnAGpu, AddUpTheirGroupsFirstWithoutFloatAtomics) {
  const Stream stream = stream_for([](compiler::Target& target) {
    target.family = compiler::Family::gpu;
    target.device_width = 8;
    target.float_atomics = false;
  });
  const Tensor numbers = arange(300'000, stream);
  const Tensor found =
      segment_sum((numbers % 2).astype(DType::f32).eval(), (numbers % 6).eval(), 6);
  EXPECT_THAT(explain(found, ExplainLevel::source), testing::HasSubstr("group = split"));
  EXPECT_THAT(found.to_vector<float>(), testing::ElementsAre(0, 50'000, 0, 50'000, 0, 50'000));
}

TEST_P(BinnedScatters, AddWithoutDoubles) {
  const Stream& plain = stream_without_doubles();
  check(segment_sum(values(DType::f32).to(plain), ids(61).to(plain), 61), 0, std::plus());
}

TEST_P(BinnedScatters, KeepExtremes) {
  check(segment_max(values(DType::f32), ids(61), 61), -HUGE_VAL,
        [](double a, double b) { return std::max(a, b); });
  check(segment_min(values(DType::i16), ids(61), 61), INT16_MAX,
        [](double a, double b) { return std::min(a, b); });
}

TEST_P(BinnedScatters, ReportAnIndexOutOfRange) {
  const Tensor totals = segment_sum(values(DType::f32), ids(61).at(-1).set(61).eval(), 61);
  EXPECT_THAT([&] { return totals.to_vector<float>(); }, throws<IndexError>("61"));
}

}  // namespace
}  // namespace clade::test
