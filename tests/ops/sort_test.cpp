#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <limits>
#include <numeric>

#include "ops/scan/plan.hpp"
#include "ops/sort/plan.hpp"
#include "scan_and_sort_paths.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

using ops::SortOptions;

template <class T>
bool goes_before(T a, T b, Order order) {
  if constexpr (std::is_integral_v<T>) {
    return order == Order::ascending ? a < b : b < a;
  } else {
    const auto x = static_cast<double>(a);
    const auto y = static_cast<double>(b);
    return !std::isnan(x) && (std::isnan(y) || (order == Order::ascending ? x < y : y < x));
  }
}

// The standard library's stable sort of each line, cut to its first `kept`.
template <class Key>
struct HostSort {
  HostSort(const std::vector<Key>& input, const AxisSplit& split, Order order, std::int64_t kept)
      : keys(split.rows() * kept), indices(keys.size()), sources(keys.size()) {
    std::vector<std::int64_t> line(split.length);
    for_each_line(split, [&](std::int64_t start, std::int64_t stride) {
      std::iota(line.begin(), line.end(), 0);
      std::stable_sort(line.begin(), line.end(), [&](std::int64_t a, std::int64_t b) {
        return goes_before(input[start + a * stride], input[start + b * stride], order);
      });
      for (std::int64_t step = 0; step < kept; ++step) {
        const std::int64_t at =
            (start / (split.length * stride) * kept + step) * stride + start % stride;
        indices[at] = line[step];
        sources[at] = start + line[step] * stride;
        keys[at] = input[sources[at]];
      }
    });
  }

  std::vector<Key> keys;
  std::vector<std::int64_t> indices;
  /// Row-major positions in the whole input.
  std::vector<std::int64_t> sources;
};

// Random floats of all magnitudes, among which are many ties, zeros, infinities and NaNs.
template <class Real>
std::vector<Real> awkward_reals(std::int64_t count) {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  constexpr std::array specials{0.0F, -0.0F, infinity, -infinity, nan, -nan, 1.5F};
  std::vector<Real> values = random_elements<Real>(count);
  for (std::size_t i = 0; i < values.size(); i += 3)
    values[i] = Real(specials.at(i % specials.size()));
  return values;
}

class Sort : public OnPath {
 protected:
  static SortOptions options_for(const AxisSplit& split, Order order) {
    return SortOptions().along(shape_of(split), 1).order(order);
  }

  template <class Key>
  static void expect_sorted(const std::vector<Key>& input, const AxisSplit& split, Order order) {
    const Buffer<Key> sorted = poisoned<Key>(input.size());
    ops::sort(stream(), upload(input), sorted, options_for(split, order)).wait();
    EXPECT_TRUE(same_bits(download(sorted), HostSort(input, split, order, split.length).keys))
        << to_string(shape_of(split));
  }

  template <class Key>
  static void expect_indices(const std::vector<Key>& input, const AxisSplit& split, Order order) {
    const auto indices = poisoned<std::int64_t>(input.size());
    ops::argsort(stream(), upload(input), indices, options_for(split, order));
    EXPECT_TRUE(same_bits(download(indices), HostSort(input, split, order, split.length).indices))
        << to_string(shape_of(split));
  }

  template <class Key>
  static void expect_pairs_in_place(const std::vector<Key>& input, const AxisSplit& split) {
    std::vector<std::int64_t> positions(input.size());
    std::iota(positions.begin(), positions.end(), 0);
    const Buffer<Key> keys = upload(input);
    const Buffer<std::int64_t> values = upload(positions);
    ops::sort_by_key(stream(), keys, values, keys, values, options_for(split, Order::ascending));
    const HostSort expected(input, split, Order::ascending, split.length);
    EXPECT_TRUE(same_bits(download(keys), expected.keys)) << to_string(shape_of(split));
    EXPECT_TRUE(same_bits(download(values), expected.sources)) << to_string(shape_of(split));
  }

  template <class Key>
  static void expect_top(const std::vector<Key>& input, const AxisSplit& split, std::int64_t k) {
    const auto keys = poisoned<Key>(split.rows() * k);
    const auto indices = poisoned<std::int64_t>(keys.size());
    ops::top_k(stream(), upload(input), k, keys, indices, SortOptions().along(shape_of(split), 1));
    const HostSort expected(input, split, Order::descending, k);
    EXPECT_TRUE(same_bits(download(keys), expected.keys)) << to_string(shape_of(split)) << k;
    EXPECT_TRUE(same_bits(download(indices), expected.indices)) << to_string(shape_of(split)) << k;
  }

  static void expect_words_sorted(const std::vector<AxisSplit>& splits) {
    for (const AxisSplit& split : splits) {
      expect_sorted(random_elements<std::uint32_t>(split.count()), split, Order::ascending);
    }
  }
};

CLADE_LABELS(small);
TEST_P(Sort, OrdersSmallArrays) {
  expect_words_sorted({{1, 0, 1}, {0, 7, 1}, {1, 1, 1}, {5, 19, 1}, {2, 131, 1}, {1, 1009, 1}});
  if (GetParam() == Path::cpu) expect_words_sorted({{1, 4099, 1}});
}

TEST_P(Sort, OrdersRowsAroundEachLimit) {
  // Those of the forced paths, and then those of a real GPU.
  for (const std::int64_t limit : {9, 16, 128, 288, 384, 4064, 1152, 2304, 4608, 8192}) {
    expect_words_sorted({{3, limit, 1}, {3, limit + 1, 1}});
  }
  expect_words_sorted({{1, 70'001, 1}, {1009, 2, 1}, {1009, 37, 1}});
}

CLADE_LABELS(exhaustive);
TEST_P(Sort, OrdersKeysThatShareMostDigits) {
  for (const AxisSplit& split : {AxisSplit{2, 200, 1}, {1, 20'011, 1}}) {
    expect_sorted(random_elements<std::uint32_t>(split.count(), 0x0300'0100), split,
                  Order::descending);
    expect_sorted(std::vector<std::int32_t>(split.count(), INT32_MAX), split, Order::ascending);
  }
}

CLADE_ON_PATHS(Sort, Path::native, Path::cpu, Path::portable, Path::looking_back, Path::one_item);

class SortWithPayload : public Sort {};

TEST_P(SortWithPayload, IsStableForFloatsAlongALeadingAxis) {
  for (const AxisSplit& split : {AxisSplit{3, 41, 5}, {2, 211, 3}, {2, 8009, 2}}) {
    const auto input = awkward_reals<float>(split.count());
    for (const Order order : {Order::ascending, Order::descending})
      expect_indices(input, split, order);
  }
}

TEST_P(SortWithPayload, GivesTheTopK) {
  for (const AxisSplit& split : {AxisSplit{3, 41, 5}, {2, 8009, 2}}) {
    for (const std::int64_t k : {std::int64_t{0}, std::int64_t{7}, split.length}) {
      expect_top(awkward_reals<float>(split.count()), split, k);
    }
  }
}

CLADE_LABELS(small);
TEST_P(SortWithPayload, MovesValuesInPlace) {
  const std::int64_t long_row = on_oclgrind() ? 2003 : 40'009;
  for (const AxisSplit& split : {AxisSplit{7, 101, 1}, {1, long_row, 1}}) {
    expect_pairs_in_place(random_elements<std::int8_t>(split.count()), split);
  }
}

CLADE_ON_PATHS(SortWithPayload, Path::native, Path::cpu, Path::portable, Path::looking_back);

class SortSelection : public Sort {};

CLADE_LABELS(small);
TEST_P(SortSelection, FindsAFewOfManyKeys) {
  // Ties span chunks, the best of all lies in the last and short one, and most keys rank last.
  const AxisSplit split{1, 65'537, 1};
  std::vector<std::uint8_t> input(split.count());
  for (std::size_t i = 0; i < input.size(); i += 9001) input[i] = i % 3;
  input.back() = 9;
  expect_top(input, split, 13);
}

TEST_P(SortSelection, AgreesWithASort) {
  for (const AxisSplit& split : {AxisSplit{3, 100'003, 1}, {67, 1009, 1}, {2, 20'011, 3}}) {
    for (const std::int64_t k : {std::int64_t{1}, split.length / 64}) {
      expect_top(random_elements<std::uint8_t>(split.count()), split, k);
    }
  }
}

CLADE_ON_PATHS(SortSelection, Path::native, Path::portable);

class SortTuning : public OnPath {};

TEST_P(SortTuning, HasTrialsThatPassOnlyAfterARun) {
  for (const ops::Tunable* tunable :
       {&ops::scan_tunable(), &ops::narrow_sort_tunable(), &ops::wide_sort_tunable()}) {
    EXPECT_THAT(ops::all_tunables(), testing::Contains(tunable));
    const ops::Trial trial = tunable->make_trial(stream());
    trial.run();
    EXPECT_TRUE(trial.check()) << tunable->name;
    EXPECT_FALSE(trial.check()) << tunable->name;
  }
}

CLADE_ON_PATHS(SortTuning, Path::portable);

// What differs between dtypes is shared by all paths.
class SortTypes : public Sort {};

TEST_P(SortTypes, AreOrderedByValue) {
  for (const AxisSplit& split : {AxisSplit{3, 61, 1}, {1, 33'013, 1}}) {
    if (can_test(Feature::fp64)) {
      expect_sorted(awkward_reals<double>(split.count()), split, Order::descending);
    }
    expect_sorted(awkward_reals<Half>(split.count()), split, Order::ascending);
  }
  const AxisSplit rows{3, 1009, 1};
  expect_sorted(awkward_reals<BFloat16>(rows.count()), rows, Order::descending);
  expect_sorted(random_elements<std::int64_t>(rows.count()), rows, Order::descending);
}

TEST_P(SortTypes, MayLieInOtherBuffersThanTheResults) {
  const auto keys = poisoned<std::int8_t>(3);
  const auto values = poisoned<std::int64_t>(3);
  ops::sort_by_key(stream(), upload<std::int8_t>({5, -1, 5}), upload<std::int64_t>({7, 8, 9}), keys,
                   values, SortOptions().order(Order::descending));
  EXPECT_THAT(download(keys), testing::ElementsAre(5, 5, -1));
  EXPECT_THAT(download(values), testing::ElementsAre(7, 9, 8));
}

TEST_P(SortTypes, TakeAtMostTwoCopiesOfTheKeysAndOneOfThePayload) {
  // Just past a power of two, the pool rounds up the most.
  const AxisSplit columns{1, (1 << 17) + 1, 2};
  const Buffer<float> keys = upload(awkward_reals<float>(columns.count()));
  const Buffer<std::uint32_t> words = keys.reinterpret<std::uint32_t>();
  const Buffer<std::int64_t> indices(shared_context(), keys.size());
  const auto scratch_per_key = [&](const Event& done) {
    done.wait();
    const StreamUsage usage = stream().usage();
    stream().trim();
    EXPECT_EQ(usage.live_bytes, 0);
    return static_cast<double>(usage.peak_bytes) / static_cast<double>(keys.size());
  };
  stream().trim();
  EXPECT_THAT(scratch_per_key(
                  ops::argsort(stream(), keys, indices, options_for(columns, Order::ascending))),
              testing::AllOf(testing::Gt(4), testing::Le(1.05 * (2 * 4 + 8))));
  EXPECT_LE(scratch_per_key(ops::sort(stream(), words, words)), 1.05 * 2 * 4);
}

TEST_P(SortTypes, RefuseMistakes) {
  const Buffer<std::int64_t> keys(shared_context(), 1024);
  const Buffer<std::int64_t> other(shared_context(), 1024);
  const Buffer<std::complex<float>> complex(shared_context(), 4);
  const Buffer<std::array<int, 3>> triples(shared_context(), 1024);
  EXPECT_THAT([&] { ops::sort(stream(), complex, complex); }, throws<ArgumentError>("sort", "c64"));
  EXPECT_THAT([&] { ops::sort(stream(), keys, other.reinterpret<std::uint64_t>()); },
              throws<ArgumentError>("`sorted` is a Buffer<ulong>, but `keys` is a Buffer<long>"));
  EXPECT_THAT([&] { ops::sort(stream(), keys.sub_buffer(512, 512), keys); },
              throws<ArgumentError>("`sorted` overlaps `keys`"));
  EXPECT_THAT([&] { ops::argsort(stream(), keys, keys); },
              throws<ArgumentError>("`indices` overlaps `keys`"));
  EXPECT_THAT([&] { ops::sort_by_key(stream(), keys, triples, keys, triples); },
              throws<ArgumentError>("`values` has elements of 12 bytes"));
  EXPECT_THAT(
      [&] {
        ops::sort_by_key(stream(), keys.sub_buffer(0, 5), other, keys, other, Order::descending);
      },
      throws<ArgumentError>("`values` has 1024 elements, but `keys` has 5"));
  EXPECT_THAT([&] { ops::top_k(stream(), keys, 1025, other, other); },
              throws<ArgumentError>("1025", "1024"));
  EXPECT_THAT([&] { ops::sort(stream(), keys, other, SortOptions().along({1LL << 32}, 0)); },
              throws<ShapeError>("4294967296", "4000000000"));
}

CLADE_ON_PATHS(SortTypes, Path::native);

void expect_scratch_within_bound(ops::SortProblem problem, const ops::Hardware& hardware) {
  const std::size_t payload = problem.payload == ops::Payload::indices ? 8 : problem.value_size;
  // The last has rows just too long for a GPU's local memory, where tables weigh the most.
  for (const AxisSplit& split :
       {AxisSplit{1, 3'000'000'000, 1}, {5, 100'003, 7}, {1009, 4609, 1}}) {
    problem.split = {split.outer, split.length, split.inner};
    problem.kept = split.length;
    const std::vector<std::int64_t> blocks =
        values_of(ops::plan_sort(problem, hardware).scratch_bytes);
    EXPECT_LE(std::reduce(blocks.begin(), blocks.end()) * 100,
              split.count() * (2 * size_of(problem.key) + payload) * 105)
        << hardware.vendor << ' ' << to_string(problem.key) << ' ' << payload << ' '
        << split.length;
  }
}

TEST(SortPlans, BoundTheirScratchMemoryForAllSizesOfKeyAndPayload) {
  std::array<ops::Hardware, 3> devices;
  devices[1].target = {.family = compiler::Family::cpu, .local_bytes = 1 << 18};
  devices[2].target = {.max_group_size = 1024, .local_bytes = 49152};
  devices[2].vendor = "nvidia";
  devices[2].probe = [](const ops::Hardware&, ops::Ptx) { return true; };
  devices[2].architecture = "sm_90";
  devices[0].target.max_group_size = 1024;
  for (const ops::Hardware& hardware : devices) {
    for (const DType key : {DType::u8, DType::f16, DType::f32, DType::f64}) {
      ops::SortProblem problem{.split = {}, .key = key, .is_in_place = true};
      expect_scratch_within_bound(problem, hardware);
      problem.payload = ops::Payload::values;
      for (const std::size_t value_size : {1, 8}) {
        problem.value_size = value_size;
        expect_scratch_within_bound(problem, hardware);
      }
      expect_scratch_within_bound(
          {.split = {}, .key = key, .writes_keys = false, .payload = ops::Payload::indices},
          hardware);
    }
  }
}

}  // namespace
}  // namespace clade::test
