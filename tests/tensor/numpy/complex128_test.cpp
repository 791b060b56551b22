#include "against_numpy.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <complex>

#include "support/errors.hpp"
#include "support/features.hpp"
#include "tensor/streams.hpp"

namespace clade::test {
namespace {

class Complex128 : public AgainstNumPy {
 protected:
  void SetUp() override {
    if (!default_device().supports(Feature::fp64)) GTEST_SKIP() << "the device has no doubles";
  }
};

TEST_F(Complex128, HasEveryFunction) {
  std::vector<std::complex<double>> values;
  const std::array parts{1e-310, -1e-150, 1e-9, -0.3,  1.001, -3.0,
                         50.0,   709.9,   -3e9, 1e160, -1e308};
  for (const double x : parts) {
    for (const double y : parts) values.emplace_back(x, y);
  }
  const Tensor z = given("z", Tensor::from(values));
  using Named = std::pair<std::string, Tensor (*)(const Tensor&)>;
  for (const auto& [name, function] : {Named{"abs", abs},
                                       {"sqrt", sqrt},
                                       {"log", log},
                                       {"tanh", tanh},
                                       {"arcsin", asin},
                                       {"arccosh", acosh},
                                       {"arctanh", atanh}}) {
    expect(function(z), "np." + name + "(z)", 16, 1e-292);
  }
  const Tensor w = sample("w", {50}, DType::c128);
  expect(exp(w + std::complex(707.5, 0.0)), "np.exp(w + 707.5)");
  expect(pow(w, w) / sinh(w), "w ** w / np.sinh(w)", 32);
  expect(z / (z * 0.5), "np.full(z.shape, 2 + 0j)", 512);
}

TEST_F(Complex128, MovesReducesAndScans) {
  const Tensor z = sample("z", {3, 5000}, DType::c128);
  const Tensor x = sample("x", {3, 5000}, DType::f64);
  const Tensor narrow = sample("narrow", {3, 1}, DType::c64);
  EXPECT_EQ((x * narrow).dtype(), DType::c128);
  EXPECT_EQ(make_complex(x, 1).dtype(), DType::c128);
  expect(x * narrow + z - std::complex(0.1, 0.2), "x * narrow + z - (0.1 + 0.2j)");
  expect(mean(z, 1) + var(z, 1) + prod(z(Slice{}, Slice{{}, 20}), 1),
         "z.mean(1) + z.var(1) + z[:, :20].prod(1)", 32);
  expect(cumsum(z, 1), "z.cumsum(1)", 64, 100);
  expect(cumulative_prod(z, 0), "z.cumprod(0)");
  expect(z(x > 1), "z[x > 1]", 0);
  expect(sort_by_key(x, z).values, "np.take_along_axis(z, x.argsort(), 1)", 0);
  expect(sort_by_key(x(Slice{}, Slice{{}, 50}), z(Slice{}, Slice{{}, 50})).values,
         "np.take_along_axis(z, x[:, :50].argsort(), 1)", 0);
  const Tensor rows = given("rows", Tensor::from({2, 0, 2}));
  expect(z.at(rows).add(z), "changed(z, np.add.at, rows, z)");
  expect(z.at(rows).multiply(z), "changed(z, np.multiply.at, rows, z)");
  const Tensor huge = Tensor::from({std::complex(0.1, 1e300)});
  EXPECT_EQ(to_string(huge), "[0.1+1e+300j]");
  EXPECT_THAT([&] { return huge.item<std::complex<float>>(); },
              throws<ArgumentError>("1e+300", "c64"));
}

TEST_F(Complex128, Multiplies) {
  const Tensor a = sample("a", {2, 33, 20}, DType::c128);
  const Tensor b = sample("b", {20, 17}, DType::c128);
  EXPECT_THAT(explain(matmul(a, b)), testing::StartsWith("1 kernel\n"));
  expect(matmul(a, b), "a @ b", 64);
  expect(matmul(conj(b).transpose(), matmul(b, b(0))), "b.conj().T @ (b @ b[0])", 512);
  expect(matmul(real(a), b) + 1, "a.real @ b + 1", 64);
  const Tensor images = sample("images", {1, 2, 6, 5}, DType::c128);
  const Tensor filters = sample("filters", {3, 2, 2, 2}, DType::c128);
  expect(conv2d(images, filters, ConvOptions().channels_first()),
         "np.einsum('nchwij,fcij->nfhw', np.lib.stride_tricks.sliding_window_view(images, (2, 2), "
         "(2, 3)), filters)",
         64);
}

TEST(DefaultFloat, DecidesEveryFloatThatNoOperandDoes) {
  const Stream stream(default_stream().context());
  EXPECT_THAT([&] { stream.set_default_float(DType::f16); }, throws<ArgumentError>("f16"));
  EXPECT_THAT([] { stream_without_doubles().set_default_float(DType::f64); },
              throws<Unsupported>("fp64"));
  if (!can_test(Feature::fp64)) return;
  stream.set_default_float(DType::f64);
  const Tensor n = arange(1, 4, stream);
  int number = 0;
  for (const Tensor& each : {zeros({}, stream),
                             ones({}, stream),
                             empty({}, stream),
                             full({}, 0.1, stream),
                             eye(2, stream),
                             arange(0.5, stream),
                             linspace(0, 1, 3, stream),
                             Tensor::from({{0.1}}, stream),
                             random_uniform({}, 0, stream),
                             random_normal({}, 0, stream),
                             random_exponential({}, 0, stream),
                             random_gamma({}, 0, 2, stream),
                             one_hot(n, 4),
                             n / 3,
                             n * 0.1,
                             sqrt(n),
                             sin(n),
                             atan2(n, n),
                             where(n > 1, 0.1, 1),
                             mean(n),
                             var(n),
                             softmax(n),
                             logsumexp(n),
                             layer_norm(n),
                             sigmoid(n),
                             logaddexp(n, n),
                             median(n),
                             cov(n),
                             gradient(n),
                             interp(1, n, n),
                             gelu(n),
                             real(make_complex(n, n)),
                             real(n * std::complex(0.0F, 1.0F))}) {
    EXPECT_EQ(each.dtype(), DType::f64) << "number " << number;
    ++number;
  }
  EXPECT_EQ((n / 10 + Tensor::from({0.1}, stream)).to_vector<double>(),
            (std::vector{0.1 + 0.1, 0.2 + 0.1, 0.3 + 0.1}));
  const Tensor z = ones({}, DType::c64, stream);
  EXPECT_EQ((log(z) / sqrt(z) * 0.1).dtype(), DType::c64);
  EXPECT_EQ(zeros({}).dtype(), DType::f32);
}

}  // namespace
}  // namespace clade::test
