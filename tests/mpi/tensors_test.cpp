#include "mpi/ranks.hpp"

#include <cmath>
#include <complex>
#include <limits>

namespace clade::test {
namespace {

class MpiTensors : public OnRanks {
 protected:
  /// The first rank gives `first`, the last `last`, and any between them `neutral`.
  template <class T>
  T reduced(ReduceOp op, T first, T last, T neutral) {
    const T own = rank_ == 0 ? first : rank_ == last_ ? last : neutral;
    const Tensor result = world().all_reduce(Tensor::from(std::vector{own}, stream_), op);
    EXPECT_EQ(result.dtype(), dtype_of<T>);
    return result.item<T>();
  }
};

TEST_F(MpiTensors, ScatterComputeAndGatherGiveWhatOneRankGets) {
  const Tensor whole = counting({3, 5});
  const Tensor part = world().scatter(rank_ == last_ ? whole : Tensor(), -1, last_);
  EXPECT_EQ(part.shape(), Shape(3, (5 + last_ - rank_) / size_));
  const Tensor at_root = world().gather(part, 1);
  ASSERT_EQ(at_root.has_value(), rank_ == 0);
  EXPECT_TRUE(rank_ != 0 || to_string(at_root) == to_string(whole));
  EXPECT_EQ(to_string(world().gather(part, 1, mpi::all_ranks)), to_string(whole));
  EXPECT_EQ(to_string(world().all_reduce(sum(part, 1))), "[10.0,35.0,60.0]");
}

TEST_F(MpiTensors, APartMayBeEmpty) {
  const Tensor part = world().scatter(counting({1, 2}));
  EXPECT_EQ(part.shape(), Shape(rank_ == 0 ? 1 : 0, 2));
  EXPECT_EQ(to_string(world().gather(part, 0, mpi::all_ranks)), "[[0.0,1.0]]");
  EXPECT_EQ(world().all_reduce(counting({0})).shape(), Shape(0));
}

TEST_F(MpiTensors, BroadcastBringsShapeAndDtype) {
  const Tensor given = Tensor::from({{std::int16_t{1}}, {std::int16_t{2}}}, stream_);
  const Tensor got = world().broadcast(rank_ == last_ ? given : Tensor(), last_);
  EXPECT_EQ(to_string(got), "[[1],[2]]");
  EXPECT_EQ(got.dtype(), DType::i16);

  const Stream other(queue_);
  const Tensor scalar = world().broadcast(Tensor::from(std::vector{rank_ + 7}, {}, other));
  EXPECT_EQ(to_string(scalar), "7");
  EXPECT_EQ(scalar.stream(), other);
}

TEST_F(MpiTensors, AllReduceHasTheArithmeticOfTensors) {
  if (size_ == 1) GTEST_SKIP() << "this takes two ranks";
  using Complex = std::complex<float>;
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  EXPECT_EQ(reduced<std::int8_t>(ReduceOp::sum, 100, 100, 0), -56);
  EXPECT_EQ(reduced<std::uint16_t>(ReduceOp::prod, 65535, 65535, 1), 1);
  EXPECT_EQ(reduced<std::int64_t>(ReduceOp::min, 3, -4, 3), -4);
  EXPECT_EQ(reduced<std::uint32_t>(ReduceOp::max, 1, UINT32_MAX, 1), UINT32_MAX);
  EXPECT_TRUE(std::isnan(reduced<float>(ReduceOp::max, nan, 1, 1)));
  EXPECT_TRUE(std::isnan(reduced<float>(ReduceOp::min, 1, nan, 1)));
  EXPECT_TRUE(std::signbit(reduced<float>(ReduceOp::min, 0.0F, -0.0F, 0.0F)));
  EXPECT_EQ(reduced(ReduceOp::sum, Half(1.5), Half(2), Half(0)), 3.5);
  EXPECT_EQ(reduced(ReduceOp::prod, BFloat16(1.5), BFloat16(-2), BFloat16(1)), -3);
  EXPECT_EQ(reduced<Complex>(ReduceOp::prod, {1, 2}, {3, 4}, 1), Complex(-5, 10));
  EXPECT_EQ(reduced<std::complex<double>>(ReduceOp::prod, {1, 0x1p-40}, {0, 1}, 1),
            std::complex(-0x1p-40, 1.0));
  EXPECT_EQ(reduced(ReduceOp::bitwise_and, 12, 10, -1), 8);
  EXPECT_EQ(reduced(ReduceOp::bitwise_or, 12, 10, 0), 14);
  EXPECT_FALSE(reduced(ReduceOp::bitwise_xor, true, true, false));
  EXPECT_TRUE(reduced(ReduceOp::sum, false, true, false));
  EXPECT_FALSE(reduced(ReduceOp::prod, false, true, true));
}

TEST_F(MpiTensors, HalosAreTheWholesNeighbouringSlices) {
  const Tensor whole = counting({2, 3 * size_});
  const Tensor part = world().scatter(whole, 1);
  const auto columns = [&](int first) {
    first = (first + 3 * size_) % (3 * size_);
    return to_string(whole.slice(1, first, first + 2));
  };
  const mpi::Halos ring = world().exchange_halos(part, 1, 2, mpi::Boundary::periodic);
  EXPECT_EQ(to_string(ring.before), columns(3 * rank_ - 2));
  EXPECT_EQ(to_string(ring.after), columns(3 * rank_ + 3));

  const mpi::Halos line = world().exchange_halos(part, -1, 2);
  const std::string nothing = "[[0.0,0.0],[0.0,0.0]]";
  EXPECT_EQ(to_string(line.before), rank_ == 0 ? nothing : to_string(ring.before));
  EXPECT_EQ(to_string(line.after), rank_ == last_ ? nothing : to_string(ring.after));
}

}  // namespace
}  // namespace clade::test
