#include <cmath>
#include <random>

#include "host_operations.hpp"
#include "ops/executor.hpp"
#include "streams.hpp"
#include "support/errors.hpp"
#include "support/group_watch.hpp"

namespace clade::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pointwise;

HostTensor noise(DType dtype, const Index& shape) {
  std::mt19937 engine(shape.back());
  return {dtype, shape, [&](const Index&) {
            const auto value = static_cast<Real>(engine() % 4001) - 1000;
            return settle({is_real(dtype) ? value / 512 : value}, dtype);
          }};
}

// The exact elements of a result, row by row, where `x` is a matrix and rows lie along `axis`.
std::vector<double> by_rows(const HostTensor& x, std::int64_t axis, double (*first)(double),
                            double (*finish)(double x, double mean, double mean_of_first)) {
  const auto average = [&](double (*of)(double)) {
    return x.reduced({axis}, DType::f64, [&](const std::vector<Number>& row) {
      Real total = 0;
      for (const Number& each : row) total += of(static_cast<double>(each.value));
      return Number{total / static_cast<Real>(row.size())};
    });
  };
  const HostTensor means = average([](double value) { return value; });
  const HostTensor firsts = average(first);
  const HostTensor exact(DType::f64, x.shape(), [&](const Index& i) {
    return Number{finish(static_cast<double>(x.at(i).value), static_cast<double>(means.at(i).value),
                         static_cast<double>(firsts.at(i).value))};
  });
  std::vector<double> result;
  for (const Number& each : exact.elements()) result.push_back(static_cast<double>(each.value));
  return result;
}

void check_normalisations(const Stream& stream, const Index& shape, std::int64_t axis) {
  SCOPED_TRACE(to_string(Shape(shape)) + " along " + std::to_string(axis));
  const HostTensor host = noise(DType::f32, shape);
  const Tensor x = host.upload(stream);
  const Tensor scaled_softmax = softmax(x, axis) * shape[axis];
  const Tensor normal = layer_norm(x, axis, 0.25);
  eval(scaled_softmax, normal);
  EXPECT_THAT(scaled_softmax.to_vector<double>(),
              Pointwise(DoubleNear(2e-5), by_rows(
                                              host, axis, [](double v) { return std::exp(v); },
                                              [](double v, double, double mean_exp) {
                                                return std::exp(v) / mean_exp;
                                              })));
  EXPECT_THAT(normal.to_vector<double>(),
              Pointwise(DoubleNear(2e-5), by_rows(
                                              host, axis, [](double v) { return v * v; },
                                              [](double v, double mean, double squares) {
                                                return (v - mean) /
                                                       std::sqrt(squares - mean * mean + 0.25);
                                              })));
}

void check_reductions(const Stream& stream, DType dtype, const Index& shape, const Index& axes) {
  const HostTensor host = noise(dtype, shape);
  const Tensor x = host.upload(stream);
  std::vector<Tensor> results;
  for (const Reduction& reduction : reductions()) results.push_back(reduction.on_device(x, axes));
  eval(results);
  for (std::size_t i = 0; i < results.size(); ++i) {
    EXPECT_TRUE(reductions()[i].on_host(host, axes).matches(results[i]))
        << reductions()[i].name << " of " << to_string(x.shape()) << " over "
        << to_string(Axes(axes));
  }
}

using Reductions = OnEachFamily;
CLADE_ON_EACH_FAMILY(Reductions);

TEST_P(Reductions, OverEveryArrangementOfAxes) {
  check_reductions(stream(), DType::f32, {5, 1009}, {1});
  check_reductions(stream(), DType::i16, {300, 36}, {0});
  check_reductions(stream(), DType::f16, {7, 9, 24}, {0, 2});
  check_reductions(stream(), or_narrower(DType::f64), {500, 3}, {1});
  check_reductions(stream(), DType::boolean, {6, 5, 33}, {1});
  check_reductions(stream(), DType::u32, {70'001}, {0});
  check_reductions(stream(), DType::f32, {66'000, 5}, {0});
}

TEST_P(Reductions, NarrowTypesStartFromTheirOwnExtremes) {
  const Tensor x = Tensor::from(std::vector<std::int16_t>{3, 4, 5}, stream());
  const Tensor bytes = x.astype(can_test_8_bit_choices() ? DType::i8 : DType::i16);
  const Tensor results = join(
      {min(x), max(-x), min(bytes), max(-bytes), where(max(x > 100), 1, 0), min(x > 0) == true});
  EXPECT_EQ(to_string(results), "[3,-3,3,-3,0,1]");
}

CLADE_LABELS(exhaustive);
TEST_P(Reductions, NormaliseRowsOfEverySizeClass) {
  for (const std::int64_t length : {2, 21, 128, 1001, 3001, 4100, 20'000, 40'000, 70'000}) {
    check_normalisations(stream(), {length < 2000 ? 37 : 2, length}, 1);
  }
  check_normalisations(stream(), {50, 1100}, 0);
  check_normalisations(stream(), {601, 23}, 0);
  for (const std::int64_t length : {200, 1500, 2100, 66'000}) {
    check_normalisations(stream(), {length, 8}, 0);
  }
}

CLADE_LABELS(small, each_runtime);
TEST_P(Reductions, EveryStrategyIsClean) {
  check_normalisations(stream(), {3, 300}, 1);
  check_normalisations(stream(), {40, 10}, 0);
  const Tensor x = Tensor::from(std::vector<float>(65'540, 0.5F), stream());
  const Tensor centred = x - max(x);
  EXPECT_THAT(explain(centred), testing::HasSubstr("split"));
  EXPECT_THAT(centred.to_vector<float>(), testing::Each(0));
}

// The device's own target for a GPU's kernels, and one without what OpenCL 1.2 lacks.
std::pair<Stream, compiler::Target> gpu_stream(bool is_plain) {
  compiler::Target edited;
  Stream stream = stream_for([&](compiler::Target& target) {
    target.family = compiler::Family::gpu;
    target.device_width = 8;
    if (is_plain) target.fences_device = target.sub_group_shuffles = false;
    edited = target;
  });
  return {std::move(stream), edited};
}

CLADE_LABELS(each_runtime);
TEST(SplitRows, EndInTheirOwnLaunchWhereTheDeviceAllows) {
  for (const bool is_plain : {false, true}) {
    const auto [stream, target] = gpu_stream(is_plain);
    const Tensor x = arange(3 * 100'003, DType::i32, stream).reshape({3, -1}).eval();
    // Each launch must leave its counters ready for the next.
    for (std::int64_t turn = 0; turn < 3; ++turn) {
      const Tensor totals = sum(x + turn, 1);
      EXPECT_EQ(count_launches([&] { totals.eval(); }), target.fences_device ? 1 : 2);
      const auto total = [&](std::int64_t row) {
        return ((row * 100'003) + 50'001 + turn) * 100'003;
      };
      EXPECT_THAT(totals.to_vector<std::int64_t>(),
                  testing::ElementsAre(total(0), total(1), total(2)));
    }
  }
}

TEST(RowsOnAGpu, MayBeLeftWithoutAReduction) {
  const Stream stream = gpu_stream(false).first;
  const Tensor w = full({100}, 2, DType::f32, stream).eval();
  const Tensor x = full({2, 100'000}, 60, DType::f32, stream).eval();
  const Tensor norm = sqrt(sum(w * w));
  const Tensor scaled = x(0, Slice{0, 4096}) / norm;
  eval(norm, scaled);
  EXPECT_THAT(scaled.to_vector<float>(), testing::Each(testing::FloatEq(3)));
  EXPECT_THAT(imag(make_complex(sum(x, 1), norm)).to_vector<float>(),
              testing::ElementsAre(testing::FloatEq(20), testing::FloatEq(20)));
}

CLADE_LABELS(each_runtime);
TEST(SubGroups, CombineRowsOfAnyLength) {
  const auto [stream, target] = gpu_stream(false);
  if (!target.sub_group_shuffles) GTEST_SKIP() << "no shuffles in sub-groups";
  EXPECT_THAT(explain(max(ones({5, 1000}, stream).eval(), 1), ExplainLevel::source),
              testing::HasSubstr("shuffle_xor"));
  for (const std::int64_t length : {36, 2052})
    check_reductions(stream, DType::f32, {5, length}, {1});
}

// Reduces as a GPU would, on a device that gives this answer about its groups.
template <class Answer>
std::size_t largest_group_of_reductions(DeviceInfo query, const Answer& answer) {
  const GroupWatch driver;
  FakeDriver::answer(query, answer);
  const Stream stream{Context(default_device())};
  ops::edit_hardware(stream,
                     [](ops::Hardware& found) { found.target.family = compiler::Family::gpu; });
  check_reductions(stream, DType::i32, {1009}, {0});
  return GroupWatch::largest();
}

TEST(GroupLimit, OneOrFortyEightAreObeyedAndGiveTheSameAnswers) {
  using Sizes = std::array<std::size_t, 3>;
  EXPECT_EQ(largest_group_of_reductions(DeviceInfo::max_work_item_sizes, Sizes{1, 1, 1}), 1U);
  EXPECT_EQ(largest_group_of_reductions(DeviceInfo::max_work_group_size, std::size_t{48}), 32U);
}

TEST_P(Reductions, LongFloatSumsAreAsAccurateAsPairwiseAndRepeatable) {
  const Tensor tenths = full({1 << 24}, 0.1F, stream()).eval();
  const auto total = sum(tenths).item<float>();
  EXPECT_NEAR(total, 0.1F * 0x1p24, 0.1 * 0x1p24 * 3e-7);
  EXPECT_EQ(sum(tenths).item<float>(), total);
  EXPECT_THAT(sum(tenths.reshape({-1, 32}), 0).to_vector<double>(),
              testing::Each(DoubleNear(0.1F * 0x1p19, 0.1 * 0x1p19 * 3e-7)));
  EXPECT_EQ(sum(full({4096}, Half(1), stream())).item<float>(), 4096);
}

TEST_P(Reductions, ANanSpreadsFromWhereverItIs) {
  constexpr std::int64_t length = 150;
  std::vector<float> values(length * length, 1);
  for (std::int64_t i = 0; i < length; ++i) values[i * (length + 1)] = NAN;
  const Tensor x = Tensor::from(values, {length, length}, stream());
  for (const int axis : {0, 1}) {
    const Tensor found =
        isnan(max(x, axis)) && isnan(min(x, axis)) && argmax(x, axis) == arange(length, stream());
    EXPECT_THAT(found.to_vector<bool>(), testing::Each(true));
  }
  EXPECT_TRUE(std::isnan(max(full({9}, NAN, stream())).item<float>()));
  EXPECT_EQ(argmin(Tensor::from({4, 2, 9, 2}, stream())).item<int>(), 1);
  EXPECT_EQ(sum(Tensor::from({1.0F, INFINITY, 2.0F}, stream()).scale({3000})).item<float>(),
            INFINITY);
}

TEST(Statistics, MatchNumPy) {
  const Tensor x = Tensor::from({{1, 2, 6}, {4, 4, 1}});
  const Tensor results = join(
      {mean(x, 1), var(x, 1), stddev(x, 1, false, 1), logsumexp(x, 1), logsumexp(x * 1000, -1)}, 0);
  EXPECT_THAT(results.to_vector<double>(),
              Pointwise(DoubleNear(1e-5), {3.0, 3.0, 14 / 3.0, 2.0, std::sqrt(7.0), std::sqrt(3.0),
                                           6.0247449, 4.7177359, 6000.0, 4000.6931152}));
  EXPECT_EQ(logsumexp(full({3}, -INFINITY)).item<float>(), -INFINITY);
}

CLADE_LABELS(each_runtime);
TEST(Statistics, TakeAllAxesWhenNoneIsNamed) {
  const Tensor x = Tensor::from({{1.0, 2.0, 6.0}, {4.0, 4.0, 1.0}});
  EXPECT_THAT(
      join({prod(x), any(x > 5), any(x > 6), var(x), stddev(x, false, 1)}).to_vector<double>(),
      Pointwise(DoubleNear(1e-5), {192.0, 1.0, 0.0, 10 / 3.0, 2.0}));
}

template <class Argument>
concept MaxTakes = requires(Tensor t, Argument argument) { max(t, argument); };

TEST(ReductionAxes, AreDroppedKeptOrRefused) {
  static_assert(MaxTakes<int> && MaxTakes<std::size_t> && !MaxTakes<float> && !MaxTakes<Tensor>);
  const Tensor x = zeros({2, 3, 4});
  EXPECT_EQ(sum(x).shape(), Shape{});
  EXPECT_EQ(sum(x, keepdims).shape(), Shape(1, 1, 1));
  EXPECT_EQ(sum(x, {}).shape(), x.shape());
  EXPECT_EQ(mean(x, {0, -1}).shape(), Shape{3});
  EXPECT_EQ(argmax(x, 1, keepdims).shape(), Shape(2, 1, 4));
  EXPECT_THAT([&] { return sum(x, 3); }, throws<ShapeError>("sum", "axis 3", "[2,3,4]"));
  EXPECT_THAT([&] { return max(x, {1, -2}); }, throws<ShapeError>("max", "twice"));
}

TEST(EmptyTensors, GiveEmptyResultsOrIdentities) {
  const Tensor x = Tensor::from(std::vector<float>(), {0, 7});
  EXPECT_EQ(count_launches(
                [&] { EXPECT_THAT((x + 1).slice(1, 2, 5).to_vector<float>(), ElementsAre()); }),
            0);
  EXPECT_EQ(sum(x).item<float>(), 0);
  EXPECT_THAT(prod(x, 0).to_vector<int>(), testing::AllOf(testing::SizeIs(7), testing::Each(1)));
  EXPECT_TRUE(std::isnan(mean(x).item<float>()));
  EXPECT_EQ(min(x, 1).shape(), Shape{0});
  EXPECT_EQ(to_string(concatenate({x, ones({1, 7})}, 0).slice(1, 0, 2)), "[[1.0,1.0]]");
  EXPECT_THAT([&] { return min(x); }, throws<ShapeError>("min", "[0,7]", "no elements"));
}

CLADE_LABELS(each_runtime);
TEST(Large, RowsArePrefetchedOnACpuIfMostOfThemIsRead) {
  constexpr std::int64_t rows = 2100;
  constexpr std::int64_t columns = 1001;
  const Stream& stream = stream_of(compiler::Family::cpu);
  const Tensor x = arange(rows * columns, DType::i32, stream).reshape({rows, columns}).eval();
  const auto prefetches = [](const Tensor& input) {
    return explain(sum(input, 1), ExplainLevel::source).find("load_ahead") != std::string::npos;
  };
  EXPECT_TRUE(prefetches(x));
  EXPECT_FALSE(prefetches(x.slice(1, 0, 400)));
  EXPECT_FALSE(prefetches((x.slice(0, 0, 100) + 1).eval()));

  std::vector<std::int64_t> expected(rows);
  for (std::int64_t i = 0; i < rows * columns; ++i) expected[i / columns] += i;
  EXPECT_EQ(sum(x, 1).to_vector<std::int64_t>(), expected);
}

CLADE_LABELS(exhaustive);
TEST(Large, IndicesPassTwoToTheThirtyOne) {
  constexpr std::int64_t count = (std::int64_t{1} << 31) + 9;
  if (default_stream().device().limits().max_allocation_bytes < 2 * count) {
    GTEST_SKIP() << "the device cannot allocate this much";
  }
  const Stream stream(default_device());
  const Tensor x = zeros({count}, DType::u8, stream).with_slice(0, -1, count, 1).eval();
  const Tensor position = argmax(x);
  const Tensor total = sum(x);
  eval(position, total);
  EXPECT_EQ(position.item<std::int64_t>(), count - 1);
  EXPECT_EQ(total.item<std::int64_t>(), 1);
}

}  // namespace
}  // namespace clade::test
