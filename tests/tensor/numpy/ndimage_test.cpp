#include <fmt/format.h>

#include <array>

#include "against_numpy.hpp"

namespace clade {
namespace {

namespace nd = ndimage;

constexpr std::array<std::pair<nd::Mode, std::string_view>, 7> border_modes{{
    {nd::Mode::reflect, "reflect"},
    {nd::Mode::mirror, "mirror"},
    {nd::Mode::nearest, "nearest"},
    {nd::Mode::wrap, "wrap"},
    {nd::Mode::constant, "constant"},
    {nd::Mode::grid_wrap, "grid-wrap"},
    {nd::Mode::grid_constant, "grid-constant"},
}};

using Filters = test::AgainstNumPyOnEachFamily;

TEST_P(Filters, HaveSciPysBorders) {
  const Tensor x = sample("x", {3, 21});
  const Tensor w = sample("w", {2, 3});
  for (const auto& [mode, name] : std::span(border_modes).first(5)) {
    const auto options = nd::FilterOptions().mode(mode).cval(1.5);
    const std::string tail = fmt::format("mode='{}', cval=1.5)", name);
    expect(nd::correlate(x, w, options), "ndimage.correlate(x, w, " + tail, 16);
    expect(nd::gaussian_filter(x, {2, 0.5}, options, {1, 0}),
           "ndimage.gaussian_filter(x, (2, 0.5), (1, 0), " + tail);
    expect(nd::median_filter(x, {2, 3}, options), "ndimage.median_filter(x, (2, 3), " + tail, 0);
  }
}

TEST_P(Filters, TakeOriginsAxesAndAnyRank) {
  const Tensor x = sample("x", {5, 6, 7});
  const Tensor w = sample("w", {4, 3});
  const auto shifted = nd::FilterOptions().axes({2, 0}).origin({1, -1});
  expect(nd::correlate(x, w, shifted), "ndimage.correlate(x, w.T[:, None], origin=(-1, 0, 1))", 32);
  expect(nd::convolve(x, w, shifted), "ndimage.convolve(x, w.T[:, None], origin=(-1, 0, 1))", 32);
  expect(nd::uniform_filter(x, {4, 3}, shifted),
         "ndimage.uniform_filter(x, (3, 1, 4), origin=(-1, 0, 1))");
  expect(nd::minimum_filter(x, {4, 3}, shifted),
         "ndimage.minimum_filter(x, (3, 1, 4), origin=(-1, 0, 1))", 0);
  expect(nd::maximum_filter(x, 2), "ndimage.maximum_filter(x, 2)", 0);
  expect(nd::median_filter(x, 3), "ndimage.median_filter(x, 3)", 0);
  expect(nd::sobel(x, 1), "ndimage.sobel(x, 1)", 64);
  expect(nd::sobel(x(0), -1, nd::FilterOptions().mode(nd::Mode::constant).cval(2)),
         "ndimage.sobel(x[0], mode='constant', cval=2)", 32);
  expect(nd::gaussian_filter(x(0, 0), 1, {}, 3, 2.5),
         "ndimage.gaussian_filter(x[0, 0], 1, 3, truncate=2.5)");
  expect(nd::gaussian_filter(x, {0, 0.1, 1}), "ndimage.gaussian_filter(x, (0, 0.1, 1))");
  const Tensor z = sample("z", {2, 2}, DType::c64);
  expect(nd::correlate(x(0), z), "ndimage.correlate(x[0], z)", 16);
}

TEST_P(Filters, TakeLargeWindows) {
  const Tensor x = sample("x", {40, 37});
  const Tensor w = sample("w", {9, 8});
  expect(nd::convolve(x, w), "ndimage.convolve(x, w)", 16, 20);
  expect(nd::gaussian_filter(x, 8), "ndimage.gaussian_filter(x, 8)");
  expect(nd::maximum_filter(x, {1, 60}), "ndimage.maximum_filter(x, (1, 60))", 0);
  expect(nd::median_filter(x, 8), "ndimage.median_filter(x, 8)", 0);
  expect(nd::minimum_filter(x, w > -1.5), "ndimage.minimum_filter(x, footprint=w > -1.5)", 0);
  expect(nd::median_filter(sample("n", {11, 12}, DType::i8), w > -1.5),
         "ndimage.median_filter(n, footprint=w > -1.5)");
}

TEST_P(Filters, CoverImagesOfSeveralTilesAndKernelsOfSeveralParts) {
  const Tensor x = sample("x", {150, 290, 3});
  const Tensor w = sample("w", {3, 5});
  const Tensor tall = sample("tall", {901, 2});
  const auto planar = nd::FilterOptions().axes({0, 1});
  expect(nd::correlate(x * 2, w, planar) + x, "ndimage.correlate(x * 2, w[..., None]) + x", 16, 8);
  expect(nd::gaussian_filter(x, {3, 2, 0}), "ndimage.gaussian_filter(x, (3, 2, 0))");
  const auto wrapping = nd::FilterOptions().mode(nd::Mode::wrap);
  const Tensor corner = x(Slice{0, 70}, Slice{0, 9}, 0);
  expect(nd::correlate(corner, tall, wrapping),
         "ndimage.correlate(x[:70, :9, 0], tall, mode='wrap')", 32, 100);
  expect(nd::uniform_filter(x.reshape({-1}), 40001), "ndimage.uniform_filter(x.ravel(), 40001)");
  expect(nd::median_filter(x(Slice{0, 9}, Slice{0, 40}), {7, 5, 3}),
         "ndimage.median_filter(x[:9, :40], (7, 5, 3))", 0);
}

CLADE_LABELS(small, each_runtime);
TEST_P(Filters, StayWithinASmallImage) {
  const Tensor x = sample("x", {5, 19});
  expect(nd::correlate(x, sample("w", {3, 2})), "ndimage.correlate(x, w)", 16);
}

TEST_P(Filters, KeepIntegers) {
  if (!test::can_test(Feature::fp64)) GTEST_SKIP() << "sums of integers are exact only in doubles";
  const Tensor n = given("n", sample("any", {9, 20}, DType::i32).astype(DType::u8));
  const Tensor cross = given("cross", Tensor::from({{0, 1, 0}, {1, 1, 1}, {0, 1, 0}}, stream()));
  expect(nd::gaussian_filter(n, 1), "ndimage.gaussian_filter(n, 1)");
  expect(nd::uniform_filter(n, 4), "ndimage.uniform_filter(n, 4)");
  expect(nd::sobel(n), "ndimage.sobel(n.astype(int)).astype(np.uint8)");
  expect(nd::correlate(n.astype(DType::i16), cross),
         "ndimage.correlate(n.astype(np.int16), cross)");
  expect(nd::median_filter(n, cross), "ndimage.median_filter(n, footprint=cross)");
  expect(nd::maximum_filter(n > 100, cross), "ndimage.maximum_filter(n > 100, footprint=cross)");
  expect(nd::median_filter(n, 7), "ndimage.median_filter(n, 7)");
  expect(nd::uniform_filter(full({9}, 1000000, stream()), 7), "np.full(9, 1000000)");
  expect(nd::gaussian_filter(full({9}, std::uint64_t{3} << 62U, stream()), 0.1),
         "np.full(9, 3 << 62, np.uint64)");
  expect(nd::gaussian_filter(full({4, 4}, 255, DType::u8, stream()), 0.9),
         "np.full((4, 4), 255, np.uint8)");
}

TEST_P(Filters, LeaveOutNaNsThatDoNotCount) {
  const Tensor x = given("x", Tensor::from({1.0, -3.0, std::nan(""), 4.0, 5.0, -2.0}, stream()));
  expect(nd::correlate(x, Tensor::from({1.0, 0.0, 2.0}, stream())),
         "ndimage.correlate(x, [1, 0, 2])");
  expect(nd::median_filter(x, 3), "[1.0, 1, 4, 5, 4, -2]", 0);
}

CLADE_ON_EACH_FAMILY(Filters);

using Resampling = test::AgainstNumPy;

TEST_F(Resampling, HasSciPysBorders) {
  const Tensor x = sample("x", {4, 5});
  // Quarters, so that some points lie on elements and some half way between two.
  const Tensor at = given("at", sample("quarters", {2, 400}, DType::i32) * 0.75);
  for (const auto& [mode, name] : border_modes) {
    for (const auto order : {nd::Interpolation::nearest, nd::Interpolation::linear}) {
      expect(
          nd::map_coordinates(x, at, nd::SampleOptions().mode(mode).cval(7).interpolation(order)),
          fmt::format("ndimage.map_coordinates(x, at, None, {}, '{}', 7)", static_cast<int>(order),
                      name));
    }
  }
}

TEST_F(Resampling, TransformsZoomsAndRotates) {
  if (!test::can_test(Feature::fp64)) GTEST_SKIP() << "SciPy's coordinates are doubles";
  const Tensor x = sample("x", {9, 12, 3});
  const Tensor m = given("m", Tensor::from({{0.9, 0.2, 1.3}, {-0.3, 1.1, 0.4}, {0.0, 0.0, 1.0}}));
  const Tensor plane = x(ellipsis, 0);
  const auto nearest =
      nd::SampleOptions().interpolation(nd::Interpolation::nearest).mode(nd::Mode::nearest);
  expect(nd::affine_transform(plane, m), "ndimage.affine_transform(x[..., 0], m, order=1)");
  expect(nd::affine_transform(x, m, {0.5, -1, 0.25}, {4, 20, 2}),
         "ndimage.affine_transform(x, m, (0.5, -1, 0.25), (4, 20, 2), order=1)");
  expect(nd::affine_transform(plane, m(0, Slice{0, 2}), 2),
         "ndimage.affine_transform(x[..., 0], np.diag(m[0, :2]), 2, order=1)");
  expect(nd::zoom(x, {2.5, 0.6, 1}), "ndimage.zoom(x, (2.5, 0.6, 1), order=1, mode='nearest')");
  expect(nd::zoom(x, 2, nearest, nd::Align::edges),
         "ndimage.zoom(x, 2, order=0, mode='nearest', grid_mode=True)", 0);
  expect(nd::rotate(x, 33), "ndimage.rotate(x, 33, order=1)");
  expect(nd::rotate(x, -270), "np.rot90(x)", 0);
  expect(nd::rotate(x, 200, nearest, nd::Bounds::same, {-1, 0}),
         "ndimage.rotate(x, 200, (2, 0), False, order=0, mode='nearest')", 0);
  expect(nd::rotate(sample("n", {10, 7}, DType::i16), 20), "ndimage.rotate(n, 20, order=1)");
  expect(nd::rotate(sample("z", {6, 7}, DType::c64), 50), "ndimage.rotate(z, 50, order=1)");
}

class Components : public test::AgainstNumPyOnEachFamily {
 protected:
  void expect_labels(const nd::Labels& found, const std::string& arguments) {
    expect(found.labels, fmt::format("ndimage.label({})[0]", arguments));
    expect(found.count, fmt::format("ndimage.label({})[1]", arguments));
  }
};

CLADE_LABELS(each_runtime);
TEST_P(Components, AreNumberedAsBySciPy) {
  // Near this density, components wind through the whole image.
  const Tensor x = sample("x", {300, 411});
  expect_labels(nd::label(x > -0.4), "x > -0.4");
  expect_labels(nd::label(x > 0.4, 2), "x > 0.4, np.ones((3, 3))");
}

TEST_P(Components, TakeAnyRankAndStructure) {
  const Tensor x = sample("x", {7, 1, 9, 40});
  const Tensor s = given("s", Tensor::from({{0, 1, 1}, {0, 1, 0}, {1, 1, 0}}, stream()));
  expect_labels(nd::label(x > 1.2, 4), "x > 1.2, np.ones((3,) * 4)");
  expect_labels(nd::label(x(0, 0) > 0, s), "x[0, 0] > 0, s");
  expect_labels(nd::label(x.reshape({-1}) > -1.9), "x.ravel() > -1.9");
  expect_labels(nd::label(x(ellipsis, Slice{0, 1})), "x[..., :1]");
}

CLADE_ON_EACH_FAMILY(Components);

}  // namespace
}  // namespace clade
