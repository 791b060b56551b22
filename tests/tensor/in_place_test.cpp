// An update costs its patch where nothing else can reach its base, and never changes what is held.

#include <gmock/gmock.h>

#include <map>

#include "streams.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

using testing::Each;
using testing::ElementsAre;

class InPlace : public testing::TestWithParam<compiler::Family> {
 protected:
  static constexpr std::int64_t rows = 64;
  static constexpr std::int64_t columns = 32;
  static constexpr std::size_t bytes = rows * columns * sizeof(float);

  [[nodiscard]] Tensor filled(float value, const Shape& shape = {rows, columns}) const {
    return Tensor::from(std::vector<float>(shape.element_count(), value), shape, stream_);
  }

  /// The most memory that some work takes beyond what was in use.
  [[nodiscard]] std::size_t extra_bytes(const std::function<void()>& work) const {
    stream_.trim();
    const std::size_t before = stream_.usage().live_bytes;
    work();
    return stream_.usage().peak_bytes - before;
  }

  static std::vector<float> first_column(const Tensor& x, std::size_t count) {
    const std::vector<float> all = x.to_vector<float>();
    std::vector<float> column(count);
    for (std::size_t row = 0; row < count; ++row) column[row] = all[row * columns];
    return column;
  }

  // It treats small tensors as others do large ones.
  Stream stream_ = stream_for([](compiler::Target& target) {
    target.family = GetParam();
    target.launch_work = 0;
    target.least_reused_bytes = bytes;
  });
};
CLADE_ON_EACH_FAMILY(InPlace);

CLADE_LABELS(small, each_runtime);
TEST_P(InPlace, AnUpdateWritesOnlyItsPatch) {
  Tensor x = filled(1);
  EXPECT_EQ(extra_bytes([&] {
              for (int row = 0; row < 3; ++row) {
                x = x.with_slice(0, row, row + 1, x.slice(0, row, row + 1) + row);
                EXPECT_EQ(count_launches([&] { x.eval(); }), 1);
              }
            }),
            0);
  EXPECT_THAT(first_column(x, 4), ElementsAre(1, 2, 3, 1));
}

CLADE_LABELS(small);
TEST_P(InPlace, APatchMayComeFromElsewhereInItsBase) {
  Tensor x = arange(rows, stream_).astype(DType::f32).broadcast_leading({rows, columns}).eval();
  EXPECT_LT(extra_bytes([&] {
              x = x.with_slice(0, 1, 5, x.slice(0, 0, 4));
              x = x.with_slice(0, 0, 1, x.slice(0, 4, 5));
              x.eval();
            }),
            bytes / 4);
  EXPECT_THAT(first_column(x, 6), ElementsAre(3, 0, 1, 2, 3, 5));
}

TEST_P(InPlace, APatchFromOtherRowsIsOneLaunch) {
  Tensor x = filled(1);
  const auto update = [&](int row, int other) {
    x = x.at(row).set(x(row) + 2 * x(other));
    return count_launches([&] { x.eval(); });
  };
  EXPECT_EQ(extra_bytes([&] { EXPECT_EQ(update(1, 0) + update(2, 1) + update(0, 2), 3); }), 0);
  // The plans above must not serve where the rows overlap.
  x = x.at(Slice{1, 4}).set(x(Slice{1, 4}) + 2 * x(Slice{8, 11})).eval();
  x = x.at(Slice{1, 4}).set(x(Slice{1, 4}) + 2 * x(Slice{0, 3})).eval();
  EXPECT_THAT(first_column(x, 5), ElementsAre(15, 35, 19, 21, 1));
}

TEST_P(InPlace, ACacheIsUpdatedWhenOnlyWhatReadsItIsAskedFor) {
  Tensor cache = filled(0);
  const Tensor key = filled(1, {1, 8});
  const Tensor weights = filled(0.25F, {8, columns});
  EXPECT_LT(extra_bytes([&] {
              for (int length = 1; length < 30; ++length) {
                cache = cache.with_slice(0, length + 16, length + 17, matmul(key, weights));
                ASSERT_EQ(sum(cache.slice(0, 0, length + 17)).item<int>(), 2 * columns * length);
              }
            }),
            bytes / 4);
}

TEST_P(InPlace, WhatIsStillHeldNeverChanges) {
  const auto update = [](Tensor& x) {
    x = x.with_slice(0, 0, 1, 9);
    EXPECT_THAT(first_column(x, 2), ElementsAre(9, 1));
  };
  const std::array<std::function<Tensor(const Tensor&)>, 5> ways_to_hold{
      [](const Tensor& x) { return x; }, [](const Tensor& x) { return x * 1; },
      [](const Tensor& x) { return x.transpose(); },
      [](const Tensor& x) { return x.reshape({-1}).eval(); },
      [](const Tensor& x) { return x.to(Stream(shared_context())); }};
  for (const auto& hold : ways_to_hold) {
    Tensor x = filled(1);
    const Tensor held = hold(x);
    update(x);
    EXPECT_THAT(held.to_vector<float>(), Each(1));
  }
  Tensor x = filled(1);
  Future<std::vector<float>> reading = x.to_vector_async<float>();
  update(x);
  EXPECT_THAT(std::move(reading).get(), Each(1));
}

CLADE_LABELS(small);
TEST_P(InPlace, AMapAndAScatterTakeOverTheirInput) {
  Tensor x = filled(1);
  const Tensor indices = Tensor::from({{2}, {2}, {0}}, stream_);
  EXPECT_EQ(extra_bytes([&] {
              x = x * 2 + 1;
              x.eval();
              x = scatter_add(x, indices, 10, 0);
              x.eval();
            }),
            0);
  EXPECT_THAT(first_column(x, 3), ElementsAre(13, 3, 23));

  x = x.flip(0);
  EXPECT_GE(extra_bytes([&] { x.eval(); }), bytes);
  EXPECT_EQ(first_column(x, rows).back(), 13);
}

CLADE_LABELS(exhaustive);
TEST_P(InPlace, ManyUpdatesAreSummedPreciselyWithoutAPassOverTheBase) {
  constexpr std::int64_t count = 1000;
  constexpr std::int64_t length = 1 << 17;
  const Tensor turn = arange(count, stream_).expand_dims(1);
  const Tensor rows_alike = where(turn % 2 == 0, 1, turn - count).eval();
  const Tensor rows_apart = (rows_alike - Tensor::from({0, 2}, stream_) * (turn % 2)).eval();
  for (const Tensor& indices : {rows_alike, rows_apart}) {
    Tensor x = filled(0x1p24F, {length, 2});
    std::vector<float> expected(2 * length, 0x1p24F);
    const std::vector<int> picked = indices.broadcast({count, 2}).to_vector<int>();
    std::map<std::size_t, double> sums;
    for (std::size_t i = 0; i < picked.size(); ++i) {
      const std::size_t place = (2 * ((picked[i] + length) % length)) + (i % 2);
      sums[place] += i / 2 % 2 == 0 ? 0.5 : 4;
    }
    for (const auto& [place, sum] : sums) expected[place] += static_cast<float>(sum);
    EXPECT_LT(extra_bytes([&] {
                x = scatter_add(x, indices, where(turn % 2 == 0, 0.5F, 4.0F), 0);
                x.eval();
              }),
              length * sizeof(float));
    EXPECT_TRUE(x.to_vector<float>() == expected);
  }
  const Tensor outside = scatter_add(filled(0, {length, 2}), turn * 200, 1, 0);
  EXPECT_THAT([&] { return outside.to_vector<float>(); }, throws<IndexError>("out of range"));
}

TEST_P(InPlace, AFailedAllocationLosesNothing) {
  Tensor x = filled(1);
  x = x.with_slice(0, 0, 1, x.slice(0, 0, 1) + 1);
  const Tensor large = x.broadcast({8, rows, columns}) * 3;
  const StreamLimits generous = stream_.limits();
  stream_.set_limits({.memory_bytes = 4 * bytes});
  const Tensor result = fusion_barrier(large) + 0;
  EXPECT_THAT([&] { result.eval(); }, throws<OutOfMemory>("limit"));
  stream_.set_limits(generous);
  EXPECT_THAT(first_column(result, 2), ElementsAre(6, 3));
  EXPECT_THAT(first_column(x, 2), ElementsAre(2, 1));
}

TEST_P(InPlace, NorDoesOneInAFormulaThatRepeatsItself) {
  const Tensor result = [&] {
    const Tensor x = filled(3);
    return fusion_barrier(fusion_barrier(x * x).broadcast({8, rows, columns}) * 2) + x * x;
  }();
  const StreamLimits generous = stream_.limits();
  stream_.set_limits({.memory_bytes = 4 * bytes});
  EXPECT_THAT([&] { result.eval(); }, throws<OutOfMemory>("limit"));
  stream_.set_limits(generous);
  EXPECT_THAT(result.to_vector<float>(), Each(27));
}

TEST_P(InPlace, AFaultOfTheBaseStaysWithTheUpdate) {
  Tensor x = take(filled(1), Tensor::from(std::vector<int>(rows, rows), stream_), 0).eval();
  x = x.with_slice(0, 0, 1, 2);
  EXPECT_THAT([&] { return x.to_vector<float>(); }, throws<IndexError>("index 64"));
}

}  // namespace
}  // namespace clade::test
