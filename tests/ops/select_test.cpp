#include <algorithm>
#include <cmath>
#include <limits>

#include "scan_and_sort_paths.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

using testing::ElementsAre;

class Select : public OnPath {
 protected:
  static constexpr float nan = std::numeric_limits<float>::quiet_NaN();

  static std::int64_t large_size() { return on_oclgrind() ? 4099 : 100'003; }

  static std::vector<std::int64_t> counted(const std::vector<float>& values,
                                           const std::vector<float>& edges) {
    const auto counts = poisoned<std::int64_t>(edges.size() - 1);
    ops::histogram(stream(), upload(values), upload(edges), counts);
    return download(counts);
  }
};

CLADE_LABELS(small);
TEST_P(Select, CompactsByAMask) {
  for (const std::int64_t size :
       {std::int64_t{0}, std::int64_t{1}, std::int64_t{4096}, large_size()}) {
    const auto input = random_elements<std::uint64_t>(size);
    const auto mask = random_elements<std::uint8_t>(size, 0x82);
    std::vector<std::uint64_t> expected;
    for (std::int64_t i = 0; i < size; ++i) {
      if (mask[i] != 0) expected.push_back(input[i]);
    }
    const auto kept = std::ssize(expected);
    // With room for all, and for too few.
    for (const std::int64_t capacity : {kept, kept / 2}) {
      const auto output = poisoned<std::uint64_t>(capacity);
      const auto count = poisoned<std::int64_t>(1);
      ops::compact(stream(), upload(input), upload(mask), output, count);
      expected.resize(capacity);
      EXPECT_TRUE(same_bits(download(output), expected));
      EXPECT_THAT(download(count), ElementsAre(kept));
    }
  }
}

TEST_P(Select, KeepsTheFirstOfEachRun) {
  std::vector<float> sorted{-1, -0.0F, 0.0F};
  std::vector<float> expected{-1, -0.0F};
  for (int value = 1; value < 150; ++value) {
    sorted.insert(sorted.end(), value, static_cast<float>(value));
    expected.push_back(sorted.back());
  }
  for (std::vector<float>* each : {&sorted, &expected}) each->insert(each->end(), 2, nan);
  const auto output = poisoned<float>(expected.size());
  const auto count = poisoned<std::int64_t>(1);
  ops::unique(stream(), upload(sorted), output, count);
  EXPECT_TRUE(same_bits(download(output), expected));
  EXPECT_THAT(download(count), ElementsAre(expected.size()));
}

CLADE_LABELS(small);
TEST_P(Select, SearchesOnBothSides) {
  const auto keys = random_elements<std::int16_t>(263, 0x80ff);
  for (const std::int64_t length : {0, 1, 2, 1009, 1024}) {
    auto sorted = random_elements<std::int16_t>(length, 0x80fe);
    std::ranges::sort(sorted);
    for (const Side side : {Side::left, Side::right}) {
      std::vector<std::int64_t> expected;
      for (const std::int16_t key : keys) {
        const auto equals = std::ranges::equal_range(sorted, key);
        expected.push_back((side == Side::left ? equals.begin() : equals.end()) - sorted.begin());
      }
      const auto positions = poisoned<std::int64_t>(keys.size());
      ops::searchsorted(stream(), upload(sorted), upload(keys), positions, side);
      EXPECT_TRUE(same_bits(download(positions), expected)) << length;
    }
  }
}

CLADE_LABELS(small);
TEST_P(Select, CountsBetweenEdges) {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  EXPECT_THAT(counted({-1, 0, 0.5F, 1, 7, 10, 10.5F, nan}, {0, 1, 1, 9, 10}),
              ElementsAre(2, 0, 2, 1));
  EXPECT_THAT(counted({-infinity, -3, 3, nan}, {-infinity, 0, infinity}), ElementsAre(2, 1));
  EXPECT_THAT(counted({}, {0, 1}), ElementsAre(0));

  std::vector<float> values;
  for (const int bits : random_elements<int>(large_size(), 0xffff))
    values.push_back(static_cast<float>(bits));
  // Even bins, and then more than local memory holds, which grow.
  for (const auto& [bins, power] : {std::pair{100, 1.0}, {9001, 1.5}}) {
    std::vector<float> edges;
    for (int i = 0; i <= bins; ++i)
      edges.push_back(static_cast<float>(65536 * std::pow(1.0 * i / bins, power)));
    std::vector<std::int64_t> expected(bins);
    for (const float value : values)
      ++expected[std::ranges::upper_bound(edges, value) - edges.begin() - 1];
    EXPECT_TRUE(same_bits(counted(values, edges), expected)) << bins;
  }
}

TEST_P(Select, CountsFloatsBetweenIntegerEdges) {
  const auto counts = poisoned<std::int64_t>(2);
  ops::histogram(stream(), upload(std::vector{0.5F, 0x1p24F, 0x1p25F}),
                 upload(std::vector{0, (1 << 24) + 1, 1 << 26}), counts);
  EXPECT_THAT(download(counts), ElementsAre(2, 1));
}

TEST_P(Select, RefusesMistakes) {
  const Buffer<int> ints(shared_context(), 4);
  const Buffer<int> other(shared_context(), 4);
  const Buffer<bool> mask(shared_context(), 4);
  const Buffer<std::int64_t> counts(shared_context(), 3);
  EXPECT_THAT([&] { ops::compact(stream(), ints, ints, other, counts); },
              throws<ArgumentError>("`mask` holds int"));
  EXPECT_THAT([&] { ops::compact(stream(), ints, mask, ints, counts); },
              throws<ArgumentError>("`output` overlaps `input`"));
  EXPECT_THAT([&] { ops::searchsorted(stream(), ints, other, counts); },
              throws<ArgumentError>("`positions` has 3 elements, but needs 4"));
  EXPECT_THAT([&] { ops::histogram(stream(), ints, other.sub_buffer(0, 3), counts); },
              throws<ArgumentError>("`counts` has 3 elements, but 3 edges make 2 bins"));
  EXPECT_THAT([&] { ops::histogram(stream(), ints, other.sub_buffer(0, 1), counts); },
              throws<ShapeError>("edges, but got 1"));
}

CLADE_ON_PATHS(Select, Path::native, Path::cpu, Path::portable);

}  // namespace
}  // namespace clade::test
