// No operand is rounded to the result's dtype first, and what cannot be held throws.

#include <clade/ops.hpp>

#include <fmt/format.h>

#include <cfloat>
#include <cmath>
#include <complex>
#include <numeric>

#include "host_operations.hpp"
#include "streams.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::FloatNear;

constexpr std::int64_t seconds = 1'700'000'000;
constexpr std::int64_t nanoseconds = seconds * 1'000'000'000;

// Uploaded, so that nothing is known of their size.
Tensor timestamps(std::int64_t first, const Stream& stream) {
  std::vector<std::int64_t> values(600);
  std::iota(values.begin(), values.end(), first);
  return Tensor::from(values, stream);
}

std::vector<float> counting_floats(std::size_t count, float first) {
  std::vector<float> values(count);
  std::iota(values.begin(), values.end(), first);
  return values;
}

// Values at which one dtype runs out of digits or of range, and their neighbours.
HostTensor values_at_limits(DType dtype) {
  std::vector<Real> values{0, 1, -1};
  for (const int bits : {11, 24, 31, 32, 53, 63, 64}) {
    const Real limit = std::ldexp(1.0L, bits);
    values.insert(values.end(), {limit - 1, limit, -limit});
    if (bits < 64) values.insert(values.end(), {limit + 1, -limit - 1});
  }
  if (is_real(dtype))
    values.insert(values.end(), {0.5, -0.5, HUGE_VALL, -HUGE_VALL, std::nanl("")});
  return {dtype, values};
}

class MixedDtypes : public testing::TestWithParam<bool> {
 protected:
  void SetUp() override {
    if (has_doubles()) {
      CLADE_SKIP_WITHOUT(Feature::fp64);
    }
  }
  static bool has_doubles() { return GetParam(); }
  static const Stream& stream() {
    return has_doubles() ? default_stream() : stream_without_doubles();
  }

  static std::vector<std::pair<DType, DType>> pairs() {
    using enum DType;
    std::vector<std::pair<DType, DType>> all{
        {i32, f32}, {f32, i64}, {u64, f32}, {i32, f16}, {i64, u64}};
    if (has_doubles()) all.emplace_back(i64, f64);
    return all;
  }
};
INSTANTIATE_TEST_SUITE_P(, MixedDtypes, testing::Bool(), [](const auto& each) {
  return each.param ? "WithDoubles" : "WithoutDoubles";
});

TEST_P(MixedDtypes, TimestampsKeepTheirDigits) {
  const Tensor t = timestamps(seconds, stream());
  const Tensor ns = timestamps(nanoseconds, stream());
  EXPECT_EQ((t - 1.7e9).to_vector<float>(), counting_floats(600, 0));
  EXPECT_EQ((ns - 1.7e18).to_vector<float>(), counting_floats(600, 0));
  EXPECT_EQ((-(1.7e9 + 0.25 - t)).to_vector<float>(), counting_floats(600, -0.25F));
  EXPECT_EQ((t % 1e9 - 7e8).to_vector<float>().front(), 0);
  EXPECT_EQ((ns % 1e9).to_vector<float>(), counting_floats(600, 0));
  EXPECT_THAT(join({stddev(t), stddev(ns)}).to_vector<float>(), Each(FloatNear(173.2048F, 1e-3F)));
  EXPECT_NEAR(softmax(t).to_vector<float>().back(), 1 - std::exp(-1.0), 1e-6);
  EXPECT_NEAR(layer_norm(ns).to_vector<float>().back(), 299.5 / 173.2048, 1e-5);
  EXPECT_EQ(mean(Tensor::from({16'777'217, -16'777'216}, stream())).item<float>(), 0.5F);
  EXPECT_EQ(sum(isclose(t, 1.7e9 + 100, 0, 2.5)).item<int>(), 5);
}

TEST_P(MixedDtypes, TimestampsAreCountedAndFoundExactly) {
  const Tensor t = timestamps(seconds, stream());
  EXPECT_THAT(histogram(t, 10, 1.7e9, 1.7e9 + 600).to_vector<int>(), Each(60));
  EXPECT_THAT(histogram(t, 4, 1.7e9 + 0.5, 1.7e9 + 2.5).to_vector<int>(), ElementsAre(0, 1, 0, 1));
  EXPECT_EQ(searchsorted(t, 1.7e9 + 100).item<int>(), 100);
  EXPECT_EQ(searchsorted(t, 1.7e9 + 100, Side::right).item<int>(), 101);
  EXPECT_EQ(searchsorted(t, 1.7e9 + 100.5).item<int>(), 101);
  EXPECT_EQ(searchsorted(t, NAN).item<int>(), 600);
  EXPECT_EQ(searchsorted(t, -1e300, Side::right).item<int>(), 0);
  const Tensor bytes = Tensor::from(std::vector<std::uint8_t>{0, 100, 255}, stream());
  EXPECT_THAT(histogram(bytes, 4, -200, 600).to_vector<int>(), ElementsAre(0, 2, 1, 0));
  EXPECT_THAT(histogram(bytes, 2, -9, -1).to_vector<int>(), Each(0));
}

TEST_P(MixedDtypes, ComparisonsAreExact) {
  EXPECT_TRUE((Tensor::from({100'000'001}, stream()) > 1e8).item<bool>());
  for (const auto& [first, second] : pairs()) {
    const HostTensor b = values_at_limits(second);
    const HostTensor a = values_at_limits(first).reshaped({values_at_limits(first).shape()[0], 1});
    const Tensor x = a.upload(stream());
    const Tensor y = b.upload(stream());
    const std::array names{"less", "less_equal", "equal", "not_equal", "greater", "greater_equal"};
    std::vector<Tensor> results;
    results.reserve(names.size());
    for (const char* name : names) results.push_back(named(functions(), name).on_device(x, y));
    eval(results);
    for (std::size_t i = 0; i < names.size(); ++i) {
      EXPECT_TRUE(named(functions(), names[i]).apply(a, b).matches(results[i]))
          << names[i] << " of " << first << " and " << second;
    }
  }
}

TEST_P(MixedDtypes, SumsAreRoundedAsResults) {
  for (const auto& [first, second] : pairs()) {
    if (!is_real(first) && !is_real(second) && !has_doubles()) continue;  // The result is f64.
    const HostTensor b = values_at_limits(second);
    const HostTensor a = values_at_limits(first).reshaped({values_at_limits(first).shape()[0], 1});
    const Tensor difference = a.upload(stream()) - b.upload(stream());
    const HostTensor expected(difference.dtype(), {a.shape()[0], b.shape()[0]},
                              [&](const Index& i) {
                                return settle({a.at(i).value - b.at(i).value}, difference.dtype());
                              });
    EXPECT_TRUE(expected.matches(difference)) << first << " and " << second;
  }
}

TEST_P(MixedDtypes, SearchesAndCountsAreExact) {
  for (const auto& [first, second] : pairs()) {
    std::vector<Real> ascending;
    const HostTensor unsorted = values_at_limits(first);
    for (const Number& each : unsorted.elements()) ascending.push_back(each.value);
    std::erase_if(ascending, [](Real value) { return std::isnan(value); });
    std::ranges::sort(ascending);
    const HostTensor keys = values_at_limits(second);
    std::vector<int> left;
    std::vector<int> right;
    std::vector<int> counts(ascending.size() - 1);
    for (const Number& key : keys.elements()) {
      const auto count = [&](auto is_before) {
        return static_cast<int>(std::ranges::count_if(ascending, is_before));
      };
      left.push_back(count([&](Real value) { return !(value >= key.value); }));
      right.push_back(count([&](Real value) { return !(value > key.value); }));
      if (key.value >= ascending.front() && key.value <= ascending.back()) {
        ++counts[std::min<std::size_t>(right.back(), counts.size()) - 1];
      }
    }
    SCOPED_TRACE(fmt::format("{} among {}", to_string(second), to_string(first)));
    const Tensor sorted = HostTensor(first, ascending).upload(stream());
    const Tensor x = keys.upload(stream());
    EXPECT_EQ(searchsorted(sorted, x).to_vector<int>(), left);
    EXPECT_EQ(searchsorted(sorted, x, Side::right).to_vector<int>(), right);
    EXPECT_EQ(histogram(x, sorted).to_vector<int>(), counts);
  }
}

TEST_P(MixedDtypes, WhatMagnifiesRoundingIsRightOrThrows) {
  const Tensor odd = Tensor::from({100'000'001}, stream());
  const Tensor tiny = Tensor::from({1e-30}, stream());
  if (has_doubles()) {
    EXPECT_FLOAT_EQ(sin(odd).item<float>(), static_cast<float>(std::sin(100'000'001.0)));
    EXPECT_EQ(pow(-1.0, odd).item<float>(), -1);
    EXPECT_EQ(scatter_add(odd, odd * 0, -1e8, 0).item<float>(), 1);
    EXPECT_EQ((odd % 2.5).item<float>(), 1);
    EXPECT_FLOAT_EQ((tiny * 1e50).item<float>(), 1e20F);
  } else {
    EXPECT_THAT([&] { return sin(odd).item<float>(); }, throws<Unsupported>("sin", "100000001"));
    EXPECT_THAT([&] { return tiny * 1e50; }, throws<Unsupported>("multiply", "1e+50"));
    EXPECT_EQ(((odd - 100'000'000) % 2.5).item<float>(), 1);
  }
  EXPECT_EQ((Tensor::from({16'777'216.0}, stream()) - 16'777'217).item<float>(), -1);
}

TEST_P(MixedDtypes, RangesHoldEveryElement) {
  const auto end_of = [](const Tensor& x) { return to_string(x.slice(0, -3, x.size())); };
  EXPECT_EQ(end_of(arange(0, 1e8, DType::i64, stream())), "[99999997,99999998,99999999]");
  EXPECT_EQ(to_string(linspace(20'000'000, 20'000'004, 5, DType::i32, stream())),
            "[20000000,20000001,20000002,20000003,20000004]");
  EXPECT_EQ(to_string(linspace(5, -5, 4, DType::i32, stream())), "[5,1,-2,-5]");
  EXPECT_EQ(to_string(arange(UINT64_MAX - 2, UINT64_MAX, DType::u64, stream())),
            "[18446744073709551613,18446744073709551614]");
  EXPECT_EQ(to_string(arange(0.1, 2, INFINITY, stream())), "[0.1]");
  EXPECT_EQ(to_string(linspace(-3e38, 3e38, 3, stream())), "[-3e+38,0.0,3e+38]");
  EXPECT_THAT([] { return arange(300, DType::u8); }, throws<ArgumentError>("arange", "299", "u8"));
  EXPECT_THAT([] { return arange(0, 2, 0.5, DType::i32); }, throws<ArgumentError>("0.5", "i32"));
  EXPECT_THAT([] { return linspace(0, 1e5, 3, DType::f16); },
              throws<ArgumentError>("linspace", "f16"));
}

TEST_P(MixedDtypes, LongScatteredSumsDoNotStall) {
  const auto total = [](std::int64_t count, float value) {
    return scatter_add(zeros({1}, stream()), zeros({count}, DType::i32, stream()), value, 0)
        .item<float>();
  };
  // Without an instruction for it, a GPU's work-items that meet at one address take turns.
  const bool takes_turns = !has_doubles() && !stream().device().is_cpu();
  const std::int64_t count = takes_turns ? 20'000 : 10'000'000;
  EXPECT_NEAR(total(count, 0.1F) / static_cast<double>(count), 0.1, 1e-7);
  if (!takes_turns) {
    EXPECT_EQ(total(1 << 25, 1), 0x1p25F);
  }
}

TEST(Numbers, PowersOfIntegersAndOfDecimalsHaveEverySpecialCase) {
  CLADE_SKIP_WITHOUT(Feature::fp64);
  const HostTensor reals(DType::f32, {0.0, -0.0, 1, -1, 0.5, -0.5, 2, -3, 1.0000001L, HUGE_VALL,
                                      -HUGE_VALL, std::nanl("")});
  const HostTensor integers =
      HostTensor(DType::i32, {0, 1, -1, 2, 3, -3, 100, 16'777'217}).reshaped({8, 1});
  const auto powers = [](const HostTensor& a, const HostTensor& b) {
    return HostTensor(DType::f32, {8, 12}, [&](const Index& i) {
      return settle({std::pow(a.at(i).value, b.at(i).value)}, DType::f32);
    });
  };
  const Tensor x = reals.upload(default_stream());
  const Tensor n = integers.upload(default_stream());
  EXPECT_TRUE(powers(reals, integers).matches(pow(x, n)));
  EXPECT_TRUE(powers(integers, reals).matches(pow(n, x)));
  EXPECT_FLOAT_EQ(pow(1 - 1e-8, Tensor::from({1e8})).item<float>(), std::exp(-1.0F));
}

TEST(Numbers, GiveTheSameBitsWhetherOrNotTheirSizeIsKnown) {
  const auto formula = [](const Tensor& k) {
    return join({sin(k), k * 0.1, pow(1.001F, k), k + 0.5});
  };
  const Tensor known = arange(1000);
  EXPECT_TRUE(
      all(formula(known) == formula(Tensor::from(known.to_vector<std::int64_t>()))).item<bool>());
}

TEST(Numbers, AreNotRoundedToHalfFirst) {
  const Tensor x = Tensor::from({0.0, 0.5, 60'000.0}).astype(DType::f16).eval();
  EXPECT_THAT((x.slice(0, 0, 2) * 100'000).to_vector<float>(), ElementsAre(0, 49'984));
  EXPECT_NEAR((x / 70'000).to_vector<float>()[2], 0.857, 5e-4);
  EXPECT_NEAR((x * 1e-9).to_vector<float>()[2], 6e-5, 1e-7);
  EXPECT_EQ((x / Tensor::from({70'000})).dtype(), DType::f16);
  EXPECT_NEAR((x / Tensor::from({70'000})).to_vector<float>()[2], 0.857, 5e-4);
  EXPECT_EQ(matmul(Tensor::from({7, 100'000, 0}), x).item<float>(), 49'984);
  EXPECT_EQ(ElementFunction({"a", "b"}, "a * b")(x, 1e5).to_vector<float>()[1], 49'984);
}

TEST(Numbers, CompareExactlyButADecimalMeansTheElementThatPrintsSo) {
  const Tensor x = Tensor::from({0.1, 1.0, 16'777'216.0, double{INFINITY}});
  EXPECT_EQ(to_string(join({x == 0.1, x < 1.00000001, x == 16'777'217, x > 1e300, x <= 16'777'217.0,
                            x != NAN},
                           0)
                          .astype(DType::i32)),
            "[[1,0,0,0],[1,1,0,0],[0,0,0,0],[0,0,0,1],[1,1,1,0],[1,1,1,1]]");
  EXPECT_THAT(histogram(Tensor::from({0.1, 0.3, 0.7, 0.9}), 4, 0.1, 0.9).to_vector<int>(),
              ElementsAre(1, 1, 0, 2));
}

TEST(Narrowing, ANumberThatCannotBeHeldThrowsAtOnce) {
  const Tensor integers = Tensor::from({1, 2});
  const Tensor halves = ones({2}, DType::f16);
  EXPECT_THAT([] { return Tensor::from({1e300}); }, throws<ArgumentError>("1e+300", "f32"));
  EXPECT_THAT([] { return full({}, 1e300); }, throws<ArgumentError>("full", "1e+300"));
  EXPECT_THAT([&] { return integers.pad(1, 1, 0.5); }, throws<ArgumentError>("pad", "0.5", "i32"));
  EXPECT_THAT([&] { return integers.translate(1, NAN); }, throws<ArgumentError>("nan", "i32"));
  EXPECT_THAT([&] { return integers.with_slice(0, 0, 1, 5e9); },
              throws<ArgumentError>("5000000000"));
  EXPECT_THAT([&] { return where(halves > 0, halves, -1e9); },
              throws<ArgumentError>("where", "f16"));
  EXPECT_THAT([] { return full({}, std::complex(1.0F, 2.0F), DType::f32); },
              throws<ArgumentError>("1.0+2.0j", "f32"));
  EXPECT_EQ(to_string(integers.pad(1, 0, 7.0)), "[7,1,2]");
}

TEST(Narrowing, AnElementThatCannotBeHeldThrowsWhenRead) {
  const Tensor bytes = zeros({2}, DType::u8);
  const auto patched = [&](const Tensor& patch) {
    return to_string(bytes.with_slice(0, 0, 1, patch));
  };
  EXPECT_EQ(patched(Tensor::from({255})), "[255,0]");
  EXPECT_THAT([&] { return patched(Tensor::from({300})); },
              throws<ArgumentError>("with_slice", "300", "u8"));
  EXPECT_THAT([&] { return patched(Tensor::from({-1})); }, throws<ArgumentError>("-1", "u8"));
  EXPECT_THAT([&] { return patched(Tensor::from({0.5})); }, throws<ArgumentError>("0.5", "u8"));
  const Tensor large = Tensor::from({100'000});
  EXPECT_THAT([&] { return to_string(concatenate({large, ones({1}, DType::f16)})); },
              throws<ArgumentError>("concatenate", "100000", "f16"));
  EXPECT_EQ(where(large < 0, large, ones({1}, DType::f16)).item<float>(), 1);
  const ElementFunction greater_byte({"a", "b"}, "max(a, b)", DType::u8);
  EXPECT_THAT([&] { return reduce(Tensor::from({300, 2}), greater_byte, 0).item<int>(); },
              throws<ArgumentError>("reduce", "300"));
  EXPECT_THAT([&] { return pow(large, -1).item<int>(); }, throws<ArgumentError>("pow", "-1"));
}

TEST(Narrowing, ReadingConvertsOnlyWhatFits) {
  const Tensor large = full({}, std::int64_t{5'000'000'000});
  EXPECT_THAT([&] { return large.item<int>(); }, throws<ArgumentError>("5000000000", "i32"));
  EXPECT_EQ(large.astype(DType::i32).item<int>(), 705'032'704);
  EXPECT_THAT([] { return full({}, 2.5).item<int>(); }, throws<ArgumentError>("2.5", "astype"));
  EXPECT_THAT([] { return full({}, 1e300, DType::f64).item<float>(); },
              throws<ArgumentError>("1e+300"));
  // These convert on the device.
  const Tensor many = large.broadcast({5000}).eval();
  EXPECT_THAT([&] { return many.to_vector<int>(); }, throws<ArgumentError>("5000000000", "i32"));
  EXPECT_THAT([&] { return many.to_vector_async<int>().get(); },
              throws<ArgumentError>("5000000000"));
  EXPECT_THAT([&] { return many.to_buffer<int>(); }, throws<ArgumentError>("5000000000"));
  EXPECT_THAT(many.to_vector<double>(), Each(5e9));
}

TEST(Narrowing, DoublesDoNotBecomeComplexFloats) {
  const Tensor doubles = ones({2}, DType::f64);
  EXPECT_EQ(make_complex(doubles, doubles).dtype(), DType::c128);
  EXPECT_EQ((doubles * ones({2}, DType::c64)).dtype(), DType::c128);
  EXPECT_EQ((doubles + std::complex(0.0F, 1.0F)).dtype(), DType::c128);
}

TEST(Edges, VarianceWithoutDegreesOfFreedomIsNan) {
  const Tensor x = Tensor::from({1.0, 2.0});
  EXPECT_EQ(to_string(join({var(x, false, 1), var(x, false, 2), stddev(x, false, 3)})),
            "[0.5,nan,nan]");
}

TEST(Edges, RunningSumsOfIntegersDoNotWrap) {
  const Tensor x = Tensor::from({1 << 30, 1 << 30, 1 << 30});
  EXPECT_EQ(to_string(cumsum(x)), "[1073741824,2147483648,3221225472]");
  EXPECT_EQ(scan(x, ReduceOp::sum, 0).dtype(), DType::i32);
}

TEST(Edges, TrueIsAnyByteButZero) {
  const std::array<std::uint8_t, 4> bytes{0, 255, 2, 1};
  const Tensor flags = Tensor::from_bytes(std::as_bytes(std::span(bytes)), DType::boolean, {4});
  EXPECT_EQ(to_string(cumsum(flags)), "[0,1,2,3]");
  EXPECT_EQ(to_string(argsort(flags)), "[0,1,2,3]");
  std::array<std::uint8_t, 4> read{};
  flags.read_bytes_into(std::as_writable_bytes(std::span(read)), DType::boolean);
  EXPECT_THAT(read, ElementsAre(0, 1, 1, 1));

  const Stream& stream = default_stream();
  const Buffer<bool> buffer = Buffer<std::uint8_t>(stream.context(), bytes).reinterpret<bool>();
  EXPECT_EQ(to_string(cumsum(Tensor::from(buffer))), "[0,1,2,3]");
  const Buffer<std::int64_t> found(stream.context(), 4);
  ops::scan(stream, buffer, found);
  EXPECT_THAT(stream.queue().read(found), ElementsAre(0, 1, 2, 3));
  ops::argsort(stream, buffer, found);
  EXPECT_THAT(stream.queue().read(found), ElementsAre(0, 1, 2, 3));
}

TEST(Edges, HistogramEdgesMustAscend) {
  const Tensor counts = histogram(Tensor::from({1.0}), Tensor::from({0.0, 3.0, 2.0}));
  EXPECT_THAT([&] { return to_string(counts); },
              throws<ArgumentError>("histogram", "ascend", "2.0"));
}

// `a.slice(0, 0, 1) = b` would change nothing.
static_assert(!std::is_assignable_v<Tensor, const Tensor&> &&
              !std::is_assignable_v<Tensor, Tensor>);
static_assert(std::is_nothrow_assignable_v<Tensor&, Tensor> && std::is_copy_assignable_v<Tensor>);

}  // namespace
}  // namespace clade::test
