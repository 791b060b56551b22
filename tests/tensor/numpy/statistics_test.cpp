#include "against_numpy.hpp"

#include <gmock/gmock.h>

#include <fmt/format.h>

#include <cmath>
#include <complex>

#include "support/errors.hpp"
#include "support/features.hpp"
#include "tensor/streams.hpp"

namespace clade::test {
namespace {

class StatisticsOfNumPy : public AgainstNumPy {
 protected:
  /// Its second row is all NaN, and its last has none.
  Tensor with_gaps() {
    const Tensor x = sample("whole", {4, 11});
    const Tensor row = arange(4).expand_dims(1);
    return given("x", where((x > 1 && row < 3) || row == 1, NAN, x));
  }
};

TEST_F(StatisticsOfNumPy, Quantiles) {
  const Tensor x = with_gaps();
  const Tensor n = sample("n", {3, 4, 5}, DType::i32);
  const Tensor q = given("q", Tensor::from({{0.0, 0.3}, {0.75, 1.0}}));
  expect(median(n, 1), "np.median(n, 1)");
  expect(quantile(n, q, {0, 2}, keepdims), "np.quantile(n, q, (0, 2), keepdims=True)", 16);
  expect(quantile(x, 0.1, 1), "np.quantile(x, 0.1, 1)");
  expect(nanquantile(x, q(0), 1), "np.nanquantile(x, q[0], 1)");
  expect(nanmedian(x, 1), "np.nanmedian(x, 1)");
  EXPECT_EQ(to_string(median(Tensor::from({{-3e38F, 3e38F}, {INFINITY, INFINITY}}), 1)),
            "[0.0,inf]");
  EXPECT_EQ(to_string(median(zeros({0}))), "nan");
  EXPECT_EQ(to_string(median(Tensor::from({3}))), "3.0");
  EXPECT_THAT([&] { return quantile(x, 50); }, throws<ArgumentError>("quantile", "0 to 1", "50"));
  EXPECT_THAT([&] { return quantile(n, q + 1).to_vector<float>(); },
              throws<ArgumentError>("quantile", "0 to 1"));
}

TEST_F(StatisticsOfNumPy, ReductionsSkipNans) {
  const Tensor x = with_gaps();
  expect(join({nansum(x, 1), nanprod(x, 1), nanmin(x, 1), nanmax(x, 1), nanmean(x, 1), nanvar(x, 1),
               nanstd(x, 1, false, 1)},
              0),
         "[f(x, 1) for f in (np.nansum, np.nanprod, np.nanmin, np.nanmax, np.nanmean, np.nanvar)] "
         "+ [np.nanstd(x, 1, ddof=1)]");
  expect(nanargmax(x, 0) * 10 + nanargmin(x), "np.nanargmax(x, 0) * 10 + np.nanargmin(x)");
  EXPECT_EQ(nanargmax(Tensor::from({NAN, -INFINITY})).item<int>(), 1);
  EXPECT_THAT([&] { return to_string(nanargmin(x, 1)); },
              throws<ArgumentError>("nanargmin", "NaN"));
}

TEST_F(StatisticsOfNumPy, Covariances) {
  const Tensor x = sample("x", {3, 50});
  const Tensor z = sample("z", {2, 50}, DType::c64);
  const Tensor times = given("times", 1'700'000'000 + sample("n", {50}, DType::i64));
  expect(cov(x), "np.cov(x)");
  expect(cov(times, 0), "np.cov(times, ddof=0)");
  expect(cov(z), "np.cov(z)");
  expect(corrcoef(x(Slice{1}), x(0)), "np.corrcoef(x[1:], x[0])");
}

TEST_F(StatisticsOfNumPy, BinsAndSegments) {
  const Tensor x = sample("x", {300});
  const Tensor w = sample("w", {300});
  const Tensor ids = given("ids", sample("n", {300}, DType::i32) % 5);
  const Tensor edges = given("edges", Tensor::from({-1.0, 0.0, 0.25, 1.5}));
  const Tensor rows = sample("rows", {300, 3}, DType::i16);
  expect(histogram(x, edges, w), "np.histogram(x, edges, weights=w)[0]", 32);
  expect(histogram(ids, 4, 0, 4, w), "np.histogram(ids, 4, (0, 4), weights=w)[0]", 32);
  expect(histogram(x, 7), "np.histogram(x, 7)[0]");
  expect(bincount(ids, 7), "np.bincount(ids, minlength=7)");
  expect(bincount(ids, 5, w), "np.bincount(ids, w)", 32);
  expect(segment_sum(rows, ids, 5), "[rows[ids == i].sum(0) for i in range(5)]");
  expect(segment_max(rows, ids, 6), "[rows[ids == i].max(0, initial=-32768) for i in range(6)]");
  expect(segment_min(x, ids - 1, 5, OutOfRange::zero),
         "[x[ids == i].min(initial=np.inf) for i in range(1, 6)]");
  EXPECT_THAT([&] { return to_string(bincount(ids, 4)); },
              throws<IndexError>("bincount", "4 is out"));
  EXPECT_THAT([&] { return to_string(segment_sum(x, ids - 1, 5)); },
              throws<IndexError>("segment_sum", "-1"));
  EXPECT_THAT([&] { return segment_sum(rows, edges, 5); },
              throws<ShapeError>("segment_sum", "[4]", "[300,3]"));
}

TEST(Statistics, WeightsGoToTheBinsThatCountsDo) {
  const Tensor n = arange(4);
  EXPECT_EQ(to_string(histogram(n, 5, 0, 2.9, ones({}))), "[1.0,1.0,0.0,1.0,0.0]");
  EXPECT_EQ(to_string(histogram(n, 2, 0.2, 0.8, ones({}))), "[0.0,0.0]");
  EXPECT_EQ(to_string(histogram(full({4}, 5), 4, ones({}))), "[0.0,0.0,4.0,0.0]");
}

TEST_F(StatisticsOfNumPy, ManyValuesMeetInFewSegments) {
  const Tensor rows = sample("rows", {150'000, 2}, DType::i32);
  const Tensor ids = given("ids", arange(150'000) * 7 % 11 % 4);
  expect(segment_sum(rows, ids, 4), "[rows[ids == i].sum(0) for i in range(4)]");
  const Tensor shifted = rows + ids.expand_dims(1);
  const bool has_wide_atomics = rows.stream().device().supports("cl_khr_int64_base_atomics");
  const Tensor least = segment_min(has_wide_atomics ? shifted : shifted.astype(DType::i32), ids - 1,
                                   3, OutOfRange::zero);
  expect(least.astype(DType::i64), "[rows[ids == i].min(0) + i for i in range(1, 4)]");
}

TEST(Statistics, NumbersKeepTheirMeaningAndTheirDigits) {
  EXPECT_EQ(to_string(gradient(Tensor::from({0, 1, 4, 9}), 0.5)), "[2.0,4.0,8.0,10.0]");
  EXPECT_EQ(to_string(interp(-1, arange(2, DType::u8), Tensor::from({5, 7}))), "5.0");
  EXPECT_EQ(to_string(linspace(0, 256, 4, DType::u8, Endpoint::excluded)), "[0,64,128,192]");
  EXPECT_EQ(
      einsum("ij,i->", full({1, 128}, 1024, DType::f16), full({1}, 0.25, DType::f16)).item<float>(),
      32768);
  if (!can_test(Feature::fp64)) return;
  EXPECT_EQ(interp(0.1, arange(2, DType::i32), arange(2, DType::f64)).item<double>(), 0.1);
}

CLADE_LABELS(each_runtime);
TEST_F(StatisticsOfNumPy, SpecialFunctions) {
  for (const DType dtype : {DType::f32, DType::f64}) {
    if (dtype == DType::f64 && !can_test(Feature::fp64)) continue;
    const std::string x(to_string(dtype));
    const Tensor odd =
        Tensor::from({0.0F, -0.0F, 1.0F, -1.0F, -3.0F, 1e-30F, 1e30F, INFINITY, NAN});
    const Tensor wide = given(x, concatenate({pow(sample(x + "_", {200}, dtype), 3), odd}));
    const Tensor near_one = 1 - pow(0.5, arange(1, dtype == DType::f64 ? 54 : 25, dtype));
    const Tensor inside = given(x + "_y", concatenate({wide / 8, near_one, odd}));
    expect(cbrt(wide), "np.cbrt(" + x + ")", 4, 0);
    expect(lgamma(wide), "special.gammaln(" + x + ")", 16);
    expect(digamma(wide), "special.digamma(" + x + ")", 32);
    expect(erfinv(inside), "special.erfinv(" + x + "_y)", 8, 0);
    expect(gelu(wide), fmt::format("{0} * special.ndtr({0})", x));
    const Tensor below = given(x + "_b", linspace(-8, 0, 33, dtype));
    expect(gelu(below), fmt::format("{0}_b * special.ndtr({0}_b)", x), 256, 0);
    expect(gelu(wide, GeluForm::tanh),
           fmt::format("{0} / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * ({0} + 0.044715 * {0} ** 3)))",
                       x));
  }
  const Tensor ends = Tensor::from({-INFINITY, NAN, INFINITY}).astype(DType::f16);
  EXPECT_EQ(
      to_string(
          join({nan_to_num(ends), nan_to_num(ends, 1, 2, 3), gelu(ends)}, 0).astype(DType::f32)),
      "[[-65504.0,0.0,65504.0],[3.0,1.0,2.0],[-0.0,nan,inf]]");
}

}  // namespace
}  // namespace clade::test
