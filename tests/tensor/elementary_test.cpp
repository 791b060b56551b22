// The functions for which tensors do not rely on the driver, against the bounds that the code
// states.

#include "host_operations.hpp"
#include "streams.hpp"

#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

namespace clade {
namespace {

// Floats of every exponent and both signs, and those that need a case of their own.
std::vector<float> floats_of_all_sizes() {
  std::vector<float> values{0.0F,     -0.0F,     1.0F,
                            INFINITY, -INFINITY, std::numeric_limits<float>::max()};
  for (std::uint64_t bits = 1; bits <= UINT32_MAX; bits += 4099) {
    values.push_back(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
  }
  // Here a sine or a cosine is all but lost to cancellation.
  for (int quarters = 1; quarters < 700'000; quarters += 1 + (quarters / 4096)) {
    values.push_back(static_cast<float>(quarters * std::numbers::pi / 2));
  }
  return values;
}

void expect_within(double units, const Tensor& found, double (*exact)(double)) {
  const std::vector<float> results = found.to_vector<float>();
  const bool has_subnormals = test::can_test_subnormals();
  auto result = results.begin();
  for (const float value : floats_of_all_sizes()) {
    const double expected = exact(value);
    const float nearest = std::fabs(static_cast<float>(expected));
    if (!has_subnormals &&
        (std::fpclassify(value) == FP_SUBNORMAL || std::fpclassify(nearest) == FP_SUBNORMAL)) {
      ++result;
      continue;
    }
    const bool is_right =
        std::isfinite(nearest)
            ? std::fabs(*result - expected) <= units * (std::nextafter(nearest, INFINITY) - nearest)
            : std::isnan(expected) == std::isnan(*result) && !(std::fabs(*result) < INFINITY);
    ASSERT_TRUE(is_right &&
                (std::isnan(expected) || std::signbit(*result) == std::signbit(expected)))
        << "at " << value << ": " << *result << ", not " << expected;
    ++result;
  }
}

TEST(ElementaryFunctions, KeepTheirErrorBounds) {
  const Tensor x = Tensor::from(floats_of_all_sizes());
  const Device device = x.stream().device();
  const bool is_cpu = device.is_cpu();
  const bool is_ours = is_cpu || device.supports("cl_nv_device_attribute_query");
  expect_within(is_ours ? 0.5 : 3, sqrt(x), std::sqrt);
  expect_within(is_cpu ? 2 : 3, exp(x), std::exp);
  expect_within(is_cpu ? 3 : 5, tanh(x), std::tanh);
  expect_within(is_ours ? 2 : 3, log(x), std::log);
  expect_within(is_ours ? 7 : 16, erf(x), std::erf);
  expect_within(4, sin(x), std::sin);
  expect_within(4, cos(x), std::cos);
  expect_within(5, tan(x), std::tan);
  const double power_units = is_cpu ? 1 : 16;
  expect_within(power_units, pow(x, 1.5), [](double a) { return std::pow(a, 1.5); });
  expect_within(power_units, pow(x, -7), [](double a) { return std::pow(a, -7); });
  expect_within(power_units, pow(x, 4000), [](double a) { return std::pow(a, 4000); });
  expect_within(power_units, pow(0.999F, x), [](double b) { return std::pow(double{0.999F}, b); });
  EXPECT_EQ(max(where(isnan(x), 0, abs(erf(x)))).item<float>(), 1);
}

TEST(ElementaryFunctions, PowersOfDoublesKeepTheirErrorBound) {
  CLADE_SKIP_WITHOUT(Feature::fp64);
  std::vector<double> bases;
  std::vector<double> exponents;
  // The results go up to both ends of the normal numbers.
  for (int i = 1; i < 20'000; ++i) {
    bases.push_back(std::exp(std::sin(i) * (i % 2 == 0 ? 700 : 0.4)));
    exponents.push_back(708 * std::cos(7.0 * i) / std::log(bases.back()));
  }
  const std::size_t inexact = bases.size();
  for (int i = 0; i < 21 * 16; ++i) {
    bases.push_back((i % 21) - 10);
    exponents.push_back(i % 16);
  }
  const Tensor powers = pow(Tensor::from(bases), Tensor::from(exponents));
  const std::vector<double> found = powers.to_vector<double>();
  const bool is_cpu = powers.stream().device().is_cpu();
  for (std::size_t i = 0; i < found.size(); ++i) {
    const long double exact = std::pow(static_cast<long double>(bases[i]), exponents[i]);
    const double units = !is_cpu ? 16 : i < inexact ? 1 : 0;
    ASSERT_LE(std::fabs(found[i] - exact), units * std::fabs(exact) * 0x1p-52)
        << bases[i] << " to the power " << exponents[i];
  }
}

TEST(ElementaryFunctions, OfDoubleAnglesKeepTheirErrorBounds) {
  CLADE_SKIP_WITHOUT(Feature::fp64);
  std::vector<long double> angles;
  for (int quarters = 1; quarters < 700'000; quarters += 1 + (quarters / 4096)) {
    const long double angle = quarters * std::numbers::pi_v<long double> / 2;
    angles.insert(angles.end(), {angle, angle * 0.7777L, -1 / angle, std::sqrt(angle)});
  }
  const test::HostTensor x(DType::f64, angles);
  const Tensor tensor = x.upload(default_stream());
  for (const char* name : {"sin", "cos", "tan"}) {
    const test::Function& function = named(test::functions(), name);
    EXPECT_TRUE(function.apply(x, x).matches(function.on_device(tensor, tensor))) << name;
  }
}

TEST(BroadcastWork, IsSharedAmongRowsOnAGpu) {
  const Stream stream = test::stream_for([](compiler::Target& target) {
    target.family = compiler::Family::gpu;
    target.device_width = 1;
  });
  for (const std::int64_t columns : {256, 255}) {
    const Tensor x = random_uniform({263, columns}, 1, DType::f32, stream).eval();
    const Tensor row = random_uniform({columns}, 2, DType::f32, stream).eval();
    const Tensor result = tanh(x + exp(row)) * log(x + 1);
    EXPECT_NE(explain(result).find("32 elements for each"), std::string::npos) << explain(result);
    const std::vector<float> found = result.to_vector<float>();
    const std::vector<float> xs = x.to_vector<float>();
    const std::vector<float> shifts = row.to_vector<float>();
    for (std::size_t i = 0; i < found.size(); ++i) {
      ASSERT_NEAR(found[i], std::tanh(xs[i] + std::exp(shifts[i % columns])) * std::log(xs[i] + 1),
                  1e-6)
          << i;
    }
  }
}

}  // namespace
}  // namespace clade
