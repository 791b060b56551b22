#include "against_numpy.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <complex>

#include "support/errors.hpp"
#include "support/features.hpp"
#include "tensor/streams.hpp"

namespace clade::test {
namespace {

using ArrayApi = AgainstNumPy;

TEST_F(ArrayApi, Creates) {
  const Tensor x = sample("x", {2, 3, 4});
  const Tensor a = sample("a", {3}, DType::i32);
  const Tensor b = sample("b", {4});
  const Tensor c = sample("c", {2});
  expect(eye(3, 4, 1) - eye(3, 4, -2) + empty({4}), "np.eye(3, 4, 1) - np.eye(3, 4, -2)");
  expect(linspace(1, 2, 5, Endpoint::excluded), "np.linspace(1, 2, 5, endpoint=False)");
  expect(tril(x) + 2 * triu(x, 1) + 4 * tril(x, -1),
         "np.tril(x) + 2 * np.triu(x, 1) + 4 * np.tril(x, -1)");
  expect(triu(x > 0, INT64_MIN), "x > 0");
  expect(join(meshgrid({a, b, c}), 0), "np.meshgrid(a, b, c)");
  const auto [rows, columns] = meshgrid({a, b}, Indexing::ij);
  expect(join({rows, columns}, 0), "np.meshgrid(a, b, indexing='ij')");
  EXPECT_THAT([&] { return tril(b); }, throws<ShapeError>("tril", "[4]"));
  EXPECT_THAT([&] { return meshgrid({x}); }, throws<ShapeError>("meshgrid", "rank 1"));
}

CLADE_LABELS(each_runtime);
TEST_F(ArrayApi, Rearranges) {
  const Tensor x = sample("x", {3, 4, 37});
  expect(moveaxis(x, {0, -1}, {1, 0}).flip(), "np.flip(np.moveaxis(x, (0, -1), (1, 0)))");
  expect(roll(x, 5) + roll(x, -40, 2) * roll(x, {1, 19}, {0, -1}),
         "np.roll(x, 5) + np.roll(x, -40, 2) * np.roll(x, (1, 19), (0, -1))");
  expect(roll(x, 2, {1, 2, 1}), "np.roll(x, 2, (1, 2, 1))");
  expect(tile(x, {2, 1, 1, 3}), "np.tile(x, (2, 1, 1, 3))");
  expect(tile(x, {2, 0}), "np.tile(x, (2, 0))");
  expect(repeat(x, 3, 1), "np.repeat(x, 3, 1)");
  expect(repeat(x(0), 2), "np.repeat(x[0], 2)");
  expect(repeat(x, Tensor::from({2, 0, 3}), 0), "np.repeat(x, [2, 0, 3], 0)");
  expect(diagonal(x, 34), "np.diagonal(x, 34, 1, 2)");
  expect(diagonal(x, -9), "np.diagonal(x, -9, 1, 2)");
  expect(trace(x, -1), "np.trace(x, -1, 1, 2)");
  EXPECT_EQ(broadcast_shapes({{2, 1}, {3}, {}}), Shape({2, 3}));
  EXPECT_THAT([&] { return repeat(x, Tensor::from({1, -1, 1}), 0); },
              throws<ShapeError>("repeat", "-1"));
  EXPECT_THAT([&] { return moveaxis(x, {0, 1}, 2); }, throws<ShapeError>("moveaxis", "[0,1]"));
  EXPECT_THAT([&] { return roll(x, {1, 2}, 0); }, throws<ShapeError>("roll", "[1,2]"));
}

CLADE_LABELS(each_runtime);
TEST_F(ArrayApi, PadsAndSlidesWindows) {
  const Tensor x = sample("x", {3, 21});
  using enum PadMode;
  for (const auto& [mode, name] :
       {std::pair{edge, "edge"}, {reflect, "reflect"}, {symmetric, "symmetric"}, {wrap, "wrap"}}) {
    // NumPy before version 2 repeats wrongly where the two widths differ and pass the extent.
    expect(x.pad({7, 2}, {7, 19}, mode),
           "np.pad(x, ((7, 7), (2, 19)), '" + std::string(name) + "')");
  }
  expect(max(x.pad({0, 1}, {0, 1}, edge).windows(1, 3, 2).windows(0, 2), {2, 3}),
         "np.lib.stride_tricks.sliding_window_view(np.pad(x, ((0, 0), (1, 1)), 'edge'), (2, 3))[:, "
         "::2].max((2, 3))");
  EXPECT_THAT([&] { return x.windows(0, 4); }, throws<ShapeError>("windows", "4", "[3,21]"));
  EXPECT_THAT([&] { return zeros({0}).pad(1, 0, wrap); }, throws<ShapeError>("pad", "[0]"));
}

TEST_F(ArrayApi, FindsSets) {
  const Tensor n = sample("n", {5, 13}, DType::i32);
  const Tensor many = sample("many", {40}, DType::i64);
  const Tensor z = given("z", make_complex(n % 3, n % 2));
  const UniqueAll all = unique_all(n);
  expect(join({all.values, all.indices, all.counts}, 0), "np.unique(n, True, False, True)");
  expect(all.inverse_indices, "np.unique(n, False, True)[1].reshape(n.shape)");
  expect(unique_inverse(z).values, "np.unique(z)");
  expect(unique_counts(z).counts, "np.unique(z, return_counts=True)[1]");
  expect(join({isin(n, many), isin(n * 0.5, many(Slice{{}, 5})), isin(n, 3)}, 0),
         "[np.isin(n, many), np.isin(n * 0.5, many[:5]), n == 3]");
  expect(join(nonzero(n > 3), 0), "np.nonzero(n > 3)");
  expect(count_nonzero(n % 3, 1, keepdims), "np.count_nonzero(n % 3, 1, keepdims=True)");
  EXPECT_EQ(to_string(unique_inverse(Tensor::from({NAN, 0.0F, NAN, -0.0F})).inverse_indices),
            "[1,0,2,0]");
  EXPECT_EQ(unique_all(zeros({0, 2})).inverse_indices.shape(), Shape({0, 2}));
}

TEST_F(ArrayApi, TakesDifferences) {
  const Tensor x = sample("x", {4, 9});
  const Tensor t = given("t", Tensor::from({0.0, 1.0, 1.5, 3.5, 4.0, 6.0, 6.25, 7.0, 9.0}));
  const Tensor bytes = given("u", Tensor::from<std::uint8_t>({200, 3, 250, 0}));
  expect(diff(x, 0, 2), "np.diff(x, 2, 0)");
  expect(diff(x > 0), "np.diff(x > 0)");
  expect(diff(x, -1, 1, full({}, 1.0), x), "np.diff(x, prepend=1, append=x)");
  expect(diff(x, 0, 9), "np.diff(x, 9, 0)");
  expect(cumulative_prod(x, 1), "np.cumprod(x, 1)");
  expect(gradient(x, 0, 0.1), "np.gradient(x, 0.1, axis=0)", 32);
  expect(gradient(x, 1, t), "np.gradient(x, t, axis=1)", 32);
  expect(gradient(bytes), "np.gradient(u)");
  const Tensor at =
      given("at", Tensor::from({-1.0F, 0.0F, 0.7F, 1.5F, 8.9F, 9.0F, 11.0F, NAN, INFINITY}));
  expect(interp(at, t, x(0)), "np.interp(at, t, x[0])");
  expect(interp(at, t, x(1), -5, 5), "np.interp(at, t, x[1], -5, 5)");
  expect(interp(2, t(Slice{{}, 1}), x(0, Slice{{}, 1})), "x[0, 0]");
  EXPECT_THAT([&] { return interp(1, t.flip(), t).item<float>(); },
              throws<ArgumentError>("interp", "ascend", "position 1"));
  EXPECT_THAT([&] { return gradient(x); }, throws<ShapeError>("gradient", "axis"));
}

TEST(ArrayApiDtypes, FollowThePromotionTable) {
  using enum DType;
  EXPECT_EQ(result_type(u8, i8, boolean), i16);
  EXPECT_EQ(result_type(f64, c64), c128);
  EXPECT_EQ(result_type(zeros({}, f16), 2.0), f16);
  EXPECT_TRUE(can_cast(u8, i16) && can_cast(f32, c64) && can_cast(c64, c128));
  EXPECT_FALSE(can_cast(i8, u64) || can_cast(f64, c64) || can_cast(i64, f32));
  EXPECT_TRUE(isdtype(u8, DTypeGroup::integral) && isdtype(c128, DTypeKind::complex));
  EXPECT_FALSE(isdtype(boolean, DTypeGroup::numeric));
  EXPECT_THAT(finfo(f16), testing::FieldsAre(16, 0x1p-10, 65504, -65504, 0x1p-14, f16));
  EXPECT_EQ(finfo(c128).eps, std::numeric_limits<double>::epsilon());
  EXPECT_THAT(iinfo(i8), testing::FieldsAre(8, 127, -128, i8));
  EXPECT_THAT([] { return finfo(i8); }, throws<ArgumentError>("finfo", "i8"));
  EXPECT_THAT([] { return iinfo(f32); }, throws<ArgumentError>("iinfo", "f32"));
}

}  // namespace
}  // namespace clade::test
