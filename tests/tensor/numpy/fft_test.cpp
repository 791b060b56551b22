#include <fmt/format.h>

#include "against_numpy.hpp"
#include "graph/promotion.hpp"
#include "ops/fft/factors.hpp"

namespace clade {
namespace {

using fft::Norm;
using FftOptions = fft::Options;

// The answers are SciPy's, in long doubles.
class Fourier : public test::AgainstNumPyOnEachFamily {
 protected:
  void expect_transform(const Tensor& result, const std::string& expression, double times = 1) {
    const bool is_double = graph::part_dtype(result.dtype()) == DType::f64;
    expect_in_norm(result, expression, times * (is_double ? 1e-15 : 5e-7));
  }

  // `functions` has a letter for each of fft, ifft, rfft and irfft that is to be tried.
  void try_length(const Shape& shape, std::int64_t axis, DType dtype,
                  std::string_view functions = "firb") {
    const std::int64_t length = shape[axis];
    const double times = ops::fft::is_smooth(length) ? 1 : 2;
    const std::string name = fmt::format("z{}", samples_++);
    const Tensor z = sample(name, shape, dtype);
    const FftOptions options = FftOptions().axis(axis).size(length);
    const auto call = [&](std::string_view function, std::string_view part) {
      return fmt::format("fft.{}(exact({}){}, {}, {})", function, name, part, length, axis);
    };
    for (const char function : functions) {
      if (function == 'f') expect_transform(fft::fft(z, options), call("fft", ""), times);
      if (function == 'i') expect_transform(fft::ifft(z, options), call("ifft", ""), times);
      if (function == 'r')
        expect_transform(fft::rfft(real(z).eval(), options), call("rfft", ".real"), times);
      if (function == 'b') {
        expect_transform(fft::irfft(z.slice(axis, 0, (length / 2) + 1).eval(), options),
                         call("irfft", ""), times);
      }
    }
  }

  void try_each_length(std::string_view function) {
    for (std::int64_t length = 1; length <= 128; ++length)
      try_length({19, length}, 1, DType::c64, function);
  }

  void try_spread(DType dtype, std::string_view functions) {
    for (const std::int64_t length : {243, 256, 961, 1024, 2018, 3125, 4096, 6144, 8192, 16384,
                                      29791, 65537, 100000, 531441, 1048573, 1 << 20})
      try_length({length < 10000 ? 3 : 1, length}, 1, dtype, functions);
    for (const std::int64_t length : {768, 1021, 4096, 12000})
      try_length({2, length, 11}, 1, dtype, functions);
  }

 private:
  int samples_ = 0;
};

TEST_P(Fourier, TakesEveryLengthTo128) {
  for (std::int64_t length = 1; length <= 128; ++length) {
    const bool is_its_turn = (length / 4 % 2 == 0) == (GetParam() == compiler::Family::cpu);
    if (is_its_turn)
      try_length({19, length}, 1, DType::c64, std::string(1, "firb"[(length + (length / 8)) % 4]));
  }
}

CLADE_LABELS(exhaustive);
TEST_P(Fourier, TakesEveryLengthTo128Forwards) { try_each_length("f"); }

CLADE_LABELS(exhaustive);
TEST_P(Fourier, TakesEveryLengthTo128Backwards) { try_each_length("i"); }

CLADE_LABELS(exhaustive);
TEST_P(Fourier, TakesEveryLengthTo128FromReals) { try_each_length("r"); }

CLADE_LABELS(exhaustive);
TEST_P(Fourier, TakesEveryLengthTo128ToReals) { try_each_length("b"); }

CLADE_LABELS(exhaustive);
TEST_P(Fourier, TakesEveryLengthTo128InDoubleColumns) {
  if (!test::can_test(Feature::fp64)) GTEST_SKIP() << "no doubles";
  for (std::int64_t length = 1; length <= 128; ++length)
    try_length({2, length, 9}, 1, DType::c128, std::string(1, "firb"[(length + (length / 4)) % 4]));
}

CLADE_LABELS(small, each_runtime);
TEST_P(Fourier, TakesRowsAndColumns) {
  try_length({3, 40}, 1, DType::c64, "fb");
  try_length({12, 9}, 0, DType::c64, "ir");
}

TEST_P(Fourier, TakesLongLines) {
  try_length({3, 1000}, 1, DType::c64, "fr");
  try_length({2, 1009}, 1, DType::c64, "fb");
  try_length({2, 30030}, 1, DType::c64, "fi");
  try_length({1 << 16}, 0, DType::c64, "rb");
  try_length({9000, 10}, 0, DType::c64, "f");
}

CLADE_LABELS(exhaustive);
TEST_P(Fourier, KeepsItsAccuracyOnASpreadOfLengths) { try_spread(DType::c64, "fb"); }

CLADE_LABELS(exhaustive);
TEST_P(Fourier, KeepsItsAccuracyTheOtherWayRound) { try_spread(DType::c64, "ir"); }

CLADE_LABELS(exhaustive);
TEST_P(Fourier, KeepsItsAccuracyInDoubles) {
  if (!test::can_test(Feature::fp64)) GTEST_SKIP() << "no doubles";
  try_spread(DType::c128, GetParam() == compiler::Family::cpu ? "fb" : "ir");
}

CLADE_LABELS(exhaustive);
TEST_P(Fourier, TakesThreePasses) {
  const Tensor z = sample("z", {3 << 23}, DType::c64);
  expect_transform(fft::fft(z), "np.fft.fft(z)");
  expect_transform(fft::ifft(fft::fft(z) * 2), "2 * z");
  // Its chirp's spectrum is computed on the device.
  expect_transform(fft::ifft(z(Slice{0, 2097169})), "np.fft.ifft(z[:2097169])", 2);
}

TEST_P(Fourier, TakesDoubles) {
  if (!test::can_test(Feature::fp64)) GTEST_SKIP() << "no doubles";
  try_length({5, 360}, 1, DType::c128, "fb");
  try_length({5, 74}, 1, DType::c128, "r");
  try_length({1 << 14}, 0, DType::c128, "i");
}

TEST_P(Fourier, TakesSeveralAxesOfAnyView) {
  const Tensor z = sample("z", {6, 10, 3}, DType::c64);
  const Tensor x = sample("x", {6, 9, 12});
  expect_transform(fft::fftn(z), "fft.fftn(z)");
  expect_transform(fft::ifftn(z.transpose().flip(),
                              FftOptions().axes({2, -2}).shape({8, -1}).norm(Norm::forward)),
                   "fft.ifftn(z.T[::-1, ::-1, ::-1], (8, 10), (2, 1), 'forward')");
  expect_transform(fft::rfftn(x, FftOptions().shape({4, 16}).norm(Norm::ortho)),
                   "fft.rfftn(x, (4, 16), norm='ortho')");
  expect_transform(fft::irfftn(z, FftOptions().axes({1, 0})), "fft.irfftn(z, axes=(1, 0))");
  expect_transform(fft::hfft(z, FftOptions().axis(1).size(7)), "fft.hfft(z, 7, 1)");
  expect_transform(fft::ihfft(x, FftOptions().norm(Norm::forward)), "fft.ihfft(x, norm='forward')");
  expect_transform(fft::fft(sample("n", {2, 6}, DType::i16)), "fft.fft(n)");
  expect_transform(fft::rfft(sample("h", {2, 6}, DType::f16)), "fft.rfft(h)");
}

TEST_P(Fourier, JoinsTheFormulaAroundItInOneLaunch) {
  const Tensor x = sample("x", {21, 96});
  const Tensor w = sample("w", {96});
  const Tensor h = sample("h", {49}, DType::c64);
  const Tensor z = sample("z", {21, 49}, DType::c64);
  const auto in_one_launch = [&](const Tensor& result, const std::string& expression) {
    EXPECT_EQ(test::count_launches([&] { result.eval(); }), 1) << expression << '\n'
                                                               << explain(result);
    expect_transform(result, expression, 2);
  };
  in_one_launch(square(abs(fft::rfft(x * w))), "abs(fft.rfft(x * w)) ** 2");
  in_one_launch(fft::irfft(fft::rfft(x) * h) + x, "fft.irfft(fft.rfft(x) * h) + x");
  in_one_launch(real(fft::ifft(conj(fft::fft(z * h)) * h)),
                "fft.ifft(fft.fft(z * h).conj() * h).real");
  in_one_launch(fft::fft(z.transpose(), FftOptions().axis(0)).transpose(), "fft.fft(z)");
  in_one_launch(fft::fftshift(abs(fft::fft(fft::ifftshift(z)))),
                "fft.fftshift(abs(fft.fft(fft.ifftshift(z))))");
  in_one_launch(fft::rfft(x)(Slice{{}, {}, -1}, Slice{30, 3, -1}), "fft.rfft(x)[::-1, 30:3:-1]");
  in_one_launch(fft::irfft(z)(ellipsis, Slice{5, 90}), "fft.irfft(z)[:, 5:90]");
  in_one_launch(fft::irfft(z)(ellipsis, Slice{6, 90}), "fft.irfft(z)[:, 6:90]");
  in_one_launch(fft::fft(z, FftOptions().size(37)), "fft.fft(z, 37)");
  in_one_launch(imag(fft::ifft(z))(ellipsis, 7), "fft.ifft(z).imag[:, 7]");
}

TEST_P(Fourier, GoesThereAndBackAlongColumnsAndLongLines) {
  const Tensor x = sample("x", {20, 18});
  const Tensor h = sample("h", {11, 1}, DType::c64);
  const FftOptions down = FftOptions().axis(0);
  expect_transform(fft::irfft(fft::rfft(x, down) * h, down)(Slice{3, 16}),
                   "fft.irfft(fft.rfft(x, axis=0) * h, axis=0)[3:16]");
  const Tensor z = sample("z", {2, 20000}, DType::c64);
  const Tensor filtered = fft::ifft(fft::fft(z) * z(0))(ellipsis, Slice{37, 19001});
  EXPECT_EQ(test::count_launches([&] { filtered.eval(); }), 3);
  expect_transform(filtered, "fft.ifft(fft.fft(z) * z[0])[:, 37:19001]");
}

TEST_P(Fourier, IsRightWhereTheSpectrumIsNeededElsewhere) {
  const Tensor z = sample("z", {5, 24}, DType::c64);
  const Tensor spectrum = fft::fft(z);
  expect_transform(fft::ifft(spectrum * spectrum.flip(1)),
                   "fft.ifft(fft.fft(z) * fft.fft(z)[:, ::-1])");
  const Tensor other = fft::fft(z + 1);
  expect_transform(fft::ifft(other / max(abs(other))), "(z + 1) / abs(fft.fft(z + 1)).max()");
  Tensor costly = fft::fft(z - 1) * 0.01;
  for (int turn = 0; turn < 2; ++turn) costly = exp(costly);
  expect_transform(fft::ifft(costly), "fft.ifft(np.exp(np.exp(fft.fft(z - 1) * 0.01)))");
}

TEST_P(Fourier, ServesOtherBatchesWithTheSamePlan) {
  for (const std::int64_t rows : {70, 3, 33}) {
    const std::string name = fmt::format("x{}", rows);
    const Tensor x = sample(name, {rows, 2, 60});
    for (const std::int64_t start : {4, 9}) {
      expect_transform(fft::irfft(fft::rfft(x) * 2)(ellipsis, Slice{start, 50}).eval(),
                       fmt::format("2 * {}[..., {}:50]", name, start));
    }
  }
}

CLADE_ON_EACH_FAMILY(Fourier);

using FourierTools = test::AgainstNumPy;

TEST_F(FourierTools, GiveFrequenciesAndShifts) {
  const Tensor x = sample("x", {4, 5, 1});
  for (const int size : {1, 6, 7}) {
    expect(fft::fftfreq(size, 0.1), fmt::format("fft.fftfreq({}, 0.1)", size));
    expect(fft::rfftfreq(size), fmt::format("fft.rfftfreq({})", size));
  }
  expect(fft::fftshift(x), "fft.fftshift(x)", 0);
  expect(fft::ifftshift(x, 1), "fft.ifftshift(x, 1)", 0);
}

TEST_F(FourierTools, ConvolveAsSciPyDoes) {
  const Tensor a = sample("a", {9, 14});
  const Tensor b = sample("b", {4, 3});
  const Tensor z = sample("z", {1, 20}, DType::c64);
  using enum fft::ConvolveMode;
  expect_in_norm(fft::convolve(a, b), "signal.convolve(a, b, method='direct')", 1e-6);
  expect_in_norm(fft::convolve(b, a, same), "signal.fftconvolve(b, a, 'same')", 1e-6);
  expect_in_norm(fft::convolve(a, b, valid), "signal.fftconvolve(a, b, 'valid')", 1e-6);
  expect_in_norm(fft::convolve(a, z, 1, same), "signal.fftconvolve(a, z, 'same', 1)", 1e-6);
  expect_in_norm(fft::convolve(a(0), a(1, Slice{0, 1})), "a[0] * a[1, 0]", 1e-6);
}

TEST_F(FourierTools, MakeSciPysWindows) {
  using enum fft::Window;
  for (const auto& [shape, name] : {std::pair{hann, "hann"},
                                    {hamming, "hamming"},
                                    {blackman, "blackman"},
                                    {blackmanharris, "blackmanharris"},
                                    {bartlett, "bartlett"}}) {
    for (const int size : {1, 8, 11}) {
      expect(fft::window(shape, size), fmt::format("signal.get_window('{}', {})", name, size));
      expect(fft::window(shape, size, fft::Symmetry::symmetric),
             fmt::format("signal.get_window('{}', {}, False)", name, size));
    }
  }
}

TEST_F(FourierTools, SplitASignalIntoFramesAndJoinThem) {
  const Tensor x = sample("x", {2, 203});
  const Tensor w = given("w", fft::window(fft::Window::hann, 32));
  const Tensor spectra = fft::stft(x, w);
  EXPECT_EQ(test::count_launches([&] { spectra.eval(); }), 1);
  expect_in_norm(spectra,
                 "signal.stft(x, window=w, nperseg=32, noverlap=24)[2].swapaxes(1, 2) * w.sum()",
                 1e-6);
  expect_in_norm(fft::istft(spectra, w), "np.pad(x, ((0, 0), (0, 5)))", 1e-6);
  expect_in_norm(fft::istft(spectra, w, fft::StftOptions().length(203)), "x", 1e-6);
  const Tensor z = sample("z", {50}, DType::c64);
  const Tensor odd = given("odd", fft::window(fft::Window::hamming, 15));
  const auto options =
      fft::StftOptions().hop(7).size(20).centered(false).two_sided().norm(Norm::ortho);
  expect_in_norm(fft::stft(z, odd, options),
                 "fft.fft([z[i:i + 15] * odd for i in range(0, 36, 7)], 20, norm='ortho')", 1e-6);
  expect_in_norm(fft::istft(fft::stft(z, odd, options), odd, options), "z", 2e-6);
}

}  // namespace
}  // namespace clade
