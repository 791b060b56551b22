#include <cfloat>
#include <cmath>
#include <numeric>

#include "host_operations.hpp"
#include "streams.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

HostTensor awkward_values(DType dtype) {
  if (is_real(dtype)) {
    std::vector<Real> values{0.0, -0.0, 1,    -1,  2,     3,         0.5,        -0.5,
                             1.5, 2.5,  1e-4, 100, 300.5, HUGE_VALL, -HUGE_VALL, std::nanl("")};
    for (int i = 1; i < 24; ++i)
      values.insert(values.end(), {i * i / 16.0L - 20.5625L, std::sin(i) * i / 5});
    return {dtype, values};
  }
  const Real half = std::ldexp(1.0L, (8 * static_cast<int>(size_of(dtype))) - 1);
  return {dtype, {0, 1, -1, 2, 3, -3, 7, 8, 31, 32, 63, 64, 100, -100, half, half - 1, half + 1}};
}

using Elementwise = OnEachFamily;
CLADE_ON_EACH_FAMILY(Elementwise);

// Every function on every pair of values, evaluated together so that a dtype takes one build.
void check_functions(const Stream& stream, DType dtype) {
  const HostTensor b = awkward_values(dtype);
  const HostTensor a(dtype, {b.shape()[0], b.shape()[0]},
                     [&](const Index& i) { return b.at({i[0]}); });
  const Tensor x = a.upload(stream);
  const Tensor y = b.upload(stream);
  std::vector<const Function*> chosen;
  std::vector<Tensor> results;
  for (const Function& function : functions()) {
    if (!function.takes(dtype)) continue;
    chosen.push_back(&function);
    results.push_back(function.on_device(x, y));
  }
  eval(results);
  for (std::size_t i = 0; i < results.size(); ++i) {
    EXPECT_TRUE(chosen[i]->apply(a, b).matches(results[i])) << chosen[i]->name;
  }
}

std::vector<DType> testable_dtypes() {
  std::vector dtypes(plain_dtypes.begin(), plain_dtypes.end());
  if (!can_test(Feature::fp64)) std::erase(dtypes, DType::f64);
  return dtypes;
}

TEST_P(Elementwise, EveryFunctionOnEveryDtype) {
  for (const DType dtype : testable_dtypes()) check_functions(stream(), dtype);
}

CLADE_LABELS(each_runtime);
TEST_P(Elementwise, EveryConversion) {
  std::vector<HostTensor> expected;
  std::vector<Tensor> results;
  const std::vector<DType> dtypes = testable_dtypes();
  for (const DType from : dtypes) {
    const HostTensor values = awkward_values(from);
    const Tensor x = values.upload(stream());
    for (const DType to : dtypes) {
      expected.push_back(host_cast(values, to));
      results.push_back(x.astype(to));
    }
  }
  eval(results);
  for (std::size_t i = 0; i < results.size(); ++i) {
    EXPECT_TRUE(expected[i].matches(results[i])) << "from " << to_string(dtypes[i / dtypes.size()]);
  }
}

CLADE_LABELS(each_runtime);
TEST_P(Elementwise, ExpAndTanhAreAccurateOverTheirWholeRange) {
  std::vector<Real> values;
  for (int i = -110'000; i < 90'000; i += 3) values.push_back(i / 1000.0L);
  for (int i = -1200; i < 40; ++i) values.push_back(std::exp2(i / 10.0L));
  const HostTensor x(DType::f32, values);
  const Tensor tensor = x.upload(stream());
  for (const char* name : {"exp", "tanh"}) {
    const Function& function = named(functions(), name);
    EXPECT_TRUE(function.apply(x, x).matches(function.on_device(tensor, tensor))) << name;
  }
}

template <class T>
void check_neighbours(const Stream& stream, std::uint16_t infinity) {
  std::vector<T> values;
  for (std::uint16_t bits = 0; bits <= infinity; ++bits) values.push_back(T::from_bits(bits));
  const Tensor x = Tensor::from(values, stream);
  const std::vector<T> above = nextafter(x, INFINITY).to_vector<T>();
  const std::vector<T> below = nextafter(x, -INFINITY).to_vector<T>();
  for (std::uint16_t bits = 0; bits <= infinity; ++bits) {
    ASSERT_EQ(above[bits].bits(), std::min<int>(bits + 1, infinity));
    ASSERT_EQ(below[bits].bits(), bits == 0 ? 0x8001 : bits - 1);
  }
}

TEST(Numerics, NextafterStepsByOneUnit) {
  check_neighbours<Half>(default_stream(), 0x7c00);
  check_neighbours<BFloat16>(default_stream(), 0x7f80);
  EXPECT_EQ(nextafter(full({}, 1.0F), 2).item<float>(), 1 + FLT_EPSILON);
}

TEST(Numerics, DoublesRoundToHalfOnlyOnce) {
  const std::vector values{1 + 0x1p-11 + 0x1p-40, 1 + 0x1p-11, -(1 + 0x3p-11 - 0x1p-40)};
  EXPECT_THAT(Tensor::from(values).astype(DType::f16).to_vector<double>(),
              testing::ElementsAre(1 + 0x1p-10, 1, -(1 + 0x1p-10)));
}

CLADE_LABELS(each_runtime);
TEST(Numerics, DivisionOfExactMultiplesIsExact) {
  const Tensor n = arange(1, 2000).astype(DType::f32);
  EXPECT_TRUE(all((n * 49).eval() / n == 49).item<bool>());
}

TEST(Numerics, IntegerQuotientsAreExactWhereADoubleWouldRoundUp) {
  std::vector<std::int64_t> dividends;
  std::vector<std::int64_t> divisors;
  // Whole vectors hold numbers of one size, each of them one short of a multiple.
  for (int bits = 48; bits < 63; ++bits) {
    for (std::int64_t divisor = 3; divisor < 35; divisor += 2) {
      dividends.push_back((((std::int64_t{1} << bits) - 1) / divisor * divisor) - 1);
      divisors.push_back(divisor);
    }
  }
  const auto quotients =
      floor_divide(Tensor::from(dividends), Tensor::from(divisors)).to_vector<std::int64_t>();
  for (std::size_t i = 0; i < dividends.size(); ++i) {
    ASSERT_EQ(quotients[i], dividends[i] / divisors[i]) << dividends[i] << " / " << divisors[i];
  }
}

TEST_P(Elementwise, DivisionByOneNumberIsCorrectlyRounded) {
  std::vector<float> values = (random_normal({4000}, 1, stream()) * 1000).to_vector<float>();
  values.insert(values.end(), {0.0F, -0.0F, INFINITY, FLT_MAX});
  const Tensor x = Tensor::from(values, stream());
  for (const float divisor : {3.0F, -0.1F, 49.0F, 1.9999999F, 1e30F, 1e-30F, 0.0F}) {
    const std::vector<float> quotients = (x / divisor).to_vector<float>();
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (values[i] == 0 && divisor == 0) continue;
      ASSERT_EQ(quotients[i], values[i] / divisor) << values[i] << " / " << divisor;
      ASSERT_EQ(std::signbit(quotients[i]), std::signbit(values[i] / divisor));
    }
  }
}

CLADE_LABELS(each_runtime);
TEST_P(Elementwise, EveryHalfIsDividedByOneNumberAsByMany) {
  std::vector<std::uint16_t> bits(65536);
  std::iota(bits.begin(), bits.end(), 0);
  const Tensor x =
      Tensor::from_bytes(std::as_bytes(std::span(bits)), DType::f16, {65536}, stream());
  for (const float divisor :
       {8.0F, 3.0F, -0.1F, 11.313708F, 70000.0F, 1e-39F, 3e38F, 0.0F, INFINITY}) {
    const Tensor divisors = Tensor::from(std::vector(bits.size(), divisor), stream());
    const Tensor by_one = x / divisor;
    const Tensor by_many = (x.astype(DType::f32) / divisors).astype(DType::f16);
    const Tensor agree = where(isnan(by_many), isnan(by_one),
                               by_one == by_many && signbit(by_one) == signbit(by_many));
    EXPECT_EQ(sum(!agree).item<int>(), 0) << divisor;
  }
}

TEST_P(Elementwise, QuotientsAreCorrectlyRoundedWhereTheDeviceCan) {
  if (!contains(stream().device().info<DeviceInfo::single_fp_config>(),
                DeviceFpConfig::correctly_rounded_divide_sqrt))
    GTEST_SKIP() << "this device does not promise it";
  // Most vectors have moderate numbers alone, and some have extreme ones among them.
  const auto numbers = [](std::uint64_t seed) {
    const Tensor powers = random_normal({200'000}, seed, stream()) * 14;
    return (random_normal({200'000}, seed + 1, stream()) * exp(powers)).eval();
  };
  const Tensor a = numbers(1);
  const Tensor b = numbers(3);
  std::vector<float> expected = a.to_vector<float>();
  std::ranges::transform(expected, b.to_vector<float>(), expected.begin(), std::divides());
  const std::vector<float> found = (a / b).to_vector<float>();
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (std::isnormal(expected[i])) {
      ASSERT_EQ(found[i], expected[i]) << i;
    }
  }
}

TEST(Numerics, ScalarsNeverWidenWithinAKind) {
  const auto of = [](DType dtype) { return zeros({2}, dtype); };
  EXPECT_EQ((of(DType::f32) * 2.0).dtype(), DType::f32);
  EXPECT_EQ((1.5 + of(DType::f16)).dtype(), DType::f16);
  EXPECT_EQ((of(DType::u8) + std::int64_t{1}).dtype(), DType::u8);
  EXPECT_EQ((of(DType::i64) * 0.5).dtype(), DType::f32);
  EXPECT_EQ((of(DType::boolean) + 1).dtype(), DType::i64);
  EXPECT_EQ((of(DType::i32) / of(DType::i64)).dtype(), DType::f32);
  EXPECT_EQ((of(DType::i64) + of(DType::f16)).dtype(), DType::f16);
  EXPECT_EQ(sqrt(of(DType::u8)).dtype(), DType::f32);
  EXPECT_EQ(where(of(DType::boolean), 1.0, 2).dtype(), DType::f32);
}

TEST(Numerics, AScalarBeyondTheDtypeIsRefusedButCompares) {
  const Tensor bytes = Tensor::from(std::vector<std::uint8_t>{0, 255});
  EXPECT_THAT([&] { return bytes + 300; }, throws<ArgumentError>("add", "300", "u8"));
  EXPECT_EQ(to_string(join({bytes<300, bytes> - 1, 256 == bytes, -1 >= bytes}, 0)),
            "[[true,true],[true,true],[false,false],[false,false]]");
  EXPECT_THAT((bytes / 510).to_vector<float>(), testing::ElementsAre(0, 0.5));
}

TEST(Operators, MatchTheirFunctions) {
  const Tensor a = Tensor::from({-7, 6});
  Tensor b = a;
  ((b += 1) *= 3) %= 4;
  EXPECT_EQ(
      to_string(join({a - 1,          2 * a,       a % 4,        a & 3, a | 8,  a ^ 1,
                      a << 1,         a >> 1,      -a,           +a,    ~a,     b,
                      a != 6,         a <= -7,     a >= 6,       !a,    a && 0, a || 0,
                      clip(a, -1, 2), positive(a), zeros_like(a)},
                     0)),
      "[[-8,5],[-14,12],[1,2],[1,2],[-7,14],[-8,7],[-14,12],[-4,3],[7,-6],[-7,6],[6,-7],[2,1],"
      "[1,0],[1,0],[0,1],[0,0],[0,0],[1,1],[-1,2],[-7,6],[0,0]]");
}

TEST(Operators, MistakesAreNamedWhenTheGraphIsBuilt) {
  EXPECT_THAT([] { return zeros({2, 3}) * zeros({4}); },
              throws<ShapeError>("multiply", "[2,3]", "[4]"));
  EXPECT_THAT([] { return zeros({2}) & zeros({2}); }, throws<ArgumentError>("bitwise_and", "f32"));
  EXPECT_THAT([] { return Tensor() + 1; }, throws<ArgumentError>("Tensor", "empty"));
  EXPECT_THAT([] { return zeros({2}) + zeros({2}, stream_of(compiler::Family::cpu)); },
              throws<ArgumentError>("add", "different streams", "to(stream)"));
}

}  // namespace
}  // namespace clade::test
