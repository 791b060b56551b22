// What fft and ndimage do with special and bad input. numpy/ has their results.

#include <gmock/gmock.h>

#include <complex>
#include <numbers>

#include "streams.hpp"
#include "support/errors.hpp"
#include "support/labels.hpp"

namespace clade::test {
namespace {

using Bin = std::complex<float>;
using fft::Options;

double distance(const Tensor& a, const Tensor& b) { return max(abs(a - b)).item<double>(); }

TEST(FourierCases, AnInverseIgnoresTheImaginaryPartsAtItsEnds) {
  const Tensor bins = Tensor::from({Bin(1, 100), Bin(), Bin(), Bin(0, NAN)});
  EXPECT_LT(distance(fft::irfft(bins, Options().size(6)), full({6}, 1.0 / 6)), 1e-7);
  EXPECT_LT(distance(fft::irfft(bins(Slice{0, 3}), Options().size(5)), full({5}, 0.2)), 1e-7);
}

TEST(FourierCases, ShortSignalsComeBack) {
  for (const int size : {1, 2, 3}) {
    const Tensor x = Tensor::from({-9.0, 1.0, 3.0})(Slice{0, size});
    EXPECT_LT(distance(fft::irfft(fft::rfft(x), Options().size(size)), x), 1e-5) << size;
  }
  const Tensor padded = fft::rfft(ones({2}), Options().size(4).norm(fft::Norm::ortho));
  EXPECT_LT(distance(padded, Tensor::from({Bin(1), Bin(0.5, -0.5), Bin()})), 1e-7);
}

TEST(FourierCases, AnImpulseOfAPrimeLengthGivesTheRootsOfUnity) {
  constexpr int length = 65537;
  const std::vector<Bin> bins = fft::fft(arange(length) == 1).to_vector<Bin>();
  for (int k = 0; k < length; ++k)
    ASSERT_LT(std::abs(std::complex<double>(bins[k]) -
                       std::polar(1.0, -2 * std::numbers::pi * k / length)),
              1e-5)
        << k;
}

CLADE_LABELS(each_runtime);
TEST(FourierCases, AResultOfOneElementComesFromItsOwnLane) {
  EXPECT_NEAR(real(fft::fft(ones({37})))(0).item<float>(), 37, 1e-4);
  const Tensor one = ones({1, 1}).eval();
  EXPECT_NEAR((ndimage::gaussian_filter(one, 1.0) * one + 1).item<float>(), 2, 1e-6);
}

TEST(FourierCases, ANaNStaysInItsLine) {
  const Tensor x = ones({5, 12}).at(2, 3).set(NAN);
  EXPECT_THAT(any(isnan(fft::rfft(x)), 1).to_vector<bool>(),
              testing::ElementsAre(false, false, true, false, false));
}

TEST(FourierCases, EmptyInputGivesNumPysShapes) {
  EXPECT_EQ(fft::rfft(zeros({0, 8})).shape(), Shape(0, 5));
  EXPECT_EQ(fft::irfftn(zeros({3, 0, 5}), Options().axes({0, 2})).shape(), Shape(3, 0, 8));
  EXPECT_EQ(fft::fft(zeros({0}), Options().size(3)).to_vector<Bin>(), std::vector<Bin>(3));
  EXPECT_EQ(fft::fftn(full({}, 2.0)).item<Bin>(), Bin(2));
  EXPECT_EQ(fft::convolve(zeros({0}), ones({3})).size(), 0);
  EXPECT_EQ(fft::fftshift(zeros({0, 3})).shape(), Shape(0, 3));
  EXPECT_EQ(fft::stft(zeros({0, 16}), ones({4})).shape(), Shape(0, 17, 3));
}

TEST(FourierCases, BadArgumentsAreNamed) {
  const Tensor x = ones({4, 6});
  EXPECT_THAT([&] { return fft::fft(x, Options().size(0)); },
              throws<ShapeError>("fft", "length", "is 0"));
  EXPECT_THAT([&] { return fft::fft(x, Options().size(-1)); }, throws<ShapeError>("is -1"));
  EXPECT_THAT([&] { return fft::fft(x, Options().size(INT64_MAX)); },
              throws<ShapeError>("1073741824"));
  EXPECT_THAT([&] { return fft::ifft(zeros({2, 0})); }, throws<ShapeError>("ifft", "[2,0]"));
  EXPECT_THAT([&] { return fft::irfft(ones({1})); }, throws<ShapeError>("irfft", "is 0"));
  EXPECT_THAT([&] { return fft::fftn(x, Options().axes({1, -1})); }, throws<ShapeError>("fftn"));
  EXPECT_THAT([&] { return fft::fft(x, Options().axis(2)); }, throws<ShapeError>("axis 2"));
  EXPECT_THAT([&] { return fft::fft(x, Options().axes({0, 1})); }, throws<ShapeError>("fftn"));
  EXPECT_THAT([&] { return fft::fftn(x, Options().axis(0).shape({2, 2})); },
              throws<ShapeError>("one length each"));
  EXPECT_THAT([&] { return fft::rfftn(full({}, 1.0)); }, throws<ShapeError>("one axis"));
  EXPECT_THAT([&] { return fft::rfft(fft::fft(x)); },
              throws<ArgumentError>("rfft", "must be real", "c64"));
  EXPECT_THAT([&] { return fft::fftfreq(0); }, throws<ShapeError>("positive"));
  EXPECT_THAT([&] { return fft::convolve(x, x(0)); }, throws<ShapeError>("same rank"));
  EXPECT_THAT([&] { return fft::convolve(x, x.transpose(), fft::ConvolveMode::valid); },
              throws<ShapeError>("fit in"));
  EXPECT_THAT([&] { return fft::stft(x, ones({4}), fft::StftOptions().hop(0)); },
              throws<ShapeError>("hop"));
  EXPECT_THAT([&] { return fft::istft(x, ones({4})); }, throws<ShapeError>("frames, 3"));
}

TEST(FourierCases, ASampleThatNoFrameHoldsIsAnError) {
  const Tensor window = fft::window(fft::Window::hann, 8);
  const auto options = fft::StftOptions().centered(false);
  const Tensor back = fft::istft(fft::stft(ones({20}), window, options), window, options);
  EXPECT_THAT([&] { return back.to_vector<float>(); }, throws<ArgumentError>("istft", "sample 0"));
}

TEST(FourierCases, ANewLengthCostsAtMostTwoBuilds) {
  const Stream stream(default_device());
  fft::fft(ones({2}, stream)).eval();
  for (const int length : {2 * 40009, 3 << 14}) {
    const Tensor x = ones({2, length}, stream).eval();
    EXPECT_LE(count_builds([&] { fft::rfft(x).eval(); }), 2) << length;
    EXPECT_EQ(count_builds([&] { fft::rfft(x).eval(); }), 0) << length;
  }
}

TEST(FourierCases, TablesStayWithinTheStreamsLimit) {
  const Stream stream(default_device());
  const Tensor x = ones({37}, stream);
  const auto first_bin = [&] { return real(fft::fft(x))(0).item<float>(); };
  EXPECT_NEAR(first_bin(), 37, 1e-4);
  const std::size_t all = stream.usage().table_bytes;
  EXPECT_GT(all, 37 * sizeof(Bin));
  for (const std::size_t limit : {all - 1, std::size_t{0}}) {
    stream.set_limits({.table_bytes = limit});
    EXPECT_NEAR(first_bin(), 37, 1e-4);
    EXPECT_LE(stream.usage().table_bytes, limit);
  }
  stream.set_limits({});
  EXPECT_NEAR(first_bin(), 37, 1e-4);
  stream.trim();
  EXPECT_EQ(stream.usage().table_bytes, 0);
}

TEST(FourierCases, SmallGroupsAndLittleLocalMemoryTakeMorePasses) {
  const Stream stream = stream_for([](compiler::Target& target) {
    target.family = compiler::Family::gpu;
    target.max_group_size = 8;
    target.sm = 0;
    target.inline_ptx = false;
  });
  const Tensor x = random_normal({2, 2310}, 1).eval();
  const Tensor bins = fft::fft(x.to(stream).eval());
  EXPECT_GE(count_launches([&] { bins.eval(); }), 3);
  EXPECT_LT(distance(bins.to(x.stream()), fft::fft(x)), 2e-4);
}

TEST(ImageCases, EmptyInputGivesEmptyResults) {
  const Tensor none = zeros({0, 4});
  EXPECT_EQ(ndimage::gaussian_filter(none, 1).shape(), none.shape());
  EXPECT_EQ(ndimage::median_filter(none, 3).shape(), none.shape());
  EXPECT_EQ(ndimage::correlate(none, ones({3, 3})).shape(), none.shape());
  EXPECT_EQ(ndimage::zoom(none, 2).shape(), Shape(0, 8));
  EXPECT_EQ(ndimage::label(none).count.item<int>(), 0);
  EXPECT_EQ(ndimage::label(full({}, 3)).labels.item<int>(), 1);
  EXPECT_EQ(ndimage::correlate(full({}, 3.0), full({}, 2.0)).item<float>(), 6);
}

TEST(ImageCases, BadArgumentsAreNamed) {
  using namespace ndimage;
  const Tensor x = ones({4, 6});
  EXPECT_THAT([&] { return correlate(x, ones({3})); },
              throws<ShapeError>("correlate", "one axis for each"));
  EXPECT_THAT([&] { return uniform_filter(x, 0); }, throws<ShapeError>("uniform_filter", "[0]"));
  EXPECT_THAT([&] { return uniform_filter(x, {3, 3, 3}); }, throws<ShapeError>("size", "2 axes"));
  EXPECT_THAT([&] { return minimum_filter(x, 3, FilterOptions().origin(2)); },
              throws<ArgumentError>("origin 2"));
  EXPECT_THAT([&] { return sobel(x, 0, FilterOptions().axes({0, 0})); },
              throws<ShapeError>("sobel"));
  EXPECT_THAT([&] { return gaussian_filter(x, NAN); }, throws<ArgumentError>("sigma"));
  EXPECT_THAT([&] { return gaussian_filter(x, 1e12); }, throws<ArgumentError>("at most"));
  EXPECT_THAT([&] { return median_filter(x, zeros({3, 3})); }, throws<ArgumentError>("all zeros"));
  EXPECT_THAT([&] { return median_filter(fft::fft(x), 3); }, throws<ArgumentError>("c64"));
  EXPECT_THAT(
      [&] {
        return maximum_filter(x.astype(DType::u8), 3,
                              FilterOptions().mode(ndimage::Mode::constant).cval(300));
      },
      throws<ArgumentError>("300"));
  EXPECT_THAT([&] { return map_coordinates(x, ones({3, 5})); }, throws<ShapeError>("[2, ...]"));
  EXPECT_THAT([&] { return affine_transform(x, ones({3, 2})); }, throws<ShapeError>("[3,2]"));
  EXPECT_THAT([&] { return affine_transform(x, ones({3, 3})).to_vector<float>(); },
              throws<ArgumentError>("last row"));
  EXPECT_THAT([&] { return affine_transform(x, ones({2, 3}), {1, 0.5}); },
              throws<ArgumentError>("no other"));
  EXPECT_THAT([&] { return zoom(x, 2, {}, Align::edges); }, throws<ArgumentError>("needs a mode"));
  EXPECT_THAT([&] { return zoom(x, -1); }, throws<ArgumentError>("zoom"));
  EXPECT_THAT([&] { return rotate(x(0), 30); }, throws<ShapeError>("rotate"));
  EXPECT_THAT([&] { return label(x, eye(3).at(0, 0).set(0)); }, throws<ArgumentError>("symmetric"));
}

TEST(ImageCases, NoDigitsAreLostSilently) {
  const Tensor wide = Tensor::from({16777217, 3}, stream_without_doubles());
  EXPECT_THAT(ndimage::zoom(wide, 1).to_vector<int>(), testing::ElementsAre(16777217, 3));
  EXPECT_THAT([&] { return ndimage::uniform_filter(wide, 2).to_vector<int>(); },
              throws<Unsupported>("uniform_filter", "16777217"));
  EXPECT_THAT(ndimage::uniform_filter(wide - 2, 2).to_vector<int>(),
              testing::ElementsAre(testing::_, 8388608));
  EXPECT_LT(distance(ndimage::uniform_filter(full({50000}, 0.7), 40001), full({}, 0.7)), 1e-5);
  const auto nearest = ndimage::SampleOptions().interpolation(ndimage::Interpolation::nearest);
  EXPECT_THAT(
      ndimage::map_coordinates(arange(9000000), Tensor::from({{8388609.F, 0.49999997F}}), nearest)
          .to_vector<int>(),
      testing::ElementsAre(8388609, 0));
}

TEST(ImageCases, WildCoordinatesStayInsideTheImage) {
  const Tensor at = Tensor::from({{-1e30F, 1e30F, INFINITY, NAN}});
  const Tensor x = Tensor::from({1.0, 2.0, 3.0});
  EXPECT_THAT(ndimage::map_coordinates(x, at, ndimage::SampleOptions().cval(9)).to_vector<float>(),
              testing::Each(9));
  const auto nearest = ndimage::SampleOptions().mode(ndimage::Mode::nearest);
  EXPECT_THAT(ndimage::map_coordinates(x, at, nearest).to_vector<float>(),
              testing::ElementsAre(1, 3, 3, testing::IsNan()));
}

}  // namespace
}  // namespace clade::test
